"""A colour deck for each range of card widths, in the order that `colour_cards.Deck` reads."""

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
    recipe, pips = DECKS[width], blocks("pips.txt")
    figures = ranks(recipe.indexes[0][0])
    found = pips[recipe.pips] + blocks("courts.txt").get(recipe.courts, [()] * 3)
    found += blocks("icons.txt")[recipe.icons]
    found += [fonts.picture("Base", 10 if recipe.icons == "large" else 6)]
    found += [figures[n] for n in (*_DIGITS, 16)]
    # For a fold's count, where three must fit across a card.
    found += [ranks("thin 7")[n] for n in _DIGITS] if width >= 15 else blocks("mono.txt")["digits"]
    for rank_name, pip_name in recipe.indexes:
        found += ranks(rank_name)[1:14] + pips[pip_name]
    found += [()] * 17 * (3 - len(recipe.indexes))
    # For `status.Status`.
    found += [fonts.picture(text, 6) for text in ("Score", "Moves", "Time", *"0123456789:-")]
    return [shape(picture, INKS) for picture in found]
