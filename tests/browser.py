"""The web page in a headless browser, served on the loopback address from a sub-path.

The browser is Chromium, or the Firefox that $PATIENCE_FIREFOX names.
"""

import functools
import io
import json
import os
import re
import shutil
import threading
from base64 import b64decode

import pytest
from PIL import Image

from commands import output_of
from sim.node import find_wasm
from tools.web.server import Server
from tools.web.site import build_site

KEYS = {"up": "ArrowUp", "down": "ArrowDown", "left": "ArrowLeft", "right": "ArrowRight"}
PHONE = {"device_scale_factor": 3, "has_touch": True, "is_mobile": True}
LINK = "?game=klondike&deal=1"
DEAL = ("--game", "klondike", "--deal", 1)
ON_FELT = "click-0-239"  # For `press`, which then shows no cursor, as the card table does.
FIREFOX = os.getenv("PATIENCE_FIREFOX")

_FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-sync"]
_SET_HIDDEN = """{
    Object.defineProperty(document, "hidden", {value: %s, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""
HIDE, UNHIDE = _SET_HIDDEN % "true", _SET_HIDDEN % "false"
_STORED = """() => {
    for (const type of ["pagehide", "pageshow"]) dispatchEvent(new Event(type));
    return localStorage.getItem("pocket-patience/save");
}"""
_SPOTS = """(canvas, pixels) => {
    const box = canvas.getBoundingClientRect(), scale = box.width / canvas.dataset.width;
    return pixels.map(([x, y]) => [box.left + (x + 0.5) * scale, box.top + (y + 0.5) * scale]);
}"""
_PICTURE = """canvas => {
    const [width, height] = [+canvas.dataset.width, +canvas.dataset.height];
    const pen = Object.assign(document.createElement("canvas"), {width, height}).getContext("2d");
    pen.imageSmoothingEnabled = false;
    pen.drawImage(canvas, 0, 0, width, height);
    return pen.canvas.toDataURL();
}"""

needs_chromium = pytest.mark.skipif(bool(FIREFOX), reason="Playwright cannot do this in Firefox")
needs_wasm = pytest.mark.skipif(not find_wasm(), reason="no WebAssembly MicroPython")


def waste(folder):
    return json.loads(output_of("press", "", "--state", folder, "--json"))["w"]


@pytest.fixture(scope="module")
def browser():
    playwright = pytest.importorskip("playwright.sync_api")
    program = FIREFOX or shutil.which("chromium") or shutil.which("google-chrome")
    if not program:
        pytest.skip("no chromium on the PATH")
    with playwright.sync_playwright() as driver:
        if FIREFOX:
            launched = driver.firefox.launch(executable_path=program, channel="moz-firefox")
        else:
            launched = driver.chromium.launch(executable_path=program, args=_FLAGS)
        yield launched
        launched.close()


@functools.cache
def site(board, path=None):
    """`patience web --board`'s files, in a folder named after the board."""
    return {f"games/{path or board}/{name}": data for name, data in build_site(board).items()}


@pytest.fixture
def server():
    with Server({}, 0) as serving:
        threading.Thread(target=serving.serve_forever, args=[0.01], daemon=True).start()
        yield serving
        serving.shutdown()


@pytest.fixture
def visitor(browser, server):
    """Makes browsers that have never been to the page. None may ask another host, or err.

    With no `board` the page is the card table.
    """
    made = []

    def visit(board=None, **options):
        server.files.update(site(board))
        made.append(Visitor(browser.new_context(**options), f"{server.url}games/{board}/"))
        return made[-1]

    yield visit
    for one in made:
        one.context.close()
        assert [url for url in one.requests if not url.startswith((one.url, "blob:"))] == []
        assert one.errors == []


class Visitor:
    def __init__(self, context, url):
        self.context, self.url = context, url
        self.requests, self.errors = [], []
        context.on("request", lambda request: self.requests.append(request.url))
        context.on("weberror", lambda error: self.errors.append(str(error.error)))
        context.on("console", self._note)

    def _note(self, message):
        if message.type == "error" and not message.text.startswith("Failed to load resource"):
            self.errors.append(message.text)

    def open(self, query="", wait=True):
        tab = Tab(self.context.new_page())
        tab.page.goto(self.url + query)
        return tab.ready() if wait else tab


def _clockless(picture):
    """Less a large table's clock, which in the page runs in real time."""
    width, height = picture.size
    if height >= 240:
        picture = picture.copy()
        picture.paste(0, (width * 2 // 3, height - 12, width, height))
    return picture.tobytes()


class Tab:
    def __init__(self, page):
        self.page = page

    def ready(self):
        self.page.wait_for_selector("#cover", state="hidden")
        return self

    def reload(self):
        self.page.reload()
        return self.ready()

    def button(self, name):
        return self.page.get_by_role("button", name=re.compile(f"^{name}$", re.I))

    def press(self, words):
        for word in words.split():
            name = word.removeprefix("hold-")
            self.page.keyboard.press(KEYS.get(name, name), delay=800 * (name != word))

    def says(self, text):
        self.page.get_by_text(text).wait_for()

    def picture(self):
        """At the screen's own size."""
        address = self.page.locator("canvas").evaluate(_PICTURE)
        return Image.open(io.BytesIO(b64decode(address.partition(",")[2]))).convert("RGB")

    def spots(self, pixels):
        """Where on the page the middles of these pixels of the screen are."""
        return self.page.locator("canvas").evaluate(_SPOTS, pixels)

    def spot(self, x, y):
        return self.spots([[x, y]])[0]

    def stroke(self, *strokes):
        """Tap each one pixel, or drag between two. Playwright has only a mouse for Firefox."""
        spots = iter(self.spots([list(pixel) for stroke in strokes for pixel in stroke]))
        glass = None if FIREFOX else self.page.context.new_cdp_session(self.page)
        for stroke in strokes:
            start, *ends = (next(spots) for _ in stroke)
            if FIREFOX:
                self.page.mouse.move(*start)
                self.page.mouse.down()
                self.page.mouse.move(*[start, *ends][-1])
                self.page.mouse.up()
                continue
            for kind, fingers in [
                ("Start", [start]),
                *(("Move", [end]) for end in ends),
                ("End", []),
            ]:
                points = [{"x": x, "y": y} for x, y in fingers]
                glass.send(
                    "Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points}
                )

    def choose(self, name):
        """One of the choices under More."""
        self.button("More").click()
        self.button(name).first.click()

    def shows(self, expected):
        """Soon, since a cursor blinks."""
        for _ in range(200):
            if _clockless(self.picture()) == _clockless(expected):
                return True
            self.page.wait_for_timeout(50)
        return False

    def stored(self, folder):
        """What the browser's storage would hold if the page closed now, as a simulator's folder."""
        (folder / "save.bin").write_bytes(bytes.fromhex(self.page.evaluate(_STORED)))
        return folder

    def download(self, folder, choice="Download save"):
        with self.page.expect_download() as download:
            self.choose(choice)
        download.value.save_as(folder / download.value.suggested_filename)
        return folder

    def load(self, file):
        self.page.set_input_files("#file", file)


@pytest.fixture
def pressed(tmp_path):
    """The picture from `patience press`."""

    def press(keys, *options):
        output_of("press", keys, "--screenshot", tmp_path / "press.png", *options)
        with Image.open(tmp_path / "press.png") as picture:
            return Image.frombytes("RGB", picture.size, picture.convert("RGB").tobytes())

    return press
