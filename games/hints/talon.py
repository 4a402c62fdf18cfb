"""Hints where the waste can be turned over: see the stock once, then take from it what helps."""

from __future__ import annotations

from engine.cards import NO_CARD
from engine.moves import NO_MOVE, count_of, make_move, source_of, target_of
from games.hints.planner import UNSEEN, Planner
from games.hints.recall import MEMORY
from games.hints.scales import ASIDE
from games.hints.search import PROGRESS, SALT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.session import Session
    from games.hints.search import Beam


def stock_seen(session: Session) -> bool:
    stock, history = session.game.stock, session.history
    if not session.game.table.size(stock):
        return True
    ages = range(1, min(history.done, MEMORY) + 1)
    return any(history.peek(-age) >> 6 & 63 == stock for age in ages)


class TalonPlanner(Planner):
    """A move from the stock stands for some deals and a play from the waste.

    Its count is how many cards those deals leave in the waste.
    """

    def sketch(self, base: int, stock_seen: bool = False) -> bytes:
        game = self.scratch
        game.cells[:] = super().sketch(base, stock_seen)
        # In step with a fresh round, deals must not change the plan, or they could go on for ever.
        if not (game.table.size(self.stock) and game.table.size(self.waste) % game.draws):
            self.deal_to(0)
        return bytes(game.cells)

    def deal_to(self, turned: int) -> None:
        table = self.scratch.table
        more = turned - table.size(self.waste)
        if more > 0:
            table.turn_over(self.stock, self.waste, more)
        else:
            table.turn_over(self.waste, self.stock, -more)

    def after(self, cells: bytes, move: int) -> bytes:
        if source_of(move) == self.stock:
            self.scratch.cells[:] = cells
            self.deal_to(count_of(move))
            cells, move = bytes(self.scratch.cells), make_move(self.waste, target_of(move), 1)
        return super().after(cells, move)

    def spread(self, cells: bytes, moves: list[int], beam: Beam) -> None:
        game, waste = self.scratch, self.waste
        super().spread(cells, [move for move in moves if move & 63 != waste], beam)
        takers, dealt = game.takers(), cells[waste + 1] - cells[waste]
        spaces = takers[NO_CARD][:1]
        heights = [cells[pile + 1] - cells[pile] for pile in range(self.columns, self.first_cell)]
        beam.left -= 3 + (cells[self.stock + 1] - cells[waste] >> 3)
        turned = 0
        for card in game.talon():
            turned += 1  # noqa: SIM113 (`enumerate` allocates at each turn)
            targets = takers[card]
            if spaces and card != UNSEEN and game.opens(card):
                targets += spaces
            if (card >> 2) - 1 in heights and game.founds(card):
                targets += (game.foundation(card),)
            if targets and game.comes_up(turned):
                left = (turned - 1) % game.draws and turned - 1
                link = SALT[0] * (left - (dealt % game.draws and dealt)) - SALT[card] * ASIDE
                at = (
                    cells[waste] + turned - 1
                    if turned <= dealt
                    else len(cells) + dealt - turned - 1
                )
                for target in targets:
                    beam.left -= 1
                    move = make_move(self.stock, target, turned) | PROGRESS
                    self.land(cells, at, at + 1, move, self.weights.take, link, beam.offer)

    def choose(self, session: Session, moves: list[int]) -> Iterator[int | None]:
        seen = stock_seen(session)
        yield from self.search(session, self.sketch(self.base(), seen))
        if seen or self.gain > self.weights.eager:
            yield self.first_move(moves)
        else:
            yield self.game.stock_move()

    def first_move(self, moves: list[int]) -> int:
        game, line = self.game, self.line
        if not line:
            return self.any_home(moves) or self.deal_for_home()
        if source_of(line[0]) != self.stock:
            return line[0]
        dealt = game.table.size(self.waste)
        if count_of(line[0]) == dealt:
            move = make_move(self.waste, target_of(line[0]), 1)
            return move if move in moves else NO_MOVE  # Else a variant's rule forbids it.
        # With one card at a time the order is free, so take what the line needs as it comes by.
        taken = 0
        for step in line if game.draws == 1 else ():
            if source_of(step) == self.stock:
                move = make_move(self.waste, target_of(step), 1)
                if count_of(step) == dealt - taken and move in moves:
                    return move
                taken += count_of(step) < dealt - taken
        return game.stock_move()

    def deal_for_home(self) -> int:
        """The search looks for foundations that go up by one, and a variant's may not."""
        game = self.game
        ready = [at for at, card in enumerate(game.talon(), 1) if game.founds(card)]
        due = any(map(game.comes_up, ready)) and game.table.size(self.waste) not in ready
        return game.stock_move() if due else NO_MOVE
