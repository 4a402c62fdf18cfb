"""TriPeaks's strategy: clear the most cards with the fewest deals."""

from collections.abc import Hashable

from engine.cards import rank
from games.tripeaks import TriPeaks
from tools.solver.strategy import Strategy


class TriPeaksStrategy(Strategy[TriPeaks]):
    move_cost = 0

    def key(self) -> Hashable:
        """Of the waste only the top card's rank counts."""
        game = self.game
        return bytes(game.cells[: game.places]), rank(game.card(game.stock + 1))

    def cost(self) -> float:
        return -self.game.table.size(self.game.stock)
