"""Hints for Chessboard: Fortress with the ranks turned round, once a base is chosen."""

from __future__ import annotations

from engine.cards import rank
from engine.moves import NO_MOVE
from games.hints.columns import ColumnAdvisor, by_the_rules
from games.hints.columns_sketch import weights_for

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Advise
    from engine.session import Session
    from games.fortress import Chessboard


def turned(piles: list[bytes], base: int) -> list[bytes]:
    """The columns with `base` renamed to Ace."""
    return [bytes([(card - 4 * base) % 52 + 4 for card in pile]) for pile in piles]


class ChessboardAdvisor(ColumnAdvisor):
    game: Chessboard

    def __init__(self, game: Chessboard) -> None:
        super().__init__(game, weights_for(game))

    def promising(self, piles: list[bytes]) -> list[tuple[int, int]]:
        """Untidiness and base: the two tidiest, and the tidiest other that can go home now."""
        bases = sorted(
            (sum([self.load(b"", pile) for pile in turned(piles, base) if pile]), base)
            for base in range(1, 14)
        )
        tops = [rank(pile[-1]) for pile in piles if pile]
        return bases[:2] + [choice for choice in bases[2:] if choice[1] in tops][:1]

    def choose(self, session: Session) -> int:
        piles, homes, _ = self.sketch()
        chosen = self.game.base()
        best = (1 << 20, NO_MOVE)
        for untidiness, base in [(0, chosen)] if chosen else self.promising(piles):
            sketch = (turned(piles, base), homes, b"")
            cost, line = self.think(session, sketch, 1 if chosen else 4)
            if line:
                best = min(best, (untidiness + cost, line[0]))
        return best[1]


def advisor(game: Chessboard) -> Advise | None:
    return ChessboardAdvisor(game).advise if game.plain else by_the_rules(game)
