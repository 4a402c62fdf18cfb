"""`patience press` and `patience stats`, and the save file that they share."""

import json
import os
import subprocess

import pytest
from PIL import Image

from commands import PATIENCE, error_of, output_of, patience
from sim.headless import Handheld
from sim.player import play_line
from sim.portable import MemoryStorage
from sim.storage import FolderInUse, open_storage, read_save
from sim.transfer import objection_to
from support import GAME_IDS, every_game, new_game
from tools.commands import press
from tools.notation import position
from tools.solver.proofs import read_proofs

KLONDIKE = ("--game", "klondike", "--deal", 1)


def after(keys, *options, stdin=b""):
    return json.loads(output_of("press", keys, *options, "--json", stdin=stdin))


def contents(folder):
    return {path.name: (path.read_bytes(), path.stat().st_mtime_ns) for path in folder.iterdir()}


def test_keys_are_played_and_the_position_printed():
    assert after("down down down b", *KLONDIKE)["w"] == "4H AC"


def test_keys_come_from_stdin_as_people_type_them():
    typed = "Down, DOWN;\r\n\r\n\twait-.5 wait-1.25 down b\r\n".encode("utf-8-sig")
    assert after("-", *KLONDIKE, stdin=typed)["w"] == "4H AC"


def test_with_no_game_in_play_there_is_no_position():
    assert after("down") is None
    assert output_of("press", "") == "No game is in play.\n"


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ("down lfet", "bad key word 'lfet' (word 2); did you mean left?"),
        ("down start", "use up, down"),
        *((f"down wait-{s}", "wait-2 or wait-0.5") for s in ("", "-1", "nan", "inf", "1e9", "2s")),
        ("down wait-86000 wait-401", "the limit is 86,400 s"),
        pytest.param("down " * 100_001, "the limit is 100,000", id="too many"),
    ],
)
def test_a_bad_key_word_plays_nothing(keys, cause, tmp_path):
    assert cause in error_of("press", keys, *KLONDIKE, "--state", tmp_path)
    assert contents(tmp_path) == {}


@pytest.mark.parametrize(("options", "size"), [((), (128, 64)), (("--scale", 3), (384, 192))])
def test_the_screenshot_is_the_screen(options, size, tmp_path):
    after("down", *KLONDIKE, "--screenshot", tmp_path / "s.png", *options)
    handheld = Handheld(slot=0, number=1)
    handheld.press("down wait-2")
    with Image.open(tmp_path / "s.png") as picture:
        assert picture.size == size
        assert picture.tobytes() == handheld.board.screen.image(size[0] // 128).tobytes()


@pytest.mark.parametrize(("name", "cause"), [("s.txt", ".png"), ("no/s.png", "no folder")])
def test_a_screenshot_that_cannot_be_written_plays_nothing(name, cause, tmp_path):
    options = ("--state", tmp_path, "--screenshot", tmp_path / name)
    assert cause in error_of("press", "down", *KLONDIKE, *options)
    assert contents(tmp_path) == {}


def first_move(game_id):
    """Keys that make exactly one move in deal 2."""
    handheld = Handheld(slot=GAME_IDS.index(game_id), number=2)
    keys = []
    for key in ["a", "a", "down", "right"] * 30:
        handheld.press(key)
        keys.append(key)
        if handheld.app.session.moves:
            return " ".join(keys)
    raise AssertionError("no key made a move")


@every_game
def test_a_second_run_undoes_what_the_first_played(game_id, tmp_path):
    opening = position(new_game(game_id, 2))
    played = after(first_move(game_id), "--game", game_id, "--deal", 2, "--state", tmp_path)
    assert played != opening
    assert after("", "--state", tmp_path) == played
    assert after("b", "--state", tmp_path) == opening


def test_naming_a_game_resumes_it_unless_another_deal_is_named(tmp_path):
    state = ("--state", tmp_path)
    after("down", *KLONDIKE, *state)
    after("down", "--game", "golf", *state)
    assert after("down", "--game", "klondike", *state)["w"] == "4H AC"
    assert after("b", *KLONDIKE, *state)["w"] == "4H"
    assert after("", "--game", "klondike", "--deal", 2, *state) == position(new_game("klondike", 2))


def test_the_file_holds_a_boards_bytes_and_a_boot_leaves_them(tmp_path):
    after("down wait-3 down", *KLONDIKE, "--state", tmp_path)
    memory = MemoryStorage()
    Handheld(memory, 0, 1).press("down wait-3 down wait-2")
    saved = contents(tmp_path)["save.bin"]
    assert saved[0] == memory.data
    after("", "--state", tmp_path)
    assert contents(tmp_path)["save.bin"] == saved


def test_without_a_state_folder_nothing_is_stored(tmp_path, monkeypatch):
    for name in ("HOME", "XDG_DATA_HOME"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.chdir(tmp_path)
    after("down", *KLONDIKE)
    assert contents(tmp_path) == {}


@pytest.mark.parametrize("size", [1, 9, 10, 60, 150, 2048, 4095, 4097, 100_000])
def test_a_file_of_the_wrong_size_waits_for_the_players_choice(size, tmp_path):
    after("down down", *KLONDIKE, "--state", tmp_path)
    file = tmp_path / "save.bin"
    spoilt = file.read_bytes().ljust(size, b"\xff")[:size]
    file.write_bytes(spoilt)
    status, out, err = patience("press", "wait-200", *KLONDIKE, "--state", tmp_path, "--json")
    assert (status, out, file.read_bytes()) == (0, "null\n", spoilt)
    assert "is unchanged" in err


def test_once_the_player_agrees_a_short_file_is_mended(tmp_path):
    after("down down", *KLONDIKE, "--state", tmp_path)
    os.truncate(tmp_path / "save.bin", 2048)
    assert after("a", "--state", tmp_path)["w"] == "4H AC"
    assert not objection_to(read_save(tmp_path / "save.bin"))
    assert after("down", "--state", tmp_path)["w"] == "4H AC 4D"


def test_a_rewrite_that_is_cut_leaves_the_old_bytes(tmp_path, monkeypatch):
    def cut(descriptor):
        raise OSError("the disk is full")

    with open_storage(tmp_path) as storage:
        storage.begin_journal(b"1" * 4096)
        monkeypatch.setattr(os, "fsync", cut)
        with pytest.raises(OSError, match="full"):
            storage.begin_journal(b"2" * 4096)
        assert storage.journal() == read_save(tmp_path / "save.bin") == b"1" * 4096


def test_a_failed_write_is_an_error(tmp_path):
    (tmp_path / "save.new").mkdir()
    assert "cannot save in" in error_of("press", "down", *KLONDIKE, "--state", tmp_path)


def test_one_simulator_at_a_time_has_a_folder(tmp_path, monkeypatch):
    monkeypatch.setattr(press, "LOCK_WAIT_SECONDS", 0.05)
    with open_storage(tmp_path):
        with pytest.raises(FolderInUse), open_storage(tmp_path):
            pass
        assert "another simulator" in error_of("press", "down", *KLONDIKE, "--state", tmp_path)
    assert after("down", *KLONDIKE, "--state", tmp_path)["w"] == "4H"


def test_simulators_started_together_take_turns(tmp_path):
    command = [
        *PATIENCE,
        "press",
        "down b " * 20 + "down",
        *map(str, KLONDIKE),
        "--state",
        tmp_path,
    ]
    runs = [subprocess.Popen(command, stdout=subprocess.DEVNULL) for _ in range(3)]
    assert [run.wait(120) for run in runs] == [0, 0, 0]
    assert after("", "--state", tmp_path)["w"] == "4H AC 4D"


def test_stats_shows_what_was_played_and_writes_nothing(tmp_path):
    after("down " * 16, "--game", "golf", "--deal", 2, "--state", tmp_path)
    after("down", *KLONDIKE, "--state", tmp_path)
    with open_storage(tmp_path):
        before = contents(tmp_path)
        records = json.loads(output_of("stats", "--state", tmp_path, "--json"))
        table = output_of("stats", "klondike", "--state", tmp_path)
        assert contents(tmp_path) == before
    assert list(records) == GAME_IDS
    assert [game for game in records if records[game]["played"]] == ["klondike", "golf"]
    assert table.splitlines()[-1].split() == ["Klondike", "1", "0", "0", "0", "-", "-", "-"]


def test_stats_shows_a_wins_time_moves_and_score(tmp_path):
    number, line = next(iter(read_proofs("golf").items()))
    with open_storage(tmp_path) as storage:
        handheld = Handheld(storage, GAME_IDS.index("golf"), number)
        handheld.wait(50)
        play_line(handheld, line)
        handheld.wait(5)
    session = handheld.app.session
    assert json.loads(output_of("stats", "golf", "--state", tmp_path, "--json"))["golf"] == {
        **dict.fromkeys(("played", "won", "streak", "best_streak"), 1),
        "best_seconds": session.seconds,
        "fewest_moves": session.moves,
        "best_score": session.game.score(),
        "best_score_assisted": False,
        "helped_wins": 0,
        **dict.fromkeys(("best_seconds_helped", "fewest_moves_helped", "best_score_helped"), False),
    }
    time = f"{session.seconds // 60}:{session.seconds % 60:02}"
    row = output_of("stats", "golf", "--state", tmp_path).splitlines()[-1].split()
    assert row[-3:] == [time, str(session.moves), str(session.game.score())]


def test_stats_before_any_play_is_all_zeros(tmp_path, monkeypatch):
    for name in ("HOME", "XDG_DATA_HOME"):
        monkeypatch.setenv(name, str(tmp_path))
    status, out, err = patience("stats", "--json")
    assert (status, {record["played"] for record in json.loads(out).values()}) == (0, {0})
    assert "there is no save in" in err
    assert contents(tmp_path) == {}


def test_stats_says_when_it_cannot_trust_the_save(tmp_path):
    assert "no folder" in error_of("stats", "--state", tmp_path / "misspelt")
    after("down", *KLONDIKE, "--state", tmp_path)
    os.truncate(tmp_path / "save.bin", 2048)
    status, out, err = patience("stats", "--state", tmp_path, "--json")
    assert (status, json.loads(out)["klondike"]["played"]) == (0, 1)
    assert "is damaged" in err
    (tmp_path / "save.bin").write_bytes(b"another program's" * 99)
    assert "is not Pocket Patience's" in error_of("stats", "--state", tmp_path)
