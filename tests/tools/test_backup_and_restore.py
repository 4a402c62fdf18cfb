"""Saves that travel, and what `patience flash` does about a board that has been played."""

import functools
import json
import os
import shutil

import pytest

from drives import HELLO, contents, flash, make_drive, put, refusal
from plugged import Plugged
from saves_support import Flash, Player, all_in_progress, compact, slot_of, stored
from sim.board_saves import blank_file
from support import ROOT
from tools import saves
from tools.cli import main
from tools.commands import restore
from tools.flash.reserve import SAVES_FILE
from tools.flash.volume import Volume

GOLF = slot_of("golf")
OLD = (ROOT / "tests" / "saves" / "v1-full.bin").read_bytes()


@functools.cache
def played(wins):
    """A save with a snapshot, and a journal that goes further."""
    player = Player(Flash(), wins)
    all_in_progress(player)
    compact(player.store)
    for nth in range(wins):
        player.win(GOLF, nth)
    player.switch(0)
    return player.storage.data


@pytest.fixture(autouse=True)
def kept(tmp_path, monkeypatch):
    """The data folder."""
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)
    for module in (saves, restore):
        monkeypatch.setattr(module, "data_folder", lambda: tmp_path / "data")
    return tmp_path / "data"


@pytest.fixture
def board(tmp_path, monkeypatch):
    board = Plugged(make_drive(tmp_path / "CIRCUITPY"), monkeypatch)
    put(board.drive, {"boot.py": b"# mine", "lib/neopixel.mpy": b"theirs", "games/tetris.py": b""})
    board.at_first = contents(board.drive)
    flash(board.drive)
    yield board
    board.drive.chmod(0o755)


def run(capsys, *words):
    capsys.readouterr()
    return main([str(word) for word in words]), *capsys.readouterr()


def test_a_save_goes_from_a_board_to_the_simulator_and_to_a_pybadge(
    board, tmp_path, monkeypatch, capsys
):
    board.play(played(2))
    file, folder, before = tmp_path / "mine.bin", tmp_path / "simulator", contents(board.drive)
    assert run(capsys, "backup", file, "--drive", board.drive)[0] == 0
    assert (contents(board.drive), board.is_running, board.resets) == (before, True, 0)
    assert run(capsys, "restore", file, "--state", folder)[0] == 0
    assert stored((folder / "save.bin").read_bytes()) == stored(played(2))

    badge = Plugged(make_drive(tmp_path / "BADGE", "pybadge"), monkeypatch, 8192)
    flash(badge.drive)
    assert run(capsys, "restore", folder / "save.bin", "--drive", badge.drive)[0] == 0
    assert stored(badge.save) == stored(played(2))
    assert (badge.holds_drive, badge.is_running) == (True, True)
    badge.drive.chmod(0o755)


@pytest.mark.parametrize("save", [played(1), OLD], ids=["format 2", "format 1"])
def test_a_restore_keeps_the_save_that_it_replaces(board, tmp_path, kept, capsys, save):
    board.play(played(2))
    (tmp_path / "other.bin").write_bytes(save)
    status, out, _ = run(capsys, "restore", tmp_path / "other.bin", "--drive", board.drive)
    (earlier,) = kept.iterdir()
    assert (status, str(earlier) in out) == (0, True)
    assert (stored(board.save), stored(earlier.read_bytes())) == (stored(save), stored(played(2)))


def flipped(at):
    data = bytearray(played(1))
    data[at] ^= 4
    return bytes(data)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (played(1)[:-1], "is cut short"),
        (played(1)[:3000], "is cut short"),
        (OLD[:2000], "is cut short"),
        (played(1) + b"\n", "is too long"),
        (flipped(3000), "is a damaged save"),
        (flipped(20), "is a damaged save"),
        (flipped(-4000), "is a damaged save"),
        (b"", "holds no saves"),
        (b"\x89PNG" * 100_000, "is not a Pocket Patience save"),
    ],
    ids=lambda value: value if isinstance(value, str) else len(value),
)
def test_a_file_that_is_not_whole_is_refused_with_the_cause(tmp_path, capsys, content, cause):
    put(tmp_path, {"bad.bin": content, "simulator/save.bin": played(2)})
    before = contents(tmp_path)
    status, _, err = run(capsys, "restore", tmp_path / "bad.bin", "--state", tmp_path / "simulator")
    assert (status, cause in err, contents(tmp_path)) == (2, True, before)


@pytest.mark.parametrize("at", [20, 3000, -4000])
def test_the_way_out_that_a_damaged_files_refusal_names_works(tmp_path, capsys, at):
    put(tmp_path, {"bad.bin": flipped(at)})
    bad, whole, folder = tmp_path / "bad.bin", tmp_path / "whole.bin", tmp_path / "simulator"
    assert "`patience backup --state FILE`" in run(capsys, "restore", bad, "--state", folder)[2]
    assert run(capsys, "backup", whole, "--state", bad)[0] == 0
    assert run(capsys, "restore", whole, "--state", folder)[0] == 0
    assert run(capsys, "stats", "--state", folder)[1] == run(capsys, "stats", "--state", bad)[1]


def test_a_backup_writes_over_no_file(board, tmp_path, capsys):
    board.play(played(1))
    for _ in range(2):
        assert run(capsys, "backup", tmp_path, "--drive", board.drive)[0] == 0
    first, _ = tmp_path.glob("patience-*.bin")
    assert "exists, and is kept" in run(capsys, "backup", first, "--drive", board.drive)[2]


def test_a_backup_that_would_lack_the_latest_play_is_refused(board, tmp_path, capsys):
    board.play(played(1))
    board.is_listed = False
    status, _, err = run(capsys, "backup", tmp_path / "a.bin", "--drive", board.drive)
    assert (status, "--port" in err, (tmp_path / "a.bin").exists()) == (2, True, False)


def test_stats_and_solve_read_a_file_or_a_drive(board, tmp_path, capsys):
    board.play(played(2))
    (tmp_path / "a.bin").write_bytes(played(2))
    for place in (board.drive, tmp_path / "a.bin"):
        assert json.loads(run(capsys, "stats", "--json", "--state", place)[1])["golf"]["won"] == 2
        assert run(capsys, "solve", "pyramid", "--state", place, "--seconds", 0.1)[0] != 2


def test_a_flash_gets_the_drive_from_the_game_and_gives_it_back(board, capsys):
    board.play(played(1))
    flash(board.drive)
    assert ("up to date" in capsys.readouterr().out, board.resets) == (True, 0)
    flash(board.drive, "--board", "pico-sh1106")
    assert b"pico-sh1106" in (board.drive / "hal/installed.py").read_bytes()
    assert (board.resets, board.holds_drive, board.is_running) == (2, True, True)
    assert stored(board.save) == stored(played(1))


def test_unlock_leaves_the_drive_writable(board):
    board.play(played(1))
    flash(board.drive, "--unlock")
    assert not Volume(board.drive).is_read_only()


def test_with_no_port_a_locked_drive_is_refused_with_the_other_ways(board, capsys):
    board.play(played(1))
    board.is_listed = False
    assert "hold B" in refusal(capsys, board.drive, "--board", "pico-sh1106")


def test_a_save_file_in_pieces_is_moved_with_all_that_it_holds(board, capsys):
    board.play(played(1))
    board.pieces = [3, 2, 1]
    flash(board.drive)
    assert capsys.readouterr().out.count("Moving the save file.") == 2
    assert stored(board.save) == stored(played(1))
    board.pieces = [2]
    assert "too scattered" in run(capsys, "flash", board.drive)[2]


def test_a_board_of_the_last_release_takes_its_drive_after_the_flash(board):
    shutil.rmtree((board.drive / SAVES_FILE).parent)
    board.nvm[:] = OLD
    flash(board.drive)
    assert (board.drive / SAVES_FILE).read_bytes() == blank_file(False)
    assert (board.nvm, board.holds_drive) == (OLD, True)


def test_remove_leaves_the_drive_as_it_was_and_the_saves_in_a_file(board, kept):
    board.play(played(2))
    flash(board.drive, "--remove")
    (backup,) = kept.iterdir()
    assert stored(backup.read_bytes()) == stored(played(2))
    assert (contents(board.drive), set(board.nvm)) == (board.at_first, {0xFF})
    assert (board.holds_drive, board.is_running) == (False, True)


def test_remove_keeps_edits_and_puts_back_the_users_own_code(board):
    edited = (board.drive / "code.py").read_bytes() + b"# edited\n"
    put(board.drive, {"code.py": edited})
    flash(board.drive)
    put(board.drive, {"games/catalogue.txt": b"mine"})
    flash(board.drive, "--remove")
    assert contents(board.drive) == board.at_first | {
        "code.py": HELLO,
        "code.py.2.bak": edited,
        "games/catalogue.txt": b"mine",
    }


def test_remove_with_no_port_leaves_the_saves_on_the_board(board, capsys):
    board.play(played(2))
    board.boot(safe_mode=True)
    board.is_listed = False
    assert "stay on it" in run(capsys, "flash", board.drive, "--remove")[2]
    assert stored(board.save) == stored(played(2))
    assert not (board.drive / "hal").exists()


def test_remove_touches_nothing_in_a_dry_run_or_where_we_never_were(board, tmp_path, capsys):
    other = make_drive(tmp_path / "other")
    before = contents(tmp_path)
    assert (
        "put back code.py.bak as code.py"
        in run(capsys, "flash", board.drive, "--remove", "--dry-run")[1]
    )
    assert "is not on" in run(capsys, "flash", other, "--remove")[1]
    assert contents(tmp_path) == before


def test_folders_are_taken_as_folders(tmp_path, capsys):
    put(tmp_path, {"mine/save.bin": played(1)})
    status, _, error = run(capsys, "backup", f"{tmp_path}/later/", "--state", tmp_path / "mine")
    assert status == 2 and "there is no folder" in error
    assert run(capsys, "restore", tmp_path / "mine", "--state", tmp_path / "other")[0] == 0
    assert stored((tmp_path / "other/save.bin").read_bytes(), [GOLF]) == stored(played(1), [GOLF])
