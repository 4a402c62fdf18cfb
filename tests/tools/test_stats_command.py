"""`patience stats` on helped wins and on counts too large for the handheld's screen."""

import json

import pytest

from commands import error_of, output_of
from saves_support import Flash, Player, slot_of

GOLF = slot_of("golf")
HELP = ("helped_wins", "best_seconds_helped", "fewest_moves_helped", "best_score_helped")


@pytest.fixture
def player():
    return Player(Flash())


def shown(player, folder):
    """Golf's JSON, and the lines of its table below the headings."""
    (folder / "save.bin").write_bytes(player.storage.data)
    fields = json.loads(output_of("stats", "golf", "--state", folder, "--json"))["golf"]
    lines = output_of("stats", "golf", "--state", folder).splitlines()
    return fields, [" ".join(line.split()) for line in lines[3:]]


def test_helped_records_are_marked_until_an_unhelped_win_takes_them(player, tmp_path):
    moves = player.win(GOLF, helped=True, assisted=True, penalty=2)
    fields, lines = shown(player, tmp_path)
    assert [fields[key] for key in HELP] == [1, True, True, True]
    assert lines == [
        f"Golf 1 1 (1 helped) 1 1 1:{2 * moves - 60:02}^ {moves}^ *2^",
        "^ with hints, or shown the way",
        "* with Assist on",
    ]
    moves = player.win(GOLF, nth=1, penalty=5)
    fields, lines = shown(player, tmp_path)
    assert [fields[key] for key in HELP] == [1, False, False, False]
    assert lines == [f"Golf 2 2 (1 helped) 2 2 1:{2 * moves - 60:02} {moves} 5"]


def test_large_counts_keep_every_digit(player, tmp_path):
    moves = player.win(GOLF, moves=70_000, seconds=360_000, penalty=123_456)
    fields, lines = shown(player, tmp_path)
    assert (fields["best_seconds"], fields["best_score"]) == (360_000 + 2 * moves, 123_456)
    assert lines == [f"Golf 1 1 1 1 100:01:{2 * moves - 60:02} {70_000 + moves} 123456"]


@pytest.mark.parametrize("command", [["stats"], ["stats", "golf", "--json"]])
@pytest.mark.parametrize("content", [None, b"", b"\xff" * 4096], ids=["none", "empty", "erased"])
def test_a_folder_with_no_save_is_said_to_have_none(tmp_path, command, content):
    if content is not None:
        (tmp_path / "save.bin").write_bytes(content)
    assert error_of(*command, "--state", tmp_path) == f"patience: there is no save in {tmp_path}\n"
