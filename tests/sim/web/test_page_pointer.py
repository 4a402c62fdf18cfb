"""Fingers, the mouse and its wheel on the page's picture."""

import pytest

import games
from app.keys import A, B
from app.loop import App
from browser import (  # noqa: F401
    LINK,
    PHONE,
    browser,
    needs_chromium,
    needs_wasm,
    server,
    visitor,
    waste,
)
from front_ends import eventually
from sim import touch
from sim.headless import DesktopBoard, Handheld
from sim.pointer import CANCELLED, MOVED, PRESSED, RELEASED, SCROLLED
from sim.portable import MemoryStorage
from sim.screen import Screen
from wins import FAMILIES, rounds_of, short_win, soft_key, wins

pytestmark = needs_wasm

UPRIGHT = {"width": 360, "height": 640}
OVERHEAR = """async () => {
    const address = document.querySelector("script").src.replace("start.js", "firmware.js");
    window.heard = [];
    (await import(address)).Firmware.prototype.point = (...event) => heard.push(event);
}"""


def overheard(guest):
    """A tab whose `heard` lists what its firmware would be given."""
    tab = guest.open()
    tab.page.evaluate(OVERHEAR)
    return tab


@pytest.mark.parametrize("family", FAMILIES)
def test_a_game_of_each_family_is_won_by_touch_alone(visitor, tmp_path, family):
    game_id, number, moves = short_win(family)
    phone = visitor(viewport=UPRIGHT, **PHONE | {"device_scale_factor": 1})
    tab = phone.open(f"?game={game_id}&deal={number}")
    first, *others = rounds_of(game_id, number, moves, "picosystem")
    tab.stroke(*first)
    for strokes in others:
        tab.button("Back").wait_for()
        tab.stroke(*strokes)
    assert eventually(lambda: wins(game_id, tab.stored(tmp_path)) == 1)


@pytest.mark.parametrize(("key", "outcome"), [(A, "Deal 2 "), (B, "Deal 1 \xb7 1 move")])
def test_a_links_question_takes_a_tap(visitor, tmp_path, key, outcome):
    phone = visitor(viewport=UPRIGHT, **PHONE)
    tab = phone.open(LINK)
    tab.press("down")
    save = (tab.stored(tmp_path) / "save.bin").read_bytes()
    board = DesktopBoard(MemoryStorage(save), Screen(240, 240, 16))
    board.screen.finger = 33  # So narrow a phone gets the taller rows.
    board.pointer.push(CANCELLED, 0, 0)
    app = App(board, games)
    app.start(0, 2, ask=True)
    assert "hold A" not in " ".join(board.screen.lines())
    tab.page.goto(f"{phone.url}?game=klondike&deal=2")
    assert tab.ready().shows(board.screen.image())
    tab.stroke([soft_key(app, key)])
    tab.says(outcome)


def test_a_tap_wakes_it_and_does_nothing_else(visitor, tmp_path):
    app = Handheld(slot=0, number=1, screen=Screen(240, 240, 16)).app
    stock = [touch.spot(app, app.session.game.stock)]
    phone = visitor(viewport=UPRIGHT, **PHONE)
    # A quarter of a second passes at each look at the clock, which the page takes for real.
    phone.context.add_init_script(
        "{let now = 0; window.pace = 250; performance.now = () => (now += pace)}"
    )
    tab = phone.open(LINK, wait=False)
    tab.says("Asleep")
    tab.page.evaluate("pace = 1")
    tab.stroke(stock)
    tab.ready().stroke(stock)
    assert waste(tab.stored(tmp_path)) == "4H"


def test_the_mouse_is_the_pointer_while_its_main_button_is_down(visitor):
    tab = overheard(visitor(viewport=UPRIGHT))
    mouse = tab.page.mouse
    mouse.click(*tab.spot(5, 5), button="right")
    mouse.move(*tab.spot(239, 0))
    mouse.down()
    mouse.move(*tab.spot(7, 250))
    mouse.up()
    mouse.move(*tab.spot(9, 9))
    for pixels in (120, -30, -30):  # A notch of a wheel, and then a touchpad.
        mouse.wheel(0, pixels)
    tab.page.wait_for_function("() => heard.length >= 5")
    assert tab.page.evaluate("heard") == [
        [PRESSED, 239, 0],
        [MOVED, 7, 250],
        [RELEASED, 7, 250],
        [SCROLLED, 0, 1],
        [SCROLLED, 0, -1],
    ]


@needs_chromium
def test_a_finger_drags_and_two_zoom(visitor):
    phone = visitor(viewport=UPRIGHT, **PHONE)
    tab = overheard(phone)
    glass = phone.context.new_cdp_session(tab.page)

    def fingers(kind, *pixels):
        points = [dict(zip("xy", tab.spot(*pixel), strict=True)) for pixel in pixels]
        glass.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})

    fingers("Start", (20, 200))
    fingers("Move", (100, 40))
    fingers("End")
    tab.page.wait_for_function("() => heard.length >= 3")
    dragged = [[PRESSED, 20, 200], [MOVED, 100, 40], [RELEASED, 100, 40]]
    assert tab.page.evaluate("heard.splice(0)") == dragged
    fingers("Start", (100, 100), (140, 140))
    for apart in range(10, 90, 10):
        fingers("Move", (100 - apart, 100 - apart), (140 + apart, 140 + apart))
    fingers("End")
    tab.page.wait_for_function("() => visualViewport.scale > 1")
    kinds = [kind for kind, _, _ in tab.page.evaluate("heard") if kind != MOVED]
    assert kinds == [PRESSED, CANCELLED]


def test_the_undo_button_says_when_it_would_only_put_a_hint_down(visitor):
    tab = visitor(viewport=UPRIGHT, **PHONE).open(LINK)
    tab.button("Hint").tap()
    tab.button("Cancel").tap()
    tab.button("Undo").wait_for()
