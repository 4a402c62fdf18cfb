"""Each switch of docs/adding-a-game.md does what it says, with nothing else changed."""

import sys

import pytest

import games.hints
from engine.moves import make_move
from engine.session import Session
from games.castle import Streets
from games.hints import hint
from games.klondike import Klondike
from games.yukon import Yukon
from positions import arranged
from sim.headless import Handheld
from sim.player import keys_for, reachable
from support import GAME_IDS, new_game
from tools.notation import legal_moves, move_text, position
from variants import VARIANTS, Ferry, every_variant, game_id  # noqa: F401 (a fixture)


def variant(*names):
    return pytest.mark.parametrize("game_id", names, indirect=True)


def started(rules, number=1):
    session = Session()
    session.start(rules(number))
    return session


@every_variant
def test_it_is_played_by_buttons_and_resumed(game_id):
    handheld = Handheld(slot=GAME_IDS.index(game_id), number=3)
    session = handheld.app.session
    for _ in range(6):
        assert set(reachable(handheld.app.table)) == set(session.game.moves()) - {
            session.game.shuffle
        }
        move = hint(session)
        if not move or handheld.app.page is not handheld.app.table:
            break
        handheld.press(" ".join(keys_for(handheld.app.table, move)))
    assert session.moves
    resumed = Handheld(handheld.board.storage).app.session
    assert (resumed.moves, resumed.game.cells) == (session.moves, session.game.cells)


@variant(*[name for name, rules in VARIANTS.items() if "columns" in vars(rules)])
def test_any_number_of_columns_has_four_foundations_and_every_card(game_id):
    game = new_game(game_id)
    start = position(game)
    assert all(start[f"t{pile + 1}"] for pile in range(game.columns))
    assert [start["f" + suit] for suit in "CDHS"] == [""] * 4
    assert len(" ".join(start.values()).split()) == 52


@pytest.mark.parametrize("family", [Klondike, Yukon])
def test_more_columns_than_the_pack_can_fill_is_refused_by_name(family):
    with pytest.raises(ValueError, match="the deal takes 55 cards"):
        type("Wide", (family,), {"columns": 10})(1)


@pytest.mark.parametrize(
    ("game_id", "places", "legal", "illegal"),
    [
        ("streets-groups", {"t1": "8S 2D", "t2": "9H", "t3": "3H"}, "t1 t2 2", "t1 t3"),
        ("bakers-12", {"t1": "KS", "t2": "QS"}, "t1 t3", "t2 t3"),
        ("klondike-steps", {"t1": "8S", "t2": "7H", "t3": "7C"}, "t1 t2", "t1 t3"),
        ("klondike-wraps", {"t1": "KS", "t2": "AS", "t3": "2S"}, "t1 t2", "t1 t3"),
        ("klondike-singles", {"t1": "8S 7H", "t2": "9H", "t3": "8C"}, "t1 t3", "t1 t2 2"),
        ("castle-opens", {"t1": "QS", "t2": "KS"}, "t1 t3", "t2 t3"),
        ("streets-founds", {"t1": "KS", "t2": "AH"}, "t1 f", "t2 f"),
        ("streets-movable", {"t1": "8S 7S", "t2": "9H", "t3": "8C 2C"}, "t1 t2 2", "t3 t2 2"),
        ("yukon-movable", {"t1": "8S 8C 2D", "t2": "9H"}, "t1 t2 2", "t1 t2 3"),
        ("castle-movable", {"t1": "3S", "fH": "AH 2H"}, "fH t1", "fH t1 2"),
    ],
    indirect=["game_id"],
)
def test_a_switch_changes_what_may_move(game_id, places, legal, illegal):
    moves = legal_moves(arranged(game_id, **places).game)
    assert legal in moves
    assert illegal not in moves


@variant("freecell-moves")
def test_allows_follows_a_subclasss_moves(game_id):
    session = arranged(game_id, t1="8S", t2="9H", t3="9D")
    assert not session.apply(make_move(0, 1, 1))
    assert session.apply(make_move(0, 2, 1))


@variant("streets-movable")
def test_a_hint_uses_what_movable_allows(game_id):
    blocked = {f"t{pile}": "3C KC" for pile in range(3, 9)}
    session = arranged(game_id, t1="AH 8S 7S", t2="9H", **blocked)
    assert move_text(session.game, hint(session)) == "t1 t2 2"


@variant("streets-founds", "klondike-founds")
def test_foundations_that_go_down_are_hinted_and_saved(game_id):
    for number in range(1, 40):
        handheld = Handheld(slot=GAME_IDS.index(game_id), number=number)
        session = handheld.app.session
        while (move := hint(session)) and " Q" not in "".join(homes(session)):
            session.apply(move)
        if move:
            break
    assert any(home.startswith("K") and " Q" in home for home in homes(session))
    handheld.app.suspend()
    assert Handheld(handheld.board.storage).app.session.game.cells == session.game.cells


def homes(session):
    return [position(session.game)["f" + suit] for suit in "CDHS"]


def test_a_foundation_out_of_order_is_not_plausible():
    assert arranged("klondike", fH="AH 2H").game.plausible()
    assert arranged("chessboard", fH="KH AH").game.plausible()
    for cards in ("2H AH", "AH 3H", "AH 2C"):
        assert not arranged("klondike", fH=cards).game.plausible()


def test_a_game_names_its_own_advisor(tmp_path, monkeypatch):
    (tmp_path / "last.py").write_text(
        "def advise(session):\n    return max(session.game.moves())\n"
    )
    monkeypatch.setattr(games.hints, "__path__", [*games.hints.__path__, str(tmp_path)])
    for family in (Ferry, Streets):
        session = started(type("Advised", (family,), {"advisor": "last"}))
        assert hint(session) == max(session.game.moves())
    del sys.modules["games.hints.last"]


@pytest.mark.parametrize("name", ["generic", "columns"])
def test_a_shipped_advisors_name_still_gives_hints(name):
    session = started(type("Named", (Klondike,), {"advisor": name}))
    assert hint(session) in session.game.moves()


def test_an_advisors_illegal_move_is_never_passed_on():
    session = started(Streets)
    session.game.advise = lambda session: make_move(0, 0, 9)
    assert hint(session) in session.game.moves()
