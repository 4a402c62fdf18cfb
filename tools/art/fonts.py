"""Fonts of several sizes from one alphabet: its pixels are joined up and drawn with a wider pen."""

from collections.abc import Iterator
from typing import NamedTuple

from tools.art.shapes import PEN, pack, shape
from tools.art.source import Picture, blocks, by_columns

Point = tuple[int, int]

_COMMONEST = "etonadrilhsuwypmb"  # On the pages. A board reads a block of its drive at a time.


class Size(NamedTuple):
    columns: tuple[int, ...]  # Where each of the alphabet's columns falls.
    rows: tuple[int, ...]
    pen: int


# By the width of a letter's cell.
SIZES = {
    6: Size((0, 1, 2, 3, 4), (0, 1, 2, 3, 4, 5, 6, 7, 8, 9), 1),
    7: Size((0, 1, 2, 3, 4), (0, 1, 3, 4, 5, 6, 8, 9, 10, 11), 1),
    10: Size((0, 1, 3, 5, 6), (0, 1, 3, 5, 7, 9, 11, 12, 14, 15), 2),
    13: Size((0, 2, 4, 6, 8), (0, 2, 4, 6, 8, 10, 12, 14, 16, 18), 2),
}


def _strokes(letter: Picture) -> Iterator[tuple[Point, Point]]:
    """From each pixel to itself and its neighbours, with no diagonal across a filled corner."""
    lit = {(x, y) for y, row in enumerate(letter) for x, mark in enumerate(row) if mark == "#"}
    for x, y in lit:
        for right, down in ((0, 0), (1, 0), (0, 1), (1, 1), (-1, 1)):
            corner = right and down and ((x + right, y) in lit or (x, y + down) in lit)
            if (x + right, y + down) in lit and not corner:
                yield (x, y), (x + right, y + down)


def _drawn(letter: Picture, size: Size) -> set[Point]:
    pixels = set()
    nib = [(x, y) for x in range(size.pen) for y in range(size.pen)]
    for start, end in _strokes(letter):
        (x1, y1), (x2, y2) = ((size.columns[x], size.rows[y]) for x, y in (start, end))
        if abs(x2 - x1) > abs(y2 - y1) > 0 and abs(start[0] - 2) < abs(end[0] - 2):
            x1, y1, x2, y2 = x2, y2, x1, y1  # Rounding from the outside in keeps symmetry.
        steps = max(abs(x2 - x1), abs(y2 - y1), 1)
        for step in range(steps + 1):
            x, y = x1 + int((x2 - x1) * step / steps), y1 + int((y2 - y1) * step / steps)
            pixels |= {(x + right, y + down) for right, down in nib}
    return pixels


def colour_font(width: int) -> bytes:
    """As `ColourScreen.set_font` takes it."""
    letters = [shape(picture(chr(code), width), {"#": PEN}) for code in range(32, 127)]
    height = len(picture(" ", width))
    common = b"".join(letters[ord(letter) - 32].rectangles for letter in _COMMONEST)
    return pack([[letter._replace(width=width, height=height) for letter in letters]], common)


def mono_font(width: int) -> bytes:
    """As `MonoScreen.set_font` takes it."""
    cells = [picture(chr(code), width) for code in range(32, 127)]
    inked = [by_columns(cell, {"#": ink}) for cell in cells for ink in (0, 1)]
    return b"".join([bytes([width, len(cells[0])]), *inked])


def picture(text: str, width: int) -> Picture:
    size, letters = SIZES[width], blocks("font.txt")["letters"]
    margin = (width - size.columns[-1] - size.pen) // 2
    drawn = [_drawn(letters[ord(letter) - 32], size) for letter in text]
    return tuple(
        "".join(".#"[(x - margin, y) in pixels] for pixels in drawn for x in range(width))
        for y in range(size.rows[-1] + size.pen)
    )
