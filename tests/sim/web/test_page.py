"""The web page, as a visitor meets it."""

import json
import re

import pytest

import games
from app.loop import App
from browser import DEAL, HIDE, LINK, UNHIDE, browser, needs_wasm, pressed, server, visitor, waste  # noqa: F401
from commands import output_of
from pages import shown
from sim.headless import DesktopBoard, Handheld
from sim.player import play_line
from sim.portable import MemoryStorage
from sim.screen import Screen
from tools.solver.proofs import first_proof

pytestmark = needs_wasm

PLAY = "down down down b right"

SEND_KEYS = """events => events.forEach(([kind, key]) => document.body.dispatchEvent(
    new KeyboardEvent(kind, {key, code: key, bubbles: true, metaKey: kind + key === "keydownMeta"})
))"""


def test_a_game_is_won_by_keys(visitor, tmp_path):
    number, moves = first_proof("golf")
    words = play_line(Handheld(slot=games.ids().index("golf"), number=number), moves)
    tab = visitor("pico").open(f"?game=golf&deal={number}")
    tab.press(" ".join(words))
    for _ in range(20):  # The last cards play themselves.
        tab.page.wait_for_timeout(500)
        golf = json.loads(output_of("stats", "--state", tab.stored(tmp_path), "--json"))["golf"]
        if golf["won"]:
            break
    assert (golf["played"], golf["won"]) == (1, 1)


def test_it_shows_the_pixels_of_press_on_each_screen_and_after_a_reload(visitor, pressed, tmp_path):
    tab = visitor("pico").open(LINK)
    tab.press(PLAY)
    assert tab.shows(pressed(PLAY, *DEAL, "--state", tmp_path))
    assert tab.reload().shows(pressed("", "--state", tmp_path))
    for label, board in (("Colour 240\xd7240", "picosystem"), ("Colour 160\xd7128", "pybadge")):
        tab.choose(label)
        assert tab.shows(pressed("", "--state", tmp_path, "--board", board))
    tab.press("hold-a")
    assert tab.shows(pressed("hold-a", "--state", tmp_path, "--board", "pybadge"))
    assert tab.reload().shows(pressed("", "--state", tmp_path, "--board", "pybadge"))


def test_a_button_on_the_page_can_be_held(visitor, pressed):
    tab = visitor("pico").open(LINK)
    for word in PLAY.split():
        tab.button(word).click()
    assert tab.shows(pressed(PLAY, *DEAL))
    tab.button("a").hover()
    tab.page.mouse.down()
    assert tab.shows(pressed(f"{PLAY} hold-a", *DEAL))


def test_the_mouse_a_screen_reader_and_a_russian_keyboard_press_buttons(visitor, tmp_path):
    tab = visitor("pico").open(LINK)
    for _ in range(3):
        tab.button("down").click()
    tab.button("down").evaluate("button => button.click()")
    for kind in ("keydown", "keyup"):
        tab.page.dispatch_event("body", kind, {"key": "\u0438", "code": "KeyB"})
    assert len(waste(tab.stored(tmp_path)).split()) == 3


@pytest.mark.parametrize("command", ["keydown keyup", "keyup"])
def test_a_release_that_macos_keeps_back_under_command_is_not_waited_for(
    visitor, tmp_path, command
):
    guest = visitor()
    guest.context.clock.install()
    tab = guest.open(LINK)
    tab.press("down down down")
    events = [["keydown", "Backspace"], *([kind, "Meta"] for kind in command.split())]
    tab.page.evaluate(SEND_KEYS, events)
    guest.context.clock.run_for(2000)
    assert waste(tab.stored(tmp_path)) == "4H AC"


def test_redo_outlasts_a_change_of_screen(visitor, tmp_path):
    tab = visitor().open(LINK)
    tab.press("down " * 10 + "b " * 10)
    tab.choose("One-bit 128\xd764")
    tab.press("r " * 10)
    assert len(waste(tab.stored(tmp_path)).split()) == 10


@pytest.mark.parametrize("way_out", ["Escape", "Close", "Card table"])
def test_the_keys_play_once_the_list_of_screens_has_closed(visitor, pressed, way_out):
    tab = visitor().open(LINK)
    tab.button("More").click()
    tab.press("down")
    tab.press(way_out) if way_out == "Escape" else tab.button(way_out).click()
    tab.press("down Enter")
    assert tab.shows(pressed("down a", *DEAL, "--board", "ugame22"))
    assert not tab.page.get_by_role("dialog").is_visible()


def test_undo_says_back_where_that_is_what_it_does(visitor):
    tab = visitor().open(LINK)
    tab.press("down down")
    tab.button("Undo").click()
    tab.says("Deal 1 \xb7 1 move")
    tab.button("Menu").click()
    tab.button("Back").click()
    tab.button("Redo").click()
    tab.says("Deal 1 \xb7 2 moves")


def test_the_settings_have_no_brightness(visitor):
    model = Handheld(slot=0, number=1, screen=Screen(320, 240, 16))
    model.board.screen.dims = False
    model.press("menu")
    steps = [item[0] for item in model.app.page.items].index("Settings")
    model.press("down " * steps + "a")
    assert "Assist" in shown(model) and "Brightness" not in shown(model)
    tab = visitor().open(LINK)
    tab.press("m " + "down " * steps + "a")
    assert tab.shows(model.board.screen.image())


@pytest.mark.parametrize("game", ["klondike", "freecell"])
def test_a_link_lasts_until_it_is_answered_and_declining_it_changes_nothing(visitor, game):
    guest = visitor("pico")
    guest.context.clock.install()
    tab = guest.open("?game=freecell&deal=1")
    tab.press("h a")
    tab.says("1 move")
    tab.page.goto(guest.url + LINK)
    tab.ready().press("down")
    link = f"{guest.url}?game={game}&deal=11982"
    tab.page.goto(link)
    question = tab.ready().picture()
    guest.context.clock.run_for(21_000)
    assert (tab.page.url, tab.picture()) == (link, question)
    assert tab.reload().shows(question)
    tab.press("b")
    tab.says("Deal 1 \xb7 1 move")
    assert (tab.page.locator("h1").inner_text(), tab.page.url) == ("Klondike", guest.url)


def test_a_link_with_nothing_to_ask_says_that_the_other_game_is_kept(visitor, tmp_path):
    guest = visitor("pico")
    tab = guest.open(LINK)
    tab.press("down")
    board = DesktopBoard(MemoryStorage((tab.stored(tmp_path) / "save.bin").read_bytes()))
    App(board, games).start(games.ids().index("golf"), 2, ask=True)
    assert re.search("Klondike.*kept", " ".join(board.screen.lines()))
    tab.page.goto(f"{guest.url}?game=golf&deal=2")
    assert tab.ready().shows(board.screen.image().convert("RGB"))


def test_a_link_that_is_agreed_to_opens_its_deal(visitor, pressed):
    guest = visitor("pico")
    tab = guest.open(LINK)
    tab.press("down")
    tab.page.goto(f"{guest.url}?game=Klondike&deal=11,982")
    tab.ready().press("up hold-a")
    assert tab.shows(pressed("", "--game", "klondike", "--deal", 11982))
    assert tab.page.url == guest.url


def test_a_bad_link_is_told_as_text_and_the_page_plays_on(visitor):
    guest = visitor()
    tab = guest.open()
    for query, message in [
        ("?game=<img src=x>", "“<img src=x>”, is not one that"),
        ("?game=constructor", "“constructor”, is not one"),
        ("?deal=5", "needs a game too"),
        *((f"?game=golf&deal={n}", f"“{n}”, is not a whole") for n in (0, 1.5, 2**31)),
    ]:
        tab.page.goto(guest.url + query)
        tab.ready().says(message)


def test_it_says_that_it_is_loading_and_if_it_cannot(visitor):
    guest = visitor(service_workers="block")
    held = []
    guest.context.route("**/*firmware.bin", lambda route: held.append(route))
    tab = guest.open(wait=False)
    while not held:
        tab.says("Loading")
    held[0].fulfill(status=404)
    tab.says(re.compile(r"could not load \(.*firmware.bin: 404\)"))


def test_a_hidden_tab_runs_nothing_and_its_clock_stands(visitor, tmp_path):
    def seconds():
        data = (tab.stored(tmp_path) / "save.bin").read_bytes()
        return Handheld(MemoryStorage(data)).app.session.seconds

    guest = visitor()
    guest.context.clock.install()
    tab = guest.open(LINK)
    tab.press("down")
    guest.context.clock.run_for(3000)
    tab.page.evaluate(HIDE)
    before = seconds()
    tab.page.evaluate("window.timers = 0; window.real = setTimeout; 0")
    tab.page.evaluate("window.setTimeout = (...given) => (timers++, real(...given)); 0")
    guest.context.clock.run_for(50_000)
    assert tab.page.evaluate("timers") == 0
    tab.page.evaluate(UNHIDE)
    assert tab.page.evaluate("timers") > 0
    assert 3 <= before <= seconds() < before + 25
