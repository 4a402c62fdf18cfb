"""Aces Up. Piles: four columns, the discards and the stock."""

from __future__ import annotations

from engine.cards import ACE, rank, suit
from engine.game import Game
from engine.moves import NO_MOVE, count_of, make_move, target_of
from engine.places import DISCARDS
from engine.table import pack_table

_COLUMNS = 4
_DISCARDS = 4
_STOCK = 5


def height(card: int) -> int:
    """The rank, with Aces high."""
    return 14 if rank(card) == ACE else rank(card)


def outranked(card: int, tops: list[int]) -> bool:
    return any(suit(top) == suit(card) and height(top) > height(card) for top in tops)


class AcesUp(Game):
    columns = _COLUMNS
    places = 6
    stock = _STOCK
    advisor = "aces_up"

    def lay_out(self, pack: list[int]) -> bytearray:
        return pack_table([[pack.pop()] for _ in range(_COLUMNS)] + [[], pack], [], 0)

    def moves(self) -> list[int]:
        if self.won():
            return []
        tops = list(map(self.table.top, range(_COLUMNS)))
        moves = []
        for pile in self.stops():
            if outranked(tops[pile], tops):
                moves.append(make_move(pile, _DISCARDS, 1))
            moves += [make_move(pile, space, 1) for space in range(_COLUMNS) if not tops[space]]
        deal = self.stock_move()
        return moves + [deal] if deal else moves

    def stock_move(self) -> int:
        return make_move(_STOCK, 0, _COLUMNS) if self.table.size(_STOCK) else NO_MOVE

    def play(self, move: int) -> None:
        if self.deals(move):
            self.table.deal_row(_STOCK, count_of(move))
        else:
            super().play(move)

    def reverse(self, move: int) -> None:
        if self.deals(move):
            self.table.gather_row(_STOCK, count_of(move))
        else:
            super().reverse(move)

    def won(self) -> bool:
        return self.table.size(_DISCARDS) == 48 and len(self.stops()) == _COLUMNS

    def name(self, place: int) -> str:
        return "t" + str(place + 1) if place < _COLUMNS else "fs"[place - _COLUMNS]

    def kind(self, place: int) -> int:
        return DISCARDS if place == _DISCARDS else super().kind(place)

    def essence(self) -> bytearray:
        return self.cells[: self.cells[_DISCARDS]]

    def shuttles(self, start: Game) -> list[int] | None:
        """A card that lies alone can go from space to space for ever."""
        for move in self.moves():
            if self.deals(move) or target_of(move) == _DISCARDS or self.table.size(move & 63) > 1:
                return None
        return []

    def stops(self) -> list[int]:
        return [pile for pile in range(_COLUMNS) if self.table.size(pile)]

    def priority(self, move: int) -> int:
        return int(target_of(move) == _DISCARDS)
