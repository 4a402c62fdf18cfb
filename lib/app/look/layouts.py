"""Where a game's columns or slots go, in an area of any size."""

from __future__ import annotations

from engine.places import COLUMN, PYRAMID, TIERS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.look.view import View


class Layout:
    """Fills in a view's boxes. A skin's plan adds the other places, beside the area it gives."""

    def __init__(self, view: View, gap: int, widest: int) -> None:
        """Cards are `gap` apart, and a card and its gap take at most `widest`."""
        self.view = view
        self.game = view.game
        self.kinds = view.kinds
        self.boxes = view.boxes
        self.of = view.places
        self.gap = gap
        self.pitch = widest
        self.column_places = self.of(COLUMN)
        self.across = len(self.column_places)  # Columns side by side.
        self.spots = view.game.spots() if view.slots else [(0, 0)]
        self.cards_across = (max(self.spots)[0] + 3) // 2  # Slots side by side.
        self.rows = max([y for _, y in self.spots]) + 1
        self.peaks = len([y for _, y in self.spots if not y])
        self.tiered = False
        self.spacing = (2, 7, 6)  # Of tiers, as `Tiers` takes it.

    def wrap(self, most: int) -> None:
        """Take two tiers if the game asks for them, or has more than `most` columns."""
        if self.across > (1 if self.game.layout == TIERS else most):
            self.tiered = True
            self.across = (self.across + 1) // 2

    def _fit(self, left: int, width: int, count: int) -> int:
        """Set the pitch for `count` cards in a row, and give the x that centres them."""
        self.pitch = min(self.pitch, (width + self.gap) // max(1, count))
        return left + (width + self.gap - count * self.pitch) // 2

    def columns(self, left: int, top: int, width: int, height: int) -> None:
        left = self._fit(left, width, self.across)
        for index, place in enumerate(self.column_places):
            x = left + self.pitch * (index % self.across)
            self.boxes[place] = (x, top, self.pitch - self.gap, height - 2 * self.tiered)
        if self.tiered:
            from app.look.tiers import Tiers

            pairs = list(zip(self.column_places, self.column_places[self.across :]))
            self.view.tiers = Tiers(pairs, height, self.spacing)

    def slots(self, left: int, top: int, width: int, step: int, height: int) -> None:
        """Rows are `step` apart, and a whole card is `height` high."""
        start = self._fit(left, width, self.cards_across)
        span, pitch = self.cards_across * self.pitch, self.pitch
        if self.game.layout == PYRAMID:
            start = left + width // 2 + 1
        for place, (x, y) in enumerate(self.spots, self.game.first_slot):
            x = (
                start - (span - x * pitch) // 2
                if self.game.layout == PYRAMID
                else start + x * pitch // 2
            )
            self.boxes[place] = (x, top + y * step, pitch - self.gap, height)
