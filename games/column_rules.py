"""What may move in a game of columns, and what it scores, as its description has it."""

from __future__ import annotations

from engine.cards import ACE, FACE_DOWN, KING, NO_CARD
from engine.game import UNSCORED
from engine.moves import NO_MOVE, make_move
from games.description import A_ROW, CELLS_AND_SPACES, FROM_ACE, WHOLE_SUITS, Description

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable


_ONE_CARD = 1 << 12  # A move's count. `make_move` is too slow for the inner loops.
_MOST_COUNT = 63
_COIN = 5  # Fines are counted in these, to fit a move.

_follower_tables: dict[object, list[tuple[int, ...]]] = {}  # Every copy of a game shares one.


def _follower_table(
    steps: tuple[int, ...], suits: tuple[int, ...], wraps: bool
) -> list[tuple[int, ...]]:
    table: list[tuple[int, ...]] = [()] * FACE_DOWN
    table[NO_CARD] = (NO_CARD,)
    for card in range(4, 56):
        found = []
        for step in steps:
            other = (card + 4 * step - 4) % 52 + 4
            for change in suits if wraps or other == card + 4 * step else ():
                found.append(other ^ change)
        found.sort()
        followers = tuple(found)
        # Cards of one rank share their followers where they can.
        table[card] = table[card ^ 3] if followers == table[card ^ 3] else followers
    return table


def whole_suit(card: int) -> bytes:
    """The card's suit, from King to Ace."""
    return bytes(range(KING << 2 | card & 3, 3, -4))


class ColumnRules(Description):
    def __init__(self, number: int, cells: bytes | bytearray = b"") -> None:
        building = (self.steps, self.suits, self.wraps)
        if building not in _follower_tables:
            _follower_tables[building] = _follower_table(*building)
        self.takes = _follower_tables[building]
        # A board finds an attribute ten times as fast in an instance as in its class.
        for word in "columns", "packs", "home", "groups", "runs", "carriers", "draws":
            setattr(self, word, getattr(self, word))
        super().__init__(number, cells)
        if self.scores and not cells:
            self.points = self.scores.start

    # What a variant may override

    def opens(self, card: int) -> bool:
        """Whether a space takes the card."""
        return card >> 2 == KING if self.kings_only else self.fills_spaces

    def founds(self, card: int) -> bool:
        """Whether the card is the next for a foundation."""
        cells, pile, turn = self.cells, self.columns + (card & 3), (card >> 2) - ACE
        if self.home != FROM_ACE:
            if self.home == WHOLE_SUITS or turn >= KING:
                return False
            first = cells[self.columns]
            if first == cells[self.first_cell]:
                return True
            turn = ((card >> 2) - (cells[first] >> 2)) % 13
        if turn == cells[pile + 1] - cells[pile]:
            return True
        return self.packs > 1 and turn == cells[pile + 5] - cells[pile + 4]

    def movable(self, pile: int) -> int:
        """The most cards that can leave the pile together."""
        if pile >= self.columns:
            return pile != self.stock if pile >= self.first_cell else self.comes_down
        if self.groups:
            return self.table.face_up(pile)
        if not self.runs:
            return 1
        cells = self.cells
        at = cells[pile + 1] - 1
        while at > cells[pile] and self.continues(cells[at], cells[at - 1]):
            at -= 1
        return cells[pile + 1] - at

    def moves(self) -> list[int]:
        return self._listed(self.movable, self.founds)

    # Moves

    def as_described(self, moves: list[int]) -> bool:
        """Whether these are the moves that the description gives here.

        A shortcut that is argued from the description holds only while they are.
        """
        return moves == self._listed(
            lambda pile: ColumnRules.movable(self, pile),
            lambda card: ColumnRules.founds(self, card),
        )

    def _listed(self, movable: Callable[[int], int], founds: Callable[[int], bool]) -> list[int]:
        if self.won():
            return []
        moves = self.leaving(range(self.piles), movable, founds)
        deal = self.stock_move()
        if deal:
            moves.append(deal)
        return moves

    def followers(self, card: int) -> tuple[int, ...]:
        """The cards that may lie on `card`."""
        return self.takes[card]

    def continues(self, card: int, under: int) -> bool:
        built = under < FACE_DOWN and card in self.takes[under]
        return built and (not self.runs or (card ^ under) & 3 in self.runs)

    def takers(self) -> list[tuple[int, ...]]:
        """For each card, the columns that it may be built on; for NO_CARD, the spaces."""
        cells, takes = self.cells, self.takes
        takers: list[tuple[int, ...]] = [()] * FACE_DOWN
        start = cells[0]
        for pile in range(self.columns):
            end, column = cells[pile + 1], (pile,)
            for card in takes[cells[end - 1] if end > start else NO_CARD]:
                takers[card] = takers[card] + column if takers[card] else column
            start = end
        return takers

    def leaving(
        self, piles: Iterable[int], movable: Callable[[int], int], founds: Callable[[int], bool]
    ) -> list[int]:
        """The moves out of some piles. Play, hints, ways and the solver all come here."""
        cells, columns, takers = self.cells, self.columns, self.takers()
        spaces, splits = takers[NO_CARD], self.splits
        cell, end = self.first_cell, self.first_cell + self.free_cells
        free = end - cell - (cells[end] - cells[cell])
        while free and cells[cell] < cells[cell + 1]:
            cell += 1
        # A space cannot help to carry the run that goes into it.
        helpers = len(spaces) if self.carriers == CELLS_AND_SPACES else 0
        carried = free + 1 << helpers if self.carriers else _MOST_COUNT
        to_space = carried >> 1 if helpers else carried
        moves = []
        for pile in piles:
            end = cells[pile + 1]
            size = end - cells[pile]
            most = size and movable(pile)
            if most < 1:
                continue
            card = cells[end - 1]
            if founds(card) and not columns <= pile < self.first_cell:
                moves.append(pile | self.foundation(card) << 6 | _ONE_CARD)
            if free and pile < columns:
                moves.append(pile | cell << 6 | _ONE_CARD)
            for count in range(1, min(most, size, carried) + 1) if most > 1 else (1,):
                card = cells[end - count]
                if (takers[card] or spaces) and (splits or count in (1, size)):
                    move = pile | count << 12
                    for target in takers[card]:
                        if target != pile:
                            moves.append(move | target << 6)
                    if spaces and count <= to_space and self.opens(card):
                        for target in spaces:
                            moves.append(move | target << 6)
        return moves

    def base(self) -> int:
        """The rank that foundations start from; 0 until one has started."""
        first = self.cells[self.columns]
        return self.cells[first] >> 2 if first < self.cells[self.first_cell] else 0

    def foundation(self, card: int) -> int:
        """The first of its suit that takes a card that `founds`."""
        pile = self.columns + (card & 3)
        if self.packs > 1:
            turn = ((card >> 2) - self.base()) % 13
            if self.table.size(pile) != turn == self.table.size(pile + 4):
                return pile + 4
        return pile

    def stock_move(self) -> int:
        cells, stock, draws = self.cells, self.stock, self.draws
        if not draws:
            return NO_MOVE
        left = cells[stock + 1] - cells[stock]
        if draws == A_ROW:
            columns = range(self.columns)
            fillable = not self.deals_on_spaces and cells[self.columns] - cells[0] >= len(columns)
            if not left or (fillable and not all(map(self.table.size, columns))):
                return NO_MOVE
            return make_move(stock, 0, min(left, len(columns)))
        if left:
            return make_move(stock, self.waste, min(left, draws))
        dealt = self.restocks and self.table.size(self.waste)
        return make_move(self.waste, stock, dealt) if dealt else NO_MOVE

    def talon(self) -> bytes:
        """The waste and then the stock, in the order of dealing."""
        cells, stock = self.cells, self.stock
        undealt = bytes(reversed(cells[cells[stock] : cells[stock + 1]]))
        return bytes(cells[cells[self.waste] : cells[stock]]) + undealt

    def comes_up(self, turned: int) -> bool:
        """Whether deals alone can leave so many cards in the waste."""
        cells, draws = self.cells, self.draws
        ahead = turned - cells[self.stock] + cells[self.waste]
        if turned == cells[self.stock + 1] - cells[self.waste] or (
            ahead >= 0 and not ahead % draws
        ):
            return True
        return self.restocks and not turned % draws

    def play(self, move: int) -> None:
        self._shift(move & 63, move >> 6 & 63, move >> 12 & 63)
        if self.points != UNSCORED:
            self.points += self._worth(move)

    def reverse(self, move: int) -> None:
        self._shift(move >> 6 & 63, move & 63, move >> 12 & 63)
        if self.points != UNSCORED:
            self.points -= self._worth(move)

    def _shift(self, source: int, target: int, count: int) -> None:
        if source == target:
            if source != self.columns:
                self.cells[self.cells[source + 1] - 1] ^= FACE_DOWN
        elif source != self.stock and target != self.stock:
            self.table.transfer(source, target, count)
        elif self.draws != A_ROW:
            self.table.turn_over(source, target, count)
        elif source == self.stock:
            self.table.deal_row(source, count)
        else:
            self.table.gather_row(target, count)

    def forced(self, move: int) -> int:
        """A card turns up, a whole suit leaves, the reserve fills a space, or a fine is paid."""
        cells, source, target = self.cells, move & 63, move >> 6 & 63
        piles: Iterable[int] = (source,)
        if self.home == WHOLE_SUITS:
            built = source != target and source < self.columns and target < self.columns
            piles = (source, target) if built else list(range(self.columns)) + [source]
        for pile in piles:
            end = cells[pile + 1]
            size, card = end - cells[pile], cells[end - 1]
            if not size:
                if pile < self.columns and self.reserve_cards and self.table.size(self.reserve):
                    return make_move(self.reserve, pile, 1)
            elif card & FACE_DOWN and pile != self.stock:
                return make_move(pile, pile, 1)
            elif self.home == WHOLE_SUITS and card >> 2 == ACE and pile < self.columns:
                showing = cells[end - min(size, KING) : end]
                if showing == whole_suit(card):
                    return make_move(pile, self.columns, KING)
        return self._fine(source, target) if self.points > 0 else NO_MOVE

    def won(self) -> bool:
        return self.cells[self.first_cell] - self.cells[self.columns] == 52 * self.packs

    def plausible(self) -> bool:
        """Foundations go up in suit, if need be round the corner, or else as the rules allow."""
        cells = self.cells
        for pile in range(self.columns, self.first_cell) if self.home != WHOLE_SUITS else ():
            for at in range(cells[pile] + 1, cells[pile + 1]):
                if (cells[at] - cells[at - 1]) % 52 != 4 and not self._could_go(pile, at):
                    return False
        return True

    def _could_go(self, pile: int, at: int) -> bool:
        """Whether the foundation would take its card again, were that back on a column."""
        twin = type(self)(self.number, self.cells)
        twin.table.turn_over(pile, 0, self.cells[pile + 1] - at)
        return twin.founds(self.cells[at]) or twin.allows(make_move(0, pile, 1))

    # Scores

    def _worth(self, move: int) -> int:
        scores, source, target = self.scores, move & 63, move >> 6 & 63
        if not scores:
            return 0
        if source == target:
            return -_COIN * (move >> 12) if source == self.columns else scores.turn
        if self.raises(move):  # A whole suit leaves by itself, and so is no move.
            return scores.home + scores.move * (self.home != WHOLE_SUITS)
        return scores.move + scores.waste * (source == self.waste and target != self.stock)

    def _fine(self, source: int, target: int) -> int:
        """No more than the player has. It is a step of its own, so that undo knows the sum."""
        scores, fine = self.scores, 0
        if scores and target == self.stock:
            fine = scores.restock
        elif scores and target < self.columns <= source < self.first_cell:
            fine = scores.down
        coins = min(-fine, self.points) // _COIN
        return make_move(self.columns, self.columns, coins) if coins > 0 else NO_MOVE

    def raises(self, move: int) -> bool:
        return self.columns <= move >> 6 & 63 < self.first_cell

    def score(self) -> int | None:
        if not self.scores:
            return None
        if self.points == UNSCORED:  # Only what is home can still be counted.
            cards = self.cells[self.first_cell] - self.cells[self.columns]
            return self.scores.home * (cards // KING if self.home == WHOLE_SUITS else cards)
        return self.points
