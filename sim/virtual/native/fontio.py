"""`fontio`. A board's font is ASCII in whole 6 x 12 cells, with nothing below a baseline."""

from __future__ import annotations

from collections import namedtuple

from .chip import chip
from .displayio import Bitmap

Glyph = namedtuple(
    "Glyph", ("bitmap", "tile_index", "width", "height", "dx", "dy", "shift_x", "shift_y")
)


class BuiltinFont:
    def __init__(self, pixels: str) -> None:
        self.bitmap = Bitmap(95 * 6, 12, 2)
        self.bitmap.x2 = self.bitmap.x1
        if chip.draws:
            values, width = bytes.fromhex(pixels), self.bitmap.width
            for y in range(self.bitmap.height):
                self.bitmap.put(0, y, values[y * width : (y + 1) * width], None)

    def get_bounding_box(self) -> tuple[int, int]:
        return (6, 12)

    def get_glyph(self, codepoint: int) -> Glyph | None:
        if 0x20 <= codepoint <= 0x7E:
            return Glyph(self.bitmap, codepoint - 0x20, 6, 12, 0, 0, 6, 0)
        return None
