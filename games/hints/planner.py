"""Hints for a game of columns: a search through the game's own rules, blind to unseen cards."""

from __future__ import annotations

from engine.cards import FACE_DOWN, NO_CARD
from engine.moves import NO_MOVE, count_of, source_of, target_of
from games import moment
from games.description import FROM_ACE, SAME_SUIT
from games.hints.recall import recall
from games.hints.scales import Scales
from games.hints.search import PROGRESS, Beam

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.session import Session
    from games.columns import Columns
    from games.hints.scales import Weights

UNSEEN = 60  # A card of no rank, which follows none and takes none.


class Planner(Scales):
    def __init__(self, game: Columns, weights: Weights) -> None:
        super().__init__(game, weights)
        self.game = game
        self.scratch = type(game)(game.number, game.cells)
        self.stock = game.stock
        self.in_suit = game.suits == SAME_SUIT and game.packs == 1
        # Whether to part a run only for the sake of a card that can then go home.
        self.keeps_runs = game.splits_idly() or (bool(game.runs) and not game.carriers)
        self.about: object = None  # The position that is being thought about.
        self.thoughts: Iterator[int | None] = iter(())
        self.hint: int | None = None
        self.line: list[int] = []
        self.gain = 0

    # The search

    def sketch(self, base: int, stock_seen: bool = False) -> bytes:
        """The table with the unseen cards blank, and the ranks turned so that `base` is Ace."""
        game = self.game
        cells = game.cells[:]
        for at in range(cells[0], len(cells) - 1):
            if cells[at] >= FACE_DOWN:
                cells[at] = FACE_DOWN | UNSEEN
            elif base > 1:
                cells[at] = (cells[at] - 4 * base) % 52 + 4
        if game.draws and not stock_seen:
            cells[cells[game.stock] : -1] = bytes((UNSEEN,)) * game.table.size(game.stock)
        return bytes(cells)

    def after(self, cells: bytes, move: int) -> bytes:
        game = self.scratch
        game.cells[:] = cells
        while move:
            game.play(move)
            move = game.forced(move)
        return bytes(game.cells)

    def expand(self, cells: bytes, beam: Beam) -> None:
        game, columns = self.scratch, self.columns
        game.cells[:] = cells
        moves = self.sifted(game.moves())
        beam.left -= len(moves) >> 2
        for move in moves:
            if columns <= move >> 6 & 63 < self.first_cell and self.is_safe(cells, move):
                self.weigh(cells, move, beam.offer)
                return
        self.spread(cells, moves, beam)

    def sifted(self, moves: list[int]) -> list[int]:
        """Those of the scratch game's moves that a plan may use."""
        return moves

    def spread(self, cells: bytes, moves: list[int], beam: Beam) -> None:
        columns, offer = self.columns, beam.offer
        # Cards that have just come to a pile could have gone straight on.
        stale, space = beam.last >> 6, -1
        for move in moves:
            source, target = move & 63, move >> 6 & 63
            if source == self.stock or target == self.stock or source | move >> 12 << 6 == stale:
                continue
            if target < columns:
                into_space = cells[target] == cells[target + 1]
                if into_space:
                    if 0 <= space != target:
                        continue
                    space = target
                if source < columns and self.is_idle(cells, move, into_space):
                    continue
            beam.left -= 1 + (move >> 14)
            self.weigh(cells, move, offer)

    def is_safe(self, cells: bytes, move: int) -> bool:
        """Whether a move home is too good to think on."""
        source, target = move & 63, move >> 6 & 63
        card = cells[cells[source + 1] - 1]
        if not (self.is_new(cells, target, card) and self.scratch.free_to_go(source)):
            return False
        return self.in_suit or not self.lead(cells, target)

    def is_idle(self, cells: bytes, move: int, into_space: bool) -> bool:
        """Whether it moves a whole column to a space, or parts a run for nothing."""
        source = move & 63
        at = cells[source + 1] - (move >> 12)
        if at == cells[source]:
            return into_space
        if not (self.keeps_runs or (into_space and self.runs)):
            return False
        return self.scratch.continues(cells[at], cells[at - 1]) and not self.scratch.founds(
            cells[at - 1]
        )

    def search(self, session: Session, sketch: bytes, share: int = 1) -> Iterator[None]:
        """Leaves the best line from the player's position in `line`, and what it gains."""
        game, weights = self.scratch, self.weights
        game.cells[:] = self.root = sketch
        self.lowered = session.lowered
        beam = Beam(weights.width, weights.budget // share, 4 + game.piles // 2, 1)
        if self.sweeps or (game.draws and not game.restocks and game.table.size(self.stock)):
            beam.offered = PROGRESS  # Tidying has a use, even with no progress in sight.
        yield from recall(session, game, self, beam)
        best_lately = 0 if beam.hurried else beam.tidy
        yield from beam.search(sketch, self.expand, self.after)
        self.line, self.gain = beam.line, best_lately - beam.least

    # Advice

    def think(self, session: Session) -> bool:
        """Do a little more towards this position's hint. False if it is ready."""
        about = moment(session)
        if about != self.about:
            moves = self.game.moves()
            self.hint = self.game.safe_move(moves, session.lowered) or None
            self.thoughts = self.choose(session, moves)
        elif self.hint is None:
            self.about = None  # If the heap runs out, start again.
            self.hint = next(self.thoughts)
        else:
            return False
        if self.hint is not None:
            self.thoughts = iter(())  # The search's heap can go.
        self.about = about
        return True

    def advise(self, session: Session) -> int | None:
        while self.think(session):
            pass
        return self.hint

    def base(self) -> int:
        """The rank that a sketch turns to Ace, where that leaves the rules as they are."""
        game = self.game
        return game.base() if game.wraps and game.home != FROM_ACE else 0

    def choose(self, session: Session, moves: list[int]) -> Iterator[int | None]:
        """Yield None after each slice of work, and last the hint."""
        game = self.game
        yield from self.search(session, self.sketch(self.base()))
        if not (game.draws and game.table.size(game.stock)):
            yield self.line[0] if self.line else self.any_home(moves)
        elif game.stock_move() in moves:
            yield self.line[0] if self.gain > self.weights.eager else game.stock_move()
        else:
            yield self.line[0] if self.gain > 0 else self.fill_space(moves)

    def any_home(self, moves: list[int]) -> int:
        return max([NO_MOVE] + list(filter(self.game.raises, moves)))

    def fill_space(self, moves: list[int]) -> int:
        """The cheapest move that brings a deal nearer, where a space forbids one."""
        table, offers = self.game.table, [(1 << 20, NO_MOVE)]
        for move in moves:
            fills = table.top(target_of(move)) == NO_CARD and target_of(move) < self.columns
            if fills and count_of(move) < table.size(source_of(move)):
                self.weigh(self.root, move, lambda it, cost, _: offers.append((cost, it)))
        return min(offers)[1] & ~PROGRESS
