"""The guards that keep Auto home, the dead-end check, auto-finish and hints true to the rules."""

import pytest

from engine.moves import make_move
from engine.outlook import winning_line
from engine.session import Session
from games.castle import Streets
from games.columns import ANY_SUIT
from games.fortress import Chessboard, Fortress
from games.freecell import FreeCell
from games.golf import Golf
from games.hints import hint
from games.klondike import Klondike
from games.montana import Montana
from games.pyramid import Pyramid
from positions import arranged, run_of
from tools.advice import is_stuck
from tools.notation import legal_moves, move_text
from variants import ComesDown, Downward

IDS = {Streets: "streets-and-alleys"}
RED_HOME = {"fD": run_of("D"), "fH": run_of("H")}


def changed(family, places, *rules, **switches):
    """A table of `family`, played by a variant of its rules."""
    cells = arranged(IDS.get(family, family.__name__.lower()), **places).game.cells
    return type("Variant", (*rules, family), switches)(1, cells)


def goes_home(game):
    assert any(map(game.raises, game.moves()))
    return bool(game.safe_move(game.moves(), bytearray(4)))


def hinted(game):
    session = Session()
    session.start(game)
    return move_text(game, hint(session))


def test_a_card_stays_if_a_variant_lets_its_followers_come_down_to_hold_another():
    places = {"t1": "5H", "fH": run_of("H", last="4"), "fD": "AD"}
    places |= {"fC": run_of("C", last="4"), "fS": run_of("S", last="4")}
    assert goes_home(changed(Streets, places, suits=(1, 2)))
    assert not goes_home(changed(Streets, places, ComesDown, suits=(1, 2)))


def test_a_two_waits_for_the_aces_where_they_go_home_last():
    places = {"t1": "2H", "fH": " ".join(run_of("H", first="3").split()[::-1])}
    assert not goes_home(changed(Streets, places, Downward, steps=(-1,)))


def test_a_two_waits_for_the_aces_where_they_can_hold_a_king():
    places = {"t1": "2H", "fH": "AH"}
    assert goes_home(changed(Streets, places))
    assert not goes_home(changed(Streets, places, wraps=True))


def test_a_card_waits_for_the_next_of_its_suit_where_that_can_hold_another_suit():
    places = {"t1": "2H", "fH": "AH"} | {"f" + suit: run_of(suit, last="3") for suit in "CDS"}
    assert not goes_home(changed(Fortress, places, suits=ANY_SUIT))
    assert not goes_home(changed(Chessboard, places, suits=ANY_SUIT))


@pytest.mark.parametrize(("waste", "other"), [("KD", ""), ("AD", "KS")])
def test_a_card_of_the_stock_for_a_space_or_for_home_is_a_way_out(waste, other):
    full = {f"t{pile}": "4c 5H" for pile in range(2, 8)}
    assert not is_stuck(arranged("klondike", t1=other, w=waste + " 9D", **full).game)


def test_the_last_card_of_a_short_draw_comes_up_after_a_restock():
    assert not is_stuck(arranged("klondike-3", t1="2c 8S", w="4C", s="7D 5C 9C JD").game)
    assert not is_stuck(arranged("klondike-3", t1="2c 8S", w="4C 5C 9C JD 7D").game)


def test_a_variants_stock_is_judged_by_its_own_moves():
    class NoWaste:
        def moves(self):
            return [move for move in super().moves() if move & 63 != self.waste or self.deals(move)]

    places = {"t1": "2c 8S", "w": "7D"} | {f"t{pile}": "4c 5H" for pile in range(2, 8)}
    assert not is_stuck(changed(Klondike, places, restocks=False))
    assert is_stuck(changed(Klondike, places, NoWaste, restocks=False))


def test_where_cards_move_singly_a_run_is_split_to_move_the_card_under_it():
    places = {"t1": "2c 9H 8S", "t2": "3c TS 9D", "t3": "4c TC"}
    assert not is_stuck(changed(Klondike, places, groups=False))


def test_columns_are_not_alike_where_a_variant_tells_them_apart():
    class HomeFromTheLast:
        def moves(self):
            return [move for move in super().moves() if move & 63 == 7 or not self.raises(move)]

    assert not is_stuck(changed(Streets, {"t1": "AH"}, HomeFromTheLast))


def test_a_won_game_allows_nothing():
    game = arranged("klondike", fC=run_of("C"), fS=run_of("S"), **RED_HOME).game
    assert not game.allows(make_move(game.columns, 0, 1))


def test_a_variants_loose_rule_moves_no_card_that_is_not_there_and_none_onto_itself():
    class Loose:
        def movable(self, pile):
            return 3

        def founds(self, card):
            return True

    game = changed(Streets, {"t1": "9H", "t2": "8S", "fH": "AH"}, Loose, kings_only=True)
    assert sorted(legal_moves(game)) == ["t1 f", "t2 f", "t2 t1"]
    assert len(game.moves()) == 3


@pytest.mark.parametrize(("column", "finishes"), [("KS QS", True), ("ks QS", False)])
def test_no_game_finishes_itself_while_a_card_is_face_down(column, finishes):
    homes = {"fC": run_of("C"), "fS": run_of("S", last="J"), **RED_HOME}
    assert any(winning_line(arranged("klondike", t1=column, **homes).game)) is finishes


def test_a_game_finishes_itself_through_many_rounds_of_the_stock():
    game = arranged("klondike", s=run_of("S"), fC=run_of("C"), **RED_HOME).game
    assert any(winning_line(game))


def test_a_game_with_a_choice_left_does_not_finish_itself():
    assert any(winning_line(arranged("golf", t1="7H 6H", w="5C").game))
    assert not any(winning_line(arranged("golf", t1="5D 6H", t2="5H 6S", t3="6D", w="5C").game))


@pytest.mark.parametrize(("family", "number"), [(Golf, 3), (Pyramid, 1), (Montana, 1)])
def test_a_familys_advisor_gives_way_to_a_variants_moves(family, number):
    usual = hinted(family(number))

    class Forbids(family):
        def moves(self):
            return [move for move in super().moves() if move_text(self, move) != usual]

    assert hinted(Forbids(number)) in legal_moves(Forbids(number))


def test_hints_follow_the_groups_switch():
    kings = {f"t{pile}": "3C KC" for pile in range(3, 9)} | {f"c{n}": "KD" for n in range(1, 4)}
    places = {"t1": "AH 8S 2D", "t2": "9H", **kings}
    assert hinted(changed(FreeCell, places, groups=True)) == "t1 t2 2"
    places = {"t1": "2c 9H 8S", "t2": "3c TS 9D", "t3": "4c TC"}
    assert hinted(changed(Klondike, places, groups=False)) == "t1 t2"
