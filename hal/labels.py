"""Text that displayio sets. It is seldom wanted, so it is not kept loaded."""

from __future__ import annotations

import gc
import sys

from displayio import Bitmap, Group, Palette, TileGrid

import hal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from busdisplay import BusDisplay

    class Speller(Protocol):
        width: int
        cell: bytes

        def spell(self, bitmap: Bitmap, text: str) -> None: ...

    class Lcd(Protocol):
        width: int
        height: int
        left: int
        top: int
        rows: int
        display: BusDisplay

        def send(self, pixels: memoryview, width: int) -> None: ...


_LABEL_NEEDS = 64 * 1024  # Free heap: the library takes 13 KB, and 40 to compile from source.
_BIG_SCREEN = 240  # From this width on, CircuitPython's own letters are doubled.


class _Glyph:
    """As `fontio.Glyph`, which the builds that have no `terminalio` lack too."""

    dx = dy = shift_y = 0

    def __init__(self, font: _Font, tile_index: int) -> None:
        self.bitmap, self.tile_index = font.bitmap, tile_index
        self.width = self.shift_x = font.width
        self.height = font.ascent


class _Font:
    """The letters of one line, as `adafruit_display_text` takes a font."""

    descent = 0

    def __init__(self, screen: Speller, text: str) -> None:
        self.text = text
        self.width, self.ascent = screen.cell
        self.bitmap = Bitmap(self.width * max(1, len(text)), self.ascent, 2)
        screen.spell(self.bitmap, text)

    def get_bounding_box(self) -> tuple[int, int]:
        return self.width, self.ascent

    def get_glyph(self, codepoint: int) -> _Glyph:
        return _Glyph(self, self.text.index(chr(codepoint)))


def _layer(bitmap: Bitmap, colour: int, solid: bool) -> TileGrid:
    shader = Palette(2)
    shader[0] = shader[1] = colour
    if not solid:
        shader.make_transparent(0)
    return TileGrid(bitmap, pixel_shader=shader)


def headline(
    screen: Speller,
    text: str,
    x: int,
    y: int,
    scale: int,
    colour: int,
    paper: int | None = None,
) -> Group:
    text = text[: max(0, -((x - screen.width) // (screen.cell[0] * scale)))]
    font = _Font(screen, "".join([letter if " " <= letter <= "~" else "?" for letter in text]))
    group = Group(scale=scale, x=x, y=y)
    if paper is not None:
        group.append(_layer(font.bitmap, paper, True))
    gc.collect()
    free = gc.mem_free()  # type: ignore[attr-defined, unused-ignore]
    if not 0 < free < _LABEL_NEEDS:
        from adafruit_display_text.label import Label

        group.append(Label(font, text=font.text, color=colour, y=font.ascent, base_alignment=True))  # type: ignore[arg-type, unused-ignore]
    else:
        group.append(_layer(font.bitmap, colour, False))
    # A label keeps the code that it needs, and all of it goes when the label does.
    for name in ("hal.labels", "adafruit_display_text.label", "adafruit_display_text"):
        sys.modules.pop(name, None)
    delattr(hal, "labels")
    return group


def send(screen: Lcd, group: Group, x: int, y: int, width: int, height: int) -> None:
    """displayio composes the rectangle. Its own `refresh` would wipe the rest of the panel."""
    screen.display.root_group = group
    right, black = min(x + width, screen.width), bytes(2 * screen.width)
    row = bytearray(black)
    for top in range(y, min(y + height, screen.height) if x < right else 0):
        row[:] = black
        screen.display.fill_row(top, row)
        screen.left, screen.top, screen.rows = x, top, 1
        screen.send(memoryview(row)[2 * x : 2 * right], right - x)
    screen.display.root_group = None  # type: ignore[assignment]


def over(frame: Bitmap, label: Group) -> Group:
    """A one-bit frame that lies on its side, stood upright under a label."""
    grid = _layer(frame, 0xFFFFFF, False)
    grid.transpose_xy = True
    scene = Group()
    scene.append(grid)
    scene.append(label)
    return scene


def paragraph(text: str, width: int, height: int) -> Group:
    """As much of the text as fits a screen, in CircuitPython's own 6 x 12 font."""
    from adafruit_display_text import wrap_text_to_lines
    from adafruit_display_text.label import Label
    from terminalio import FONT

    scale = 2 if min(width, height) >= _BIG_SCREEN else 1
    group = Group(scale=scale)
    lines = wrap_text_to_lines(text, width // (6 * scale))[: height // (12 * scale)]
    for row, line in enumerate(lines):
        group.append(Label(FONT, text=line, anchor_point=(0, 0), anchored_position=(0, 12 * row)))
    return group
