"""A save.bin that is a link, as in a synchronised folder."""

import os

import pytest

from sim.storage import FolderInUse, open_storage

SECTOR = bytes(range(256)) * 16


@pytest.mark.parametrize("link", [os.symlink, os.link])
def test_a_rewrite_reaches_the_target_and_keeps_its_mode(tmp_path, link):
    target = tmp_path / "cloud.bin"
    target.write_bytes(b"\xff" * 5000)
    target.chmod(0o600)
    link(target, tmp_path / "save.bin")
    with open_storage(tmp_path) as storage:
        storage.begin_journal(SECTOR)
    assert (tmp_path / "save.bin").samefile(target)
    assert (target.read_bytes(), target.stat().st_mode & 0o777) == (SECTOR, 0o600)


def test_a_link_to_a_file_that_is_yet_to_be_made_makes_it(tmp_path):
    (tmp_path / "save.bin").symlink_to("cloud.bin")
    with open_storage(tmp_path) as storage:
        storage.append(0, b"ab")
    assert (tmp_path / "cloud.bin").read_bytes() == b"ab".ljust(4096, b"\xff")


def test_two_folders_that_share_a_save_share_its_lock(tmp_path):
    (tmp_path / "other").mkdir()
    (tmp_path / "other/save.bin").symlink_to(tmp_path / "save.bin")
    with open_storage(tmp_path), pytest.raises(FolderInUse), open_storage(tmp_path / "other"):
        pass
