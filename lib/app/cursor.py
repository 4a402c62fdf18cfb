"""Where the player is pointing, and which moves that offers. Moving it allocates nothing."""

from __future__ import annotations

from app.look import CURSOR, PICKED, TARGET
from engine.moves import NO_MOVE, NOWHERE, count_of, source_of, target_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.look.view import View
    from engine.game import Game


class Cursor:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.start_of = target_of if game.fills_gaps else source_of  # Where a move is asked for.
        self.stop = NOWHERE
        self.depth = 0  # How far Up has climbed from the stop.
        self.offers: list[int] = []  # Not empty while the player chooses a target.
        self.choice = 0
        self.lifted = 0  # The cards that show as picked up.
        self.ready = NO_MOVE  # A move that is held ready, for A to make.
        self.held = (NOWHERE, 0)  # Where the offers start, and the cards that were pointed at.
        self.hidden = False  # A pointer is in use, so only what is held is marked.

    def refresh(self, assist: bool, near: int) -> None:
        """Take in a changed table, and settle on the stop nearest to a place."""
        game = self.game
        self.assist = assist
        self.moves = game.moves()
        self.let_go()
        self.deal = game.stock_move()
        live = set()
        start_of, pairs, cardless = self.start_of, game.pairs, (self.deal, game.shuffle)
        for move in self.moves:  # Late in Spider there are over 200.
            if move not in cardless:
                live.add(start_of(move))
                if pairs:
                    live.add(target_of(move))
        stops = game.stops()
        # Places off the ring, such as Klondike's foundations, lie above the waste.
        self.lane = sorted(live.difference(stops), reverse=True)
        if assist and (live or self.deal):
            stops = list(live.intersection(stops))
        if not stops and self.deal:
            stops = [game.stock]
        stops.sort(key=game.order)
        self.ring = stops
        if self.lane and game.waste in stops:
            self.lane.insert(0, game.waste)
        elif self.lane:
            self.ring = self.lane[:1] + stops
        self.settle(near, stops or self.ring)

    def settle(self, near: int, stops: list[int]) -> None:
        game = self.game
        self.depth = 0
        self.stop = NOWHERE
        goal = -1 if near == NOWHERE else game.order(near)
        least = 999
        for stop in stops:
            distance = -1 if stop == near else abs(game.order(stop) - goal)
            if distance < least:
                self.stop, least = stop, distance

    def hold(self, move: int) -> None:
        self.let_go()
        self.ready = move
        if move != self.deal:
            self.settle(self.start_of(move), self.ring)

    def let_go(self) -> None:
        self.offers.clear()
        self.ready = NO_MOVE

    def in_lane(self) -> bool:
        return bool(self.lane) and self.stop == self.lane[0]

    def place(self) -> int:
        return self.lane[self.depth] if self.in_lane() else self.stop

    def cards(self) -> int:
        return 1 if self.in_lane() else self.depth + 1

    def far_end(self, move: int) -> int:
        target = target_of(move)
        return source_of(move) if target == self.held[0] else target

    def offered(self, move: int, place: int) -> bool:
        game = self.game
        if move == self.deal or move == game.shuffle:  # `in` would allocate a tuple.
            return place == game.stock and move == self.deal
        if self.start_of(move) != place and not (game.pairs and target_of(move) == place):
            return False
        return not self.depth or self.cards() == 1 or self.cards() == count_of(move)

    def pick_up(self) -> int:
        """Start a choice among the moves on offer. A lone move is returned instead."""
        place, start_of, moves = self.place(), self.start_of, self.moves
        # `offered` is slow, and only a pair or a deal can be offered away from its start.
        if not (self.game.pairs or place == self.game.stock):
            moves = [move for move in moves if start_of(move) == place]
        offers = [move for move in moves if self.offered(move, place)]
        if len(offers) == 1 and self.game.priority(offers[0]) >= 0:
            return offers[0]
        self.offer(place, self.cards(), offers)
        return NO_MOVE

    def offer(self, place: int, cards: int, offers: list[int]) -> None:
        game, self.held = self.game, (place, cards)
        # Given a key, a board's sort would work it out again for each comparison.
        ranked = sorted([(game.order(self.far_end(move)), move) for move in offers])
        self.offers = offers = [move for _, move in ranked]
        self.choice = offers.index(max(offers, key=game.priority)) if offers else 0
        self.regroup()

    def regroup(self) -> bool:
        """Lift the cards that the chosen target takes. False if they are lifted already.

        `sideways` leaves this undone, so that the cursor does not wait for a long pile's picture.
        """
        if not self.offers or self.lifted == count_of(self.offers[self.choice]):
            return False
        self.lifted = count_of(self.offers[self.choice])
        return True

    def sideways(self, step: int) -> None:
        if self.offers:
            self.choice = (self.choice + step) % len(self.offers)
        else:
            self.stop = self.ring[(self.ring.index(self.stop) + step) % len(self.ring)]
            self.depth = 0

    def climb(self, step: int, folded: bool) -> None:
        """Up is step 1. Assist skips cards that cannot move, unless a fold hides some."""
        in_lane = self.in_lane()
        reach = len(self.lane) if in_lane else self.game.reach(self.stop)
        other = self.game.across(self.stop, -step, self.ring)
        if other != NOWHERE and not (folded and 0 <= self.depth + step < reach):
            self.stop, self.depth = other, 0
            return
        # Down from the top card leaps to the far end of what can move.
        skips = (step < 0 and not self.depth) or (self.assist and not folded)
        while True:
            self.depth = (self.depth + step) % reach
            if not (self.depth and skips):
                return
            for move in self.moves:  # The count rules out most, and quickly.
                if (in_lane or count_of(move) == self.depth + 1) and self.offered(
                    move, self.place()
                ):
                    return

    def mark(self, view: View, visible: bool) -> None:
        here, cards = self.place(), self.cards()
        if self.ready and self.ready == self.deal:  # On the waste, it would seem to play that card.
            here, cards = self.game.stock, 1
        elif self.ready and self.game.fills_gaps:  # Else it would look like the cursor on its gap.
            view.mark(target_of(self.ready), TARGET)
            here, cards = source_of(self.ready), 1
        elif self.ready:
            view.mark(source_of(self.ready), PICKED, count_of(self.ready))
            here, cards = target_of(self.ready), 1
        elif self.offers:
            for move in self.offers:
                view.mark(self.far_end(move), TARGET)
            picked, here = self.held[0], self.far_end(self.offers[self.choice])
            if self.hidden:  # The player will point at one, so none is chosen.
                here = NOWHERE
            elif self.game.fills_gaps and picked == target_of(self.offers[0]):
                picked, here = here, picked
            view.mark(picked, PICKED, self.lifted)
            cards = 1
        elif self.hidden:
            here = NOWHERE
        elif self.game.fills_gaps:
            for move in self.moves:
                if target_of(move) == here:
                    view.mark(source_of(move), PICKED)
        if visible and here != NOWHERE:
            view.mark(here, CURSOR, cards)
