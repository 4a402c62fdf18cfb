"""Montana and Gaps. There are no piles: places 1 to 52 are the grid, row by row."""

from __future__ import annotations

from engine.cards import ACE, KING, NO_CARD, rank, shuffled
from engine.game import Game
from engine.moves import make_move, source_of, target_of
from engine.places import GRID, REDEALS, SLOT
from engine.table import pack_table

_SHUFFLES = 0  # The counter's place.
_ROW_STARTS = (1, 14, 27, 40)
_TWOS = (8, 9, 10, 11)


class Montana(Game):
    places = 53
    layout = GRID
    rows = 4
    first_slot = 1
    shuffle = make_move(_SHUFFLES, _SHUFFLES, 1)
    fills_gaps = True
    advisor = "montana"
    mixes = True  # Else a Shuffle closes the cards up in their order.

    def __init__(self, number: int, cells: bytes | bytearray = b"") -> None:
        super().__init__(number, cells)
        self.before_shuffle = [b"", b""]

    def copy(self) -> Game:
        twin = type(self)(self.number, self.cells)
        twin.before_shuffle = list(self.before_shuffle)
        return twin

    def lay_out(self, pack: list[int]) -> bytearray:
        return pack_table([], [NO_CARD if rank(card) == ACE else card for card in pack[::-1]], 2)

    # Rules

    def stops(self) -> list[int]:
        gaps = [0]
        for _ in range(4):
            gaps.append(self.cells.find(b"\0", gaps[-1] + 1))
        return gaps[1:]

    def wanted(self, gap: int) -> tuple[int, ...]:
        if gap in _ROW_STARTS:
            return _TWOS
        left = self.cells[gap - 1]
        return (left + 4,) if left and rank(left) < KING else ()

    def sequence(self, start: int) -> int:
        """The length of the run of 2, 3, 4 ... that opens a row."""
        cells = self.cells
        if cells[start] not in _TWOS:
            return 0
        length = 1
        while length < 12 and cells[start + length] == cells[start] + 4 * length:
            length += 1
        return length

    def moves(self) -> list[int]:
        if self.won():
            return []
        moves = [self.shuffle] if self.cells[-1] else []
        for gap in self.stops():
            for card in self.wanted(gap):
                moves.append(make_move(self.cells.find(bytes((card,)), 1), gap, 1))
        return moves

    def play(self, move: int) -> None:
        cells = self.cells
        if move == self.shuffle:
            self.before_shuffle[cells[-1] - 1] = bytes(cells)
            self.redeal()
            cells[-1] -= 1
        else:
            source, target = source_of(move), target_of(move)
            cells[source], cells[target] = cells[target], cells[source]

    def reverse(self, move: int) -> None:
        if move == self.shuffle:
            self.cells[:] = self.before_shuffle[self.cells[-1]]
        else:
            self.play(move)

    def redeal(self) -> None:
        cells = self.cells
        rows = [range(start + self.sequence(start), start + 13) for start in _ROW_STARTS]
        loose = [cells[place] for row in rows for place in row if cells[place]]
        if self.mixes:
            self.mix(loose)
        for row in rows:
            for place in row:
                cells[place] = NO_CARD if place == row[0] else loose.pop(0)

    def mix(self, cards: list[int]) -> None:
        """Seeded by the deal, the grid and the Shuffles left, so that redo gives the same cards."""
        seed = self.number
        for cell in self.cells:
            seed = (seed * 31 + cell) & 0x7FFFFFFF
        shuffled(cards, seed)

    def won(self) -> bool:
        return not self.cells[13] and sum(map(self.sequence, _ROW_STARTS)) == 48

    def score(self) -> int:
        return 1000 * self.cells[-1] if self.won() else 0

    def name(self, place: int) -> str:
        return "r%dc%d" % ((place - 1) // 13 + 1, (place - 1) % 13 + 1) if place else ""

    # Controls

    def across(self, place: int, step: int, stops: list[int]) -> int:
        at = stops.index(place)
        for turn in range(1, len(stops)):
            stop = stops[(at + step * turn) % len(stops)]
            if (stop - 1) // 13 != (place - 1) // 13:
                return stop
        return place

    # What the player sees

    def kind(self, place: int) -> int:
        return REDEALS if place == _SHUFFLES else SLOT

    def takes_cards(self, place: int) -> bool:
        return bool(self.wanted(place))

    def joined(self, place: int) -> bool:
        """Whether this card and the one on its left belong to the row's sequence."""
        column = (place - 1) % 13
        cells = self.cells
        if not column or cells[place] != cells[place - 1] + 4:
            return False
        return self.sequence(place - column) > column


class Gaps(Montana):
    mixes = False
