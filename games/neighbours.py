"""The rule that Golf, Black Hole and TriPeaks share."""

from __future__ import annotations


class Neighbours:
    distances: tuple[int, ...] = (1,)  # Between the ranks of a card and the one that it goes on.

    def meet(self, rank: int, other: int) -> bool:
        """Whether a card of one rank can be played on a card of the other."""
        return abs(rank - other) in self.distances
