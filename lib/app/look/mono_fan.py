"""Fits a one-bit pile into its column: spread out, then squeezed, then with a stretch folded."""

from __future__ import annotations

from app.look import CURSOR
from app.look.fold import fold_for
from app.look.mono_cards import FACE, Painter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.look.fold import Fold

_HAND = 9
_TIGHTEST = 6


class FanPainter(Painter):
    marked = 0  # Cards under the mark, counted from the top.
    stale = 0  # If not 0, only this many top cards differ from what is on the screen.
    fold: Fold | None = None  # That of the place being drawn, which `pile` renews.
    standing = length = was_marked = 0  # The same place's, as `MonoView` keeps them.

    def spacing(self, down: int, up: int, height: int, step: int) -> int:
        """What the face-down cards take << 4, with the step between the others."""
        top = 2 * down
        if top + step * (up - 1) + FACE > height:
            step = 7
        if top + 7 * up > height:
            top = min(top, 4)
            step = 7 if top + 7 * up <= height else _TIGHTEST
        return top << 4 | step

    def pile(self, pile: int, x: int, y: int, width: int, height: int, step: int) -> None:
        """Paint a pile from its first stale card on, so that a cursor press sends little."""
        cells, up = self.game.cells, self.game.table.face_up(pile)
        first = cells[pile + 1] - up
        down = first - cells[pile]
        limit = y + height + 2
        if not up:
            self.fold = None
            if not self.stale:
                self.erase(x - 1, y, width + 2, height + 2)
            self.card(0, x, y, width, min(FACE, height), min(_HAND, height - FACE))
            return
        roomy, spacing = step, self.spacing(down, up, height, step)
        top, step = spacing >> 4, spacing & 15
        focus = max(0, up - self.marked) if self.mark >= CURSOR else up
        stale, drawn, under = self.stale, up, _HAND
        if not stale:
            rows = (height - top - 1) // _TIGHTEST
            self.fold = fold_for(cells, first, up, rows, self.game.continues)
            drawn, sound = self.length - down, self.standing - down
            if sound > 0 and not self.fold and spacing == self.spacing(down, drawn, height, roomy):
                stale, under = max(up - sound + 1, self.marked), _HAND * self.was_marked
        fold, size = self.fold, max(7, step - 1)

        index, focus_y = up - stale, y
        if stale and index >= (fold.end if fold else 0):
            y += top + step * (index - (fold.hidden - 1 if fold else 0))
            # At the tightest step, a card's top row is also the margin of the one before.
            shared = step == _TIGHTEST and index > 0
            reach = min(limit - y, (drawn - index - 1) * step + FACE + under)
            self.erase(x - 1, y + shared, width + 2, reach - shared)
        else:
            self.erase(x - 1, y, width + 2, height + 2)
            self.backs(x, y, width, down, top < 2 * down)
            y += top
            index = 0
        while index < up:
            following = fold.after(index, focus) if fold else index + 1
            if index == focus:
                focus_y = y = y + (step == _TIGHTEST)
            if following == up and roomy > 7 and step > _TIGHTEST and y + FACE <= limit - 2:
                size = FACE
            if following > index + 1:
                self.pleat(following - index, x, y, width, index >= focus)
            else:
                self.face(cells[first + index], x, y, width, size, index >= focus)
            y += step if following < up else size
            index = following
        if self.mark:
            lid = self.marked == 1 and size == FACE
            self.point(x, focus_y, width, y - focus_y, min(limit, self.floor) - y, lid)

    def backs(self, x: int, y: int, width: int, count: int, bar: bool) -> None:
        """Face-down cards: a line each, or one bar with a dot each."""
        if bar:
            count = min(count, width // 2)
            self.fill(x, y, width, 3, 1)
            self.dots(x + width // 2 + 1 - count, y + 1, 2 * count - 1, 1, 0)
        else:
            for back in range(count):
                self.fill(x, y + 2 * back, width, 1, 1)

    def pleat(self, hidden: int, x: int, y: int, width: int, ink: int) -> None:
        """A row that stands for the cards that it hides, pinched in at the sides."""
        if not ink:
            inset = (min(3, width - 9 - 4 * (hidden > 9)) + 1) // 2
            self.fill(x + inset, y, width - 2 * inset, 6, 1)
            self.fill(x + 1, y + 6, width - 2, 1, 1)
        centre = x + width // 2 + 2
        self.glyph(self.PLUS, centre - 5 - 2 * (hidden > 9), y + 1, ink)
        self.digits(hidden, centre, y + 1, ink)

    # For the scenes

    width, height, step = 15, FACE, 10

    def strip(self, card: int, x: int, y: int, height: int) -> None:
        self.face(card, x, y, self.width, FACE if height >= FACE else max(7, min(9, height - 1)), 0)

    def back_strip(self, x: int, y: int) -> None:
        self.fill(x, y, self.width, 1, 1)
