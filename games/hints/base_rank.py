"""Hints for as long as the player has yet to choose the rank that foundations start from."""

from __future__ import annotations

from engine.cards import ACE, FACE_DOWN, rank
from engine.moves import NO_MOVE, source_of
from games.hints.columns import Advisor

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.session import Session
    from games.hints.scales import Offer


class BaseChooser(Advisor):
    """Searches for each of the most promising ranks, and then gives way to `usual`."""

    def __init__(self, usual: Advisor) -> None:
        super().__init__(usual.game)
        self.usual = usual

    def advise(self, session: Session) -> int:
        if self.game.base():
            return self.usual.advise(session)
        best = (1 << 20, NO_MOVE)
        for untidiness, base in self.promising():
            cost, line = self.think(session, self.sketch(base), 4)
            if line:
                best = min(best, (untidiness + cost, line[0]))
        return best[1] or self.game.stock_move()

    def promising(self) -> list[tuple[int, int]]:
        """Untidiness and base: the two tidiest, and the tidiest other that can go home now."""
        game, cells = self.game, self.game.cells
        piles = [cells[cells[pile] : cells[pile + 1]] for pile in range(self.columns)]
        bases = []
        for base in range(1, 14):
            untidiness = 0
            for pile in piles:
                cards = bytes([(card - 4 * base) % 52 + 4 for card in pile if card < FACE_DOWN])
                untidiness += self.load(b"", cards) if cards else 0
            bases.append((untidiness, base))
        bases.sort()
        ready = [rank(game.card(source_of(move))) for move in game.moves() if game.raises(move)]
        return bases[:2] + [choice for choice in bases[2:] if choice[1] in ready][:1]

    def starts_wrongly(self, cells: bytes, move: int) -> bool:
        started = cells[self.columns] < cells[self.first_cell]
        card = cells[cells[source_of(move) + 1] - 1]
        return not started and rank(card) != ACE and self.game.raises(move)

    def is_safe(self, cells: bytes, move: int) -> bool:
        return not self.starts_wrongly(cells, move) and super().is_safe(cells, move)

    def weigh(self, cells: bytes, move: int, offer: Offer) -> None:
        if not self.starts_wrongly(cells, move):
            super().weigh(cells, move, offer)
