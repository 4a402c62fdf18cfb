"""The colour table of a pyramid or a grid."""

from __future__ import annotations

from app.look.colour_cards import COVERED, LIES_ON, WHOLE
from app.look.colour_table import ColourView
from app.look.inks import GREY, WHITE
from app.look.slots import FREE, JOINS_RIGHT, Slots
from engine.cards import FACE_DOWN
from engine.places import PYRAMID

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.look import Stage
    from engine.game import Game


class ColourSlotsView(ColourView):
    def __init__(self, stage: Stage, game: Game) -> None:
        self.slots = Slots(game)
        self.overlaps = game.layout == PYRAMID
        super().__init__(stage, game)
        self.overhang = self.deck.hand if self.overlaps else self.step - self.boxes[-1][3]
        self.ribbon = 0 if self.overlaps else self.gap

    def card_of(self, look: int) -> int:
        return look >> 2

    def spoil_places(self, count: int) -> None:
        """A pyramid goes by bands. Each holds the tops of one row, and what hangs from above."""
        first, step = self.game.first_slot, self.step
        ColourView.spoil_places(self, first if self.overlaps else count)
        slots = [(self.boxes[at], self.ends[at]) for at in range(first, count)]
        for y in range(self.boxes[first][1], max(self.ends) if self.overlaps else 0, step):
            lefts = [box[0] for box, end in slots if box[1] <= y < end]
            heads = [box[0] for box, _ in slots if box[1] == y] or lefts
            if lefts:
                x = min(lefts) - (min(lefts) - heads[0]) % self.tile
                self.spoil(x, y, max(lefts) + self.deck.width - x, step)

    def paint_slot(self, place: int, mark: int, top: int) -> None:
        deck, look, step = self.deck, self.looks[place], self.step
        x, y, width, height = self.boxes[place]
        if look & FREE if self.overlaps else look >> 2:
            deck.card(look >> 2, x, y, height, mark, WHOLE)
            if mark:
                deck.pointer(
                    x, y + height, (self.floor - y if self.overlaps else step) - height, mark
                )
            if look & JOINS_RIGHT and self.ribbon:  # A finished run is joined up.
                deck.fill(x + width, y + deck.rim, self.ribbon, height - 2 * deck.rim, WHITE)
        elif not self.overlaps:
            if look > 1 or mark:
                deck.well(x, y, height, mark)
        elif look >> 2 & FACE_DOWN:
            deck.back(x, y, width, height)
        elif look:  # Its lower half is in shadow, so that only its rank stands out.
            if top < y + step:
                deck.card(look >> 2, x, y, step, COVERED, LIES_ON)
            deck.fill(x, y + step, width, height - step, GREY)
