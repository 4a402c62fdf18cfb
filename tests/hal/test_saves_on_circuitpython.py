"""The saves on real CircuitPython, in the emulator: power cuts, a backup and a restore."""

import random
import re
from pathlib import Path

import fatfs
import pytest

from chips import torn
from emulated import UF2, needs_uf2
from engine.store import SOUND
from hal.storage import PATH
from saves_support import Flash, Player, snapshot, stored
from sim.board_saves import from_board
from sim.emulator.memory import NVM, _mounted, flash_contents, put_save, read_file, saves_in
from sim.emulator.pico import power_on
from sim.emulator.uf2 import read_uf2
from sim.transfer import copy_saves
from tools.bench.emulated import settled
from tools.bench.fullest import fullest_save
from tools.board import console
from tools.board.saves import board_storage, is_in_one_piece
from tools.emulation import default_files
from tools.saves import exported, store_of

pytestmark = needs_uf2

CUTS = 100
SECTOR = 4096


@pytest.fixture(scope="module")
def files():
    return default_files("pico") | {"mine.txt": bytes(range(256)) * 40}


@pytest.fixture(scope="module")
def image(files):
    return settled(flash_contents(read_uf2(Path(UF2)), files), "pico")


@pytest.fixture
def flash(image):
    flash = bytearray(image)
    put_save(flash, fullest_save(0))
    return flash


def held(flash):
    """All of the saves but the clock of the game in play, and that game's moves."""
    found = stored(from_board(saves_in(flash)))
    return found.pop(("position", 0))[4], found


def test_cuts_inside_erases_and_writes_lose_nothing(flash, files):
    start, others = held(flash)
    image, writes, chooser = bytearray(flash), [], random.Random(20)
    with power_on(flash, "pico") as pico:
        for press in range(CUTS):
            pico.press("b")
            writes += [(start - press, *write) for write in pico.writes]
            pico.writes.clear()
    erases = {at for at, write in enumerate(writes) if write[2] == b"\xff" * SECTOR}
    assert len(erases) > 5
    rest = sorted(set(range(len(writes))) - erases)
    chosen = erases | set(chooser.sample(rest, CUTS - len(erases)))
    for index, (moves, at, result) in enumerate(writes):
        span = slice(at, at + len(result))
        if index in chosen:
            cut = bytearray(image)
            cut[span] = torn(bytes(image[span]), result, chooser)
            with power_on(cut, "pico") as pico:
                pico.press("b")
            assert held(cut) in ((moves - 1, others), (moves - 2, others)), index
            assert all(read_file(cut, "/" + path) == files[path] for path in files), index
        image[span] = result
    assert image == flash and others["verdict"] == SOUND


class Cable:
    def __init__(self, pico):
        self.pico, self.said, self.timeout = pico, b"", 0

    def write(self, data):
        for at in range(0, len(data) or 1, 32):  # The emulated port has no flow control.
            self.said += self.pico.type(data[at : at + 32])

    def read_until(self, ending, seconds=0):
        for _ in range(100 * (seconds or self.timeout)):
            if ending not in self.said:
                self.write(b"")
        head, found, self.said = self.said.partition(ending)
        return head + found

    def close(self):
        pass


def test_a_backup_and_a_restore_go_round(flash, tmp_path, monkeypatch):
    other = Player(Flash())
    other.deal(1, 77)
    other.wander(30)
    with power_on(flash, "pico") as pico:
        monkeypatch.setattr(console, "open_port", lambda name: Cable(pico))
        pico.press("b")
        with console.stopped("USB") as repl, board_storage(tmp_path, repl) as storage:
            assert is_in_one_piece(repl)
            backup = exported(storage, tmp_path)
            assert not copy_saves(store_of(other.storage.data), storage)
        pico.finish_boot()
        with console.stopped("USB") as repl, board_storage(tmp_path, repl) as storage:
            assert stored(exported(storage, tmp_path)) == stored(other.storage.data)
            assert not copy_saves(store_of(backup), storage)
        pico.finish_boot()
        pico.press("b")
    moves = snapshot(Player(Flash(fullest_save(0))).session)[4]
    assert held(flash) == (moves - 2, held_in(fullest_save(0)))


def held_in(save):
    return {key: value for key, value in stored(save).items() if key != ("position", 0)}


def test_the_console_takes_the_drive_from_the_game_and_gives_it_back(flash, monkeypatch):
    asks = "import storage\nprint(storage.getmount('/').readonly)"
    with power_on(flash, "pico") as pico:
        monkeypatch.setattr(console, "open_port", lambda name: Cable(pico))
        with console.stopped("USB") as repl:
            assert repl.run(asks) == "False"
            repl.hand_over_drive()
        Cable(pico).read_until(b"Press any key", 4)
        with console.stopped("USB") as repl:
            assert repl.run(asks) == "True"
        pico.finish_boot()
        assert pico.resets == 2


def test_the_board_knows_a_file_in_pieces_and_does_not_write_it(flash, monkeypatch):
    file = saves_in(flash).file
    with _mounted(flash) as volume:
        drive = fatfs.PartitionExtended(volume)
        drive.remove(PATH)
        drive.write_file("/hole.txt", bytes(SECTOR))
        drive.write_file("/between.txt", b"x")
        drive.remove("/hole.txt")
    with _mounted(flash) as volume:  # Mounted afresh, FatFs fills the hole first.
        drive = fatfs.PartitionExtended(volume)
        drive.write_file(PATH, file)
    with power_on(flash, "pico") as pico:
        monkeypatch.setattr(console, "open_port", lambda name: Cable(pico))
        pico.press("b " * 30)
        assert {at // SECTOR for at, _ in pico.writes} == {NVM.start // SECTOR}
        with console.stopped("USB") as repl:
            assert not is_in_one_piece(repl)


def test_the_sign_for_a_deep_sleep_outlasts_a_reset_and_not_the_power():
    program = b"""
import alarm, microcontroller, time
time.sleep(0.1)
print("sign", alarm.sleep_memory[0])
time.sleep(0.1)
if not alarm.sleep_memory[0]:
    alarm.sleep_memory[0] = 1
    microcontroller.reset()
"""
    files = default_files("pico")
    files["code.py"] = program + b"alarm.sleep_memory[0] = 0\n" + files["code.py"]
    with power_on(flash_contents(read_uf2(Path(UF2)), files), "pico") as pico:
        assert re.findall(r"sign (.)", pico.console) == ["0", "1"]
