"""The whole position in one bytearray: pile offsets, one-card slots, pile cards, one counter.

Pile `p` is `cells[cells[p]:cells[p + 1]]`, bottom to top. A slot's place number is its index
in `cells`. The last byte counts the restocks or Shuffles that are left.
"""

from __future__ import annotations

from engine.cards import FACE_DOWN, NO_CARD


def pack_table(piles: list[list[int]], slots: list[int], redeals: int) -> bytearray:
    cells = bytearray(len(piles) + 1) + bytes(slots)
    cells[0] = len(cells)
    for pile, cards in enumerate(piles):
        cells.extend(bytes(cards))
        cells[pile + 1] = len(cells)
    cells.append(redeals)
    return cells


class Table:
    def __init__(self, cells: bytearray) -> None:
        self.cells = cells

    def size(self, pile: int) -> int:
        return self.cells[pile + 1] - self.cells[pile]

    def top(self, pile: int) -> int:
        cells = self.cells
        end = cells[pile + 1]
        return cells[end - 1] if end > cells[pile] else NO_CARD

    def face_up(self, pile: int) -> int:
        cells = self.cells
        start, end = cells[pile], cells[pile + 1]
        while start < end and cells[start] & FACE_DOWN:
            start += 1
        return end - start

    def transfer(self, source: int, target: int, count: int) -> None:
        """Move the top cards of one pile onto another, keeping their order."""
        cells = self.cells
        end, landing = cells[source + 1], cells[target + 1]
        start = end - count
        if source < target:
            cells[start:landing] = cells[end:landing] + cells[start:end]
            for pile in range(source + 1, target + 1):
                cells[pile] -= count
        else:
            cells[landing:end] = cells[start:end] + cells[landing:start]
            for pile in range(target + 1, source + 1):
                cells[pile] += count

    def turn_over(self, source: int, target: int, count: int) -> None:
        """Transfer cards as if dealt one by one, which reverses them."""
        self.transfer(source, target, count)
        end = self.cells[target + 1]
        self.cells[end - count : end] = bytes(reversed(self.cells[end - count : end]))

    def deal_row(self, stock: int, count: int) -> None:
        """Put a card on each of the first `count` piles."""
        for pile in range(count):
            self.transfer(stock, pile, 1)

    def gather_row(self, stock: int, count: int) -> None:
        for pile in range(count - 1, -1, -1):
            self.transfer(pile, stock, 1)
