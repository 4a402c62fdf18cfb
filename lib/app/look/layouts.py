"""Where a game's columns or slots go, in an area of any size."""

from __future__ import annotations

from app.look.view import Tiers
from engine.places import COLUMN, TIERS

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
            pairs = list(zip(self.column_places, self.column_places[self.across :]))
            self.view.tiers = Tiers(pairs, height, self.spacing)

    def pyramid(self, left: int, top: int, width: int, step: int, height: int) -> None:
        """Rows are `step` apart, and a whole card is `height` high."""
        game = self.game
        self._fit(left, width, game.rows)
        place, pitch = game.first_slot, self.pitch
        for row in range(game.rows):
            x = left + width // 2 - (row + 1) * pitch // 2 + 1
            for _ in range(row + 1):
                self.boxes[place] = (x, top + row * step, pitch - self.gap, height)
                place += 1
                x += pitch

    def grid(self, left: int, top: int, width: int, step: int, height: int) -> None:
        """Rows are `step` apart, and a card is `height` high."""
        first = self.game.first_slot
        count = len(self.boxes) - first
        length = -(-count // self.game.rows)
        left = self._fit(left, width, length)
        for index in range(count):
            x, y = left + self.pitch * (index % length), top + step * (index // length)
            self.boxes[first + index] = (x, y, self.pitch - self.gap, height)
