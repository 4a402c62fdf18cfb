"""Being shown the way, what counts as help, and being told that a game is lost."""

import random
from pathlib import Path

import pytest

import games
from games import winnable
from pages import GIVE_UP, at_table, choose, pause, shown
from positions import arranged, seated
from sim.headless import Handheld
from sim.player import play_line
from support import GAME_IDS
from tools.solver.proofs import read_proofs

GOLF = GAME_IDS.index("golf")


def ask_for_way(handheld):
    pause(handheld, "Show the way")
    handheld.press(GIVE_UP if "hold A" in shown(handheld) else "a")


def tap_to_the_end(handheld):
    for _ in range(400):
        if handheld.app.session.game.won():
            break
        handheld.press("a")
    handheld.wait(4)


def go_astray(handheld):
    """Play at random, by buttons, for 40 moves or until there are none."""
    game, chooser = handheld.app.session.game, random.Random(1)
    for _ in range(40):
        if moves := sorted(set(game.moves()) - {game.shuffle}):
            play_line(handheld, [chooser.choice(moves)])


def proven(game_id, index=0):
    numbers = sorted(read_proofs(game_id))
    return Handheld(slot=GAME_IDS.index(game_id), number=numbers[index])


@pytest.mark.parametrize(
    "game_id", [each for each in GAME_IDS if Path(winnable.path(each)).exists()]
)
@pytest.mark.parametrize("astray", [False, True])
def test_a_alone_follows_the_way_to_a_helped_win(game_id, astray):
    handheld = proven(game_id, -astray)
    if astray:
        go_astray(handheld)
    ask_for_way(handheld)
    tap_to_the_end(handheld)
    assert "Won with help" in shown(handheld)
    assert handheld.app.store.statistics(handheld.app.store.slot).helped_wins == 1


@pytest.mark.parametrize("game_id", ["fortress", "pyramid", "klondike-3", "gaps"])
def test_from_a_lost_position_a_leads_to_the_way(game_id):
    slot = GAME_IDS.index(game_id)
    for number in sorted(read_proofs(game_id), key=lambda number: -games.grade(slot, number)):
        handheld = Handheld(slot=slot, number=number)
        while move := games.hint(handheld.app.session):
            handheld.app.table.play(move)
        handheld.wait(2)
        if "Cannot win" in shown(handheld):
            break
    handheld.press("a")
    assert handheld.app.page.items[handheld.app.page.index][0] == "Show the way"
    handheld.press("right")
    assert "lost" in shown(handheld)
    assert "winnable" not in shown(handheld)
    handheld.press("left")
    choose(handheld, "Show the way")
    handheld.press(GIVE_UP)
    tap_to_the_end(handheld)
    assert "Won with help" in shown(handheld)


def test_the_way_goes_back_only_as_far_as_it_must():
    handheld = proven("yukon")
    session = handheld.app.session
    line = read_proofs("yukon")[session.game.number]
    play_line(handheld, line[:10])
    cells = bytes(session.game.cells)
    play_line(handheld, [max(set(session.game.moves()) - set(line))])
    ask_for_way(handheld)
    assert (session.game.cells, handheld.app.table.cursor.ready) == (cells, line[10])


def test_a_power_cut_keeps_the_place_on_the_way_and_b_leaves_it():
    handheld = proven("klondike")
    ask_for_way(handheld)
    handheld.press("a " * 15 + "left hold-a b")
    ready = handheld.app.table.cursor.ready
    handheld = Handheld(handheld.board.storage)
    handheld.wait(1)
    assert (handheld.app.session.moves, handheld.app.table.cursor.ready) == (15, ready)
    handheld.press("b")
    handheld = Handheld(handheld.board.storage)
    handheld.wait(1)
    session = handheld.app.session
    assert (session.moves, session.helped, handheld.app.table.cursor.ready) == (15, True, 0)


def test_a_deal_with_no_proof_offers_no_way():
    handheld = Handheld(slot=GOLF, number=777_777)
    handheld.press("hold-a")
    assert "Show the way" not in [item[0] for item in handheld.app.page.items]


@pytest.mark.parametrize("again", ["", "Restart", "Deal by number"])
def test_one_hint_marks_the_win_however_the_deal_is_begun_again(again):
    handheld = proven("golf")
    handheld.press("hold-a a b")
    handheld = Handheld(handheld.board.storage)
    if again:
        pause(handheld, again)
        handheld.press("a" * (not at_table(handheld)))
    play_line(handheld, read_proofs("golf")[handheld.app.session.game.number])
    handheld.wait(4)
    assert "Won with help" in shown(handheld)


def test_a_lost_position_loses_its_tick_until_undo_leaves_it():
    handheld = seated("golf", arranged("golf", t1="9C 3C", w="2D", s="QH 6H"))
    handheld.app.table.grade = 1
    handheld.press("hold-a b wait-2")
    ticked = handheld.board.screen.panel
    handheld.press("down up wait-2")
    lost = handheld.board.screen.panel
    handheld.app.table.grade = 0
    handheld.press("hold-a b wait-2")
    assert handheld.board.screen.panel == lost
    handheld.app.table.grade = 1
    handheld.press("b wait-2")
    assert handheld.board.screen.panel == ticked


def test_taps_that_run_on_past_the_win_do_not_deal_again():
    handheld = proven("golf")
    ask_for_way(handheld)
    handheld.press("a " * 70)
    assert "Won with help" in shown(handheld)
    handheld.press("wait-1 a")
    assert at_table(handheld)


def test_a_deal_that_is_held_ready_marks_the_stock_alone():
    handheld = proven("klondike")
    table = handheld.app.table
    handheld.press("down wait-2")
    table.cursor.hold(table.cursor.deal)
    table.update()
    assert [place for place, mark in enumerate(table.view.shown) if mark] == [table.game.stock]


def test_a_held_a_does_not_deal_a_win_away():
    handheld = proven("golf")
    ask_for_way(handheld)
    tap_to_the_end(handheld)
    handheld.press("hold-a b")
    assert "Won with help" in shown(handheld)
