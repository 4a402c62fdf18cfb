"""Every key and button that a front end advertises, on each kind of page, in the real thing.

After each, it must show what a headless handheld shows after that button.
"""

import contextlib
import functools
import itertools
import re

import pytest

from browser import browser, needs_wasm, server, visitor  # noqa: F401
from commands import output_of
from front_ends import ARROWS, Page, Terminal, Window, desktop, eventually  # noqa: F401
from sim.headless import Handheld

# What each key should be. One that a legend gains must be added here.
WORDS = {name: name.lower() for name in (*ARROWS, "A", "B")}
WORDS |= {"M": "menu", "H": "hint", "R": "redo", "Tab": "hold-a"}
KEY_FOR = {word: key for key, word in WORDS.items()}
WORDS |= {"Enter": "a", "Backspace": "b", "Esc": "menu"}
IN_THE_MANUAL = {"Space": "a", "X": "a", "Z": "b"}
NUMBER_PAD = {f"Pad {name}": WORDS[name] for name in (*ARROWS, "Enter")}

# Each kind of page, with words by which to know it.
PAGES = {
    "table": "",
    "hint": "",
    "menu": "Undo",
    "question": "Restart?",
    "notice": "Show the way?",
    "dial": "Deal by number",
    "help": "How to play",
    "games": "FreeCell",
    "statistics": "Streak",
    "settings": "Winnable deals",
}
OPENING = "down down b"  # It leaves something to undo, to redo and to lose.


def text_of(handheld):
    return "\n".join(handheld.board.screen.lines())


@functools.cache
def arrival(route):
    handheld = Handheld(slot=0, number=1)
    handheld.press(route)
    return text_of(handheld)


def route_to(page):
    """Searched for, so that the menu's rows can change."""
    if page in ("table", "hint", "menu"):
        return f"{OPENING} {page.removeprefix('table')}"
    leaps = itertools.product(range(4), repeat=2)
    routes = (f"{OPENING} menu {'right ' * far}{'down ' * near}a" for far, near in leaps)
    return next(route for route in routes if PAGES[page] in arrival(route))


class Comparison:
    """A front end, and a headless handheld that is kept in step with it."""

    def __init__(self, front_end):
        self.front_end = front_end
        self.model = Handheld(slot=0, number=1)
        self.model.board.screen.dims = not isinstance(front_end, Page)
        self.words = []

    def follow(self, *words):
        """Whether they change the model's picture."""
        before = self.model.board.screen.shown
        self.words += [*words, "wait-2"]
        self.model.press(" ".join([*words, "wait-2"]))
        return self.model.board.screen.shown != before

    def matches(self, picture):
        has_clock = re.match(r".*\d:\d\d", text_of(self.model))  # Theirs runs in real time.
        takes_turns = len(getattr(self.model.app.page, "remarks", ())) > 1  # So does its last row.
        box = (0, 16 if has_clock else 0, 128, 50 if takes_turns else 64)
        return picture.crop(box).tobytes() == self.model.board.screen.image().crop(box).tobytes()

    def check(self, what):
        assert eventually(lambda: self.matches(self.front_end.picture())), f"wrong after {what}"

    def go_to(self, page):
        words = ["b"]
        while self.follow("b"):  # Back to the table, and then to its deal.
            words.append("b")
        route = route_to(page).split()
        self.follow(*route)
        assert PAGES[page] in text_of(self.model)
        self.front_end.type(*(KEY_FOR[word] for word in words + route))
        self.check(f"going to the {page}")

    def try_each(self, page, use, words):
        """The controls that did nothing there."""
        idle = set()
        for control, word in words.items():
            use(control)
            has_acted = self.follow(word)
            self.check(f"{use.__name__} {control}")
            if has_acted:
                self.go_to(page)
            else:
                idle.add(control)
        return idle


@pytest.fixture(params=["window", "terminal", pytest.param("page", marks=needs_wasm)])
def both(request, tmp_path):
    given = request.getfixturevalue
    with contextlib.ExitStack() as stack:
        if request.param == "page":
            front_end = Page(tmp_path, given("visitor")("pico"))
        elif request.param == "window":
            front_end = stack.enter_context(contextlib.closing(Window(tmp_path, given("desktop"))))
        else:
            front_end = stack.enter_context(contextlib.closing(Terminal(tmp_path)))
        comparison = Comparison(front_end)
        comparison.follow()
        comparison.check("starting")
        if request.param == "window":
            front_end.focus()
        yield comparison


def advertised(front_end):
    keys = [key.strip() for entry in front_end.legend() for key in entry.split("/")]
    return [name for key in keys for name in (ARROWS if key == "Arrows" else [key])]


@pytest.mark.parametrize("page", PAGES)
def test_every_advertised_key_and_button(both, page):
    front_end = both.front_end
    keys = {key: WORDS[key] for key in advertised(front_end) if key not in ("V", "S", "Q")}
    assert set(keys.values()) >= set(KEY_FOR) - {"hold-a"}
    both.go_to(page)
    idle = both.try_each(page, front_end.type, keys)
    if not isinstance(front_end, Terminal):
        buttons = {name: name.removesuffix(" cap") for name in front_end.buttons()}
        idle |= both.try_each(page, front_end.click, buttons)
    if page == "table":  # Up has no pile to climb there, but the menu has use for it.
        assert idle <= {"Up", "up", "up cap"}
    if not isinstance(front_end, Page):
        assert both.matches(front_end.screenshot())
    front_end.leave()
    played = output_of("press", " ".join(both.words), "--game", "klondike", "--deal", 1)
    assert output_of("press", "", "--state", front_end.folder) == played


def test_the_keys_that_only_the_manual_names(both):
    # A terminal sends the number pad's keys as the others.
    keys = IN_THE_MANUAL | ({} if isinstance(both.front_end, Terminal) else NUMBER_PAD)
    both.go_to("menu")
    assert both.try_each("menu", both.front_end.type, keys) == set()
