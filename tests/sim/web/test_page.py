"""The web page, as a visitor meets it."""

import json

import pytest

import games
from browser import PHONE, chromium, needs_wasm, pressed, server, site, visitor  # noqa: F401
from commands import output_of
from sim.headless import Handheld
from sim.player import play_line
from sim.portable import MemoryStorage
from tools.solver.proofs import first_proof

pytestmark = needs_wasm

LINK = "?game=klondike&deal=1"
DEAL = ("--game", "klondike", "--deal", 1)
PLAY = "down down down b right"
SIZES = [(390, 660), (320, 480), (844, 340), (667, 300), (1280, 720)]

SET_HIDDEN = """hidden => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def waste(folder):
    return json.loads(output_of("press", "", "--state", folder, "--json"))["w"]


def test_a_game_is_won_by_keys(visitor, tmp_path):
    number, moves = first_proof("golf")
    words = play_line(Handheld(slot=games.ids().index("golf"), number=number), moves)
    tab = visitor().open(f"?game=golf&deal={number}")
    tab.press(" ".join(words))
    for _ in range(20):  # The last cards play themselves.
        tab.page.wait_for_timeout(500)
        golf = json.loads(output_of("stats", "--state", tab.download(tmp_path), "--json"))["golf"]
        if golf["won"]:
            break
    assert (golf["played"], golf["won"]) == (1, 1)


def test_it_shows_the_pixels_of_press_on_each_screen_and_after_a_reload(visitor, pressed, tmp_path):
    tab = visitor().open(LINK)
    tab.press(PLAY)
    assert tab.shows(pressed(PLAY, *DEAL, "--state", tmp_path))
    assert tab.reload().shows(pressed("", "--state", tmp_path))
    for label, board in (("Colour 240\xd7240", "picosystem"), ("Colour 160\xd7128", "pybadge")):
        tab.page.get_by_label("Screen", exact=True).select_option(label)
        assert tab.shows(pressed("", "--state", tmp_path, "--board", board))
    tab.press("hold-a")
    assert tab.shows(pressed("hold-a", "--state", tmp_path, "--board", "pybadge"))
    assert tab.reload().shows(pressed("", "--state", tmp_path, "--board", "pybadge"))


def test_a_phone_plays_by_touch_and_holds(visitor, pressed):
    phone = visitor(viewport={"width": 390, "height": 660}, **PHONE)
    tab = phone.open(LINK)
    for word in PLAY.split():
        tab.button(word).tap()
    assert tab.shows(pressed(PLAY, *DEAL))
    box = tab.button("a").bounding_box()
    finger = {"x": box["x"] + 20, "y": box["y"] + 20}
    touch = phone.context.new_cdp_session(tab.page)
    touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
    assert tab.shows(pressed(f"{PLAY} hold-a", *DEAL))


def test_the_mouse_a_screen_reader_and_a_russian_keyboard_press_buttons(visitor, tmp_path):
    tab = visitor().open(LINK)
    for _ in range(3):
        tab.button("down").click()
    tab.button("down").evaluate("button => button.click()")
    for kind in ("keydown", "keyup"):
        tab.page.dispatch_event("body", kind, {"key": "\u0438", "code": "KeyB"})
    assert len(waste(tab.download(tmp_path)).split()) == 3


@pytest.mark.parametrize(("width", "height"), SIZES)
def test_every_screen_and_control_fits_in_whole_pixels(visitor, width, height):
    tab = visitor(viewport={"width": width, "height": height}, **PHONE).open(LINK)
    choice = tab.page.get_by_label("Screen", exact=True)
    parts = tab.page.locator("main :is(canvas, button, select):visible")
    for index in range(choice.locator("option").count()):
        choice.select_option(index=index)
        boxes = parts.evaluate_all("parts => parts.map(part => part.getBoundingClientRect())")
        for box in boxes:
            assert 0 <= box["x"] <= width - box["width"] and 0 <= box["y"] <= height - box["height"]
        dots = 3 * boxes[0]["width"] / tab.picture().width
        assert dots == pytest.approx(round(dots), abs=0.01)


def test_saves_go_both_ways_and_the_earlier_one_can_be_put_back(visitor, pressed, tmp_path):
    pressed("down", "--game", "golf", "--deal", 2, "--state", tmp_path / "golf")
    tab = visitor().open(LINK)
    tab.press("down")
    tab.load(tmp_path / "golf/save.bin")
    tab.says("Loaded save.bin")
    assert tab.shows(pressed("", "--state", tmp_path / "golf"))
    tab.reload().button("Put back the earlier save").click()
    assert waste(tab.download(tmp_path)) == "4H"


def test_a_file_that_is_no_save_changes_nothing(visitor, tmp_path):
    tab = visitor().open(LINK)
    tab.press("down")
    damaged = bytearray((tab.download(tmp_path) / "save.bin").read_bytes())
    damaged[20] ^= 1
    for name, content, cause in [
        ("empty.bin", b"", "is not a Pocket Patience save"),
        ("<b>photo.jpg", b"x" * 100_000, "is not a Pocket Patience save"),
        ("other.bin", b"x" * 4096, "is not a Pocket Patience save"),
        ("erased.bin", b"\xff" * 4096, "holds no saves"),
        ("damaged.bin", bytes(damaged), "is a damaged save"),
    ]:
        tab.load({"name": name, "mimeType": "application/octet-stream", "buffer": content})
        tab.says(f"{name} {cause}")
    assert waste(tab.reload().download(tmp_path)) == "4H"


@pytest.mark.parametrize(
    "obstacle",
    [
        'Object.defineProperty(window, "localStorage", {get() { throw new Error("blocked"); }})',
        'Storage.prototype.setItem = () => { throw new Error("full"); }',
    ],
)
def test_blocked_storage_is_told_and_the_game_can_still_be_kept(visitor, tmp_path, obstacle):
    guest = visitor()
    guest.context.add_init_script(obstacle)
    tab = guest.open(LINK)
    tab.says("storage is blocked or full")
    tab.press("down")
    tab.page.get_by_label("Screen", exact=True).select_option(index=1)
    tab.press("down")
    assert waste(tab.download(tmp_path)) == "4H AC"


def test_a_second_tab_waits_its_turn_or_takes_it(visitor, tmp_path):
    guest = visitor()
    first = guest.open(LINK)
    second = guest.open(wait=False)
    second.says("open in another tab")
    second.press("down down down")
    first.press("down")
    second.button("Play here").click()
    first.says("open in another tab")
    first.press("down down down")
    second.ready().press("down")
    second.page.close(run_before_unload=True)
    assert waste(first.ready().download(tmp_path)) == "4H AC"


def test_without_locks_the_tab_that_is_behind_gives_way(visitor, tmp_path):
    guest = visitor()
    guest.context.add_init_script("delete Navigator.prototype.locks")
    first = guest.open(LINK)
    guest.open().press("down")
    first.says("open in another tab")
    first.button("Play here").click()
    first.ready().press("down")
    assert waste(first.download(tmp_path)) == "4H AC"


def test_a_link_asks_before_it_gives_up_another_deal(visitor, pressed, tmp_path):
    guest = visitor()
    tab = guest.open(LINK)
    tab.press("down")
    tab.page.goto(f"{guest.url}?game=Klondike&deal=11,982")
    tab.ready().press("b")
    assert waste(tab.download(tmp_path)) == "4H"
    tab.page.goto(f"{guest.url}?game=Klondike&deal=11,982")
    tab.ready().press("up hold-a")
    assert tab.shows(pressed("", "--game", "klondike", "--deal", 11982))
    assert tab.page.url == guest.url


def test_a_bad_link_is_told_as_text_and_the_page_plays_on(visitor):
    guest = visitor()
    tab = guest.open()
    for query, message in [
        ("?game=<img src=x>", "“<img src=x>”, is none of klondike"),
        ("?game=constructor", "“constructor”, is none of"),
        ("?deal=5", "needs a game too"),
        *((f"?game=golf&deal={n}", f"“{n}”, is not a whole") for n in (0, 1.5, 2**31)),
    ]:
        tab.page.goto(guest.url + query)
        tab.ready().says(message)


def test_it_works_offline_once_it_has_loaded(visitor, server, pressed):
    guest = visitor()
    tab = guest.open()
    tab.page.evaluate("navigator.serviceWorker.ready.then(() => true)")
    server.shutdown()
    server.server_close()
    tab.page.goto(guest.url + LINK)
    assert tab.ready().shows(pressed("", *DEAL))


def test_it_says_that_it_is_loading_and_if_it_cannot(visitor):
    guest = visitor(service_workers="block")
    held = []
    guest.context.route("**/firmware.bin", lambda route: held.append(route))
    tab = guest.open(wait=False)
    while not held:
        tab.says("Loading")
    held[0].fulfill(status=404)
    tab.says("could not load (firmware.bin: 404)")


def test_a_hidden_tab_runs_nothing_and_its_clock_stands(visitor, tmp_path):
    def seconds():
        data = (tab.download(tmp_path) / "save.bin").read_bytes()
        return Handheld(MemoryStorage(data)).app.session.seconds

    guest = visitor()
    guest.context.clock.install()
    tab = guest.open(LINK)
    tab.press("down")
    guest.context.clock.run_for(3000)
    tab.page.evaluate(SET_HIDDEN, True)
    before = seconds()
    tab.page.evaluate("window.timers = 0; window.real = setTimeout; 0")
    tab.page.evaluate("window.setTimeout = (...given) => (timers++, real(...given)); 0")
    guest.context.clock.run_for(50_000)
    assert tab.page.evaluate("timers") == 0
    tab.page.evaluate(SET_HIDDEN, False)
    assert tab.page.evaluate("timers") > 0
    assert 3 <= before <= seconds() < before + 25
