"""For a game that has its own `draw`, `decorate`, `look`, `badge` or `pitch`.

Such a game draws in one bit on 128 x 64, which a larger screen shows in its middle.
"""

from __future__ import annotations

from app.look import Stage, draws_itself
from app.look.mono_fan import FanPainter
from app.look.mono_slots import SlotsView
from app.look.view import STALE
from engine.places import COLUMNS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.look.layouts_mono import MonoPlan
    from engine.game import Game

_WIDTH = 128
_HEIGHT = 64


class _Canvas(FanPainter):
    view: OwnView

    def standard(self, place: int) -> None:
        self.view.standard(place)

    def standard_decoration(self) -> None:
        self.view.rule()


class OwnView(SlotsView):
    def __init__(self, stage: Stage, game: Game) -> None:
        self.outer, self.inset = stage, None
        if stage.screen.colours > 2:
            from app.look.inset import Inset

            stage.views += 1
            self.outer_number, self.inset = stage.views, Inset(stage.screen)
            stage = Stage(self.inset)
        self.canvas = _Canvas(stage.screen)
        self.canvas.view = self
        super().__init__(stage, game, self.canvas)
        self.tick = game.badge or self.tick
        self.own = draws_itself(type(game))
        self.filled = [0] * game.places  # The game's own looks.

    def clear(self, badge: int) -> None:
        if self.inset and self.outer.uncover(self.outer_number) < self.outer.screen.height:
            self.inset.uncover()
        super().clear(badge)

    def update(self, send: bool = True) -> None:
        super().update(send or self.inset is not None)  # A colour page does not show the inset.

    def arrange(self, plan: MonoPlan) -> None:
        """Keep to the game's pitch if it fits, and to the left, so that it has the rest."""
        from app.look.layouts_mono import SIDEBAR

        game = self.game
        plan.pitch = game.pitch or plan.pitch
        width = plan.pitch * plan.across - 1
        plan.ruled = game.layout == COLUMNS and SIDEBAR + width <= _WIDTH and plan.sidebar()
        if plan.ruled:
            plan.columns(SIDEBAR, 0, width, _HEIGHT)
        else:
            plan.arrange()
        game.pitch = game.pitch or plan.pitch  # Its `draw` may read this.

    def decorate(self) -> None:
        self.game.decorate(self.canvas)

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
