"""What a game of columns subclasses: its rules, and the comforts that follow from them."""

from __future__ import annotations

from engine.cards import ACE, FACE_DOWN, NO_CARD
from engine.modules import unload
from engine.moves import NO_MOVE, count_of, source_of, target_of
from engine.places import CELL, COLUMN, FOUNDATION, STOCK
from games.column_rules import ColumnRules
from games.description import (
    A_ROW,
    ALL_BUT_LAST,
    ANY_SUIT,
    AS_BUILT,
    CELLS,
    CELLS_AND_SPACES,
    FROM_ACE,
    FROM_CHOSEN_RANK,
    FROM_DEALT_RANK,
    OTHER_COLOUR,
    REST,
    SAME_SUIT,
    STAIRS,
    WHOLE_SUITS,
    Scores,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Game

    # A game's file takes all its words from here.
    __all__ = ["ALL_BUT_LAST", "ANY_SUIT", "AS_BUILT", "A_ROW", "CELLS", "CELLS_AND_SPACES"]
    __all__ += ["FROM_ACE", "FROM_CHOSEN_RANK", "FROM_DEALT_RANK", "OTHER_COLOUR", "REST"]
    __all__ += ["SAME_SUIT", "STAIRS", "WHOLE_SUITS", "Columns", "Scores"]


class Columns(ColumnRules):
    advisor = "columns"

    def lay_out(self, pack: list[int]) -> bytearray:
        from games.dealing import lay_out

        unload("games.dealing")  # It is wanted once a deal.
        return lay_out(self, pack)

    # Less drudgery

    def lowers(self, move: int) -> int:
        source = source_of(move)
        return self.table.top(source) if self.kinds[source] == FOUNDATION else NO_CARD

    def _are_home(self, cards: tuple[int, ...], but: int) -> bool:
        cells, copies = self.cells, self.packs
        home = bytes(cells[cells[self.columns] : cells[self.first_cell]])
        return all(card == but or home.count(bytes((card,))) == copies for card in cards)

    def spare(self, card: int, described: bool) -> bool:
        """Whether a card that can go home is of no use on the table. docs/hints.md argues it."""
        follows = self.packs > 1 and card >> 2 != self.base() > 0
        if follows and not self._are_home(((card - 8) % 52 + 4,), NO_CARD):
            return False  # Its twin may need the same foundation first.
        # In a loose group even an Ace may need a place, to carry away the cards that lie on it.
        tidy = described and (self.in_order() or not self.groups)
        alone = described and self.suits == SAME_SUIT and not (self.groups or self.runs)
        for other in self.takes[card]:
            held = self.takes[other]
            if (self.comes_down or not described) and not self._are_home(held, card):
                return False  # It could come down to hold one of those.
            next_home = alone and (other - card) % 52 == 4 and self.packs == 1
            lone_ace = tidy and not held and other >> 2 == ACE and self.home == FROM_ACE
            if not (next_home or lone_ace or self._are_home((other,), NO_CARD)):
                return False
        return True

    def free_to_go(self, pile: int) -> bool:
        """Whether the pile's top card can leave without changing what the stock will do."""
        if pile == self.waste:
            return self.draws == 1
        return self.deals_on_spaces or not self.table.size(self.stock)

    def safe_move(self, moves: list[int], lowered: bytearray) -> int:
        for move in moves:
            if self.raises(move) and self.free_to_go(source_of(move)):
                card = self.table.top(source_of(move))
                if card <= lowered[card & 3] or not self.spare(card, True):
                    continue
                if self.spare(card, False) or self.as_described(self.moves()):
                    return move
        return NO_MOVE

    def obvious_move(self, moves: list[int]) -> int:
        # The outcome must not hang on a card that the player has not seen.
        if max(self.cells[self.cells[0] :]) >= FACE_DOWN:
            return NO_MOVE
        for move in moves:
            if self.raises(move) and self.priority(move) > 0:
                return move
        return self.stock_move() if self.restocks else NO_MOVE

    # Dead ends

    def shuttles(self, start: Game) -> list[int] | None:
        from games.shuttles import shuttles

        return shuttles(self, start)

    def outline(self) -> bytearray:
        from games.shuttles import outline

        return outline(self)

    # What the player sees

    def counter(self, place: int) -> int:
        return self.base()

    def shown(self, place: int) -> int:
        return self.draws

    def takes_cards(self, place: int) -> bool:
        if place < self.columns:
            return any(map(self.opens, range(55, 3, -1)))
        return place != self.reserve and super().takes_cards(place)

    # Controls

    def stops(self) -> list[int]:
        cells, kinds = self.cells, self.kinds
        return [
            pile
            for pile in range(self.piles)
            if cells[pile] < cells[pile + 1]
            and (pile < self.columns or (pile >= self.first_cell and kinds[pile] != STOCK))
        ]

    def order(self, place: int) -> int:
        """The other piles come before the columns; so do foundations that lie above a waste."""
        if place < self.columns or (place < self.first_cell and self.draws <= 0):
            return place
        return place - self.places if self.free_cells or self.reserve_cards else -1

    def priority(self, move: int) -> int:
        """Home, onto a card, a run into a space, into a cell, and last one card into a space."""
        source, target, count = source_of(move), target_of(move), count_of(move)
        if self.kinds[target] == FOUNDATION:
            return 255 if self.base() or self.home != FROM_CHOSEN_RANK else -1
        if self.kinds[target] != COLUMN or source == self.stock:
            return self.kinds[target] == CELL
        if self.table.size(target):
            card = self.cells[self.cells[source + 1] - count]
            return 64 + 64 * self.continues(card & 63, self.table.top(target)) + count
        return count if 1 < count < self.table.size(source) else 0

    def reach(self, place: int) -> int:
        return self.table.face_up(place) if place < self.columns else 1
