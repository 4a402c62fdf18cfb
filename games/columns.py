"""What games with columns and four foundations build on: their rules, and comforts to match."""

from __future__ import annotations

from engine.cards import ACE, FACE_DOWN, NO_CARD, rank, suit
from engine.moves import NO_MOVE, count_of, source_of, target_of
from games.column_rules import ColumnRules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Advise, Game

# A card's suit XOR the suit of the card that it lies on.
SAME_SUIT = (0,)
OTHER_COLOUR = (1, 2)
ANY_SUIT = ColumnRules.suits


class Columns(ColumnRules):
    # Less drudgery

    def make_advisor(self) -> Advise | None:
        from games.hints.columns import advisor

        return advisor(self)

    def raises(self, move: int) -> bool:
        return 0 <= target_of(move) - self.columns < 4

    def lowers(self, move: int) -> int:
        source = source_of(move)
        return self.table.top(source) if 0 <= source - self.columns < 4 else NO_CARD

    def _is_home(self, card: int) -> bool:
        cells, pile = self.cells, self.columns + suit(card)
        return cells.find(bytes((card,)), cells[pile], cells[pile + 1]) >= 0

    def spare(self, pile: int, card: int) -> bool:
        """No card needs this one to lie on: each is home, or can go home straight after it."""
        # In a loose group even an Ace may need a place, to carry away the cards that lie on it.
        direct = self.plain and (self.ordered or not self.groups)
        for other in self.followers(card):
            next_home = other == card + 4 and self.suits == SAME_SUIT
            lone_ace = rank(other) == ACE and not self.followers(other)
            if not (self._is_home(other) or (direct and (next_home or lone_ace))):
                return False
        return self.plain or self.twin_home(card)

    def twin_home(self, card: int) -> bool:
        """Whether no follower could come down from home to hold a card, such as of this colour."""
        for follower in self.followers(card):
            for held in self.followers(follower):
                if held != card and not self._is_home(held):
                    return False
        return True

    def safe_move(self, moves: list[int], lowered: bytearray) -> int:
        for move in moves:
            if self.raises(move):
                card = self.table.top(source_of(move))
                if card > lowered[suit(card)] and self.spare(source_of(move), card):
                    return move
        return NO_MOVE

    def obvious_move(self, moves: list[int]) -> int:
        # The outcome must not hang on a card that the player has not seen.
        if max(self.cells[self.cells[0] :]) >= FACE_DOWN:
            return NO_MOVE
        for move in moves:
            if self.raises(move) and self.priority(move) > 0:
                return move
        return self.stock_move()

    # Dead ends

    def shuttles(self, start: Game) -> list[int] | None:
        cells, columns, moves = self.cells, self.columns, []
        for move in self.moves():
            source, target = move & 63, move >> 6 & 63
            left = cells[source + 1] - (move >> 12)  # Where the source would end.
            size = cells[target + 1] - cells[target]
            if columns <= target < columns + 4 and size >= start.table.size(target):
                return None
            if left > cells[source]:
                if cells[left - 1] & FACE_DOWN:
                    return None
            elif self.plain and not size and source < columns and target < columns:
                continue  # Moving a whole column to a space changes nothing.
            moves.append(move)
        return moves

    def outline(self) -> bytearray:
        """What each card lies on, so that the order of the columns does not count."""
        cells = self.cells
        outline = cells[-1:] + bytes(55)
        for pile in range(cells[0] - 1):
            under = 0 if pile < self.columns and self.plain else 128 + pile
            for card in cells[cells[pile] : cells[pile + 1]]:
                outline[card & 63] = under
                under = card
        return outline

    # Controls

    def stops(self) -> list[int]:
        cells = self.cells
        return [pile for pile in range(self.columns) if cells[pile] < cells[pile + 1]]

    def priority(self, move: int) -> int:
        if self.raises(move):
            return 64
        return count_of(move) if self.table.size(target_of(move)) else 0

    def reach(self, place: int) -> int:
        return self.table.face_up(place) if place < self.columns else 1
