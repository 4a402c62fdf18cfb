"""Golf and Black Hole: count whether the ranks that are left can still carry each other."""

from collections.abc import Hashable

from engine.cards import rank
from games.golf import Chains
from tools.solver.strategy import Strategy

_RANKS = bytes(rank(card) for card in range(256))


class GolfStrategy(Strategy[Chains]):
    hunt_positions = 2000
    move_cost = 0

    def __init__(self, game: Chains) -> None:
        super().__init__(game)
        self.green = game.columns
        # For each rank, those that it can be played on: the one below, then the one above.
        self.carriers = [
            (value, *(self.neighbour(value, step) for step in (-1, 1))) for value in range(1, 14)
        ]

    def neighbour(self, value: int, step: int) -> int:
        other = (value + step - 1) % 13 + 1
        return other if self.game.meet(value, other) else 0

    def key(self) -> Hashable:
        """Piles only shrink, so their sizes name their cards. Of the Green only its rank counts."""
        cells = bytes(self.game.cells)
        end = self.green + 1
        return b"%b%c" % (cells[: end + 1], _RANKS[cells[cells[end] - 1]])

    def lost(self) -> bool:
        """Each column card needs a card of its own to land on, from the Green's top onwards."""
        cells = self.game.cells
        ranks = cells.translate(_RANKS)
        needy = ranks[cells[0] : cells[self.green]]
        pool = needy + ranks[cells[self.green + 1] - 1 : -1]
        # Rank 0 and rank 14 stand for a King under an Ace and an Ace over a King. Counting those
        # twice can only hide a shortage.
        spare = [pool.count(self.carriers[0][1]), pool.count(1)]
        self.strain = 0.0
        for value, _, above in self.carriers:
            wanted = needy.count(value)
            left = pool.count(above)
            if wanted:
                self.strain += wanted * wanted / (spare[value - 1] + left + 0.5)
                if wanted > spare[value - 1]:
                    left -= wanted - spare[value - 1]
                    if left < 0:
                        return True
            spare.append(left)
        return False

    def cost(self) -> float:
        cells = self.game.cells
        return cells[self.green] + self.strain
