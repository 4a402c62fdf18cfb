"""The colour table of a pyramid or a grid."""

from __future__ import annotations

from app.look.colour_cards import COVERED, LIES_ON, WHOLE
from app.look.colour_table import ColourView
from app.look.inks import FELT, GREY, SHADE, WHITE
from app.look.slots import BOTH_SIDES, LEFT_SIDE, RIGHT_SIDE, look_at_slots
from app.look.view import STALE
from engine.places import PYRAMID, SLOT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.look.colour_skin import ColourSkin
    from app.look.view import Box
    from engine.game import Game


class SlotsView(ColourView):
    def __init__(self, skin: ColourSkin, game: Game) -> None:
        super().__init__(skin, game)
        self.sides = bytearray(game.places)  # Of a pyramid's cards, as the screen shows them.

    def look_again(self) -> None:
        super().look_again()
        look_at_slots(self, True)

    def draw(self, place: int, mark: int, was: int) -> None:
        if self.kinds[place] != SLOT:
            ColourView.draw(self, place, mark, was)
        elif self.game.layout == PYRAMID:
            self._pyramid_card(place, mark & 7, was)
        else:
            self._grid_card(self.looks[place], mark & 7, was, self.boxes[place])

    def _pyramid_card(self, place: int, mark: int, was: int) -> None:
        """A covered card shows its top, and the lower half on a side where its cover is gone."""
        deck, look = self.deck, self.looks[place]
        x, y, width, height = self.boxes[place]
        sides, had = look & BOTH_SIDES, 0 if self.blank else self.sides[place]
        self.sides[place] = sides
        if sides == BOTH_SIDES:
            deck.card(look >> 2, x, y, height, mark, WHOLE)
            if mark or was > 0 or had == BOTH_SIDES:
                deck.fill(x, y + height, width, deck.hand, FELT)
                deck.pointer(x, y + height, self.screen.height - y - height, mark)
            return
        if was != STALE or (self.blank and not look):
            return
        step, half = self.step, (width + self.gap) // 2
        if had == BOTH_SIDES:
            deck.fill(x, y + step, width, height + deck.hand - step, FELT)
        for side in (LEFT_SIDE, RIGHT_SIDE):
            left = x if side == LEFT_SIDE else x + width - half
            if (sides | had) & side:
                deck.fill(left, y + step, half, height - step, FELT)
        if sides:
            left = x if sides == LEFT_SIDE else x + width - half
            deck.fill(left, y + step, half - self.gap + 1, height - step - 1, SHADE)
            deck.fill(left, y + height - 1, half - self.gap + 1, 1, GREY)
        if look:
            deck.card(look >> 2, x, y, step, COVERED, LIES_ON)
        else:
            deck.fill(x, y, width, step, FELT)

    def _grid_card(self, look: int, mark: int, was: int, box: Box) -> None:
        deck, gap = self.deck, self.gap
        x, y, width, height = box
        room = self.step - height
        wiped = deck.hand if was == STALE else deck.pointer_rows(was & 7) * (look >= 4)
        deck.fill(x, y + height, width, min(room, wiped), FELT)
        if look >= 4:
            deck.card(look >> 2, x, y, height, mark, WHOLE)
        elif look > 1 or mark:
            deck.well(x, y, height, mark)
        else:
            deck.fill(x, y, width, height, FELT)
        if look >= 4:
            deck.pointer(x, y + height, room, mark)
        if was != STALE:
            return
        # A finished run is joined into a ribbon. Each card paints the gap on its right.
        joined = look >= 4 and look & RIGHT_SIDE
        deck.fill(x + width, y + deck.rim, gap, height - 2 * deck.rim, WHITE if joined else FELT)
