"""Pyramid and Double Pyramid.

Piles: stock, two wastes and the discards. The pyramid's cards are slots, row by row from the
apex. The count of a deal or restock is 2 if the first waste held a card, which undo must know.
"""

from __future__ import annotations

from engine.cards import KING, REMOVED, rank, suited_packs
from engine.game import Game
from engine.moves import NO_MOVE, count_of, make_move, source_of, target_of
from engine.places import BURIED, PYRAMID, REDEALS
from engine.table import pack_table

_STOCK = 0
_WASTE = 1
_SECOND = 2
_DISCARDS = 3
_BURIED = _DISCARDS  # That pile is not shown, so its place counts the second waste.
_RESTOCKS = 4
_APEX = 5


class Pyramid(Game):
    layout = PYRAMID
    stock = _STOCK
    waste = _WASTE
    first_slot = _APEX
    pairs = True
    rows = 7
    advisor = "pyramid"

    def __init__(self, number: int, cells: bytes | bytearray = b"") -> None:
        # The row of each place. A card lies under the two that are row + 1 and row + 2 further.
        self.row_of = bytes(_APEX) + bytes(row for row in range(self.rows) for _ in range(row + 1))
        self.places = len(self.row_of)
        super().__init__(number, cells)
        while not cells and self.forced(NO_MOVE):
            self.play(self.forced(NO_MOVE))

    def lay_out(self, pack: list[int]) -> bytearray:
        slots = [pack.pop() for _ in range(_APEX, self.places)]
        return pack_table([pack, [], [], []], slots, 2)

    # Rules

    def free(self, place: int) -> bool:
        cells = self.cells
        over = place + self.row_of[place] + 1
        if cells[place] >= REMOVED:
            return False
        return over >= self.places or cells[over] & cells[over + 1] >= REMOVED

    def stops(self) -> list[int]:
        cells = self.cells
        wastes = [pile for pile in (_WASTE, _SECOND) if cells[pile] < cells[pile + 1]]
        slots = range(_APEX, self.places)
        return wastes + [place for place in slots if cells[place] < REMOVED and self.free(place)]

    def stock_move(self) -> int:
        count = 1 + self.table.size(_WASTE)
        if self.table.size(_STOCK):
            return make_move(_STOCK, _WASTE, count)
        if self.cells[-1] and self.cells[_WASTE] < self.cells[_DISCARDS]:
            return make_move(_WASTE, _STOCK, count)
        return NO_MOVE

    def moves(self) -> list[int]:
        moves = []
        seen: dict[int, list[int]] = {}
        for place in self.stops():
            value = rank(self.card(place))
            for partner in seen.get(KING - value, ()):
                moves.append(make_move(partner, place, 1))
            seen.setdefault(value, []).append(place)
        deal = self.stock_move()
        return moves + [deal] if deal else moves

    def play(self, move: int) -> None:
        table, source, target = self.table, source_of(move), target_of(move)
        if not self.deals(move):
            for place in (source,) if source == target else (source, target):
                if place >= _APEX:
                    self.cells[place] |= REMOVED
                else:
                    table.transfer(place, _DISCARDS, 1)
            return
        table.transfer(_WASTE, _SECOND, count_of(move) - 1)
        if source == _STOCK:
            table.transfer(_STOCK, _WASTE, 1)
        else:
            table.turn_over(_SECOND, _STOCK, table.size(_SECOND))
            self.cells[-1] -= 1

    def reverse(self, move: int) -> None:
        table, source, target = self.table, source_of(move), target_of(move)
        if not self.deals(move):
            for place in (source,) if source == target else (target, source):
                if place >= _APEX:
                    self.cells[place] -= REMOVED
                else:
                    table.transfer(_DISCARDS, place, 1)
            return
        if source == _STOCK:
            table.transfer(_WASTE, _STOCK, 1)
        else:
            table.turn_over(_STOCK, _SECOND, table.size(_STOCK))
            self.cells[-1] += 1
        table.transfer(_SECOND, _WASTE, count_of(move) - 1)

    def forced(self, move: int) -> int:
        # A deal frees nothing in the pyramid, and no King lasts long enough to be pushed on.
        for place in (_WASTE,) if move and self.deals(move) else self.stops():
            if rank(self.card(place)) == KING:
                return make_move(place, place, 1)
        return NO_MOVE

    def won(self) -> bool:
        return self.cells[_APEX] >= REMOVED and self.cells[_STOCK] == self.cells[_DISCARDS]

    def name(self, place: int) -> str:
        return "p" + str(place - _APEX + 1) if place >= _APEX else "swx"[place : place + 1]

    def essence(self) -> bytearray:
        return self.cells[: self.cells[_DISCARDS]] + self.cells[-1:]

    def kind(self, place: int) -> int:
        return (
            BURIED if place == _BURIED else REDEALS if place == _RESTOCKS else super().kind(place)
        )

    def counter(self, place: int) -> int:
        return max(0, self.table.size(_SECOND) - 1) if place == _BURIED else self.cells[-1]

    def order(self, place: int) -> int:
        """The pyramid's cards from left to right, whatever their rows, and then the wastes."""
        if place < _APEX:
            return 2 * self.rows + place
        row = self.row_of[place]
        return 2 * (place - _APEX) - row * (row + 2) + self.rows - 1


class DoublePyramid(Pyramid):
    rows = 9

    def pack(self) -> list[int]:
        return suited_packs(2, "CSHD")
