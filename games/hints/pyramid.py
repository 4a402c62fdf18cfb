"""Hints for Pyramid: plan the pairs through the rounds of the stock that are left."""

from __future__ import annotations

from engine.cards import KING
from engine.moves import NO_MOVE, count_of, make_move, source_of, target_of
from games.hints.needles import BYTE
from games.hints.pyramid_sketch import PyramidSketcher
from games.hints.search import PROGRESS, SALT, Beam

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from engine.game import Advise
    from engine.session import Session
    from games.hints.pyramid_sketch import Sketch
    from games.pyramid import Pyramid

_DOOM = 300  # Lost by a first move that leaves some card without a partner.


class Advisor(PyramidSketcher):
    def __init__(self, game: Pyramid) -> None:
        super().__init__(game)
        self.restocks = game.lay_out(game.pack())[-1]
        # Gained by a card that leaves the talon and by two that leave it together; lost by a
        # whole round of the stock, and by counting on an unseen card.
        if len(game.pack()) == 52:
            self.effort = (9, 690, 4, 0)
            self.spare, self.neighbours, self.lap, self.guess = 49, 77, 92, 10
            card, cover, low = 8, 13, 4
        else:
            self.effort = (6, 640, 6, 0)
            self.spare, self.neighbours, self.lap, self.guess = 41, 70, 74, 7
            card, cover, low = 0, 3, 2
        # Gained by a card that leaves the pyramid: more, the lower it is and the more it covers.
        self.worth = bytes(game.first_slot) + bytes(
            [
                card + (cover * (at + 1) * (row + 1 - at) >> 3) + (low * row >> 1)
                for row in range(game.rows)
                for at in range(row + 1)
            ]
        )

    def expand(self, sketch: Sketch, beam: Beam) -> None:
        slots, free, talon, dealt, showing, restocks = sketch
        offer = self.wary(beam) if sketch is self.root else beam.offer
        size, first, worth = len(talon), dealt - showing, self.worth
        guess = self.guess if self.unseen else 0
        for place in free:
            partner = KING - slots[place]
            if partner > 6:
                for other in free:
                    if slots[other] == partner:
                        move = other | place << 6 | PROGRESS
                        offer(move, -worth[place] - worth[other], SALT[place] + SALT[other])
            at = ahead = talon.find(BYTE[partner], first)
            if at < 0 and restocks:
                at = talon.find(BYTE[partner])
                ahead = at + size
            if at >= 0:
                wait = self.lap * (ahead + 1 - dealt) // size + guess if ahead >= dealt else 0
                move = 1 | place << 6 | at << 12 | PROGRESS
                offer(
                    move, wait - worth[place] - self.spare, SALT[place] + SALT[0] * at * at + wait
                )
        at = ahead = neighbours(talon, first, size)
        if at < 0 and restocks:
            at = neighbours(talon, 0, first + 1)
            ahead = at + size
        if at >= 0:
            wait = self.lap * (ahead + 2 - dealt) // size + guess if ahead + 2 > dealt else 0
            offer(2 | at << 12 | PROGRESS, wait - self.neighbours, SALT[1] * (at + 1) + wait)

    def wary(self, beam: Beam) -> Callable[[int, int, int], None]:
        """`beam.offer` for a first move, which is worth a closer look."""

        def offer(move: int, change: int, link: int) -> None:
            beam.left -= 8
            beam.offer(move, change + _DOOM * self.dooms(move ^ PROGRESS), link)

        return offer

    def dooms(self, move: int) -> bool:
        """Whether, after this pair, cards of its ranks outnumber the partners they can meet."""
        target = target_of(move)
        taken = self.root[0][target] if target else self.root[2][count_of(move)]
        slots, _, talon = self.after(self.root, move)[:3]
        places: dict[int, list[int]] = {taken: [], KING - taken: []}
        for value, found in places.items():
            place = slots.find(BYTE[value])
            while place >= 0:
                found.append(place)
                place = slots.find(BYTE[value], place + 1)
        for value, found in places.items():
            partners = talon.count(BYTE[KING - value])
            for place in found:
                partners -= all(self.covers(place, other) for other in places[KING - value])
            if partners < 0:
                return True
        return False

    def advise(self, session: Session) -> int:
        game, waste = self.game, self.game.waste
        self.unseen = game.table.size(game.stock) > 0 and game.cells[-1] == self.restocks
        self.root = root = self.sketch(self.unseen)
        line = Beam(*self.effort).plan(root, self.expand, self.after)
        if not line:
            return game.stock_move() if self.unseen else NO_MOVE
        source, target, at = source_of(line[0]), target_of(line[0]), count_of(line[0])
        if source < game.first_slot:
            dealt, showing = root[3], root[4]
            if not dealt - showing <= at <= dealt - source:
                return game.stock_move()
            source = waste if game.table.size(waste) and at == dealt - 1 else waste + 1
            target = target or waste
        return make_move(min(source, target), max(source, target), 1)


def neighbours(talon: bytes, start: int, end: int) -> int:
    """The index of the first card of this stretch that pairs with the next; -1 if none does."""
    partner = 0
    for value in talon[start:end]:
        if value == partner:
            return start - 1
        partner, start = KING - value, start + 1
    return -1


def advisor(game: Pyramid) -> Advise:
    return Advisor(game).advise
