"""Fits a colour pile into its column, and knows which of its rows a change has touched."""

from __future__ import annotations

from app.look import TARGET
from app.look.colour_cards import FOOT, HEAD, LIES_ON, PLEAT
from app.look.fold import fold_for
from engine.cards import FACE_DOWN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.look.colour_cards import Deck
    from app.look.fold import Continues, Fold
    from app.look.view import Box

_TIGHT_BACK = 2
# A row is one int: its card, its style and its edges.
_CARD_SHIFT = 6
_STYLE_SHIFT = 3
_FIELD = 7
_KIND = PLEAT << _CARD_SHIFT | 63  # All but which card it is.


class Fan:
    """One pile. Its face-up rows are `step` apart from `faces` down, and it ends at `end`."""

    def __init__(self) -> None:
        self.cards = bytearray()
        self.rows: list[int] = []  # 0 for one that does not show.
        self.used = 0  # Rows that show.
        self.settled = 0  # Those known to be plain and right.
        self.faces = self.down = self.back = self.step = self.size = 0

    def fit(
        self, deck: Deck, cards: bytearray, box: Box, continues: Continues, held: bool = False
    ) -> bool:
        """Take a pile, and squeeze it as little as will do. True if all its rows have moved.

        If it is `held`, a pile that has lost cards stays as tight as it was.
        """
        was, height = (self.faces, self.down, self.back, self.step, self.size), box[3]
        self.rows += [0] * (len(cards) - len(self.rows))
        down = 0
        while down < len(cards) - 1 and cards[down] & FACE_DOWN:
            down += 1
        up = max(1, len(cards) - down)
        if not (held and len(cards) < len(self.cards)):
            self._squeeze(deck, down, up, height)
        self.cards, self.down, self.settled = cards, down, 0
        room, step = height - down * self.back, self.step
        self.fold: Fold | None = fold_for(cards, down, up, room // step, continues)
        self.faces = box[1] + down * self.back
        self.last = max(step, min(deck.height, room - step * (up - 1)))
        self.end = self.faces + step * ((self.fold.rows if self.fold else up) - 1) + self.last
        return was != (self.faces, down, self.back, step, self.size)

    def _squeeze(self, deck: Deck, down: int, up: int, height: int) -> None:
        back = 2 * deck.rim + 1
        if down * back + (up - 1) * deck.step + deck.height > height:
            back = _TIGHT_BACK
        room = height - down * back
        for size in range(len(deck.talls)):
            roomy = min(deck.step, (room - deck.height) // max(1, up - 1))
            step = max(deck.talls[size] + 3, roomy)
            if step * up <= room:
                break
        else:
            step -= 1
        self.back, self.step, self.size = back, step, size

    def lay(self, mark: int, marked: int) -> int:
        """Set the rows out under a mark. Gives the y of the first that has changed, or -1."""
        cards, fold, rows = self.cards, self.fold, self.rows
        down = self.down
        up = len(cards) - down
        focus = max(0, up - (1 if mark == TARGET else marked)) if mark else up
        # With no fold, only the rows under this mark or the last can differ.
        index = row = 0 if fold else min(focus, self.settled)
        changed, self.settled = -1, focus
        while index < up:
            following = fold.after(index, focus) if fold else index + 1
            card = cards[down + index] if following == index + 1 else PLEAT + following - index
            state = card << _CARD_SHIFT | LIES_ON if index + down else card << _CARD_SHIFT
            if index >= focus:
                state |= mark << _STYLE_SHIFT if index > focus else mark << _STYLE_SHIFT | HEAD
            if following == up:
                state |= FOOT
            if state != rows[row]:
                rows[row] = state
                if changed < 0:
                    changed = row
            index = following
            row += 1
        for spare in range(row, self.used):
            rows[spare] = 0
        self.used = row
        return changed if changed < 0 else self.faces + self.step * changed

    def paint(self, deck: Deck, x: int, top: int, bottom: int) -> None:
        """The rows that reach between two heights."""
        step, rows = self.step, self.rows
        if self.down and top < self.faces:
            deck.backs(x, self.faces - self.down * self.back, self.down, self.back)
        row = min(self.used - 1, (top - self.faces) // step) if top > self.faces else 0
        y = self.faces + row * step
        end = min(self.used, row - (y - bottom) // step) if top < self.end else 0
        while row < end:
            state, first = rows[row], row
            row += 1
            card, edges = state >> _CARD_SHIFT, state & _FIELD
            style = state >> _STYLE_SHIFT & _FIELD
            if edges == LIES_ON and card < PLEAT:
                cards = [card]
                while row < end and rows[row] & _KIND == state & _KIND:
                    cards.append(rows[row] >> _CARD_SHIFT)
                    row += 1
                deck.strips(cards, x, y, step, style, self.size)
            else:
                deck.card(card, x, y, self.last if edges & FOOT else step, style, edges, self.size)
            y += step * (row - first)
