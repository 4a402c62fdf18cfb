"""The contract's MonoScreen on displayio: one bitmap, under at most one label."""

from __future__ import annotations

from bitmaptools import arrayblit, fill_region
from displayio import Bitmap, Group, Palette, TileGrid

from hal.lamp import Lamp, codes_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from io import BufferedReader

    from busdisplay import BusDisplay

    from hal.profile import Profile

_LETTERS = 95
_SPACE = 32
_QUERY = 31  # The letter for those that a font lacks.
_SKIP = 255
_WHITE = 0xFFFFFF


class MonoScreen(Lamp):
    # Art and letters stay in their files: to read one takes no longer than to blit it from RAM.
    art: BufferedReader = None  # type: ignore[assignment]
    font: BufferedReader = None  # type: ignore[assignment]

    def __init__(self, display: BusDisplay, profile: Profile) -> None:
        super().__init__(display, profile)
        self.bitmap = Bitmap(self.width, self.height, 2)
        palette = Palette(2)
        palette[1] = _WHITE
        self.root = Group()
        self.root.append(TileGrid(self.bitmap, pixel_shader=palette))
        display.root_group = self.root
        self.kept = bytearray()
        self.keep()  # Now, while the heap has room in one piece.

    def set_font(self, file: BufferedReader) -> bytes:
        if self.font:
            self.font.close()
        self.font, self.cell = file, file.read(2)
        self.letter = bytearray(self.cell[0] * self.cell[1])
        return self.cell

    def set_art(self, file: BufferedReader) -> bytes:
        if self.art:
            self.art.close()
        self.art, self.index = file, file.read(4 * file.read(1)[0])
        self.pixels = bytearray(self.index[-4] * self.index[-3])
        return self.index

    def clear(self, ink: int = 0) -> None:
        self.bitmap.fill(ink)
        self._drop_labels()

    def _drop_labels(self) -> None:
        # A new root goes out as one frame. Otherwise every letter would be sent again by itself.
        self.display.root_group = None  # type: ignore[assignment]
        while len(self.root) > 1:
            self.root.pop()
        self.display.root_group = self.root

    def fill(self, x: int, y: int, width: int, height: int, ink: int) -> None:
        right = x + width
        bottom = y + height
        if x < 0 or y < 0 or right > self.width or bottom > self.height:
            x = max(x, 0)
            y = max(y, 0)
            right = min(right, self.width)
            bottom = min(bottom, self.height)
        if x < right and y < bottom:
            fill_region(self.bitmap, x, y, right, bottom, ink)

    def stamp(self, pixels: bytes | bytearray, x: int, y: int, width: int, height: int) -> None:
        right = x + width
        bottom = y + height
        if bottom > self.height:
            bottom = self.height
        if x >= 0 and y >= 0 and right <= self.width:
            if y < bottom:
                arrayblit(self.bitmap, pixels, x, y, right, bottom, _SKIP)
            return
        left = max(x, 0)
        right = min(right, self.width)
        for row in range(max(y, 0), bottom if left < right else 0):
            start = (row - y) * width + left - x
            line = pixels[start : start + width] if start else pixels
            arrayblit(self.bitmap, line, left, row, right, row + 1, _SKIP)

    def sprite(self, index: int, x: int, y: int, rows: int = 255) -> None:
        sizes, at, art = self.index, 4 * index, self.art
        art.seek(sizes[at + 2] << 8 | sizes[at + 3])
        art.readinto(self.pixels)
        self.stamp(self.pixels, x, y, sizes[at], sizes[at + 1] if sizes[at + 1] < rows else rows)

    def _letter(self, code: int, ink: int) -> bytearray:
        cell = _LETTERS * ink + (code - _SPACE if 0 <= code - _SPACE < _LETTERS else _QUERY)
        self.font.seek(2 + cell * len(self.letter))
        self.font.readinto(self.letter)
        return self.letter

    def spell(self, bitmap: Bitmap, text: str) -> None:
        """Write in 1s on a bitmap of the caller's."""
        width, height = self.cell
        for at, code in enumerate(codes_of(text)):
            arrayblit(bitmap, self._letter(code, 1), at * width, 0, (at + 1) * width, height, _SKIP)

    def write(self, text: str, x: int, y: int, ink: int) -> None:
        width, height = self.cell
        for code in codes_of(text):
            if x >= self.width:
                return
            if code != _SPACE:
                self.stamp(self._letter(code, ink), x, y, width, height)
            x += width

    def headline(self, text: str, x: int, y: int, ink: int, scale: int) -> None:
        import hal.labels

        if len(self.root) > 1:
            self.root.pop()
        self.root.append(hal.labels.headline(self, text, x, y, scale, _WHITE * ink))

    def explain(self, problem: str) -> None:
        """Show a fault in the set-up. It needs nothing from the app, not even a font."""
        import hal.labels

        self.clear()
        self.root.append(hal.labels.paragraph(problem, self.width, self.height))
        self.show()

    def keep(self) -> None:
        self.kept[:] = memoryview(self.bitmap)  # type: ignore[arg-type, unused-ignore]

    def restore(self) -> None:
        memoryview(self.bitmap)[:] = self.kept  # type: ignore[arg-type, unused-ignore]
        self._drop_labels()

    def show(self) -> None:
        self.display.refresh()
        Lamp.show(self)
