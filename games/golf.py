"""Golf and Black Hole: the columns' cards go to one pile, each a rank up or down from the last.

Piles: the columns, the Green or the hole, and Golf's stock.
"""

from __future__ import annotations

from engine.cards import rank
from engine.game import Game
from engine.moves import NO_MOVE, make_move
from engine.places import TIERS
from engine.table import pack_table
from games.neighbours import Neighbours

_ACE_OF_SPADES = 7


class Chains(Game, Neighbours):
    advisor = "golf"

    def moves(self) -> list[int]:
        if self.won():
            return []
        cells, green = self.cells, self.columns
        wanted, moves = rank(self.table.top(green)), []
        for pile in self.stops():
            if self.meet(cells[cells[pile + 1] - 1] >> 2, wanted):
                moves.append(make_move(pile, green, 1))
        deal = self.stock_move()
        return moves + [deal] if deal else moves

    def won(self) -> bool:
        return self.cells[self.columns] == self.cells[0]

    def name(self, place: int) -> str:
        other = place - self.columns
        return "t" + str(place + 1) if other < 0 else "ws"[other : other + 1]

    def essence(self) -> bytearray:
        return self.cells[: self.columns + 2] + bytes((self.table.top(self.columns),))

    def takes_cards(self, place: int) -> bool:
        return place == self.columns

    def stops(self) -> list[int]:
        cells = self.cells
        return [pile for pile in range(self.columns) if cells[pile] < cells[pile + 1]]


class Golf(Chains):
    columns = 7
    stock = 8
    places = 10  # The last shows the score.
    low_score_wins = True

    def lay_out(self, pack: list[int]) -> bytearray:
        piles = [pack[51 - pile : 16 : -7] for pile in range(7)]
        return pack_table(piles + [[pack[16]], pack[:16]], [], 0)

    def stock_move(self) -> int:
        return make_move(self.stock, self.columns, 1) if self.table.size(self.stock) else NO_MOVE

    def score(self) -> int:
        return self.cells[self.columns] - self.cells[0] + self.penalty

    def penalise(self) -> bool:
        in_play = bool(self.moves())  # A round that is played out has its score.
        self.penalty += in_play
        return in_play


class AcesAndKings(Golf):
    distances = (1, 12)


class BlackHole(Chains):
    columns = 17
    places = 18
    layout = TIERS
    distances = (1, 12)

    def lay_out(self, pack: list[int]) -> bytearray:
        pack.remove(_ACE_OF_SPADES)
        return pack_table(
            [pack[50 - pile :: -17] for pile in range(17)] + [[_ACE_OF_SPADES]], [], 0
        )
