"""A card goes home by itself only when that cannot cost the win."""

import pytest

from engine.moves import NO_MOVE
from games.columns import WHOLE_SUITS, Columns
from positions import arranged, run_of
from small import child, endgames, winnable
from support import GAME_IDS, new_game
from tools.notation import legal_moves
from variants import SHIPPED, VARIANTS, game_id  # noqa: F401 (a fixture)

RULES = {name: type(new_game(name)) for name in GAME_IDS} | VARIANTS
WITH_FOUNDATIONS = [
    name
    for name, rules in RULES.items()
    if issubclass(rules, Columns) and rules.home != WHOLE_SUITS
]


def safe_moves(game):
    return [move for move in game.moves() if game.safe_move([move], bytearray(4))]


@pytest.mark.parametrize("game_id", WITH_FOUNDATIONS, indirect=True)
def test_a_safe_move_keeps_a_small_position_winnable(game_id):
    checked = 0
    for game in endgames(game_id, 40):
        for move in safe_moves(game):
            after = winnable(child(game, move), 800)
            checked += after is not None
            if after is False:
                assert not winnable(game), game.cells
    assert checked >= 5 or game_id not in SHIPPED


def test_in_yukon_a_two_stays_for_an_ace_that_has_cards_on_it():
    # Only by going onto the 2 of hearts can the Ace of spades uncover the 3 that frees it.
    game = arranged(
        "yukon",
        t1="3h AS 2S 2H",
        t2="4H 3S",
        t3="kh ks qh qs jh js th ts 9h 9s 8h 8s 7h 7s 6h 6s 5h 5s 4S",
        fC=run_of("C"),
        fD=run_of("D"),
        fH="AH",
    ).game
    assert safe_moves(game) == []
    assert winnable(child(game, legal_moves(game)["t1 f"]), 5000) is False
    for text in ("t1 t2", "t1 t2 2", "t2 t1"):
        game = child(game, legal_moves(game)[text])
    assert winnable(game)


@pytest.mark.parametrize("name", ["klondike", "klondike-3"])
def test_in_klondike_a_card_stays_while_its_followers_may_come_down_for_its_twin_suit(name):
    # The 3 of diamonds can leave the 2 only for a black 4, which must come down on the red 5.
    black = {"fC": run_of("C", last="4"), "fS": run_of("S", last="4"), "fH": run_of("H", last="4")}
    game = arranged(name, t1="5H", t2="2d 3D", fD="AD", **black).game
    assert "fC t1" in legal_moves(game)
    assert safe_moves(game) == []
    game = arranged(name, t1="5H", fD=run_of("D", last="3"), **black).game
    assert safe_moves(game) == [legal_moves(game)["t1 f"]]


@pytest.mark.parametrize(("name", "safe"), [("klondike", True), ("klondike-3", False)])
def test_draw_three_leaves_even_an_ace_on_the_waste(name, safe):
    assert bool(safe_moves(arranged(name, w="AH").game)) is safe


@pytest.mark.parametrize(
    ("name", "places", "safe"),
    [
        ("freecell", {"c3": "2H", "fH": "AH"}, True),
        ("freecell", {"c3": "3H", "fH": "AH 2H", "fC": "AC 2C", "fS": "AS"}, False),
        ("freecell", {"c3": "3H", "fH": "AH 2H", "fC": "AC 2C", "fS": "AS 2S"}, True),
        ("fortress", {"t1": "3H", "fH": "AH 2H"}, True),
        ("chessboard", {"t1": "8H", "fH": "7H"}, True),
        ("chessboard", {"t1": "7C", "fH": "7H"}, False),
        ("streets-and-alleys", {"t1": "3H", "fH": "AH 2H", "fC": "AC 2C", "fS": "AS 2S"}, False),
    ],
)
def test_what_goes_home_by_itself(name, places, safe):
    assert bool(safe_moves(arranged(name, **places).game)) is safe


@pytest.mark.parametrize(("second", "safe"), [("AH", False), ("AH 2H", True)])
def test_with_two_packs_a_card_waits_until_its_twin_has_a_place_too(second, safe):
    black = {name: run_of(name[1], last="2") for name in ("fC", "fC2", "fS", "fS2")}
    game = arranged("gypsy", t1="3H", fH="AH 2H", fH2=second, fD="AD", fD2="AD", **black).game
    assert bool(safe_moves(game)) is safe


def test_a_card_that_was_taken_down_stays_down():
    game = arranged("klondike", t1="2H", fC="AC", fD="AD", fH="AH", fS="AS").game
    assert game.safe_move(game.moves(), bytearray(4)) == legal_moves(game)["t1 f"]
    assert game.safe_move(game.moves(), bytearray([0, 0, game.table.top(0), 0])) == NO_MOVE
