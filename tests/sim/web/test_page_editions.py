"""The page's stored copy, new editions of it, and installing it."""

import io
import json
import threading

import pytest
from PIL import Image

from browser import DEAL, LINK, browser, needs_wasm, pressed, server, site, visitor  # noqa: F401

pytestmark = needs_wasm

HAS_COPY = "navigator.serviceWorker.ready.then(() => true)"
LOADED = "performance.getEntriesByType('resource').map(entry => entry.name.split('/').pop())"


@pytest.fixture
def caching_host(server, monkeypatch):
    """As GitHub Pages, it lets a browser keep any file for ten minutes."""
    handler = server.RequestHandlerClass
    send = handler.send_header

    def send_header(self, name, value):
        send(self, name, "max-age=600" if name == "Cache-Control" else value)

    monkeypatch.setattr(handler, "send_header", send_header)
    return server


def editions_in(tab):
    names = [name for name in tab.page.evaluate(LOADED) if name.endswith((".js", ".bin", ".css"))]
    assert len(names) > 10
    return {name.partition("-")[0] for name in names}


def publish_another(server):
    """It opens on the handheld."""
    server.files = dict(site("pico", "None"))


def test_it_works_offline_once_it_has_loaded(visitor, server, pressed):
    guest = visitor("pico")
    tab = guest.open()
    tab.page.evaluate(HAS_COPY)
    server.shutdown()
    server.server_close()
    tab.page.goto(f"{guest.url}index.html{LINK}")
    assert tab.ready().shows(pressed("", *DEAL))


def test_the_stored_copy_opens_while_the_host_accepts_and_never_answers(
    visitor, server, monkeypatch
):
    guest = visitor()
    tab = guest.open()
    tab.page.evaluate(HAS_COPY)
    over = threading.Event()
    monkeypatch.setattr(server.RequestHandlerClass, "do_GET", lambda handler: over.wait())
    try:
        tab.page.goto(guest.url + LINK)
        tab.says("Deal 1 ")
    finally:
        over.set()


@pytest.mark.parametrize("has_worker", [True, False])
def test_a_reload_gives_one_whole_edition_and_soon_the_new_one(visitor, caching_host, has_worker):
    guest = visitor()
    if not has_worker:  # As over plain http.
        guest.context.add_init_script("delete Navigator.prototype.serviceWorker")
    tab = guest.open(LINK)
    if has_worker:
        tab.page.evaluate(HAS_COPY)
    tab.press("down")
    [old] = editions_in(tab)
    publish_another(caching_host)
    tab.page.reload()
    tab.button("Left").wait_for()
    tab.says("1 move")
    [new] = editions_in(tab)
    assert new != old


def test_a_new_edition_waits_while_somebody_plays(visitor, server):
    tab = visitor().open(LINK)
    tab.page.evaluate(HAS_COPY)
    tab.reload().press("down")
    publish_another(server)
    tab.page.evaluate(
        """() => new Promise(async told => {
            navigator.serviceWorker.addEventListener("message", () => told());
            window.isSamePage = true;
            (await navigator.serviceWorker.ready).update();
        })"""
    )
    tab.press("down")
    tab.says("2 moves")
    assert tab.page.evaluate("window.isSamePage")
    assert tab.reload().button("Left").is_visible()


def test_an_edition_that_is_half_published_is_not_taken(visitor, server):
    tab = visitor().open(LINK)
    tab.page.evaluate(HAS_COPY)
    old_page = server.files["games/None/index.html"]
    publish_another(server)
    server.files["games/None/index.html"] = old_page
    state = tab.page.evaluate(
        """async () => {
            const worker = (await (await navigator.serviceWorker.ready).update()).installing;
            return worker ? new Promise(ended => worker.onstatechange = () => ended(worker.state))
                : "redundant";
        }"""
    )
    assert state == "redundant"
    tab.reload().says("Deal 1 ")


def test_it_has_what_a_home_screen_asks_for(visitor):
    tab = visitor().open()
    files = site(None)
    link = tab.page.locator("link[rel=manifest]").get_attribute("href")
    manifest = json.loads(files[f"games/None/{link}"])
    assert (manifest["display"], manifest["start_url"]) == ("standalone", "./")
    for icon, side in zip(manifest["icons"], (192, 512), strict=True):
        assert Image.open(io.BytesIO(files[f"games/None/{icon['src']}"])).size == (side, side)
        assert icon["sizes"] == f"{side}x{side}"
