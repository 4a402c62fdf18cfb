"""The one-bit table: which call draws each kind of place, and in what order."""

from __future__ import annotations

from app.look import CURSOR, MARK_BITS, MARK_MASK
from app.look.mono_cards import BADGES, CHIP, FACE
from app.look.mono_fan import FanPainter
from app.look.view import STALE, View
from engine.cards import FACE_DOWN
from engine.places import (
    BASE,
    BURIED,
    COLUMN,
    DISCARDS,
    FOUNDATION,
    PYRAMID,
    REDEALS,
    RESERVE,
    RUNS,
    SCORE,
    SLOT,
    STOCK,
    WASTE,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.look import Stage
    from engine.game import Game
    from hal.contract import MonoScreen

# Past this many places, one large rectangle is quicker to send than a small one for each.
_FEW = 12


class MonoView(View):
    screen: MonoScreen

    def __init__(self, stage: Stage, game: Game) -> None:
        from app.look.layouts_mono import MonoPlan

        super().__init__(stage, game)
        self.painter = painter = FanPainter(self.screen)
        painter.game = game
        plan = MonoPlan(self)
        plan.arrange()
        self.ruled, self.floor = plan.ruled, plan.floor
        self.blank = True  # Nothing has been drawn since the screen was cleared.
        self.cleared = True  # The next frame to be sent is a whole one.
        painter.prepare(self.boxes[-1 if game.layout == PYRAMID else 0][2])
        # Of a pile whose cards have changed: how many on the screen are right, but for the size
        # and the mark of the last of them, how many there are, and whether any is marked.
        self.standing, self.lengths = bytearray(game.places), bytearray(game.places)
        self.were_marked = bytearray(game.places)
        self.runs = len(game.pack()) // 13
        # Without foundations nothing is built, so piles never grow and can have big ranks.
        self.step = 7 if self.tiers else 8 if self.places(FOUNDATION) or self.places(RUNS) else 10

    def clear(self, badge: int) -> None:
        if not self.stage.uncover(self.number):
            self.stage.use("mono")
            self.screen.clear()
            if self.ruled:
                self.painter.dots(CHIP + 1, 0, 1, 64, 1)
            self.blank = True
            self.shown[:] = [STALE] * len(self.shown)
            self.standing[:] = bytes(len(self.shown))
        self.badge(badge)
        self.cleared = True

    def take(self, place: int, pile: bytearray, look: int) -> None:
        old, was = self.piles[place], self.shown[place]
        same = min(len(old) - max(0, (was >> MARK_BITS) - 1), len(pile))
        if was == STALE or self.tiers or self.folds[place] or old[:same] != pile[:same]:
            same = 0
        self.standing[place], self.lengths[place] = max(0, same), len(old)
        self.were_marked[place] = was > 0
        View.take(self, place, pile, look)

    def update(self, send: bool = True) -> None:
        wanted, shown, looks = self.wanted, self.shown, self.looks
        queue, count = self.queue, self.changes()
        singly = send and count <= _FEW and not self.cleared
        if singly:  # A new badge goes alone, or all between it and a card would be sent too.
            self.screen.show()
        # A pyramid's cards take over each other's room, so the blank places go first.
        for layer in range(3):
            for index in range(count):
                place = queue[index]
                mark = wanted[place]
                if layer == (2 if mark & MARK_MASK >= CURSOR else looks[place] > 0):
                    self.draw(place, mark, shown[place])
                    shown[place] = mark
                    if singly:
                        self.screen.show()
        self.blank = self.cleared = False
        if send and not singly:
            self.screen.show()

    def badge(self, badge: int) -> None:
        x, y = self.tick
        self.painter.fill(x, y, 5, 5, 0)
        if badge:
            self.painter.glyph(BADGES + badge - 1, x, y, 1)

    def draw(self, place: int, mark: int, was: int) -> None:
        """`was` is the mark that the place shows, or STALE."""
        painter = self.painter
        for frame in painter.frames:
            if frame[0] >= 0 and self.wanted[frame[0]] != self.shown[frame[0]]:
                frame[0] = -1  # Its place is being drawn again.
        painter.place = place
        painter.blank = self.blank
        painter.mark = mark & MARK_MASK
        painter.marked = mark >> MARK_BITS
        painter.stale = 0 if was == STALE else max(mark >> MARK_BITS, was >> MARK_BITS)
        painter.faint = False
        painter.fold = self.folds[place]
        self.paint(place)
        self.folds[place] = painter.fold
        if mark & MARK_MASK == CURSOR:
            self.faint = painter.faint

    def paint(self, place: int) -> None:
        painter, game = self.painter, self.game
        kind, look = self.kinds[place], self.looks[place]
        x, y, width, height = self.boxes[place]
        if kind == COLUMN and look:
            painter.standing, painter.length = self.standing[place], self.lengths[place]
            painter.was_marked = self.were_marked[place]
            painter.pile(place, x, y, width, height, self.step)
        elif kind == COLUMN:  # No outline: that would promise a space.
            painter.erase(x - 1, y, width + 2, height + 2)
        elif kind == FOUNDATION:
            first = place
            while first and self.kinds[first - 1] == FOUNDATION:
                first -= 1
            painter.foundation(game.card(place), place - first & 3, x, y, width)
        elif kind == STOCK and height > 7:
            painter.stock(len(self.piles[place]), x, y, look > 0)
        elif kind == STOCK:
            painter.tally(len(self.piles[place]), x, y - (y < 50), look > 0)
        elif kind == WASTE:
            self._waste(place)
        elif kind == RUNS:
            painter.runs(self.piles[place], self.runs, x, y, width)
        elif RESERVE <= kind <= DISCARDS:
            self._counted(place)
        elif kind <= SLOT:
            painter.card(game.card(place), x, y, width, height, 1)
        else:
            self._counter(kind, look - 1, self.boxes[place])

    def _counted(self, place: int) -> None:
        """The top card, with how many there are under it or beside it."""
        painter, pile = self.painter, self.piles[place]
        x, y, width, height = self.boxes[place]
        top = pile[-1] & ~FACE_DOWN if pile else 0
        if height > FACE:
            painter.card(top, x, y, width, FACE, height - FACE - 7)
            x, y = x + width // 2, y + height - 5
        else:
            painter.card(top, x, y, CHIP, 7, 1)
            x, y = x + CHIP + 5, y + 1
        painter.fill(x - 3, y, 7, 5, 0)
        painter.digits(len(pile), x, y, 1)

    def _waste(self, place: int) -> None:
        """The card that plays, after up to two that lie under it."""
        painter, pile = self.painter, self.piles[place]
        x, y, width, height = self.boxes[place]
        top = pile[-1] if pile else 0
        if self.game.layout == PYRAMID:
            painter.card(top, x, y, width, FACE, height - FACE)
            return
        under = max(0, min(self.game.shown(place), 3, len(pile)) - 1)
        painter.erase(x - 1, y, width + 2, max(height, 8))
        across, down = (0, 6) if self.ruled else (CHIP + 1, 0)
        for index in range(under):
            painter.face(pile[index - under - 1], x + across * index, y + down * index, CHIP, 7, 0)
        if self.ruled:
            painter.fill(x, y + 6 * under, CHIP, 1, 0)  # The last of those shares this row.
            painter.card(top, x, y + (6 * under or 2), CHIP, FACE, 1)
        else:
            painter.card(top, x + across * under, y, CHIP, 7, 1)

    def _counter(self, kind: int, value: int, box: tuple[int, int, int, int]) -> None:
        painter = self.painter
        x, y, width, height = box
        painter.erase(x, y, width, height)
        icon = painter.FLAG if kind == SCORE else painter.REDEAL
        if kind == BASE:
            painter.glyph(painter.BASE, x, y + 1, 1)
            painter.glyph(painter.BASE + 1, x + 7, y + 1, 1)
            painter.glyph(value, x + 17, y + 1, 1)
        elif kind == BURIED:
            if value:
                painter.glyph(painter.PLUS, x + 1, y, 1)
                painter.digits(value, x + 8, y, 1)
        elif height > 7:
            painter.glyph(icon, x + (width - 5) // 2, y, 1)
            painter.number(value, x, y + height - 7, width)
        else:
            painter.glyph(icon, x, y + (kind == REDEALS), 1)
            painter.number(value, x + 8, y, width - 8)
