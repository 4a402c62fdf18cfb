"""Sends part of a one-bit frame past displayio, which takes twice as long as the wire does.

An OLED takes a byte for each column of a page of eight rows. The frame lies on its side, so that
each of its own bytes is one of those, but for the order of the bits.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busdisplay import BusDisplay
    from busio import I2C
    from displayio import Bitmap

    from hal.profile import Profile

SH1106_MARGIN = 2  # It has 132 columns, with the glass in the middle.

_COMMANDS = 0x00  # On I²C, a transfer's first byte says what the others are.
_PIXELS = 0x40
_SET_COLUMNS = 0x21  # An SSD1306's window.
_SET_PAGES = 0x22
_COLUMN_HIGH = 0x10  # An SH1106's starting point.
_PAGE = 0xB0
_NOTHING = 0xE3
_SPI_GRAIN = 8  # SPI sends whole buffers, so there is one for each multiple of this width.


class Oled:
    def __init__(
        self, display: BusDisplay, profile: Profile, i2c: I2C | None, frame: Bitmap
    ) -> None:
        self.bus, self.i2c, self.address = display.bus, i2c, profile.address
        self.width, self.pages = display.width, display.height // 8
        self.turned = display.rotation == 180
        self.by_page = profile.display == "sh1106"
        self.frame = memoryview(frame)  # type: ignore[arg-type, unused-ignore]
        # Before CircuitPython 9.2, a Bitmap's bytes run backwards within each word.
        frame[0] = 1
        self.swap = 0 if self.frame[0] else 3
        frame[0] = 0
        self.bits = bits = bytearray(range(256))  # For each byte of the frame, the panel's.
        for value in range(0 if self.turned else 256):
            bits[value] = bits[value >> 1] >> 1 | (value & 1) << 7
        self.line = bytearray(1 + self.width)
        widths = range(0, 0 if i2c else self.width + 1, _SPI_GRAIN)
        self.spans = [memoryview(self.line)[1 : 1 + width] for width in widths]

    def send(self, left: int, top: int, right: int, bottom: int) -> None:
        """The pages that hold a rectangle. Never allocates."""
        if not self.i2c:
            left, right = left & -_SPI_GRAIN, (right + _SPI_GRAIN - 1) & -_SPI_GRAIN
        first, last, count = top >> 3, (bottom - 1) >> 3, right - left
        start, step, flip = left * self.pages, self.pages, 0
        if self.turned:
            start, step, flip = (right - 1) * step, -step, self.pages - 1
            left, first, last = self.width - right, flip - last, flip - first
        line, frame, bits = self.line, self.frame, self.bits
        if not self.by_page:
            line[1], line[2], line[3] = _SET_COLUMNS, left, left + count - 1
            line[4], line[5], line[6] = _SET_PAGES, first, last
            self._command(6)
        filled = 0
        for page in range(first, last + 1):
            if self.by_page:
                column = left + SH1106_MARGIN
                line[1], line[2], line[3] = _PAGE | page, _COLUMN_HIGH | column >> 4, column & 15
                self._command(3)
            at = start + (page ^ flip ^ self.swap)  # The count of pages is a power of two.
            for index in range(filled + 1, filled + count + 1):
                line[index] = bits[frame[at]]
                at += step
            filled += count
            # A window runs on into its next page, so narrow ones share a transfer.
            if self.by_page or page == last or filled + count > self.width:
                if self.i2c:
                    self._write(self.i2c, _PIXELS, filled)
                else:
                    self.bus.send(_NOTHING, self.spans[filled // _SPI_GRAIN])
                filled = 0

    def _command(self, count: int) -> None:
        """Send the line's bytes from 1 to `count` as commands."""
        if self.i2c:
            self._write(self.i2c, _COMMANDS, count)
        else:
            for index in range(1, count + 1):
                self.bus.send(self.line[index], b"")

    def _write(self, i2c: I2C, kind: int, count: int) -> None:
        """The display's own `send` would mark every byte as a command."""
        self.line[0] = kind
        i2c.try_lock()  # Nothing else has it, since displayio refreshes only when asked.
        try:
            i2c.writeto(self.address, self.line, end=count + 1)
        except OSError:  # A loose wire spoils one picture, as with displayio, and not the game.
            pass
        finally:
            i2c.unlock()
