"""Golf, with and without King and Ace meeting."""

from __future__ import annotations

from engine.cards import rank
from engine.game import Game
from engine.moves import NO_MOVE, make_move
from engine.table import pack_table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Advise

_COLUMNS = 7
_GREEN = 7
_STOCK = 8
_SCORE = 9


class Golf(Game):
    places = 10
    stock = _STOCK
    low_score_wins = True
    distances: tuple[int, ...] = (1,)

    def lay_out(self, pack: list[int]) -> bytearray:
        piles = [[pack[51 - pile - 7 * row] for row in range(5)] for pile in range(_COLUMNS)]
        return pack_table(piles + [[pack[16]], pack[:16]], [], 0)

    def moves(self) -> list[int]:
        if self.won():
            return []
        green = rank(self.table.top(_GREEN))
        moves = []
        for pile in range(_COLUMNS):
            card = self.table.top(pile)
            if card and abs(rank(card) - green) in self.distances:
                moves.append(make_move(pile, _GREEN, 1))
        return moves + [self.stock_move()] if self.table.size(_STOCK) else moves

    def stock_move(self) -> int:
        return make_move(_STOCK, _GREEN, 1) if self.table.size(_STOCK) else NO_MOVE

    def won(self) -> bool:
        return self.cells[_COLUMNS] == self.cells[0]

    def score(self) -> int:
        return self.cells[_COLUMNS] - self.cells[0] + self.penalty

    def penalise(self) -> bool:
        in_play = bool(self.moves())  # A round that is played out has its score.
        self.penalty += in_play
        return in_play

    def name(self, place: int) -> str:
        return "t" + str(place + 1) if place < _COLUMNS else ("w", "s", "")[place - _GREEN]

    def essence(self) -> bytearray:
        return self.cells[: _STOCK + 1] + bytes((self.table.top(_GREEN),))

    def takes_cards(self, place: int) -> bool:
        return place == _GREEN

    def make_advisor(self) -> Advise | None:
        from games.hints.golf import GolfAdvisor

        return GolfAdvisor(self).advise if self.keeps(Golf) else None

    def stops(self) -> list[int]:
        return [pile for pile in range(_COLUMNS) if self.table.size(pile)]


class AcesAndKings(Golf):
    distances = (1, 12)
