"""CircuitPython's native modules, as far as heap and stack can tell.

Each object weighs what its C struct does on a 32-bit board, in 16-byte blocks, and does no
work. Drawing and the bus are `sim.virtual`'s job. Runs on the WebAssembly build only.
"""

from __future__ import annotations

import os as real_os
import sys
from collections import namedtuple

import host  # type: ignore[import-not-found]
from uctypes import addressof  # type: ignore[import-not-found]

# Built in, takes any arguments and keeps nothing: like a native call, it has no Python frame.
nothing = "".format
poll, stamp, rest, read, write = host.poll, host.stamp, host.rest, host.read, host.write


def ballast(size: int) -> tuple[None, ...]:
    return (None,) * (size // 4 - 2)


class Native:
    def __init__(self, *arguments: object, **options: object) -> None:
        pass


class Pixels(bytearray):
    """36 bytes, and rows of whole words."""

    fill = __setitem__ = nothing  # type: ignore[assignment]
    width = height = 0


def Bitmap(width: int, height: int, colours: int) -> Pixels:
    bits = 1
    while 1 << bits < colours:
        bits *= 2
    bitmap = Pixels((width * bits + 31) // 32 * 4 * height)
    bitmap.width, bitmap.height = width, height
    return bitmap


class Palette:
    """16 bytes, and 16 a colour."""

    make_opaque = make_transparent = __setitem__ = nothing

    def __init__(self, colours: int) -> None:
        self.data = ballast(16 * colours - 16)


class Group(list):  # type: ignore[type-arg]
    """44 bytes, and a list."""

    def __init__(self, scale: int = 1, x: int = 0, y: int = 0) -> None:
        super().__init__()
        self.x, self.y = x, y

    scale = 1


class TileGrid:
    """84 bytes."""

    def __init__(self, bitmap: object, pixel_shader: object, **options: object) -> None:
        self.data = (bitmap, pixel_shader) * 7


Glyph = namedtuple("Glyph", "bitmap tile_index width height dx dy shift_x shift_y")


class Font:
    def get_bounding_box(self) -> tuple[int, int]:
        return 6, 12

    def get_glyph(self, code: int) -> Glyph:
        return Glyph(None, code, 6, 12, 0, 0, 6, 0)


class BusDisplay(Native):
    """A board keeps displays and their buses outside the heap."""

    refresh = send = nothing
    width, height, rotation = 128, 64, 0

    def __init__(self, bus: object, sequence: bytes, **options: object) -> None:
        self.bus = self


class I2C(Native):
    try_lock = unlock = writeto = nothing


class Keys:
    """The scanner, six pins and a queue of 64 events."""

    overflowed = False
    clear = reset = deinit = nothing

    def __init__(self, pins: object, **options: object) -> None:
        self.events = self
        self.data = ballast(592)

    def get_into(self, event: Event) -> bool:
        code = poll()
        if code < 0:
            return False
        event.key_number, event.pressed, event.timestamp = code & 15, code < 16, stamp()
        return True


class Event:
    def __init__(self) -> None:
        self.key_number = self.pressed = self.timestamp = 0


class Flash:
    def __len__(self) -> int:
        return 4096

    def __getitem__(self, span: slice) -> bytearray:
        start = span.start or 0
        data = bytearray(max(0, min(span.stop, 4096) - start))
        read(addressof(data), start, len(data))
        return data

    def __setitem__(self, span: slice, data: bytes) -> None:
        write(addressof(data), span.start, len(data))


def sleep(seconds: float) -> None:
    if not rest():
        raise SystemExit


def print_exception(error: BaseException) -> None:
    sys.print_exception(error)  # type: ignore[attr-defined]
    host.fault()


def module(name: str, **members: object) -> None:
    sys.modules[name] = type(name, (), members)  # type: ignore[assignment]


module("__future__", annotations=None)
module("alarm", wake_alarm=None, sleep_memory=b"\0")
module("analogio", AnalogIn=Native)
module("digitalio", DigitalInOut=Native)
module("bitmaptools", fill_region=nothing, arrayblit=nothing)
module(
    "board",
    board_id="raspberry_pi_pico",
    **{f"GP{pin}": pin + 1 for pin in (4, 5, 10, 11, 12, 13, 14, 15)},
)
module("busdisplay", BusDisplay=BusDisplay)
module("busio", I2C=I2C)
module(
    "displayio",
    Bitmap=Bitmap,
    Group=Group,
    Palette=Palette,
    TileGrid=TileGrid,
    release_displays=nothing,
)
module(
    "gc", collect=host.collect, mem_free=host.free, mem_alloc=int, disable=nothing, enable=nothing
)
module("hal.claim")  # This heap is in one piece already.
module("i2cdisplaybus", I2CDisplayBus=Native)
module("keypad", Event=Event, Keys=Keys)
module("microcontroller", nvm=Flash(), Pin=int)
module(
    "os",
    getenv=lambda key: None,
    stat=real_os.stat,
    sync=nothing,
    urandom=lambda size: (host.entropy() << 2).to_bytes(size, "big"),
)
module(
    "supervisor",
    RunReason=type("RunReason", (), {"STARTUP": 0}),
    runtime=type("Runtime", (), {"run_reason": 1, "usb_connected": False}),
    ticks_ms=host.ticks,
)
module("storage", getmount=lambda path: type("Mount", (), {"readonly": False}))
module("terminalio", FONT=Font())
module("time", sleep=sleep)
module("traceback", print_exception=print_exception)
sys.path[:] = ["", "/lib"]
