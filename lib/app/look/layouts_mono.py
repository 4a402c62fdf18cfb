"""Where each kind of place goes on 128 x 64."""

from __future__ import annotations

from app.look.layouts import Layout
from app.look.mono_cards import CHIP, FACE
from engine.places import (
    BASE,
    BURIED,
    CELL,
    DISCARDS,
    FOUNDATION,
    GRID,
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
    from app.look.view import View

_SIDEBAR = 17
_PITCH = 16
_BAR = 9
_BAR_END = 121
_BAR_WIDTHS = {STOCK: 8, WASTE: CHIP, CELL: CHIP, SLOT: CHIP, BASE: 22, SCORE: 21, REDEALS: 15}
_BAR_WIDTHS.update({RESERVE: CHIP + 10, DISCARDS: CHIP + 10, RUNS: 48})


class MonoPlan(Layout):
    floor = 64  # Where the slots' room ends.
    ruled = False  # A dotted line parts a sidebar from the columns.

    def __init__(self, view: View) -> None:
        super().__init__(view, 1, _PITCH)

    def arrange(self) -> None:
        game, boxes = self.game, self.boxes
        if game.layout == PYRAMID and self.peaks > 1:
            self._under_peaks()
        elif game.layout == PYRAMID:
            self._round_a_pyramid()
        elif game.layout == GRID:
            step = min(16, 64 // self.rows)
            self.slots(1, 0, 116, step, step - 1)
            self.view.tick = (121, 58)
            for place in range(game.first_slot):
                boxes[place] = (120, 1 + 19 * place, 8, 15)
        else:
            self.wrap(10)
            self.ruled = self.across <= 8 and self._sidebar()
            if not self.ruled:
                top = self._bar()
                self.columns(0, top, 129, 64 - top)  # The last of ten may lose its margin.

    def _round_a_pyramid(self) -> None:
        self.slots(0, 0, 128, min(8, 64 // self.rows), FACE)
        self.view.tick = (8, 9)
        corners = {STOCK: (0, 0, 13, 13), REDEALS: (16, 1, 15, 7), BURIED: (114, 28, 13, 5)}
        for place in range(self.game.first_slot):
            self.boxes[place] = corners.get(self.kinds[place], (0, 16, 13, FACE))
        for index, place in enumerate(self.of(WASTE)[::-1]):
            self.boxes[place] = (114 - _PITCH * index, 0, CHIP, FACE + 10)

    def _under_peaks(self) -> None:
        self.slots(0, 0, 128, min(8, 22 // max(1, self.rows - 1)), FACE)
        self.view.tick, self.floor = (122, 58), 47
        x = 36
        for place in range(self.game.first_slot):
            if self.kinds[place] > SLOT:
                self.boxes[place] = (x + 12, 53, 30, 7)
            else:
                self.boxes[place] = (x, 47 if self.kinds[place] == WASTE else 50, CHIP, FACE)
            x += 18

    def _sidebar(self) -> bool:
        """Stack the other places down the left, if they fit, and put the columns beside them."""
        homes, wastes, stocks = self.of(FOUNDATION), self.of(WASTE), self.of(STOCK)
        counters, cells = self.of(SCORE) + self.of(REDEALS), self.of(CELL)
        gone = self.of(RUNS) + self.of(DISCARDS)
        # Beside few columns there is room for a reserve, and over any for a cell each.
        inner = self.of(RESERVE) + self.of(BASE) if self.of(RESERVE) and self.across < 6 else []
        cells = cells if 4 < len(cells) <= self.across else []
        placed = self.column_places + homes + wastes + stocks + counters + gone + inner + cells
        if len(placed) < len(self.kinds) or len(homes) + 4 * len(gone) > 4 or len(wastes) > 1:
            return False
        if len(counters) > (not ((homes or gone) and wastes)):
            return False
        boxes, left, top = self.boxes, _SIDEBAR + 26 * bool(inner), _BAR * bool(cells)
        self.columns(left, top, 128 - left, 64 - top)
        for place, column in zip(cells, self.column_places):
            boxes[place] = (boxes[column][0], 0, CHIP, 7)
        for place in inner:
            boxes[place] = (19, 56, 22, 7) if self.kinds[place] == BASE else (23, 0, 15, 34)
        for place in gone:
            boxes[place] = (0, 0, CHIP, 28)
        fanned = bool(wastes) and self.game.shown(wastes[0]) > 1
        for index, place in enumerate(homes):
            boxes[place] = (0, 7 * index, CHIP, 7)
        for place in counters:
            boxes[place] = (0, 30 if homes or gone else 0, CHIP, FACE)
        for place in wastes:
            boxes[place] = (0, 28 if homes or gone else 24, CHIP, 30 if fanned else 21)
        for place in stocks:
            boxes[place] = (0, 57, 8, 7) if fanned else (0, 50, CHIP, 13)
        self.view.tick = (8, 59) if stocks else (4, 58)
        return True

    def _bar(self) -> int:
        """Run the other places along the top, and give the height that they take."""
        x = y = 0
        for kind in (BASE, SCORE, REDEALS, STOCK, WASTE, RESERVE, CELL, SLOT, DISCARDS, RUNS):
            for place in self.of(kind):
                width = _BAR_WIDTHS[kind]
                if kind == WASTE:
                    width += 14 * (min(self.game.shown(place), 3) - 1)
                elif kind == RUNS:
                    x = max(x, _BAR_END - 4 - width)
                x += WASTE <= kind <= SLOT or kind == CELL  # For a frame.
                if x + width > _BAR_END:
                    x, y = 1, y + _BAR
                self.boxes[place] = (x, y, width, 7)
                x += width + (kind not in (WASTE, CELL, SLOT))
        homes = self.of(FOUNDATION)
        if len(homes) == 8 and x + 8 * (CHIP - 1) <= _BAR_END:  # Narrower, they take one row.
            pitch = min(CHIP + 1, (_BAR_END - x) // 8)
            for index, place in enumerate(homes):
                self.boxes[place] = (_BAR_END - pitch * (8 - index), y, min(CHIP, pitch), 7)
            homes = []
        for first in range(0, len(homes), 4):
            x = max(32, x + 4)
            if x + 4 * CHIP > _BAR_END:
                x, y = 32, y + _BAR
            pitch = min(17, (_BAR_END - x) // 4)
            for place in homes[first : first + 4]:
                self.boxes[place] = (x, y, CHIP, 7)
                x += pitch
        self.view.tick = (122, 1)
        return y + _BAR
