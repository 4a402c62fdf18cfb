"""Weighs the moves that the rules offer in a game of columns."""

from __future__ import annotations

from engine.cards import FACE_DOWN
from games.column_rules import whole_suit
from games.description import WHOLE_SUITS
from games.hints.search import PROGRESS, SALT
from games.hints.weights import weights_for

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from games.columns import Columns

    Offer = Callable[[int, int, int], None]  # As `Beam.offer`.

# Where a card is, for a key: on the card of that number, on the table at 0, or at one of these.
_HOME = 65
ASIDE = 66
_TWIN = 67  # Times its height in the column, which tells one twin from another.


class Scales:
    """A sketch is a table's bytes, with the unseen cards blank."""

    def __init__(self, game: Columns) -> None:
        self.weights = weights_for(game)
        self.columns, self.first_cell, self.takes = game.columns, game.first_cell, game.takes
        self.waste, self.reserve = game.waste, game.reserve
        self.end_of_cells = game.first_cell + game.free_cells
        self.runs = game.runs
        self.sweeps = game.home == WHOLE_SUITS
        self.twins = _TWIN * (game.packs > 1)
        # A card makes progress by going home above both of these.
        self.root = b""
        self.lowered = bytearray(4)

    def weigh(self, cells: bytes, move: int, offer: Offer) -> None:
        """Offer the move with its change in cost and in key."""
        source, weights = move & 63, self.weights
        start, end = cells[source], cells[source + 1]
        at = end - (move >> 12)
        card, cards = cells[at], cells[at:end]
        if source < self.columns:
            under = cells[at - 1] if at > start else 0
            change = -self.load(cells[start:at], cards)
            if under >= FACE_DOWN:
                change -= weights.turn + weights.depth * (at - start)
                move |= PROGRESS
            elif self.sweeps and under and card not in self.takes[under]:
                move |= PROGRESS
            under += self.twins * (at - start)
        elif source < self.first_cell:
            under, change = _HOME, weights.home
        elif source < self.end_of_cells:
            under, change = ASIDE, -self.rent(cells, card, 0)
        else:
            under, change = ASIDE, weights.take if source == self.waste else -weights.reserve
            move |= PROGRESS
        self.land(cells, cards, move, change, -SALT[card] * under, offer)

    def land(
        self, cells: bytes, cards: bytes, move: int, change: int, link: int, offer: Offer
    ) -> None:
        """The same, given the changes that lifting the cards makes."""
        target, card, weights = move >> 6 & 63, cards[0], self.weights
        start, end = cells[target], cells[target + 1]
        if target < self.columns:
            change += self.load(cells[start:end], cards)
            if (
                self.sweeps
                and cards[-1] < 8
                and (cells[start:end] + cards).endswith(whole_suit(card))
            ):
                change -= weights.home
                move |= PROGRESS
            onto = cells[end - 1] + self.twins * (end - start) if end > start else 0
        elif target < self.first_cell:
            onto = _HOME
            change += weights.early * self.lead(cells, target) - weights.home
            root = self.root
            if end - start >= root[target + 1] - root[target] and card > self.lowered[card & 3]:
                move |= PROGRESS
        else:
            onto = ASIDE
            change += self.rent(cells, card, 1)
        offer(move, change, link + SALT[card] * onto)

    def load(self, pile: bytes, cards: bytes) -> int:
        """The cost of having `cards` on `pile`."""
        weights, first = self.weights, cards[0]
        if not pile:
            low = FACE_DOWN
            cost = weights.space + (weights.lowly * (55 - first) >> 4)
        else:
            low, top = min(pile) | 3, pile[-1]
            if top >= FACE_DOWN or first not in self.takes[top]:
                cost = weights.disorder
            else:
                cost = weights.mixed if (first ^ top) & 3 else 0
        for card in cards:
            if card > low:
                cost += weights.blocking[low]
            else:
                low = card | 3
        return cost

    def rent(self, cells: bytes, card: int, coming: int) -> int:
        """The cost of a card in a cell. A high one will stay longer."""
        first, end = self.first_cell, self.end_of_cells
        empty = end - first - cells[end] + cells[first] - coming
        return self.weights.cell + (self.weights.crowding >> empty) + (13 * card >> 4)

    def lead(self, cells: bytes, foundation: int) -> int:
        """How many ranks too soon a card would go there; at 0 no other card needs it."""
        least = 13
        for pile in range(self.columns, self.first_cell):
            least = min(least, cells[pile + 1] - cells[pile])
        return max(0, cells[foundation + 1] - cells[foundation] - least - self.weights.slack)
