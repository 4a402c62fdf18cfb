"""`busio` with the RP2's rules for pins, and a panel at the far end of the wires."""

from __future__ import annotations

from .chip import Pin, chip
from .panel import Panel


class _Claim:
    """Stands for a bus among the pins' owners, so that they do not keep the bus alive."""

    never_reset = False


class _Bus:
    locked = False
    closed = False

    def _claim(self, *pins: Pin) -> None:
        self.claim = _Claim()
        chip.claim(self.claim, *pins)

    def try_lock(self) -> bool:
        if self.closed:
            raise ValueError("Object has been deinitialized and can no longer be used.")
        was_free = not self.locked
        self.locked = True
        return was_free

    def unlock(self) -> None:
        self.locked = False

    def deinit(self) -> None:
        self.closed = True
        chip.release(self.claim)

    def _check_lock(self) -> None:
        if not self.locked:
            raise RuntimeError("Function requires lock")


class I2C(_Bus):
    def __init__(self, scl: Pin, sda: Pin, *, frequency: int = 100_000) -> None:
        chip.check_free(scl)
        chip.check_free(sda)
        if sda.number % 2 or scl.number % 4 != sda.number % 4 + 1:
            raise ValueError("Invalid pins")
        wired = (chip.wires.get("SDA"), chip.wires.get("SCL"))
        if not chip.panel or wired != (sda.number, scl.number):
            raise RuntimeError("No pull up found on SDA or SCL; check your wiring")
        self._claim(scl, sda)
        self.kilohertz = frequency // 1000

    def scan(self) -> list[int]:
        self._check_lock()
        return [chip.address]

    def count(self, length: int) -> None:
        chip.transfer(length, 9 * (length + 1), self.kilohertz)

    def writeto(self, address: int, buffer: bytes | bytearray, *, end: int | None = None) -> None:
        self._check_lock()
        if address != chip.address or not chip.panel:
            raise OSError(19, "No such device")
        self.count(len(buffer) if end is None else end)
        # Only drawing gives an `end`.
        if isinstance(chip.panel, Panel) and (chip.draws or end is None):
            chip.panel.i2c(buffer[:end])


class SPI(_Bus):
    def __init__(self, clock: Pin, MOSI: Pin) -> None:
        paired = clock.number % 4 == 2 and MOSI.number % 4 == 3
        if chip.is_rp2 and (not paired or (clock.number ^ MOSI.number) & 8):
            raise ValueError("Invalid pins")
        self._claim(clock, MOSI)
        self.wired = (chip.wires.get("SCK"), chip.wires.get("MOSI")) == (clock.number, MOSI.number)
        self.kilohertz = 250

    def configure(self, *, baudrate: int = 100_000, polarity: int = 0, phase: int = 0) -> None:
        self._check_lock()
        self.kilohertz = baudrate // 1000

    def count(self, length: int) -> None:
        chip.transfer(length, 8 * length, self.kilohertz)

    def write(self, buffer: bytes | bytearray) -> None:
        self._check_lock()
        self.count(len(buffer))
        selected = "CS" not in chip.wires or chip.is_low(chip.wires["CS"])
        # SPI has no acknowledgement: with a wrong wire, or too fast a clock, nothing happens.
        if (
            chip.panel
            and self.wired
            and selected
            and self.kilohertz <= chip.panel.fastest_kilohertz
        ):
            chip.panel.receive(buffer, not chip.is_low(chip.wires["DC"]))
