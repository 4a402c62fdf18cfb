"""The shapes of the one-bit pages."""

from __future__ import annotations

from app.keys import LEFT, A
from app.look.mono_cards import ARROW, BIG_RANKS, KEYS
from app.look.mono_fan import FanPainter
from app.look.sheet import Sheet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.look import Stage
    from app.look.sheet import Cards

_KEY_GLYPHS = (ARROW, ARROW + 1, KEYS, KEYS + 1, BIG_RANKS + 1, KEYS + 2)


class MonoSheet(Sheet):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage, stage.screen, stage.cell, 14, 12)
        stage.use("mono")
        self.painter = FanPainter(stage.screen)

    def title_bar(self) -> None:
        self.painter.dots(0, 12, 128, 1, 1)

    def foot_bar(self, y: int, ruled: bool) -> None:
        self.screen.fill(0, y - ruled, 128, 65 - y, 0)
        if ruled:
            self.painter.dots(0, y - (y == self.foot), 128, 1, 1)

    def plate(self, x: int, y: int, width: int, chosen: bool) -> None:
        self.screen.fill(x, y, width, self.pitch, chosen)

    def track(self, y: int, height: int, start: int, length: int) -> None:
        self.painter.dots(126, y, 1, height, 1)
        self.screen.fill(125, y + start, 3, length, 1)

    def keycap(self, key: int, x: int, y: int) -> None:
        self.screen.fill(x + 1, y + 1, 8, 11, 1)
        self.screen.fill(x, y + 2, 10, 9, 1)
        across, down = (2, 3) if key >= A else (3, 4) if key >= LEFT else (2, 5)
        self.painter.glyph(_KEY_GLYPHS[key], x + across, y + down, 0)

    def cards(self) -> Cards:
        return self.painter
