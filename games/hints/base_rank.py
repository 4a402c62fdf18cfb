"""Hints for as long as the player has yet to choose the rank that foundations start from."""

from __future__ import annotations

from engine.cards import ACE, rank
from engine.moves import source_of
from games.hints.planner import Planner

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.session import Session


class BaseChooser(Planner):
    """Searches for each of the most promising ranks, and then gives way to `usual`."""

    def __init__(self, usual: Planner) -> None:
        super().__init__(usual.game, usual.weights)
        self.usual = usual

    def choose(self, session: Session, moves: list[int]) -> Iterator[int | None]:
        game = self.game
        if game.base():
            yield from self.usual.choose(session, moves)
            return
        bases = []
        for base in range(1, 14):
            bases.append((self.untidiness(base), base))
            yield None
        bases.sort()
        # The two tidiest, and the tidiest other that can go home now.
        ready = [rank(game.card(source_of(move))) for move in moves if game.raises(move)]
        best = (1 << 20, game.stock_move())
        for untidiness, base in bases[:2] + [it for it in bases[2:] if it[1] in ready][:1]:
            yield from self.search(session, self.sketch(base), 3)
            if self.line:
                best = min(best, (untidiness - self.gain, self.line[0]))
        yield best[1]

    def untidiness(self, base: int) -> int:
        cells, cost = self.sketch(base), 0
        for pile in range(self.columns):
            end = cells[pile + 1]
            start = end - self.game.table.face_up(pile)
            cost += self.load(cells, start, start, start, end) if start < end else 0
        return cost

    def sifted(self, moves: list[int]) -> list[int]:
        """The sketch has the rank in question turned to Ace, and no other may start."""
        game = self.scratch
        if game.base():
            return moves
        return [
            move for move in moves if not game.raises(move) or rank(game.card(move & 63)) == ACE
        ]
