"""A terminal's auto-repeat, on a clock of our own."""

import time

import pytest

from app.keys import LEFT, MENU, REDO, A, B
from sim.keys import HOLD_A, SCREENSHOT
from sim.terminal import Terminal


@pytest.fixture
def taps(monkeypatch):
    """What a terminal that is read every so often makes of keys typed at these milliseconds."""

    def read(typed, every=10):
        waiting, actions = list(typed), []

        def read_keys(wait_seconds):
            due = [name for when, name in waiting if when <= now]
            del waiting[: len(due)]
            return due

        terminal = Terminal(read_keys)
        monkeypatch.setattr(time, "monotonic", lambda: now / 1000)
        for now in range(0, typed[-1][0] + 500, every):  # noqa: B007
            actions += [event.action for event in terminal.events(0) if event.pressed]
        return actions

    return read


def held(name, delay=500, period=33, start=0):
    return [(start + when, name) for when in (0, *range(delay, 1500, period))]


@pytest.mark.parametrize("every", [1, 10, 150])
@pytest.mark.parametrize(("delay", "period"), [(250, 33), (500, 30), (660, 40), (1000, 33)])
def test_a_held_a_is_one_tap_however_busy_the_game(taps, delay, period, every):
    assert taps(held("a", delay, period), every) == [A]


@pytest.mark.parametrize(
    ("name", "action"),
    [("return", A), ("space", A), ("m", MENU), ("tab", HOLD_A), ("s", SCREENSHOT)],
)
def test_so_are_the_like_of_it_on_a_slow_keyboard(taps, name, action):
    assert taps(held(name, 375, 90)) == [action]


def test_a_key_counts_again_once_it_has_been_let_go(taps):
    assert taps([*held("a"), *held("a", start=1700), (3400, "a")]) == [A, A, A]


@pytest.mark.parametrize("gap", [120, 250, 500, 2000])
def test_quick_taps_all_count(taps, gap):
    assert taps([(gap * count, "a") for count in range(6)]) == [A] * 6


def test_a_tap_in_doubt_keeps_its_turn(taps):
    assert taps([(0, "a"), (300, "a"), (320, "left"), (340, "a")]) == [A, A, LEFT, A]


def test_pasted_keys_all_count(taps):
    assert taps([(0, "a")] * 3 + [(20, "a"), (20, "a"), (20, "b")]) == [A] * 5 + [B]


@pytest.mark.parametrize(("name", "action"), [("left", LEFT), ("backspace", B), ("r", REDO)])
def test_arrows_undo_and_redo_go_on_while_held(taps, name, action):
    assert taps(held(name)) == [action] * len(held(name))
