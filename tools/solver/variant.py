"""The strategy of last resort, for a variant with a rule of its own."""

from collections.abc import Hashable
from typing import Any

from engine.game import Game
from tools.solver.strategy import Strategy

_LAST_RESORT = 1e6


class VariantStrategy(Strategy[Game]):
    """Takes the relative's advice on what to try first, but trusts it with no verdict.

    A variant may change the very rule that makes the relative's pruning safe.
    """

    def __init__(self, game: Game, guide: Strategy[Any]) -> None:
        super().__init__(game)
        self.guide = guide
        self.move_cost = self.guide.move_cost
        self.long_line = self.guide.long_line

    def key(self) -> Hashable:
        self.guide.game.cells[:] = self.game.cells
        self.guide.key()
        return super().key()

    def cost(self) -> float:
        return _LAST_RESORT if self.guide.lost() else self.guide.cost()

    def level(self, parent: int) -> int:
        return self.guide.level(parent)
