"""What the slots of a pyramid or a grid should show. Games of columns do not load this."""

from __future__ import annotations

from app.look.view import STALE
from engine.cards import REMOVED
from engine.places import GRID, PYRAMID

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.look.view import View
    from engine.game import Game

# A slot's look is its card << 2, with two bits for its left and right sides: in a pyramid,
# whether the card below is gone, and in a grid, whether it joins its neighbour.
LEFT_SIDE = 2
RIGHT_SIDE = 1
BOTH_SIDES = 3


def look_at_slots(view: View, one_side_shows: bool) -> None:
    """`one_side_shows` if the skin draws more of a pyramid's card that is half uncovered."""
    game, looks = view.game, view.looks
    if game.layout in (PYRAMID, GRID):
        slots = _pyramid(game, one_side_shows) if game.layout == PYRAMID else _grid(game)
        for place in range(game.first_slot, game.places):
            if slots[place] != looks[place]:
                looks[place], view.shown[place] = slots[place], STALE


def _pyramid(game: Game, one_side_shows: bool) -> list[int]:
    cells, looks, start = game.cells, [0] * game.places, game.first_slot
    for length in range(1, game.rows + 1):
        for place in range(start, start + length):
            if cells[place] >= REMOVED:
                continue
            below = place + length
            sides = BOTH_SIDES
            if length < game.rows:
                sides = (cells[below] >= REMOVED) << 1 | (cells[below + 1] >= REMOVED)
            looks[place] = cells[place] << 2 | (
                sides if one_side_shows or sides == BOTH_SIDES else 0
            )
        start += length
    return looks


def _grid(game: Game) -> list[int]:
    """A gap's look is 1, or 2 if a card can fill it."""
    cells, looks = game.cells, [0] * game.places
    for place in range(game.first_slot, game.places):
        card = cells[place]
        if not 0 < card < REMOVED:
            looks[place] = 1 + game.takes_cards(place)
        elif card == cells[place - 1] + 4 and game.joined(place):
            looks[place] = card << 2 | LEFT_SIDE
            looks[place - 1] |= RIGHT_SIDE
        else:
            looks[place] = card << 2
    return looks
