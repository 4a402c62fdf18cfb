"""For a game that has its own `draw`, `decorate`, `look`, `badge` or `pitch`.

Such a game draws in one bit on 128 x 64, which a larger screen shows in its middle.
"""

from __future__ import annotations

from app.look import draws_itself
from app.look.mono_fan import FanPainter
from app.look.mono_slots import SlotsView
from app.look.view import STALE
from engine.places import COLUMNS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.look import Skin
    from engine.game import Game
    from hal.contract import Screen

_WIDTH = 128
_HEIGHT = 64


class _Canvas(FanPainter):
    view: OwnView

    def __init__(self, screen: Screen) -> None:
        super().__init__(screen)
        self.screen = screen
        self.left = (screen.width - _WIDTH) // 2
        self.top = (screen.height - _HEIGHT) // 2
        self.floor = _HEIGHT
        self.fill = self._fill
        self.stamp = self._stamp
        self.sprite = self._sprite

    def _sprite(self, index: int, x: int, y: int, rows: int = _HEIGHT) -> None:
        if 0 <= x < _WIDTH and 0 <= y < _HEIGHT:
            self.screen.sprite(index, self.left + x, self.top + y, min(rows, _HEIGHT - y))

    def _fill(self, x: int, y: int, width: int, height: int, ink: int) -> None:
        right, bottom = min(x + width, _WIDTH), min(y + height, _HEIGHT)
        x, y = max(x, 0), max(y, 0)
        self.screen.fill(self.left + x, self.top + y, right - x, bottom - y, ink)

    def _stamp(self, pixels: bytes, x: int, y: int, width: int, height: int) -> None:
        if x < _WIDTH:
            self.screen.stamp(pixels, self.left + x, self.top + y, width, min(height, _HEIGHT - y))

    def standard(self, place: int) -> None:
        self.view.standard(place)

    def standard_decoration(self) -> None:
        self.view.rule()


class OwnView(SlotsView):
    def __init__(self, skin: Skin, game: Game, surround: int = 0) -> None:
        self.canvas = _Canvas(skin.screen)
        self.canvas.view = self
        self.surround = surround
        super().__init__(skin, game, self.canvas)
        self.tick = game.badge or self.tick
        self.own = draws_itself(type(game))
        self.filled = [0] * game.places  # The game's own looks.

    def arrange(self) -> None:
        """Keep to the game's pitch if it fits, and to the left, so that it has the rest."""
        from app.look.layouts_mono import SIDEBAR, MonoPlan

        game, plan = self.game, MonoPlan(self)
        plan.pitch = game.pitch or plan.pitch
        width = plan.pitch * plan.across - 1
        self.ruled = game.layout == COLUMNS and SIDEBAR + width <= _WIDTH and plan.sidebar()
        if self.ruled:
            plan.columns(SIDEBAR, 0, width, _HEIGHT)
        else:
            plan.arrange()
        game.pitch = game.pitch or plan.pitch  # Its `draw` may read this.

    def decorate(self) -> None:
        canvas = self.canvas
        self.skin.use("mono")
        self.screen.clear(self.surround)
        self.screen.fill(canvas.left - 2, canvas.top - 2, _WIDTH + 4, _HEIGHT + 4, 0)
        self.game.decorate(canvas)

    def look_again(self) -> None:
        super().look_again()
        for place in range(len(self.filled)):
            look = self.game.look(place)
            if look != self.filled[place]:
                self.filled[place], self.shown[place] = look, STALE

    def paint(self, place: int) -> None:
        if self.own:
            self.canvas.blank = False  # It may count on one card's box erasing part of another.
            self.canvas.stale = 0  # It may draw several piles for one place.
        self.game.draw(self.canvas, place)
        if self.own:
            self.canvas.mend(0, 0, _WIDTH, _HEIGHT)

    def standard(self, place: int) -> None:
        super().paint(place)
