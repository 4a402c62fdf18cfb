"""Which of the skins' files a board can do without."""

from pathlib import Path

from app import look
from app.look import inks

_FOLDER = Path(look.__file__).parent
_ONE_BIT = ("*mono*.py", "art/mono*.bin")
_COLOUR = (
    "*colour*.py",
    "cascade.py",
    "inks.py",
    "layers.py",
    "motion.py",
    "preview.py",
    "status.py",
    "art/thumbnails.bin",
)


def _files(*patterns: str) -> set[str]:
    paths = (path for pattern in patterns for path in _FOLDER.glob(pattern))
    return {"lib/app/look/" + path.relative_to(_FOLDER).as_posix() for path in paths}


def unneeded(size: tuple[int, int], colours: int) -> set[str]:
    """Paths on a drive, with modules as source."""
    fonts = _files("art/font-*.bin")
    if colours == 2:
        return _files(*_COLOUR, "art/decks.bin") | fonts | {"hal/colour_screen.py"}
    fonts -= _files(f"art/font-{inks.font_for(size[0])}.bin")
    return _files(*_ONE_BIT) | fonts | {"hal/mono_screen.py", "hal/oled.py"}
