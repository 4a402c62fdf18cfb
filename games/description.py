"""The words in which a game of columns is described, and the places that it has.

docs/adding-a-game.md explains each. Piles: the columns, the foundations, and then those of the
cells, the reserve, the waste and the stock that the game has.
"""

from __future__ import annotations

from engine.cards import suited_packs
from engine.game import Game
from engine.moves import NOWHERE
from engine.places import BASE, CELL, COLUMN, FOUNDATION, RESERVE, RUNS, STOCK, WASTE

TYPE_CHECKING = False
if TYPE_CHECKING:
    # Cards for each column. A tuple's last number stands for all the columns after it.
    Counts = int | tuple[int, ...] | range

# For `dealt` and `hidden`
STAIRS = range(63)
REST = 255
ALL_BUT_LAST = 254

# For `suits` and `runs`: a card's suit XOR the suit of the card that it lies on.
SAME_SUIT: tuple[int, ...] = (0,)
OTHER_COLOUR: tuple[int, ...] = (1, 2)
ANY_SUIT: tuple[int, ...] = (0, 1, 2, 3)
AS_BUILT = ANY_SUIT

# For `carriers`
CELLS = 1
CELLS_AND_SPACES = 2

# For `draws`
A_ROW = -1

# For `home`
FROM_ACE = 0
FROM_CHOSEN_RANK = 1
FROM_DEALT_RANK = 2
WHOLE_SUITS = 3


class Scores:
    """The points at the start, and for each thing that can happen.

    `down` and `restock` are fines, in fives, which never take the score below 0.
    """

    def __init__(
        self,
        start: int = 0,
        move: int = 0,
        home: int = 0,
        turn: int = 0,
        waste: int = 0,
        down: int = 0,
        restock: int = 0,
    ) -> None:
        self.start, self.move, self.home, self.turn = start, move, home, turn
        self.waste, self.down, self.restock = waste, down, restock


class Description(Game):
    packs = 1
    pack_suits = ""  # The suits of packs that lack some, such as "CCHH".
    columns = 7
    dealt: tuple[Counts, ...] = (REST,)  # The stages of the deal. Each goes row by row.
    hidden: Counts = 0  # Face-down cards.
    from_right = False  # The rows are dealt from the right.
    from_front = False  # The cards are drawn from the front of the pack.
    aces_home = False  # At the deal.
    kings_sink = False  # At the deal, to the bottom of their columns.

    steps: tuple[int, ...] = (-1,)  # A card's rank less that of the card that it lies on.
    suits: tuple[int, ...] = ANY_SUIT
    wraps = False  # King and Ace meet.
    groups = False  # A face-up card moves with all that lies on it ...
    runs: tuple[int, ...] = ()  # ... or else with the cards built on it in these suits.
    splits = True  # Else one card moves, or a whole column.
    carriers = 0  # No more cards move together than these could carry one by one.
    kings_only = False  # A King fills a space, and nothing else does.
    fills_spaces = True

    free_cells = 0
    reserve_cards = 0
    draws = 0  # The cards that the stock deals to the waste, or A_ROW.
    restocks = False
    deals_on_spaces = True

    home = FROM_ACE
    comes_down = False  # A foundation's top card may go back to a column.
    scores: Scores | None = None

    def __init__(self, number: int, cells: bytes | bytearray = b"") -> None:
        homes = [RUNS] if self.home == WHOLE_SUITS else [FOUNDATION] * 4 * self.packs
        kinds = [COLUMN] * self.columns + homes
        self.first_cell = len(kinds)
        kinds += [CELL] * self.free_cells
        self.reserve = _add(kinds, RESERVE, self.reserve_cards > 0)
        self.waste = _add(kinds, WASTE, self.draws > 0)
        self.stock = _add(kinds, STOCK, self.draws != 0)
        self.piles = len(kinds)
        _add(kinds, BASE, self.home in (FROM_CHOSEN_RANK, FROM_DEALT_RANK))
        self.kinds = bytes(kinds)
        self.places = len(kinds)
        super().__init__(number, cells)

    def kind(self, place: int) -> int:
        return self.kinds[place]

    def name(self, place: int) -> str:
        kind = self.kinds[place]
        if kind == FOUNDATION:
            place -= self.columns
            return "f" + "CDHS"[place & 3] + (str(place // 4 + 1) if place > 3 else "")
        if kind == CELL:
            return "c" + str(place - self.first_cell + 1)
        names = {STOCK: "s", WASTE: "w", RESERVE: "r", RUNS: "f", BASE: ""}
        return names.get(kind, "t" + str(place + 1))

    def pack(self) -> list[int]:
        if self.packs == 1 and not self.pack_suits:
            return super().pack()
        return suited_packs(self.packs, self.pack_suits or "CSHD")

    def in_order(self) -> bool:
        """Whether every face-up card has been built where it lies."""
        return self.hidden == ALL_BUT_LAST and self.draws != A_ROW

    def splits_idly(self) -> bool:
        """Whether a run moves as freely whole as in parts, and serves only to be built on."""
        limited = self.carriers or self.free_cells or self.home == WHOLE_SUITS
        return self.groups and self.splits and self.in_order() and not limited


def _add(kinds: list[int], kind: int, wanted: bool) -> int:
    if not wanted:
        return NOWHERE
    kinds.append(kind)
    return len(kinds) - 1
