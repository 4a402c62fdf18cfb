"""The HAL on real CircuitPython, in the emulator, under small programs in place of the app."""

from pathlib import Path

import pytest

from emulated import UF2, needs_uf2
from sim.emulator.memory import flash_contents
from sim.emulator.pico import power_on
from sim.emulator.uf2 import read_uf2
from tools.emulation import default_files

pytestmark = needs_uf2

PROGRAM = """
{before}
from hal.start import open_board
board = open_board()
board.screen.fill(0, 0, 9, 9, 1)
board.screen.show()
while True:
    event = board.buttons.poll()
    if event >= 0:
        print(event, board.cold_start)
        {action}
    board.rest()
"""
COLLECTING_DRIVER = """
import gc, {module} as library
driver = library.{name}
def collecting(bus, **options):
    gc.collect()
    return driver(bus, **options)
library.{name} = collecting
"""


def running(profile, before="", action="pass"):
    files = default_files(profile, keeps_names=True)
    files["code.py"] = PROGRAM.format(before=before, action=action).encode()
    return power_on(flash_contents(read_uf2(Path(UF2)), files), profile)


@pytest.mark.parametrize(
    ("profile", "module", "name"),
    [
        ("pico", "adafruit_displayio_ssd1306", "SSD1306"),
        ("pico-lcd-1.14", "adafruit_st7789", "ST7789"),
    ],
)
def test_a_collection_just_before_the_driver_does_not_hang_the_boot(profile, module, name):
    with running(profile, COLLECTING_DRIVER.format(module=module, name=name)) as pico:
        pico.press("a wait-0.1")
        assert pico.display.lit
        assert pico.console.splitlines() == ["4 True", "20 True"]


def test_a_press_ends_a_light_sleep_and_counts_once():
    with running("pico-lcd-1.14", action="event == 20 and board.sleep()") as pico:
        pico.press("a wait-0.3 down wait-0.3")
        assert pico.console.split()[::2] == ["4", "20", "1", "17"]


CAUGHT = """
def caught(function):
    try:
        function()
    except BaseException as request:
        print(type(request).__name__)
        board.buttons.start()
"""


def test_circuitpython_accepts_the_request_for_deep_sleep():
    """The emulator cannot follow it into that sleep."""
    with running("pico", CAUGHT, "event == 20 and caught(board.hibernate)") as pico:
        pico.press("a wait-0.2")
        assert pico.console.splitlines()[-1] == "DeepSleepRequest"
