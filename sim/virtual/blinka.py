"""Blinka's displayio on the virtual board's buses, mended where it differs from a board's."""

import functools
import importlib
from pathlib import Path
from types import CodeType
from typing import Any

from sim.virtual.importer import Importer
from sim.virtual.native import bitmaptools, busio, digitalio, displaybus, pwmio
from sim.virtual.native.chip import Pin, chip
from sim.virtual.native.modules import Module
from sim.virtual.spec import installed

_PUBLIC = ("displayio", "bitmaptools", "busdisplay", "fontio", "fourwire", "i2cdisplaybus")
_OWN = (*_PUBLIC, "terminalio", "adafruit_bitmap_font", "paralleldisplaybus", "vectorio")


class _Blinka(Importer):
    def compile(self, path: Path) -> CodeType:
        # Version 2.7.1 loses the high half of an SH1106's column.
        source = path.read_text(encoding="utf-8")
        mended = source.replace("(region_x1 >> 4) & 0xF0", "(region_x1 >> 4) & 0x0F")
        mended = mended.replace('array("L"', 'array("I"')  # A Bitmap's words have 32 bits.
        return compile(mended, str(path), "exec")


@functools.cache
def _load() -> dict[str, Any]:
    blinka = _Blinka(
        lambda name: installed(name) if name in _OWN else None, importlib.import_module
    )
    blinka.modules.update(
        busio=busio,
        digitalio=digitalio,
        pwmio=pwmio,
        microcontroller=Module(Pin=Pin),
        micropython=Module(const=lambda value: value),
        time=Module(sleep=lambda seconds: None, monotonic=lambda: chip.now / 1000),
    )
    modules = {name: blinka.load(name) for name in (*_PUBLIC, "terminalio")}
    modules["displayio"]._stop_background()
    tools = modules["bitmaptools"]

    def fill_region(bitmap: Any, x1: int, y1: int, x2: int, y2: int, value: int) -> None:
        bitmaptools.check_region(bitmap, x1, y1, x2, y2)
        tools.fill_region(bitmap, x1, y1, x2, y2, value)

    def arrayblit(
        bitmap: Any, data: bytes, x1: int, y1: int, x2: int, y2: int, skip_index: int | None = None
    ) -> None:
        bitmaptools.check_region(bitmap, x1, y1, x2, y2)
        for at in range((x2 - x1) * (y2 - y1)):  # Blinka's own misreads data for an inner region.
            if data[at] != skip_index:
                bitmap[x1 + at % (x2 - x1), y1 + at // (x2 - x1)] = data[at]

    def blit(dest: Any, source: Any, x: int, y: int, **part: int) -> None:
        bitmaptools.check_range("x", x, 0, dest.width)
        bitmaptools.check_range("y", y, 0, dest.height)
        bitmaptools.check_region(source, part["x1"], part["y1"], part["x2"], part["y2"])
        tools.blit(dest, source, x, y, **part)

    def i2c_display_bus(i2c: busio.I2C, *, device_address: int, reset: Pin | None = None) -> Any:
        displaybus.probe(device_address)
        bus = blinka.modules["i2cdisplaybus"].I2CDisplayBus(
            i2c, device_address=device_address, reset=reset
        )
        i2c.claim.never_reset = True
        return bus

    def four_wire(spi: busio.SPI, **options: Any) -> Any:
        bus = blinka.modules["fourwire"].FourWire(spi, **options)
        bus.deinit = bus._release  # Blinka's has none, and so is never released.
        blinka.modules["displayio"].allocate_display_bus(bus)
        for part in filter(None, (spi.claim, bus._dc, bus._chip_select, bus._reset)):
            part.never_reset = True
        return bus

    display = modules["busdisplay"].BusDisplay
    own_row = display.fill_row

    def fill_row(self: Any, y: int, buffer: bytearray) -> bytearray:
        buffer[:] = own_row(self, y, buffer).tobytes()  # Blinka's fills a buffer of its own.
        return buffer

    display.fill_row = fill_row
    modules["displayio"].Bitmap.deinit = lambda bitmap: None

    return modules | {
        "bitmaptools": Module(arrayblit=arrayblit, blit=blit, fill_region=fill_region),
        "fourwire": Module(FourWire=four_wire),
        "i2cdisplaybus": Module(I2CDisplayBus=i2c_display_bus),
    }


def view_of(buffer: Any) -> memoryview:
    """`memoryview`, which on a board takes a Bitmap too."""
    is_bitmap = isinstance(buffer, _load()["displayio"].Bitmap)
    return memoryview(buffer._data).cast("B") if is_bitmap else memoryview(buffer)


def display_modules() -> dict[str, Any]:
    """The modules, with no display left from the last device."""
    modules = _load()
    modules["displayio"].displays.clear()
    modules["displayio"].display_buses.clear()
    return modules
