"""Reads the art's text files.

A block is a line "= name" and then its pictures, side by side. A name that ends in "|" holds
left halves, which are mirrored about their last column. Blocks of the same name add up.
Lines that start with ";" are comments.
"""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

CLEAR = 255

Picture = tuple[str, ...]  # Its rows. A "." is clear.


class Sprite(NamedTuple):
    width: int
    height: int
    pixels: bytes


@cache
def blocks(file: str) -> dict[str, list[Picture]]:
    text = Path(__file__).with_name(file).read_text()
    lines = [line for line in text.splitlines() if line and not line.startswith(";")]
    found: dict[str, list[Picture]] = {}
    for block in "\n".join(["", *lines]).split("\n= ")[1:]:
        name, *rows = block.split("\n")
        for picture in zip(*(row.split() for row in rows), strict=True):
            if len(set(map(len, picture))) > 1:
                raise ValueError(f"{file}: a picture in {name!r} has rows of different lengths")
            if name.endswith("|"):
                picture = tuple(row + row[-2::-1] for row in picture)
            found.setdefault(name.rstrip(" |"), []).append(picture)
    return found


def sprite(picture: Picture, inks: dict[str, int]) -> Sprite:
    """Column by column. Clear last rows are left off."""
    rows = list(picture)
    while rows and not rows[-1].strip("."):
        rows.pop()
    return Sprite(len(rows[0]) if rows else 0, len(rows), by_columns(rows, inks))


def by_columns(rows: Sequence[str], inks: dict[str, int]) -> bytes:
    marks = (mark for column in zip(*rows, strict=True) for mark in column)
    return bytes(CLEAR if mark == "." else inks[mark] for mark in marks)
