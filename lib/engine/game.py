"""What every game provides. docs/adding-a-game.md walks through it."""

from __future__ import annotations

from engine.cards import NO_CARD, REMOVED, shuffled
from engine.moves import NO_MOVE, NOWHERE, count_of, source_of, target_of
from engine.places import (
    CELL,
    COLUMN,
    COLUMNS,
    FOUNDATION,
    PYRAMID,
    SCORE,
    SLOT,
    STOCK,
    TIERS,
    WASTE,
)
from engine.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    Advise = Callable[..., int | None]  # Given the session, a hint.

UNSCORED = -1 << 29  # The `points` of a table that was taken up without them.


class Rules:
    """One deal of one game: what its places are, and what may move.

    A place is a pile, a slot or a counter, numbered from 0 to `places` - 1.
    """

    places = 0
    layout = COLUMNS
    columns = 0  # The first places. Only a game in TIERS must say.
    rows = 0  # Of slots, in a pyramid or a grid.
    first_slot = NOWHERE  # Places from here on hold one card each.
    stock = NOWHERE
    waste = NOWHERE
    shuffle = NO_MOVE  # A move that is made from the menu, not on the table.
    pairs = False  # A move joins two equals, and either end can start it.
    low_score_wins = False
    points = 0  # Earned by the moves that stand. Saved beside the table.
    # A Shuffle's record cannot reverse it. A game that has one keeps the table from before each,
    # by the Shuffles then left less one, and those are saved with the history.
    before_shuffle: list[bytes]

    def __init__(self, number: int, cells: bytes | bytearray = b"") -> None:
        """Deal `number`, or take up a copy of a position of that deal."""
        self.number = number
        self.penalty = 0  # Kept off the table because undo does not refund it.
        self.points = UNSCORED  # For a score that the table cannot tell. Saved with the table.
        self.cells = bytearray(cells) if cells else self.lay_out(shuffled(self.pack(), number))
        self.table = Table(self.cells)

    if TYPE_CHECKING:
        # Each family writes these. They are only declared here, to cost no heap.

        def lay_out(self, pack: list[int]) -> bytearray:
            """The opening table. Cards are drawn from the end of the pack."""

        def moves(self) -> list[int]:
            """Every legal move; none once the game is won."""

        def won(self) -> bool: ...

        def name(self, place: int) -> str:
            """The place in the command line's notation; "" if it is not listed."""

    # Moves

    def pack(self) -> list[int]:
        return list(range(4, 56))

    def stock_move(self) -> int:
        """The deal or restock that is legal now, if any."""
        return NO_MOVE

    def deals(self, move: int) -> bool:
        """Whether this is the deal or restock that Down makes."""
        return source_of(move) == self.stock or target_of(move) == self.stock

    def allows(self, move: int) -> bool:
        """Whether any int at all is a legal move."""
        return move in self.moves()

    def play(self, move: int) -> None:
        """Make a legal move or a forced step. Callers that keep history use `Session.apply`."""
        self.table.transfer(source_of(move), target_of(move), count_of(move))

    def reverse(self, move: int) -> None:
        self.table.transfer(target_of(move), source_of(move), count_of(move))

    def forced(self, move: int) -> int:
        """The step that the rules take by themselves after `move`, such as a turn."""
        return NO_MOVE

    def score(self) -> int | None:
        return None

    def penalise(self) -> bool:
        """The player tried a card that cannot move. True if that costs a point."""
        return False

    def plausible(self) -> bool:
        """False if these rules cannot have built the table. A save that is opened must pass."""
        return True

    # What the player sees

    def kind(self, place: int) -> int:
        """One of the kinds in `engine.places`. Unless a game says, its notation tells."""
        if place >= self.first_slot:
            return SLOT
        if place == self.stock:
            return STOCK
        kinds = {"": SCORE, "f": FOUNDATION, "c": CELL, "w": WASTE, "x": WASTE}
        return kinds.get(self.name(place)[:1], COLUMN)

    def card(self, place: int) -> int:
        """The card in a slot or on top of a pile, which may be FACE_DOWN; else NO_CARD."""
        if place < self.first_slot:
            return self.table.top(place)
        card = self.cells[place]
        return card if card < REMOVED else NO_CARD

    def counter(self, place: int) -> int:
        """The number at a place that holds no cards."""
        return self.score() or 0 if self.kind(place) == SCORE else self.cells[-1]

    def shown(self, place: int) -> int:
        """The most cards that a waste shows."""
        return 1

    def takes_cards(self, place: int) -> bool:
        """Whether the place, when it is empty, can be filled."""
        return place != self.stock or self.stock_move() != NO_MOVE

    def joined(self, place: int) -> bool:
        """Whether the cards in this slot and the one before it are part of a finished run."""
        return False

    def continues(self, card: int, under: int) -> bool:
        """Whether a face-up card carries on the run of the card under it."""
        return abs((card >> 2) - (under >> 2)) == 1

    def spots(self) -> list[tuple[int, int]]:
        """Where each slot lies: half card widths from the left, and rows from the top."""
        rows = self.rows
        if self.layout == PYRAMID:
            return [(rows - 1 - row + 2 * at, row) for row in range(rows) for at in range(row + 1)]
        count = self.places - self.first_slot
        length = -(-count // rows)
        return [(2 * (at % length), at // length) for at in range(count)]

    def covers(self) -> list[list[int]]:
        """For each slot, the places of those that lie over it, from the left."""
        spots = self.spots()
        places = dict(zip(spots, range(self.first_slot, self.places)))
        near = (-1, 0, 1) if self.layout == PYRAMID else ()
        return [
            [places[left + step, row + 1] for step in near if (left + step, row + 1) in places]
            for left, row in spots
        ]


class Game(Rules):
    """What the handheld asks beyond the rules. All but `stops` has a default that suits any."""

    fills_gaps = False  # The cursor visits a move's target, not its source.
    advisor = "generic"  # The module of `games.hints` that gives its hints.
    advise: Advise | None = None  # Kept here by `games.hints`, so that it goes with the game.
    think: Callable[..., bool] | None = None  # The same, for hints that can think ahead.
    hinted: tuple[object, int] = (None, NO_MOVE)  # The last that one found, and for what moment.

    def copy(self) -> Game:
        twin = type(self)(self.number, self.cells)
        twin.points = self.points
        return twin

    def essence(self) -> bytearray:
        """The position, less the cards that never play again."""
        return self.cells

    # Less drudgery

    def lowers(self, move: int) -> int:
        """The card that `move` would take down from a foundation, if any."""
        return 0

    def safe_move(self, moves: list[int], lowered: bytearray) -> int:
        """A move that cannot cost the win. Cards up to `lowered[suit]` are left alone."""
        return NO_MOVE

    def obvious_move(self, moves: list[int]) -> int:
        """A move that takes no thought. If a chain of them wins, the game finishes itself."""
        choices = set(moves) - {self.shuffle, self.stock_move()}
        return choices.pop() if len(choices) == 1 else NO_MOVE

    # Dead ends

    def shuttles(self, start: Game) -> list[int] | None:
        """None if a move makes progress beyond `start`; else the moves that may lead to one."""
        moves = set(self.moves()) - {self.shuffle}
        return None if moves - {self.stock_move()} else list(moves)

    def outline(self) -> bytearray:
        """The position, in a form of fixed length that a shuttle changes little."""
        return self.cells

    # Controls

    if TYPE_CHECKING:

        def stops(self) -> list[int]:
            """The places that Left and Right visit."""

    def priority(self, move: int) -> int:
        """A choice opens on its highest move. Below zero, even a lone move asks first."""
        return 0

    def order(self, place: int) -> int:
        """Left and Right visit places in rising order of this."""
        return place

    def reach(self, place: int) -> int:
        """How many cards Up can climb through."""
        return 1

    def across(self, place: int, step: int, stops: list[int]) -> int:
        """The stop above (`step` -1) or below (1), in a layout with several rows."""
        if self.layout != TIERS or place >= self.columns:
            return NOWHERE
        tier = (self.columns + 1) // 2
        nearest, least = place, tier
        for stop in stops:
            distance = abs(stop % tier - place % tier)
            if stop < self.columns and stop // tier != place // tier and distance < least:
                nearest, least = stop, distance
        return nearest
