"""Makes the parts that draw on one kind of screen. Their code is loaded as they are asked for."""

from __future__ import annotations

from app.look import Stage
from engine.places import GRID, PYRAMID

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from app.look.card_scenes import CardScenes
    from app.look.motion import Motion
    from app.look.scenes import Scenes
    from app.look.sheet import Sheet
    from app.look.view import View
    from engine.game import Game
    from hal.contract import Screen


class Skin:
    def __init__(self, screen: Screen) -> None:
        self.screen = screen
        self.colour = screen.colours > 2
        self.may_move = True  # The heap has room for it.
        self._sheet: Sheet | None = None
        self._motion: type[Motion] | None = None
        self._scenes: Scenes | None = None
        self._card_scenes: CardScenes | None = None
        if self.colour:
            from app.look.inks import PALETTE, font_for

            self.stage = Stage(screen, "font-%d" % font_for(screen.width))
            self.stage.screen.set_palette(PALETTE)
        else:
            self.stage = Stage(screen, "mono-font")

    def table(self, game: Game) -> View:
        has_slots = game.layout in (PYRAMID, GRID)
        if self.colour and has_slots:
            from app.look.colour_slots import ColourSlotsView

            return ColourSlotsView(self.stage, game)
        if self.colour:
            from app.look.colour_table import ColourView

            return ColourView(self.stage, game)
        if has_slots:
            from app.look.mono_slots import SlotsView

            return SlotsView(self.stage, game)
        from app.look.mono_table import MonoView

        return MonoView(self.stage, game)

    def animates(self) -> bool:
        return self.colour and self.may_move and self.stage.screen.animates

    def motion(self, view: View) -> Motion:
        """What moves the cards of a view that `animates`."""
        return self.load_motion()(view)  # type: ignore[arg-type]

    def load_motion(self) -> type[Motion]:
        if not self._motion:
            from app.look.motion import Motion

            self._motion = Motion
        return self._motion

    def drop_motion(self) -> None:
        self._motion = None

    def celebration(self, view: View, moves: bool) -> Iterator[None] | None:
        """Each step shows a frame. In colour it is motion, which `moves` allows."""
        if not self.colour:
            return self.card_scenes.fountain()
        if not moves:
            return None
        from app.look.cascade import cascade

        return cascade(view)  # type: ignore[arg-type]

    @property
    def sheet(self) -> Sheet:
        if not self._sheet and self.colour:
            from app.look.colour_sheet import ColourSheet

            self._sheet = ColourSheet(self.stage)
        elif not self._sheet:
            from app.look.mono_sheet import MonoSheet

            self._sheet = MonoSheet(self.stage)
        return self._sheet

    def has_sheet(self) -> bool:
        return self._sheet is not None

    @property
    def scenes(self) -> Scenes:
        if not self._scenes:
            from app.look.scenes import Scenes

            self._scenes = Scenes(self.sheet)
        return self._scenes

    @property
    def card_scenes(self) -> CardScenes:
        if not self._card_scenes:
            from app.look.card_scenes import CardScenes

            self._card_scenes = CardScenes(self.sheet)
        return self._card_scenes

    def drop_scenes(self) -> None:
        self._scenes = self._card_scenes = None

    def drop_sheet(self) -> None:
        self._sheet = None
        self.drop_scenes()
