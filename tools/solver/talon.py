"""Where the waste can be turned over, a deal is never a step alone: it comes with a play."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.cards import NO_CARD
from engine.moves import make_move
from games.columns import Columns
from tools.solver.columns import ColumnsStrategy
from tools.solver.strategy import Memo, Step, advance

# The waste's size, and the cards of the waste and the stock as they lie in the table.
_Talon = tuple[int, bytes]


class _Offer(NamedTuple):
    """A card that dealing brings to the top of the waste."""

    card: int
    deals: Step
    talon: _Talon


class TalonStrategy(ColumnsStrategy):
    hunt_positions = 600

    def __init__(self, game: Columns) -> None:
        super().__init__(game)
        self.offers = Memo(self.find_offers, entries=500)

    def talon(self) -> _Talon:
        cells, waste = self.game.cells, self.game.waste
        return cells[waste + 1] - cells[waste], bytes(cells[cells[waste] : -1])

    def set_talon(self, talon: _Talon) -> None:
        cells, waste = self.game.cells, self.game.waste
        cells[waste + 1] = cells[waste] + talon[0]
        cells[cells[waste] : -1] = talon[1]

    def find_offers(self, talon: _Talon) -> list[_Offer]:
        """Deal until the talon comes round to a state that it has been in."""
        game = self.game
        offers = []
        deals: Step = ()
        seen = {talon}
        while move := game.stock_move():
            game.play(move)
            deals += (move,)
            dealt = self.talon()
            if dealt in seen:
                break
            seen.add(dealt)
            if dealt[0]:
                offers.append(_Offer(game.table.top(game.waste), deals, dealt))
        self.set_talon(talon)
        return offers

    def moves(self, thorough: bool) -> list[int]:
        return [move for move in super().moves(thorough) if not self.game.deals(move)]

    def steps(self, thorough: bool) -> Iterator[Step]:
        game = self.game
        here = bytes(game.cells)
        plays = list(self.plays_after_dealing())
        yield from super().steps(thorough)
        for offer, move in plays:
            game.cells[:] = here
            self.set_talon(offer.talon)
            if thorough and self.proves:
                self.proves = game.as_described(game.moves())
            advance(game, move)
            yield (*offer.deals, move, *self.send_spare_cards_home())

    def plays_after_dealing(self) -> Iterator[tuple[_Offer, int]]:
        game = self.game
        takers = game.takers()
        for offer in self.offers[self.talon()]:
            targets = [game.foundation(offer.card)] if game.founds(offer.card) else []
            targets += takers[offer.card]
            if takers[NO_CARD] and game.opens(offer.card):
                targets.append(takers[NO_CARD][0])
            for target in targets:
                yield offer, make_move(game.waste, target, 1)

    def stock_key(self) -> bytes:
        """Talons that deal round into each other are alike."""
        dealt, cards = self.game.table.size(self.game.waste), self.game.talon()
        off_beat = dealt % self.game.draws and dealt < len(cards)
        return b"%b%c" % (cards, dealt if off_beat else 0)
