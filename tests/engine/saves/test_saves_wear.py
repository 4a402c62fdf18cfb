"""Erases an hour, at a press every two seconds. `pytest -s -n0` prints them."""

import pytest

from chips import KINDS, Chip
from saves_support import SLOTS, Player, all_in_progress, slot_of

RATED_ERASES = 100_000
PRESSES_AN_HOUR = 1800
HOURS = 2


def one_game(player, press):
    player.wander(1)


def all_in_turn(player, press):
    if press % 30:
        player.wander(1)
    else:
        player.switch(press // 30 % len(SLOTS))


def rounds_of_golf_with_hints(player, press):
    if not (press and player.move()):
        player.deal(slot_of("golf"), 1 + press, cursor=press.to_bytes(8))
    elif press % 3 == 0:  # The menu stores the clock.
        player.session.helped = True
        player.session.seconds += 5
        player.store.record(player.session)


@pytest.mark.parametrize("habit", [one_game, all_in_turn, rounds_of_golf_with_hints])
@pytest.mark.parametrize("kind", KINDS)
def test_an_hour_a_day_lasts_ten_years(kind, habit):
    chip = Chip(kind)
    player = Player(chip.storage())
    all_in_progress(player)
    player.switch(0)
    chip.drive.erases.clear()
    chip.nvm.erases = 0
    for press in range(HOURS * PRESSES_AN_HOUR):
        habit(player, press)
    an_hour = max(chip.nvm.erases, *chip.drive.erases.values()) / HOURS
    years = RATED_ERASES / an_hour / 365
    print(f"\n{kind}, {habit.__name__}: {an_hour} erases an hour, {years:.0f} years")
    assert player.store.saving and years >= 10
