"""What all the stand-ins share: the clock, the pins, and what is wired to them."""

from __future__ import annotations

from .drive import Drive
from .flash import Nvm
from .lcd import Lcd
from .panel import Panel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


BUTTONS = ("UP", "DOWN", "LEFT", "RIGHT", "A", "B", "MENU", "HINT", "REDO")


class Paused(BaseException):
    """Unwinds code.py when it first rests on a page or an error, for the caller to take over."""


class DeepSleep(BaseException):
    """Ends the program, as on a board."""


class Reset(BaseException):
    """`microcontroller.reset()`, which closes no file."""


class Pin:
    def __init__(self, name: str, number: int) -> None:
        self.name = name
        self.number = number


def make_panel(spec: dict[str, Any]) -> Panel | Lcd:
    return Lcd(*spec["glass"]) if spec["glass"] else Panel(spec["panel"])


class Chip:
    def power_on(self, spec: dict[str, Any]) -> None:
        """`spec` comes from `sim.virtual.spec.describe`."""
        self.version = tuple(spec["version"])
        self.draws: bool = spec["draws"]
        self.wires: dict[str, int] = spec["wires"]  # Role to GPIO number.
        self.address: int = spec["address"]
        self.is_rp2 = spec["chip"].startswith("rp2")
        self.panel = make_panel(spec) if spec["panel"] else None
        self.nvm = Nvm(bytes.fromhex(spec["nvm"]), not self.is_rp2) if spec["nvm"] else None
        self.drive = Drive(spec["file_size"], bytes.fromhex(spec["file"]))
        self.drive.pieces = spec["file_pieces"]
        self.computer: bool = spec["computer"]  # One is plugged in.
        self.sleep_memory = bytearray(256)
        self.next_mode = "NORMAL"
        self.heap_used = 0  # By opening files, which is all that the firmware weighs.
        self.volts: float = spec["volts"]  # The battery's. With none, the board runs on USB.
        self.usb: bool = spec["usb"]  # A charger is plugged in.
        self.sensing: list[float] = spec["sensing"]  # A diode's drop, and the divider after it.
        self.pressed_level: bool = spec["pressed_high"]
        self.register: list[str] = spec["register"]  # The button at each bit.
        self.button_at = {self.wires[name]: name for name in BUTTONS if name in self.wires}
        # A button is 0 or 1. The stick's X and Y run from -1 to 1.
        self.inputs: dict[str, float] = dict.fromkeys(BUTTONS, 0)
        self.inputs.update(X=0, Y=0)
        self.now = 0  # Milliseconds. They pass only in sleeps and on the bus.
        self.microseconds = 0
        self.deadline = 0  # Where a sleep that nothing ends is given up.
        self.booting: dict[str, Any] | None = None  # The globals of code.py, while it runs.
        self.changes: list[tuple[int, str, float]] = []  # To come: when, which input, its value.
        self.bus_bytes = 0  # Not counting the address that starts each I2C transfer.
        self.bus_transfers = 0
        self.light_sleeps = 0
        self.deep_sleeps = 0
        self.hard_reset()

    def hard_reset(self) -> None:
        self.started = self.now
        self.safe_mode, self.next_mode = self.next_mode == "SAFE_MODE", "NORMAL"
        self.drive.reset()
        self.drive.computer = False  # USB starts after boot.py.
        self.low = bytearray(64)  # Whether an output holds each GPIO low.
        self.owners: dict[int, Any] = {}
        self.scanner: Any = None
        self.display: Any = None
        self.display_bus: Any = None
        self.alarms: tuple[Any, ...] = ()  # What can end the deep sleep that the chip is in.

    def soft_reset(self) -> None:
        """Free every pin but a display's, which outlives the program."""
        self.scanner = None
        self.drive.close_all()
        self.owners = {pin: owner for pin, owner in self.owners.items() if owner.never_reset}
        if self.display_bus:
            self.display_bus.outlived = True

    def ticks_ms(self) -> int:
        return (self.now - self.started + 0x1FFF0000) & 0x1FFFFFFF

    def check_free(self, pin: Pin) -> None:
        if not isinstance(pin, Pin):
            raise TypeError("pin must be of type Pin")
        if pin.number in self.owners:
            raise ValueError(pin.name + " in use")

    def claim(self, owner: object, *pins: Pin) -> None:
        for pin in pins:
            self.check_free(pin)
        if len({pin.number for pin in pins}) < len(pins):
            raise ValueError("Duplicate pin")
        for pin in pins:
            self.owners[pin.number] = owner

    def release(self, owner: object) -> None:
        self.owners = {pin: other for pin, other in self.owners.items() if other is not owner}

    def is_low(self, number: int) -> bool:
        return bool(self.low[number])

    def set_low(self, number: int, low: bool) -> None:
        self.low[number] = low

    def is_driven(self, number: int, level: bool) -> bool:
        """Whether a button holds a pin at a level, against a pull the other way."""
        button = self.button_at.get(number)
        return bool(button and self.inputs[button] and level == self.pressed_level)

    def advance(self, milliseconds: int) -> None:
        """Let time pass, in which buttons move and keypad scans them."""
        end = self.now + milliseconds
        while True:
            scan = self.scanner.next_scan if self.scanner else end + 1
            if self.changes and self.changes[0][0] <= min(scan, end):
                change = self.changes.pop(0)
                self.now = max(self.now, change[0])
                self.inputs[change[1]] = change[2]
            elif scan <= end:
                self.now = scan
                self.scanner.scan()
            else:
                break
        self.now = end

    def sleep(self, seconds: float) -> None:
        if self.booting and getattr(self.booting.get("app"), "page", True):  # noqa: SIM102
            # On the way to a deep sleep, the firmware waits only for its panel.
            if seconds >= 0.01 and self.now >= self.deadline and not self.sleep_memory[0]:
                raise Paused
        # Comparing first spares the usual case a new float, which MicroPython puts on the heap.
        self.advance(10 if seconds == 0.01 else int(seconds * 1000 + 0.5))

    def transfer(self, count: int, bits: int, kilohertz: int) -> None:
        self.bus_bytes += count
        self.bus_transfers += 1
        self.microseconds += bits * 1000 // kilohertz
        self.advance(self.microseconds // 1000)
        self.microseconds %= 1000


chip = Chip()  # A board's modules are global, so there is one board at a time.
