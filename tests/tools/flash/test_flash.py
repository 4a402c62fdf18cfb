"""`patience flash`, with the real firmware."""

import errno
import importlib.metadata
import os
import re
import shutil
import subprocess
import sys
from types import SimpleNamespace

import pytest

from drives import contents, flash, make_drive, put, refusal
from hal.profiles import BUTTONS, PROFILES
from installed import installed  # noqa: F401
from support import ROOT
from tools.cli import main
from tools.flash.compiler import bundled
from tools.flash.identity import identify
from tools.flash.image import PROFILE_FILE, build_image, source_of
from tools.flash.profile import choose_profile
from tools.flash.row import table_of
from tools.flash.stub import STUB
from tools.version import version


@pytest.fixture
def drive(tmp_path):
    return make_drive(tmp_path / "CIRCUITPY")


@pytest.fixture
def roomy(tmp_path):
    return make_drive(tmp_path / "PICO2", "raspberry_pi_pico2", chip="rp2350a")


def installed_profile(drive):
    names = {}
    exec((drive / "hal/installed.py").read_text(), names)
    return names["PROFILE"]


def test_the_image_is_the_tree_less_what_only_type_checkers_import():
    image = build_image("pico")
    files = [*ROOT.glob("*.py"), *ROOT.glob("games/*.txt"), *ROOT.glob("games/deals/*.bin")]
    files += [file for name in ("hal", "lib", "games") for file in (ROOT / name).rglob("*.py")]
    for file in files:
        path = file.relative_to(ROOT).as_posix()
        is_drawing = path.startswith(("lib/app/look/", "lib/app/touch/", "hal/colour_"))
        if not is_drawing and re.search(rb"\bdef |\0", file.read_bytes()):
            assert (path in image) != (b"\nfrom typing import" in file.read_bytes()), path
    assert not {"hal/contract.py", "hal/__init__.py"} & image.keys()


@pytest.mark.parametrize(
    ("profile", "own", "other"), [("pico", "mono", "colour"), ("picosystem", "colour", "mono")]
)
def test_a_board_carries_only_its_own_skin_and_font(profile, own, other):
    names = [path.rpartition("/")[2] for path in build_image(profile) if "/look/" in path]
    assert f"{own}_table.py" in names
    assert not [name for name in names if name.startswith(other)]
    assert len([name for name in names if "font" in name]) == 1


@pytest.mark.parametrize(
    ("profile", "drivers"),
    [("pico", ["ssd1306"]), ("pico-w-sh1106-spi", ["sh1106"]), ("macropad", [])],
)
def test_only_the_libraries_that_a_profile_imports_go_with_their_notices(profile, drivers):
    image = build_image(profile)
    libraries = [path for path in image if "adafruit" in path]
    assert libraries == [
        "lib/adafruit_display_text/__init__.py",
        "lib/adafruit_display_text/label.py",
        *(f"lib/adafruit_displayio_{driver}.py" for driver in drivers),
    ]
    for path in libraries:
        assert b"SPDX-FileCopyrightText" in image[path] and b"SPDX-License" in image[path]
        assert b"typing" not in image[path]


def test_the_installed_files_compile_under_micropython(roomy):
    micropython = os.environ.get("MICROPYTHON") or shutil.which("micropython")
    if not micropython:
        pytest.skip("MicroPython is not installed")
    flash(roomy, "--source")
    put(roomy, {"stub.py": STUB} | build_image("pico-sh1106"))
    files = [str(file) for file in roomy.rglob("*.py")]
    script = "import sys\nfor f in sys.argv[1:]: compile(open(f).read(), f, 'exec'); print(f)"
    done = subprocess.run([micropython, "-c", script, *files], capture_output=True, text=True)
    assert done.stdout.splitlines() == files, done.stderr


def test_it_works_from_an_installed_wheel(installed, drive):
    done = installed.run("flash", drive)
    assert (done.returncode, done.stderr) == (0, "")
    assert contents(drive).items() >= build_image("pico", bundled()).items()


def test_a_flash_is_brief_and_a_second_one_writes_nothing(drive, capsys):
    flash(drive)
    said = capsys.readouterr().out
    assert len(said.splitlines()) < 10
    assert said.endswith("Your code.py is now code.py.bak.\n")
    times = {path: path.stat().st_mtime_ns for path in (drive, *drive.rglob("*"))}
    flash(drive)
    assert "up to date" in capsys.readouterr().out
    assert {path: path.stat().st_mtime_ns for path in times} == times


def test_the_drive_tells_its_version(drive):
    flash(drive)
    assert f'VERSION = "{version()}"' in (drive / "hal/installed.py").read_text()
    assert f"Pocket Patience {version()}, compiled" in (drive / "pocket-patience.txt").read_text()


def test_source_is_the_fallback_with_a_note(roomy, capsys, monkeypatch):
    def absent(name):
        raise importlib.metadata.PackageNotFoundError(name)

    def note():
        flash(roomy, "--dry-run")
        said = capsys.readouterr().out.splitlines()
        assert "copy games/golf.py" in said
        return said[-1]

    monkeypatch.setattr("tools.flash.order.bundled", bundled.__wrapped__)
    package = SimpleNamespace(version="1.27.0", locate_file=lambda path: roomy / "code.py")
    monkeypatch.setattr(importlib.metadata, "distribution", lambda name: package)
    assert "mpy-cross is 1.27.0, and only 1.23.0.post2 will do, so this is source" in note()
    package.version = "1.23.0.post2"
    assert "does not run on this computer" in note()
    monkeypatch.setattr(importlib.metadata, "distribution", absent)
    assert "is not installed" in note()


@pytest.mark.parametrize(
    ("board_id", "chip", "options"),
    [
        ("raspberry_pi_pico2", "rp2350a", "--source --board pico-lcd-1.3"),
        ("raspberry_pi_pico2_w", "rp2350a", "--source"),
        ("raspberry_pi_pico_w", "rp2040", "--board pico-lcd-1.3"),
    ],
)
def test_what_the_heap_holds_is_flashed_without_a_note(tmp_path, capsys, board_id, chip, options):
    flash(make_drive(tmp_path, board_id, chip=chip), "--dry-run", *options.split())
    assert not re.search(r"Note(?!.*proven deals)", capsys.readouterr().out)


@pytest.mark.parametrize("board_id", ["raspberry_pi_pico", "raspberry_pi_pico_w", "pybadge"])
def test_source_is_refused_on_a_small_heap_even_as_the_fallback(tmp_path, capsys, board_id):
    asked = refusal(capsys, make_drive(tmp_path, board_id), "--source")
    assert "heap is too small" in asked and asked.endswith("leave out --source")
    unasked = refusal(capsys, make_drive(tmp_path, board_id, version="11.0.0"))
    assert re.search("may not load our compiled files.*heap is too small.*--mpy-cross", unasked)


def test_a_circuitpython_that_is_newer_than_we_know_gets_source(tmp_path, capsys):
    flash(make_drive(tmp_path, "raspberry_pi_pico2", "11.0.0", "rp2350a"), "--dry-run")
    assert "copy games/golf.py\n" in capsys.readouterr().out


def test_a_dry_run_prints_the_plan_and_writes_nothing(drive, capsys):
    before = contents(drive)
    flash(drive, "--dry-run")
    lines = capsys.readouterr().out.splitlines()
    assert contents(drive) == before
    assert "back up code.py as code.py.bak" in lines
    assert {f"copy {path}" for path in build_image("pico", bundled())} <= set(lines)


@pytest.mark.parametrize(
    ("board_id", "options", "profile"),
    [
        ("raspberry_pi_pico", [], "pico"),
        ("raspberry_pi_pico_w", [], "pico-w"),
        ("raspberry_pi_pico2", [], "pico-2"),
        ("adafruit_macropad_rp2040", [], "macropad"),
        ("pimoroni_picosystem", [], "picosystem"),
        ("pybadge", [], "pybadge"),
        ("pygamer", [], "pygamer"),
        ("tinycircuits_thumby_color", [], "thumby-color"),
        ("ugame22", [], "ugame22"),
        ("raspberry_pi_pico_w", ["--board", "Pico-LCD-1.14"], "pico-lcd-1.14"),
        ("raspberry_pi_pico2", ["--board", "Pico2 SPI"], "pico-2-spi"),
        ("a_pico_clone", ["--board", "raspberry_pi_pico"], "pico"),
    ],
)
def test_the_profile(tmp_path, capsys, board_id, options, profile):
    flash(make_drive(tmp_path, board_id), "--dry-run", *options)
    said = capsys.readouterr().out
    assert f"Profile  {profile} (" in said
    assert ("made for another board" in said) == ("clone" in board_id)


@pytest.mark.parametrize(
    ("board_id", "asked", "right"),
    [
        ("pybadge", "pico", "pybadge"),
        ("pybadge", "custom", "pybadge"),
        ("raspberry_pi_pico", "picosystem", "pico"),
        ("adafruit_feather_rp2040", "pico", "custom"),
    ],
)
def test_a_profile_that_cannot_work_is_refused(tmp_path, capsys, board_id, asked, right):
    line = refusal(capsys, make_drive(tmp_path, board_id), "--board", asked)
    assert line.startswith(f"patience: {asked} cannot work") and line.endswith(f"--board {right}")


@pytest.mark.parametrize("name", PROFILES)
def test_an_update_keeps_the_installed_profile(tmp_path, name):
    put(
        make_drive(tmp_path, PROFILES[name].board_ids[0]),
        {PROFILE_FILE: b'PROFILE = "%s"' % name.encode()},
    )
    assert choose_profile(None, tmp_path, identify(tmp_path)) == (name, "as installed")


def test_an_installed_profile_that_cannot_work_gives_way(tmp_path, capsys):
    put(make_drive(tmp_path, "pybadge"), {"hal/installed.py": b'PROFILE = "pico"'})
    flash(tmp_path, "--dry-run")
    assert "Profile  pybadge (in place of pico, " in capsys.readouterr().out


def test_any_other_rp2_board_takes_its_pins_from_the_settings(tmp_path, capsys):
    make_drive(tmp_path, "some_new_board", chip="rp2350a")
    assert "for the profile custom, PATIENCE_UP must name its pin" in refusal(capsys, tmp_path)
    lines = [f'PATIENCE_{role} = "D{pin}"\n' for pin, role in enumerate(BUTTONS)]
    put(tmp_path, {"settings.toml": "".join([*lines, 'PATIENCE_PRESSED = "high"']).encode()})
    flash(tmp_path, "--dry-run")
    assert "A D4, B D5, high when pressed\n" in capsys.readouterr().out


def test_a_later_flash_keeps_the_profile_until_another_is_asked_for(drive):
    flash(drive, "--board", "pico-sh1106")
    flash(drive)
    assert installed_profile(drive) == "pico-sh1106"
    flash(drive, "--board", "pico")
    assert installed_profile(drive) == "pico"
    assert not (drive / "lib/adafruit_displayio_sh1106.mpy").exists()


@pytest.mark.parametrize(
    ("board_id", "typed", "meant"),
    [
        ("raspberry_pi_pico", "pico-ssd1306", "pico"),
        ("raspberry_pi_pico", "Pico SSD1306 I2C", "pico"),
        ("raspberry_pi_pico", "pico-ssd1306-spi", "pico-spi"),
        ("raspberry_pi_pico", "pico-spi-sh1106", "pico-sh1106-spi"),
        ("raspberry_pi_pico", "pico-sh1106-i2c", "pico-sh1106"),
        ("raspberry_pi_pico", "sh1106", "pico-sh1106"),
        ("raspberry_pi_pico_w", "picow_ssd1306", "pico-w"),
        ("raspberry_pi_pico_w", "ssd1306", "pico-w"),
        ("raspberry_pi_pico2", "pico2-ssd1306-spi", "pico-2-spi"),
        ("raspberry_pi_pico2_w", "picow2", "pico-2"),
        ("raspberry_pi_pico_w", "Pico 2 W", "pico-2"),
        ("raspberry_pi_pico2_w", "pico2w-sh1106", "pico-2-sh1106"),
        ("raspberry_pi_pico", "lcd-1.14", "pico-lcd-1.14"),
        ("raspberry_pi_pico", "pico-st7789-1.3", "pico-lcd-1.3"),
        ("adafruit_feather_rp2040", "custom-ssd1306", "custom"),
        ("raspberry_pi_pico", "pico-sh1107", None),
        ("raspberry_pi_pico", "pico-ssd1309", None),
        ("raspberry_pi_pico", "pico-lcd-1.44", None),
    ],
)
def test_a_suggestion_never_names_another_display(tmp_path, capsys, board_id, typed, meant):
    line = refusal(capsys, make_drive(tmp_path, board_id), "--board", typed)
    assert f"did you mean {meant}?" in line if meant else "did you mean" not in line


def test_a_compiled_file_leads_back_to_its_source():
    compiled = build_image("pico", bundled())
    for stem in ("games/golf", "lib/adafruit_display_text/__init__", "hal/profiles"):
        content = compiled[f"{stem}.mpy"]
        assert source_of(f"{stem}.mpy", content) and not source_of(f"{stem}.mpy", content + b"?")
        assert source_of(f"{stem}.mpy", content[:-1]) is None


def test_the_profiles_are_listed(capsys):
    assert main(["flash", "--list-boards"]) == 0
    assert [line.split()[0] for line in capsys.readouterr().out.splitlines()] == list(PROFILES)


@pytest.mark.parametrize("version", ["9.0.0", "10.0.0-beta.2", "10.3.0-alpha.1-4-g1a2b-dirty"])
@pytest.mark.parametrize(
    ("encoding", "space"),
    [("utf-8", "\xa0"), ("utf-8-sig", "  "), ("utf-16", " "), ("utf-8", "\0 ")],
)
def test_boot_out_in_other_forms(tmp_path, capsys, version, encoding, space):
    file = make_drive(tmp_path, version=version) / "boot_out.txt"
    printed = "boot.py output:\nAdafruit CircuitPython 1.0\nBoard ID:other\n"
    file.write_text(file.read_text().replace(" ", space) + printed, encoding=encoding)
    flash(tmp_path, "--dry-run")
    assert f"raspberry_pi_pico, CircuitPython {version}\n" in capsys.readouterr().out


def test_refusals(drive, tmp_path, capsys):
    assert "is not a folder" in refusal(capsys, tmp_path / "nowhere")
    assert "no CircuitPython drive" in refusal(capsys, drive / "lib")
    assert "did you mean macropad?" in refusal(capsys, drive, "--board", "macropod")
    put(drive, {"settings.toml": b"PATIENCE_SDA = GP0\n"})
    assert "settings.toml line 1: PATIENCE_SDA" in refusal(capsys, drive)
    make_drive(drive, version="8.2.10")
    assert "8.2.10 is too old; install 9 or 10" in refusal(capsys, drive)
    make_drive(drive, board_id="trinket_m0", chip="samd21e18")
    assert "no profile for the board trinket_m0" in refusal(capsys, drive)
    put(drive, {"boot_out.txt": b"\xff" * 100})
    assert "names no CircuitPython version" in refusal(capsys, drive)


def test_a_read_only_drive_is_refused(drive, capsys):
    drive.chmod(0o555)
    assert "is read-only; choose USB drive" in refusal(capsys, drive)
    drive.chmod(0o755)


def test_room_for_the_bytes_but_not_for_their_clusters_is_refused(drive, capsys, monkeypatch):
    size = sum(map(len, build_image("pico", bundled()).values()))
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=size + 8192))
    assert "too little room" in refusal(capsys, drive)


@pytest.mark.parametrize(
    ("number", "message"),
    [(errno.EROFS, "read-only"), (errno.ENOSPC, "free some room"), (errno.EIO, "replug")],
)
def test_a_failing_drive_gives_one_line(drive, capsys, monkeypatch, number, message):
    def fail(*paths):
        raise OSError(number, os.strerror(number))

    monkeypatch.setattr(os, "rename", fail)
    assert message in refusal(capsys, drive)


def fake_compiler(folder, body):
    """A shell script that is called as `mpy-cross -o OUTPUT INPUT`."""
    (folder / "mpy-cross").write_text(f"#!/bin/sh\n{body}\n")
    (folder / "mpy-cross").chmod(0o755)
    return folder / "mpy-cross"


needs_a_shell = pytest.mark.skipif(sys.platform == "win32", reason="the fake is a shell script")


@needs_a_shell
def test_mpy_files_take_the_place_of_source_and_give_it_back(roomy, tmp_path):
    flash(roomy, "--source")
    as_source = contents(roomy)
    flash(roomy, "--mpy-cross", fake_compiler(tmp_path, r'printf "C\006$3" > "$2"'))
    compiled = contents(roomy)
    sources = sorted(path for path in compiled if path.endswith(".py"))
    assert sources == ["boot.py", "code.py", "hal/installed.py"]
    assert compiled["games/golf.mpy"] == b"C\x06games/golf.py"
    flash(roomy, "--source")
    assert contents(roomy) == as_source


@needs_a_shell
@pytest.mark.parametrize(
    ("body", "message"),
    [
        (r'printf "M\006" > "$2"', "is MicroPython's compiler"),
        (r'printf "C\005" > "$2"', "files that the board cannot load"),
        ("echo bad option >&2; exit 1", "(bad option)"),
        ("true", "(no output)"),
    ],
)
def test_the_wrong_compiler_is_refused(drive, tmp_path, capsys, body, message):
    assert message in refusal(capsys, drive, "--mpy-cross", fake_compiler(tmp_path, body))


@needs_a_shell
def test_a_compiler_that_cannot_run_is_refused(drive, tmp_path, capsys):
    compiler = tmp_path / "mpy-cross"
    assert "there is no program" in refusal(capsys, drive, "--mpy-cross", compiler)
    compiler.write_bytes(b"MZ for another computer")
    assert "chmod +x" in refusal(capsys, drive, "--mpy-cross", compiler)
    compiler.chmod(0o755)
    assert "built for this computer" in refusal(capsys, drive, "--mpy-cross", compiler)


def test_a_table_of_deals_in_the_first_releases_form_is_named(tmp_path, monkeypatch, capsys):
    (tmp_path / "table.bin").write_bytes(b"\0\1\0\2")
    monkeypatch.setattr("tools.solver.proofs.table_path", lambda *_: tmp_path / "table.bin")
    assert "`patience prove klondike --fresh`" in refusal(capsys, make_drive(tmp_path / "drive"))


def test_a_rows_address_and_rotation_reach_the_drive(monkeypatch):
    monkeypatch.setitem(vars(PROFILES["pico"]), "address", 0x3D)
    names = {}
    exec(table_of("pico"), names)
    assert names["PROFILES"]["pico"].address == 0x3D
