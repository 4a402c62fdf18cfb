"""The page at every size, and under the visitor's own settings."""

import itertools

import pytest

from browser import (  # noqa: F401
    DEAL,
    LINK,
    ON_FELT,
    PHONE,
    browser,
    needs_chromium,
    needs_wasm,
    pressed,
    server,
    visitor,
)
from front_ends import eventually

pytestmark = needs_wasm

SIZES = [(320, 480), (375, 553), (390, 660), (568, 232), (667, 300), (600, 520), (1280, 720)]
LIT = (255, 231, 66)  # The chosen row of a menu.
LONG_NAME = {"name": "W" * 80, "mimeType": "a/b", "buffer": b"x"}

BOXES = "parts => parts.map(part => part.getBoundingClientRect().toJSON())"
# A browser's own setting would also move the queries that are in ems, and leave more room.
DOUBLE_TEXT = "document.documentElement.style.fontSize = '200%'"
COUNT_FRAMES = """{
    const put = CanvasRenderingContext2D.prototype.putImageData;
    window.frameCount = 0;
    CanvasRenderingContext2D.prototype.putImageData = function (...given) {
        frameCount++;
        put.apply(this, given);
    };
}"""


def sized(visitor, width, height, **options):
    return visitor(viewport={"width": width, "height": height}, **options)


def overlap(one, other):
    return all(
        min(one[far], other[far]) - max(one[near], other[near]) > 0.5
        for near, far in (("left", "right"), ("top", "bottom"))
    )


def check_layout(tab, width, height, least):
    parts = tab.page.locator("canvas, main button:visible, #messages p:visible")
    boxes = parts.evaluate_all(BOXES)
    for box in boxes:
        assert box["left"] > -0.5 < box["top"] and box["right"] < width + 0.5, box
        assert box["bottom"] < height + 0.5, box
    assert not [pair for pair in itertools.combinations(boxes, 2) if overlap(*pair)]
    for box in tab.page.locator("main button:visible").evaluate_all(BOXES):
        assert min(box["width"], box["height"]) > 43.9, box
    [box], picture = tab.page.locator("canvas").evaluate_all(BOXES), tab.picture()
    assert box["width"] / box["height"] == pytest.approx(picture.width / picture.height, rel=0.01)
    assert box["width"] >= least


@pytest.mark.parametrize(("width", "height"), SIZES)
def test_no_size_collapses_the_picture_or_covers_a_control(visitor, width, height):
    tab = sized(visitor, width, height).open(LINK)
    [box] = tab.page.locator("canvas").evaluate_all(BOXES)
    assert box["width"] == width or box["height"] > height - 17 or box["width"] > 0.85 * width
    tab.load(LONG_NAME)
    tab.says("Nothing was changed")
    check_layout(tab, width, height, 240)
    for view in ("One-bit 128\xd764", "Colour 240\xd7240"):  # The widest shape, and the tallest.
        tab.choose(view)
        check_layout(tab, width, height, 128)
    tab.button("More").click()
    for box in tab.page.locator("dialog :is(button, a)").evaluate_all(BOXES):
        assert box["left"] >= 0 and box["right"] <= width and min(box["width"], box["height"]) >= 44


@pytest.mark.parametrize(("width", "height"), [*SIZES, (500, 480)])
def test_a_menus_rows_are_high_enough_for_a_finger(visitor, width, height):
    tab = sized(visitor, width, height).open(LINK)
    [box] = tab.page.locator("canvas").evaluate_all(BOXES)

    tops = []
    for key in ("m", "down"):
        before = tab.picture().tobytes()
        tab.press(key)
        assert eventually(lambda before=before: tab.picture().tobytes() != before)
        picture = tab.picture()
        tops.append(next(y for y in range(picture.height) if picture.getpixel((200, y)) == LIT))
    assert (tops[1] - tops[0]) * box["height"] / tab.picture().height >= 44


@pytest.mark.parametrize(("width", "height"), [(320, 480), (1280, 720)])
def test_text_of_twice_the_size_fits(visitor, width, height):
    tab = sized(visitor, width, height).open(LINK)
    before = tab.page.locator("#undo span").bounding_box()["width"]
    tab.page.evaluate(DOUBLE_TEXT)
    assert tab.page.locator("#undo span").bounding_box()["width"] > 1.9 * before
    check_layout(tab, width, height, 128)


def test_the_table_is_in_colour_and_turns_with_the_phone(visitor, pressed):
    tab = sized(visitor, 390, 660, **PHONE).open(LINK)
    tab.press("down")
    tab.stroke([(0, 239)])
    for size, board in (((390, 660), "picosystem"), ((740, 340), "ugame22")):
        tab.page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
        assert tab.shows(pressed(f"down {ON_FELT}", *DEAL, "--board", board))
        dots, shown = tab.page.locator("canvas").evaluate(
            "canvas => [canvas.width, canvas.clientWidth * devicePixelRatio]"
        )
        assert dots % tab.picture().width == 0 and dots >= shown


@needs_chromium
@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_cards_slide_unless_the_visitor_wants_less_motion(visitor, motion):
    guest = visitor(reduced_motion=motion)
    guest.context.add_init_script(COUNT_FRAMES)
    guest.context.clock.install()
    guest.context.clock.pause_at("2100-01-01")
    tab = guest.open(LINK)
    guest.context.clock.run_for(200)
    assert (tab.page.evaluate("frameCount") > 2) == (motion != "reduce")


def contrast(colours):
    def light(colour):
        parts = [float(part) / 255 for part in colour.strip("rgba()").split(",")[:3]]
        linear = [
            part / 12.92 if part < 0.04 else ((part + 0.055) / 1.055) ** 2.4 for part in parts
        ]
        return 0.05 + 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    return max(map(light, colours)) / min(map(light, colours))


@needs_chromium
def test_it_takes_the_visitors_colours_and_keeps_its_contrast(visitor):
    tab = visitor().open(LINK)
    tab.button("More").click()
    seen = set()
    for settings in ({}, {"color_scheme": "dark"}, {"contrast": "more"}):
        tab.page.emulate_media(**settings)
        looks = tab.page.locator("dialog, dialog button, header").evaluate_all(
            "all => all.map(getComputedStyle).map(style => [style.color, style.backgroundColor])"
        )
        assert min(map(contrast, looks)) >= 7
        seen.add(str(looks))
    assert len(seen) == 3
    tab.page.emulate_media(forced_colors="active")
    paper = "button => getComputedStyle(button).backgroundColor"
    assert tab.button("Card table").evaluate(paper) != tab.button("Close").evaluate(paper)


def test_the_keyboard_reaches_each_control_by_name_and_shows_where_it_is(visitor):
    tab = visitor().open(LINK)
    assert tab.page.get_by_role("img", name="Klondike Deal 1 \xb7 0 moves").count() == 1
    tab.press("down")
    for name in ("Undo", "Redo", "Hint", "Menu", "More"):
        tab.press("Tab")
        focus = tab.page.locator(":focus-visible")
        assert focus.inner_text() == name
        assert focus.evaluate("button => getComputedStyle(button).outlineStyle") == "solid"
        if name == "Undo":
            tab.press("Enter")
            tab.says("0 moves")
    tab.press("Enter Tab Tab Enter")
    tab.button("Left").wait_for()
    assert tab.page.locator(":focus").inner_text() == "More"
