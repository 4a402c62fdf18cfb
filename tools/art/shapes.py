"""Turns a picture into the few rectangles from which a colour screen paints it."""

from collections.abc import Iterator
from functools import cache
from struct import iter_unpack
from typing import NamedTuple

from app.look.inks import PALETTE
from tools.art.source import Picture

PEN = 16  # Stands for the ink that a shape is drawn in.
_MOST_BYTES = 65_535
_BLOCK = 512
_READ_PAST = 38  # The most that a board reads beyond a copy.

Box = tuple[int, int, int, int]  # Left, top, right and bottom.


class Shape(NamedTuple):
    width: int
    height: int
    rectangles: bytes
    copies: bytes = b""


def shape(picture: Picture, inks: dict[str, int], *pens: int) -> Shape:
    """With a copy in pixels for each of `pens`. Clear last rows are left off."""
    height = max((y + 1 for y, row in enumerate(picture) if row.strip(".")), default=0)
    rectangles = b"".join(bytes([*box, inks[mark]]) for box, mark in _cover(picture))
    marks = [inks.get(mark) for row in picture[:height] for mark in row]
    copies = b"".join(_pixel(pen if ink == PEN else ink) for pen in pens for ink in marks)
    return Shape(len(picture[0]) if height else 0, height, rectangles, copies)


def _pixel(ink: int | None) -> bytes:
    rgb = 0 if ink is None else PALETTE[ink]
    return (rgb >> 8 & 0xF800 | rgb >> 5 & 0x07E0 | rgb >> 3 & 0x001F).to_bytes(2)


@cache
def _cover(picture: Picture) -> list[tuple[Box, str]]:
    """Works from the last rectangle to the first, as what a later one hides may be any colour."""
    unpainted = {
        mark: [sum(1 << x for x, each in enumerate(row) if each == mark) for row in picture]
        for mark in sorted(set("".join(picture)) - {"."})
    }
    hidden = [0] * len(picture)
    found: list[tuple[Box, str]] = []
    while any(map(any, unpainted.values())):
        *_, box, mark = max(
            (gain, (box[0] - box[2]) * (box[3] - box[1]), box, mark)  # The least area breaks a tie.
            for mark, rows in unpainted.items()
            for gain, box in _candidates(rows, hidden)
        )
        left, top, right, bottom = box
        for y in range(top, bottom):
            unpainted[mark][y] &= ~((1 << right) - (1 << left))
            hidden[y] |= (1 << right) - (1 << left)
        found.insert(0, (box, mark))
    return found


def _candidates(wanted: list[int], hidden: list[int]) -> Iterator[tuple[int, Box]]:
    """Rectangles that paint nothing amiss, each with how many wanted pixels it paints."""
    for top in (y for y, row in enumerate(wanted) if row):
        allowed, touched = -1, 0
        for bottom in range(top, len(wanted)):
            allowed &= wanted[bottom] | hidden[bottom]
            touched |= wanted[bottom]
            rest = allowed if wanted[bottom] else 0
            while rest:
                run = rest & ~(rest + (rest & -rest))
                rest ^= run
                if used := run & touched:
                    gain = sum((row & run).bit_count() for row in wanted[top : bottom + 1])
                    left = (used & -used).bit_length() - 1
                    yield gain, (left, top, used.bit_length(), bottom + 1)


def _padding(at: int, rectangles: int, copies: bytes) -> bytes:
    """Keeps small copies within one block of the drive, so that each takes one read."""
    size = len(copies) + _READ_PAST
    room = -(at + rectangles) % _BLOCK
    return bytes(room if copies and room < size <= _BLOCK else 0)


def pack(sets: list[list[Shape]], together: bytes = b"") -> bytes:
    """Indexes as `ColourScreen.set_art` takes them, one after another, and then what they share.

    That starts, on a block of its own, with any rectangles that should lie `together`.
    """
    start = sum(2 + 5 * len(shapes) for shapes in sets)
    indexes, body = b"", together and bytes(-start % _BLOCK) + together
    for shapes in sets:
        indexes += bytes([len(shapes)])
        for width, height, rectangles, copies in shapes:
            if rectangles + copies not in body:
                body += _padding(start + len(body), len(rectangles), copies) + rectangles + copies
            if start + len(body) > _MOST_BYTES:
                raise ValueError(
                    f"the art is over the {_MOST_BYTES:,} bytes that an index can reach"
                )
            indexes += bytes([width, height, len(rectangles) // 5])
            indexes += (start + body.index(rectangles + copies)).to_bytes(2)
        indexes += bytes([any(each.copies for each in shapes)])
    return indexes + body


def without_copies(file: bytes, count: int) -> bytes:
    """A file of `count` indexes at a sixth of its size, from which a board paints more slowly."""
    sets, size = [], 2 + 5 * file[0]
    for start in range(0, count * size, size):
        records = iter_unpack(">BBBH", file[start + 1 : start + size - 1])
        sets.append([Shape(wide, high, file[at : at + 5 * n]) for wide, high, n, at in records])
    return pack(sets)
