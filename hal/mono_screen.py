"""The contract's MonoScreen: a frame on its side for `hal.oled`, under at most one label."""

from __future__ import annotations

from bitmaptools import arrayblit, fill_region
from displayio import Bitmap

from hal.lamp import LETTERS, QUERY, Lamp, codes_of
from hal.oled import Oled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from io import BufferedReader

    from busdisplay import BusDisplay
    from busio import I2C
    from displayio import Group

    from hal.profile import Profile

_SPACE = 32
_SKIP = 255
_WHITE = 0xFFFFFF


class MonoScreen(Lamp):
    # Art and letters stay in their files: to read one takes no longer than to blit it from RAM.
    art: BufferedReader = None  # type: ignore[assignment]
    font: BufferedReader = None  # type: ignore[assignment]

    def __init__(self, display: BusDisplay, profile: Profile, i2c: I2C | None) -> None:
        super().__init__(display, profile)
        self.frame = Bitmap(self.height, self.width, 2)
        self.oled = Oled(display, profile, i2c, self.frame)
        self.kept = bytearray(self.oled.frame)  # Now, while the heap has room in one piece.
        self.clear()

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
        self.frame.fill(ink)
        self._start_afresh()

    def keep(self) -> None:
        self.kept[:] = self.oled.frame

    def restore(self) -> None:
        self.oled.frame[:] = self.kept
        self._start_afresh()

    def _start_afresh(self) -> None:
        self.scene: Group | None = None  # The frame and a label, for displayio.
        self.label_rows = (0, 0)
        # The rectangle round all that has been painted since `show`.
        self.left = self.top = 0
        self.right, self.bottom = self.width, self.height

    def _touch(self, x: int, y: int, right: int, bottom: int) -> None:
        if x < self.left:
            self.left = x
        if y < self.top:
            self.top = y
        if right > self.right:
            self.right = right
        if bottom > self.bottom:
            self.bottom = bottom

    def fill(self, x: int, y: int, width: int, height: int, ink: int) -> None:
        right, bottom = x + width, y + height
        if x < 0 or y < 0 or right > self.width or bottom > self.height:
            x, y = max(x, 0), max(y, 0)
            right, bottom = min(right, self.width), min(bottom, self.height)
        if x < right and y < bottom:
            fill_region(self.frame, y, x, bottom, right, ink)
            if x < self.left or right > self.right or y < self.top or bottom > self.bottom:
                self._touch(x, y, right, bottom)

    def stamp(self, pixels: bytes | bytearray, x: int, y: int, width: int, height: int) -> None:
        right, bottom = x + width, y + height
        if right > self.width:
            right = self.width
        if x >= 0 and y >= 0 and bottom <= self.height:
            if x < right and y < bottom:
                arrayblit(self.frame, pixels, y, x, bottom, right, _SKIP)
                if x < self.left or right > self.right or y < self.top or bottom > self.bottom:
                    self._touch(x, y, right, bottom)
            return
        left, top, bottom = max(x, 0), max(y, 0), min(bottom, self.height)
        if left < right and top < bottom:
            self._touch(left, top, right, bottom)
            for column in range(left, right):
                start, at = (column - x) * height - y, column * self.height
                for row in range(top, bottom):
                    if pixels[start + row] != _SKIP:
                        self.frame[at + row] = pixels[start + row]

    def sprite(self, index: int, x: int, y: int) -> None:
        sizes, at, art = self.index, 4 * index, self.art
        art.seek(sizes[at + 2] << 8 | sizes[at + 3])
        art.readinto(self.pixels)
        self.stamp(self.pixels, x, y, sizes[at], sizes[at + 1])

    def _letter(self, code: int, ink: int) -> bytearray:
        letter = code - _SPACE if 0 <= code - _SPACE < LETTERS else QUERY
        self.font.seek(2 + (2 * letter + ink) * len(self.letter))
        self.font.readinto(self.letter)
        return self.letter

    def write(self, text: str, x: int, y: int, ink: int) -> None:
        width, height = self.cell
        for code in codes_of(text):
            if x >= self.width:
                return
            if code != _SPACE:
                self.stamp(self._letter(code, ink), x, y, width, height)
            x += width

    def spell(self, bitmap: Bitmap, text: str) -> None:
        """Write in 1s on an upright bitmap of the caller's."""
        width, height = self.cell
        for at, code in enumerate(codes_of(text)):
            pixels = self._letter(code, 1)
            for column in range(width):
                x = at * width + column
                arrayblit(bitmap, pixels[column * height :], x, 0, x + 1, height, _SKIP)

    def headline(self, text: str, x: int, y: int, ink: int, scale: int) -> None:
        import hal.labels as labels

        label = labels.headline(self, text, x, y, scale, _WHITE * ink)
        self._start_afresh()
        self.scene = labels.over(self.frame, label)
        self.label_rows = (y & ~7, y + scale * self.cell[1] + 7 & ~7)

    def explain(self, problem: str) -> None:
        """Show a fault in the set-up. It needs nothing from the app, not even a font."""
        import hal.labels as labels

        self.clear()
        self.scene = labels.over(self.frame, labels.paragraph(problem, self.width, self.height))
        self.label_rows = (0, self.height)
        self.show()

    def show(self) -> None:
        if self.top < self.label_rows[1] and self.bottom > self.label_rows[0]:
            self.display.root_group = self.scene  # type: ignore[assignment]
            self.display.refresh()
            self.display.root_group = None  # type: ignore[assignment]
        elif self.left < self.right:
            self.oled.send(self.left, self.top, self.right, self.bottom)
        self.left, self.top = self.width, self.height
        self.right = self.bottom = 0
        Lamp.show(self)
