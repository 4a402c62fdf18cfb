"""Compares what each place should show with what it does, and has the difference drawn."""

from __future__ import annotations

from app.look import MARK_BITS
from engine.places import COLUMN, SLOT, STOCK, WASTE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from app.look import Stage
    from app.look.fold import Fold
    from app.look.slots import Slots
    from engine.game import Game

    Box = tuple[int, int, int, int]  # Left, top, width and height.
    Change = tuple[int, bytearray, int]  # A place, with its new cards and look.

    class Sharer(Protocol):
        def share(self, view: View) -> None: ...


STALE = -1  # In `shown`: the place's cards have changed since it was drawn.


class View:
    """The table on the screen. A skin's subclass lays out and draws its places."""

    tiers: Sharer | None = None
    slots: Slots | None = None
    tick = (0, 0)  # Where the badge goes.
    status: object = None  # What shows the things that it is told, where there is room.
    faint = False  # The cursor is on a card too small to stand out.

    def __init__(self, stage: Stage, game: Game) -> None:
        stage.views += 1
        self.number = stage.views
        self.stage = stage
        self.screen = stage.screen
        self.game = game
        self.kinds = bytes([game.kind(place) for place in range(game.places)])
        self.boxes: list[Box] = [(0, 0, 0, 0)] * game.places
        self.folds: list[Fold | None] = [None] * game.places
        # All that a place's picture depends on: a pile's cards, and a number.
        self.piles = [bytearray()] * game.places
        self.looks = [0] * game.places
        # Packed marks.
        self.marks = [0] * game.places  # Asked for since the last update.
        self.wanted = [0] * game.places  # In this update.
        self.shown = [STALE] * game.places
        self.queue = bytearray(game.places)

    if TYPE_CHECKING:
        # Each skin writes these. They are only declared here, to cost no heap.

        def clear(self, badge: int) -> None:
            """Take the screen over, at the next update."""

        def badge(self, badge: int) -> None:
            """Show one of `app.look`'s badges in place of the last, or for 0 none."""

        def tell(self, score: int | None, moves: int, seconds: int) -> None:
            """Show these from the next update on. Only a view with a `status` is told."""

        def update(self, send: bool = True) -> None:
            """Draw the places whose cards or marks have changed.

            Without `send`, the caller is about to draw over the table and to show both.
            """

    def places(self, kind: int) -> list[int]:
        return [place for place in range(len(self.kinds)) if self.kinds[place] == kind]

    def mark(self, place: int, mark: int, cards: int = 1) -> None:
        """Ask for a mark on a place's top cards, in the next update only."""
        self.marks[place] = cards << MARK_BITS | mark

    def folded(self, place: int) -> bool:
        """Whether some of the pile's face-up cards are hidden."""
        return self.folds[place] is not None

    def look_again(self) -> None:
        """Take in a changed table. Unlike `update`, this may allocate."""
        self.take_all(self.differences(self.piles, self.looks))

    def differences(self, piles: list[bytearray], looks: list[int]) -> list[Change]:
        """The places at which the game differs from these."""
        game, cells, found = self.game, self.game.cells, []
        slots = self.slots.looks() if self.slots else None
        for place in range(len(looks)):
            kind, pile = self.kinds[place], piles[place]
            if kind == SLOT:
                look = slots[place] if slots else 1 + game.card(place)
            elif kind > SLOT:
                look = 1 + game.counter(place)
            else:
                pile = cells[cells[place] : cells[place + 1]]
                asks = not pile and kind in (COLUMN, STOCK, WASTE)
                look = int(not asks or game.takes_cards(place))
            if look != looks[place] or pile != piles[place]:
                found.append((place, pile, look))
        return found

    def take(self, place: int, pile: bytearray, look: int) -> None:
        self.piles[place], self.looks[place], self.shown[place] = pile, look, STALE

    def take_all(self, changes: list[Change]) -> None:
        for place, pile, look in changes:
            self.take(place, pile, look)
        if self.tiers:
            self.tiers.share(self)

    def changes(self) -> int:
        """Take in the marks, and queue the places that differ from the screen. Gives how many."""
        marks, wanted, shown = self.marks, self.wanted, self.shown
        queue, count = self.queue, 0
        for place in range(len(marks)):
            if marks[place] or shown[place]:
                wanted[place], marks[place] = marks[place], 0
                if wanted[place] != shown[place]:
                    queue[count] = place
                    count += 1
        return count
