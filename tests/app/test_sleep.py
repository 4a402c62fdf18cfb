"""Power-on, the clock, sleep and the battery."""

import pytest

import games
from app.keys import UP, A, B
from app.loop import App
from pages import at_table, choose, pause, shown
from sim.headless import Handheld
from sim.portable import MemoryStorage
from support import GAME_IDS

GOLF = GAME_IDS.index("golf")


@pytest.mark.parametrize("word", ["up", "down", "left", "right", "a", "b", "hold-a", "hold-b"])
def test_the_panel_dims_then_sleeps_and_the_waking_press_does_nothing(word):
    handheld = Handheld(slot=0, number=1)
    screen, session = handheld.board.screen, handheld.app.session
    handheld.press("down wait-59")
    picture = screen.panel
    assert screen.level == 2
    handheld.wait(2)
    assert screen.level == 1
    handheld.wait(3600)
    assert screen.level == 0
    handheld.press(word)
    assert (screen.level, screen.panel, session.moves) == (2, picture, 1)
    assert session.seconds in (60, 61)
    handheld.press("down")
    assert session.moves == 2


def test_the_clock_is_stored_when_it_stops():
    storage = MemoryStorage()
    Handheld(storage, 0, 1).press("down wait-70")
    assert Handheld(storage).app.session.seconds == 60


def test_a_and_b_at_a_cold_start_run_the_self_test_and_leave_the_saves(capsys):
    storage = MemoryStorage()
    handheld = Handheld(storage, GOLF, 42)
    handheld.press("down")
    stored = bytes(storage.data)
    handheld.board.cold_start = True
    for button in (4, 5):
        handheld.board.buttons.push(button, True, 0)
    handheld.app = App(handheld.board, games)
    handheld.app.start()
    handheld.press("a a b up down left")
    assert "Press each one" in shown(handheld)
    handheld.press("right a a")
    assert handheld.board.screen.panel == [(1 << 128) - 1] * 64
    handheld.press("a a")
    assert "Free heap" in shown(handheld)
    assert capsys.readouterr().out.count("cursor") == len(GAME_IDS) + 1
    handheld.press("a")
    assert (handheld.app.session.game.number, storage.data) == (42, stored)


def booted_with(buttons, cold, storage=None):
    handheld = Handheld(storage)
    handheld.board.cold_start = cold
    for button in buttons:
        handheld.board.buttons.push(button, True, handheld.board.ticks())
    handheld.app = App(handheld.board, games)
    handheld.app.start()
    return handheld


@pytest.mark.parametrize("button", range(9))
def test_a_button_held_through_a_boot_does_nothing(button):
    storage = MemoryStorage()
    Handheld(storage, 0, 1).press("down down down b")
    handheld = booted_with([button], False, storage)
    picture = handheld.board.screen.panel
    handheld.wait(3)
    handheld.board.buttons.push(button, False, handheld.board.ticks())
    handheld.wait(2)
    assert (handheld.app.session.moves, handheld.board.screen.panel) == (2, picture)


def test_the_self_test_opens_with_a_stuck_button_names_it_and_goes_on():
    handheld = booted_with([UP, A, B], True)
    assert "Stuck: Up" in shown(handheld)
    assert handheld.board.version in shown(handheld)
    handheld.press("a b down left right a")
    assert "Self-test: panel" in shown(handheld)


@pytest.mark.parametrize("seconds", [3, 75, 4000])
def test_time_in_which_the_firmware_did_not_run_is_not_play(seconds):
    handheld = Handheld(slot=0, number=1)
    handheld.wait(5.5)
    handheld.board.elapsed += 1000 * seconds
    handheld.wait(2)
    assert handheld.app.session.seconds == 7


def test_deep_sleep_comes_after_ten_minutes_with_all_saved():
    handheld = Handheld(slot=0, number=1)
    sleeps = []
    handheld.board.hibernate = lambda: sleeps.append(bytes(handheld.board.storage.data))
    handheld.press("down" + " wait-60" * 9)
    assert not sleeps
    handheld.press("wait-60 " * 3)
    assert Handheld(MemoryStorage(sleeps[0])).app.session.moves == 1


def test_brightness_is_kept_through_dimming_and_a_power_cut():
    handheld = Handheld(slot=0, number=1)
    pause(handheld, "Settings")
    choose(handheld, "Brightness")
    assert handheld.board.screen.brightness == 60
    handheld.press("wait-200 a")
    assert (handheld.board.screen.brightness, handheld.board.screen.level) == (60, 2)
    assert Handheld(handheld.board.storage).board.screen.brightness == 60


def test_the_menu_shows_the_charge_and_a_low_one_is_told_once():
    handheld = Handheld(slot=0, number=1)
    pictures = set()
    for charge in (-1, 100, 40):
        handheld.board.battery = lambda charge=charge: charge
        handheld.press("wait-31 hold-a")
        pictures.add(tuple(handheld.board.screen.panel))
        handheld.press("b")
    assert len(pictures) == 3
    handheld.board.battery = lambda: 9
    handheld.wait(31)
    assert "Battery low" in shown(handheld)
    handheld.press("a wait-31 left wait-31")
    assert at_table(handheld)


def test_a_game_that_is_not_being_saved_is_never_lost_to_deep_sleep():
    handheld = Handheld(MemoryStorage(bytes(range(256)) * 16), 0, 1)
    sleeps = []
    handheld.board.hibernate = lambda: sleeps.append(True)
    handheld.press("b down" + " wait-60" * 12)
    assert (handheld.app.session.moves, sleeps) == (1, [])


def test_warnings_follow_the_battery_down_and_up_and_down_again():
    handheld = Handheld(slot=0, number=1)
    told = []
    for charge in (50, 10, 11, 9, 12, 3, 2, 4, 3, -1, 80, 9, 60, 2, 1):
        handheld.board.battery = lambda charge=charge: charge
        handheld.press("left wait-31")
        if "Battery low" in shown(handheld):
            assert f"{charge}% is left" in shown(handheld)
            told.append(charge)
    assert told == [10, 3, 9, 2]
