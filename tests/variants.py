"""A variant for each switch of docs/adding-a-game.md, listed in the catalogue while a test runs."""

import sys
from pathlib import Path

import pytest

import games
from engine.cards import KING, rank, suit
from engine.game import Game
from engine.moves import make_move, source_of, target_of
from engine.table import pack_table
from games.bakers import BakersDozen
from games.canfield import Canfield
from games.castle import Castle, Streets
from games.columns import ANY_SUIT, AS_BUILT, FROM_CHOSEN_RANK, OTHER_COLOUR, SAME_SUIT
from games.fortress import Chessboard, Fortress
from games.freecell import FreeCell
from games.golf import Golf
from games.klondike import DrawThree, Klondike
from games.montana import Montana
from games.pyramid import Pyramid
from games.spider import Spiderette
from games.thieves import FortyThieves
from games.yukon import Yukon
from support import GAME_IDS


class Downward:
    steps = (1,)

    def founds(self, card):
        return KING - rank(card) == self.table.size(self.columns + suit(card))


class Runs:
    def movable(self, pile):
        cards = self.cells[self.cells[pile] : self.cells[pile + 1]] if pile < self.columns else b""
        count = min(1, len(cards))
        while count < len(cards) and cards[-count] in self.followers(cards[-count - 1]):
            count += 1
        return count


class TwoAtMost:
    def movable(self, pile):
        return min(2, super().movable(pile))


class ComesDown:
    def movable(self, pile):
        return min(1, self.table.size(pile))


class QueensOnly:
    def opens(self, card):
        return rank(card) == 12


class NoNeighbours:
    def moves(self):
        moves = super().moves()
        return [m for m in moves if self.deals(m) or abs(source_of(m) - target_of(m)) != 1]


class NoRestock:
    def moves(self):
        return [move for move in super().moves() if target_of(move) != self.stock]


class Ferry(Game):
    """A family in which cards cross one at a time, and go home in rising rank."""

    places = 3

    def lay_out(self, pack):
        return pack_table([pack[:26], pack[26:], []], [], 0)

    def moves(self):
        ranks = [rank(self.table.top(pile)) or 99 for pile in (0, 1)]
        return [make_move(pile, 2, 1) for pile in (0, 1) if 99 > ranks[pile] == min(ranks)]

    def won(self):
        return self.table.size(2) == 52

    def name(self, place):
        return ("t1", "t2", "w")[place]

    def stops(self):
        return [pile for pile in (0, 1) if self.table.size(pile)]


VARIANTS = {}


def _add(game_id, *bases, **switches):
    VARIANTS[game_id] = type(game_id, bases, switches)


_add("streets-groups", Streets, suits=OTHER_COLOUR, groups=True)
_add("streets-9", Streets, columns=9)
_add("klondike-9", DrawThree, columns=9)
_add("yukon-8", Yukon, columns=8)
_add("bakers-12", BakersDozen, columns=12, kings_only=True)
_add("chessboard-9", Chessboard, columns=9, suits=OTHER_COLOUR)
_add("freecell-6", FreeCell, columns=6, suits=SAME_SUIT, kings_only=True)
_add("klondike-steps", Klondike, steps=(-1, 1), kings_only=False)
_add("klondike-wraps", Klondike, wraps=True, suits=ANY_SUIT)
_add("klondike-singles", Klondike, groups=False)
_add("fortress-wraps", Fortress, wraps=True, groups=True)
_add("castle-opens", QueensOnly, Castle)
_add("streets-founds", Downward, Streets)
_add("klondike-founds", Downward, Klondike)
_add("streets-movable", Runs, Streets)
_add("yukon-movable", TwoAtMost, Yukon)
_add("castle-movable", ComesDown, Castle)
_add("freecell-moves", NoNeighbours, FreeCell)
_add("klondike-moves", NoRestock, Klondike)
_add("golf-moves", NoNeighbours, Golf)
_add("pyramid-moves", NoRestock, Pyramid)
_add("montana-moves", NoNeighbours, Montana)
_add("scorpionette", Spiderette, suits=SAME_SUIT, groups=True, kings_only=True)
_add("spider-cells", Spiderette, free_cells=2)
_add("canfield-chosen", Canfield, home=FROM_CHOSEN_RANK, draws=1, splits=True)
_add("thieves-runs", FortyThieves, suits=OTHER_COLOUR, runs=AS_BUILT, aces_home=True)
_add("ferry", Ferry)

SHIPPED = GAME_IDS[:32]  # A game that a user adds has no reference records and no proofs.

every_shipped_game = pytest.mark.parametrize("game_id", SHIPPED)
every_variant = pytest.mark.parametrize("game_id", VARIANTS, indirect=True)
every_game_and_variant = pytest.mark.parametrize("game_id", [*GAME_IDS, *VARIANTS], indirect=True)


def add_to_catalogue(entry, monkeypatch, folder):
    path = folder / "longer-catalogue.txt"
    path.write_text(Path(games._PATH).read_text() + f"\n{entry}\n")
    monkeypatch.setattr(games, "_PATH", str(path))
    for name, value in zip(("_KEYS", "_STARTS"), games._index(), strict=True):
        monkeypatch.setattr(games, name, value)


@pytest.fixture
def game_id(request, monkeypatch, tmp_path):
    name = request.param
    if name not in VARIANTS:
        yield name
        return
    module = type(sys)("games.variant")
    module.Variant = VARIANTS[name]
    monkeypatch.setitem(sys.modules, module.__name__, module)
    add_to_catalogue(f"{name} | variant.Variant | Variant", monkeypatch, tmp_path)
    GAME_IDS.append(name)
    yield name
    GAME_IDS.remove(name)
