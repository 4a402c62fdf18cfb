"""The colour skin: its palette, its cards, and the view that a game gets."""

from __future__ import annotations

from app.look import Skin, draws_itself
from app.look.colour_cards import Deck
from app.look.inks import DECKS, FELT, PALETTE, gap_for, pitch_for
from engine.places import GRID, PYRAMID

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.look.sheet import Sheet
    from app.look.view import View
    from engine.game import Game
    from hal.contract import Screen


class ColourSkin(Skin):
    def __init__(self, screen: Screen) -> None:
        super().__init__(screen)
        screen.set_palette(PALETTE)
        self.widest = pitch_for(screen.width, screen.height) - gap_for(screen.width)
        self.card_width = self.widest

    def deck(self, width: int, room: int) -> Deck:
        """Cards of a width, with the largest art that suits a card `room` wide."""
        suited = max([each for each in DECKS if each <= min(room, self.widest)] or DECKS[:1])
        self.card_width = max(width, suited, 12)  # For the scenes, which draw whole cards.
        return Deck(self.screen, self.use("deck-%d" % suited), width)

    def table(self, game: Game) -> View:
        if draws_itself(type(game)):
            from app.look.own_drawing import OwnView

            return OwnView(self, game, FELT)
        if game.layout in (PYRAMID, GRID):
            from app.look.colour_slots import SlotsView

            self.forget_slots()
            return SlotsView(self, game)
        from app.look.colour_table import ColourView

        return ColourView(self, game)

    def new_sheet(self) -> Sheet:
        from app.look.colour_sheet import ColourSheet

        return ColourSheet(self)
