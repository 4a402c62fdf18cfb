"""Games, boards and deal numbers, as people type them."""

import difflib
import re

import games
from hal.profiles import PROFILES, default_profile
from tools.errors import UserError

LAST_DEAL = 2**31 - 1
SEE_BOARDS = "`patience flash --list-boards` shows them"

# One of these that is misspelt is another part, so no profile is near it.
_DISPLAY_CHIP = re.compile(r"(?:ssd|sh|st|ili|gc)\d[\da]{3}|(?<![\d.])\d\.\d+")
_PICO_2_W = re.compile(r"pico[\W_]*(2[\W_]*w|w[\W_]*2)")


def _plain(name: str) -> str:
    return re.sub(r"[\W_]", "", name.casefold().replace("&", "and"))


def _shown(value: object) -> str:
    text = repr(value)
    return text if len(text) <= 40 else text[:37] + "..."


def game_spellings() -> dict[str, int]:
    """The slot for each id and name, in lower case and without punctuation."""
    ids = games.ids()
    return {
        _plain(spelling): slot
        for slot, names in enumerate(games.every_name())
        for spelling in (ids[slot], *names)
    }


def find_game(name: str) -> int:
    """The slot of the game with this id or name, whatever its case and punctuation."""
    ids, slots = games.ids(), game_spellings()
    wanted = _plain(name[:200])
    if wanted in slots:
        return slots[wanted]
    near = [known for known in slots if len(wanted) > 2 and known.startswith(wanted)]
    near = near or difflib.get_close_matches(wanted, slots, n=1, cutoff=0.6)
    advice = f"did you mean {ids[slots[near[0]]]}?" if near else "`patience games` lists them"
    raise UserError(f"unknown game {_shown(name)}; {advice}")


def find_profile(name: str, board_id: str = "") -> str:
    """The profile with this name, whatever its case and punctuation, or this board id's default.

    `board_id` is the board at hand, whose own profiles make the better suggestions.
    """
    typed = name[:100].casefold()
    spellings = {_plain(known): known for known in PROFILES}
    if found := spellings.get(_plain(typed)) or default_profile(typed):
        return found
    near = _nearest_profile(typed, board_id)
    advice = f"did you mean {near}? " if near else ""
    raise UserError(f"unknown board {_shown(name)}; {advice}{SEE_BOARDS}")


def _nearest_profile(typed: str, board_id: str) -> str | None:
    """Never one with another display or bus than was typed."""
    if _PICO_2_W.search(typed):  # The Pico 2's profiles serve it, whatever board is at hand.
        typed, board_id = _PICO_2_W.sub("pico-2", typed), "raspberry_pi_pico2_w"
    parts = _DISPLAY_CHIP.findall(typed) + re.findall(r"i2c|spi(?!co)", typed)

    def without_parts(text: str) -> str:
        return _plain(re.sub("|".join(map(re.escape, parts)), "", text))

    def likeness(name: str) -> float:
        return difflib.SequenceMatcher(None, without_parts(typed), without_parts(name)).ratio()

    near = [
        name
        for name, profile in PROFILES.items()
        if all(part in f"{name} {profile.display} {profile.bus}" for part in parts)
        and (likeness(name) >= 0.6 or (parts and not without_parts(typed)))
    ]
    near.sort(
        key=lambda name: (board_id not in PROFILES[name].board_ids, -likeness(name), len(name))
    )
    return near[0] if near else None


def deal_number(value: object) -> int:
    """A deal number from text or from JSON."""
    number = value
    if isinstance(value, str) and re.fullmatch(r"#?(\d{1,12}|\d{1,3}(,\d{3}){1,3})", value, re.A):
        number = int(value.lstrip("#").replace(",", ""))
    if type(number) is not int or not 1 <= number <= LAST_DEAL:
        raise UserError(
            f"bad deal number {_shown(value)}: use a whole number from 1 to {LAST_DEAL}"
        )
    return number
