"""Which of the skins' files a board can do without."""

from pathlib import Path

import games
from app import look
from app.look import inks

_FOLDER = Path(look.__file__).parent
_MONO_TABLE = {
    "mono_cards.py",
    "mono_fan.py",
    "mono_slots.py",
    "mono_table.py",
    "layouts_mono.py",
    "own_drawing.py",
    "art/mono.bin",
}


def unneeded(size: tuple[int, int], colours: int) -> set[str]:
    """Paths on a drive, with modules as source."""
    files = {
        path.relative_to(_FOLDER).as_posix()
        for pattern in ("*mono*.py", "*colour*.py", "inks.py", "own_drawing.py", "art/*.bin")
        for path in _FOLDER.glob(pattern)
    }
    if colours == 2:
        needed = _MONO_TABLE | {"mono_sheet.py", "art/font-6.bin"}
    else:
        widest = inks.pitch_for(*size) - inks.gap_for(size[0])
        needed = {name for name in files if "colour" in name}
        needed |= {f"art/deck-{width}.bin" for width in inks.DECKS if width <= widest}
        needed |= {"inks.py", f"art/font-{inks.font_for(size[0])}.bin"}
        if any(look.draws_itself(games.rules(slot)) for slot in range(len(games.ids()))):
            needed |= _MONO_TABLE
    return {"lib/app/look/" + name for name in files - needed}
