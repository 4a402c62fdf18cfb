"""Hints for Golf and Black Hole: the run that leaves the most promising table."""

from __future__ import annotations

from engine.cards import rank
from engine.moves import NO_MOVE, NOWHERE
from games.hints.search import PROGRESS, SALT, Beam

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Advise
    from engine.session import Session
    from games.golf import Chains

    # The columns' heights, how many cards they hold of each rank, and the Green's rank.
    Sketch = tuple[bytearray, bytearray, int]

_EFFORT = (12, 190, 1, 0)
_CARD = 1  # The cost of a card on the table ...
_HEIGHT = 10  # ... plus this for each card under it ...
_LINKED = 16  # ... less this if it leads on to the card under it.
_SCARCE = 55  # The cost of a rank, by its cards squared over the cards that lead to it.
_READY = 36  # Gained if every card left in the stock would start a run.
_CLEARED = 1000
_STEP = 200  # With no stock, gained by each card of the only run ...
_TALL = 30  # ... and this for each card under it.


class Advisor:
    def __init__(self, game: Chains) -> None:
        self.game = game
        self.green = game.columns
        self.one_run = game.stock == NOWHERE
        self.near = [
            [other for other in range(1, 14) if value and game.meet(value, other)]
            for value in range(14)
        ]
        self.touched = [self.near[value] + [value] for value in range(14)]

    def scarcity(self, counts: bytearray, played: int) -> int:
        """How badly the ranks that a card of rank `played` bears on suit the cards left."""
        cost = 0
        for value in self.touched[played]:
            count = counts[value]
            if count:
                leads = self.dealt_leads[value]
                for other in self.near[value]:
                    leads += counts[other]
                cost += _SCARCE * count * count // leads
        return cost

    def readiness(self, heights: bytearray) -> int:
        """What it is worth that cards of the stock would start a run."""
        starters = cards = column = 0
        for pile in self.piles:
            for value in self.near[pile[heights[column]]]:
                if not starters >> value & 1:
                    starters |= 1 << value
                    cards += self.stock[value]
            column += 1  # noqa: SIM113 (`enumerate` allocates at each turn)
        return _READY * cards // self.left if starters else _CLEARED

    def expand(self, sketch: Sketch, beam: Beam) -> None:
        heights, counts, green = sketch
        ready = -1
        for source in range(self.green):
            pile, height = self.piles[source], heights[source]
            value = pile[height]
            if value not in self.near[green]:
                continue
            change = -_CARD
            if self.left:
                ready = self.readiness(heights) if ready < 0 else ready
                change += ready - self.scarcity(counts, value) - _HEIGHT * (height - 1)
                heights[source], counts[value] = height - 1, counts[value] - 1
                change += self.scarcity(counts, value) - self.readiness(heights)
                heights[source], counts[value] = height, counts[value] + 1
                change += _LINKED * (pile[height - 1] in self.near[value])
            elif self.one_run:
                change -= _STEP + self.scarcity(counts, value) + _TALL * (height - 1)
                counts[value] -= 1
                change += self.scarcity(counts, value)
                counts[value] += 1
            link = SALT[1 + source] + SALT[0] * (value - green)
            beam.offer(source | self.green << 6 | 1 << 12 | PROGRESS, change, link)

    def after(self, sketch: Sketch, move: int) -> Sketch:
        heights, counts, source = sketch[0][:], sketch[1][:], move & 63
        green = self.piles[source][heights[source]]
        heights[source] -= 1
        counts[green] -= 1
        return heights, counts, green

    def ranks(self, pile: int) -> bytes:
        cells = self.game.cells
        return bytes([card >> 2 for card in cells[cells[pile] : cells[pile + 1]]])

    def advise(self, session: Session) -> int:
        game = self.game
        moves = game.moves()
        if len(moves) < 2:
            return moves[0] if moves else NO_MOVE
        # A blank under each column makes its height the index of its top card.
        self.piles = [b"\0" + self.ranks(pile) for pile in range(self.green)]
        # Anyone who counts cards knows what the stock holds, though not in what order.
        undealt = b"" if self.one_run else self.ranks(game.stock)
        self.stock, self.left = tally(undealt), len(undealt)
        self.dealt_leads = [1 + 2 * sum([self.stock[it] for it in near]) for near in self.near]
        heights = bytearray([len(pile) - 1 for pile in self.piles])
        root = (heights, tally(b"".join(self.piles)), rank(game.table.top(self.green)))
        beam = Beam(*_EFFORT)
        run = beam.plan(root, self.expand, self.after)
        return run[0] if beam.least < 0 else game.stock_move() or moves[0]


def tally(ranks: bytes) -> bytearray:
    counts = bytearray(14)
    for value in ranks:
        counts[value] += 1
    return counts


def advisor(game: Chains) -> Advise:
    return Advisor(game).advise
