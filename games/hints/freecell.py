"""Hints for FreeCell: as for any columns, with cells to keep free and runs that move whole."""

from __future__ import annotations

from games.hints.columns import ColumnAdvisor, by_the_rules
from games.hints.columns_sketch import Weights
from games.hints.recall import ASIDE, HOME
from games.hints.search import BYTE, PROGRESS, SALT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Advise
    from games.freecell import FreeCell
    from games.hints.columns_sketch import Sketch
    from games.hints.search import Beam

_CROWDING = (46, 38, 22, 20)  # Lost by filling a cell, by the number left empty.


def rent(card: int, free: int) -> int:
    """The cost of a card in a cell. A high one will stay longer."""
    return _CROWDING[min(free, 3)] + (13 * card >> 4)


class FreeCellAdvisor(ColumnAdvisor):
    """A sketch's other cards are those in the cells, with 0 for an empty one."""

    def __init__(self, game: FreeCell) -> None:
        super().__init__(game, Weights((6, 500, 5, 1), 22, 4, 44, 50, 7, 4, lowly=9))
        self.first_cell = game.columns + 4

    def sketch(self) -> Sketch:
        piles, homes, _ = super().sketch()
        cells = range(self.first_cell, self.first_cell + self.game.reserves)
        return piles, homes, bytes(map(self.game.table.top, cells))

    def expand(self, sketch: Sketch, beam: Beam) -> None:
        piles, homes, held = sketch
        self.survey(piles)
        if self.send_home(homes, beam):
            return
        free = held.count(b"\0")
        for cell in range(len(held)):
            card = held[cell]
            if not card:
                continue
            move, change = self.first_cell + cell | 1 << 12, -rent(card, free)
            if card == homes[card & 3]:
                lead = self.lead(card, homes)
                cost = change + self.weights.early * lead - self.weights.home
                target = self.columns + (card & 3)
                beam.offer(move | target << 6 | PROGRESS, cost, SALT[card] * (HOME - ASIDE))
                if not lead:
                    return
            if self.space >= 0 or BYTE[card] in self.wanted:
                self.land(BYTE[card], ASIDE, move, change, beam)
        most = free + 1 << piles.count(b"")
        for source in range(self.columns):
            if piles[source]:
                self.lift(source, most, beam)
                if free and beam.last >> 6 != source | 1 << 6:
                    self.park(source, held.find(b"\0"), free - 1, beam)

    def lift(self, source: int, most: int, beam: Beam) -> None:
        """Offer each part of the column's run to the cards that take it, and all to a space."""
        pile, space = self.piles[source], self.space
        at = len(pile) - 1
        for count in range(1, most + 1):
            last = not at or BYTE[pile[at]] not in self.followers[pile[at - 1]]
            # A space cannot help to carry the run that goes into it.
            self.space = space if last and 2 * count <= most else -1
            if self.space >= 0 or BYTE[pile[at]] in self.wanted:
                self.shift(source, at, beam)
            if last:
                break
            at -= 1
        self.space = space

    def park(self, source: int, cell: int, free: int, beam: Beam) -> None:
        pile = self.piles[source]
        at = len(pile) - 1
        link = SALT[pile[at]] * (ASIDE - (pile[at - 1] if at else 0))
        beam.left -= 1
        move = source | self.first_cell + cell << 6 | 1 << 12
        beam.offer(move, rent(pile[at], free) - self.relief(pile, at), link)

    def after(self, sketch: Sketch, move: int) -> Sketch:
        piles, homes, held = sketch
        source, target = move & 63, move >> 6 & 63
        if source >= self.first_cell:
            card = BYTE[held[source - self.first_cell]]
            return self.put(piles.copy(), homes, held.replace(card, b"\0"), card, target)
        if target < self.first_cell:
            return super().after(sketch, move)
        piles = piles.copy()
        card, piles[source] = BYTE[piles[source][-1]], piles[source][:-1]
        return piles, homes, held.replace(b"\0", card, 1)


def advisor(game: FreeCell) -> Advise | None:
    return FreeCellAdvisor(game).advise if game.plain and not game.groups else by_the_rules(game)
