"""Hints for a game of columns that has a rule of its own: a small search that asks `moves`."""

from __future__ import annotations

from engine.cards import FACE_DOWN
from engine.moves import NO_MOVE, NOWHERE, count_of, source_of, target_of
from games.columns import Columns
from games.hints.columns import ColumnAdvisor
from games.hints.columns_sketch import weights_for
from games.hints.recall import open_beam, stock_seen, where
from games.hints.search import PROGRESS, SALT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.session import Session
    from games.hints.search import Beam

_EFFORT = (2, 420, 28, 1)
_ASIDE = 20  # Lost by a card in a pile that is neither a column nor a foundation.


class RuledAdvisor:
    """A sketch is the table with the unseen cards blank, or empty once one of them would show."""

    def __init__(self, game: Columns) -> None:
        self.game, self.scratch = game, game.copy()
        self.weights = weights_for(game)
        if type(game).founds is not Columns.founds:
            self.weights.blocking = bytes(FACE_DOWN)  # Low cards may not be the first to go home.
        self.scales = ColumnAdvisor(game, self.weights)

    def expand(self, cells: bytes, beam: Beam) -> None:
        if not cells:
            return
        game = self.game
        self.scratch.cells[:] = cells
        for move in self.scratch.moves():
            source, target = source_of(move), target_of(move)
            pile = cells[cells[source] : cells[source + 1]]
            onto = cells[cells[target] : cells[target + 1]]
            at = len(pile) - count_of(move)
            if game.deals(move) or self.scratch.lowers(move) or not 0 <= at < len(pile):
                continue
            change = -self.scales.relief(pile, at) if source < game.columns else -_ASIDE
            if target < game.columns:
                change += self.scales.load(onto, pile[at:])
            else:
                change += -self.weights.home if game.raises(move) else _ASIDE
            under = where(game, source, pile[:at])
            gains = game.raises(move) or source == game.waste or under == FACE_DOWN
            link = SALT[pile[at]] * (where(game, target, onto) - under)
            beam.left -= 3
            beam.offer(move | PROGRESS * gains, change, link)

    def after(self, cells: bytes, move: int) -> bytes:
        self.scratch.cells[:] = cells
        self.scratch.play(move)
        return b"" if self.scratch.forced(move) else bytes(self.scratch.cells)

    def sketch(self) -> bytes:
        cells, stock = self.game.cells[:], self.game.stock
        for at in range(cells[0], len(cells) - 1):
            if cells[at] & FACE_DOWN or (
                stock != NOWHERE and cells[stock] <= at < cells[stock + 1]
            ):
                cells[at] = FACE_DOWN
        return bytes(cells)

    def stock_plays(self) -> bool:
        """Whether deals can bring up a card that plays."""
        game, waste, sizes = self.game, self.game.waste, set()
        twin = type(game)(game.number, game.cells)
        while waste != NOWHERE and twin.stock_move() and twin.table.size(waste) not in sizes:
            sizes.add(twin.table.size(waste))
            twin.play(twin.stock_move())
            if any(map(twin.allows, twin.between(range(waste, waste + 1), range(game.places)))):
                return True
        return False

    def advise(self, session: Session) -> int:
        game = self.game
        move = game.safe_move(game.moves(), session.lowered)
        if move:
            return move
        line = open_beam(session, game, _EFFORT).plan(self.sketch(), self.expand, self.after)
        if line:
            return line[0]
        deal = game.stock_move()
        useful = deal and game.allows(deal) and (not stock_seen(session) or self.stock_plays())
        return deal if useful else NO_MOVE
