"""The whole firmware on the virtual board, switched off at awkward moments."""

from types import SimpleNamespace

import pytest

import games
from app.look import UNSAVED
from boards import booted
from engine.store import LENT, SOUND, UNPREPARED
from pages import GIVE_UP, choose, pause
from saves_support import Flash, Player, all_in_progress, proofs_of, slot_of, snapshot, stored
from sim.board_saves import Places, from_board, onto_board
from support import ROOT

GOLF = slot_of("golf")
BOTH_CHIPS = pytest.mark.parametrize("profile", ["pico", "pybadge"])
SAMPLES = sorted((ROOT / "tests" / "saves").glob("v1-*.bin"))


def switched_on(profile="pico", **options):
    return booted(profile, draws=False, **options)


def off_and_on(device, profile="pico", **options):
    nvm, file = bytes(device.chip.nvm.contents), device.chip.drive.contents
    return switched_on(profile, nvm=nvm, file=file, **options)


def with_save(save, **options):
    nvm, file = onto_board(save)
    return switched_on(nvm=nvm, file=file, **options)


def position(device):
    return snapshot(device.app.session)[:5]


def seat(device):
    """What `pages` works."""
    return SimpleNamespace(app=device.app, press=device.press)


def page_name(device):
    return type(device.app.page).__name__


def deal_on(device, presses):
    """Klondike's stock never runs out."""
    for _ in range(presses):
        device.press("down")


def deal_until(device, condition):
    assert any(condition() or deal_on(device, 1) for _ in range(1000))


def test_short_sittings_on_a_pybadge_keep_every_win():
    device = switched_on("pybadge")
    for day in range(3):
        for number, line in proofs_of(GOLF)[3 * day : 3 * day + 3]:
            device.press(f"deal-{GOLF}-{number}")
            for move in line:
                device.app.session.apply(move)
                device.app.store.record(device.app.session)
        device = off_and_on(device, "pybadge")
    assert device.app.store.statistics(GOLF).won == 9


def test_a_cut_in_a_compaction_keeps_every_game():
    player = Player(Flash())
    all_in_progress(player)
    device, moments = with_save(player.storage.data), []
    device.press("deal-0-1")
    nvm, store = device.chip.nvm, device.chip.nvm._store

    def watched(start, data):
        store(start, data)
        if data == b"\xff" * 4096:  # The journal has been erased, and not yet begun again.
            moments.append((bytes(nvm.contents), device.chip.drive.contents, position(device)))

    nvm._store = watched
    deal_until(device, lambda: moments)
    again = switched_on(nvm=moments[0][0], file=moments[0][1])
    assert (again.app.store.verdict, position(again)) == (SOUND, moments[0][2])
    assert len(again.app.store.saved_slots()) == len(games.ids())


def test_a_flat_battery_does_not_stop_the_saving():
    device = switched_on(volts=2.7)
    device.press("deal-0-1 wait-31")
    assert page_name(device) == "Alert"
    device.press("wait-1 a")
    deal_on(device, 600)
    assert device.chip.nvm.erases and device.app.session.moves == 600
    before = position(device)
    assert position(off_and_on(device, volts=2.7)) == before


def test_a_battery_that_runs_down_twice_is_told_of_twice():
    device = switched_on(volts=4.2)
    device.press("deal-0-1")
    pages = []
    for volts in (4.2, 2.95, 2.95, 4.2, 2.95):
        device.chip.volts = volts
        device.press("wait-31")
        pages.append(page_name(device) == "Alert")
        device.press("wait-1 a" if pages[-1] else "right")
    assert pages == [False, True, False, False, True]


@BOTH_CHIPS
def test_ten_minutes_of_thought_stay_on_the_clock(profile):
    device = switched_on(profile)
    device.press("deal-0-1" + " wait-30 right" * 20)
    seconds = device.app.session.seconds
    assert seconds > 600
    assert seconds - 60 <= off_and_on(device, profile).app.session.seconds <= seconds


@BOTH_CHIPS
def test_a_computer_may_write_until_the_game_has_been_played(profile):
    device = switched_on(profile, computer=True)
    assert device.chip.drive.readonly
    device = switched_on(profile)
    device.press("deal-0-1 down")
    device = off_and_on(device, profile, computer=True)
    deal_on(device, 600)
    assert (device.chip.drive.readonly, device.app.store.saving) == (False, True)
    before = position(device)
    assert position(off_and_on(device, profile)) == before


@BOTH_CHIPS
def test_a_first_game_on_a_computer_asks_for_the_drive_before_anything_is_lost(profile):
    device = switched_on(profile, computer=True)
    device.press("deal-0-1")
    deal_until(device, lambda: device.app.page is not device.app.table)
    assert device.app.store.trouble == LENT
    before = position(device) if device.app.session.moves else None
    device.press("wait-1 " + GIVE_UP + " wait-2")
    assert not device.chip.drive.readonly
    assert (device.app.store.trouble, device.app.store.saving) == (0, True)
    assert before is None or position(device) == before


def test_play_that_is_not_saved_shows_it_until_the_computer_has_gone():
    device = switched_on("pybadge", computer=True)
    device.press("deal-0-1 wait-1 b down wait-1 down wait-1")
    assert device.app.table.badge == UNSAVED
    device.plug(False)
    device.press("down wait-1")
    assert device.app.table.badge != UNSAVED
    assert off_and_on(device, "pybadge").app.session.moves == 3


@pytest.mark.parametrize("drive", [{"file_pieces": 2}, {"file": b""}, {"file": b"\xff" * 9000}])
def test_a_file_that_is_unsafe_to_write_is_not_written_and_the_player_is_told(drive):
    device = switched_on(**drive)
    device.press("deal-0-1")
    deal_until(device, lambda: device.app.page is not device.app.table)
    assert (device.app.store.trouble, device.app.store.saving) == (UNPREPARED, True)
    device.press("wait-1 a")
    deal_until(device, lambda: device.app.page is not device.app.table)
    device.press("wait-1 a wait-1")
    assert device.app.table.badge == UNSAVED
    assert not device.chip.drive.erases


@BOTH_CHIPS
def test_the_menu_hands_the_drive_over_with_all_the_play_on_it(profile):
    device = switched_on(profile)
    device.press("deal-0-1 down")
    device = off_and_on(device, profile, computer=True)
    device.press("down")
    pause(seat(device), "USB drive")
    device.press(GIVE_UP)
    assert (device.chip.safe_mode, device.chip.drive.readonly) == (True, True)
    assert switched_on(profile, file=device.chip.drive.contents).app.session.moves == 2


def test_the_menu_offers_no_drive_without_a_computer_and_no_save_row():
    device = switched_on()
    device.press("deal-0-1 down hold-a")
    for label in ("USB drive", "Save"):
        with pytest.raises(AssertionError, match="in the menu"):
            choose(seat(device), label)


@pytest.mark.parametrize("computer", [True, False])
def test_b_held_at_power_on_hands_the_drive_to_a_computer(computer):
    device = switched_on()
    device.press("deal-0-1 down")
    device = off_and_on(device, held="b", computer=computer)
    assert device.chip.safe_mode == computer
    assert computer or device.app.session.moves == 1


@pytest.mark.parametrize("profile", ["pico", "picosystem"])
def test_a_deep_sleep_leaves_the_directory_alone_and_the_panel_asleep(profile):
    device = switched_on(profile)
    device.press("deal-0-1")
    deal_until(device, lambda: device.chip.drive.erases)
    before = position(device)
    device.press("wait-620")
    assert (device.chip.deep_sleeps, device.chip.drive.directory_erases) == (1, 0)
    assert not getattr(device.chip.panel, "awake", device.chip.panel.on)
    device.press("a wait-3")
    assert device.chip.panel.lit and position(device) == before


@BOTH_CHIPS
@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)
def test_a_board_that_is_upgraded_opens_its_old_save_and_goes_on(profile, sample):
    old = stored(sample.read_bytes())
    nvm = sample.read_bytes().ljust(8192 if profile == "pybadge" else 4096, b"\xff")
    device = switched_on(profile, nvm=nvm, computer=True)
    device.press("wait-1")
    device = off_and_on(device, profile)
    assert device.app.store.keeper.generation == 1
    new = stored(from_board(Places(bytes(device.chip.nvm.contents), device.chip.drive.contents)))
    assert position(device)[:2] == old["position", old["slot"]][:2]
    for part in ("position", "statistics"):  # The game in play may have finished itself.
        del old[part, old["slot"]], new[part, old["slot"]]
    assert new == old
