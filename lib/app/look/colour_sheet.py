"""The shapes of the colour pages."""

from __future__ import annotations

from app.keys import A
from app.look.inks import (
    BLACK,
    DARK_FELT,
    FELT,
    GOLD,
    LIGHT_FELT,
    WHITE,
    YELLOW,
)
from app.look.layers import Layers
from app.look.sheet import Sheet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.look import Stage
    from app.look.sheet import Cards

_MOST_ROWS = 7
_ROW_PITCHES = {6: 15, 7: 18, 10: 22, 13: 28}  # The least, by the width of a letter.


class ColourSheet(Sheet):
    screen: Layers
    paper = FELT
    accent = YELLOW

    def __init__(self, stage: Stage) -> None:
        cell, height = stage.cell, stage.screen.height
        rows = min(_MOST_ROWS, height // max(_ROW_PITCHES[cell[0]], stage.screen.finger + 1) - 1)
        pitch = (height - 3) // (rows + 1)
        super().__init__(stage, Layers(stage.screen, cell), cell, height - pitch * rows, pitch)

    def _rounded(self, x: int, y: int, width: int, height: int, ink: int) -> None:
        for cut in range(self.thick):
            inset = self.thick - cut
            self.screen.fill(x + inset, y + cut, width - 2 * inset, 1, ink)
            self.screen.fill(x + inset, y + height - 1 - cut, width - 2 * inset, 1, ink)
        self.screen.fill(x, y + self.thick, width, height - 2 * self.thick, ink)

    def title_bar(self) -> None:
        bottom = self.top - 2 * self.thick
        self.screen.fill(0, 0, self.screen.width, bottom, DARK_FELT)
        self.screen.fill(0, bottom, self.screen.width, self.thick, GOLD)

    def foot_bar(self, y: int, ruled: bool) -> None:
        screen = self.screen
        screen.fill(0, y, screen.width, screen.height - y, DARK_FELT)
        screen.fill(0, y, screen.width, 1, GOLD if y < self.foot else LIGHT_FELT)

    def plate(self, x: int, y: int, width: int, chosen: bool) -> None:
        self.screen.erase(x, y, width, self.pitch)
        if chosen:
            self._rounded(x, y + self.thick, width, self.pitch - self.thick - 1, YELLOW)
            self.screen.fill(x + self.thick, y + self.pitch - 1, width - 2 * self.thick, 1, GOLD)

    def track(self, y: int, height: int, start: int, length: int) -> None:
        width = 1 + 2 * self.thick
        x = self.screen.width - width - (self.left > 1) * self.thick
        self.screen.fill(x, y, width, height - self.thick, DARK_FELT)
        self.screen.fill(x, y + start, width, length - self.thick, GOLD)

    def keycap(self, key: int, x: int, y: int) -> None:
        width, height = 2 * self.letter - self.thick - 1, self.tall + self.thick
        top = y + self.inset - 2 * self.thick + (self.thick > 1)
        self._rounded(x, top, width, height, WHITE)
        if key >= A:
            self.screen.write("AB"[key - A], x + (width - self.letter + 1) // 2, y + self.inset, 0)
        else:
            self.triangle(key, x + width // 2, top + height // 2, BLACK)

    def cards(self) -> Cards:
        from app.look.colour_strips import Strips

        return Strips(self.stage, self.screen)

    def cover_foot(self, top: int) -> None:
        self.stage.cover(top)
        self.screen.clear(FELT, top)
