"""Moves a colour table's cards from where they were to where they are.

It knows no rules. It compares the table with the one before, and has the view take in each change
only as a flight leaves or lands. All else, and the marks, wait until the last has landed.
"""

from __future__ import annotations

from app.look import CURSOR, MARK_BITS, MARK_MASK, PICKED
from app.look.colour_cards import FOOT, HEAD, LIES_ON, PLEAT
from app.look.colour_fan import Fan
from app.look.inks import DARK_FELT
from engine.cards import FACE_DOWN
from engine.places import COLUMN, SLOT, STOCK, WASTE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from app.look.colour_table import ColourView
    from app.look.view import Box

_FLIGHT_MS = 150
_FRAME_MS = 16  # The least.
_DEALT_MS = 100
_APART_MS = 30  # Between flights. At most one leaves in a frame, so a slow board keeps up.
_MOST_FLIGHTS = 12  # More than this at once is a Shuffle, and is dealt out.
_HOP = 10  # Pixels, at the top of its arc.
_MOST_ROWS = 3  # A longer run is gathered up for its flight.
_OFF_TABLE = -1  # In place of a place.


class Flight:
    """When it lands, `place` shows the cards in `landed`."""

    turns = False  # It starts face down.
    mark = 0
    span = _FLIGHT_MS

    def __init__(
        self, view: ColourView, start: Box, end: Box, cards: bytes, place: int, landed: bytearray
    ) -> None:
        """`start` and `end` are the first card's."""
        self.view, self.start, self.end, self.cards = view, start, end, cards
        self.place, self.landed = place, landed
        self.age = _FRAME_MS

    def move(self) -> None:
        (x, y, width, _), (end_x, end_y, _, height) = self.start, self.end
        left, span = self.span - self.age, self.span
        # It slows as it arrives. It rises first, which spares one frame the piles on both sides.
        hop = _HOP * 4 * left * self.age // span**2 if x != end_x else 0
        y = end_y + (y - end_y) * left * left // span**2 - hop
        x = end_x + (x - end_x) * left * left // (span - _FRAME_MS) ** 2
        if self.turns:
            narrow = max(4, width * abs(2 * left - span) // span)
            x, width = x + (width - narrow) // 2, narrow
        else:  # With a shadow, so that nothing under it needs painting.
            width = self.view.tile
        self.box = (x, y, width, height + self.view.deck.step * (len(self.cards) - 1))

    def paint(self, top: int, bottom: int) -> None:
        deck, cards, height = self.view.deck, self.cards, self.end[3]
        x, y, width, length = self.box
        if width == self.view.tile:
            deck.fill(x, y, deck.rim, length, DARK_FELT)  # Under the corners too.
            deck.fill(
                x + deck.width - deck.rim, y, width - deck.width + deck.rim, length, DARK_FELT
            )
            width = deck.width
        if self.turns and 2 * self.age < self.span:
            deck.back(x, y, width, height)
        elif width < deck.width:
            deck.sliver(cards[0], x, y, width, height)
        else:
            edges = HEAD | LIES_ON
            for card in cards[:-1]:
                if top - deck.step < y < bottom:
                    deck.card(card, x, y, deck.step, self.mark, edges)
                y, edges = y + deck.step, LIES_ON
            if y < bottom:
                deck.card(cards[-1], x, y, height, self.mark, edges | FOOT)


class _Shift:
    """How a place's cards have changed. A card that has only turned neither `went` nor `came`."""

    def __init__(self, place: int, old: bytearray, new: bytearray) -> None:
        same, most = 0, min(len(old), len(new))
        while same < most and not (old[same] ^ new[same]) & ~FACE_DOWN:
            same += 1
        self.place, self.old, self.new = place, old, new
        self.went, self.came = old[same:], new[same:]


_NO_SHIFT = _Shift(_OFF_TABLE, bytearray(), bytearray())


class Motion:
    def __init__(self, view: ColourView) -> None:
        self.view = view
        self.flights: list[Flight] = view.floating  # type: ignore[assignment]
        self.script: Iterator[Flight] = iter(())  # The flights that are yet to leave.
        self.piles, self.looks = view.piles[:], view.looks[:]  # As they will be at the end.
        self.changed: set[int] = set()
        self.waited = 0  # Milliseconds since the last frame.
        self.apart = 0  # The same since the last flight left.

    def deal(self) -> None:
        """Deal out the table that the view has taken in."""
        kinds = enumerate(self.view.kinds)
        self.changed = {place for place, kind in kinds if kind <= SLOT and kind != STOCK}
        self._begin(self._deal_out())

    def look_again(self) -> None:
        """As the view's, but what has moved sets off from where it was."""
        for flight in self.script:
            self._launch(flight)
        changes = self.view.differences(self.piles, self.looks)
        shifts = [
            _Shift(place, self._final(place), self._cards(place, pile, look))
            for place, pile, look in changes
        ]
        if [each for each in shifts if each.went and each.old != self._shown(each.place)]:
            self.finish()  # Cards are to leave before they have arrived.
        for place, pile, look in changes:
            self.piles[place], self.looks[place] = pile, look
            self.changed.add(place)
        is_shuffle = len([each for each in shifts if each.came]) > _MOST_FLIGHTS
        self._begin(self._deal_out() if is_shuffle else self._moves(shifts))

    def lift(self, place: int, count: int) -> Flight:
        """Take cards from a place, for the caller to move about until `finish`."""
        cards = self._final(place)
        start = self._spot(place, cards, count - 1)
        flight = Flight(self.view, start, start, self._faces(place, cards[-count:]), place, cards)
        self.changed.add(place)
        self._show(place, cards[:-count])
        self._launch(flight)
        return flight

    def advance(self, elapsed: int) -> bool:
        """Move on to the next frame, if it is due. The view's next update shows it."""
        self.waited += elapsed
        if self.waited < _FRAME_MS:
            return False
        elapsed, self.waited = self.waited, 0
        for flight in self.flights[:]:
            flight.age += elapsed
            self._move(flight)
        self.apart += elapsed
        if self.apart >= _APART_MS or not self.flights:
            self._begin(self.script)
        return True

    def finish(self) -> None:
        """Put every card in its place, at the view's next update."""
        view = self.view
        while self.flights:
            view.spoil(*self.flights.pop().box)
        # A slot that is right already would be painted again. A fan may have to spread out.
        places = [
            place
            for place in self.changed
            if view.kinds[place] != SLOT or view.looks[place] != self.looks[place]
        ]
        view.take_all([(place, self.piles[place], self.looks[place]) for place in places])
        self.script, self.changed = iter(()), set()

    def _begin(self, script: Iterator[Flight]) -> None:
        self.script, self.waited, self.apart = script, 0, 0
        for flight in script:
            self._launch(flight)
            return
        if not self.flights:
            self.finish()

    def _launch(self, flight: Flight) -> None:
        flight.move()
        self.view.spoil(*flight.box)
        # A card that turns where it lies is under those that fly.
        self.flights.insert(0 if flight.start == flight.end else len(self.flights), flight)

    def _move(self, flight: Flight) -> None:
        view, (x, y, width, height) = self.view, flight.box
        if flight.age >= flight.span:
            self.flights.remove(flight)
            if flight.place != _OFF_TABLE:
                self._show(flight.place, flight.landed, flight.mark)
        else:
            flight.move()
            new_x, new_y, new_width, new_height = flight.box
            left, top = min(x, new_x), min(y, new_y)
            right = max(x + width, new_x + new_width)
            if right - left <= view.tile and abs(y - new_y) < height:  # One rectangle holds both.
                x, y, width, height = left, top, right - left, abs(y - new_y) + height
            else:
                view.spoil(new_x, new_y, new_width, new_height)
        view.spoil(x, y, width, height)

    # Scripts. Each has a flight's cards leave their place as it yields the flight.

    def _moves(self, shifts: list[_Shift]) -> Iterator[Flight]:
        """To each place that cards came to, from each other that they left, and then the turns."""
        sources = []
        for target in shifts:
            if target.came:
                card = target.came[-1]
                found = [each for each in shifts if each is not target and _holds(each.went, card)]
                sources += found[:1]
                yield self._carry(found[0] if found else _NO_SHIFT, target)
        for source in shifts:
            if source.went and source not in sources:
                found = [each for each in shifts if _holds(each.came, source.went[-1])]
                yield self._carry(source, found[0] if found else _NO_SHIFT)
        for shift in shifts:
            cards = shift.new
            if cards and not shift.came and shift.old[len(cards) - 1] > cards[-1]:
                spot = self._spot(shift.place, cards, 0)
                flight = Flight(self.view, spot, spot, bytes(cards[-1:]), shift.place, cards)
                flight.turns = True
                self._show(shift.place, cards[:-1])
                yield flight

    def _carry(self, source: _Shift, target: _Shift) -> Flight:
        """One of them may be off the table."""
        view, count = self.view, 1
        if target.came and view.kinds[target.place] == COLUMN:
            count = max(1, min(len(target.came), len(source.went)))
        start = self._spot(source.place, source.old, count - 1)
        if target.came:
            flight = self._arrival(start, target.place, target.new, count)
        else:
            end = (start[0], -start[3], start[2], start[3])
            flight = Flight(view, start, end, bytes(source.old[-1:]), _OFF_TABLE, target.new)
        if source.went:
            flight.turns = view.kinds[source.place] == STOCK and count == 1
            if view.wanted[source.place] & MARK_MASK >= CURSOR and not flight.turns:
                flight.mark = PICKED
            if self._shown(source.place) == source.old:  # Else they left with an earlier flight.
                self._show(source.place, source.old[: -len(source.went)])
        return flight

    def _deal_out(self) -> Iterator[Flight]:
        """A card to each changed place in turn. A pile that is not spread out comes as one."""
        view, places = self.view, sorted(self.changed)
        source = (view.places(STOCK) + [_OFF_TABLE])[0]
        start = self._spot(source, view.piles[source], 0)
        for place in places:
            self._show(place, bytearray())
        for row in range(max([len(self._final(place)) for place in places] + [0])):
            for place in places:
                cards, spread = self._final(place), view.kinds[place] == COLUMN
                if row < len(cards) and (spread or not row):
                    flight = self._arrival(start, place, cards[: row + 1] if spread else cards, 1)
                    flight.span = _DEALT_MS
                    yield flight

    def _arrival(self, start: Box, place: int, landed: bytearray, count: int) -> Flight:
        """The flight that brings the last `count` of the cards that a place is to show."""
        cards = self._faces(place, landed[-count:])
        if count > _MOST_ROWS:
            cards = bytes((cards[0], PLEAT + count - 2, cards[-1]))
        return Flight(self.view, start, self._spot(place, landed, count - 1), cards, place, landed)

    # Places

    def _cards(self, place: int, pile: bytearray, look: int) -> bytearray:
        card = self.view.card_of(look) if self.view.kinds[place] == SLOT else 0
        return bytearray((card,)) if card else pile

    def _final(self, place: int) -> bytearray:
        return self._cards(place, self.piles[place], self.looks[place])

    def _shown(self, place: int) -> bytearray:
        return self._cards(place, self.view.piles[place], self.view.looks[place])

    def _show(self, place: int, cards: bytearray, mark: int = 0) -> None:
        """A slot can show only its last card, or none."""
        view, look = self.view, self.looks[place]
        if view.kinds[place] != SLOT:
            view.take(place, cards, look)
        else:
            view.take(place, self.piles[place], look if cards == self._final(place) else 0)
        view.wanted[place] = mark and 1 << MARK_BITS | mark  # On its top card.

    def _faces(self, place: int, cards: bytearray) -> bytes:
        """As they lie at a place."""
        kind = self.view.kinds[place]
        if kind in (COLUMN, SLOT):
            return bytes(cards)
        return bytes([card & ~FACE_DOWN | FACE_DOWN * (kind == STOCK) for card in cards])

    def _spot(self, place: int, pile: bytearray, depth: int) -> Box:
        """Where the card lies that has `depth` others over it."""
        view, deck = self.view, self.view.deck
        if place == _OFF_TABLE:
            return (view.screen.width - deck.width) // 2, view.floor, deck.width, deck.height
        x, y, width, height = box = view.boxes[place]
        if place in view.fans:
            fan = Fan()
            fan.fit(deck, view.fanned(place, pile), box, view.game.continues)
            return x, max(y, fan.end - fan.last - depth * fan.step), width, deck.height
        if view.kinds[place] == WASTE:
            x += (width - deck.width) // 2 * (min(3, view.game.shown(place), len(pile)) - 1)
        return x, y, deck.width, height


def _holds(cards: bytearray, card: int) -> bool:
    return 0 in [(card ^ other) & ~FACE_DOWN for other in cards]
