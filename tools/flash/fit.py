"""Which profiles can work on a board. `chip` is the word after "with" in its boot_out.txt."""

from hal.profiles import PROFILES, default_profile

# These makers name pins by their own labels, and bring out too few of the Pico's.
_OWN_PIN_NAMES = ("adafruit_", "seeeduino_", "sparkfun_")


def suggest(board_id: str, chip: str = "") -> str | None:
    """The profile that a board should have, if any can work on it."""
    return default_profile(board_id) or ("custom" if _is_rp2(chip) else None)


def own_twin(name: str, board_id: str) -> str | None:
    """The board's own profile with the same display on the same bus, if it has one."""
    wanted = PROFILES[name]
    for other, profile in PROFILES.items():
        alike = (profile.display, profile.bus, profile.size)
        if board_id in profile.board_ids and alike == (wanted.display, wanted.bus, wanted.size):
            return other
    return None


def has_heap_to_spare(chip: str) -> bool:
    """Enough to compile source, or to keep line numbers and our own names. An RP2040 has not."""
    return chip.startswith("rp235")


def refusal(name: str, board_id: str, chip: str = "") -> str | None:
    """Why a profile cannot work on a board, and which can. None if it may."""
    cause = _cause(name, board_id, chip)
    if not cause:
        return None
    other = suggest(board_id, chip)
    cure = f"use --board {other}" if other else "no profile suits this board"
    return f"{name} cannot work on {board_id}: {cause}; {cure}"


def _cause(name: str, board_id: str, chip: str) -> str | None:
    profile = PROFILES[name]
    if not board_id or board_id in profile.board_ids:
        return None
    if profile.bus == "builtin":
        return f"it needs the screen and buttons of the {profile.title}"
    own = PROFILES.get(default_profile(board_id) or "")
    if own and own.bus == "builtin":
        return "this board has a screen and buttons of its own"
    if chip and not _is_rp2(chip):
        return "it needs an RP2040 or RP2350"
    if profile.free_pins and board_id.startswith(_OWN_PIN_NAMES):
        return "it names a Pico's pins"
    return None


def _is_rp2(chip: str) -> bool:
    return chip.lower().startswith("rp2")
