"""Aces Up's strategy: keep the columns short, and above all the cards under an Ace few."""

from collections.abc import Hashable

from engine.cards import ACE, rank
from games.aces_up import AcesUp
from tools.solver.strategy import Strategy


class AcesUpStrategy(Strategy[AcesUp]):
    move_cost = 0.1

    def key(self) -> Hashable:
        """The order of the discards does not count."""
        return bytes(self.game.essence())

    def cost(self) -> float:
        cells = self.game.cells
        columns = [cells[cells[pile] : cells[pile + 1]] for pile in range(self.game.columns)]
        return sum(
            1 + at * (rank(card) == ACE) for cards in columns for at, card in enumerate(cards)
        )

    def level(self, parent: int) -> int:
        return -self.game.table.size(self.game.stock)
