"""Folds a pile that has more cards than its column has rows."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    Continues = Callable[[int, int], bool]  # As `Game.continues`.

_FEWEST_ROWS = 4


class Fold:
    """Which of a pile's face-up cards show. Each hidden stretch takes one row, with its count."""

    def __init__(
        self, cards: bytearray, first: int, count: int, rows: int, continues: Continues
    ) -> None:
        """Fit `count` cards, from `cards[first]` on, into `rows`."""
        self.count = count
        self.rows = rows = max(rows, _FEWEST_ROWS)
        self.hidden = hidden = count - rows + 1
        # At rest, the stretch is the one with the fewest cards that are out of order.
        self.resting = fewest = count
        strays = 0
        for at in range(first + 1, first + count - 1):
            strays += not continues(cards[at], cards[at - 1])
            leaving = at - hidden
            if leaving > first:
                strays -= not continues(cards[leaving], cards[leaving - 1])
            if leaving >= first and strays < fewest:
                self.resting, fewest = leaving - first + 1, strays
        self.end = self.resting + hidden  # At rest, every card from this one on shows.
        self.pleats = b""
        if fewest:
            self._fold_runs(cards, first, continues)

    def _fold_runs(self, cards: bytearray, first: int, continues: Continues) -> None:
        """Hide only cards that carry on a run, if several such stretches save enough rows."""
        pleats, owed, index = bytearray(self.count), self.hidden - 1, 1
        while owed and index < self.count - 1:
            end = index
            while end < self.count - 1 and continues(cards[first + end], cards[first + end - 1]):
                end += 1
            if end - index > 1:
                end = min(end, index + owed + 1)
                pleats[index:end] = bytes(range(end - index, 0, -1))
                owed -= end - index - 1
            index = end + 1
        if not owed:
            self.pleats, self.end = bytes(pleats), index - 1

    def after(self, index: int, focus: int) -> int:
        """The card at which the next row starts, when card `focus` and the last must show."""
        pleats = self.pleats  # By card, how many are hidden from it on.
        if pleats and (focus == self.count or not pleats[focus]):
            return index + (pleats[index] or 1)
        start, hidden, rows = self.resting, self.hidden, self.rows
        if start <= focus < start + hidden:
            start = rows - 2 if focus < rows - 2 else 1
            if start <= focus < start + hidden:  # It takes a fold on each side.
                start = int(rows > _FEWEST_ROWS)
                if index == start:
                    return focus
                return self.count - 1 if index == focus + rows - 3 - start else index + 1
        return index + hidden if index == start else index + 1


def fold_for(
    cards: bytearray, first: int, count: int, rows: int, continues: Continues
) -> Fold | None:
    return Fold(cards, first, count, rows, continues) if count > max(rows, _FEWEST_ROWS) else None
