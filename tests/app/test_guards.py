"""What cannot be undone takes an act that tapping or a pocket does not produce."""

import random

import pytest

from pages import GIVE_UP, at_table, pause, shown
from positions import arranged, seated
from sim.headless import Handheld
from sim.portable import MemoryStorage
from support import GAME_IDS

GOLF = GAME_IDS.index("golf")


TAPS = ["up", "down", "left", "right", "a", "a", "b"]


def at_stake(label):
    """A handheld with a deal in progress, that has been asked to give it up."""
    handheld = Handheld(slot=GOLF, number=1)
    handheld.press("down down")
    pause(handheld, label)
    return handheld


@pytest.mark.parametrize("label", ["New deal", "Restart"])
@pytest.mark.parametrize(
    "words",
    ["a a a a", "hold-a", "a hold-a", "up a a a", "up up hold-a", "down up hold-a", "hold-up b"],
)
def test_near_misses_keep_the_deal(label, words):
    handheld = at_stake(label)
    handheld.press(words)
    assert (handheld.app.session.moves > 0, handheld.app.session.game.number) == (True, 1)


def test_the_guard_says_what_to_do_and_gives_up_waiting():
    handheld = at_stake("New deal")
    assert "Up, then hold A" in shown(handheld)
    handheld.press("up")
    assert "Now hold A" in shown(handheld)
    handheld.wait(21)
    assert at_table(handheld)
    pause(handheld, "New deal")
    handheld.press(GIVE_UP)
    assert (handheld.app.session.moves, at_table(handheld)) == (0, True)


def test_taps_of_a_at_a_dead_end_keep_the_deal():
    handheld = seated("golf", arranged("golf", t1="9C 3C", w="2D", s="6H"))
    game = handheld.app.session.game
    handheld.press("down" + " a" * 10)
    assert handheld.app.session.game is game


def test_a_pocket_does_not_erase_the_statistics():
    handheld = Handheld(slot=GOLF, number=1)
    handheld.press("down wait-200 a hold-a left a a a hold-a hold-a")
    assert handheld.app.store.statistics(GOLF).played == 1


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("label", ["New deal", "Statistics"])
def test_no_taps_give_up_a_deal_or_erase(label, seed):
    handheld = at_stake(label)
    chooser = random.Random(seed)
    for _ in range(8):
        handheld.press(" ".join(chooser.choices(TAPS, k=12)))
    again = Handheld(handheld.board.storage, GOLF)
    assert (again.app.session.game.number, again.app.store.statistics(GOLF).played) == (1, 1)


@pytest.mark.parametrize(("answer", "then"), [(GIVE_UP, (GOLF, 2)), ("b", (0, 7))])
def test_a_deal_asked_for_from_outside_changes_nothing_until_it_is_answered(answer, then):
    storage = MemoryStorage()
    Handheld(storage, GOLF, 1).press("down")
    handheld = Handheld(storage, 0, 7)
    handheld.press("down")
    handheld.app.start(GOLF, 2, ask=True)
    handheld.wait(50)
    assert shown(handheld).startswith("Golf") and "Give up #1 for #2?" in shown(handheld)
    assert Handheld(MemoryStorage(storage.data)).app.store.slot == 0
    handheld.press(answer)
    assert (handheld.app.store.slot, handheld.app.session.game.number) == then


def test_with_nothing_to_ask_the_other_game_is_said_to_be_kept_and_no_press_is_lost():
    handheld = Handheld(None, 0, 7)
    handheld.press("down")
    handheld.app.start(GOLF, 2, ask=True)
    assert "Klondike" in shown(handheld) and "is kept" in shown(handheld)
    handheld.press("down")
    assert (handheld.app.page is handheld.app.table, handheld.app.session.moves) == (True, 1)


def test_the_number_of_the_deal_in_play_is_asked_about_as_such():
    handheld = Handheld(slot=GOLF, number=1)
    handheld.press("down hold-a down right a a")
    assert "Deal it again?" in shown(handheld)
