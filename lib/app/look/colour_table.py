"""The colour table: which call draws each kind of place."""

from __future__ import annotations

from app.look.colour_cards import (
    BASE_LABEL,
    FLAG,
    GHOST_PIPS,
    INDEXES,
    QUERY,
    REDEAL,
    TICK,
    WHOLE,
)
from app.look.colour_fan import Fan
from app.look.inks import FELT, GOLD, WHITE, gap_for
from app.look.view import STALE, View
from engine.modules import unload
from engine.places import (
    BASE,
    BURIED,
    COLUMN,
    FOUNDATION,
    GRID,
    SCORE,
    SLOT,
    STOCK,
    WASTE,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.look.colour_cards import Deck
    from app.look.colour_skin import ColourSkin
    from app.look.view import Box
    from engine.game import Game


class ColourView(View):
    skin: ColourSkin
    divider = (0, 0, 0, 0)  # A line that parts places of different kinds.
    step = 0  # Between the rows of a pyramid or a grid.

    def __init__(self, skin: ColourSkin, game: Game) -> None:
        from app.look.layouts_colour import ColourPlan

        super().__init__(skin, game)
        self.gap = gap_for(self.screen.width)
        ColourPlan(self).arrange()
        unload("app.look.layouts")
        self.fans = {
            place: Fan(self.deck)
            for place in self.places(COLUMN) + self.places(WASTE)
            if self.boxes[place][2] == self.deck.width
        }
        if self.tiers:
            for upper, _ in self.tiers.pairs:
                self.fans[upper].parting = self.tiers.spacing[0]
        self.homes = self.places(FOUNDATION)

    def take_deck(self, width: int) -> Deck:
        # A grid's cards have the pip under the rank, so both can be larger.
        upright = self.game.layout == GRID
        self.deck = self.skin.deck(width, width * 3 // 2 if upright else width)
        self.deck.upright |= upright
        self.art = self.skin.art
        return self.deck

    def decorate(self) -> None:
        self.skin.use(self.art)
        self.screen.clear(FELT)
        x, y, width, height = self.divider
        self.screen.fill(x, y, width, height, GOLD)

    def badge(self, badge: int) -> None:
        deck, (centre, y) = self.deck, self.tick
        deck.fill(centre - deck.wide(TICK) // 2, y, deck.wide(TICK), deck.high(TICK), FELT)
        if badge:
            deck.put(TICK + badge - 1, centre, y)

    def draw(self, place: int, mark: int, was: int) -> None:
        kind, look, box = self.kinds[place], self.looks[place], self.boxes[place]
        fan, pile = self.fans.get(place), self.piles[place]
        if fan:
            if was == STALE:
                fan.fit(
                    pile if kind == COLUMN else pile[-self.game.shown(place) :], box, self.blank
                )
            fan.draw(mark & 7, mark >> 3, look > 0)
            self.folds[place] = fan.fold
        elif kind > SLOT:
            self._counter(kind, look - 1, box)
        elif kind == WASTE:
            self._waste_across(pile, min(3, self.game.shown(place)), mark & 7, box)
        else:
            self._single(place, kind, mark & 7)

    def _single(self, place: int, kind: int, mark: int) -> None:
        deck, card = self.deck, self.game.card(place)
        x, y, _, height = self.boxes[place]
        if card and kind == STOCK:
            deck.stock(len(self.piles[place]), x, y, height, mark)
        elif card:
            deck.card(card, x, y, height, mark, WHOLE)
        elif kind == FOUNDATION:
            deck.well(x, y, height, mark, GHOST_PIPS + self.homes.index(place) % 4)
        else:
            deck.well(x, y, height, mark, REDEAL if kind == STOCK and self.looks[place] else 0)

    def _waste_across(self, pile: bytearray, shown: int, mark: int, box: Box) -> None:
        deck = self.deck
        x, y, width, height = box
        step, right = (width - deck.width) // 2, x + width
        for index in range(-min(shown, len(pile)), -1):
            deck.sliver(pile[index], x, y, step, height)
            x += step
        if pile:
            deck.card(pile[-1], x, y, height, mark, WHOLE)
        else:
            deck.well(x, y, height, mark)
        deck.fill(x + deck.width, y, right - x - deck.width, height, FELT)

    def _counter(self, kind: int, value: int, box: Box) -> None:
        deck, tall = self.deck, self.deck.talls[0]
        x, y, width, height = box
        deck.fill(x, y, width, height, FELT)
        centre = x + width // 2
        if kind == BURIED:
            if value:
                deck.number(value, centre, y, True)
            return
        icon = BASE_LABEL if kind == BASE else FLAG if kind == SCORE else REDEAL
        icon_width, icon_height = deck.wide(icon), deck.high(icon)
        if width > deck.width:
            deck.put(icon, x + deck.rim + icon_width // 2, y + (height - icon_height) // 2)
            centre, y = x + icon_width + tall + 3 * deck.rim, y + (height - tall) // 2
        else:
            y += (height - icon_height - tall - 2) // 2
            deck.put(icon, centre, y)
            y += icon_height + 2
        if kind != BASE:
            deck.number(value, centre, y)
        elif value:
            half = deck.wide(INDEXES + 9) // 2 + 2
            centre = min(centre, x + width - half - 1)
            deck.fill(centre - half, y - 2, 2 * half + 1, tall + 4, WHITE)
            deck.put(INDEXES + value - 1, centre, y)
        else:
            deck.put(QUERY, centre, y)
