"""What the tests of the board's side share."""

import shutil

import pytest

from hal.profiles import PROFILES
from sim.headless import Handheld
from sim.screen import Screen
from sim.virtual import find_micropython, find_wasm, power_on
from sim.virtual.native.busdisplay import rgb565
from support import ROOT

WORDS = ("up", "down", "left", "right", "a", "b")
RELEASE = 16
VERSIONS = [(9, 0, 0), (9, 1, 4), (9, 2, 0), (9, 2, 8), (10, 2, 1)]  # Their keypads differ.

needs_micropython = pytest.mark.skipif(
    not find_micropython(), reason="no micropython on the PATH or in $MICROPYTHON"
)
needs_wasm = pytest.mark.skipif(
    not find_wasm(), reason="no Node, or no WebAssembly MicroPython in $MICROPYTHON_WASM"
)


def booted(profile="pico", folder=ROOT, blinka=False, **options):
    return power_on(folder, profile, blinka=blinka, **options)


def opened(profile="pico", **options):
    """A device whose `board` is open, with no app to take its events."""
    device = booted(profile, boot=False, **options)
    device.board = device.python.load("hal.start").open_board()
    return device


def events(board):
    found = []
    while (event := board.buttons.poll()) != -1:
        found.append(event)
    return found


def custom_settings(profile):
    """What a Feather's owner must write for a profile, if anything."""
    if not profile.startswith("custom"):
        return ""
    pins = {"UP": "D5", "DOWN": "D6", "LEFT": "D9", "RIGHT": "D10", "A": "GP29", "B": "A0"}
    pins |= {"DC": "D24", "CS": "D25"} if profile.endswith("spi") else {}
    return "".join(f'PATIENCE_{role} = "{pin}"\n' for role, pin in pins.items())


def simulator(profile="pico", slot=-1, number=0):
    """The simulator, with a profile's screen."""
    screen = Screen(*PROFILES[profile].size, PROFILES[profile].colours)
    return Handheld(slot=slot, number=number, screen=screen)


def picture_of(handheld):
    """The simulator's picture, in the form of `Device.picture`."""
    screen = handheld.board.screen
    if screen.colours == 2:
        return list(screen.panel)
    inks = [rgb565(colour) for colour in screen.palette]
    pixels = [inks[ink] for ink in screen.shown]
    return [pixels[at : at + screen.width] for at in range(0, len(pixels), screen.width)]


def clockless(picture):
    """Less a large table's clock, since a board's presses take longer than the simulator's."""
    if len(picture) < 240:
        return picture
    return picture[:-12] + [row[: len(row) * 2 // 3] for row in picture[-12:]]


def with_program(folder, source):
    """A copy of the firmware in which `source` is code.py."""
    shutil.copy(ROOT / "boot.py", folder)
    for name in ("games", "hal", "lib"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    (folder / "code.py").write_text(source)
    return folder
