"""Hints for Klondike: see the stock once, then take from it what helps to turn a card."""

from __future__ import annotations

from engine.moves import NO_MOVE, make_move, source_of, target_of
from games.hints.columns import ColumnAdvisor, by_the_rules
from games.hints.columns_sketch import Weights
from games.hints.recall import ASIDE, HOME, stock_seen
from games.hints.search import BYTE, PROGRESS, SALT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Advise
    from engine.session import Session
    from games.hints.columns_sketch import Sketch
    from games.hints.search import Beam
    from games.klondike import Klondike

_UNSEEN = BYTE[63]
_DEALT = 128  # Added to the count that opens the talon, so that it looks like no card.


class KlondikeAdvisor(ColumnAdvisor):
    """A sketch's other cards are the talon: how many are dealt, the waste, and then the stock.

    A move from the talon holds its card in place of a count, and includes the deals before it.
    """

    game: Klondike

    def __init__(self, game: Klondike) -> None:
        # `take` is lost by taking a card from the talon; in Draw 3 that brings others to the top.
        # While some of the stock is unseen, deal unless a line costs less than `eager`.
        if game.draws == 1:
            weights = Weights((8, 660, 10, 1), 5, 2, 7, turn=47, depth=7)
            self.take, self.eager = 5, -29
        else:
            weights = Weights((8, 720, 10, 1), 9, 3, 6, turn=49, depth=14)
            self.take, self.eager = -14, -74
        super().__init__(game, weights)
        self.splits = False
        self.draws, self.waste = game.draws, game.waste
        self.openers = bytes([card for card in range(4, 56) if self.opens[card]])

    def load(self, pile: bytes, cards: bytes) -> int:
        """Face-up cards are always in order."""
        return 0 if pile else self.weights.space

    def spread(self, sketch: Sketch, beam: Beam) -> None:
        super().spread(sketch, beam)
        _, homes, talon = sketch
        playable = self.wanted + self.openers if self.space >= 0 else self.wanted
        for card in playable:
            if card and BYTE[card] in talon:
                self.draw(card, talon, playable.find(BYTE[card]) // self.span, self.take, beam)
        for card in homes:
            if BYTE[card] in talon:
                cost = self.take - self.weights.home + self.weights.early * self.lead(card, homes)
                self.draw(card, talon, -1, cost, beam)
            if card >= 16 and BYTE[card - 4] in playable:
                move = self.columns + (card & 3) | 1 << 12
                self.land(BYTE[card - 4], HOME, move, self.weights.home, beam)

    def draw(self, card: int, talon: bytes, target: int, cost: int, beam: Beam) -> None:
        """Offer a card of the talon, if deals can bring it up: to a column, a space or -1, home."""
        at, dealt, draws = talon.find(BYTE[card]), talon[0] - _DEALT, self.draws
        beam.left -= 1
        if at % draws and at < len(talon) - 1 and (at < dealt or (at - dealt) % draws):
            return
        if target < 0:
            target, onto = self.columns + (card & 3), HOME
        elif target < self.columns:
            onto = self.tops[target]
        else:
            target, onto, cost = self.space, 0, cost + self.weights.space
        link = SALT[card] * (onto - ASIDE) + SALT[0] * (((at - 1) % draws and at - 1) - dealt)
        beam.offer(self.waste | target << 6 | card << 12 | PROGRESS, cost, link)

    def after(self, sketch: Sketch, move: int) -> Sketch:
        source = move & 63
        if source < self.columns:
            return super().after(sketch, move)
        piles, homes, talon = sketch
        if source == self.waste:
            card = move >> 12
            at = talon.find(BYTE[card])
            dealt = (at - 1) % self.draws and at - 1
            talon = bytes((_DEALT + dealt,)) + talon[1:at] + talon[at + 1 :]
        else:
            card = homes[source - self.columns] - 4
            homes = homes.replace(BYTE[card + 4], BYTE[card])
        return self.put(piles.copy(), homes, talon, BYTE[card], move >> 6 & 63)

    def talon(self, seen: bool) -> bytes:
        cells, stock = self.game.cells, self.game.stock
        waste = bytes(cells[cells[self.waste] : cells[stock]])
        undealt = list(cells[cells[stock] : cells[stock + 1]])[::-1]
        # In step with a fresh round, deals must not change the plan, or they could go on for ever.
        dealt = len(waste) if undealt and len(waste) % self.draws else 0
        rest = bytes(undealt) if seen else _UNSEEN * len(undealt)
        return bytes((_DEALT + dealt,)) + waste + rest

    def choose(self, session: Session) -> int:
        game, seen = self.game, stock_seen(session)
        piles, homes, _ = self.sketch()
        self.lowered = bytes([max(homes[suit] - 4, session.lowered[suit]) for suit in range(4)])
        cost, line = self.think(session, (piles, homes, self.talon(seen)))
        if not seen and cost >= self.eager:
            return game.stock_move()
        if not line:
            return max([NO_MOVE] + list(filter(game.raises, game.moves())))
        if source_of(line[0]) != self.waste:
            return line[0]
        # In Draw 1 the order is free, so take what the line needs as it comes by.
        for step in line if self.draws == 1 else line[:1]:
            move = make_move(self.waste, target_of(step), 1)
            on_top = make_move(self.waste, target_of(step), game.table.top(self.waste))
            if step == on_top and game.allows(move):
                return move
        return game.stock_move()


def advisor(game: Klondike) -> Advise | None:
    return KlondikeAdvisor(game).advise if game.plain else by_the_rules(game)
