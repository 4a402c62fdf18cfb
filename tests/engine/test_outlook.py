"""The dead-end check speaks up where only shuttles are left, and never while a win is possible."""

import pytest

from engine import outlook
from engine.game import Game
from engine.outlook import dead_end
from games.columns import Columns
from positions import arranged, grid, run_of
from small import advance, endgames, winnable
from support import every_game, new_game, new_session, play, random_play, reference_games
from tools.advice import is_stuck
from tools.solver.proofs import read_proofs
from variants import SHIPPED, every_game_and_variant, every_shipped_game, game_id  # noqa: F401 (a fixture)

SHUTTLE = {"t1": "2c 9H 8S", "t2": "3c 9D"}


@pytest.mark.parametrize("game_id", ["klondike", "yukon"])
def test_a_card_that_only_shuttles_is_no_move(game_id):
    game = arranged(game_id, **SHUTTLE).game
    assert game.moves()
    assert is_stuck(game)


def test_a_shuttle_that_frees_a_card_for_home_is_a_move():
    assert not is_stuck(arranged("klondike", **SHUTTLE, fH=run_of("H", last="8")).game)


@pytest.mark.parametrize(("other_top", "expected"), [("5C", True), ("3C", False)])
def test_a_card_taken_down_counts_only_if_it_helps(other_top, expected):
    homes = {"fH": run_of("H", last="4")}
    game = arranged("klondike", t1="9d 5S", t2="td " + other_top, **homes).game
    assert game.moves()
    assert is_stuck(game) is expected


@pytest.mark.parametrize(
    ("game_id", "waste", "stock", "expected"),
    [
        ("klondike", "4C", "5C JD QD", True),
        ("klondike", "4C", "5C 7D QD", False),
        ("klondike", "7D 4C", "5C QD", False),
        ("klondike-3", "", "4C 5C 7D QD", True),
        ("klondike-3", "", "4C 7D 5C QD", False),
        ("klondike-3", "", "7D 4C 5C QD", False),
        ("klondike-3", "QD", "4C 7D 5C JD", False),
        ("klondike-3", "QD JD 7D 5C", "4C", False),
        ("klondike-3", "QD 7D JD 5C", "4C", True),
    ],
)
def test_the_stock_counts_only_if_a_playable_card_comes_up(game_id, waste, stock, expected):
    assert is_stuck(arranged(game_id, **SHUTTLE, w=waste, s=stock).game) is expected


@pytest.mark.parametrize(("stock", "expected"), [("2C 9D KH", True), ("6C 9D KH", False)])
def test_golf_looks_through_its_stock(stock, expected):
    assert is_stuck(arranged("golf", t1="5H", w="JC", s=stock).game) is expected


@pytest.mark.parametrize(("restocks", "expected"), [(0, True), (1, False)])
def test_pyramid_looks_through_its_restocks(restocks, expected):
    game = arranged("pyramid", restocks, p1="5H", x="8C 2D", s="3C KD").game
    assert is_stuck(game) is expected


def test_dealing_a_last_king_wins():
    assert not is_stuck(arranged("pyramid", 0, s="KD").game)


@pytest.mark.parametrize("shuffles", [0, 1])
def test_montana_is_stuck_once_the_twos_are_placed_and_the_shuffles_spent(shuffles):
    rows = [f"2{suit} 3{suit} 5{suit} 4{suit} {run_of(suit, '6')} --" for suit in "CDH"]
    spades = "-- 2S 4S 3S " + run_of("S", "5")
    assert not any(dead_end(grid("montana", *rows, spades).game))  # The 2 of spades can start.
    # With four sequences and no gap that takes a card, nothing moves at all.
    game = grid("montana", *rows, f"2S 4S 3S {run_of('S', '5')} --", redeals=shuffles).game
    assert any(dead_end(game))
    assert is_stuck(game) is (not shuffles)


def test_it_keeps_quiet_past_its_limits(monkeypatch):
    game = arranged("yukon", **SHUTTLE).game
    assert any(dead_end(game))
    with monkeypatch.context() as patch:
        patch.setattr(outlook, "_MOST_BYTES", 1)
        assert not any(dead_end(game))
    monkeypatch.setattr(outlook, "MAX_POSITIONS", 1)
    assert not any(dead_end(game))


def test_it_keeps_quiet_when_the_heap_runs_out(monkeypatch):
    def exhausted(game, start):
        raise MemoryError

    game = arranged("klondike", **SHUTTLE).game
    monkeypatch.setattr(type(game), "shuttles", exhausted)
    assert not any(dead_end(game))


def test_it_ends_at_once_when_a_move_makes_progress():
    assert list(dead_end(arranged("klondike", t1="2c 8S", t2="9D").game)) == []


def test_a_game_without_hooks_is_judged_by_its_moves():
    class Plain(type(new_game("fortress"))):
        shuttles, outline = Game.shuttles, Game.outline

    full = {f"t{pile + 1}": f"{'359JK'[pile // 2]}{'CD'[pile % 2]}" for pile in range(10)}
    assert is_stuck(Plain(1, arranged("fortress", **full).game.cells))
    assert not is_stuck(Plain(1, arranged("fortress", **full | {"t1": "4C"}).game.cells))


@pytest.mark.parametrize(("stock", "expected"), [("4C 5C JD", True), ("AC 5C JD", False)])
def test_a_game_of_columns_sees_through_its_stock_without_a_hook_of_its_own(stock, expected):
    class Plain(type(new_game("klondike"))):
        shuttles = Columns.shuttles

    assert is_stuck(Plain(1, arranged("klondike", **SHUTTLE, s=stock).game.cells)) is expected


def test_klondike_splits_any_run_where_that_bares_a_card_with_other_followers():
    class BothWays(type(new_game("klondike"))):
        steps = (-1, 1)

    # The 8 of spades can go onto the 7, and the 9 of hearts then takes the 10.
    assert not is_stuck(
        BothWays(1, arranged("klondike", t1="2c 9H 8S", t2="3c 7D", t3="4c TC").game.cells)
    )


def test_freecell_is_stuck_until_a_cell_or_a_column_is_free():
    places = {"t1": "AC 3C", "t2": "AD 3D", "t3": "AH 3H", "t4": "AS 3S", "t5": "5C", "t6": "5D"}
    places |= {"t7": "5H", "t8": "5S", "c1": "KC", "c2": "KD", "c3": "KH", "c4": "KS"}
    assert is_stuck(arranged("freecell", **places).game)
    for freed in ("c2", "t8"):
        assert not is_stuck(arranged("freecell", **places | {freed: ""}).game)


def test_twin_cards_do_not_make_two_tables_one():
    # In each, a 5 of hearts lies on a 6 of hearts, and the other 6 is bare.
    first = arranged("forty-thieves", t1="AC 6H 5H", t2="KD 6H").game
    second = arranged("forty-thieves", t1="AC 6H", t2="KD 6H 5H").game
    assert first.outline() != second.outline()
    # Only the move from one twin to the other frees the 6 that can go on the 7.
    full = {f"t{pile}": "3S KS" for pile in range(4, 11)}
    places = {"t1": "KD 6C", "t2": "AH 6C 5C", "t3": "7C"} | full
    assert not is_stuck(arranged("forty-thieves", **places).game)
    assert is_stuck(arranged("forty-thieves", **places | {"t2": "2H 6C 5C", "t1": "KD 9D"}).game)


def test_klondike_splits_a_run_only_to_bare_a_card_that_can_go_home():
    game = arranged("klondike", **SHUTTLE).game
    assert game.shuttles(game) == []
    game = arranged("klondike", **SHUTTLE, fH=run_of("H", last="8")).game
    assert game.shuttles(game) == game.moves()[:1]


@every_game
def test_it_leaves_the_game_alone_and_says_true_only_last(game_id):
    session = new_session(game_id, 3)
    list(random_play(session, 200))
    before = bytes(session.game.cells)
    answers = []
    for answer in dead_end(session.game):
        answers.append(answer)
        assert session.game.cells == before
    assert not any(answers[:-1])


@every_game_and_variant
def test_no_small_position_is_both_stuck_and_winnable(game_id):
    games = endgames(game_id, 60)
    for number in range(1, 7):
        session = new_session(game_id, number)
        for step, _ in enumerate(random_play(session, 300, number)):
            if step % 40 == 0:
                games.append(session.game.copy())
        games.append(session.game)
    verdicts = [winnable(game, 300) for game in games if is_stuck(game)]
    assert True not in verdicts
    assert False in verdicts or game_id not in SHIPPED


@every_shipped_game
def test_no_position_on_a_reference_win_is_stuck(game_id):
    for record in [record for record in reference_games(game_id) if record["won"]][-2:]:
        session = new_session(game_id, record["deal"])
        for text in record["moves"]:
            assert not is_stuck(session.game), record["deal"]
            play(session, text)
        assert not is_stuck(session.game)


@every_shipped_game
def test_no_position_on_a_proof_is_stuck(game_id):
    proofs, ahead = read_proofs(game_id), {}
    assert proofs

    class Guided(type(new_game(game_id))):
        """Tries the proof's move first, which changes how soon a way out is found, not whether."""

        def shuttles(self, start):
            moves = super().shuttles(start)
            return moves and sorted(moves, key=ahead.get(bytes(self.cells), 0).__eq__)

    for number, line in sorted(proofs.items())[::32]:
        game, doubtful = Guided(number), []
        ahead.clear()
        for move in line:
            ahead[bytes(game.cells)] = move
            # The check starts with this same question, and ends there on None.
            if game.shuttles(game) is not None:
                doubtful.append(game.copy())
            advance(game, move)
        assert not any(map(is_stuck, doubtful)), number
