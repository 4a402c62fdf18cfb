"""`patience press` for each kind of board: in the simulator, and on real CircuitPython."""

import json

import pytest
from PIL import Image

from app.table import TableScreen
from commands import error_of, output_of, patience
from emulated import UF2, as_uf2, banner, needs_uf2
from sim import node
from sim.headless import DesktopBoard
from tools import emulation
from tools.saves import read_saves

KLONDIKE = ("--game", "klondike", "--deal", 1)
_REPORT = DesktopBoard.report  # Before conftest.py makes a fault raise.


def position(keys, *options):
    return json.loads(output_of("press", keys, *options, "--json"))


@pytest.fixture
def plausible_uf2(tmp_path):
    (tmp_path / "it.uf2").write_bytes(as_uf2(banner()))
    return tmp_path / "it.uf2"


@pytest.mark.parametrize(
    ("board", "size", "mode"),
    [("pico-sh1106", (256, 128), "1"), ("pico-lcd-1.14", (480, 270), "RGB")],
)
def test_a_screenshot_has_the_boards_own_size(board, size, mode, tmp_path):
    output_of(
        "press", "", *KLONDIKE, "--board", board, "--screenshot", tmp_path / "s.png", "--scale", 2
    )
    with Image.open(tmp_path / "s.png") as picture:
        assert (picture.size, picture.mode) == (size, mode)


def test_spare_buttons_and_holds_have_words():
    assert position("down down b redo", *KLONDIKE) == position("down down", *KLONDIKE)
    assert position("hint a", *KLONDIKE) == position("menu a a", *KLONDIKE)
    assert position("hint a", *KLONDIKE) != position("", *KLONDIKE)
    assert position("down down down hold-b hold-redo", *KLONDIKE)["w"] == "4H AC 4D"


def test_a_fault_of_the_firmware_exits_with_1(monkeypatch):
    monkeypatch.setattr(DesktopBoard, "report", _REPORT)
    monkeypatch.setattr(TableScreen, "press", lambda *_: 1 // 0)
    status, _, err = patience("press", "down", *KLONDIKE)
    assert status == 1 and "ZeroDivisionError" in err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("wait-500 wait-41",), "540 s in all in the emulator"),
        (("a " * 2001,), "2,000 in the emulator"),
        (("hold-redo",), "pico has no redo button"),
        (("a", "--board", "pybadge"), "cannot be pybadge; use pico, "),
    ],
    ids=["waits", "keys", "button", "board"],
)
def test_what_the_emulator_cannot_do_is_refused_at_once(arguments, cause, plausible_uf2):
    assert cause in error_of("press", *arguments, "--uf2", plausible_uf2)


@pytest.mark.parametrize("command", [("press", "a"), ("bench",)])
def test_a_missing_node_gets_one_line(command, plausible_uf2, monkeypatch):
    monkeypatch.setenv("PATH", "")
    node.program.cache_clear()
    assert "needs Node" in error_of(*command, "--uf2", plausible_uf2)


@needs_uf2
@pytest.mark.parametrize("board", ["pico", "pico-sh1106-spi", "pico-lcd-1.14"])
def test_circuitpython_gives_the_simulators_picture_output_and_save(board, tmp_path):
    def run(name, *options):
        state, picture = tmp_path / name, tmp_path / f"{name}.png"
        output_of("press", "down", "--game", "golf", "--state", state, "--deal", 7)
        output_of("press", "down", *KLONDIKE, "--state", state)  # So that no cards are dealt out.
        keys = "down down down hold-b down right a wait-1 hold-a right b"
        printed = output_of(
            "press", keys, *KLONDIKE, "--board", board, "--state", state, "--screenshot", picture,
            *options,
        )  # fmt: skip
        return printed, picture.read_bytes(), read_saves(state)  # The saves hold the game's clock.

    assert run("real", "--uf2", UF2) == run("simulated")


@needs_uf2
def test_a_fault_on_circuitpython_exits_with_1(monkeypatch):
    files = emulation.default_files("pico", keeps_names=True)
    planted = b"games.hint = lambda *_: 1 // 0\napp.run()"
    faulty = files | {"code.py": files["code.py"].replace(b"app.run()", planted)}
    monkeypatch.setattr(emulation, "default_files", lambda board: faulty)
    status, _, err = patience("press", "hold-a a", *KLONDIKE, "--uf2", UF2)
    assert status == 1 and "ZeroDivisionError" in err
