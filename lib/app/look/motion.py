"""Moves a colour table's cards from where they were to where they are.

It knows no rules: it compares the table with the one before, and holds each card that has come
somewhere back from its place, in `ColourView.away`, until its flight lands.
"""

from __future__ import annotations

from app.look.colour_cards import FOOT, HEAD, LIES_ON
from app.look.colour_fan import Fan
from app.look.inks import DARK_FELT
from engine.cards import FACE_DOWN
from engine.places import COLUMN, GRID, PYRAMID, SLOT, STOCK, WASTE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from app.look.colour_table import ColourView
    from app.look.view import Box

_FLIGHT_MS = 150
_FRAME_MS = 16  # The least.
_DEALT_MS = 100
_DEALT_EVERY_MS = 30
_MOST_FLIGHTS = 12  # More than this at once is a Shuffle, and is dealt out.
_OFF_TABLE = -1  # In place of a place.


class _Flight:
    def __init__(
        self, view: ColourView, place: int, cards: bytes, start: Box, end: Box, turns: bool
    ) -> None:
        """`start` and `end` are the first card's. If it `turns`, it starts face down."""
        self.view, self.place, self.cards, self.turns = view, place, cards, turns
        self.start, self.end = start, end
        self.count = 1  # How many cards it brings, of which it may show only the last.
        self.step = view.deck.step
        self.span = _FLIGHT_MS
        self.age = 0  # Milliseconds. Below 0 it waits at its start.
        self.box: Box = (0, 0, 0, 0)

    def move(self) -> None:
        (x, y, width, _), (end_x, end_y, _, height) = self.start, self.end
        left = self.span - max(0, self.age)
        x = end_x + (x - end_x) * left * left // self.span**2  # It slows as it arrives.
        y = end_y + (y - end_y) * left * left // self.span**2
        if self.turns:
            narrow = max(4, width * abs(2 * left - self.span) // self.span)
            x, width = x + (width - narrow) // 2, narrow
        else:  # With a shadow, so that nothing under it needs painting.
            width = self.view.tile
        self.box = (x, y, width, height + self.step * (len(self.cards) - 1))

    def paint(self) -> None:
        deck, cards, height = self.view.deck, self.cards, self.end[3]
        x, y, width, length = self.box
        if width == self.view.tile:
            deck.fill(x, y, deck.rim, length, DARK_FELT)  # Under the corners too.
            deck.fill(
                x + deck.width - deck.rim, y, width - deck.width + deck.rim, length, DARK_FELT
            )
            width = deck.width
        if self.turns and 2 * self.age < self.span:
            deck.back(x, y, width, height, FOOT)
        elif width < deck.width:
            deck.sliver(cards[0], x, y, width, height)
        else:
            mark = self.view.wanted[self.place] & 7 if self.place >= 0 else 0
            edges = HEAD | LIES_ON
            for index in range(len(cards) - 1):
                deck.card(cards[index], x, y, self.step, mark, edges)
                y, edges = y + self.step, LIES_ON
            deck.card(cards[-1], x, y, height, mark, edges | FOOT)


class Motion:
    def __init__(self, view: ColourView) -> None:
        self.view = view
        self.flights: list[_Flight] = []
        self.dealer: Iterator[_Flight] | None = None
        self.waited = 0  # Milliseconds since the last frame.
        self.dealt = 0  # The same since the last card was dealt.
        self.moving = False

    def deal(self) -> None:
        """Deal out the table that the view has taken in."""
        view = self.view
        for place in range(len(view.kinds)):
            if view.kinds[place] != STOCK:
                view.away[place] = len(self._cards(place, view.piles, view.looks))
        self._start_dealing()

    def look_again(self) -> None:
        """As the view's, but what has moved sets off from where it was."""
        view = self.view
        if self.dealer:
            self.finish()
        piles, looks, boxes = view.piles[:], view.looks[:], view.boxes[:]
        view.look_again()
        came: list[tuple[int, int]] = []  # Places, and how many cards came to each.
        went: dict[int, tuple[int, int]] = {}  # By card: its place, and how many lay over it.
        turned = []
        for place in range(len(piles)):
            if view.piles[place] is piles[place] and view.looks[place] == looks[place]:
                continue
            old, new = self._cards(place, piles, looks), self._cards(place, view.piles, view.looks)
            same = 0
            while same < min(len(old), len(new)) and not (old[same] ^ new[same]) & ~FACE_DOWN:
                same += 1
            if same < len(old) and view.away[place]:  # Cards have left before they arrived.
                self.finish()
            for index in range(same, len(old)):
                went[old[index] & ~FACE_DOWN] = (place, len(old) - 1 - index)
            if same < len(new):
                came.append((place, len(new) - same))
            elif same and old[same - 1] > new[same - 1]:
                turned.append(place)
        for place, count in came:
            view.away[place] += count
        if len(came) > _MOST_FLIGHTS:
            self._start_dealing()
            return
        from_stock = 0
        for place, count in came:
            cards = self._cards(place, view.piles, view.looks)
            shown = count if view.kinds[place] == COLUMN else 1
            source, depth = went.get(cards[-shown] & ~FACE_DOWN, (_OFF_TABLE, 0))
            start = self._spot(source, piles[source], depth if shown > 1 else 0, boxes[source])
            dealt = source >= 0 and view.kinds[source] == STOCK
            flight = self._flight(place, len(cards), shown, start, dealt and shown == 1)
            flight.count = count
            self._launch(flight, from_stock * _DEALT_EVERY_MS)
            from_stock += dealt
        for card, (place, depth) in went.items() if not came else ():
            start = self._spot(place, piles[place], depth, boxes[place])
            end = (start[0], -start[3], start[2], start[3])
            self._launch(_Flight(view, _OFF_TABLE, bytes((card,)), start, end, False), 0)
        for place in turned:
            view.away[place] += 1
            start = self._spot(place, view.piles[place], 0, view.boxes[place])
            count = len(self._cards(place, view.piles, view.looks))
            self._launch(self._flight(place, count, 1, start, True), _FLIGHT_MS // 2)

    def lift(self, place: int, count: int) -> _Flight:
        """Take cards from a place, for the caller to move about until `finish`."""
        view = self.view
        held = len(self._cards(place, view.piles, view.looks))
        flight = self._flight(place, held, count, view.boxes[place], False)
        flight.start = flight.end
        view.away[place] = count
        view.lay(place)
        self._launch(flight, 0)
        return flight

    def advance(self, elapsed: int) -> bool:
        """Show the next frame, if it is due."""
        self.waited += elapsed
        if self.waited < _FRAME_MS:
            return False
        elapsed, self.waited = self.waited, 0
        for flight in self.flights[:]:
            flight.age += elapsed
            self._move(flight)
        self.dealt += elapsed
        if self.dealer and self.dealt >= _DEALT_EVERY_MS:  # One a frame, so a slow board keeps up.
            self.dealt %= _DEALT_EVERY_MS
            for flight in self.dealer:
                self._launch(flight, 0)
                break
            else:
                self.dealer = None
        self.moving = bool(self.flights or self.dealer)
        self.view.mend()
        return True

    def finish(self) -> None:
        """Put every card in its place, at the view's next update."""
        view, flights = self.view, self.flights
        self.flights, self.dealer, self.moving = [], None, False
        view.floating.clear()
        for place in range(len(view.away)):
            if view.away[place]:
                view.away[place] = 0
                view.lay(place)
        for flight in flights:
            view.spoil(*flight.box)

    def _move(self, flight: _Flight) -> None:
        view, (x, y, width, height) = self.view, flight.box
        if flight.age >= flight.span:
            self.flights.remove(flight)
            view.floating.remove(flight)
            if flight.place >= 0:
                view.away[flight.place] -= flight.count
                view.lay(flight.place)
        elif flight.age > 0:
            flight.move()
            new_x, new_y, new_width, new_height = flight.box
            left, top = min(x, new_x), min(y, new_y)
            right = max(x + width, new_x + new_width)
            if right - left <= view.tile and abs(y - new_y) < height:  # One rectangle holds both.
                x, y, width, height = left, top, right - left, abs(y - new_y) + height
            else:
                view.spoil(new_x, new_y, new_width, new_height)
        else:
            return
        view.spoil(x, y, width, height)

    def _launch(self, flight: _Flight, delay: int) -> None:
        flight.age = _FRAME_MS - delay
        flight.move()
        self.view.spoil(*flight.box)
        self.flights.append(flight)
        floating = self.view.floating  # A card that turns where it lies is under those that fly.
        floating.insert(0 if flight.start == flight.end else len(floating), flight)
        self.waited, self.moving = 0, True

    def _start_dealing(self) -> None:
        self.dealer, self.moving = self._deal_out(bytearray(self.view.away)), True
        self.waited, self.dealt = 0, _DEALT_EVERY_MS

    def _deal_out(self, owed: bytearray) -> Iterator[_Flight]:
        """A card to each place in turn. A pile that is not spread out comes as one."""
        view, stock = self.view, self.view.places(STOCK)
        source = stock[0] if stock else _OFF_TABLE
        start = self._spot(source, view.piles[source], 0, view.boxes[source])
        while any(owed):
            for place in range(len(owed)):
                if owed[place]:
                    count = 1 if view.kinds[place] == COLUMN else owed[place]
                    owed[place] -= count
                    held = len(self._cards(place, view.piles, view.looks)) - owed[place]
                    flight = self._flight(place, held, 1, start, False)
                    flight.count, flight.span = count, _DEALT_MS
                    yield flight

    def _flight(self, place: int, held: int, shown: int, start: Box, turns: bool) -> _Flight:
        """Of the last `shown` of a place's first `held` cards."""
        view = self.view
        cards, box = self._cards(place, view.piles, view.looks)[:held], view.boxes[place]
        end = self._spot(place, cards, shown - 1, box)
        if view.kinds[place] == STOCK:
            cards[-1] |= FACE_DOWN
        elif view.kinds[place] not in (COLUMN, SLOT):
            cards[-1] &= ~FACE_DOWN
        return _Flight(view, place, bytes(cards[-shown:]), start, end, turns)

    def _cards(self, place: int, piles: list[bytearray], looks: list[int]) -> bytearray:
        if self.view.kinds[place] != SLOT:
            return piles[place]
        placed = self.view.game.layout in (PYRAMID, GRID)
        card = looks[place] >> 2 if placed else max(0, looks[place] - 1)
        return bytearray((card,) if card else ())

    def _spot(self, place: int, pile: bytearray, depth: int, box: Box) -> Box:
        """Where the card lies that has `depth` others over it."""
        view, deck = self.view, self.view.deck
        if place == _OFF_TABLE:
            return (view.screen.width - deck.width) // 2, view.floor, deck.width, deck.height
        x, y, width, height = box
        if place in view.fans:
            fan = Fan(deck, view.game.continues)
            fan.fit(view.fanned(place, pile), box)
            return x, max(y, fan.end - fan.last - depth * fan.step), width, deck.height
        if view.kinds[place] == WASTE:
            x += (width - deck.width) // 2 * (min(3, view.game.shown(place), len(pile)) - 1)
        return x, y, deck.width, height
