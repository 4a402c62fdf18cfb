"""The colour table. It has no frame: any rectangle of it is painted afresh, a tile at a time."""

from __future__ import annotations

from app.look import MARK_BITS, MARK_MASK, WINNABLE
from app.look.colour_cards import BADGES
from app.look.colour_fan import Fan
from app.look.colour_places import counter, stack, waste_across
from app.look.inks import DARK_FELT, FELT, GOLD
from app.look.status import Status
from app.look.view import STALE, View
from engine.places import COLUMN, FOUNDATION, SLOT, WASTE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from app.look import Stage
    from app.look.view import Box
    from engine.game import Game
    from hal.contract import ColourScreen

    class Floating(Protocol):
        """Something that lies over the places. If it is as wide as a tile, it fills its box."""

        box: Box

        def paint(self, top: int, bottom: int) -> None: ...


_MANY = 24  # When more places than this change at once, it is quicker to paint the whole table.


class ColourView(View):
    screen: ColourScreen
    status: Status | None
    ribbon = 0  # The width of what can join a slot to the next.

    def __init__(self, stage: Stage, game: Game) -> None:
        from app.look.layouts_colour import ColourPlan

        super().__init__(stage, game)
        plan = ColourPlan(self)
        plan.arrange()
        self.deck, self.gap, self.step, self.floor = plan.deck, plan.gap, plan.step, plan.floor
        self.divider = plan.divider
        self.tile = plan.pitch & ~1  # It holds a card, and none of the next.
        self.fans = {
            place: Fan()
            for place in self.places(COLUMN) + self.places(WASTE)
            if self.boxes[place][2] == self.deck.width
        }
        self.homes = self.places(FOUNDATION)
        # For each 16 pixels across, the places that a tile which starts there can touch.
        self.lanes = [bytearray() for _ in range(0, self.screen.width, 16)]
        for place, (x, _, width, _) in enumerate(self.boxes):
            for lane in self.lanes[max(0, x - self.tile) >> 4 : (x + width + self.gap >> 4) + 1]:
                lane.append(place)
        self.tops = [0] * game.places  # The rows that each place paints.
        self.ends = [0] * game.places
        self.signs = [-1] * game.places  # A number for all else that each one shows.
        # The rectangles to be painted again: left << 10 | right, and then top << 10 | bottom.
        self.spoilt = [0] * 16
        self.spoils = 0  # How much of that list is in use.
        self.floating: list[Floating] = []
        self.covered = 0  # The screen shows something else from this row down.
        self.badged = self.due_badge = 0
        self.roams = self.tick == (0, 0)  # The badge has no room of its own.
        self.crowded = False  # It lies over a card, which a mere tick may not.
        if self.floor < self.screen.height:
            self.status = Status(self.screen, self.floor)

    def clear(self, badge: int) -> None:
        self.covered = min(self.covered, self.stage.uncover(self.number))
        self.stage.use("decks", self.deck.art)
        self.due_badge = badge

    def badge(self, badge: int) -> None:
        self.due_badge = badge

    def tell(self, score: int | None, moves: int, seconds: int) -> None:
        if self.status:
            self.status.take(score, moves, seconds)

    def hold_marks(self) -> None:
        """Ask again for those of the last update."""
        self.marks[:] = self.wanted

    def card_of(self, look: int) -> int:
        """The card in a slot."""
        return max(0, look - 1)

    def update(self, send: bool = True) -> None:
        covered = self.covered < self.screen.height
        if self.status and covered:
            self.status.paint()
        self.rows = self.screen.set_tile(self.tile)
        self._take_in()
        self._mend()
        if self.status and not self.floating and self.status.shown is not self.status.values:
            self.status.update(self.tile)
        self.covered = self.screen.height
        self.screen.show()

    def _take_in(self) -> None:
        screen, shown, moved = self.screen, self.shown, False
        count = self.changes()
        if count > _MANY:
            self.covered = 0
        for index in range(count):
            place = self.queue[index]
            moved = moved or shown[place] == STALE
            self._lay(place, shown[place] == STALE)
            shown[place] = self.wanted[place]
        tick, crowded = self.tick, self.crowded
        if self.roams and moved:
            self._settle_badge()
        if not self.covered:
            self._spoil_all()
        elif self.covered < self.floor:
            self.spoil(0, self.covered, screen.width, self.floor)
        if self.badged != self.due_badge or tick != self.tick or crowded != self.crowded:
            self.badged = self.due_badge
            self._spoil_badge(tick)
            if tick != self.tick:
                self._spoil_badge(self.tick)

    def fanned(self, place: int, pile: bytearray) -> bytearray:
        """Those of a pile's cards that its fan shows."""
        return pile if self.kinds[place] == COLUMN else pile[-self.game.shown(place) :]

    def _lay(self, place: int, stale: bool) -> None:
        """Work out the rows that a place paints, and spoil those that have changed."""
        x, top, width, height = box = self.boxes[place]
        mark, end = self.wanted[place], top + height
        if self.kinds[place] == SLOT:
            end = end + self.deck.reaches[mark & MARK_MASK] if mark or self.looks[place] else top
            if self.covered:
                reach = end if end > self.ends[place] else self.ends[place]
                self.spoil(x, top, width + self.ribbon * stale, reach - top)
            self.tops[place], self.ends[place] = top, end
            return
        fan, pile = self.fans.get(place), self.piles[place]
        sign = (self.looks[place] << 7 | (pile[-1] if pile else 0)) << 7 | len(pile) & 127
        sign = sign << MARK_BITS | mark & MARK_MASK
        first = top if sign != self.signs[place] else -1
        if fan:
            # A pile that cards have just left spreads out only when they have landed.
            moved = stale and fan.fit(
                self.deck, self.fanned(place, pile), box, self.game.continues, bool(self.floating)
            )
            end = min(end, fan.end + self.deck.reaches[mark & MARK_MASK])
            row = fan.lay(mark & MARK_MASK, mark >> MARK_BITS)
            if moved:
                first = min(top, self.tops[place] or top)
            elif row >= 0 or first >= 0 or end != self.ends[place]:
                first = row if row >= 0 else fan.end - fan.last
            self.folds[place] = fan.fold
        if self.covered and first >= 0:
            self._spoil_place(place, first, max(end, self.ends[place]))
        self.tops[place], self.ends[place], self.signs[place] = top, end, sign

    def spoil(self, x: int, y: int, width: int, height: int) -> None:
        """Have a rectangle painted again, at the next update."""
        right, bottom = x + width, y + height
        if x < 0 or y < 0 or right > self.screen.width or bottom > self.floor:
            x, y = max(x, 0), max(y, 0)
            right, bottom = min(right, self.screen.width), min(bottom, self.floor)
        if right <= x or bottom <= y:
            return
        right += (x - right) % self.tile  # As it will be painted.
        spoilt, across = self.spoilt, x << 10 | right
        for at in range(0, self.spoils if self.covered else 0, 2):
            if spoilt[at] == across:
                top, end = spoilt[at + 1] >> 10, spoilt[at + 1] & 1023
                if top < bottom and y < end:  # One holds both.
                    spoilt[at + 1] = min(top, y) << 10 | max(end, bottom)
                    return
        if self.spoils == len(spoilt):
            spoilt += (0, 0)
        spoilt[self.spoils], spoilt[self.spoils + 1] = across, y << 10 | bottom
        self.spoils += 2

    def _spoil_all(self) -> None:
        screen, self.spoils = self.screen, 0
        for box in self._bare():
            screen.flood(*box, FELT)
        if self.divider[2]:
            screen.flood(*self.divider, GOLD)
        self._spoil_badge(self.tick)
        for floating in self.floating:
            self.spoil(*floating.box)
        self.spoil_places(len(self.boxes))

    def _bare(self) -> list[Box]:
        """The table, less the columns' cards if their tiles lie edge to edge."""
        width, floor, columns = self.screen.width, self.floor, self.places(COLUMN)
        if self.tiers or not columns or self.tile != self.deck.width + self.gap:
            return [(0, 0, width, floor)]
        x, y, _, _ = self.boxes[columns[0]]
        boxes = [(0, 0, width, y), (0, y, x, floor - y)]
        for place in columns:
            end = min(self.ends[place], floor)
            boxes.append((x, end, min(self.tile, width - x), floor - end))
            x = min(x + self.tile, width)
        return boxes + [(x, y, width - x, floor - y)]

    def spoil_places(self, count: int) -> None:
        for place in range(count):
            self._spoil_place(place, self.tops[place], self.ends[place])

    def _spoil_place(self, place: int, y: int, end: int) -> None:
        """A card that a tile's edge cuts is painted twice, so the pieces follow a fan's rows."""
        x, _, width, _ = self.boxes[place]
        rows = self.rows
        while end - y > rows and (fan := self.fans.get(place)) and rows >= fan.step:
            cut = y + rows - (y + rows - fan.faces) % fan.step
            if cut > fan.end - fan.last:
                cut = fan.end - fan.last
            if cut <= y:
                break
            self.spoil(x, y, width, cut - y)
            y = cut
        self.spoil(x, y, width, end - y)

    def _mend(self) -> None:
        """Paint what is spoilt. Only this paints, so that a board's small stack holds it."""
        screen, tile = self.screen, self.tile
        tops, ends = self.tops, self.ends
        for at in range(0, self.spoils, 2):
            x, right = self.spoilt[at] >> 10, self.spoilt[at] & 1023
            while x < right:
                left = x if x + tile < screen.width else screen.width - tile
                top, end = self.spoilt[at + 1] >> 10, self.spoilt[at + 1] & 1023
                while top < end:
                    bottom = top + self.rows if top + self.rows < end else end
                    screen.begin(left, top, bottom - top, FELT)
                    if not (self.floating and self._hidden(left, top, bottom)):
                        for place in self.lanes[left >> 4]:
                            if ends[place] > top and tops[place] < bottom:
                                box = self.boxes[place]
                                if -tile < left - box[0] < box[2] + self.ribbon:
                                    self._paint(place, box, top, bottom)
                    if (
                        self.floating
                        or self.divider[2]
                        or top - self.deck.badge_height <= self.tick[1] <= bottom
                    ):
                        self._paint_over(left, top, bottom)
                    screen.send()
                    top = bottom
                x += tile
        self.spoils = 0

    def _hidden(self, left: int, top: int, bottom: int) -> bool:
        for floating in self.floating:
            x, y, width, height = floating.box
            if x == left and width == self.tile and y <= top and bottom <= y + height:
                return True
        return False

    def _paint_over(self, left: int, top: int, bottom: int) -> None:
        deck, right = self.deck, left + self.tile
        x, y, width, height = self.divider
        if x < right and left < x + width:
            deck.fill(x, y, width, height, GOLD)
        x, y = self.tick
        if y <= bottom and x <= right and self.badged > (WINNABLE if self.crowded else 0):
            if self.crowded:
                deck.fill(x - 1, y - 1, deck.wide(BADGES) + 2, deck.badge_height + 2, DARK_FELT)
            deck.shape(BADGES + self.badged - 1, x, y, 0)
        for floating in self.floating:
            x, y, width, height = floating.box
            if y < bottom and top < y + height and x < right and left < x + width:
                floating.paint(top, bottom)

    def _paint(self, place: int, box: Box, top: int, bottom: int) -> None:
        kind, mark = self.kinds[place], self.wanted[place] & MARK_MASK
        if kind == SLOT:
            self.paint_slot(place, mark, top)
            return
        deck, look = self.deck, self.looks[place]
        fan, pile = self.fans.get(place), self.piles[place]
        if fan and pile:
            fan.paint(deck, box[0], top, bottom)
            if mark and bottom > fan.end:
                deck.pointer(box[0], fan.end, box[1] + box[3] - fan.end, mark)
        elif fan:
            if look:
                deck.well(box[0], box[1], fan.last, mark)
        elif kind > SLOT:
            counter(deck, kind, look - 1, box)
        elif kind == WASTE:
            waste_across(deck, pile, min(3, self.game.shown(place)), mark, box)
        else:
            look = self.homes.index(place) & 3 if kind == FOUNDATION else look
            stack(deck, kind, pile[-1] if pile else 0, len(pile), look, mark, box)

    def paint_slot(self, place: int, mark: int, top: int) -> None:
        """Nothing above `top` needs painting."""
        card = self.card_of(self.looks[place])
        stack(self.deck, SLOT, card, card > 0, 0, mark, self.boxes[place])

    # The badge

    def _spoil_badge(self, tick: tuple[int, int]) -> None:
        self.spoil(tick[0] - 1, tick[1] - 1, self.deck.wide(BADGES) + 2, self.deck.badge_height + 2)

    def _settle_badge(self) -> None:
        """At the foot of the last column that leaves room for it, or else of the shortest."""
        deck = self.deck
        y = self.floor - deck.badge_height - 1
        best, most = 0, -self.floor
        for place in self.places(COLUMN):
            x, top, width, height = self.boxes[place]
            room = min(y - self.fans[place].end, deck.hand)
            if top + height > y and room >= most:
                best, most = x + (width - deck.wide(BADGES)) // 2, room
        self.tick, self.crowded = (best, y), most < 0
