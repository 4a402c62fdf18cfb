"""Reads cards off a picture, knowing the glyphs' shapes but not where anything is drawn."""

import pytest

from app.look import inks
from app.look.skin import Skin
from positions import RANKS
from sim.screen import Screen
from tools.art import colour
from tools.art.source import blocks

ONE_BIT = (128, 64)
COLOUR_SIZES = [(128, 128), (160, 128), (240, 135), (240, 240), (320, 240)]
SIZES = [ONE_BIT, *COLOUR_SIZES]

every_size = pytest.mark.parametrize("size", SIZES, ids=lambda size: f"{size[0]}x{size[1]}")


def screen_of(size):
    return Screen(*size, 2 if size == ONE_BIT else 16)


def drawn(game, size, marks=(), winnable=True):
    """A view that has drawn the table whole. Each mark is a place, a mark and a count."""
    skin = Skin(screen_of(size))
    view = skin.table(game)
    view.skin = skin
    view.look_again()
    view.clear(winnable)
    for mark in marks:
        view.mark(*mark)
    view.update()
    return view


def _shape(picture):
    rows = [int(row[::-1].replace(".", "0").replace("#", "1"), 2) for row in picture]
    while not any(row & 1 for row in rows):
        rows = [row >> 1 for row in rows]
    return rows, max(rows).bit_length()


_ART = {name: list(map(_shape, block)) for name, block in blocks("mono.txt").items()}
_RANK_SHAPES = [
    *zip(RANKS + "T", _ART["small ranks"][1:], strict=True),
    *zip(RANKS, _ART["big ranks"][1:14], strict=True),
]
_PIP_SHAPES = [
    pair
    for size in ("big", "wide", "narrow")
    for pair in zip("CDHS", _ART[size + " pips"], strict=True)
]


def _find(picture, shapes):
    """Each place where a shape stands whole, and whether the paper over and under it is clear."""
    for name, (rows, width) in shapes:
        for y in range(1, 65 - len(rows)):
            starts = (1 << 129 - width) - 1  # One bit for each x still possible.
            for row, bits in enumerate(rows):
                for column in range(width * bool(starts)):
                    line = picture[y + row] >> column
                    starts &= line if bits >> column & 1 else ~line
            while starts:
                x = starts.bit_length() - 1
                starts ^= 1 << x
                edges = [picture[edge] >> x for edge in (y - 1, y + len(rows)) if edge < 64]
                yield name, x, y, width, len(rows), not any(e % (1 << width) for e in edges)


def cards_in(panel):
    """Every rank that has its pip beside or below it, dark on white or lit on black."""
    found = []
    for dark in (True, False):
        picture = [~row for row in panel] if dark else panel
        pips = list(_find(picture, _PIP_SHAPES))
        seen = set()
        for rank, x, y, width, height, clear in _find(picture, _RANK_SHAPES):
            for suit, pip_x, pip_y, _, _, _ in pips:
                beside = 0 <= pip_x - x - width <= 3 and 0 <= pip_y - y <= 1
                below = 1 <= pip_x - x <= 6 and -1 <= pip_y - y - height <= 2 and height == 7
                below = below or (rank == "T" and pip_x - x == 1 and pip_y - y == 7)
                if (beside or below) and (clear or not dark) and (pip_x, pip_y) not in seen:
                    seen.add((pip_x, pip_y))
                    found.append(rank + suit)
                    break  # A narrow pip can also be found inside a wide one.
    return found


def _find_inked(mask, span, picture):
    """The corners at which a picture stands in a mask, with a clear row over it and under it."""
    clear = "." * len(picture[0])
    rows = [clear, *picture, clear]
    key = max(range(len(rows)), key=lambda y: rows[y].count(".#") + rows[y].count("#"))
    at = -1
    while (at := mask.find(rows[key], at + 1)) >= 0:
        if all(mask.startswith(row, at + (y - key) * span) for y, row in enumerate(rows)):
            yield at % span, at // span - key + 1


def cards_on(screen):
    """The same for any screen. In colour, a rank and its pip must be in their suit's ink."""
    if screen.colours == 2:
        return cards_in(screen.panel)
    found = {}
    indexes = {index for recipe in colour.DECKS.values() for index in recipe.indexes}
    indexes |= {(recipe.indexes[0][0], recipe.pips) for recipe in colour.DECKS.values()}
    for ink, suits in ((inks.BLACK, "CS"), (inks.RED, "DH")):
        mask = screen.shown.translate(bytes(b".#"[n == ink] for n in range(256))).decode()
        pips = {
            name: [
                (x, y, suit)
                for suit, picture in zip("CDHS", pictures, strict=True)
                if suit in suits
                for x, y in _find_inked(mask, screen.width, picture)
            ]
            for name, pictures in blocks("pips.txt").items()
        }
        for name in {name for name, _ in indexes}:
            near = [pip for ranks, size in indexes if ranks == name for pip in pips[size]]
            for rank, picture in zip(RANKS, colour.ranks(name)[1:14], strict=True):
                width, height = len(picture[0]), len(picture)
                for x, y in _find_inked(mask, screen.width, picture):
                    gaps = [
                        (pip_x - x - width if abs(pip_y - y) < 2 else 3 + pip_y - y - height, suit)
                        for pip_x, pip_y, suit in near
                        if (0 <= pip_x - x - width < 22 and abs(pip_y - y) < 2)
                        or (abs(pip_x - x) < 8 and 0 < pip_y - y - height < 12)
                    ]
                    if gaps:
                        found[x, y] = rank + min(gaps)[1]
    return list(found.values())
