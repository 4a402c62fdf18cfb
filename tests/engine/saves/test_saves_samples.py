"""Saves made by released versions. Never change these files: add new ones."""

import json

import pytest

import games
from boards import needs_micropython, needs_wasm
from engine.saves.records import VERSION, version_of
from engine.store import DAMAGED, SOUND, Store
from saves_portable import describe, describe_additions, play_every_game
from saves_support import Flash, Names, Player, compact, snapshot, stored
from sim.headless import Handheld
from sim.virtual import run_programs
from support import ROOT

SAMPLES = sorted((ROOT / "tests" / "saves").glob("*.bin"))
every_sample = pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)


def contents(sample):
    return json.loads(sample.with_suffix(".json").read_text())


def additions(sample):
    found = json.loads(sample.with_suffix(".additions.json").read_text())
    found.pop("owed", None)  # Format 1's count of wear, which is no part of anybody's play.
    return found


def test_the_samples_of_version_1_are_there():
    assert {"v1-every-record", "v1-full", "v1-helped-and-wide"} <= {path.stem for path in SAMPLES}


@every_sample
def test_a_sample_holds_exactly_what_it_did(sample):
    assert describe(Flash(sample.read_bytes())) == contents(sample)
    assert describe_additions(Flash(sample.read_bytes())) == additions(sample)


@every_sample
def test_a_sample_holds_the_same_once_it_is_rewritten(sample):
    player = Player(Flash(sample.read_bytes()))
    compact(player.store)
    assert version_of(player.storage.data) == VERSION
    assert describe(Flash(player.storage.data)) == contents(sample)
    assert describe_additions(Flash(player.storage.data)) == additions(sample)


@every_sample
def test_the_firmware_boots_into_a_sample_and_goes_on_saving(sample):
    flash = Flash(sample.read_bytes())
    handheld = Handheld(flash)
    session = handheld.app.session
    expected = list(contents(sample)["games"].values())[contents(sample)["slot"]]
    assert bytes(session.game.cells).hex() == expected["table"]
    handheld.press("b")
    assert flash.appends
    assert snapshot(Player(flash).session)[:5] == snapshot(session)[:5]


@pytest.mark.parametrize(
    ("ids", "owner"),
    [
        (["spider", "freecell", "golf"], "freecell"),
        (["klondike", "spider", "mine", "freecell"], "mine"),
        (["klondike"], "freecell"),
    ],
)
def test_an_old_slot_goes_to_the_game_that_had_it(ids, owner):
    sample = SAMPLES[0].with_name("v1-helped-and-wide.bin").read_bytes()
    store, known = Store(Flash(sample), Names(ids)), Store(Flash(sample), games)
    assert store.survey() == known.survey() == SOUND
    tallies, expected = store.keeper.log.tallies, known.keeper.log.tallies
    assert tallies[owner.encode()] == expected[b"freecell"]
    assert (tallies[b"golf"], b"spider" in tallies) == (expected[b"golf"], False)


def test_damage_to_an_old_save_is_reported_and_never_faults():
    data = SAMPLES[0].read_bytes()
    whole, used = stored(data, range(15)), len(data.rstrip(b"\xff"))
    for at in range(0, used - 200, 29):
        found = stored(data[:at] + bytes([data[at] ^ 16]) + data[at + 1 :], range(15))
        assert found == whole or found["verdict"] == DAMAGED, at


@pytest.mark.parametrize(
    "wasm", [pytest.param(False, marks=needs_micropython), pytest.param(True, marks=needs_wasm)]
)
def test_micropython_reads_the_samples_and_writes_the_same_bytes(wasm):
    programs = [
        "device.boot()",
        (ROOT / "sim" / "portable.py").read_text(),
        (ROOT / "tests" / "saves_portable.py").read_text(),
        "say(play_every_game(MemoryStorage()))",
    ]
    for name in ("describe", "describe_additions"):
        programs += [f"say({name}(MemoryStorage({path.read_bytes()!r})))" for path in SAMPLES]
    expected = [play_every_game(Flash()), *map(contents, SAMPLES), *map(additions, SAMPLES)]
    assert run_programs(ROOT, "pico", programs, wasm=wasm, draws=False) == expected
