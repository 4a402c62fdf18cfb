"""The strategy for games of columns. Each pruning is switched on by the game's description."""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from engine.cards import ACE, FACE_DOWN, rank, suit
from engine.moves import count_of, make_move, source_of, target_of
from engine.table import pack_table
from games.columns import A_ROW, FROM_ACE, SAME_SUIT, WHOLE_SUITS, Columns
from games.ways import MOST_MOVES
from tools.solver.errands import drop_errands
from tools.solver.strategy import Memo, Step, Strategy, advance

PACK = range(4, 56)


class Weights(NamedTuple):
    """What each feature of a column adds to the cost, in moves."""

    card: float = 0
    column: float = 0  # It is not empty.
    hidden: float = 0  # A face-down card.
    misfit: float = 0  # A card that could not have been built where it lies.
    mixed: float = 0  # A card that was built where it lies, but cannot move with that card.
    over_suit: float = 0  # A card above an earlier one of its suit.
    over_any: float = 0  # A card above an earlier one of any suit.
    misfit_over: float = 0  # A card that is both a misfit and above an earlier one.
    inversion: float = 0  # Each earlier card under a card.
    depth: float = 0  # Each card above a card, scaled by how early that one is wanted.
    held: float = 2  # A card in a cell, the reserve or the waste.
    undealt: float = 2  # A card in the stock.


def weights_for(game: Columns) -> Weights:
    if game.home == WHOLE_SUITS:
        return Weights(column=6, hidden=3, misfit=4, mixed=3, over_suit=1, over_any=0.5)
    if game.draws == A_ROW:
        return Weights(card=1, column=2, hidden=3, misfit=2, over_suit=1, over_any=1, undealt=4)
    if game.restocks:
        held = 2 if game.draws == 1 else 4.5
        return Weights(card=1, hidden=6, over_suit=1, held=held, undealt=held)
    if game.draws:
        return Weights(card=2, column=4, misfit=2, over_suit=2, over_any=1, held=5, undealt=3)
    if game.free_cells:
        return Weights(2, 2, misfit=1, over_suit=1, over_any=1, misfit_over=1, depth=0.3, held=6)
    if game.groups:
        return Weights(card=1, hidden=3, misfit=2, over_suit=2)
    if game.suits == SAME_SUIT:
        return Weights(card=2, column=4, misfit=3, over_suit=1, depth=0.3)
    if game.fills_spaces:
        return Weights(2, 4, misfit=1, over_suit=1, over_any=1, misfit_over=2, depth=0.5)
    return Weights(card=2, over_suit=2, over_any=1, misfit_over=2, depth=0.5)


def _turns_from(base: int) -> list[int]:
    """For each rank, how many cards go home before it in its suit."""
    return [(value - base) % 13 for value in range(14)]


def _turns_of(game: Columns) -> list[int]:
    """The same, found by building a foundation, which a variant may do in any order."""
    piles: list[list[int]] = [[] for _ in range(game.cells[0] - 1)]
    home, turns = piles[game.columns], _turns_from(ACE)
    for turn in range(13):
        bare = type(game)(game.number, pack_table(piles, [], 0))
        for card in PACK[::4]:
            if card not in home and bare.founds(card):
                home.append(card)
                turns[rank(card)] = turn
                break
    return turns


class ColumnsStrategy(Strategy[Columns]):
    long_line = 120

    def __init__(self, game: Columns) -> None:
        super().__init__(game)
        self.weights = weights_for(game)
        if game.home in (FROM_ACE, WHOLE_SUITS):
            turns = {0: _turns_of(game)}
        else:
            turns = {base: _turns_from(base) for base in range(1, 14)}
        self.costs = {base: Memo(partial(self.column_cost, turns[base])) for base in turns}
        self.columns: list[bytes] = []
        self.spare_cards = Memo(self.find_spare_cards)
        self.sources = [*range(game.columns), *range(game.first_cell, game.piles)]
        if game.draws:
            self.sources.remove(game.stock)
        if game.restocks:
            self.sources.remove(game.waste)
        self.rows = game.draws == A_ROW
        # An emptied column is then of no use.
        self.spaces_stay = not (
            game.takes_cards(0) or self.rows or game.reserve_cards or game.home == WHOLE_SUITS
        )
        self.has_quick_pass = bool(game.restocks or (game.runs and not game.carriers))
        if game.draws:
            self.long_line = MOST_MOVES if game.packs > 1 else 200
            self.move_cost = 0.5
        if self.rows:
            self.move_cost = 0.3
            self.hunt_positions, self.widening = (3000, 2) if game.packs == 1 else (40_000, 4)

    def cost(self) -> float:
        game, cells, weights = self.game, self.game.cells, self.weights
        undealt = game.table.size(game.stock) if game.draws else 0
        held = len(cells) - 1 - cells[game.first_cell] - undealt
        if (costs := self.costs.get(len(self.costs) > 1 and game.base())) is not None:
            columns = sum(map(costs.__getitem__, self.columns))
        else:  # The base is yet to be chosen.
            columns = min(sum(map(it.__getitem__, self.columns)) for it in self.costs.values())
        return columns + weights.held * held + weights.undealt * undealt

    def level(self, parent: int) -> int:
        """A row undoes what tidying has won, so positions compete only between two rows."""
        return -self.game.table.size(self.game.stock) if self.rows else parent + 1

    def column_cost(self, turn_of: list[int], column: bytes) -> float:
        weights = self.weights
        total = weights.card * len(column) + weights.column * bool(column)
        earliest = [13, 13, 13, 13]
        turns: list[int] = []
        for index, card in enumerate(column):
            turn = turn_of[rank(card)]
            under = column[index - 1]
            misfit = index > 0 and (under >= FACE_DOWN or card not in self.game.followers(under))
            if card & FACE_DOWN:
                total += weights.hidden
            if misfit:
                total += weights.misfit
            elif index and not self.game.continues(card, under):
                total += weights.mixed
            if turn > min(earliest):
                total += weights.over_any + weights.misfit_over * misfit
                total += weights.inversion * sum(other < turn for other in turns)
            if turn > earliest[suit(card)]:
                total += weights.over_suit
            else:
                earliest[suit(card)] = turn
            total += weights.depth * (len(column) - 1 - index) * (12 - turn) / 12
            turns.append(turn)
        return total

    def rows_to_come(self) -> bool:
        """While there are, each column has its own cards coming, and none is like another."""
        return self.rows and self.game.table.size(self.game.stock) > 0

    def moves(self, thorough: bool) -> list[int]:
        """Where spaces are all alike, only the first is offered, and never a whole column."""
        game = self.game
        cells = game.cells
        moves = game.moves()
        if thorough and self.proves:
            self.proves = game.as_described(moves)
        if self.spaces_stay:
            moves = [move for move in moves if not self.is_needless(move)]
        if not thorough:
            moves = [move for move in moves if self.has_a_point(move)]
        spaces = [pile for pile in range(game.columns) if cells[pile] == cells[pile + 1]]
        if not spaces or (thorough and self.rows_to_come()):
            return moves
        return [
            move
            for move in moves
            if target_of(move) not in spaces
            or source_of(move) == game.stock
            or (target_of(move) == spaces[0] and not self.empties_column(move))
        ]

    def is_needless(self, move: int) -> bool:
        """A column's last card covers nothing and leaves no space, so it only ever goes home."""
        return count_of(move) == 1 and self.empties_column(move) and not self.game.raises(move)

    def has_a_point(self, move: int) -> bool:
        """Not a card taken down, nor part of a run, unless the card under that can go home."""
        game, source = self.game, source_of(move)
        if source >= game.columns:
            return not game.lowers(move)
        at = game.cells[source + 1] - count_of(move)
        if game.raises(move) or at == game.cells[source] or not game.splits:
            return True
        card, under = game.cells[at], game.cells[at - 1]
        return not game.continues(card, under) or game.founds(under) or self.may_split(move)

    def may_split(self, move: int) -> bool:
        """A run may have to fill a space before a deal, or give its end to a longer one."""
        game, target = self.game, target_of(move)
        if game.home != WHOLE_SUITS or target >= game.columns:
            return False
        if not game.table.size(target):
            return not game.deals_on_spaces and self.rows_to_come() and count_of(move) == 1
        return game.movable(target) + count_of(move) > game.movable(source_of(move))

    def empties_column(self, move: int) -> bool:
        source = source_of(move)
        return source < self.game.columns and count_of(move) == self.game.table.size(source)

    def steps(self, thorough: bool) -> Iterator[Step]:
        for step in super().steps(thorough):
            yield step + self.send_spare_cards_home()

    def send_spare_cards_home(self) -> Step:
        game = self.game
        cells, columns, first_cell = game.cells, game.columns, game.first_cell
        sent: Step = ()
        while spare := self.spare_cards[bytes(cells[cells[columns] : cells[first_cell]])]:
            for pile in self.sources:
                end = cells[pile + 1]
                if cells[end - 1] in spare and end > cells[pile] and game.free_to_go(pile):
                    move = make_move(pile, game.foundation(cells[end - 1]), 1)
                    advance(game, move)
                    sent += (move,)
                    break
            else:
                break
        return sent

    def find_spare_cards(self, home: bytes) -> set[int]:
        """The cards that can go home now, and that no win needs as a place for another."""
        game = self.game
        if game.home != FROM_ACE and not game.base():
            return set()
        ready = {card for card in PACK if home.count(card) < game.packs and game.founds(card)}
        spare = {card for card in ready if game.spare(card, True)}
        if game.packs > 1 or (game.groups and not game.in_order()):
            return spare
        idle = ready | set(home)
        while needed := {card for card in idle if not idle.issuperset(game.followers(card))}:
            idle -= needed
        return spare | (idle & ready)

    def key(self) -> bytes:
        """The order of the columns and cells means nothing, and what is in no pile is home."""
        game, cells = self.game, bytes(self.game.cells)
        self.columns = [cells[start:end] for start, end in pairwise(cells[: game.columns + 1])]
        if not self.rows_to_come():
            self.columns.sort()
        key = b"\0".join(self.columns)
        if game.free_cells:
            held = cells[cells[game.first_cell] : cells[game.first_cell + game.free_cells]]
            key += b"\0" + bytes(sorted(held))
        if game.reserve_cards:
            key += b"\0%c" % game.table.size(game.reserve)
        if game.draws:
            key += b"\0" + self.stock_key()
        return key + b"%c" % game.base() if len(self.costs) > 1 else key

    def stock_key(self) -> bytes:
        game, cells = self.game, self.game.cells
        waste = b"" if self.rows else cells[cells[game.waste] : cells[game.stock]]
        return b"%c%b" % (game.table.size(game.stock), bytes(waste))

    def shorten(self, line: list[int]) -> list[int]:
        """An errand knows a card by its face, and that no deal will land on it."""
        game = self.game
        return line if game.packs > 1 or self.rows else drop_errands(game, line)
