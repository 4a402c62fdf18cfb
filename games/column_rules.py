"""What may move in a game of columns and four foundations. Piles: the columns, then CDHS.

After those come a game's cells, or its waste and its stock.
"""

from __future__ import annotations

from engine.cards import ACE, FACE_DOWN, KING, rank
from engine.game import Game
from engine.moves import NO_MOVE, count_of, make_move, source_of, target_of


class ColumnRules(Game):
    columns = 7
    reserves = 0  # Cells.
    steps: tuple[int, ...] = (-1,)  # A card's rank less that of the card that it lies on.
    suits: tuple[int, ...] = (0, 1, 2, 3)  # Any. `games.columns` names the choices.
    wraps = False  # King and Ace meet.
    groups = False  # A face-up card moves with all that lies on it.
    ordered = False  # The deal leaves no face-up card out of order.
    kings_only = False  # Nothing else fills a space.

    def __init__(self, number: int, cells: bytes | bytearray = b"") -> None:
        self.places = max(self.places, self.columns + 4 + self.reserves)
        # A board finds an attribute ten times as fast in an instance as in its class.
        self.columns, self.steps, self.suits = self.columns, self.steps, self.suits
        self.wraps, self.groups, self.stock = self.wraps, self.groups, self.stock
        self.plain = self.keeps(self.model())  # If not, every shortcut gives way to the rules.
        super().__init__(number, cells)

    def model(self) -> type[Game]:
        """The class whose rules the shortcuts were written for."""
        return ColumnRules

    def followers(self, card: int) -> list[int]:
        """The cards that may lie on `card`."""
        found = []
        for step in self.steps:
            other = card + 4 * step
            if self.wraps:
                other = (other - 4) % 52 + 4
            if 4 <= other < 56:
                for change in self.suits:
                    found.append(other ^ change)
        return found

    def opens(self, card: int) -> bool:
        """Whether an empty column takes the card."""
        return not self.kings_only or rank(card) == KING

    def founds(self, card: int) -> bool:
        """Whether the card is the next for its foundation."""
        cells, pile = self.cells, self.columns + (card & 3)
        return card >> 2 == cells[pile + 1] - cells[pile] + ACE

    def movable(self, pile: int) -> int:
        """The most cards that can leave the pile together."""
        if pile >= self.columns:
            return 0
        if self.groups:
            return self.table.face_up(pile)
        return 1 if self.cells[pile] < self.cells[pile + 1] else 0

    def between(self, sources: range, targets: range) -> list[int]:
        """The legal moves from some piles to others. Both `moves` and `allows` ask this."""
        cells, columns = self.cells, self.columns
        spaces = []
        takers: dict[int, list[int]] = {}
        for pile in range(targets[0], min(columns, targets[-1] + 1)):
            if cells[pile] == cells[pile + 1]:
                spaces.append(pile)
            else:
                for card in self.followers(cells[cells[pile + 1] - 1]):
                    takers[card] = takers[card] + [pile] if card in takers else [pile]
        moves = []
        for pile in sources:
            end = cells[pile + 1]
            if end == cells[pile]:
                continue
            most = min(self.movable(pile), end - cells[pile])
            home = columns + (cells[end - 1] & 3)
            if most > 0 and home != pile and home in targets and self.founds(cells[end - 1]):
                moves.append(make_move(pile, home, 1))
            for count in range(1, most + 1):
                card = cells[end - count]
                if card in takers:
                    for target in takers[card]:
                        if target != pile:
                            moves.append(pile | target << 6 | count << 12)
                if spaces and self.opens(card):
                    for target in spaces:
                        moves.append(pile | target << 6 | count << 12)
        return moves

    def moves(self) -> list[int]:
        if self.won():
            return []
        piles = range(self.cells[0] - 1)
        moves = self.between(piles, piles)
        deal = self.stock_move()
        return moves + [deal] if deal else moves

    def allows(self, move: int) -> bool:
        """Asks only about the move's two piles, which is quick enough to resume a long game."""
        rules = type(self)
        if rules.moves is not ColumnRules.moves and rules.allows is ColumnRules.allows:
            return move in self.moves()
        if self.deals(move):
            return move == self.stock_move() != NO_MOVE
        source, target = move & 63, move >> 6 & 63
        if max(source, target) >= self.cells[0] - 1 or self.won():
            return False
        return move in self.between(range(source, source + 1), range(target, target + 1))

    def play(self, move: int) -> None:
        source, target = source_of(move), target_of(move)
        if source == target:
            self.cells[self.cells[source + 1] - 1] ^= FACE_DOWN
        elif self.deals(move):
            self.table.turn_over(source, target, count_of(move))
        else:
            self.table.transfer(source, target, count_of(move))

    def reverse(self, move: int) -> None:
        self.play(make_move(target_of(move), source_of(move), count_of(move)))

    def forced(self, move: int) -> int:
        cells, source = self.cells, source_of(move)
        end = cells[source + 1]
        if end > cells[source] and cells[end - 1] & FACE_DOWN:
            return make_move(source, source, 1)
        return NO_MOVE

    def won(self) -> bool:
        return self.cells[self.columns + 4] - self.cells[self.columns] == 52

    def name(self, place: int) -> str:
        if place < self.columns:
            return "t" + str(place + 1)
        place -= self.columns
        return "f" + "CDHS"[place] if place < 4 else "ws"[place - 4]

    def plausible(self) -> bool:
        """Foundations go up in suit, if need be round the corner, unless a variant says not."""
        cells = self.cells
        for pile in range(self.columns, self.columns + 4) if self.plain else ():
            for at in range(cells[pile] + 1, cells[pile + 1]):
                if (cells[at] - cells[at - 1]) % 52 != 4:
                    return False
        return True

    def takes_cards(self, place: int) -> bool:
        if place < self.columns:
            return any(map(self.opens, range(55, 3, -1)))
        return super().takes_cards(place)
