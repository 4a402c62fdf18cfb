"""Light, sleep and the battery."""

import pytest

from boards import RELEASE, VERSIONS, WORDS, booted, events, opened
from sim.virtual.native.chip import DeepSleep

HAT = "pico-lcd-1.14"
HIBERNATING = ["pico", "pico-w-sh1106-spi", "macropad", "picosystem", "ugame22"]
DOZING = ["pico-2", HAT, "thumby-color", "pybadge", "pygamer"]


def brightness(panel):
    return panel.backlight if hasattr(panel, "backlight") else panel.contrast / 255


@pytest.mark.parametrize("profile", ["pico", "pico-sh1106-spi", HAT, "picosystem", "pybadge"])
def test_the_lamp_dims_goes_out_and_comes_back_with_its_picture(profile):
    device = opened(profile)
    screen, panel = device.board.screen, device.chip.panel
    if screen.colours > 2:
        screen.set_palette((0, 0xFFFFFF))
        screen.flood(3, 3, 9, 9, 1)
    else:
        screen.fill(3, 3, 9, 9, 1)
    screen.show()
    picture = device.picture()
    screen.light(1)
    assert panel.lit
    assert 0 < brightness(panel) < 0.1
    screen.light(0)
    assert not panel.lit
    assert brightness(panel) == 0
    screen.brightness = 50
    screen.light(2)
    assert brightness(panel) == pytest.approx(0.5, abs=0.01)
    assert device.picture() == picture


def test_a_screen_with_no_backlight_control_says_so_and_still_goes_blank():
    device = opened("ugame22")
    screen = device.board.screen
    screen.show()
    assert not screen.dims
    screen.light(1)
    assert device.chip.panel.lit
    screen.light(0)
    assert not device.chip.panel.lit


@pytest.mark.parametrize("version", VERSIONS)
@pytest.mark.parametrize("length", [2, 20, 200])
@pytest.mark.parametrize("button", [0, 5])
def test_the_press_that_ends_a_light_sleep_is_polled_once(version, length, button):
    device = opened(HAT, version=version)
    for start, down in ((5000, True), (5000 + length, False)):
        for at, level in ((0, down), (9, not down), (11, down), (27, not down), (30, down)):
            if down and at >= length:
                break
            device.move(WORDS[button], level, start + at)
    device.board.sleep()
    assert device.chip.light_sleeps == 1
    device.wait(500)
    assert events(device.board) == [button, button + RELEASE]


def test_a_button_held_in_a_pocket_neither_stops_a_light_sleep_nor_is_dead_afterwards():
    device = opened(HAT, held="left")
    assert events(device.board) == [2]
    device.move("left", False, 5000)
    device.move("left", True, 9000)
    start = device.chip.now
    device.board.sleep()
    assert device.chip.now - start >= 9000
    assert events(device.board) == [2 + RELEASE, 2]


@pytest.mark.parametrize("profile", ["pico", HAT])
def test_a_press_that_waits_is_not_slept_through(profile):
    device = opened(profile)
    device.press("b")
    device.board.sleep()
    device.board.hibernate()
    assert events(device.board) == [5, 5 + RELEASE]


def test_deep_sleep_ends_the_program():
    with pytest.raises(DeepSleep):
        opened().board.hibernate()


@pytest.mark.parametrize("profile", HIBERNATING + DOZING)
def test_after_a_long_rest_a_press_brings_back_the_same_table_and_does_nothing_else(profile):
    device = booted(profile)
    device.press("deal-0-1 down down wait-1")
    cells = bytes(device.app.session.game.cells)
    device.press("wait-200")
    assert not device.chip.panel.lit
    assert not device.chip.deep_sleeps
    device.press("wait-450")
    assert not device.chip.panel.lit
    assert device.chip.deep_sleeps == (profile in HIBERNATING)
    assert bool(device.chip.light_sleeps) == (profile == HAT)
    device.move("down", True, 1)  # Still held when a reset has run its course.
    device.move("down", False, 4000)
    device.wait(5000)
    assert device.chip.panel.lit
    assert device.app.page is device.app.table
    assert (device.app.session.game.cells, device.app.session.moves) == (cells, 2)
    assert device.board.cold_start == (profile in DOZING)
    device.press("down")
    assert (device.app.session.moves, device.console) == (3, [])


def test_a_picosystems_boot_strap_does_not_wake_it():
    device = booted("picosystem")
    device.press("wait-650 hint wait-2")  # Hint is on X.
    assert (device.chip.deep_sleeps, device.app) == (1, None)
    device.press("menu wait-2")
    assert device.chip.panel.lit


@pytest.mark.parametrize("level", ["low", "high"])
def test_a_stuck_button_does_not_keep_a_board_out_of_deep_sleep(level):
    settings = f'PATIENCE_PRESSED = "{level}"'
    device = booted(held="up", settings=settings, pressed_high=level == "high")
    device.press("wait-650")
    assert (device.chip.deep_sleeps, device.app) == (1, None)
    device.press("b wait-1")
    assert device.chip.panel.lit


@pytest.mark.parametrize("profile", ["pico", "picosystem"])
def test_the_screen_that_names_a_bad_setting_goes_dark(profile):
    device = booted(profile, settings="PATIENCE_ROTATION = 45")
    device.press("wait-100")
    assert device.chip.panel.lit
    device.press("wait-100")
    assert not device.chip.panel.lit
    assert "PATIENCE_ROTATION" in device.console[-1]


@pytest.mark.parametrize(
    ("profile", "cells", "levels"),
    [
        ("pico", "", {4.7: 100, 3.75: 50, 3.3: 10, 2.6: 0}),
        ("pico-2-spi", "nimh", {4.1: 100, 3.7: 50, 3.5: 10}),
        ("pico-w", "Lithium", {4.2: 100, 3.8: 50, 3.6: 10}),
        ("picosystem", "", {4.2: 100, 3.8: 50, 3.6: 10, 3.2: 0}),
        ("thumby-color", "", {4.2: 100, 3.8: 50, 3.6: 10}),
        ("pygamer", "", {4.2: 100, 3.8: 50, 3.6: 10}),
    ],
)
def test_the_battery_follows_the_voltage_of_its_cells(profile, cells, levels):
    device = opened(profile, settings=f'PATIENCE_BATTERY = "{cells}"' if cells else "")
    for volts, percent in levels.items():
        device.chip.volts = volts
        assert device.board.battery() == pytest.approx(percent, abs=1)
    readings = []
    for millivolts in range(2500, 4300, 10):
        device.chip.volts = millivolts / 1000
        readings.append(device.board.battery())
    assert readings == sorted(readings)
    assert readings[0] == 0


@pytest.mark.parametrize(
    ("profile", "hardware"),
    [
        ("pico", {"usb": True}),
        ("pico-w", {"usb": True}),
        ("picosystem", {"usb": True}),
        ("thumby-color", {"volts": 5}),
        ("pybadge", {"volts": 0}),
        ("pico", {"settings": 'PATIENCE_BATTERY = "none"'}),
        ("pico-spi", {"board_id": "waveshare_rp2040_zero"}),
        ("ugame22", {}),
        ("macropad", {}),
    ],
)
def test_the_battery_is_unknown_on_usb_or_with_nothing_to_sense(profile, hardware):
    assert opened(profile, **{"volts": 3.9} | hardware).board.battery() == -1


@pytest.mark.parametrize("profile", ["pico", "picosystem", "pygamer"])
def test_a_battery_that_runs_low_in_play_gets_one_warning(profile):
    device = booted(profile, volts=4.1)
    device.press("deal-0-1 down wait-35")
    assert device.app.page is device.app.table
    device.chip.volts = 3.3 if profile == "pico" else 3.5
    device.press("right wait-35")
    assert device.app.page is not device.app.table
    device.press("a wait-35 right wait-35")
    assert device.app.page is device.app.table
