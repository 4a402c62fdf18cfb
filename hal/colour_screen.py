"""The contract's ColourScreen: a tile of RGB565, sent past displayio to the LCD's controller."""

from __future__ import annotations

import gc
from array import array
from struct import pack_into

from bitmaptools import arrayblit, fill_region
from displayio import Bitmap

from hal.lamp import LETTERS, QUERY, Lamp, codes_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from io import BufferedReader

    from busdisplay import BusDisplay

    from hal.profile import Profile

    Shapes = tuple[BufferedReader, bytes | bytearray]

_SET_COLUMNS = 0x2A
_SET_ROWS = 0x2B
_WRITE = 0x2C
_TILE_PIXELS = 2040  # A card with its pointer, or six letters of a menu's row.
_SMALL_HEAP = 120_000  # With less free at power-on, as on a Pico W, the tile is half that.
_PEN = 16  # In a shape, this ink stands for the one that it is drawn in.
_SPACE = 32
_CHUNK = 60  # Bytes of a shape that are read at a time: twelve rectangles.
_CHUNK_PIXELS = 380  # The same of a copy: the largest pip.
_GRAIN = 20  # A read is rounded up only to so many, as each block that it touches takes 0.1 ms.
_CLEAR = 0  # In a copy. No ink is so black.


class ColourScreen(Lamp):
    animates = True
    finger = 0
    # A file and its index. The shapes stay in the file, which spares the heap.
    art: Shapes = None  # type: ignore[assignment]
    font: Shapes = None  # type: ignore[assignment]

    def __init__(self, display: BusDisplay, profile: Profile, origin: tuple[int, int]) -> None:
        """`origin` is the controller's column and row for the top left pixel."""
        super().__init__(display, profile)
        self.bus = display.bus
        self.origin = origin
        self.span = bytearray(4)
        self.chunk = bytearray(_CHUNK)
        self.pixels = array("H", bytes(2 * _CHUNK_PIXELS))
        self.reads = [
            memoryview(self.pixels)[:size] for size in range(0, _CHUNK_PIXELS + 1, _GRAIN)
        ]
        self.letters = bytearray(5 * LETTERS)  # Later, a small heap may have no such hole.
        self.inks = [0] * (_PEN + 1)  # As the bus takes them.
        self.area = _TILE_PIXELS // (2 if 0 < gc.mem_free() < _SMALL_HEAP else 1)  # type: ignore[attr-defined, unused-ignore]
        self.tile = Bitmap(self.area, 1, 65536)  # Now, while the heap has room in one piece.
        self.left = self.top = self.columns = self.rows = 0  # The tile's own are slow to ask.
        self.across = self.down = -1  # The controller's window, as it was last set.
        self.set_tile(self.width)

    def set_palette(self, colours: tuple[int, ...]) -> None:
        self.palette = colours
        for ink, rgb in enumerate(colours):
            colour = rgb >> 8 & 0xF800 | rgb >> 5 & 0x07E0 | rgb >> 3 & 0x001F
            self.inks[ink] = colour >> 8 | (colour & 0xFF) << 8

    def set_font(self, file: BufferedReader) -> bytes:
        if self.font:
            self.font[0].close()
        file.seek(1)
        file.readinto(self.letters)
        self.font, self.cell = (file, self.letters), bytes(self.letters[:2])
        return self.cell

    def set_art(self, file: BufferedReader) -> bytes:
        if self.art:
            self.art[0].close()
        self.art = (file, file.read(5 * file.read(1)[0]))
        self.has_copies = file.read(1)[0]
        return bytes(self.art[1])

    def set_tile(self, width: int) -> int:
        if width != self.columns:
            self._make_tile(width, min(self.height, self.area // width))
        return self.most_rows

    def _make_tile(self, width: int, rows: int) -> None:
        """Only whole rows of a Bitmap can be sent, so each width needs its own."""
        old, self.tile, self.columns = self.tile, Bitmap(1, 1, 2), 0
        self.view = memoryview(b"")  # It would keep whatever takes the old one's room.
        old.deinit()  # The new one can have its room, less what small objects take first.
        while self.tile.width != width:
            try:
                self.tile = Bitmap(width, rows, 65536)
            except MemoryError:  # Fewer rows are only slower.
                rows = rows * 3 // 4
                if rows * width < self.width:
                    raise
        self.columns, self.most_rows = width, rows
        self.view = memoryview(self.tile)  # type: ignore[arg-type, unused-ignore]
        self.per_pixel = len(self.view) // (width * rows)  # Of its items, which may be bytes.

    def begin(self, x: int, y: int, height: int, ink: int) -> None:
        self.left, self.top, self.rows = x, y, height
        self.tile.fill(self.inks[ink])

    def fill(self, x: int, y: int, width: int, height: int, ink: int) -> None:
        x -= self.left
        y -= self.top
        right, bottom = x + width, y + height
        if x < 0:
            x = 0
        if y < 0:
            y = 0
        if right > self.columns:
            right = self.columns
        if bottom > self.rows:
            bottom = self.rows
        if x < right and y < bottom:
            fill_region(self.tile, x, y, right, bottom, self.inks[ink])

    def stripes(self, x: int, y: int, width: int, height: int, step: int, ink: int) -> None:
        x -= self.left
        y -= self.top
        left, right = x if x > 0 else 0, x + width if x + width < self.columns else self.columns
        end = y + height if y + height < self.rows else self.rows
        tile, ink = self.tile, self.inks[ink]
        y = y if y > 0 else y % step
        while y < end and left < right:
            fill_region(tile, left, y, right, y + 1, ink)
            y += step

    def picture(self, index: int, x: int, y: int, ink: int, copy: int, rows: int = 255) -> None:
        file, sizes = self.art
        at, left, top = 5 * index, x - self.left, y - self.top
        width, height = sizes[at], sizes[at + 1]
        right, end, count = left + width, top + height, width * height
        is_cut = left < 0 or right > self.columns  # A copy then takes a read for each row.
        if not self.has_copies or (is_cut and sizes[at + 2] < 2 * height):
            self.shape(index, x, y, ink, rows)
            return
        start = (sizes[at + 3] << 8 | sizes[at + 4]) + 5 * sizes[at + 2] + 2 * count * copy
        if is_cut or count > _CHUNK_PIXELS or top < 0 or end > self.rows or height > rows:
            self._copy_part(start, left, top, width, min(end, top + rows, self.rows))
        else:
            file.seek(start)
            file.readinto(self.reads[(count + _GRAIN - 1) // _GRAIN])
            arrayblit(self.tile, self.pixels, left, top, right, end, _CLEAR)

    def _copy_part(self, start: int, x: int, top: int, width: int, end: int) -> None:
        """Of a copy that is large, or is cut by the tile's edges."""
        file, left, right = self.art[0], max(x, 0), min(x + width, self.columns)
        start += 2 * (left - x - width * min(top, 0))
        top, step = max(top, 0), _CHUNK_PIXELS // width if right - left == width else 1
        pixels = self.reads[(step * width + _GRAIN - 1) // _GRAIN]
        while top < end and left < right:
            file.seek(start)
            file.readinto(pixels)
            bottom = top + step if top + step < end else end
            arrayblit(self.tile, self.pixels, left, top, right, bottom, _CLEAR)
            start, top = start + 2 * width * step, bottom

    def shape(
        self, index: int, x: int, y: int, ink: int, rows: int = 255, shapes: Shapes | None = None
    ) -> None:
        file, sizes = shapes or self.art
        x -= self.left
        y -= self.top
        at, columns = 5 * index, self.columns
        rows = y + rows if y + rows < self.rows else self.rows
        right, bottom = x + sizes[at], y + sizes[at + 1]
        if right <= 0 or bottom <= 0 or x >= columns or y >= rows or rows <= 0:
            return
        whole = x >= 0 and y >= 0 and right <= columns and bottom <= rows
        chunk, inks, unread = self.chunk, self.inks, 5 * sizes[at + 2]
        tile, paint = self.tile, fill_region
        inks[_PEN] = inks[ink]
        file.seek(sizes[at + 3] << 8 | sizes[at + 4])
        while unread > 0:
            file.readinto(chunk)
            for at in range(0, _CHUNK if unread > _CHUNK else unread, 5):
                top, bottom = y + chunk[at + 1], y + chunk[at + 3]
                if whole:
                    paint(tile, x + chunk[at], top, x + chunk[at + 2], bottom, inks[chunk[at + 4]])
                elif bottom > 0 and top < rows:
                    left, right = x + chunk[at], x + chunk[at + 2]
                    if right > 0 and left < columns:
                        # Comparing takes a quarter of the time of min() and max().
                        left, top = left if left > 0 else 0, top if top > 0 else 0
                        right = right if right < columns else columns
                        bottom = bottom if bottom < rows else rows
                        paint(tile, left, top, right, bottom, inks[chunk[at + 4]])
            unread -= _CHUNK

    def write(self, text: str, x: int, y: int, ink: int) -> None:
        codes, (width, height) = codes_of(text), self.cell
        (file, sizes), chunk, tile = self.font, self.chunk, self.tile
        start, top, colour = self.left - x, y - self.top, self.inks[ink]
        within = top >= 0 and top + height <= self.rows
        for at in range(
            max(0, start // width), min(len(codes), (start + self.columns - 1) // width + 1)
        ):
            letter, left = codes[at] - _SPACE, at * width - start
            if not letter:
                continue
            record = 5 * (letter if 0 < letter < LETTERS else QUERY)
            size = 5 * sizes[record + 2]
            if not (within and 0 <= left <= self.columns - width and size <= _CHUNK):
                self.shape(record // 5, left + self.left, y, ink, 255, self.font)
                continue
            # As `shape`, but a third quicker.
            file.seek(sizes[record + 3] << 8 | sizes[record + 4])
            file.readinto(chunk)
            for part in range(0, size, 5):
                right, bottom = left + chunk[part + 2], top + chunk[part + 3]
                fill_region(tile, left + chunk[part], top + chunk[part + 1], right, bottom, colour)

    def send(self, pixels: memoryview | None = None, width: int = 0) -> None:
        """Other `pixels`, in rows of another `width`, can go in the tile's place."""
        bus, span, width = self.bus, self.span, width or self.columns
        if self.across != self.left << 10 | width:
            self.across = self.left << 10 | width
            x = self.left + self.origin[0]
            pack_into(">HH", span, 0, x, x + width - 1)
            bus.send(_SET_COLUMNS, span)
        if self.down != self.top << 10 | self.rows:
            self.down = self.top << 10 | self.rows
            y = self.top + self.origin[1]
            pack_into(">HH", span, 0, y, y + self.rows - 1)
            bus.send(_SET_ROWS, span)
        bus.send(_WRITE, pixels or self.view[: self.rows * width * self.per_pixel])

    def flood(self, x: int, y: int, width: int, height: int, ink: int) -> None:
        if width <= 0 or height <= 0:
            return
        self.tile.fill(self.inks[ink])
        self.left, self.top, end = x, y, y + height
        while self.top < end:
            self.rows = min(end - self.top, self.columns * self.most_rows // width)
            self.send(None, width)
            self.top += self.rows

    def spell(self, bitmap: Bitmap, text: str) -> None:
        """Write in 1s on a bitmap of the caller's."""
        tile, columns, inks = self.tile, self.columns, self.inks
        self.tile, self.columns, self.inks = bitmap, bitmap.width, [1] * len(inks)
        self.left, self.top, self.rows = 0, 0, bitmap.height
        self.write(text, 0, 0, 0)
        self.tile, self.columns, self.inks = tile, columns, inks

    def headline(self, text: str, x: int, y: int, ink: int, scale: int, paper: int) -> None:
        import hal.labels as labels

        group = labels.headline(self, text, x, y, scale, self.palette[ink], self.palette[paper])
        labels.send(self, group, x, y, scale * self.cell[0] * len(text), scale * self.cell[1])

    def explain(self, problem: str) -> None:
        """Show a fault in the set-up. It needs nothing from the app, not even a font."""
        import hal.labels as labels

        group = labels.paragraph(problem, self.width, self.height)
        labels.send(self, group, 0, 0, self.width, self.height)
        self.show()
