"""The real boot.py, code.py and hal/, with Adafruit's libraries, on the virtual board."""

import subprocess
import sys

import pytest

import games
from boards import booted, clockless, custom_settings, opened, picture_of, simulator, with_program
from engine.store import FAILING, Store
from sim.headless import Handheld
from sim.virtual.native.flash import PowerCut
from support import GAME_IDS, ROOT
from tools.solver.proofs import first_proof

WIRINGS = ["pico", "pico-spi", "pico-sh1106", "pico-sh1106-spi", "macropad"]


def assert_same_pictures(device, handheld, script):
    """Returns how many different pictures there were."""
    seen = set()
    for word in ["wait-0.2", *script.split()]:
        device.press(word)
        handheld.press(word)
        assert device.picture() == picture_of(handheld), word
        seen.add(str(device.picture()))
    assert device.console == []
    return len(seen)


@pytest.mark.parametrize("profile", WIRINGS)
def test_the_bus_carries_the_simulators_picture_in_menus_and_in_play(profile):
    device = booted(profile, blinka=True)
    assert assert_same_pictures(device, Handheld(), "down down up") >= 3
    device.press("deal-0-1")
    play = "right right down down a b left up hold-a down down b right a"
    assert assert_same_pictures(device, Handheld(slot=0, number=1), play) >= 9


@pytest.mark.parametrize("slot", range(len(GAME_IDS)), ids=GAME_IDS)
def test_every_game_looks_as_it_does_in_the_simulator(slot):
    device = booted()
    device.press(f"deal-{slot}-7")
    assert assert_same_pictures(device, Handheld(slot=slot, number=7), "right a a down b") >= 2


@pytest.mark.parametrize("blinka", [True, False])
@pytest.mark.parametrize("profile", ["pico", "macropad"])
def test_rotation_turns_the_picture_over(profile, blinka):
    device = booted(profile, blinka=blinka, settings="PATIENCE_ROTATION = 180")
    device.press("deal-0-1 right")
    handheld = Handheld(slot=0, number=1)
    handheld.press("right")
    turned = [int(f"{row:0128b}"[::-1], 2) for row in reversed(device.picture())]
    assert turned == handheld.board.screen.panel


@pytest.mark.parametrize("profile", ["pico-lcd-1.14", "pybadge"])
def test_blinkas_displayio_draws_the_same_colours(profile):
    device = booted(profile, blinka=True)
    device.press("deal-0-1")
    assert assert_same_pictures(device, simulator(profile, 0, 1), "right") == 2


@pytest.mark.parametrize("profile", ["pico-lcd-1.3", "pico-lcd-1.14", "thumby-color"])
def test_rotation_turns_a_colour_picture_over(profile):
    device = booted(profile, settings="PATIENCE_ROTATION = 180")
    device.press("deal-0-1 right")
    handheld = simulator(profile, 0, 1)
    handheld.press("right")
    turned = [row[::-1] for row in device.picture()[::-1]]
    assert clockless(turned) == clockless(picture_of(handheld))


def test_only_what_changed_goes_over_the_bus():
    device = opened("pico")
    screen = device.board.screen

    def cost():
        before = device.chip.bus_bytes
        screen.show()
        return device.chip.bus_bytes - before

    screen.show()
    assert cost() == 0
    screen.fill(16, 8, 16, 12, 1)
    assert cost() == 7 + 1 + 2 * 16  # The window's commands, then the pixels.
    screen.clear()
    assert cost() == 7 + 8 * (1 + 128)


@pytest.mark.parametrize("profile", [*WIRINGS, "pico-lcd-1.3", "picosystem"])
def test_the_panel_is_dark_and_gets_no_frame_until_the_first_real_one(profile):
    device = opened(profile)
    assert not device.chip.panel.lit
    assert device.chip.bus_bytes < 100
    device.board.screen.show()
    assert device.chip.panel.lit


def test_a_plain_boot_loads_nothing_for_settings_or_sleep_and_drops_its_set_up_code():
    device = opened(settings='CIRCUITPY_WIFI_SSID = "home"')
    assert not {"hal.config", "hal.halt", "hal.sleep", "hal.battery"} & set(device.python.imported)
    assert not {"hal.start", "hal.wiring", "hal.profiles"} & set(device.python.importer.modules)


FORGETFUL = """
import adafruit_displayio_ssd1306, board, busio, i2cdisplaybus
bus = i2cdisplaybus.I2CDisplayBus(busio.I2C(board.GP5, board.GP4), device_address=0x3C)
adafruit_displayio_ssd1306.SSD1306(bus, width=128, height=64)
"""


def test_a_bus_that_is_let_go_before_its_display_is_finished_stops_the_boot(tmp_path):
    """So every other boot here shows that the HAL holds on to it."""
    with pytest.raises(RuntimeError, match="collected"):
        booted(folder=with_program(tmp_path, FORGETFUL))


def test_a_and_b_start_the_self_test_only_from_cold():
    plain = booted().picture()
    device = booted(held="a b")
    assert device.board.cold_start
    assert device.picture() != plain
    device.reload()
    assert not device.board.cold_start
    assert device.picture() == plain


def test_a_release_lost_to_a_full_queue_leaves_no_key_stuck():
    device = booted()
    device.press("deal-0-1")
    queue = device.board.buttons.events
    for _ in range(63):
        queue.record(0, False)
    device.move("a", True)
    device.move("a", False, 40)
    device.chip.advance(100)
    assert queue.overflowed
    device.wait(3000)  # An A that seemed held would open the menu.
    assert device.app.page is device.app.table


@pytest.mark.parametrize("blinka", [True, False])
@pytest.mark.parametrize("profile", ["pico", "pico-sh1106-spi", "macropad"])
def test_a_soft_reload_resumes_even_with_the_panel_off(profile, blinka):
    device = booted(profile, blinka=blinka)
    device.press("deal-0-1 down wait-2")
    cells = bytes(device.app.session.game.cells)
    device.board.screen.light(0)
    device.press("reload reload")
    assert device.app.session.game.cells == cells
    assert any(device.picture())
    device.press("down")
    assert device.app.session.moves == 2
    assert device.console == []


@pytest.mark.parametrize(
    ("hardware", "message"),
    [
        ({"panel": False}, "No display: check its power, SDA on GP4 and SCL on GP5"),
        ({"wires": {"SDA": 0, "SCL": 1}}, "No display: check its power"),
        ({"address": 0x3D}, 'No display at 0x3C: set PATIENCE_ADDRESS = "0x3D"'),
        ({"address": 0x50}, "No display at 0x3C: check SDA on GP4"),
        ({"board_id": "meowbit_v121"}, "No profile for meowbit_v121"),
    ],
)
def test_with_no_display_the_console_says_why(hardware, message):
    device = booted(**hardware)
    device.reload()
    assert device.app is None
    assert len(device.console) == 2
    assert all(message in line for line in device.console)


@pytest.mark.parametrize("profile", ["pico", "macropad"])
@pytest.mark.parametrize(
    "line",
    [
        'PATIENCE_A = "GP99"',
        'PATIENCE_SDA = "GP7"',
        "PATIENCE_B = GP2",
        "PATIENCE_ROTATION = true",
        'PATIENCE_UP = "' + "long " * 100 + '"',
    ],
    ids=lambda line: line[:24],
)
def test_a_bad_setting_is_named_on_the_console_and_the_screen(profile, line):
    device = booted(profile, settings=line)
    key = line.split()[0]
    assert device.app is None
    assert [key in said for said in device.console] == [True]
    _, paragraph = device.chip.display.last_sent.layers
    assert paragraph.layers[0].text.startswith(key)
    assert any(device.picture())


def test_a_build_with_no_font_has_its_first_page_and_its_win():
    device = booted("pybadge", font=False)
    with pytest.raises(ImportError):
        device.python.load("fontio")
    device.wait(100)
    (first := simulator("pybadge")).wait(0.1)
    assert device.picture() == picture_of(first)
    assert "adafruit_display_text.label" in device.python.imported
    number, line = first_proof("golf")
    handheld = simulator("pybadge", GAME_IDS.index("golf"), number)
    device.press(f"deal-{GAME_IDS.index('golf')}-{number}")
    for app in (device.app, handheld.app):
        for move in line:
            app.table.play(move)
        app.table.update()
        app.table.settle()
        app.session.seconds = 0
    device.press("wait-0.5 left wait-0.2")
    handheld.wait(0.5)
    assert "You win!" in handheld.board.screen.lines()
    assert (device.picture(), device.console) == (picture_of(handheld), [])


def test_a_build_with_no_font_names_a_bad_setting_on_the_console_alone():
    device = booted("pybadge", settings='PATIENCE_A = "D5"', font=False)
    assert ["PATIENCE_A has no use" in said for said in device.console] == [True]
    assert not device.chip.panel.lit


XIAO = {"UP": "D0", "DOWN": "gp27", "LEFT": "A2", "RIGHT": "GP29", "A": "TX", "B": "board.D7"}
XIAO_WIRES = {"SDA": 6, "SCL": 7, "UP": 26, "DOWN": 27, "LEFT": 28, "RIGHT": 29, "A": 0, "B": 1}


def on_a_xiao(**changes):
    settings = "".join(f'PATIENCE_{key} = "{value}"\n' for key, value in (XIAO | changes).items())
    return booted("custom", board_id="seeeduino_xiao_rp2040", settings=settings, wires=XIAO_WIRES)


def test_custom_takes_a_boards_own_names_and_the_chips():
    device = on_a_xiao(PRESSED="high", MENU="D10")
    device.press("deal-0-1")
    play = "down right right left a b up hold-a"
    assert assert_same_pictures(device, simulator("custom", 0, 1), play) >= 4


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"A": "D11"}, "PATIENCE_A is D11, which this board lacks"),
        ({"A": "GP40"}, "PATIENCE_A is GP40, which this board lacks"),
        ({"A": "D4"}, "name one pin"),
        ({"A": "D3"}, "name one pin"),
        ({"SDA": "D9"}, "Cannot open the display's pins"),
    ],
)
def test_what_only_a_custom_board_can_know_is_wrong_is_named_there(changes, message):
    device = on_a_xiao(**changes)
    assert [message in said for said in device.console] == [True]


def test_a_custom_board_with_no_settings_asks_for_them_on_its_screen():
    device = booted("custom")
    assert ["PATIENCE_UP must name its pin" in said for said in device.console] == [True]
    assert any(device.picture())
    assert booted("custom", settings=custom_settings("custom")).console == []


def test_every_bad_setting_is_reported_at_once():
    device = booted(settings='PATIENCE_A = "x"\nPATIENCE_ROTATION = 45')
    assert [said.split()[2] for said in device.console] == ["PATIENCE_A", "PATIENCE_ROTATION"]


@pytest.mark.parametrize("version", [(9, 0, 0), (10, 2, 1)])
def test_settings_move_the_wiring(version):
    settings = 'PATIENCE_SDA = 2\nPATIENCE_SCL = "gp3"\nPATIENCE_ADDRESS = 0x3D\nPATIENCE_DOWN = 4'
    wires = {"SDA": 2, "SCL": 3, "DOWN": 4}
    device = booted(settings=settings, wires=wires, address=0x3D, version=version)
    device.press("deal-0-1 down")
    assert device.app.session.moves == 1
    assert any(device.picture())


def test_only_a_new_journal_erases():
    device = opened()
    storage, nvm = device.board.storage, device.chip.nvm
    storage.append(0, b"abc")
    storage.append(3, b"def")
    with pytest.raises(OSError, match="not erased"):
        storage.append(5, b"gh")
    assert (nvm.erases, storage.journal()[:7]) == (0, b"abcdef\xff")
    storage.begin_journal(b"ghi")
    assert nvm.erases == 1


@pytest.mark.parametrize("profile", ["pybadge", "pygamer"])
def test_a_samd51_erases_its_nvm_once_and_keeps_its_journal_on_the_drive(profile):
    device = booted(profile)
    device.press("deal-0-1 down down down")
    assert (device.chip.nvm.erases, max(device.chip.drive.erases.values())) == (1, 1)


def test_worn_flash_is_noticed():
    device = opened()
    device.chip.nvm.worn = True
    store = Store(device.board.storage, games)
    store.survey()
    store.settings[0] ^= 1
    store.save_settings()
    assert (store.trouble, store.saving) == (FAILING, False)


def test_the_model_of_nvm_erases_and_tears_as_an_rp2040_does():
    nvm = opened().chip.nvm
    nvm.cut_after = 2
    with pytest.raises(PowerCut):
        nvm[10:14] = b"abcd"
    assert (nvm[10:14], nvm.erases) == (b"ab\xff\xff", 0)
    nvm[10:11] = b"a"
    assert (nvm[10:12], nvm.erases) == (b"ab", 1)
    nvm.cut_after = 4096
    with pytest.raises(PowerCut):
        nvm[11:12] = b"c"
    assert nvm.contents == b"\xff" * 4096


def test_a_boot_writes_nothing_and_a_power_cycle_resumes():
    device = booted()
    assert device.chip.nvm.writes == 0
    device.press("deal-9-5 down down wait-2")
    cells = bytes(device.app.session.game.cells)
    device = booted(nvm=bytes(device.chip.nvm.contents))
    device.press("wait-3")
    assert device.app.session.game.cells == cells
    assert device.chip.nvm.writes == 0


def test_a_board_with_no_nvm_has_no_storage():
    assert opened(nvm=None).board.storage is None


def test_a_fault_is_printed_on_the_console():
    device = opened()
    device.board.report(KeyError("lost"))
    assert "KeyError: 'lost'" in device.console[0]


def test_on_a_desktop_code_py_is_the_standard_librarys_module():
    program = 'import code, pdb, sys; code.InteractiveConsole().push(\'print("hal" in '
    program += '__import__("sys").modules)\'); print(code.__spec__.origin)'
    done = subprocess.run([sys.executable, "-c", program], cwd=ROOT, capture_output=True, text=True)
    assert done.stdout.splitlines() == ["False", str(ROOT / "code.py")], done.stderr
