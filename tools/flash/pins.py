"""What the board and its chip ask of the wiring, beyond what its profile can know."""

from collections.abc import Iterator

from hal.config import PREFIX
from hal.profiles import Profile
from sim.virtual.builds import BUILDS
from tools.errors import UserError
from tools.flash.identity import Identity
from tools.flash.settings import SETTINGS

_BUS_NAMES = ("SDA", "SCL", "SCK", "MOSI")  # `custom` starts from these, which many boards lack.
_CHIPS_OF_30_PINS = ("rp2040", "rp2350a")
_PINS_BEYOND_30 = [f"GP{number}" for number in range(30, 48)]


def check_pins(wiring: Profile, board: Identity) -> None:
    """Refuses a pin that the board is known to lack."""
    build = BUILDS.get(board.board_id)
    if build and (
        lacking := {r: p for r, p in _on_bus_names(wiring).items() if p not in build.pins}
    ):
        raise UserError(
            f"{board.board_id} has no pin named {' or '.join(lacking.values())}; "
            f'in {SETTINGS}, set {_keys(lacking)} to what you wired, such as "GP2"'
        )
    for role, pin in wiring.pins.items():
        if board.chip in _CHIPS_OF_30_PINS and pin in _PINS_BEYOND_30:
            chip = board.chip.upper()
            raise UserError(f"{SETTINGS}: {PREFIX}{role} is {pin}, and an {chip} ends at GP29")


def pin_notes(wiring: Profile, board: Identity) -> Iterator[str]:
    if wiring.bus == "builtin":
        return
    if board.board_id not in BUILDS and (doubtful := _on_bus_names(wiring)):
        yield (
            f"many boards have no pins named {' and '.join(doubtful.values())}; "
            f"if the screen stays dark, set {_keys(doubtful)} in {SETTINGS}"
        )
    if not wiring.free_pins:
        yield "only the board can check these pins' names; its screen or console names a wrong one"
    if wiring.pressed and board.chip.startswith("rp235"):
        yield (
            f'with {PREFIX}PRESSED = "high", an RP2350\'s buttons stick down unless each has '
            "a resistor of 8.2 kilohms or less to ground; add them, or wire the buttons to ground"
        )


def _on_bus_names(wiring: Profile) -> dict[str, str]:
    return {role: pin for role, pin in wiring.pins.items() if pin and pin in _BUS_NAMES}


def _keys(pins: dict[str, str]) -> str:
    return " and ".join(PREFIX + role for role in pins)
