"""Room on a Pico W, the smallest drive, and updating a drive of the first release."""

import os
import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest

import games
from drives import contents, flash, make_drive, put
from tools.flash.manifest import MANIFEST, Manifest, listing
from tools.flash.volume import Volume
from tools.solver import proofs

CLUSTER = 512
PICO_W_BYTES = 480 * 1024  # Its 512 KB, less the file system's tables and CircuitPython's files.


def used(drive):
    """In whole clusters, with three directory entries for each name."""
    sizes = [
        96 * (1 + len(os.listdir(path))) if path.is_dir() else path.stat().st_size
        for path in drive.rglob("*")
    ]
    return sum(-(-size // CLUSTER) * CLUSTER for size in sizes)


@pytest.fixture
def pico_w(tmp_path, monkeypatch):
    """A drive that knows its size, and is never more than full."""
    drive = make_drive(tmp_path / "CIRCUITPY", "raspberry_pi_pico_w")
    (drive / "code.py").unlink()
    replace = os.replace

    def replace_if_it_fits(part, file):
        if Path(part).stat().st_size > 8 * CLUSTER:  # Counting at every file would be slow.
            assert used(drive) <= PICO_W_BYTES
        replace(part, file)

    monkeypatch.setattr(os, "replace", replace_if_it_fits)
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)
    monkeypatch.setattr(Volume, "cluster_size", lambda volume: CLUSTER)
    monkeypatch.setattr(
        shutil, "disk_usage", lambda path: SimpleNamespace(free=PICO_W_BYTES - used(path))
    )
    return drive


def first_release():
    """Files with the paths and sizes that it installed."""
    lines = Path(__file__).with_name("first-release.txt").read_text().splitlines()
    files = {path: b"#" * int(size) for size, path in map(str.split, lines)}
    files["hal/installed.py"] = b'PROFILE = "pico-w"\n'
    return files | {MANIFEST: listing(files.items())}


@pytest.mark.parametrize("board", ["pico-w", "pico-lcd-1.3"])
def test_a_pico_w_gets_as_many_proofs_as_leave_it_some_room_and_is_told(pico_w, capsys, board):
    flash(pico_w, "--board", board)
    assert PICO_W_BYTES - 80_000 < used(pico_w) < PICO_W_BYTES - 20_000
    assert "% of the proven deals" in capsys.readouterr().out
    for game_id in games.ids():
        whole, thinned = proofs.load(game_id), proofs.load(game_id, pico_w)
        assert thinned.deals.items() <= whole.deals.items()
        assert thinned.by_grade().keys() == whole.by_grade().keys()
    flash(pico_w)
    assert "up to date" in capsys.readouterr().out


def test_an_update_from_the_first_release_fits_and_leaves_no_stale_file(pico_w, tmp_path):
    fresh = shutil.copytree(pico_w, tmp_path / "fresh")
    flash(fresh)
    put(pico_w, first_release())
    flash(pico_w)
    assert contents(pico_w) == contents(fresh)


def test_a_manifest_line_of_the_first_release_is_understood():
    manifest = Manifest(b"a31dba698a6e hal/installed.py\n")
    assert manifest.owns("hal/installed.py", b'PROFILE = "pico-w"\n')
