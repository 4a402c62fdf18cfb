"""Where a board is stricter than a desktop, a check catches it: each is shown a bad sample."""

import pytest

from board_rules import typed_faults, untyped_faults
from boards import booted, needs_wasm, with_program
from sim.virtual import run_programs
from sim.virtual.micropython import RunError
from support import ROOT

FOR_TYPE_CHECKERS = {"contract.py", "parts.py", "protocols.py"}
FIRMWARE = [
    path
    for pattern in ("*.py", "games/**/*.py", "hal/*.py", "lib/**/*.py")
    for path in sorted(ROOT.glob(pattern))
    if path.name not in FOR_TYPE_CHECKERS
]

UNTYPED_SAMPLES = {
    "import itertools": "import",
    "from typing import Any": "import",
    "from collections.abc import Callable": "import",
    "import keypad": "import",
    "next(iter([]), 0)": "next with a default",
    "'a'.startswith(('a', 'b'))": "a tuple of prefixes",
    "[*range(2), 3]": "syntax",
    "{**{}}": "syntax",
    "def f(a, /): pass": "syntax",
}
TYPED_SAMPLES = {
    "cells.pop()": "bytearray.pop",
    "cells.insert(0, 1)": "bytearray.insert",
    "cells.clear()": "bytearray.clear",
    "cells.copy()": "bytearray.copy",
    "cells.reverse()": "bytearray.reverse",
    "word.ljust(4)": "str.ljust",
    "word.title()": "str.title",
    "word.removeprefix('a')": "str.removeprefix",
    "card.bit_count()": "int.bit_count",
    "card in cells": "int in a buffer",
    "7 not in cells[1:]": "int in a buffer",
    "7 in memoryview(cells)": "int in a buffer",
    "cells.find(card)": "search for an int",
    "cells.count(7)": "search for an int",
    "bytes(cells).index(7)": "search for an int",
    "cells[::-1]": "stepped slice",
    "word[::2]": "stepped slice",
    "del cells[0]": "del in a bytearray",
    "del cells[0:2]": "del in a bytearray",
    "cells[0:1] = [card]": "list into a slice",
    "cells[0:1] = b''; cells.find(b'a'); card in [1][::-1]; [1].pop(); word.strip()": None,
}


def test_the_firmware_keeps_to_a_boards_imports_and_syntax():
    assert len(FIRMWARE) > 40
    for path in FIRMWARE:
        may_use_hardware = path.parent.name == "hal" or path.name == "boot.py"
        assert not list(untyped_faults(path.read_text(), may_use_hardware)), path


@pytest.mark.parametrize("sample", UNTYPED_SAMPLES)
def test_a_bad_import_or_syntax_is_found(sample):
    assert list(untyped_faults(sample)) == [(1, UNTYPED_SAMPLES[sample])]


def test_only_the_samples_use_what_a_boards_types_lack(tmp_path):
    samples = tmp_path / "samples.py"
    head = "def sample(cells: bytearray, card: int, word: str) -> None:"
    samples.write_text("\n    ".join([head, *TYPED_SAMPLES]))
    sources = {"samples": samples}
    for path in FIRMWARE:
        parts = path.relative_to(ROOT).with_suffix("").parts
        if len(parts) > 1:
            sources[".".join(part for part in parts if part not in ("lib", "__init__"))] = path
    expected = [("samples", line, fault) for line, fault in enumerate(TYPED_SAMPLES.values(), 2)]
    assert sorted(typed_faults(sources, tmp_path)) == [found for found in expected if found[2]]


BITMAP = "import bitmaptools, displayio; bitmap = displayio.Bitmap(8, 8, 2); "
KEYS = "import board, keypad; keypad.Keys([board.GP1], value_when_pressed=False); "
OPEN = "from hal.start import open_board; screen = open_board().screen; "
REFUSED = [
    ("__import__('heapq')", ImportError, "heapq"),
    ("import sim", ImportError, "sim"),
    ("import os; os.path", AttributeError, "path"),
    ("next(iter([]), 0)", TypeError, "argument"),
    ("bytearray(1)[0] = 300", ValueError, "range"),
    (BITMAP + "bitmaptools.blit(bitmap, bitmap, -1, 0, x1=0, y1=0, x2=1, y2=1)", ValueError, "x "),
    (BITMAP + "bitmaptools.blit(bitmap, bitmap, 0, 0, x1=0, y1=0, x2=9, y2=1)", ValueError, "x2"),
    (BITMAP + "bitmaptools.fill_region(bitmap, 0, 0, 8, 9, 1)", ValueError, "y2"),
    (KEYS + KEYS, ValueError, "GP1 in use"),
    (KEYS + "import alarm; alarm.pin.PinAlarm(board.GP1, value=False)", ValueError, "in use"),
    ("import alarm, board; alarm.pin.PinAlarm(board.GP1, False)", TypeError, "positional"),
    ("import board, busio; busio.I2C(board.GP4, board.GP5)", ValueError, "Invalid pins"),
]


@pytest.fixture(scope="module")
def drive(tmp_path_factory):
    return with_program(tmp_path_factory.mktemp("drive"), "")


@pytest.mark.parametrize("blinka", [True, False])
@pytest.mark.parametrize(("source", "error", "message"), REFUSED)
def test_the_virtual_board_refuses_what_a_board_does(drive, blinka, source, error, message):
    (drive / "code.py").write_text(source)
    with pytest.raises(error, match=message):
        booted(folder=drive, blinka=blinka)


@pytest.mark.parametrize(
    ("profile", "source", "error"),
    [
        ("pico-2", "import alarm", ImportError),
        ("thumby-color", "import alarm", ImportError),
        ("pybadge", "import i2cdisplaybus", ImportError),
        ("pybadge", "import board; board.JOYSTICK_X", AttributeError),
        ("custom", "import board; board.GP4", AttributeError),
        ("ugame22", "import board; board.DISPLAY.brightness = 0.5", RuntimeError),
    ],
)
def test_a_board_has_only_what_its_real_build_has(drive, profile, source, error):
    (drive / "code.py").write_text(source)
    with pytest.raises(error):
        booted(profile, drive)


def test_a_bus_takes_no_list_so_the_sh1106_drivers_sleep_fails(drive):
    (drive / "code.py").write_text(OPEN + "screen.display.sleep()")
    with pytest.raises(TypeError, match="buffer protocol"):
        booted("pico-sh1106", drive)


@pytest.mark.parametrize("blinka", [True, False])
def test_a_display_that_is_not_released_keeps_its_pins_through_a_reload(drive, blinka):
    (drive / "code.py").write_text(OPEN)
    device = booted(folder=drive, blinka=blinka)
    (drive / "code.py").write_text("import board, busio; busio.I2C(board.GP5, board.GP4)")
    with pytest.raises(ValueError, match="GP5 in use"):
        device.reload()


@needs_wasm
def test_a_stack_the_size_of_circuitpython_9s_holds_no_deep_chain():
    def dive(depth):
        program = f"def dive(n):\n    return n and dive(n - 1)\nsay(dive({depth}))"
        return run_programs(ROOT, "pico", [program], wasm=True, stack_words=384, draws=False)

    assert dive(10) == [0]
    with pytest.raises(RunError, match="pystack exhausted"):
        dive(40)
