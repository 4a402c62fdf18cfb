"""TriPeaks. Places: the stock, the waste, the score, and the peaks' slots from the top."""

from __future__ import annotations

from engine.cards import rank, shuffled
from engine.moves import NO_MOVE, make_move
from games.neighbours import Neighbours
from games.slots import Slots

_STOCK = 0
_WASTE = 1
_PEAKS = 3
_UNDEALT = 23
_PEAK_POINTS = (0, 15, 30, 60)  # For so many cleared.


class TriPeaks(Slots, Neighbours):
    stock = _STOCK
    first_slot = _PEAKS
    hides = True
    advisor = "tripeaks"
    distances = (1, 12)
    stocked = b""  # The cards that were not dealt to the peaks, once the score has needed them.

    def spots(self) -> list[tuple[int, int]]:
        rows = ((3, 9, 15), (2, 4, 8, 10, 14, 16), range(1, 18, 2), range(0, 19, 2))
        return [(left, row) for row in range(4) for left in rows[row]]

    def lay_out(self, pack: list[int]) -> bytearray:
        return self.set_out([pack[:_UNDEALT], [pack[_UNDEALT]]], pack[:_UNDEALT:-1])

    def moves(self) -> list[int]:
        if self.won():
            return []
        wanted = rank(self.card(_WASTE))
        moves = [
            make_move(slot, _WASTE, 1)
            for slot in self.stops()
            if self.meet(rank(self.cells[slot]), wanted)
        ]
        deal = self.stock_move()
        return moves + [deal] if deal else moves

    def stock_move(self) -> int:
        return make_move(_STOCK, _WASTE, 1) if self.table.size(_STOCK) else NO_MOVE

    def won(self) -> bool:
        return not any(self.cells[_PEAKS : _PEAKS + 3])

    def score(self) -> int:
        """The waste holds every chain so far, parted by the cards from the stock."""
        self.stocked = self.stocked or bytes(shuffled(self.pack(), self.number)[: _UNDEALT + 1])
        cells, chain = self.cells, 0
        points = _PEAK_POINTS[bytes(cells[_PEAKS : _PEAKS + 3]).count(b"\0")]
        for card in cells[cells[_WASTE] : cells[_WASTE + 1]]:
            chain = 0 if card in self.stocked else chain + 1
            points += chain
        return points

    def name(self, place: int) -> str:
        return "p" + str(place - _PEAKS + 1) if place >= _PEAKS else "sw"[place : place + 1]

    def essence(self) -> bytearray:
        return self.cells[: self.places] + bytes((self.card(_WASTE),))
