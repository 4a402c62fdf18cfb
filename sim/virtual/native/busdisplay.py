"""`busdisplay` for OLEDs and 16-bit LCDs. It sends the bytes that a board would."""

# ruff: noqa: B905  MicroPython's zip takes no `strict`.

from __future__ import annotations

import struct

from .chip import Pin, chip
from .displayio import Group
from .pwmio import PWMOut

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_BUFFER_BYTES = 512  # A board renders this much at a time, and sets the window for each piece.
_DELAY = 0x80


def rgb565(colour: int) -> int:
    return colour >> 8 & 0xF800 | colour >> 5 & 0x07E0 | colour >> 3 & 0x001F


class Frame:
    """A rectangle of the display, for the layers to paint."""

    def __init__(self, x1: int, y1: int, x2: int, y2: int, one_bit: bool) -> None:
        self.x1, self.y1, self.x2, self.y2 = x1, y1, x2, y2
        self.one_bit = one_bit
        self.rows = [[0] * (x2 - x1) for _ in range(y2 - y1)]

    def ink(self, colour: int) -> int:
        if not self.one_bit:
            return rgb565(colour)
        if colour not in (0, 0xFFFFFF):
            raise NotImplementedError("only black and white are modelled on an OLED")
        return colour & 1

    def turned(self, rotation: int) -> list[Any]:
        """The rows as the panel takes them."""
        rows: list[Any] = self.rows
        for _ in range(rotation // 90):
            rows = list(zip(*rows[::-1]))
        return rows


class BusDisplay:
    released = False
    last_sent: Group | None = None

    def __init__(
        self,
        display_bus: Any,
        init_sequence: bytes,
        *,
        width: int,
        height: int,
        color_depth: int = 16,
        grayscale: bool = False,
        pixels_in_byte_share_row: bool = True,
        data_as_commands: bool = False,
        single_byte_bounds: bool = False,
        brightness_command: int | None = None,
        brightness: float = 1.0,
        backlight_pin: Pin | None = None,
        colstart: int = 0,
        rowstart: int = 0,
        rotation: int = 0,
        set_column_command: int = 0x2A,
        set_row_command: int = 0x2B,
        auto_refresh: bool = True,
        SH1107_addressing: bool = False,
    ) -> None:
        form = (color_depth, grayscale, pixels_in_byte_share_row, data_as_commands)
        self._one_bit = form == (1, True, False, True) and single_byte_bounds and not rotation % 180
        if not self._one_bit and (form != (16, False, True, False) or single_byte_bounds):
            raise NotImplementedError("only OLEDs in pages and 16-bit LCDs are modelled")
        if chip.display:
            raise RuntimeError("Too many displays")
        display_bus.attach()
        chip.display = self
        self.bus = display_bus
        self.width = width
        self.height = height
        self.rotation = rotation
        self.auto_refresh = auto_refresh
        self._colstart = colstart
        self._rowstart = rowstart
        self._commands = (set_column_command, set_row_command)
        self._brightness_command = brightness_command
        self._by_page = SH1107_addressing
        self._root: Group | None = None
        self._whole = True
        self._initialise(init_sequence)
        self._backlight = PWMOut(backlight_pin) if backlight_pin else None
        if self._backlight or brightness_command:
            self.brightness = brightness

    def _initialise(self, sequence: bytes) -> None:
        at = 0
        while at < len(sequence):
            command, count = sequence[at], sequence[at + 1]
            end = at + 2 + (count & ~_DELAY)
            self._command(command, bytes(sequence[at + 2 : end]))
            delay = sequence[end] if count & _DELAY else 10
            chip.advance(500 if delay == 255 else delay)
            at = end + bool(count & _DELAY)

    def _command(self, command: int, values: bytes) -> None:
        if self._one_bit:
            self.bus.write(bytes([command]) + values, False)
        else:
            self.bus.command(command, values)

    def release(self) -> None:
        self.released = True
        if self._backlight:
            self._backlight.deinit()

    @property
    def brightness(self) -> float:
        return self._brightness

    @brightness.setter
    def brightness(self, value: float) -> None:
        if not 0 <= value <= 1:
            raise ValueError("brightness must be 0-1")
        if self._backlight:
            self._backlight.duty_cycle = int(0xFFFF * value)
        elif self._brightness_command:
            self._command(self._brightness_command, bytes([int(255 * value)]))
        else:
            raise RuntimeError("Brightness not adjustable")
        self._brightness = value

    @property
    def root_group(self) -> Group | None:
        return self._root

    @root_group.setter
    def root_group(self, group: Group | None) -> None:
        self._whole = self._whole or group is not self._root
        self._root = group

    def refresh(self) -> bool:
        if self.released:
            raise ValueError("Object has been deinitialized and can no longer be used.")
        if self.auto_refresh:
            raise NotImplementedError("refreshing in the background is not modelled")
        if self._root is not None:
            if self._whole:
                self.send(0, 0, self.width, self.height)
            else:
                self._root.send_changes(self, 0, 0, 1)
            self._root.finish(0, 0, 1)
            self._whole, self.last_sent = False, self._root
        return True

    def fill_row(self, y: int, buffer: bytearray) -> bytearray:
        if self._one_bit:
            raise ValueError("Display must have a 16 bit colorspace.")
        if len(buffer) < 2 * self.width:
            raise ValueError("Buffer too small")
        if self.rotation:
            raise NotImplementedError("a turned display's rows are not modelled")
        if chip.draws and self._root is not None:
            frame = Frame(0, y, self.width, y + 1, False)
            self._root.compose(frame, 0, 0, 1)
            buffer[: 2 * self.width] = struct.pack(f">{self.width}H", *frame.rows[0])
        return buffer

    def send(self, x1: int, y1: int, x2: int, y2: int) -> None:
        x1 = max(x1, 0)
        y1 = max(y1, 0)
        x2 = min(x2, self.width)
        y2 = min(y2, self.height)
        if x1 >= x2 or y1 >= y2:
            return
        if self._one_bit:  # Whole pages.
            y1 &= ~7
            y2 = y2 + 7 & ~7
        rows = None
        if chip.draws and self._root is not None:
            frame = Frame(x1, y1, x2, y2, self._one_bit)
            self._root.compose(frame, 0, 0, 1)
            rows = frame.turned(self.rotation)
        if self.rotation == 0:
            self._send_rows(x1, y1, x2 - x1, y2 - y1, rows)
        elif self.rotation == 90:
            self._send_rows(self.height - y2, x1, y2 - y1, x2 - x1, rows)
        elif self.rotation == 180:
            self._send_rows(self.width - x2, self.height - y2, x2 - x1, y2 - y1, rows)
        else:
            self._send_rows(y1, self.width - x2, y2 - y1, x2 - x1, rows)

    def _send_rows(self, x: int, y: int, width: int, height: int, rows: list[Any] | None) -> None:
        if self._one_bit:
            most = 8 if self._by_page else _BUFFER_BYTES // width * 8
        else:
            most = max(1, _BUFFER_BYTES // 2 // width)
        done = 0
        while done < height:
            count = min(most, height - done)
            if rows is None:
                self._count(width * count)
            else:
                write = self._write_pages if self._one_bit else self._write_colours
                write(x + self._colstart, y + done + self._rowstart, rows[done : done + count])
            done += count

    def _count(self, pixels: int) -> None:
        """The bytes that the two below would send, with none made."""
        if self._one_bit:
            self.bus.count(2 if self._by_page else 3, False)
            self.bus.count(1 if self._by_page else 3, False)
            self.bus.count(pixels // 8, True)
        else:
            self.bus.count(11 + 2 * pixels, True)

    def _write_pages(self, x: int, y: int, rows: list[Any]) -> None:
        if self._by_page:
            self._command(0x10 | x >> 4, bytes([x & 15]))
            self._command(0xB0 | y // 8, b"")
        else:
            self._command(self._commands[0], bytes([x, x + len(rows[0]) - 1]))
            self._command(self._commands[1], bytes([y // 8, (y + len(rows)) // 8 - 1]))
        data = [
            a | b << 1 | c << 2 | d << 3 | e << 4 | f << 5 | g << 6 | h << 7
            for top in range(0, len(rows), 8)
            for a, b, c, d, e, f, g, h in zip(*rows[top : top + 8])
        ]
        self.bus.write(bytes(data), True)

    def _write_colours(self, x: int, y: int, rows: list[Any]) -> None:
        self._command(self._commands[0], struct.pack(">HH", x, x + len(rows[0]) - 1))
        self._command(self._commands[1], struct.pack(">HH", y, y + len(rows) - 1))
        form = f">{len(rows[0])}H"
        self._command(0x2C, b"".join([struct.pack(form, *row) for row in rows]))
