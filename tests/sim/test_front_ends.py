"""The window, on SDL's dummy driver, and the terminal, on a pseudo-terminal."""

import contextlib
import json
import os
import re
import select
import signal
import subprocess
import time
from collections import deque

import pytest
from PIL import Image

from app.keys import DOWN, HINT, LEFT, MENU, REDO, RIGHT, UP, A, B
from commands import PATIENCE, error_of, output_of
from sim import case, live, pointer, terminal
from sim.console import ansi_keys, windows_key
from sim.headless import Handheld
from sim.keys import HOLD_A, NEXT_SCREEN, QUIT, SCREENSHOT
from sim.portable import MemoryStorage
from sim.storage import open_storage
from sim.window import open_window, pygame
from tools import options
from tools.commands import play


@pytest.fixture
def screen():
    return Handheld(slot=0, number=1).board.screen


# The firmware behind a front end


class Script:
    """A front end that taps keys. A float among them is seconds that pass at once."""

    def __init__(self, *steps):
        self.steps = deque(steps)
        self.skipped = 0
        self.notices = []
        self.sizes = []

    def events(self, wait_seconds):
        step = self.steps.popleft() if self.steps and wait_seconds else None
        if isinstance(step, float):
            self.skipped += round(step * 1000)
        return [live.KeyEvent(step, True), live.KeyEvent(step, False)] if type(step) is int else []

    def show(self, screen, held, notice):
        self.notices.append(notice)
        self.sizes.append((screen.width, screen.height))


def played(*steps):
    script = Script(*steps, QUIT)
    board = live.LiveBoard(script, MemoryStorage())
    board.ticks = lambda: script.skipped
    live.play(board, 0, 1)
    assert board.faults == []
    return board, script.notices


def test_quitting_stores_the_move_and_the_clock():
    board, _ = played(DOWN, *[1.0] * 21)
    session = Handheld(board.storage).app.session
    assert (session.moves, session.seconds) == (1, 21)


def test_asking_for_another_deal_does_not_give_up_the_saved_one_unasked():
    storage = played(DOWN)[0].storage
    board = live.LiveBoard(Script(None, QUIT), storage)
    live.play(board, 0, 2)
    assert "Give up #1 for #2?" in board.screen.lines()
    assert Handheld(storage).app.session.game.number == 1


def test_the_menu_key_opens_the_menu_and_closes_it_without_choosing(screen):
    assert any("Hint" in line for line in played(MENU)[0].screen.lines())
    assert played(MENU, MENU)[0].screen.panel == screen.panel


def test_one_key_is_a_held_a_for_what_cannot_be_undone():
    storage = played(DOWN)[0].storage
    live.play(live.LiveBoard(Script(UP, A, QUIT), storage), 0, 2)
    assert Handheld(storage).app.session.game.number == 1
    live.play(live.LiveBoard(Script(UP, HOLD_A, NEXT_SCREEN, QUIT), storage), 0, 2)
    assert Handheld(storage).app.session.game.number == 2


def test_the_hint_and_redo_keys():
    assert Handheld(played(DOWN, DOWN, B, B, REDO)[0].storage).app.session.history.head == 1
    assert Handheld(played(HINT)[0].storage).app.session.helped


def test_a_suspended_simulator_adds_no_time(monkeypatch):
    script = Script(DOWN, *[0.25] * 8, 75.0, 1.5, *[0.25] * 4, QUIT)
    monkeypatch.setattr(time, "monotonic_ns", lambda: script.skipped * 1_000_000)
    board = live.LiveBoard(script, MemoryStorage())
    live.play(board, 0, 1)
    assert Handheld(board.storage).app.session.seconds == 3


def test_a_dark_screen_is_explained_and_a_key_wakes_it():
    board, notices = played(*[1.0] * 200, DOWN, None)
    assert "Asleep. Any button wakes it." in notices
    assert (board.screen.level, notices[-1]) == (2, "")


def test_screenshots_never_replace_each_other(tmp_path, monkeypatch, screen):
    monkeypatch.chdir(tmp_path)
    _, notices = played(SCREENSHOT, SCREENSHOT)
    assert notices[-1] == "Saved patience-002.png in the current folder"
    with Image.open("patience-001.png") as picture:
        assert picture.tobytes() == screen.image(4).tobytes()


# The window


def oled_in(picture, scale):
    left, top = (edge * scale for edge in case.Shape().corner)
    return picture.crop((left, top, left + 128 * scale, top + 64 * scale)).convert("L")


def lit(oled):
    return oled.point(lambda value: 255 * (value > 128)).convert("1").tobytes()


def test_the_portrait_shows_the_screen_and_it_dims_and_goes_dark(screen):
    picture = case.portrait(screen, 2)
    assert lit(oled_in(picture, 2)) == screen.image(2).tobytes()
    assert picture.getpixel((0, 0))[3] == 0
    brightest = []
    for level in (2, 1, 0):
        screen.light(level)
        brightest.append(oled_in(case.portrait(screen, 1), 1).getextrema()[1])
    assert brightest[0] > 2 * brightest[1] > 100 > 10 > brightest[2]


@pytest.fixture
def window(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    with open_window(2) as opened:
        yield opened


def after(window, kind, **details):
    pygame.event.post(pygame.event.Event(kind, {"mod": 0, **details}))
    return window.events(0)


def displayed():
    surface = pygame.display.get_surface()
    return Image.frombytes("RGB", surface.get_size(), pygame.image.tobytes(surface, "RGB"))


def test_the_window_shows_the_screen(window, screen):
    window.show(screen, frozenset(), "")
    assert lit(oled_in(displayed(), 2)) == screen.image(2).tobytes()


@pytest.mark.parametrize(
    ("button", "key", "spot"),
    [
        (UP, pygame.K_UP, (56, 80)),
        (DOWN, pygame.K_DOWN, (56, 120)),
        (LEFT, pygame.K_LEFT, (36, 100)),
        (RIGHT, pygame.K_RIGHT, (76, 100)),
        (A, pygame.K_a, (443, 88)),
        (B, pygame.K_b, (406, 112)),
    ],
)
def test_a_button_takes_a_key_or_a_click_and_shows_it(window, screen, button, key, spot):
    assert after(window, pygame.KEYDOWN, key=key) == [(button, True)]
    assert after(window, pygame.KEYUP, key=key) == [(button, False)]
    assert after(window, pygame.MOUSEBUTTONDOWN, button=1, pos=spot) == [(button, True)]
    assert after(window, pygame.MOUSEBUTTONUP, button=1, pos=(0, 0)) == [(button, False)]
    window.show(screen, frozenset(), "")
    released = displayed().getpixel(spot)
    window.show(screen, frozenset([button]), "")
    assert displayed().getpixel(spot) != released


@pytest.mark.parametrize(
    ("letter", "place", "action"),
    [
        *((letter, pygame.KSCAN_B, B) for letter in "\u0438\u03b2\u05e0\0"),  # Or none at all.
        *((letter, pygame.KSCAN_Q, QUIT) for letter in "\u0439;/"),  # Russian, Greek, Hebrew.
        ("a", pygame.KSCAN_Q, A),  # French.
        (",", pygame.KSCAN_M, None),
        ("'", pygame.KSCAN_Q, None),  # Dvorak.
        ("o", pygame.KSCAN_S, None),
    ],
)
def test_a_key_goes_by_its_latin_letter_or_else_its_place(window, letter, place, action):
    down = after(window, pygame.KEYDOWN, key=ord(letter), scancode=place)
    up = after(window, pygame.KEYUP, key=pygame.K_y, scancode=place)  # The layout has changed.
    assert down + up == ([] if action is None else [(action, True), (action, False)])


def test_a_colour_board_has_its_own_screen_and_buttons(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    screen = Handheld(slot=0, number=1, screen=options.screen_of("ugame22")).board.screen
    shape = case.Shape((320, 240))
    with open_window(1, (320, 240)) as window:
        window.show(screen, frozenset(), "")
        left, top = shape.corner
        shown = displayed().crop((left, top, left + 320, top + 240))
        assert shown.tobytes() == screen.image().tobytes()
        x, y = shape.reach(A)[:2]
        assert after(window, pygame.MOUSEBUTTONDOWN, button=1, pos=(x + 5, y + 5)) == [(A, True)]


def on_screen(x, y):
    left, top = case.Shape().corner
    return 2 * (left + x) + 1, 2 * (top + y) + 1


def test_the_mouse_on_the_screen_is_the_pointer_until_it_is_let_go(window):
    assert after(window, pygame.MOUSEMOTION, pos=on_screen(1, 1)) == []
    pressed = after(window, pygame.MOUSEBUTTONDOWN, button=1, pos=on_screen(127, 0))
    moved = after(window, pygame.MOUSEMOTION, pos=on_screen(-3, 70))
    released = after(window, pygame.MOUSEBUTTONUP, button=1, pos=on_screen(5, 6))
    assert pressed + moved + released == [
        (pointer.PRESSED, 127, 0),
        (pointer.MOVED, -3, 70),
        (pointer.RELEASED, 5, 6),
    ]
    assert after(window, pygame.MOUSEBUTTONDOWN, button=1, pos=on_screen(128, 0)) == []
    after(window, pygame.MOUSEBUTTONDOWN, button=1, pos=on_screen(0, 0))
    assert [event.kind for event in after(window, pygame.WINDOWFOCUSLOST)] == [pointer.CANCELLED]
    assert after(window, pygame.MOUSEBUTTONUP, button=1, pos=on_screen(5, 6)) == []


def test_a_wheel_scrolls_by_whole_notches(window):
    turns = [after(window, pygame.MOUSEWHEEL, precise_y=y) for y in (-2, 0.5, 0.5)]
    assert turns == [[(pointer.SCROLLED, 0, 1)] * 2, [], [(pointer.SCROLLED, 0, -1)]]


@pytest.mark.parametrize(("x", "action"), [(330, NEXT_SCREEN), (385, SCREENSHOT), (445, QUIT)])
def test_the_key_caps_that_are_no_buttons_take_clicks(window, x, action):
    assert after(window, pygame.MOUSEBUTTONDOWN, button=1, pos=(x, 231)) == [(action, True)]


def test_the_window_remembers_the_screen_last_chosen(tmp_path, monkeypatch):
    def screens(steps, *arguments):
        script = Script(*steps, QUIT)
        monkeypatch.setattr(play, "_front_end", lambda *_: contextlib.nullcontext(script))
        output_of("play", "klondike", "--deal", 1, "--state", tmp_path, *arguments)
        return list(dict.fromkeys(script.sizes))

    assert screens([DOWN], "--board", "ugame22") == [(320, 240)]
    assert screens([], "--terminal") == [(128, 64)]
    assert screens([NEXT_SCREEN, NEXT_SCREEN, DOWN]) == [(320, 240), (128, 64), (128, 128)]
    assert screens([]) == [(128, 128)]
    assert json.loads(output_of("press", "", "--state", tmp_path, "--json"))["w"] == "4H AC"
    (tmp_path / "screen.txt").write_bytes(b"\xff no board")
    assert screens([]) == [(128, 64)]


def test_a_game_that_is_not_being_saved_keeps_its_screen():
    script = Script(A, DOWN, NEXT_SCREEN, None, QUIT)
    board = live.LiveBoard(script, None)
    live.play(board, 0, 1)
    assert not board.wants_next_screen
    assert "another screen would lose it" in script.notices[-1]


def test_the_window_takes_the_shape_of_another_screen(window):
    screen = Handheld(slot=0, number=1, screen=options.screen_of("pybadge")).board.screen
    window.show(screen, frozenset(), "")
    left, top = (2 * edge for edge in case.Shape((160, 128)).corner)
    shown = displayed().crop((left, top, left + 320, top + 256))
    assert shown.tobytes() == screen.image(2).tobytes()


def test_a_button_stays_down_until_its_last_key_is_up(window):
    after(window, pygame.KEYDOWN, key=pygame.K_RETURN)
    after(window, pygame.KEYDOWN, key=pygame.K_SPACE)
    assert after(window, pygame.KEYUP, key=pygame.K_RETURN) == []
    assert after(window, pygame.KEYUP, key=pygame.K_SPACE) == [(A, False)]


def test_losing_the_focus_lets_go_of_every_key(window):
    after(window, pygame.KEYDOWN, key=pygame.K_LEFT)
    after(window, pygame.KEYDOWN, key=pygame.K_b)
    assert after(window, pygame.WINDOWFOCUSLOST) == [(LEFT, False), (B, False)]


def test_the_desktops_shortcuts_are_not_buttons_and_closing_quits(window):
    assert after(window, pygame.KEYDOWN, key=pygame.K_DOWN, mod=pygame.KMOD_LALT) == []
    assert after(window, pygame.QUIT) == [(QUIT, True)]


def test_a_missing_display_suggests_the_terminal(tmp_path):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
    env = {name: value for name, value in os.environ.items() if name not in hidden}
    env["XDG_RUNTIME_DIR"] = str(tmp_path)
    command = [*PATIENCE, "--state", tmp_path]
    if os.name != "posix" or os.uname().sysname == "Darwin":
        env["SDL_VIDEODRIVER"] = "absent"  # These systems always have a display.
    done = subprocess.run(command, env=env, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stdout) == (2, "")
    assert re.fullmatch(r"patience: no display .*--terminal.*\n", done.stderr)


# The terminal


def plain(text):
    return re.sub(r"\x1b\[[0-9;?]*[A-Za-z]", "", text)


def test_both_terminal_pictures_put_each_pixel_in_its_place():
    panel = [0b01, 0b11, 0b10, 0b01, *[0] * 59, 1 << 127]
    blocks, dots = terminal.half_blocks(panel), terminal.braille(panel)
    assert (blocks[0][:3], blocks[1][:3], blocks[31][126:]) == ("█▄ ", "▄▀ ", " ▄")
    assert dots[0][0] == "\N{BRAILLE PATTERN DOTS-12567}"
    assert dots[15][63] == "\N{BRAILLE PATTERN DOTS-8}"


@pytest.mark.parametrize(
    ("columns", "rows", "picture"),
    [
        (200, 60, terminal.half_blocks),
        (128, 33, terminal.half_blocks),
        (127, 50, terminal.braille),
        (80, 24, terminal.braille),
        (64, 19, terminal.braille),
    ],
)
def test_the_picture_and_the_keys_fit_the_terminal(screen, columns, rows, picture):
    for notice, needed in (("", "Q: save and quit"), ("", "Tab: hold A"), ("Saved it", "Saved it")):
        lines = [plain(line) for line in terminal.page(screen, notice, columns, rows)]
        assert len(lines) <= rows
        assert max(map(len, lines)) <= columns
        assert all(line in "\n".join(lines) for line in [*picture(screen.panel), needed])


def test_a_terminal_that_is_too_small_is_told_so(screen):
    assert "64 x 19" in " ".join(terminal.page(screen, "", 40, 10))


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ("\x1b[A\x1bOB\x1b[1;5C\x1b[D", ["up", "down", "right", "left"]),
        ("aB \r\n\x7f\x1b", ["a", "b", "space", "return", "backspace", "escape"]),
        ("\t\u0438\u0419\u03b2\u05e9", ["tab", "b", "q", "b", "a"]),
        ("\x1bOQ\x1bOS\x1b[15~\x1b[[A\x1b[Z\x1bq", []),  # F2, F4, F5, F1, Shift-Tab, Alt-Q.
    ],
)
def test_typed_bytes_become_keys(typed, names):
    assert ansi_keys(typed) == names


def test_a_windows_console_sends_arrows_in_two_parts():
    letters = iter("\xe0H\0P\xe0K\xe0M\xe0SA\r").__next__
    names = [windows_key(letters) for _ in range(7)]
    assert names == ["up", "down", "left", "right", "", "a", "return"]


def test_the_terminal_must_be_one():
    assert "standard input is not one" in error_of("--terminal")


class Session:
    """`patience play --terminal` on a pseudo-terminal of its own."""

    def __init__(self, state):
        self.ours, self.theirs = os.openpty()
        self.mode_before = self.mode()
        self.seen = b""
        command = [*PATIENCE, "play", "klondike", "--deal", "1", "--terminal", "--state", state]
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), self.theirs)
        self.process = subprocess.Popen(command, **streams)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.process.kill()
        self.process.wait()
        os.close(self.ours)
        os.close(self.theirs)

    def mode(self):
        return pytest.importorskip("termios").tcgetattr(self.theirs)

    def expect(self, text):
        deadline = time.monotonic() + 60
        while text.encode() not in self.seen:
            assert time.monotonic() < deadline, self.seen
            if select.select([self.ours], [], [], 1)[0]:
                self.seen += os.read(self.ours, 65536)


@pytest.mark.parametrize("ending", ["q", signal.SIGINT, signal.SIGTERM])
def test_a_game_in_a_terminal_is_saved_and_the_terminal_restored(ending, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with Session(tmp_path) as session:
        session.expect("save and quit")
        assert session.mode() != session.mode_before
        os.write(session.ours, "\x1b[B\x1b[B\x1b[B\u0438s".encode())
        session.expect("Saved patience-001.png")
        if ending == "q":
            os.write(session.ours, b"q")
        else:
            session.process.send_signal(ending)
        session.expect("\x1b[?25h\x1b[?1049l")
        assert session.process.wait(30) == 0
        assert session.mode() == session.mode_before
    assert json.loads(output_of("press", "", "--state", tmp_path, "--json"))["w"] == "4H AC"


def test_a_second_player_on_one_folder_is_told_and_plays_unsaved(tmp_path):
    with open_storage(tmp_path), Session(tmp_path) as session:
        session.expect("Not saving: another simulator is using the folder")
        os.write(session.ours, b"a\x1b[Bq")
        session.expect("\x1b[?1049l")
        assert session.process.wait(30) == 0
    assert not (tmp_path / "save.bin").exists()
