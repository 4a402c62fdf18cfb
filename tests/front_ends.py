"""The real window, terminal and page, worked from outside as a player works them.

Each starts on Klondike 1 unless told. Keys have the names that the legend gives them.
"""

import contextlib
import itertools
import os
import re
import select
import shutil
import subprocess
import time

import pytest
from PIL import Image, ImageGrab

from commands import PATIENCE
from sim.case import Shape
from sim.headless import BUTTON_WORDS
from sim.keys import BUTTONS, WINDOW_LEGEND

ARROWS = ("Up", "Down", "Left", "Right")


def eventually(condition):
    deadline = time.monotonic() + 30
    while not (met := condition()) and time.monotonic() < deadline:
        time.sleep(0.005)
    return met


def one_bit(picture):
    return picture.convert("L").convert("1", dither=Image.Dither.NONE)


@pytest.fixture(scope="module")
def desktop():
    """The name of an X display of our own."""
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        pytest.skip("no Xvfb and xdotool on the PATH")
    options = ["-displayfd", "1", "-screen", "0", "320x200x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(["Xvfb", *options], stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


class Simulator:
    """`patience play`, with its saves and screenshots in `folder`."""

    def __init__(self, folder, *options, table=("klondike", "--deal", "1"), **plumbing):
        self.folder = folder
        command = [*PATIENCE, "play", *table, "--state", folder, *options]
        self.process = subprocess.Popen(
            command, cwd=folder, stderr=subprocess.PIPE, text=True, **plumbing
        )

    def check_running(self):
        assert self.process.poll() is None, self.process.stderr.read()

    def screenshot(self):
        def saved():
            assert not self.has_ended()
            with contextlib.suppress(OSError), Image.open(self.folder / "patience-001.png") as file:
                return one_bit(file).resize((128, 64))

        self.type("S")
        return eventually(saved)

    def leave(self):
        self.type("Q")
        assert eventually(self.has_ended)
        assert (self.process.returncode, self.process.stderr.read()) == (0, "")

    def has_ended(self):
        return self.process.poll() is not None

    def close(self):
        self.process.kill()
        self.process.communicate()


class Window(Simulator):
    SYMBOLS = {"Enter": "Return", "Backspace": "BackSpace", "Esc": "Escape", "Space": "space"}
    SHAPE = Shape()

    def __init__(self, folder, display, **table):
        self.display = display
        self.env = os.environ | {"DISPLAY": display, "SDL_VIDEODRIVER": "x11"}
        env = self.env | {"SDL_VIDEO_WINDOW_POS": "0,0"}
        super().__init__(folder, "--scale", "1", env=env, **table)

    def xdotool(self, *arguments):
        subprocess.run(["xdotool", *map(str, arguments)], env=self.env, check=True, timeout=30)

    def focus(self):
        self.xdotool("search", "--sync", "--class", "pocket-patience", "windowfocus", "--sync")

    def legend(self):
        return [keys for keys, _ in WINDOW_LEGEND]

    def buttons(self):
        """The case's, and then the key caps."""
        caps = [f"{BUTTON_WORDS[action]} cap" for action in self.SHAPE.caps if action in BUTTONS]
        return [BUTTON_WORDS[button] for button in self.SHAPE.centres] + caps

    def type(self, *keys):
        names = [key.replace("Pad ", "KP_") if len(key) > 1 else key.lower() for key in keys]
        # SDL takes a press within 2 ms of its release for auto-repeat.
        self.xdotool("key", "--delay", 8, *(self.SYMBOLS.get(name, name) for name in names))

    def click(self, word):
        button = BUTTON_WORDS.index(word.removesuffix(" cap"))
        if word.endswith(" cap"):
            left, top, right, bottom = self.SHAPE.caps[button][1]
            x, y = (left + right) / 2, self.SHAPE.height + (top + bottom) / 2
        else:
            x, y = self.SHAPE.centres[button]
        self.xdotool("mousemove", int(x), int(y), "mousedown", 1, "mouseup", 1)

    def stroke(self, *strokes):
        """Click each one pixel of the screen, or drag between two."""
        (left, top), words = self.SHAPE.corner, []
        for stroke in strokes:
            start, *ends = (["mousemove", left + x, top + y] for x, y in stroke)
            words += [*start, "mousedown", 1, *itertools.chain(*ends), "mouseup", 1]
        self.xdotool(*words)

    def picture(self):
        self.check_running()
        left, top = self.SHAPE.corner
        return one_bit(ImageGrab.grab((left, top, left + 128, top + 64), xdisplay=self.display))


class Terminal(Simulator):
    CODES = {"Enter": "\r", "Backspace": "\x7f", "Esc": "\x1b", "Tab": "\t", "Space": " "}
    CODES |= {name: f"\x1b[{letter}" for name, letter in zip(ARROWS, "ABDC", strict=True)}

    def __init__(self, folder):
        termios = pytest.importorskip("termios")
        self.ours, self.theirs = os.openpty()
        termios.tcsetwinsize(self.theirs, (33, 128))  # The picture, then one row of legend.
        self.written = b""
        super().__init__(folder, "--terminal", stdin=self.theirs, stdout=self.theirs)

    def rows(self):
        while select.select([self.ours], [], [], 0)[0]:
            self.written += os.read(self.ours, 65536)
        parts = re.split(rb"\x1b\[(\d+);1H", self.written)
        latest = dict(zip(parts[1::2], parts[2::2], strict=True))
        rows = (latest.get(b"%d" % number, b"").decode(errors="ignore") for number in range(1, 34))
        return [re.sub(r"\x1b\[[0-9;?]*[A-Za-z]", "", row) for row in rows]

    def legend(self):
        assert eventually(lambda: "quit" in self.rows()[32])
        return [entry.partition(":")[0] for entry in self.rows()[32].strip().split("  ")]

    def type(self, *keys):
        os.write(self.ours, "".join(self.CODES.get(key, key.lower()) for key in keys).encode())

    def picture(self):
        self.check_running()
        rows = [row.ljust(128)[:128] for row in self.rows()[:32]]
        lit = [255 * (cell in half) for row in rows for half in ("▀█", "▄█") for cell in row]
        return one_bit(Image.frombytes("L", (128, 64), bytes(lit)))

    def has_ended(self):
        self.rows()  # It stands still while its output waits to be read.
        return super().has_ended()

    def close(self):
        super().close()
        os.close(self.ours)
        os.close(self.theirs)


class Page:
    BUTTONS = "[data-button]:not(#undo)"  # That is B again, under two names.
    NAMES = {"Esc": "Escape", "Pad Enter": "NumpadEnter"}
    NAMES |= {name: f"Arrow{name}" for name in ARROWS}
    NAMES |= {f"Pad {name}": f"Numpad{digit}" for name, digit in zip(ARROWS, "8246", strict=True)}

    def __init__(self, folder, visitor):
        self.folder = folder
        self.tab = visitor.open("?game=klondike&deal=1")

    def legend(self):
        return self.tab.page.locator("#legend dt").all_text_contents()

    def buttons(self):
        buttons = self.tab.page.locator(self.BUTTONS).all()
        return [(each.get_attribute("aria-label") or each.inner_text()).lower() for each in buttons]

    def type(self, *keys):
        for key in keys:
            self.tab.page.keyboard.press(self.NAMES.get(key, key if key[1:] else key.lower()))

    def click(self, word):
        self.tab.button(word).click(force=True)

    def picture(self):
        return one_bit(self.tab.picture())

    def leave(self):
        self.tab.stored(self.folder)
