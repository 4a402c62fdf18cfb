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
        self.ribbon = 0 if self.overlaps else self.gap

    def card_of(self, look: int) -> int:
        return look >> 2

    def spoil_places(self, count: int) -> None:
        first, step = self.game.first_slot, self.step
        ColourView.spoil_places(self, first)
        boxes, ends = self.boxes[first:], self.ends[first:]
        top, end = boxes[0][1], max(ends)
        if not self.overlaps:  # By columns, with as many rows at a time as a tile holds.
            step *= max(1, self.rows // step)
            for x in {box[0] for box in boxes}:
                for y in range(top, end, step):
                    self.spoil(x, y, self.deck.width + self.ribbon, min(step, end - y))
            return
        for y in range(top, end, step):  # A band has one row's tops, and what hangs from above.
            lefts = [box[0] for box, below in zip(boxes, ends) if box[1] <= y < below]
            heads = [box[0] for box in boxes if box[1] == y] or lefts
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
