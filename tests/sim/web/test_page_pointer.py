"""Fingers, the mouse and its wheel on the page's picture."""

from browser import PHONE, browser, needs_chromium, needs_wasm, server, visitor  # noqa: F401
from sim.pointer import CANCELLED, MOVED, PRESSED, RELEASED, SCROLLED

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

    def touch(kind, *pixels):
        fingers = [dict(zip("xy", tab.spot(*pixel), strict=True)) for pixel in pixels]
        glass.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": fingers})

    touch("Start", (20, 200))
    touch("Move", (100, 40))
    touch("End")
    tab.page.wait_for_function("() => heard.length >= 3")
    dragged = [[PRESSED, 20, 200], [MOVED, 100, 40], [RELEASED, 100, 40]]
    assert tab.page.evaluate("heard.splice(0)") == dragged
    touch("Start", (100, 100), (140, 140))
    for apart in range(10, 90, 10):
        touch("Move", (100 - apart, 100 - apart), (140 + apart, 140 + apart))
    touch("End")
    tab.page.wait_for_function("() => visualViewport.scale > 1")
    kinds = [kind for kind, _, _ in tab.page.evaluate("heard") if kind != MOVED]
    assert kinds == [PRESSED, CANCELLED]
