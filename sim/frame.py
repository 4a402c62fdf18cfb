"""Either screen of the contract, at a byte a pixel. It runs on MicroPython too, for the web."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from io import BufferedReader

    Runs = list[tuple[int, int, bytes]]  # Stretches of a row: the x, the y and the inks of each.

_PEN = 16
_TILE_PIXELS = 2040  # As on a board.
_SKIP = b"\xff"
_MOST_REMEMBERED = 4096

_runs_of: dict[tuple[bytes, int], Runs] = {}


def _runs(pixels: bytes, height: int) -> Runs:
    """What is not skipped. Copying it a stretch at a time is several times faster."""
    runs = _runs_of.get((pixels, height))
    if runs is None:
        if len(_runs_of) > _MOST_REMEMBERED:
            _runs_of.clear()
        runs = _runs_of[pixels, height] = []
        for y in range(height):
            x = 0
            for run in bytes(pixels[at] for at in range(y, len(pixels), height)).split(_SKIP):
                if run:
                    runs.append((x, y, run))
                x += len(run) + 1
    return runs


def _enlarged(pixels: bytes, height: int, scale: int) -> bytes:
    if scale == 1:
        return pixels
    return bytes(
        pixels[column // scale * height + row // scale]
        for column in range(len(pixels) // height * scale)
        for row in range(height * scale)
    )


class Frame:
    animates = True
    finger = 0

    def __init__(self, width: int, height: int, colours: int) -> None:
        self.width = width
        self.height = height
        self.colours = colours
        self.dims = True
        self.brightness = 100
        self.level = 2
        self.palette: tuple[int, ...] = (0, 0xFFFFFF)
        self._shown: bytes | None = bytes(width * height)
        self._pixels = bytearray()
        self._tile = width
        self._clip = (0, 0, width, height)
        self.clear()
        self.keep()

    @property
    def shown(self) -> bytes:
        """The inks on the panel, row by row."""
        if self._shown is None:
            self._shown = bytes(self._pixels)
        return self._shown

    def set_palette(self, colours: tuple[int, ...]) -> None:
        self.palette = colours

    def set_font(self, file: BufferedReader) -> bytes:
        with file:
            self._font = file.read()
        self._cell = self._font[:2] if self.colours == 2 else self._font[1:3]
        return self._cell

    def set_art(self, file: BufferedReader) -> bytes:
        with file:
            self._index = file.read(file.read(1)[0] * (4 if self.colours == 2 else 5))
            file.seek(0)
            self._art = file.read()
        return self._index

    def fill(self, x: int, y: int, width: int, height: int, ink: int) -> None:
        self._paint(x, y, x + width, y + height, ink)

    def _paint(self, left: int, top: int, right: int, bottom: int, ink: int) -> None:
        clip, span, pixels = self._clip, self.width, self._pixels
        left, right = max(left, clip[0]), min(right, clip[2])
        if left >= right:
            return
        if not 0 <= ink < self.colours:
            raise ValueError(f"there is no ink {ink}")
        count = right - left
        run = bytes([ink]) * count
        for start in range(max(top, clip[1]) * span + left, min(bottom, clip[3]) * span, span):
            pixels[start : start + count] = run

    def write(self, text: str, x: int, y: int, ink: int) -> None:
        self._letters(text, x, y, int(ink), 1)

    def _letters(self, text: str, x: int, y: int, ink: int, scale: int) -> None:
        width, height = self._cell
        for letter in text:
            code = ord(letter if " " <= letter <= "~" else "?") - 32
            if self.colours > 2:
                self._shape(self._font, self._font[1 + 5 * code : 6 + 5 * code], x, y, ink, scale)
            else:
                start = 2 + (2 * code + 1) * width * height
                pixels = self._font[start : start + width * height].replace(b"\1", bytes([ink]))
                self.stamp(_enlarged(pixels, height, scale), x, y, width * scale, height * scale)
            x += width * scale

    def headline(self, text: str, x: int, y: int, ink: int, scale: int, paper: int = 0) -> None:
        if self.colours == 2:
            self._headline = (text, x, y, ink, scale)
            return
        right = min(self.width, x + scale * self._cell[0] * len(text))
        self.flood(x, y, max(0, right - x), min(scale * self._cell[1], self.height - y), paper)
        self._clip = (0, 0, self.width, self.height)
        self._letters(text, x, y, ink, scale)
        self.send()

    def show(self) -> None:
        if self.colours > 2:
            return
        under = self._pixels
        if self._headline[0]:
            self._pixels = bytearray(under)
            self._letters(*self._headline)
        self._shown, self._pixels = bytes(self._pixels), under

    def light(self, level: int) -> None:
        self.level = level

    # In colour. The tile is painted in its place, since nobody can look before it is sent.

    def set_tile(self, width: int) -> int:
        if width % 2:
            raise ValueError("a tile's width is even")
        self._tile = width
        return min(self.height, _TILE_PIXELS // width)

    def begin(self, x: int, y: int, height: int, ink: int) -> None:
        if not 0 < height <= self.set_tile(self._tile):
            raise ValueError(f"the tile cannot have {height} rows")
        self._lay(x, y, self._tile, height, ink)

    def _lay(self, x: int, y: int, width: int, height: int, ink: int) -> None:
        if self._clip[2] and self._shown is None:
            raise ValueError("the last tile was not sent")
        if not (0 <= x <= self.width - width and 0 <= y <= self.height - height):
            raise ValueError(f"{width} x {height} at {x}, {y} is off the screen")
        self._clip, self._shown = (x, y, x + width, y + height), None
        self.fill(x, y, width, height, ink)

    def stripes(self, x: int, y: int, width: int, height: int, step: int, ink: int) -> None:
        for top in range(y, y + height, step):
            self._paint(x, top, x + width, top + 1, ink)

    def picture(self, index: int, x: int, y: int, ink: int, copy: int, rows: int = 255) -> None:
        self.shape(index, x, y, ink, rows)

    def shape(self, index: int, x: int, y: int, ink: int, rows: int = 255) -> None:
        left, top, right, bottom = clip = self._clip
        self._clip = (left, top, right, min(bottom, y + rows))
        self._shape(self._art, self._index[5 * index : 5 * index + 5], x, y, ink, 1)
        self._clip = clip

    def _shape(self, file: bytes, record: bytes, x: int, y: int, ink: int, scale: int) -> None:
        width, height, count, high, low = record
        clip, start = self._clip, high << 8 | low
        if clip[0] - scale * width < x < clip[2] and clip[1] - scale * height < y < clip[3]:
            for at in range(start, start + 5 * count, 5):
                left, top, right, bottom, own = file[at : at + 5]
                left, right = x + scale * left, x + scale * right
                top, bottom = y + scale * top, y + scale * bottom
                self._paint(left, top, right, bottom, ink if own == _PEN else own)

    def send(self) -> None:
        self._clip = (0, 0, 0, 0)

    def flood(self, x: int, y: int, width: int, height: int, ink: int) -> None:
        self._lay(x, y, width, height, ink)
        self.send()

    # In one bit

    def clear(self, ink: int = 0) -> None:
        self._pixels = bytearray(bytes([ink]) * (self.width * self.height))
        self._headline = ("", 0, 0, 0, 1)

    def stamp(self, pixels: bytes, x: int, y: int, width: int, height: int) -> None:
        if width <= 0 or height <= 0:
            return
        if len(pixels) < width * height:
            raise IndexError(f"{len(pixels)} bytes do not fill {width} x {height}")
        frame, span = self._pixels, self.width
        inside = 0 <= x <= span - width and 0 <= y <= self.height - height
        for left, top, run in _runs(bytes(pixels[: width * height]), height):
            left += x
            top += y
            if not inside:
                run, left = run[max(0, -left) : max(0, span - left)], max(0, left)
                if not (run and 0 <= top < self.height):
                    continue
            start = top * span + left
            frame[start : start + len(run)] = run

    def sprite(self, index: int, x: int, y: int) -> None:
        width, height, high, low = self._index[4 * index : 4 * index + 4]
        start = high << 8 | low
        self.stamp(self._art[start : start + width * height], x, y, width, height)

    def keep(self) -> None:
        self._kept = bytes(self._pixels)

    def restore(self) -> None:
        self.clear()
        self._pixels[:] = self._kept
