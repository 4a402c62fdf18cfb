"""Compares what each place should show with what it does, and has the difference drawn."""

from __future__ import annotations

from app.look import CURSOR
from engine.places import COLUMN, GRID, PYRAMID, SLOT, STOCK, WASTE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.look import Skin
    from app.look.fold import Fold
    from engine.game import Game

    Box = tuple[int, int, int, int]  # Left, top, width and height.

STALE = -1  # In `shown`: the place's cards have changed since it was drawn.

# Past this many places, one large rectangle is quicker to send than a small one for each.
_FEW = 12


class View:
    """The table on the screen. A skin's subclass lays out and draws its places."""

    tiers: Tiers | None = None
    tick = (0, 0)  # Where the badge goes.

    def __init__(self, skin: Skin, game: Game) -> None:
        skin.tables += 1
        self.number = skin.tables
        self.skin = skin
        self.screen = skin.screen
        self.game = game
        self.kinds = bytes([game.kind(place) for place in range(game.places)])
        self.boxes: list[Box] = [(0, 0, 0, 0)] * game.places
        self.faint = False  # The cursor is on a card too small to stand out.
        self.folds: list[Fold | None] = [None] * game.places
        self.blank = True  # Nothing has been drawn since the screen was cleared.
        self.cleared = True  # The next frame to be sent is a whole one.
        # All that a place's picture depends on: a pile's cards, and a number.
        self.piles = [bytearray()] * game.places
        self.looks = [0] * game.places
        self.filled = self.looks  # 0 for each place that shows nothing.
        # Marks, as cards << 3 | mark.
        self.marks = [0] * game.places  # Asked for since the last update.
        self.wanted = [0] * game.places  # In this update.
        self.shown = [STALE] * game.places
        self.queue = bytearray(game.places)

    def draw(self, place: int, mark: int, was: int) -> None:
        """Bring a place up to date. `was` is the mark that it shows, or STALE."""
        raise NotImplementedError

    def decorate(self) -> None:
        """Clear the screen, and draw what never changes."""
        raise NotImplementedError

    def badge(self, badge: int) -> None:
        """Show one of `app.look`'s badges in place of the last, or for 0 none."""
        raise NotImplementedError

    def places(self, kind: int) -> list[int]:
        return [place for place in range(len(self.kinds)) if self.kinds[place] == kind]

    def clear(self, badge: int) -> None:
        """Take the screen over. The next update sends a whole frame."""
        if not self.skin.uncover(self.number):
            self.decorate()
            self.blank = True
            self.shown[:] = [STALE] * len(self.shown)
        self.badge(badge)
        self.cleared = True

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
        first_slot = game.first_slot if game.layout in (PYRAMID, GRID) else game.places
        for place in range(first_slot):  # `app.look.slots` takes in the rest.
            kind = self.kinds[place]
            if kind > SLOT:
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

    def update(self, send: bool = True) -> None:
        """Draw the places whose cards or marks have changed. Allocates nothing."""
        marks, wanted, shown = self.marks, self.wanted, self.shown
        filled, queue = self.filled, self.queue
        count = 0
        for place in range(len(marks)):
            if marks[place] or shown[place]:
                wanted[place], marks[place] = marks[place], 0
                if wanted[place] != shown[place]:
                    queue[count] = place
                    count += 1
        singly = send and count <= _FEW and not self.cleared
        # A pyramid's cards take over each other's room, so the blank places go first.
        for layer in range(3):
            for index in range(count):
                place = queue[index]
                mark = wanted[place]
                if layer == (2 if mark & 7 >= CURSOR else filled[place] > 0):
                    self.draw(place, mark, shown[place])
                    shown[place] = mark
                    if singly:
                        self.screen.show()
        self.blank = self.cleared = False
        if send:
            self.screen.show()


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
