"""Where each kind of place goes on 128 x 64."""

from __future__ import annotations

from app.look.layouts import Layout
from app.look.mono_cards import CHIP, FACE
from engine.places import (
    BASE,
    BURIED,
    CELL,
    FOUNDATION,
    GRID,
    PYRAMID,
    REDEALS,
    SCORE,
    SLOT,
    STOCK,
    WASTE,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.look.view import View

SIDEBAR = 17
_PITCH = 16
_BAR = 9
_BAR_END = 121
_BAR_WIDTHS = {STOCK: 8, WASTE: CHIP, CELL: CHIP, SLOT: CHIP, BASE: 22, SCORE: 21, REDEALS: 15}


class MonoPlan(Layout):
    ruled = False  # A dotted line parts a sidebar from the columns.

    def __init__(self, view: View) -> None:
        super().__init__(view, 1, _PITCH)

    def arrange(self) -> None:
        game, boxes = self.game, self.boxes
        if game.layout == PYRAMID:
            self.slots(0, 0, 128, min(8, 64 // self.rows), FACE)
            self.view.tick = (8, 9)
            corners = {STOCK: (0, 0, 13, 13), REDEALS: (16, 1, 15, 7), BURIED: (114, 28, 13, 5)}
            for place in range(game.first_slot):
                boxes[place] = corners.get(self.kinds[place], (0, 16, 13, FACE))
            for index, place in enumerate(self.of(WASTE)[::-1]):
                boxes[place] = (114 - _PITCH * index, 0, CHIP, FACE + 10)
        elif game.layout == GRID:
            step = min(16, 64 // self.rows)
            self.slots(1, 0, 116, step, step - 1)
            self.view.tick = (121, 58)
            for place in range(game.first_slot):
                boxes[place] = (120, 1 + 19 * place, 8, 15)
        else:
            self.wrap(10)
            self.ruled = self.across <= 8 and self.sidebar()
            if self.ruled:
                self.columns(SIDEBAR, 0, 128 - SIDEBAR, 64)
            else:
                top = self._bar()
                self.columns(0, top, 129, 64 - top)  # The last of ten may lose its margin.

    def sidebar(self) -> bool:
        """Stack the other places down the left, if they fit."""
        homes, wastes, stocks = self.of(FOUNDATION), self.of(WASTE), self.of(STOCK)
        counters = self.of(SCORE) + self.of(REDEALS)
        others = len(self.kinds) - len(self.column_places + homes + wastes + stocks + counters)
        if others or len(homes) > 4 or len(wastes) > 1 or len(counters) > (not (homes and wastes)):
            return False
        boxes = self.boxes
        fanned = bool(wastes) and self.game.shown(wastes[0]) > 1
        for index, place in enumerate(homes):
            boxes[place] = (0, 7 * index, CHIP, 7)
        for place in counters:
            boxes[place] = (0, 30 if homes else 0, CHIP, FACE)
        for place in wastes:
            boxes[place] = (0, 28 if homes else 24, CHIP, 30 if fanned else 21)
        for place in stocks:
            boxes[place] = (0, 57, 8, 7) if fanned else (0, 50, CHIP, 13)
        self.view.tick = (8, 59) if stocks else (4, 58)
        return True

    def _bar(self) -> int:
        """Run the other places along the top, and give the height that they take."""
        x = y = 0
        for kind in (BASE, SCORE, REDEALS, STOCK, WASTE, CELL, SLOT):
            for place in self.of(kind):
                width = _BAR_WIDTHS[kind]
                if kind == WASTE:
                    width += 14 * (min(self.game.shown(place), 3) - 1)
                x += kind in (WASTE, CELL, SLOT)  # For a frame.
                if x + width > _BAR_END:
                    x, y = 1, y + _BAR
                self.boxes[place] = (x, y, width, 7)
                x += width + (kind not in (WASTE, CELL, SLOT))
        homes = self.of(FOUNDATION)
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
