"""`displayio` with palettes. It notes what needs sending just as a board does."""

# ruff: noqa: B905  MicroPython's zip takes no `strict`.

from __future__ import annotations

from .chip import chip

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .busdisplay import Frame


def release_displays() -> None:
    if chip.display:
        chip.display.release()
    if chip.display_bus:
        chip.display_bus.deinit()
    chip.display = chip.display_bus = None


class _Dirty:
    """One rectangle around all that has changed. It is empty when x1 equals x2."""

    x1 = y1 = x2 = y2 = 0

    def touch(self, x1: int, y1: int, x2: int, y2: int) -> None:
        if x1 >= x2 or y1 >= y2:
            return
        if self.x1 != self.x2:
            x1 = min(x1, self.x1)
            y1 = min(y1, self.y1)
            x2 = max(x2, self.x2)
            y2 = max(y2, self.y2)
        self.x1 = x1
        self.y1 = y1
        self.x2 = x2
        self.y2 = y2


class Bitmap(bytearray, _Dirty):
    """A buffer. Pixels of 1 bit or 16 are kept as a board keeps them, and others in a byte each."""

    def __init__(self, width: int, height: int, value_count: int) -> None:
        if not 1 <= value_count <= 65536:
            raise ValueError("value_count must be 1-65536")
        bits = 1
        while 1 << bits < value_count:
            bits *= 2
        self.stride = width if chip.draws and 1 < bits < 16 else (width * bits + 31) // 32 * 4
        super().__init__(self.stride * height)
        self.pixels = memoryview(self)
        self.width = width
        self.height = height
        self.bits_per_value = bits
        self.swap = 3 if chip.version < (9, 2) else 0  # A word's first pixels are in its last byte.
        self.touch(0, 0, width, height)

    def __getitem__(self, where: Any) -> Any:
        return self.row(*self._place(where), 1)[0]

    def __setitem__(self, where: Any, value: Any) -> None:
        x, y = self._place(where)
        self.paint(x, y, x + 1, y + 1, value)
        self.put(x, y, [value], None)  # Even when nothing is drawn, since this one may be read.

    def _place(self, where: int | tuple[int, int]) -> tuple[int, int]:
        x, y = (where % self.width, where // self.width) if isinstance(where, int) else where
        if not (0 <= x < self.width and 0 <= y < self.height):
            raise IndexError("pixel coordinates out of bounds")
        return x, y

    def deinit(self) -> None:
        del self.pixels, self.bits_per_value

    def fill(self, value: int) -> None:
        self.paint(0, 0, self.width, self.height, value)

    def paint(self, x1: int, y1: int, x2: int, y2: int, value: int) -> None:
        if value >> self.bits_per_value:
            raise ValueError("out of range of target")
        self.touch(x1, y1, x2, y2)
        if not chip.draws:
            return
        pixels, stride = self.pixels, self.stride
        if self.bits_per_value > 1:
            pixel = bytes([value & 255, value >> 8] if self.bits_per_value > 8 else [value])
            run = pixel * (x2 - x1)
            for start in range(y1 * stride + len(pixel) * x1, y2 * stride, stride):
                pixels[start : start + len(run)] = run
            return
        for byte in range(x1 >> 3, x2 + 7 >> 3):
            mask = 255 >> max(0, x1 - 8 * byte) & ~(255 >> x2 - 8 * byte)
            for at in range(y1 * stride + (byte ^ self.swap), y2 * stride, stride):
                pixels[at] = pixels[at] | mask if value else pixels[at] & ~mask

    def row(self, x: int, y: int, width: int) -> Any:
        pixels, start, swap = self.pixels, y * self.stride, self.swap
        if self.bits_per_value == 1:
            return [pixels[start + (at >> 3 ^ swap)] >> (~at & 7) & 1 for at in range(x, x + width)]
        if self.bits_per_value > 8:
            raise NotImplementedError("16-bit pixels can only be painted, and sent")
        return pixels[start + x : start + x + width]

    def put(self, x: int, y: int, values: Any, skip: int | None) -> None:
        pixels, start, bits = self.pixels, y * self.stride, self.bits_per_value
        for at, value in enumerate(values, x):
            if value == skip:
                continue
            if bits == 1:
                byte, mask = start + (at >> 3 ^ self.swap), 128 >> (at & 7)
                pixels[byte] = pixels[byte] | mask if value & 1 else pixels[byte] & ~mask
            elif bits == 16:
                pixels[start + 2 * at], pixels[start + 2 * at + 1] = value & 255, value >> 8
            else:
                pixels[start + at] = value & (1 << bits) - 1


class Palette:
    def __init__(self, color_count: int) -> None:
        self.colours = [0] * color_count
        self.transparent = 0  # A bit for each colour.
        self.changed = False

    def __len__(self) -> int:
        return len(self.colours)

    def __getitem__(self, index: int) -> int:
        return self.colours[index]

    def __setitem__(self, index: int, color: int) -> None:
        if not 0 <= color <= 0xFFFFFF:
            raise TypeError("color must be between 0x000000 and 0xffffff")
        self.changed = self.changed or color != self.colours[index]
        self.colours[index] = color

    def make_transparent(self, index: int) -> None:
        self.transparent |= 1 << index
        self.changed = True

    def make_opaque(self, index: int) -> None:
        self.transparent &= ~(1 << index)
        self.changed = True


class TileGrid:
    """One tile, from a bitmap whose tiles stand in a row."""

    in_group = transpose_xy = False
    left = top = right = bottom = 0  # Where it was last drawn, on the display.

    def __init__(
        self,
        bitmap: Bitmap,
        *,
        pixel_shader: Palette,
        tile_width: int = 0,
        tile_height: int = 0,
        default_tile: int = 0,
        x: int = 0,
        y: int = 0,
    ) -> None:
        self.bitmap = bitmap
        self.palette = pixel_shader
        self.tile_width = tile_width or bitmap.width
        if tile_height not in (0, bitmap.height) or bitmap.width % self.tile_width:
            raise ValueError("Tile width must exactly divide bitmap width")
        self.tile = default_tile
        self.x = x
        self.y = y

    def send_changes(self, display: Any, x: int, y: int, scale: int) -> None:
        x += self.x * scale
        y += self.y * scale
        if self.transpose_xy:
            raise NotImplementedError("a transposed TileGrid is modelled only in a whole frame")
        bitmap = self.bitmap
        right = x + self.tile_width * scale
        bottom = y + bitmap.height * scale
        drawn = self.left != self.right
        if drawn and (x != self.left or y != self.top or right != self.right):
            x1 = min(x, self.left)
            y1 = min(y, self.top)
            x2 = max(right, self.right)
            y2 = max(bottom, self.bottom)
            if (x2 - x1) * (y2 - y1) <= 2 * (right - x) * (bottom - y):
                display.send(x1, y1, x2, y2)
                return
            display.send(self.left, self.top, self.right, self.bottom)
        elif drawn and not self.palette.changed:
            if bitmap.x1 == bitmap.x2:
                return
            if self.tile_width == bitmap.width:
                right = x + bitmap.x2 * scale
                bottom = y + bitmap.y2 * scale
                x += bitmap.x1 * scale
                y += bitmap.y1 * scale
        display.send(x, y, right, bottom)

    def finish(self, x: int, y: int, scale: int) -> None:
        self.left = x + self.x * scale
        self.top = y + self.y * scale
        self.right = self.left + self.tile_width * scale
        self.bottom = self.top + self.bitmap.height * scale
        self.palette.changed = False
        self.bitmap.x2 = self.bitmap.x1

    def uncover(self, dirty: _Dirty) -> None:
        dirty.touch(self.left, self.top, self.right, self.bottom)

    def _rows(self) -> list[Any]:
        bitmap, width = self.bitmap, self.tile_width
        rows = [bitmap.row(self.tile * width, y, width) for y in range(bitmap.height)]
        return list(zip(*rows)) if self.transpose_xy else rows

    def compose(self, frame: Frame, x: int, y: int, scale: int) -> None:
        x += self.x * scale
        y += self.y * scale
        rows = self._rows()
        left, right = max(x, frame.x1), min(x + len(rows[0]) * scale, frame.x2)
        if left >= right:
            return
        inks = [frame.ink(colour) for colour in self.palette.colours]
        clear = self.palette.transparent
        start, end = left - frame.x1, right - frame.x1
        for at in range(max(y, frame.y1), min(y + len(rows) * scale, frame.y2)):
            values: Any = rows[(at - y) // scale]
            if scale > 1:
                values = [value for value in values for _ in range(scale)]
            values = values[left - x : right - x]
            row = frame.rows[at - frame.y1]
            if clear:
                pairs = zip(row[start:end], values)
                row[start:end] = [old if clear >> new & 1 else inks[new] for old, new in pairs]
            else:
                row[start:end] = [inks[value] for value in values]


class Group(_Dirty):
    in_group = False

    def __init__(self, *, scale: int = 1, x: int = 0, y: int = 0) -> None:
        if scale < 1:
            raise ValueError("scale must be 1-32767")
        self._native_scale = scale
        self.x = x
        self.y = y
        self.layers: list[Any] = []

    @property
    def scale(self) -> int:
        return self._native_scale

    @scale.setter
    def scale(self, scale: int) -> None:
        self._native_scale = scale

    def __len__(self) -> int:
        return len(self.layers)

    def __setitem__(self, index: int, layer: TileGrid) -> None:
        self._remove(self.layers[index])
        self.layers[index] = self._adopt(layer)

    def append(self, layer: TileGrid | Group) -> None:
        self.layers.append(self._adopt(layer))

    def pop(self, index: int = -1) -> TileGrid | Group:
        return self._remove(self.layers.pop(index))

    def _adopt(self, layer: TileGrid | Group) -> TileGrid | Group:
        if layer.in_group:
            raise ValueError("Layer already in a group")
        layer.in_group = True
        return layer

    def _remove(self, layer: TileGrid | Group) -> TileGrid | Group:
        layer.in_group = False
        layer.uncover(self)
        return layer

    def uncover(self, dirty: _Dirty) -> None:
        dirty.touch(self.x1, self.y1, self.x2, self.y2)
        for layer in self.layers:
            layer.uncover(dirty)

    def send_changes(self, display: Any, x: int, y: int, scale: int) -> None:
        display.send(self.x1, self.y1, self.x2, self.y2)
        inner = scale * self._native_scale
        for layer in self.layers:
            layer.send_changes(display, x + self.x * scale, y + self.y * scale, inner)

    def finish(self, x: int, y: int, scale: int) -> None:
        self.x2 = self.x1
        for layer in self.layers:
            layer.finish(x + self.x * scale, y + self.y * scale, scale * self._native_scale)

    def compose(self, frame: Frame, x: int, y: int, scale: int) -> None:
        for layer in self.layers:
            layer.compose(frame, x + self.x * scale, y + self.y * scale, scale * self._native_scale)
