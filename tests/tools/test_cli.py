"""The command itself, and `games` and `deal`."""

import json
import os
import re
import signal
import subprocess
from unittest import mock

import pytest

from commands import PATIENCE, error_of, output_of
from support import GAME_IDS, ROOT, every_game, reference_games
from tools import cli
from variants import every_shipped_game

RECORD = b'{"game": "golf", "deal": 1, "moves": []}\r\n'


def test_help_lists_every_command():
    listed = [line.split()[0] for line in output_of("--help").splitlines() if line[:2] == "  "]
    assert listed == list(cli.COMMANDS)


@pytest.mark.parametrize("command", ["play", "games", "deal", "press", "replay", "stats"])
def test_the_manual_has_every_flag(command, capsys):
    with pytest.raises(SystemExit, match="0"):
        cli.main(["help", command])
    flags = set(re.findall(r"\[(--[\w-]+)", capsys.readouterr().out))
    manual = (ROOT / "docs" / "command-line.md").read_text(encoding="utf-8")
    section = manual.split(f"\n## {command}\n")[1].split("\n## ")[0]
    assert {flag for flag in flags if flag not in section} == set()


@pytest.mark.parametrize("words", [[], ["--terminal"], ["--terminal", "golf"]])
def test_play_is_the_default_and_takes_its_flags(words):
    with mock.patch("tools.commands.play.run", return_value=0) as run:
        output_of(*words)
    args = run.call_args.args[0]
    assert (args.terminal, args.game) == (bool(words), "golf" if "golf" in words else None)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["replya"], "unknown command 'replya'; did you mean replay?"),
        (["Golf"], "did you mean `patience play golf`?"),
        (["zzz"], "`patience --help` lists them"),
        (["--colour"], "unrecognized arguments: --colour"),
        (["deal", "golf"], "required: N"),
        (["deal", "klondyke", "1"], "unknown game 'klondyke'; did you mean klondike?"),
        (["play", "piramid"], "did you mean pyramid?"),
        (["play", "--game", "piramid"], "did you mean pyramid?"),
        (["deal", "cribbage", "1"], "`patience games` lists them"),
        (["flash", "pico-w"], "use --board pico-w"),
        (["play", "--deal", "5"], "--deal needs a game"),
        (["play", "--scale", "0"], "from 1 to 16"),
        (["play", "--state", __file__], "is not a folder"),
        (["replay", "no\nsuch.jsonl"], "cannot read no\\nsuch.jsonl: No such file"),
        *((["deal", "golf", n], "bad deal number") for n in ("0", "-1", "1.5", "x", 2**31, "")),
    ],
)
def test_a_slip_gets_one_line_that_names_it(words, cause):
    assert cause in error_of(*words)


def test_games_gives_an_id_and_then_names():
    lines = [line.split(maxsplit=1) for line in output_of("games").splitlines()]
    assert [line[0] for line in lines] == GAME_IDS
    assert ["russian", "Russian Solitaire, Yukon Strict"] in lines


@pytest.mark.parametrize("name", ["Baker's Dozen", "BAKERSDOZEN", "baker\u2019s_dozen"])
def test_a_game_is_found_however_it_is_spelt(name):
    assert output_of("deal", name, 7) == output_of("deal", "bakers-dozen", 7)


@every_shipped_game
def test_deal_prints_the_reference_opening(game_id):
    record = reference_games(game_id)[0]
    assert json.loads(output_of("deal", game_id, record["deal"], "--json")) == record["start"]


@every_game
def test_the_plain_form_has_the_same_cards(game_id):
    lines = output_of("deal", game_id, 2**31 - 1).splitlines()[1:]
    piles = json.loads(output_of("deal", game_id, 2**31 - 1, "--json"))
    cards = [card for line in lines for card in line.split()[1:] if card != "--"]
    assert cards == " ".join(piles.values()).split()


def test_a_pyramid_is_printed_as_one():
    lines = output_of("deal", "pyramid", 1).splitlines()
    assert lines[-7:-5] == ["p1              JD", "p2            2D  9H"]


def into_closed_pipe(*words, **streams):
    reading, writing = os.pipe()
    os.close(reading)
    streams = {"stdout": writing, "stderr": subprocess.PIPE} | dict.fromkeys(streams, writing)
    done = subprocess.run([*PATIENCE, *words], input=RECORD, **streams)
    os.close(writing)
    return done.returncode, done.stderr


@pytest.mark.parametrize(
    "words",
    [
        "--help",
        "deal --help",
        "games",
        "stats --state STATE",
        "replay",
        "press a --game golf",
        "solve golf 1",
        "flash --list-boards",
    ],
)
def test_a_reader_that_goes_away_ends_it_quietly(words, tmp_path):
    output_of("press", "down", "--game", "golf", "--state", tmp_path)
    assert into_closed_pipe(*words.replace("STATE", str(tmp_path)).split()) == (141, b"")


def test_an_error_keeps_its_status_when_nobody_reads_it():
    assert into_closed_pipe("deal", "nothing", "1", stderr=True)[0] == 2


@pytest.mark.parametrize(
    "module", ["tools.interrupts", "tools.cli", "games.columns", "sim.terminal"]
)
def test_ctrl_c_is_quiet_whichever_import_it_strikes(module):
    script = f"""
import runpy, signal, sys
def strike(event, details):
    if event == "import" and details[0] == {module!r}:
        signal.raise_signal(signal.SIGINT)
signal.signal(signal.SIGINT, signal.default_int_handler)
sys.addaudithook(strike)
sys.argv[1:] = ["--terminal"]
runpy.run_path({PATIENCE[-1]!r}, run_name="__main__")
"""
    done = subprocess.run([*PATIENCE[:-1], "-c", script], capture_output=True)
    assert (done.returncode, done.stderr) == (130, b"")


def test_replay_answers_at_once_and_ends_quietly_on_ctrl_c():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(
        [*PATIENCE, "replay"],
        **pipes,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as replay:
        replay.stdin.write(RECORD)
        replay.stdin.flush()
        assert json.loads(replay.stdout.readline())["start"]["w"] == "TH"
        replay.send_signal(signal.SIGINT)
        assert (replay.wait(30), replay.stderr.read()) == (130, b"")
