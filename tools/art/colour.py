"""A colour deck for each range of card widths, in the order that `colour_cards.Deck` reads."""

from collections.abc import Sequence
from typing import NamedTuple

from app.look import inks
from tools.art import fonts
from tools.art.shapes import PEN, Shape, shape
from tools.art.source import Picture, blocks

INKS = {
    "#": PEN,
    "k": inks.BLACK,
    "w": inks.WHITE,
    "r": inks.RED,
    "e": inks.GREY,
    "s": inks.SHADE,
    "y": inks.YELLOW,
    "o": inks.GOLD,
    "p": inks.PEACH,
    "n": inks.BROWN,
    "g": inks.MINT,
}
_DIGITS = (0, 14, *range(2, 10), 15)  # Where a set of ranks has 0 to 9 and the plus.
_POINTERS = 4  # The first icons.


class Recipe(NamedTuple):
    indexes: tuple[tuple[str, str], ...]  # Ranks and pips, and smaller ones for a crowded pile.
    pips: str
    courts: str
    icons: str


# By the narrowest card that each suits.
DECKS = {
    8: Recipe((("thin 7", "5"),), "7", "", "small"),
    15: Recipe((("bold 7", "5"),), "9", "11", "small"),
    17: Recipe((("bold 7", "7"),), "11", "11", "small"),
    19: Recipe((("bold 9", "7"), ("bold 7", "7")), "11", "17", "small"),
    22: Recipe((("bold 9", "9"), ("bold 7", "7")), "15", "17", "large"),
    28: Recipe((("bold 11", "11"), ("bold 9", "9"), ("bold 7", "7")), "19", "25", "large"),
}


def ranks(name: str) -> list[Picture]:
    if name == "bold 7":
        return blocks("mono.txt")["big ranks"] + blocks("ranks.txt")["signs 7"]
    return blocks("ranks.txt")[name]


def deck(width: int) -> list[Shape]:
    """What is painted most often has copies in pixels."""
    recipe = DECKS[width]
    figures, icons = ranks(recipe.indexes[0][0]), blocks("icons.txt")[recipe.icons]
    found = _pips(recipe.pips)
    found += _shapes(blocks("courts.txt").get(recipe.courts, [()] * 3), inks.BLUE, inks.RED)
    found += _shapes(icons[:_POINTERS], inks.WHITE) + _shapes(icons[_POINTERS:])
    found += _shapes([fonts.picture("Base", 10 if recipe.icons == "large" else 6)])
    found += _shapes([figures[n] for n in (*_DIGITS, 16)])
    # For a fold's count, where three must fit across a card.
    small = [ranks("thin 7")[n] for n in _DIGITS] if width >= 15 else blocks("mono.txt")["digits"]
    found += _shapes(small)
    for rank_name, pip_name in recipe.indexes:
        found += _shapes(ranks(rank_name)[1:14], inks.BLACK, inks.RED)
        found += _pips(pip_name, inks.LIGHT_FELT)
    found += _shapes([()] * 17 * (3 - len(recipe.indexes)))
    # For `status.Status`.
    found += _shapes([fonts.picture(word, 6) for word in ("Score", "Moves", "Time")], inks.MINT)
    return found + _shapes([fonts.picture(sign, 6) for sign in "0123456789:-"], inks.WHITE)


def _shapes(pictures: Sequence[Picture], *pens: int) -> list[Shape]:
    return [shape(picture, INKS, *pens) for picture in pictures]


def _pips(name: str, *others: int) -> list[Shape]:
    pips, pens = blocks("pips.txt")[name], (inks.BLACK, inks.RED, inks.RED, inks.BLACK)
    return [shape(pip, INKS, pen, *others) for pip, pen in zip(pips, pens, strict=True)]
