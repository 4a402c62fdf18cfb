"""What the table tells the player: the end of a round, the way, a hint, and what can move."""

import pytest

import games
from app.look import GUIDING, HINTED, WINNABLE
from pages import GIVE_UP, at_table, choose, pause, point_at, shown
from positions import arranged, seated
from sim.headless import Handheld
from sim.player import play_line
from sim.portable import MemoryStorage
from support import GAME_IDS
from tools.options import screen_of
from tools.solver.proofs import first_proof, read_proofs

GOLF = GAME_IDS.index("golf")
BOARDS = pytest.mark.parametrize("board", ["pico", "pybadge", "pico-lcd-1.3"])


def played_out(storage=None):
    handheld = Handheld(storage, GOLF, 1)
    while moves := handheld.app.session.game.moves():
        play_line(handheld, moves[:1])
    handheld.wait(1)
    return handheld


def test_a_golf_round_that_is_played_out_ends_with_its_score_and_the_best():
    storage = MemoryStorage()
    handheld = played_out(storage)
    score = str(handheld.app.session.game.score())
    for handheld in (handheld, Handheld(storage)):  # noqa: B020
        handheld.wait(1)
        lines = [line.split() for line in handheld.board.screen.lines()]
        assert [["Round", "over"], ["Score", score], ["Best", "score", score]] == [
            lines[row] for row in (0, 2, 3)
        ]


@pytest.mark.parametrize("keys", ["left right up", "hold-a b down a", "hold-a b left a", "down b"])
def test_no_key_fines_a_finished_round(keys):
    handheld = played_out()
    game = handheld.app.session.game
    handheld.press(keys)
    assert (game.penalty, game.penalise(), game.penalty) == (0, False, 0)
    assert "Round over" in shown(handheld)


def test_a_finished_round_can_be_undone_or_followed_by_another():
    handheld = played_out()
    moves = handheld.app.session.moves
    handheld.press("b")
    assert (at_table(handheld), handheld.app.session.moves) == (True, moves - 1)
    handheld.press("redo a a wait-1")  # Taps that run on do not deal it away.
    assert "Round over" in shown(handheld)
    handheld.press("a")
    assert (at_table(handheld), handheld.app.session.moves) == (True, 0)


def on_the_way(board="pico"):
    handheld = Handheld(slot=GOLF, number=first_proof("golf")[0], screen=screen_of(board))
    pause(handheld, "Show the way")
    handheld.press("a a a")
    return handheld


@BOARDS
def test_the_table_shows_that_the_way_is_on(board):
    handheld = on_the_way(board)
    handheld.wait(2)
    table, guided = handheld.app.table, handheld.board.screen.shown
    assert table.badge == GUIDING
    table.session.guided = table.was_guided = False  # The same move is held, as by a hint.
    handheld.wait(2)
    assert (table.badge, handheld.board.screen.shown != guided) == (HINTED, True)


@pytest.mark.parametrize("keys", ["hint", "hold-a a"])
def test_a_hint_leaves_the_way_on(keys):
    handheld = on_the_way()
    handheld.press(keys + " a a a a")
    session = handheld.app.session
    assert (session.guided, session.moves, session.game.penalty) == (True, 6, 0)


@pytest.mark.parametrize("keys", ["b", "redo", "hold-a down a", "hold-a down down a"])
def test_the_way_says_when_it_stops_and_taps_of_a_then_cost_nothing(keys):
    handheld = on_the_way()
    handheld.press(keys)
    assert "The way has stopped" in shown(handheld)
    assert handheld.app.table.badge == WINNABLE
    handheld.press("a a a a")
    assert (handheld.app.session.guided, handheld.app.session.game.penalty) == (True, 0)


@pytest.mark.parametrize(("deals", "said"), [(1, "1 move"), (30, "30 moves")])
def test_the_way_says_first_how_many_moves_it_takes_back(deals, said):
    proofs = read_proofs("double-pyramid")
    slot = GAME_IDS.index("double-pyramid")
    number = next(n for n in proofs if proofs[n][0] != games.rules(slot)(n).stock_move())
    handheld = Handheld(slot=slot, number=number)
    handheld.press("down " * deals)
    pause(handheld, "Show the way")
    assert f"Takes back {said} |" in shown(handheld)
    assert handheld.app.session.moves == deals
    handheld.press(GIVE_UP)
    assert handheld.app.session.moves == 0


def test_settings_show_no_grade_while_deals_ignore_it():
    handheld = Handheld(slot=0, number=1, screen=screen_of("pico-lcd-1.3"))
    pause(handheld, "Settings")
    choose(handheld, "Grade")
    assert "easy" in shown(handheld)
    choose(handheld, "Winnable deals")
    assert "easy" not in shown(handheld)
    choose(handheld, "Grade")
    assert "Needs Winnable deals" in shown(handheld)
    choose(handheld, "Winnable deals")
    point_at(handheld, "Grade")
    assert "easy" in shown(handheld)


@pytest.mark.parametrize("luck", range(0, 3000, 271))
def test_a_game_starts_with_three_easy_deals_and_then_has_every_grade(luck):
    cursor, grades = b"", []
    for _ in range(40):
        number, cursor = games.next_deal(GOLF, 0, cursor, luck)
        grades.append(games.grade(GOLF, number))
    assert (grades[:3], set(grades)) == ([1, 1, 1], {1, 2, 3})


def test_the_win_page_leads_to_the_statistics_and_back():
    number, line = first_proof("golf")
    handheld = Handheld(slot=GOLF, number=number)
    play_line(handheld, line)
    handheld.press("wait-1 left wait-1 down")
    assert "Streak 1" in shown(handheld)
    handheld.press("b wait-1")
    assert "You win!" in shown(handheld)


@pytest.mark.parametrize(("pile", "cards"), [("2C 9D 8S 7H", 3), ("2C 9D 4S 7H", 1)])
def test_down_selects_only_cards_that_can_move(pile, cards):
    handheld = seated("freecell", arranged("freecell", t1=pile, t2="TC"))
    handheld.press("down")
    assert handheld.app.table.cursor.cards() == cards


@BOARDS
def test_a_hint_in_montana_does_not_look_like_the_cursor(board):
    handheld = Handheld(slot=GAME_IDS.index("montana"), number=1, screen=screen_of(board))
    handheld.press("hint")
    table = handheld.app.table
    hinted = list(table.view.shown)
    gap = table.cursor.stop
    handheld.press("b")
    assert table.cursor.stop == gap
    assert 0 != hinted[gap] != table.view.shown[gap]


@pytest.mark.parametrize("key", ["a", "down"])
def test_a_hint_to_deal_covers_no_card(key):
    handheld = Handheld(slot=GAME_IDS.index("pyramid"), number=1)
    handheld.press("hint")
    table = handheld.app.table
    assert (at_table(handheld), table.cursor.ready) == (True, table.cursor.deal)
    handheld.press(key)
    assert handheld.app.session.moves == 1


def test_the_clock_runs_on_through_a_restart():
    handheld = Handheld(slot=0, number=1)
    handheld.press("down" + " wait-50 left" * 4)
    pause(handheld, "Restart")
    handheld.press(GIVE_UP)
    session = Handheld(handheld.board.storage).app.session
    assert (session.moves, session.seconds) == (0, pytest.approx(201, abs=1))
