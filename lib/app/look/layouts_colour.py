"""Where each kind of place goes on a colour screen, and how large its cards are."""

from __future__ import annotations

from app.look.colour_cards import BADGES, Deck
from app.look.inks import gap_for, pitch_for
from app.look.layouts import Layout
from engine.places import (
    BASE,
    BURIED,
    CELL,
    DISCARDS,
    FOUNDATION,
    GRID,
    PYRAMID,
    REDEALS,
    RESERVE,
    RUNS,
    SCORE,
    SLOT,
    STOCK,
    WASTE,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.look.view import View

_ROOM_FOR_STATUS = 240
_STATUS_ROWS = 13
_MOST_ACROSS = 10
_MOST_IN_A_SIDEBAR = 4


class ColourPlan(Layout):
    divider = (0, 0, 0, 0)  # A line that parts places of different kinds.
    step = 0  # Between the rows of a pyramid or a grid.

    def __init__(self, view: View) -> None:
        width, height = view.screen.width, view.screen.height
        super().__init__(view, gap_for(width), pitch_for(width, height))
        self.width = width
        self.floor = height - _STATUS_ROWS * (min(width, height) >= _ROOM_FOR_STATUS)

    def arrange(self) -> None:
        game = self.game
        if game.layout == PYRAMID and self.peaks > 1:
            self._under_peaks()
        elif game.layout == PYRAMID:
            self._round_a_pyramid()
        elif game.layout == GRID:
            self._over_a_grid()
        else:
            self._round_columns()
        if self.floor < self.view.screen.height:  # The status line tells the score.
            for place in self.of(SCORE):
                self.boxes[place] = (0, 0, 0, 0)

    def _take_deck(self, across: int) -> None:
        # Cards too narrow to spare a pixel may lose the last one's margin instead.
        pitch = (self.width + self.gap) // across
        self.span = self.width + (pitch < 13 and self.game.layout != GRID)
        self.pitch = min(self.pitch, (self.span + self.gap) // across)
        # A grid's cards have the pip under the rank, so both can be larger.
        width, upright = self.pitch - self.gap, self.game.layout == GRID
        self.deck = deck = Deck(self.view.stage, width, width * 3 // 2 if upright else width)
        deck.upright |= upright
        self.spacing = (3 + 2 * self.gap, deck.talls[0] + 3, deck.talls[-1] + 2)
        self.tick_height = deck.badge_height + 1

    def _badge_at(self, centre: int, y: int) -> None:
        """Only where it takes no card's room. With no such place, the view finds it one."""
        self.view.tick = (centre - self.deck.wide(BADGES) // 2, y)

    def _round_columns(self) -> None:
        self.wrap(_MOST_ACROSS)
        homes = self.of(FOUNDATION) + self.of(RUNS) + self.of(DISCARDS)
        hand = [place for kind in (STOCK, WASTE, CELL, SLOT) for place in self.of(kind)]
        self.reserves = self.of(RESERVE)  # They stand before the columns.
        self.across += 2 * len(self.reserves)
        hand += self.of(SCORE) + self.of(REDEALS) + self.of(BASE) + self.of(BURIED)
        groups = [group for group in (hand, homes) if group]
        over = max(self.across, sum(map(self._slots, hand + homes)))
        beside = self.across + len(groups)
        # A sidebar leaves the columns the whole height, if it costs the cards little width.
        wide = (
            self.across <= 8
            if self.width > self.view.screen.height
            else self.across < 8 and not hand
        )
        fits = (
            max(len(hand), len(homes)) <= _MOST_IN_A_SIDEBAR and not self.of(BASE) + self.reserves
        )
        cheap = 8 * (self.width // beside) > 7 * min(self.pitch, self.width // over)
        if wide and fits and cheap:
            self._take_deck(beside)
            left = self._sidebars(groups, self.across)
            self.columns(left, self.gap, self.width - left, self.floor - self.gap)
            self._rule(left)
        elif over > self.across + 2 and len(homes) <= _MOST_IN_A_SIDEBAR and hand:
            # One row would make the cards small, so the homes go down the side.
            self._take_deck(max(self.across, sum(map(self._slots, hand))) + 1)
            left = self._sidebars([homes], max(self.across, sum(map(self._slots, hand))))
            self._above(hand, [], left)
            self._rule(left)
        else:
            self._take_deck(over)
            self._above(hand, homes, 0)

    def _slots(self, place: int) -> int:
        """How many cards' room a place takes along the top."""
        kind = self.kinds[place]
        if kind == WASTE:
            return 1 + (self.game.shown(place) > 1)
        return 3 if kind == BASE else 2 if kind > SLOT else 1

    def _sidebars(self, groups: list[list[int]], across: int) -> int:
        """Leaves room for `across` cards, and gives the x at which that starts."""
        deck, gap, pitch = self.deck, self.gap, self.pitch
        spare: int = self.width + gap - pitch * (across + len(groups))
        x = spare // 5
        for group in groups:
            room = self.floor - gap
            height = min(deck.height, room // len(group) - gap)
            spare = room - len(group) * (height + gap)
            y = gap
            for place in group:
                extra = 0
                if self.kinds[place] == WASTE:
                    extra = min(spare, deck.step * (self.game.shown(place) - 1) + deck.hand)
                    spare -= extra
                self.boxes[place] = (x, y, deck.width, height + extra)
                y += height + extra + gap
            if group is groups[0] and y <= self.floor - self.tick_height:
                self._badge_at(x + deck.width // 2, self.floor - self.tick_height)
            x += pitch
        return x + 1

    def _rule(self, left: int) -> None:
        """Part the sidebars, which end at `left`, from the rest."""
        rest = [box[0] for box in self.boxes if box[0] >= left]
        if rest and left > self.pitch:
            self.divider = ((left - 1 - self.gap + min(rest)) // 2, 0, 1, self.floor)

    def _above(self, hand: list[int], homes: list[int], start: int) -> None:
        deck, gap, pitch = self.deck, self.gap, self.pitch
        top = deck.height + 4 * gap
        across = max(self.across, sum(map(self._slots, hand + homes)))
        x = left = (start + self.span + gap - across * pitch) // 2
        for index, place in enumerate(self.reserves):
            self.boxes[place] = (left + 2 * pitch * index, top, deck.width, deck.height + deck.step)
            start, self.across = left + 2 * pitch * (index + 1), self.across - 2
        self.columns(start, top, self.span - start, self.floor - top)
        for place in hand:
            width = self._slots(place) * pitch
            self.boxes[place] = (x, gap, width - gap, deck.height)
            x += width
        right = left + (across - len(homes)) * pitch
        if x == right and homes and self.of(CELL):
            self.divider = (x - gap, 0, gap, deck.height + 3 * gap)
        for index, place in enumerate(homes):
            self.boxes[place] = (right + index * pitch, gap, deck.width, deck.height)
        if right - x >= pitch:
            self._badge_at(right - pitch // 2 - gap, gap + (deck.height - self.tick_height) // 2)

    def _round_a_pyramid(self) -> None:
        game, gap = self.game, self.gap
        self._take_deck(max(7, self.cards_across))
        deck = self.deck
        deck.inset = max(deck.inset, deck.slack // 2 - 1)  # Keeps a pip nearest to its own rank.
        deck.side = min(deck.rim, deck.inset - 1)
        self.step = min(deck.height * 3 // 5, (self.floor - deck.height - gap) // (self.rows - 1))
        top = max(gap, (self.floor - deck.height - self.step * (self.rows - 1) - deck.hand) // 2)
        self.slots(0, top, self.width, self.step, deck.height)
        under = gap + deck.height + deck.hand
        self._badge_at(gap + deck.width // 2, gap + deck.height + 2 * gap)
        for place in range(game.first_slot):
            x = gap if self.kinds[place] == STOCK else gap + self.pitch
            self.boxes[place] = (x, gap, deck.width, deck.height)
        for index, place in enumerate(self.of(WASTE)[::-1]):
            self.boxes[place] = (
                self.width - self.pitch * (index + 1),
                gap,
                deck.width,
                under - gap,
            )
        for place in self.of(BURIED):
            x = self.width - self.pitch * 3 // 2
            self.boxes[place] = (x, under, self.width - x, deck.talls[0])

    def _under_peaks(self) -> None:
        gap = self.gap
        self._take_deck(max(7, self.cards_across))
        deck = self.deck
        spare = self.floor - 2 * deck.height - deck.hand - 3 * gap
        self.step = min(deck.height * 3 // 5, spare // (self.rows - 1))
        spare -= self.step * (self.rows - 1)
        self.slots(0, gap + spare // 3, self.width, self.step, deck.height)
        x, y = self.width // 2 - self.pitch * 3 // 2, self.floor - gap - deck.height - spare // 3
        for place in range(self.game.first_slot):
            width = self._slots(place) * self.pitch
            self.boxes[place] = (x, y, width - gap, deck.height)
            x += width + self.pitch // 2
        self._badge_at(self.width - self.pitch // 2, self.floor - self.tick_height)

    def _over_a_grid(self) -> None:
        game, gap = self.game, self.gap
        self._take_deck(self.cards_across)
        bar = max(self.deck.talls[0] + 2, self.tick_height) + 2 * gap
        step = (self.floor - bar) // self.rows
        self.slots(0, bar, self.width, step, min(step - gap, max(19, 2 * self.pitch)))
        left = self.boxes[game.first_slot][0]
        for place in range(game.first_slot):
            self.boxes[place] = (left + 4 * self.pitch * place, gap, 3 * self.pitch, bar - 2 * gap)
        self.step = step
        self._badge_at(self.width - left - self.pitch // 2, gap + 1)
