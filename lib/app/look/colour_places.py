"""Paints the colour table's places that are not fanned piles."""

from __future__ import annotations

from app.look.colour_cards import (
    BASE_LABEL,
    FLAG,
    PIPS,
    QUERY,
    RANKS,
    REDEAL,
    SMALL_DIGITS,
    WHOLE,
)
from app.look.inks import BLACK, GREY, NAVY, WHITE
from engine.cards import FACE_DOWN
from engine.places import BASE, BURIED, DISCARDS, FOUNDATION, RESERVE, RUNS, SCORE, STOCK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.look.colour_cards import Deck
    from app.look.view import Box


def stack(deck: Deck, kind: int, card: int, count: int, look: int, mark: int, box: Box) -> None:
    """A pile that shows only its top card. An empty foundation's `look` is its suit."""
    x, y, width, height = box
    if not count:
        icon = PIPS + look if kind == FOUNDATION else REDEAL if kind == STOCK and look else 0
        icon = FLAG if RUNS <= kind <= DISCARDS and not mark else icon
        deck.well(x, y, height, mark, icon)
    elif kind == STOCK:
        deck.stock(count, x, y, height, mark)
    elif RESERVE <= kind <= DISCARDS:  # How many there are matters, so a tab tells.
        tab = deck.high(SMALL_DIGITS) + 2
        deck.back(x, y + height - tab - 3, width, tab + 3)
        deck.fill(x + 1, y + height - tab - 1, width - 2, tab, NAVY)
        count = count // 13 if kind == RUNS else count
        deck.number(count, x + width // 2, y + height - tab, False, SMALL_DIGITS)
        deck.card(card & ~FACE_DOWN, x, y, height - tab - 1, mark, WHOLE)
    else:
        deck.card(card, x, y, height, mark, WHOLE)


def waste_across(deck: Deck, pile: bytearray, shown: int, mark: int, box: Box) -> None:
    """A pile, of which the last `shown` cards are spread to the right."""
    x, y, width, height = box
    step = (width - deck.width) // 2
    for index in range(max(0, len(pile) - shown), len(pile) - 1):
        deck.fill(x + deck.rim, y, step + deck.rim, height, GREY)
        deck.sliver(pile[index], x, y, step - 1, height)
        x += step
    if pile:
        deck.card(pile[-1], x, y, height, mark, WHOLE)
    else:
        deck.well(x, y, height, mark)


def counter(deck: Deck, kind: int, value: int, box: Box) -> None:
    x, y, width, height = box
    tall, centre = deck.talls[0], x + width // 2
    if kind == BURIED:
        if value:
            deck.number(value, centre, y, True)
        return
    icon = BASE_LABEL if kind == BASE else FLAG if kind == SCORE else REDEAL
    icon_width, icon_height = deck.wide(icon), deck.high(icon)
    if width > icon_width + deck.width // 2 and width > deck.width:
        deck.put(icon, x + deck.rim + icon_width // 2, y + (height - icon_height) // 2)
        centre, y = x + icon_width + tall + 3 * deck.rim, y + (height - tall) // 2
    else:
        y += (height - icon_height - tall - 2) // 2
        deck.put(icon, centre, y)
        y += icon_height + 2
    if kind != BASE:
        deck.number(value, centre, y)
    elif value:
        half = deck.wide(RANKS + 9) // 2 + 2
        centre = min(centre, x + width - half - 1)
        deck.fill(centre - half, y - 2, 2 * half + 1, tall + 4, WHITE)
        deck.put(RANKS + value - 1, centre, y, BLACK)
    else:
        deck.put(QUERY, centre, y)
