"""Two piles in tiers share their column's rows, and the longer gets more."""

from __future__ import annotations

from app.look.view import STALE, View


class Tiers:
    def __init__(
        self, pairs: list[tuple[int, int]], height: int, spacing: tuple[int, int, int]
    ) -> None:
        """`spacing` is the parting of the tiers, what a card likes to have and what it needs."""
        self.pairs = pairs
        self.height = height
        self.spacing = spacing

    def share(self, view: View) -> None:
        boxes = view.boxes
        for upper, lower in self.pairs:
            x, top, width, was = boxes[upper]
            height = self._upper_height(len(view.piles[upper]), len(view.piles[lower]))
            if height != was:
                boxes[upper] = (x, top, width, height)
                height += self.spacing[0]
                boxes[lower] = (x, top + height, width, self.height - height)
                view.shown[upper] = view.shown[lower] = STALE

    def _upper_height(self, upper: int, lower: int) -> int:
        parting, step, least = self.spacing
        room = self.height - parting
        rows = (room - 2) // least
        upper = min(upper, max(rows // 2, rows - lower))
        lower = min(lower, rows - upper)
        if (upper + lower) * step > room - 2:
            step = least
        return min(max(room // 2, step * upper + 1), room - 1 - step * lower)
