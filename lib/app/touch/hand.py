"""The cards that are being dragged."""

from __future__ import annotations

from app.look import PICKED, TARGET
from app.touch.hits import spot
from engine.cards import FACE_DOWN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from app.table import TableScreen


class ColourHand:
    """They leave their place, as a flight that the pointer steers."""

    def __init__(self, table: TableScreen, place: int, count: int, targets: list[int]) -> None:
        view: Any = table.view
        self.targets = targets
        self.table, self.view, self.motion = table, view, table.skin.motion(view)
        self.flight = self.motion.lift(place, count)
        self.origin = self.flight.box[:2]
        self.size = view.deck.width, view.deck.height

    def move(self, x: int, y: int) -> None:
        flight, view = self.flight, self.view
        view.spoil(*flight.box)
        flight.box = (x, y) + flight.box[2:]
        view.spoil(*flight.box)
        for place in self.targets:
            view.mark(place, TARGET)
        view.update()

    def put_back(self) -> None:
        self.motion.finish()

    def fly_on(self) -> None:
        """The table has been played, and the cards go on from where they were let go."""
        table = self.table
        table.look_again(self.view)
        for flight in table.motion.flights if table.motion else ():
            if flight.cards[-1] == self.flight.cards[-1] and not flight.turns:
                self.view.spoil(*flight.box)
                flight.start = self.flight.box[:2] + flight.start[2:]
                flight.move()
                self.view.spoil(*flight.box)


class MonoHand:
    """They are painted over a copy of the table, where they stay marked as picked up."""

    def __init__(self, table: TableScreen, place: int, count: int, targets: list[int]) -> None:
        view: Any = table.view
        x, y = spot(view, place, count)
        for target in targets:
            view.mark(target, TARGET)
        view.mark(place, PICKED, count)
        view.update()
        self.table, self.painter, self.screen = table, view.painter, view.screen
        pile = view.piles[place][-count:] if place < table.game.first_slot else None
        self.cards = [card & ~FACE_DOWN for card in pile or [table.game.card(place)]]
        self.size = self.painter.width, self.painter.height
        self.origin = x - self.size[0] // 2, y - 3
        view.stage.cover(0)

    def move(self, x: int, y: int) -> None:
        (width, height), step = self.size, self.painter.step
        self.screen.restore()
        self.screen.fill(x - 1, y - 1, width + 2, step * (len(self.cards) - 1) + height + 2, 0)
        for index, card in enumerate(self.cards, 1):
            self.painter.strip(card, x, y, height if index == len(self.cards) else step)
            y += step
        self.screen.show()

    def put_back(self) -> None:
        self.table.start_afresh()

    def fly_on(self) -> None:
        """Cards do not fly on one bit."""
