"""The one-bit table of a pyramid or a grid."""

from __future__ import annotations

from app.look import CURSOR, TARGET
from app.look.mono_cards import FACE
from app.look.mono_table import MonoView
from app.look.slots import FREE, JOINS_LEFT, JOINS_RIGHT, Slots
from engine.cards import FACE_DOWN
from engine.places import GRID, PYRAMID, SLOT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.look import Stage
    from engine.game import Game


class SlotsView(MonoView):
    def __init__(self, stage: Stage, game: Game) -> None:
        self.slots = Slots(game)
        super().__init__(stage, game)

    def paint(self, place: int) -> None:
        x, y, width, height = self.boxes[place]
        layout = self.game.layout if self.kinds[place] == SLOT else None
        if layout == PYRAMID:
            self._pyramid_card(self.looks[place], x, y, width)
        elif layout == GRID:
            self._grid_card(self.looks[place], x, y, width, height)
        else:
            MonoView.paint(self, place)

    def _pyramid_card(self, look: int, x: int, y: int, width: int) -> None:
        painter = self.painter
        if look & FREE:
            height = min(FACE, 64 - y) if y <= 48 else 7
            painter.card(look >> 2, x, y, width, height, self.floor - y - height)
        elif not painter.stale:
            # While it was free, this card's face and pointer reached into the rows below.
            painter.erase(x - 1, y, width + 2, min(FACE + 10, self.floor - y))
            if look >> 2 & FACE_DOWN:
                painter.back(x, y, width)
            elif look:
                painter.face(look >> 2, x, y, width, 7, 0)

    def _grid_card(self, look: int, x: int, y: int, width: int, height: int) -> None:
        painter = self.painter
        if look < 4:
            painter.gap(x, y, width, height, look > 1)
            return
        if painter.stale and width <= 8 and painter.mark != TARGET:
            # Only the mark has changed, and so narrow a card has no frame: leave its margin be.
            if painter.mark:
                painter.fill(x, y, width, height, 0)
            painter.face(look >> 2, x, y, width, height, painter.mark >= CURSOR)
            return
        painter.card(look >> 2, x, y, width, height, 1)
        if look & JOINS_LEFT:
            painter.fill(x - 1, y + 1, 1, height - 2, 1)
        if look & JOINS_RIGHT:
            painter.fill(x + width, y + 1, 1, height - 2, 1)
