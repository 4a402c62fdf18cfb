"""`i2cdisplaybus.I2CDisplayBus` and `fourwire.FourWire`."""

from __future__ import annotations

import sys

from .busio import I2C, SPI
from .chip import Pin, chip
from .digitalio import DigitalInOut

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_BUFFERS = (bytes, bytearray, memoryview)
_WINDOW_AND_PIXELS = (0x2A, 0x2B, 0x2C)  # An LCD's commands.


def _weakly(bus: object) -> Callable[[], Any]:
    """CPython frees at once what a board could free at any moment. MicroPython cannot tell."""
    if sys.implementation.name != "cpython":
        return lambda: bus
    import weakref

    return weakref.ref(bus)


def probe(address: int) -> None:
    if address != chip.address:
        raise ValueError(f"Unable to find I2C Display at {address:x}")


def register(display_bus: object, *parts: Any) -> None:
    """A display's bus and pins are kept through a reload."""
    if chip.display_bus:
        raise RuntimeError("Too many display busses; forgot displayio.release_displays() ?")
    chip.display_bus = display_bus
    for part in parts:
        if part:
            part.never_reset = True


class _DisplayBus:
    outlived = False

    def __init__(self, bus: Any, *pins: Pin | None) -> None:
        self._wires = _weakly(bus)
        self._claim = bus.claim
        self.lines = [DigitalInOut(pin) if pin else None for pin in pins]
        register(self, bus.claim, *self.lines)

    def attach(self) -> None:
        """A board's collector finds the `busio` object only through a finished display."""
        self.bus = self._wires()
        if self.bus is None:
            raise RuntimeError("the busio object was collected, and a board would hang here")

    def deinit(self) -> None:
        if self.outlived:  # Before a reload the bus is still the program's, and keeps its pins.
            chip.release(self._claim)
        for line in self.lines:
            if line:
                line.deinit()

    def send(self, command: int, data: bytes) -> None:
        if not isinstance(data, _BUFFERS):
            raise TypeError("object with buffer protocol required")
        if chip.draws or command not in _WINDOW_AND_PIXELS:
            self.command(command, bytes(data))
        else:
            self.count(1, False)
            self.count(len(data), True)

    def count(self, length: int, pixels: bool) -> None:
        raise NotImplementedError

    def command(self, command: int, data: bytes) -> None:
        self.write(bytes([command]) + data, False)

    def write(self, data: bytes | bytearray, pixels: bool) -> None:
        raise NotImplementedError


class I2CDisplayBus(_DisplayBus):
    def __init__(self, i2c_bus: I2C, *, device_address: int, reset: Pin | None = None) -> None:
        probe(device_address)
        super().__init__(i2c_bus, reset)
        self.address = device_address

    def count(self, length: int, pixels: bool) -> None:
        self.bus.count(length + 1 if pixels else length * 2)

    def write(self, data: bytes | bytearray, pixels: bool) -> None:
        framed = b"\x40" + data if pixels else b"".join(bytes([0x80, byte]) for byte in data)
        self.bus.try_lock()
        self.bus.writeto(self.address, framed)
        self.bus.unlock()


class FourWire(_DisplayBus):
    def __init__(
        self,
        spi_bus: SPI,
        *,
        command: Pin,
        chip_select: Pin | None,
        reset: Pin | None = None,
        baudrate: int = 24_000_000,
    ) -> None:
        if not chip_select and chip.version < (9, 1):
            raise TypeError("chip_select must be of type Pin")
        super().__init__(spi_bus, command, chip_select, reset)
        spi_bus.try_lock()
        spi_bus.configure(baudrate=baudrate)
        spi_bus.unlock()

    def command(self, command: int, data: bytes) -> None:
        self.write(bytes([command]), False)
        if data:
            self.write(data, True)

    def count(self, length: int, pixels: bool) -> None:
        self.bus.count(length)

    def write(self, data: bytes | bytearray, pixels: bool) -> None:
        self._drive(0, pixels)
        self._drive(1, False)
        self.bus.try_lock()
        self.bus.write(data)
        self.bus.unlock()
        self._drive(1, True)

    def _drive(self, index: int, value: bool) -> None:
        if line := self.lines[index]:
            line.value = value
