"""Flipped bits, other programs' data, and storage that fails."""

import functools
import random
from unittest import mock

import pytest

from chips import KINDS, Chip
from engine.saves import records
from engine.store import DAMAGED, FAILING, FOREIGN, NEWER, SHORT_OF_HEAP, SOUND
from saves_support import Flash, Player, compact, slot_of, snapshot, stored

SOME = KLONDIKE, GOLF, MONTANA = tuple(map(slot_of, ("klondike", "golf", "montana")))


def live_in(storage):
    """Statistics and positions, some in a snapshot, some in the journal, and some in both."""
    player = Player(storage, 1)
    player.store.settings[1] = 1
    player.store.save_settings()
    for slot in (GOLF, MONTANA):
        player.win(slot)
        player.deal(slot, 77)
        player.wander(5)
    compact(player.store)
    player.win(GOLF, 1)
    player.deal(KLONDIKE, 3)
    player.wander(20)
    return player


@functools.cache
def lived_in():
    return live_in(Flash()).storage.data


def statistics(found):
    return {key: value for key, value in found.items() if key[0] == "statistics"}


def test_no_flipped_bit_loses_any_statistics_or_goes_unreported():
    data, whole, chooser = lived_in(), stored(lived_in(), SOME), random.Random(1)
    used = len(data.rstrip(b"\xff"))
    assert len(statistics(whole)) == 3
    for at in range(used):
        flipped = bytearray(data)
        flipped[at] ^= 1 << chooser.randrange(8)
        found = stored(bytes(flipped), SOME)
        assert statistics(found) == statistics(whole), at
        # Damage to the very last record cannot be told from a write that was cut.
        assert found == whole or found["verdict"] == DAMAGED or at >= used - 9, at


def test_no_damaged_slot_of_a_ring_loses_any_statistics():
    chip = Chip("samd51")
    live_in(chip.storage())
    whole = statistics(stored(chip.storage(), SOME))
    for index, sector in chip.drive.sectors.items():
        for at in range(20, len(sector), 512):
            if sector[at - 20 : at + 492] != b"\xff" * 512:
                twin = chip.copy()
                twin.drive.sectors[index] = sector[:at] + bytes([sector[at] ^ 4]) + sector[at + 1 :]
                assert statistics(stored(twin.storage(), SOME)) == whole, (index, at)


UNSOUND = {
    DAMAGED: lambda: lived_in()[:-560] + bytes(560),
    NEWER: lambda: records.seal(b"PPat\3\0\0").ljust(4096, b"\xff"),
    FOREIGN: lambda: random.Random(1).randbytes(4096),
}


@pytest.mark.parametrize("verdict", UNSOUND)
def test_nothing_is_overwritten_until_the_player_accepts(verdict):
    player = Player(Flash(data := UNSOUND[verdict]()))
    assert player.verdict == verdict
    player.deal(GOLF, 5)
    player.wander(700)
    assert (player.storage.data, player.store.saving) == (data, False)
    player.store.accept()
    again = Player(player.storage)
    assert (again.verdict, snapshot(again.session)) == (SOUND, snapshot(player.session))
    assert again.statistics(MONTANA)[1] == (verdict == DAMAGED)


def test_a_file_that_is_cut_short_is_damaged_and_keeps_what_is_whole():
    data = lived_in()
    for size in range(200, len(data), 97):
        assert stored(data[:size], SOME)["verdict"] == DAMAGED, size
    assert statistics(stored(data[:-9], SOME)) == statistics(stored(data, SOME))


def test_a_journal_whose_snapshot_has_gone_is_damaged_and_keeps_what_it_holds():
    chip = Chip("rp2")
    player = live_in(chip.storage())
    again = Player(Chip("rp2", nvm=bytes(chip.nvm.contents)).storage())
    assert (again.verdict, snapshot(again.session)) == (DAMAGED, snapshot(player.session))


def test_everything_works_without_storage_in_bounded_heap():
    player = live_in(None)
    player.wander(3000)
    log = player.store.keeper.log
    assert log.changes[b"klondike"] is log.position(b"klondike")
    assert len(log.position(b"klondike").steps) < 3000
    expected = snapshot(player.session)
    assert player.switch(MONTANA) and player.switch(KLONDIKE)
    assert (snapshot(player.session), player.statistics(GOLF)[1]) == (expected, 2)
    assert not player.store.saving


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("part", ["nvm", "drive"])
def test_worn_flash_is_noticed_and_spoils_nothing_that_was_stored(kind, part):
    chip = Chip(kind)
    getattr(chip, part).worn = kind == "samd51"  # Only its first journal writes its nvm.
    player = Player(chip.storage())
    player.deal(KLONDIKE, 3)
    getattr(chip, part).worn = True
    last = None
    for _ in range(900):
        last = snapshot(player.session) if player.store.saving else last
        player.move()
    assert (player.store.trouble, player.store.saving) == (FAILING, False)
    if kind == "rp2":
        assert Player(chip.storage()).session.moves >= last[4]


def test_a_compaction_short_of_heap_says_so_and_is_made_later(monkeypatch):
    player = Player(Flash())
    player.deal(KLONDIKE, 3)
    with monkeypatch.context() as patch:
        patch.setattr("engine.saves.compaction.Snapshot", mock.Mock(side_effect=MemoryError))
        for _ in range(600):
            player.move()
    assert (player.store.trouble, player.store.saving) == (SHORT_OF_HEAP, False)
    player.move()
    assert player.store.saving
    assert snapshot(Player(player.storage).session) == snapshot(player.session)
