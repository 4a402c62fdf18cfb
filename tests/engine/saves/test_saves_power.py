"""A power cut in every flash operation of long play, on both kinds of chip."""

import random

import pytest

import hal.storage
from chips import KINDS, Chip
from engine.saves import compaction
from engine.saves.records import body_start, read_header
from engine.store import SOUND, Store
from saves_support import Player, all_in_progress, proofs_of, slot_of, snapshot, stored
from sim.portable import MemoryStorage
from sim.transfer import copy_saves, opened
from support import ROOT

SOME = KLONDIKE, GOLF, MONTANA = tuple(map(slot_of, ("klondike", "golf", "montana")))
SAMPLES = sorted((ROOT / "tests" / "saves").glob("v1-*.bin"))


class Witness:
    """Holds every cut during an act to leaving the saves as they were before it, or after."""

    def __init__(self, chip, slots=SOME):
        self.chip, self.slots, self.cuts, self.count = chip, slots, [], 0
        self.before = self.found(chip)
        chip.on_cut = self.cuts.append

    def found(self, chip):
        return stored(chip.copy().storage(), self.slots)

    def check(self):
        after = self.found(self.chip)
        assert after["verdict"] == SOUND
        for cut in self.cuts:
            assert self.found(cut) in (self.before, after)
        self.count += len(self.cuts)
        self.before = after
        self.cuts.clear()


def acts(player, chooser):
    """Each is one press: of play, wins, new deals, changes of game and settings."""
    for nth in range(3):
        number, line = proofs_of(GOLF)[nth]
        yield lambda number=number: player.deal(GOLF, number, cursor=chooser.randbytes(8))
        yield from (lambda move=move: player.move(move) for move in line)
        for slot in (MONTANA, KLONDIKE):
            yield lambda slot=slot: player.switch(slot) or player.deal(slot, 3)
            yield from [lambda: player.wander(1)] * (40 if slot == MONTANA else 150)
        player.store.settings[0] = nth + 1
        yield player.store.save_settings


@pytest.mark.parametrize("first_block", [8, 13])
@pytest.mark.parametrize("kind", KINDS)
def test_a_cut_in_any_operation_loses_at_most_the_press_being_written(kind, first_block):
    chip = Chip(kind, first_block)
    witness, player = Witness(chip), Player(chip.storage(), first_block)
    for act in acts(player, random.Random(first_block)):
        act()
        witness.check()
        assert witness.before["position", player.store.slot] == snapshot(player.session)
    assert player.store.keeper.generation >= 2 and witness.count > 700
    assert not chip.harmed_neighbours()


@pytest.mark.parametrize("kind", KINDS)
def test_a_heap_with_no_hole_for_a_sector_compacts_as_safely(kind, monkeypatch):
    def in_pieces(size):
        if size > 1100:
            raise MemoryError
        return bytearray(size)

    chip = Chip(kind)
    player = Player(chip.storage())
    for slot in SOME:
        player.deal(slot, 3)
        player.wander(100)
    for module in (hal.storage, compaction):
        monkeypatch.setattr(module, "bytearray", in_pieces, raising=False)
    witness, generation = Witness(chip), player.store.keeper.generation
    player.store.keeper.compact()
    player.move()
    witness.check()
    assert witness.before["position", player.store.slot] == snapshot(player.session)
    assert player.store.keeper.generation == generation + 1 and not player.store.trouble


@pytest.mark.parametrize("kind", KINDS)
def test_a_snapshot_that_was_torn_under_its_header_never_outranks_later_presses(kind):
    chip = Chip(kind)
    player = Player(chip.storage())
    all_in_progress(player)
    keeper = player.store.keeper
    keeper.compact()
    player.move()
    keeper.plan()
    bank = keeper.bank
    while keeper.bank == bank:  # The snapshot is then whole, and the journal is still the old one.
        keeper.upkeep()
    start = body_start(read_header(keeper.header)[3])
    player.storage.write(keeper.bank, start, b"\xff" * 512)

    player = Player(chip.storage())
    player.store.keeper.plan()
    while player.storage.read(keeper.bank, start, start + 512) == b"\xff" * 512:
        player.store.keeper.upkeep()
    assert player.session.apply(player.session.game.moves()[0])
    Store.record(player.store, player.session)  # With no idle time after it.
    slot = player.store.slot
    assert stored(chip.storage(), [slot])["position", slot] == snapshot(player.session)


def test_the_engine_and_the_board_agree_on_the_size_of_a_bank():
    assert compaction.BANK_SIZE == hal.storage.BANK_SIZE


@pytest.mark.parametrize("kind", KINDS)
def test_play_goes_on_from_one_cut_to_the_next(kind):
    chip, chooser = Chip(kind), random.Random(kind)
    Player(chip.storage()).deal(KLONDIKE, 3)
    for _ in range(250):
        player, cuts = Player(chip.storage(), chooser.random()), []
        assert player.verdict == SOUND
        player.wander(chooser.randrange(4))
        before = snapshot(player.session)
        chip.on_cut = cuts.append
        player.move()
        if chooser.random() < 0.2:
            player.store.keeper.compact()
        chip = chooser.choice(cuts)
        assert stored(chip.storage(), [0])["position", 0] in (before, snapshot(player.session))
    assert player.store.keeper.generation > 10


@pytest.mark.parametrize("first_block", range(8, 16))
def test_wherever_the_file_lies_no_write_reaches_a_neighbour_or_the_other_bank(first_block):
    chip = Chip("samd51", first_block)
    storage, touched = chip.storage(), []
    storage.unlock()
    for bank in (0, 1):
        storage.write(bank, 0, bytes(56 * 1024))
        touched.append(set(chip.drive.erases))
        chip.drive.erases.clear()
    storage.begin_journal(b"?")
    for at in range(1, 96):
        storage.append(at, b"?")
    assert set(chip.drive.erases.values()) == {1}
    assert not (touched[0] & touched[1] or touched[1] & set(chip.drive.erases))
    assert not chip.harmed_neighbours()


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)
@pytest.mark.parametrize("kind", KINDS)
def test_a_cut_cannot_spoil_a_migration(kind, sample):
    chip = Chip(kind, nvm=sample.read_bytes())
    witness = Witness(chip, range(16))
    assert witness.before == stored(sample.read_bytes(), range(16))
    player = Player(chip.storage())
    assert player.store.keeper.generation == 1
    cuts, before = list(witness.cuts), witness.before
    witness.check()
    assert witness.before == before and len(cuts) > 5
    for cut in cuts:  # And the next boot finishes it.
        assert Player(cut.storage()).store.saving
        assert stored(cut.storage(), range(16)) == before


@pytest.mark.parametrize("kind", KINDS)
def test_a_cut_in_a_restore_leaves_the_old_saves_or_the_new(kind):
    chip, other = Chip(kind), Player(MemoryStorage())
    for player, slot in ((Player(chip.storage()), GOLF), (other, MONTANA)):
        player.win(slot)
        player.store.keeper.compact()
        player.deal(KLONDIKE, slot)
    witness = Witness(chip)
    assert not copy_saves(opened(other.storage), chip.storage())
    witness.check()
    assert witness.before == stored(other.storage.data, SOME) and witness.count > 5
