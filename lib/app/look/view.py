"""Compares what each place should show with what it does, and has the difference drawn."""

from __future__ import annotations

from engine.places import COLUMN, GRID, PYRAMID, SLOT, STOCK, WASTE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.look import Stage
    from app.look.fold import Fold
    from engine.game import Game

    Box = tuple[int, int, int, int]  # Left, top, width and height.

STALE = -1  # In `shown`: the place's cards have changed since it was drawn.


class View:
    """The table on the screen. A skin's subclass lays out and draws its places."""

    tiers: Tiers | None = None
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
        # Marks, as cards << 3 | mark.
        self.marks = [0] * game.places  # Asked for since the last update.
        self.wanted = [0] * game.places  # In this update.
        self.shown = [STALE] * game.places
        self.queue = bytearray(game.places)
        self.slots = None
        if game.layout in (PYRAMID, GRID):
            from app.look.slots import Slots

            self.slots = Slots(game)

    def clear(self, badge: int) -> None:
        """Take the screen over, at the next update."""
        raise NotImplementedError

    def badge(self, badge: int) -> None:
        """Show one of `app.look`'s badges in place of the last, or for 0 none."""
        raise NotImplementedError

    def tell(self, score: int | None, moves: int, seconds: int) -> None:
        """Show these from the next update on, if there is room."""

    def update(self, send: bool = True) -> None:
        """Draw the places whose cards or marks have changed. For marks it allocates nothing.

        Without `send`, the caller is about to draw over the table and to show both.
        """
        raise NotImplementedError

    def places(self, kind: int) -> list[int]:
        return [place for place in range(len(self.kinds)) if self.kinds[place] == kind]

    def mark(self, place: int, mark: int, cards: int = 1) -> None:
        """Ask for a mark on a place's top cards, in the next update only."""
        self.marks[place] = cards << 3 | mark

    def folded(self, place: int) -> bool:
        """Whether some of the pile's face-up cards are hidden."""
        return self.folds[place] is not None

    def look_again(self) -> None:
        """Take in a changed table. Unlike `update`, this may allocate."""
        game, cells = self.game, self.game.cells
        piles, looks, shown = self.piles, self.looks, self.shown
        slots = self.slots.looks() if self.slots else None
        for place in range(len(looks)):
            kind = self.kinds[place]
            if kind == SLOT and slots:
                look = slots[place]
            elif kind > SLOT:
                look = 1 + game.counter(place)
            elif kind == SLOT:
                look = 1 + game.card(place)
            else:
                pile = cells[cells[place] : cells[place + 1]]
                if pile != piles[place]:
                    piles[place], shown[place] = pile, STALE
                asks = not pile and kind in (COLUMN, STOCK, WASTE)
                look = int(not asks or game.takes_cards(place))
            if look != looks[place]:
                looks[place], shown[place] = look, STALE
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


class Tiers:
    """Two piles in tiers share their column's rows, and the longer gets more."""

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
