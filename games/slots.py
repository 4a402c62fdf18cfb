"""What a family subclasses if its cards lie in slots, and move between those and piles."""

from __future__ import annotations

from engine.cards import FACE_DOWN, NO_CARD
from engine.game import Game
from engine.moves import count_of, source_of, target_of
from engine.places import PYRAMID
from engine.table import pack_table


class Slots(Game):
    """The piles come first, then one counter, then a slot for each of `spots`."""

    layout = PYRAMID
    hides = False  # A card lies face down for as long as it is covered.

    def __init__(self, number: int, cells: bytes | bytearray = b"") -> None:
        lefts = [left for left, _ in self.spots()]
        self.places = self.first_slot + len(lefts)
        self.lefts = bytes(range(128, 128 + self.first_slot)) + bytes(lefts)
        self.over = [b""] * self.first_slot + list(map(bytes, self.covers()))
        super().__init__(number, cells)

    def set_out(self, piles: list[list[int]], slots: list[int]) -> bytearray:
        """The opening table. It never changes size, so it ends in a blank for each slot."""
        return pack_table(piles, slots, 0) + bytes(len(slots))

    def free(self, slot: int) -> bool:
        """Whether the slot holds a card that none covers."""
        cells = self.cells
        for other in self.over[slot]:
            if cells[other]:
                return False
        return cells[slot] != NO_CARD

    def card(self, place: int) -> int:
        card = super().card(place)
        covered = card and place >= self.first_slot and not self.free(place)
        return card | FACE_DOWN if covered and self.hides else card

    def stops(self) -> list[int]:
        return list(filter(self.free, range(self.first_slot, self.places)))

    def order(self, place: int) -> int:
        """The slots from left to right, whatever their rows, and then the piles."""
        return self.lefts[place]

    def play(self, move: int) -> None:
        self._carry(source_of(move), target_of(move), count_of(move))

    def reverse(self, move: int) -> None:
        self._carry(target_of(move), source_of(move), count_of(move))

    def _carry(self, source: int, target: int, count: int) -> None:
        cells, first = self.cells, self.first_slot
        if source < first and target < first:
            self.table.transfer(source, target, count)
            return
        if source >= first:
            card, cells[source] = cells[source], NO_CARD
        else:
            end = cells[source + 1]
            card = cells[end - 1]
            cells[end - 1 : -1] = cells[end:-1] + b"\0"
            for pile in range(source + 1, first):
                cells[pile] -= 1
        if target >= first:
            cells[target] = card
        else:
            end = cells[target + 1]
            cells[end:-1] = bytes((card,)) + cells[end:-2]
            for pile in range(target + 1, first):
                cells[pile] += 1
