"""Weighs the moves that the rules offer in a game of columns."""

from __future__ import annotations

from engine.cards import FACE_DOWN
from games.column_rules import whole_suit
from games.description import WHOLE_SUITS
from games.hints.search import PROGRESS, SALT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from games.columns import Columns

    Offer = Callable[[int, int, int], None]  # As `Beam.offer`.

# Where a card is, for a key: on the card of that number, on the table at 0, or at one of these.
_HOME = 65
ASIDE = 66
_TWIN = 67  # Times its height in the column, which tells one twin from another.


class Weights:
    def __init__(
        self,
        width: int,
        budget: int,
        home: int = 0,
        early: int = 0,
        slack: int = 1,
        space: int = 0,
        lowly: int = 0,
        disorder: int = 0,
        mixed: int = 0,
        block: int = 0,
        urgency: int = 0,
        turn: int = 82,
        depth: int = 22,
        cell: int = 20,
        crowding: int = 26,
        reserve: int = 60,
        take: int = 0,
        eager: int = 0,
    ) -> None:
        self.width, self.budget = width, budget  # Of the search.
        self.home = home  # Gained by a card that goes home ...
        self.early = early  # ... less this for each rank that it is ahead of the lowest foundation
        self.slack = slack  # ... beyond so many, which are safe.
        self.space = space  # Gained by an empty column ...
        self.lowly = lowly  # ... and a quarter of this for each rank that its card lacked of King.
        self.disorder = disorder  # Lost by a card on one that it does not follow ...
        self.mixed = mixed  # ... or that it follows, but cannot move with.
        # Lost by a card above a lower one: more, the lower that one is.
        self.blocking = bytes([block + (urgency * (55 - low) >> 4) for low in range(56)])
        self.turn = turn  # Gained by turning a card ...
        self.depth = depth  # ... and this for each face-down card in its column.
        self.cell = cell  # Lost by a card in a cell ...
        self.crowding = crowding  # ... and this by the last, halved for each that is left empty.
        self.reserve = reserve  # Gained by a card that leaves the reserve.
        self.take = take  # Lost by a card that leaves the waste.
        self.eager = eager  # While the stock holds unseen cards, a line must gain more than this.


class Scales:
    """A sketch is a table's bytes, with the unseen cards blank."""

    def __init__(self, game: Columns, weights: Weights) -> None:
        self.weights = weights
        self.columns, self.first_cell, self.takes = game.columns, game.first_cell, game.takes
        self.waste, self.reserve = game.waste, game.reserve
        self.end_of_cells = game.first_cell + game.free_cells
        self.runs = game.runs
        self.sweeps = game.home == WHOLE_SUITS
        self.twins = _TWIN * (game.packs > 1)
        self.root = b""  # The player's position.
        self.lowered = bytearray(4)

    def weigh(self, cells: bytes, move: int, offer: Offer) -> None:
        """Offer the move with its change in cost and in key."""
        source, weights = move & 63, self.weights
        start, end = cells[source], cells[source + 1]
        at = end - (move >> 12)
        card = cells[at]
        if source < self.columns:
            under = cells[at - 1] if at > start else 0
            change = -self.load(cells, start, at, at, end)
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
        self.land(cells, at, end, move, change, -SALT[card] * under, offer)

    def land(
        self, cells: bytes, at: int, end: int, move: int, change: int, link: int, offer: Offer
    ) -> None:
        """The same, given the changes that lifting `cells[at:end]` makes."""
        target, card = move >> 6 & 63, cells[at]
        start, top = cells[target], cells[target + 1]
        if target < self.columns:
            change += self.load(cells, start, top, at, end)
            onto = cells[top - 1] + self.twins * (top - start) if top > start else 0
            ends_suit = self.sweeps and cells[end - 1] < 8
            if ends_suit and (cells[start:top] + cells[at:end]).endswith(whole_suit(card)):
                change -= self.weights.home
                move |= PROGRESS
        elif target < self.first_cell:
            onto = _HOME
            change += self.weights.early * self.lead(cells, target) - self.weights.home
            move |= PROGRESS * self.is_new(cells, target, card)
        else:
            onto = ASIDE
            change += self.rent(cells, card, 1)
        offer(move, change, link + SALT[card] * onto)

    def load(self, cells: bytes, start: int, top: int, at: int, end: int) -> int:
        """The cost of having `cells[at:end]` on `cells[start:top]`. Slices would fill the heap."""
        weights, first = self.weights, cells[at]
        if start == top:
            cost = weights.space + (weights.lowly * (55 - first) >> 4)
        else:
            under = cells[top - 1]
            if under >= FACE_DOWN or first not in self.takes[under]:
                cost = weights.disorder
            else:
                cost = weights.mixed if (first ^ under) & 3 else 0
        blocking, low = weights.blocking, FACE_DOWN
        if not blocking[0]:
            return cost
        for index in range(start, top):
            if cells[index] < low:
                low = cells[index]
        low |= 3
        for index in range(at, end):
            if cells[index] > low:
                cost += blocking[low]
            else:
                low = cells[index] | 3
        return cost

    def is_new(self, cells: bytes, foundation: int, card: int) -> bool:
        """Whether a card that goes there is not merely going back."""
        root = self.root
        size = cells[foundation + 1] - cells[foundation]
        return size >= root[foundation + 1] - root[foundation] and card > self.lowered[card & 3]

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
