"""Everything that is drawn. docs/screens.md has the design."""

from __future__ import annotations

from engine.game import Game
from engine.modules import load, unload
from engine.places import GRID, PYRAMID

TYPE_CHECKING = False
if TYPE_CHECKING:
    from io import BufferedReader

    from app.look.card_scenes import CardScenes
    from app.look.scenes import Scenes
    from app.look.sheet import Sheet
    from app.look.view import View
    from hal.contract import Screen

# Marks on a place. From CURSOR on, a mark frames its cards.
TARGET = 1
CURSOR = 2
PICKED = 3
REFUSED = 4

# The table's badge, in the order of their art. 0 is none.
WINNABLE = 1
HINTED = 2
GUIDING = 3  # The way is being shown.
UNSAVED = 4


def art_file(name: str) -> BufferedReader:
    return open(__file__[: __file__.rfind("__init__")] + "art/" + name + ".bin", "rb")


def draws_itself(rules: type[Game]) -> bool:
    return rules.draw is not Game.draw or rules.decorate is not Game.decorate


class Skin:
    """Draws the table and the pages on one screen: this one in one bit, a subclass in colour."""

    def __init__(self, screen: Screen) -> None:
        self.screen = screen
        self.tables = 0  # How many views have been made. Each goes by its number.
        self.showing = 0  # The view that is on the screen, if any.
        self.kept = 0  # The view whose pixels the screen keeps while a page shows.
        self.art = ""  # The screen holds one file of sprites at a time.
        self._sheet: Sheet | None = None
        self._scenes: Scenes | None = None
        self._card_scenes: CardScenes | None = None

    def table(self, game: Game) -> View:
        if game.pitch or game.badge or draws_itself(type(game)):
            from app.look.own_drawing import OwnView

            return OwnView(self, game)
        if game.layout in (PYRAMID, GRID):
            from app.look.mono_slots import SlotsView

            self.forget_slots()
            return SlotsView(self, game)
        from app.look.mono_table import MonoView

        return MonoView(self, game)

    def new_sheet(self) -> Sheet:
        from app.look.mono_sheet import MonoSheet

        return MonoSheet(self)

    def forget_slots(self) -> None:
        """So that their code goes with the view that uses it."""
        for name in ("slots", "mono_slots", "colour_slots"):
            unload("app.look." + name)

    def use(self, art: str) -> bytes:
        """Give the screen a file of sprites, and tell their sizes."""
        if art != self.art:
            self.art, self.index = art, self.screen.set_art(art_file(art))
        return self.index

    @property
    def sheet(self) -> Sheet:
        return self._sheet or self.load_sheet()

    def load_sheet(self) -> Sheet:
        if not self._sheet:
            self._sheet = self.new_sheet()
        return self._sheet

    @property
    def scenes(self) -> Scenes:
        """Loaded on use, and dropped when the table is back."""
        if not self._scenes:
            from app.look.scenes import Scenes

            self._scenes = Scenes(self.sheet)
            unload("app.look.scenes")
        return self._scenes

    @property
    def card_scenes(self) -> CardScenes:
        """The same."""
        if not self._card_scenes:
            from app.look.card_scenes import CardScenes

            self._card_scenes = CardScenes(self.sheet)
            unload("app.look.card_scenes")
        return self._card_scenes

    def drop_sheet(self) -> None:
        """Give back the heap that drawing pages takes."""
        self._sheet = None
        for name in ("sheet", "mono_sheet", "colour_sheet"):
            unload("app.look." + name)

    def uncover(self, view: int) -> bool:
        """A view takes the screen. True if its pixels were kept, and are back."""
        kept = self.kept == view
        self.showing, self.kept = view, 0
        self._scenes = self._card_scenes = None
        if kept:
            self.screen.restore()
        return kept

    def cover(self) -> None:
        """A page is about to be drawn over the table."""
        # A colour frame is too large to keep a second.
        if self.showing and self.screen.colours == 2:
            self.screen.keep()
            self.kept = self.showing
        self.showing = 0


def open_skin(screen: Screen) -> Skin:
    if screen.colours > 2:
        from app.look.colour_skin import ColourSkin

        return ColourSkin(screen)
    load("app.look.mono_table")  # Now, since the fuller the heap, the longer a module takes.
    return Skin(screen)
