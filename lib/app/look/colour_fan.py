"""Fits a colour pile into its column, and paints only the rows that differ from the screen's."""

from __future__ import annotations

from app.look import TARGET
from app.look.colour_cards import FOOT, HEAD, LIES_ON
from app.look.fold import fold_for
from app.look.inks import FELT
from engine.cards import FACE_DOWN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.look.colour_cards import Deck
    from app.look.fold import Fold
    from app.look.view import Box

_TIGHT_BACK = 2
_PLEAT = 64  # With a count, in place of a card.


class Fan:
    """One pile. Its rows tile the top of its box, and the rest is felt."""

    parting = 0  # The felt under the box, which is wiped with it when it moves.

    def __init__(self, deck: Deck) -> None:
        self.deck = deck
        self.box: Box = (0, 0, 0, 0)
        self.cards = bytearray()
        self.rows: list[int] = []  # All that each row on the screen depends on, packed.
        self.backs = 0  # The same for the face-down cards.
        self.bottom = 0  # Where what is on the screen ends.
        self.pointing = 0  # The same for the pointer.
        self.fold: Fold | None = None

    def fit(self, cards: bytearray, box: Box, blank: bool) -> None:
        """Take a pile, and squeeze it as little as will do. The screen is all felt if `blank`."""
        deck, height = self.deck, box[3]
        if blank or box != self.box:
            self.rows, self.backs, self.pointing = [], 0, 0
            self.bottom = box[1] + (0 if blank else height + self.parting)
        self.cards, self.box = cards, box
        self.rows += [0] * (len(cards) - len(self.rows))
        down = 0
        while down < len(cards) and cards[down] & FACE_DOWN:
            down += 1
        up, back = max(1, len(cards) - down), 2 * deck.rim + 1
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
        self.down, self.back, self.step, self.size = down, back, step, size
        self.last = max(step, min(deck.height, room - step * (up - 1)))
        self.fold = fold_for(cards, down, up, room // step)

    def draw(self, mark: int, marked: int, takes_cards: bool) -> None:
        x, top, width, height = self.box
        deck = self.deck
        y = top + self.down * self.back
        if self.backs != y:
            self.backs = y
            for index in range(self.down):
                deck.stamp(deck.back, x, top + index * self.back, width, self.back)
                deck.corners(x, top + index * self.back, self.back, 0)
        used = 0
        if len(self.cards) > self.down:
            y, used = self._faces(x, y, mark, marked), self.used
        elif takes_cards and not self.cards:
            deck.well(x, y, min(deck.height, height), mark)
            y, mark = y + min(deck.height, height), 0
        for row in range(used, len(self.rows)):
            self.rows[row] = 0
        if self.pointing != y << 3 | mark:
            self.pointing = y << 3 | mark
            deck.fill(x, y, width, self.bottom - y, FELT)
            deck.pointer(x, y, top + height - y, mark)
            self.bottom = min(y + deck.pointer_rows(mark), top + height)

    def _faces(self, x: int, y: int, mark: int, marked: int) -> int:
        """Paint the face-up cards from `y` down, and give where they end."""
        cards, fold, rows = self.cards, self.fold, self.rows
        up = len(cards) - self.down
        focus = max(0, up - (1 if mark == TARGET else marked)) if mark else up
        index = row = 0
        while index < up:
            following = fold.after(index, focus) if fold else index + 1
            card = cards[self.down + index]
            if following > index + 1:
                card = _PLEAT + following - index
            style = mark if index >= focus else 0
            edges = LIES_ON * (index + self.down > 0) | HEAD * (index == focus)
            height = self.step
            if following == up:
                edges, height = edges | FOOT, self.last
            state = ((((y << 6 | height) << 7 | card) << 3 | style) << 3 | edges) << 2 | self.size
            if state != rows[row]:
                rows[row] = state
                if card > _PLEAT:
                    self.deck.pleat(card - _PLEAT, x, y, height)
                else:
                    self.deck.card(card, x, y, height, style, edges, self.size)
            y += height
            index = following
            row += 1
        self.used = row
        return y
