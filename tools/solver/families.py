"""Which strategy searches which game."""

from collections.abc import Iterator
from typing import Any

from engine.game import Game
from games.columns import Columns
from tools.solver import aces_up, golf, montana, pyramid, tripeaks
from tools.solver.columns import ColumnsStrategy
from tools.solver.strategy import Strategy
from tools.solver.talon import TalonStrategy
from tools.solver.variant import VariantStrategy

# A game of columns needs no entry, since its description says how to search it.
_STRATEGIES: dict[str, type[Strategy[Any]]] = {
    "games.golf.Golf": golf.GolfStrategy,
    "games.golf.AcesAndKings": golf.GolfStrategy,
    "games.golf.BlackHole": golf.GolfStrategy,
    "games.pyramid.Pyramid": pyramid.PyramidStrategy,
    "games.pyramid.DoublePyramid": pyramid.DoublePyramidStrategy,
    "games.montana.Montana": montana.MontanaStrategy,
    "games.montana.Gaps": montana.MontanaStrategy,
    "games.tripeaks.TriPeaks": tripeaks.TriPeaksStrategy,
    "games.aces_up.AcesUp": aces_up.AcesUpStrategy,
}


def _listed(rules: type) -> type[Strategy[Any]] | None:
    return _STRATEGIES.get(f"{rules.__module__}.{rules.__name__}")


def strategy_for(game: Game) -> Strategy[Any]:
    """The strategy of the game or of its nearest relative, on a copy of the game."""
    if isinstance(game, Columns):
        return (TalonStrategy if game.restocks else ColumnsStrategy)(
            type(game)(game.number, game.cells)
        )
    nearest = next(filter(None, map(_listed, type(game).__mro__)), Strategy)
    strategy = nearest(game.copy())
    strategy.proves = nearest in (Strategy, _listed(type(game)))
    return strategy


def passes_for(game: Game) -> Iterator[tuple[Strategy[Any], bool]]:
    """Each strategy to try, and whether to be thorough. The last prunes nothing."""
    strategy = strategy_for(game)
    if strategy.has_quick_pass:
        yield strategy, False
    yield strategy, True
    yield VariantStrategy(game.copy(), strategy_for(game)), True
