"""Hints for as long as the player has yet to choose the rank that foundations start from."""

from __future__ import annotations

from engine.cards import ACE, FACE_DOWN, rank
from engine.moves import NO_MOVE, source_of
from games.hints.planner import UNSEEN, Planner

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.session import Session


class BaseChooser(Planner):
    """Searches for each of the most promising ranks, and then gives way to `usual`."""

    def __init__(self, usual: Planner) -> None:
        super().__init__(usual.game, usual.weights)
        self.usual = usual

    def advise(self, session: Session) -> int:
        if self.game.base():
            return self.usual.advise(session)
        best = (1 << 20, NO_MOVE)
        for untidiness, base in self.promising():
            cost, line = self.think(session, self.sketch(base), 5)
            if line:
                best = min(best, (untidiness + cost, line[0]))
        return best[1] or self.game.stock_move()

    def promising(self) -> list[tuple[int, int]]:
        """Untidiness and base: the two tidiest, and the tidiest other that can go home now."""
        game, cells = self.game, self.game.cells
        turned = cells[:]
        bases = []
        for base in range(1, 14):
            for at in range(cells[0], cells[self.columns]):
                card = cells[at]
                turned[at] = (card - 4 * base) % 52 + 4 if card < FACE_DOWN else UNSEEN
            sketch, untidiness = bytes(turned), 0
            for pile in range(self.columns):
                start, end = cells[pile], cells[pile + 1]
                untidiness += self.load(sketch, start, start, start, end) if start < end else 0
            bases.append((untidiness, base))
        bases.sort()
        ready = [rank(game.card(source_of(move))) for move in game.moves() if game.raises(move)]
        return bases[:2] + [choice for choice in bases[2:] if choice[1] in ready][:1]

    def sifted(self, moves: list[int]) -> list[int]:
        """The sketch has the rank in question turned to Ace, and no other may start."""
        game = self.scratch
        if game.base():
            return moves
        return [
            move for move in moves if not game.raises(move) or rank(game.card(move & 63)) == ACE
        ]
