"""A flashed drive, booted on the virtual board with nothing else in reach."""

import ast
import functools
import os
import re
import subprocess

import pytest

import games
import hal.profiles
from boards import clockless, custom_settings, needs_micropython, picture_of, simulator
from drives import flash, make_drive, put
from hal.profile import SPARES
from hal.profiles import PROFILES
from sim.node import for_micropython
from sim.player import play_line
from sim.virtual import power_on, run_script
from sim.virtual.builds import BUILDS
from support import GAME_IDS, ROOT
from tools.flash.image import build_image
from tools.solver.proofs import first_proof
from tools.version import version

# The modules that we may use of those in CircuitPython 9 and 10. Some builds lack a few.
BUILT_IN = {
    *("array", "binascii", "collections", "errno", "gc", "io", "micropython", "os", "struct"),
    *("alarm", "analogio", "board", "busio", "digitalio", "keypad", "microcontroller", "sys"),
    *("bitmaptools", "busdisplay", "displayio", "fontio", "fourwire", "i2cdisplaybus"),
    *("storage", "supervisor", "terminalio", "time", "traceback", "usb_hid", "usb_midi"),
}
GOLF = GAME_IDS.index("golf")  # It takes the fewest presses.


def flashed(folder, profile, *options):
    board_id = PROFILES[profile].board_ids[0]
    make_drive(folder, board_id, chip=BUILDS[board_id].chip if board_id in BUILDS else None)
    put(folder, {"settings.toml": custom_settings(profile).encode()})
    flash(folder, "--board", profile, *options)
    return folder


@functools.cache
def winning_words():
    number, moves = first_proof("golf")
    return number, play_line(simulator("pico", GOLF, number), moves)


@pytest.mark.parametrize("profile", PROFILES)
def test_every_profile_boots_from_its_drive_alone_and_wins_by_its_own_buttons(tmp_path, profile):
    device = power_on(flashed(tmp_path, profile), profile, blinka=False, font=False)
    device.wait(100)
    (first := simulator(profile)).wait(0.1)
    assert device.picture() == picture_of(first)
    number, words = winning_words()
    handheld = simulator(profile, GOLF, number)
    device.press(f"deal-{GOLF}-{number}")
    for count, word in enumerate(words[:-1]):
        device.press(word)
        handheld.press(word)
        assert count % 40 or clockless(device.picture()) == clockless(picture_of(handheld)), count
    assert clockless(device.picture()) == clockless(picture_of(handheld))
    device.press(words[-1] + " wait-4")
    assert (device.app.session.game.won(), device.console) == (True, [])
    assert device.board.version == version()
    for name, file in device.python.imported.items():
        assert file.is_relative_to(tmp_path) if file else name in BUILT_IN, name


def spares(profile):
    row = PROFILES[profile]
    return [role.lower() for role in SPARES if row.pins.get(role) or role in row.register]


@pytest.mark.parametrize("profile", [name for name in PROFILES if spares(name)])
def test_spare_buttons_open_the_menu_give_a_hint_and_redo(profile):
    device = power_on(ROOT, profile, blinka=False, draws=False)
    device.press("deal-0-1 down b")
    app = device.app
    if "redo" in spares(profile):
        device.press("redo")
        assert app.session.moves == 1
    if "hint" in spares(profile):
        device.press("hint")
        assert app.table.cursor.ready
    assert app.page is app.table
    device.press("menu")
    assert app.page is not app.table


def test_the_manuals_example_of_a_new_board_is_flashed_and_plays(tmp_path, monkeypatch):
    manual = (ROOT / "docs/boards.md").read_text(encoding="utf-8")
    monkeypatch.setitem(PROFILES, "my-board", None)  # So that it is taken out again.
    exec(re.search(r"(?s)```python\n(PROFILES.*?)```", manual)[1], vars(hal.profiles))
    flash(make_drive(tmp_path, "my_board_id"))
    device = power_on(tmp_path, "my-board")
    assert (device.chip.wires["SDA"], device.chip.wires["DOWN"]) == (0, 3)
    device.press("deal-0-1 down")
    assert (device.app.session.moves, device.console) == (1, [])


def test_a_drive_of_source_plays_too(tmp_path):
    device = power_on(flashed(tmp_path, "pico-2", "--source"), "pico-2")
    device.press("deal-0-1 down right")
    handheld = simulator("pico", 0, 1)
    handheld.press("down right")
    assert device.picture() == picture_of(handheld)


def test_cpython_refuses_a_compiled_file_that_is_not_this_firmwares(tmp_path):
    file = flashed(tmp_path, "pico") / "hal/board.mpy"
    file.write_bytes(file.read_bytes()[:-1] + b"?")
    with pytest.raises(ValueError, match=r"board\.mpy was not compiled from this firmware"):
        power_on(tmp_path, "pico")


@needs_micropython
@pytest.mark.parametrize(("profile", "step"), [("pico", 1), ("pygamer", 5)])
def test_games_start_from_a_compiled_drive_under_micropython(tmp_path, profile, step):
    slots = range(0, len(games.ids()), step)
    script = " ".join(f"deal-{slot}-1 wait-3 shot" for slot in slots)
    result = run_script(flashed(tmp_path, profile), profile, script, heap_bytes=16_000_000)
    assert result.console == []
    for slot, shot in zip(slots, result.shots, strict=True):
        handheld = simulator(profile, slot, 1)
        handheld.press("wait-3")
        assert shot == picture_of(handheld), slot


@needs_micropython
def test_a_compiled_traceback_names_the_repositorys_line_on_an_rp2350(tmp_path):
    flash(make_drive(tmp_path, "raspberry_pi_pico2", chip="rp2350a"))
    compiled = (tmp_path / "lib/app/keys.mpy").read_bytes()
    (tmp_path / "keys.mpy").write_bytes(for_micropython("keys.mpy", compiled))
    program = "import sys; sys.modules['__future__'] = sys; import keys; keys.since(None, 0)"
    micropython = os.environ.get("MICROPYTHON", "micropython")
    done = subprocess.run(
        [micropython, "-c", program], cwd=tmp_path, capture_output=True, text=True
    )
    line = int(re.search(r'"app.keys", line (\d+), in since', done.stdout + done.stderr)[1])
    assert "now - then" in (ROOT / "lib/app/keys.py").read_text().splitlines()[line - 1]


def test_imports_that_play_did_not_reach_resolve_too():
    image = build_image("pico") | build_image("pico-lcd-1.3")  # Each has only its own skin.
    on_drive = {
        re.sub(r"^lib/|(/__init__)?\.py$", "", path).replace("/", ".")
        for path in image
        if path.endswith(".py")
    }
    on_drive |= {name.rpartition(".")[0] for name in on_drive}  # A folder needs no __init__.
    for path in [path for path in image if path.endswith(".py")]:
        for node in ast.walk(ast.parse(image[path])):
            if isinstance(node, ast.Import | ast.ImportFrom):
                names = [node.module] if hasattr(node, "module") else [a.name for a in node.names]
                assert set(names) <= on_drive | BUILT_IN, (path, names)


def test_the_board_uses_the_wiring_that_the_flash_reported(tmp_path, capsys):
    settings = b'PATIENCE_SDA = "gp0" # blue\r\nPATIENCE_SCL = 1\r\nPATIENCE_ADDRESS = 0x3D\r\n'
    put(make_drive(tmp_path), {"settings.toml": settings})
    flash(tmp_path)
    assert "SSD1306 at 0x3D, SDA GP0, SCL GP1" in capsys.readouterr().out
    device = power_on(tmp_path, "pico", blinka=False, wires={"SDA": 0, "SCL": 1}, address=0x3D)
    assert device.console == []
    assert any(device.picture())


def test_the_build_guide_wires_the_pins_of_the_profiles():
    guide = (ROOT / "docs/build.md").read_text(encoding="utf-8")
    roles, pins = (re.search(rf"(?m)^\| {row} (.*)", guide)[1] for row in ("button", "Pico"))
    listed = dict(zip(re.findall(r"\w+", roles.upper()), re.findall(r"\w+", pins), strict=True))
    listed |= re.findall(r"(?m)^\| ([A-Z]+)\b[^|]*\| (GP\d+) \|", guide)
    wired = PROFILES["pico"].pins | PROFILES["pico-spi"].pins
    assert listed == {role: pin for role, pin in wired.items() if pin}

    picture = (ROOT / "docs/wiring.svg").read_text(encoding="utf-8")
    left_header = dict(re.findall(r'<circle cx="372" cy="(\d+)".*>(\w+)</text>', picture))
    wires = re.findall(r'<path id="(\w+)" d="M372 (\d+)', picture)
    drawn = {role: left_header[y] for role, y in wires}
    assert drawn == {role: pin for role, pin in PROFILES["pico"].pins.items() if pin}
