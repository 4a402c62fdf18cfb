"""A light sketch of a game of Pyramid, for the hints to search."""

from __future__ import annotations

from engine.cards import KING, REMOVED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.pyramid import Pyramid

    # The pyramid's ranks, its free places, the talon's ranks in dealing order, how many of those
    # are dealt, how many wastes show a card, and the restocks left.
    Sketch = tuple[bytearray, list[int], bytes, int, int, int]


class PyramidSketcher:
    """A move from the talon includes the deals that bring it up.

    Its source is the number of cards that it takes from there, 1 or 2, and its count is the index
    of the first.
    """

    def __init__(self, game: Pyramid) -> None:
        self.game, self.row_of = game, game.row_of

    def sketch(self, unseen: bool) -> Sketch:
        """`unseen` if the player has not yet been through the stock."""
        game = self.game
        cells, apex = game.cells, game.first_slot
        stock, turned, pushed = (
            [card >> 2 for card in cells[cells[pile] : cells[pile + 1]]]
            for pile in (game.stock, game.waste, game.waste + 1)
        )
        if unseen:
            # Anyone who counts cards knows what the stock holds. Its order is a guess.
            stock = [value for value in range(1, KING) for _ in range(stock.count(value))]
            stock = [value for start in range(5) for value in stock[start::5]]
        slots = bytearray(apex) + bytes(
            [0 if card >= REMOVED else card >> 2 for card in cells[apex : game.places]]
        )
        free = [place for place in game.stops() if place >= apex]
        dealt, showing = len(pushed) + len(turned), len(turned) + bool(pushed)
        return slots, free, bytes(pushed + turned + stock[::-1]), dealt, showing, cells[-1]

    def after(self, sketch: Sketch, move: int) -> Sketch:
        slots, free, talon, dealt, showing, restocks = sketch
        source, target, at = move & 63, move >> 6 & 63, move >> 12
        if source <= 2:
            if at < dealt - showing:
                restocks, dealt = restocks - 1, 0
            if at + source >= dealt:
                dealt, showing = at, min(1, at)
            else:
                dealt -= 1
                showing = min(showing, dealt)
            talon = talon[:at] + talon[at + source :]
        if target:
            slots, row_of = slots[:], self.row_of
            leaving, free = [target] if source <= 2 else [source, target], free.copy()
            for place in leaving:
                free.remove(place)
            while leaving:
                place = leaving.pop()
                slots[place] = 0
                row = row_of[place]
                for side in (-1, 1):
                    above = place - row - (side < 0)
                    if slots[above] and row_of[above] == row - 1 and not slots[place + side]:
                        (leaving if slots[above] == KING else free).append(above)
        return slots, free, talon, dealt, showing, restocks

    def covers(self, one: int, other: int) -> bool:
        """Whether one of the places must be cleared before the other is free."""
        high, low = self.row_of[min(one, other)], self.row_of[max(one, other)]
        across = abs(one - other) - (low * (low + 1) - high * (high + 1)) // 2
        return 0 <= across <= low - high
