"""The page's saves: in the browser's storage, in files, and between tabs."""

import json

import pytest

import games
from app.loop import App
from browser import (  # noqa: F401
    HIDE,
    LINK,
    ON_FELT,
    UNHIDE,
    browser,
    needs_chromium,
    needs_wasm,
    pressed,
    server,
    visitor,
    waste,
)
from engine.saves.records import VERSION, version_of
from saves_portable import describe
from saves_support import Flash, Player, compact
from sim.headless import DesktopBoard
from sim.pointer import CANCELLED
from sim.portable import MemoryStorage
from sim.screen import Screen
from support import ROOT

pytestmark = needs_wasm

RELEASED = sorted((ROOT / "tests/saves").glob("v1-*.bin"))
STORE = "([name, hex]) => localStorage.setItem(`pocket-patience/${name}`, hex)"
FILL_STORAGE = """spare => {
    let filling = "";
    for (let size = 2 ** 23; size >= 1; size /= 2) {
        try {
            localStorage.setItem("filling", filling + "x".repeat(size));
            filling += "x".repeat(size);
        } catch {}
    }
    localStorage.setItem("filling", filling.slice(spare));
}"""


@pytest.fixture
def files(pressed, tmp_path):
    """Two saves that are not the visitor's own."""
    for game in ("golf", "pyramid"):
        pressed("down", "--game", game, "--deal", 2, "--state", tmp_path / game)
    return [tmp_path / game / "save.bin" for game in ("golf", "pyramid")]


@pytest.fixture
def tab(visitor):
    """With a game of the visitor's own, in which the waste is 4H."""
    opened = visitor().open(LINK)
    opened.press("down")
    return opened


def load(tab, file):
    tab.load(file)
    tab.page.get_by_role("heading", name=file.parent.name).wait_for()


def test_a_loaded_save_shows_as_it_does_on_the_desktop(tab, files, pressed):
    with tab.page.expect_file_chooser() as chooser:
        tab.choose("Load save")
    chooser.value.set_files(files[0])
    tab.says("Loaded save.bin")
    assert tab.shows(pressed(ON_FELT, "--state", files[0].parent, "--board", "ugame22"))


@needs_chromium
def test_the_save_in_play_and_an_earlier_one_can_be_downloaded(tab, files, tmp_path):
    load(tab, files[0])
    assert waste(tab.download(tmp_path)) == waste(files[0].parent)
    assert waste(tab.download(tmp_path, "Download")) == "4H"


def test_after_two_loads_it_is_the_visitors_own_save_that_is_put_back(tab, files, tmp_path):
    for file in files:
        load(tab, file)
    tab.reload().choose("Put back")
    assert waste(tab.stored(tmp_path)) == "4H"
    tab.button("More").click()
    assert tab.button("Put back").count() == 0


def test_every_save_that_was_played_on_is_kept_until_it_is_discarded(tab, files, tmp_path):
    load(tab, files[0])
    tab.press("down")
    played_on = waste(tab.stored(tmp_path))
    load(tab, files[1])
    tab.reload().choose("Put back")
    assert waste(tab.stored(tmp_path)) == "4H"
    tab.choose("Put back")
    assert waste(tab.stored(tmp_path)) == played_on
    for answer, left in (("dismiss", 1), ("accept", 0)):
        tab.page.once("dialog", lambda dialog, answer=answer: getattr(dialog, answer)())
        tab.choose("Discard")
        tab.button("More").click()
        assert tab.button("Put back").count() == left
        tab.button("Close").click()


# Room for no second save, and then for that but not for a larger one in the first's place.
@pytest.mark.parametrize("spare", [100, 8400])
def test_with_storage_nearly_full_a_load_is_refused(tab, tmp_path, spare):
    larger = Player(Flash(RELEASED[1].read_bytes()))
    compact(larger.store)
    tab.page.evaluate(FILL_STORAGE, spare)
    tab.load({"name": "big.bin", "mimeType": "a/b", "buffer": larger.storage.data})
    tab.says("no room to keep both saves")
    assert waste(tab.reload().stored(tmp_path)) == "4H"
    tab.button("More").click()
    assert tab.button("Put back").count() == 0


def test_a_file_that_is_no_save_changes_nothing(tab, tmp_path):
    own = (tab.stored(tmp_path) / "save.bin").read_bytes()
    for name, content, cause in [
        ("empty.bin", b"", "is not a Pocket Patience save"),
        ("<b>photo.jpg", b"x" * 100_000, "is not a Pocket Patience save"),
        ("other.bin", b"x" * 4096, "is not a Pocket Patience save"),
        ("erased.bin", b"\xff" * 4096, "holds no saves"),
        ("damaged.bin", own[:20] + bytes([own[20] ^ 1]) + own[21:], "is a damaged save"),
        ("zeros.bin", own[:-560] + bytes(560), "is a damaged save"),
        ("old-zeros.bin", RELEASED[1].read_bytes()[:-560] + bytes(560), "is a damaged save"),
    ]:
        tab.load({"name": name, "mimeType": "application/octet-stream", "buffer": content})
        tab.says(f"{name} {cause}")
    assert waste(tab.reload().stored(tmp_path)) == "4H"


@pytest.mark.parametrize(
    ("name", "sample"), [*(("save", path) for path in RELEASED), ("earlier", RELEASED[0])]
)
def test_what_the_released_page_stored_opens_whole(visitor, tmp_path, name, sample):
    expected = json.loads(sample.with_suffix(".json").read_text())
    in_play, game = list(expected["games"].items())[expected["slot"]]
    guest = visitor()
    guest.context.add_init_script(HIDE)  # Or a game that is all but won would finish itself.
    tab = guest.open("licences.txt", wait=False)
    tab.page.evaluate(STORE, [name, sample.read_bytes().hex()])
    tab.page.goto(guest.url)
    if name == "earlier":
        tab.ready().choose("Put back")
    tab.says(f"Deal {game['deal']} \xb7 {game['moves']} move")
    board = DesktopBoard(MemoryStorage(sample.read_bytes()), Screen(320, 240, 16))
    board.pointer.push(CANCELLED, 0, 0)  # As the card table does, to hide the cursor.
    App(board, games).start()
    assert tab.shows(board.screen.image())
    tab.page.evaluate(UNHIDE)
    tab.press("b b")
    rewritten = (tab.stored(tmp_path) / "save.bin").read_bytes()
    found = describe(MemoryStorage(rewritten))
    assert version_of(rewritten) == VERSION
    for save in (found, expected):  # That game has gone on.
        del save["games"][in_play]
        save["in_progress"] = set(save["in_progress"]) - {save["slot"]}
    assert found == expected


def test_turning_the_phone_does_not_lose_a_game_that_is_not_being_saved(visitor):
    guest = visitor(viewport={"width": 390, "height": 660})
    tab = guest.open("licences.txt", wait=False)
    tab.page.evaluate(STORE, ["save", "not a save"])
    tab.page.goto(guest.url + LINK)
    tab.ready().press("b down")
    tab.says("1 move")
    tab.page.set_viewport_size({"width": 1280, "height": 720})
    tab.page.evaluate("new Promise(requestAnimationFrame)")
    tab.press("down")
    tab.says("2 moves")


def test_the_browser_is_asked_to_keep_its_storage_once_play_begins(visitor):
    guest = visitor()
    guest.context.add_init_script(
        "window.asked = 0; navigator.storage && (navigator.storage.persist = async () => asked++)"
    )
    tab = guest.open(LINK)
    assert tab.page.evaluate("asked") == 0
    tab.press("down down")
    assert tab.page.evaluate("asked") == 1


@needs_chromium
@pytest.mark.parametrize(
    "obstacle",
    [
        'Object.defineProperty(window, "localStorage", {get() { throw new Error("blocked"); }})',
        'Storage.prototype.setItem = () => { throw new Error("full"); }',
    ],
)
def test_blocked_storage_is_told_and_the_game_can_still_be_kept(visitor, tmp_path, files, obstacle):
    guest = visitor()
    guest.context.add_init_script(obstacle)
    tab = guest.open(LINK)
    tab.says("storage is blocked or full")
    tab.press("down")
    tab.choose("Colour 128\xd7128")
    load(tab, files[0])
    tab.choose("Put back")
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
    assert waste(first.ready().stored(tmp_path)) == "4H AC"


def test_without_locks_the_tab_that_is_behind_gives_way(visitor, tmp_path):
    guest = visitor()
    guest.context.add_init_script("delete Navigator.prototype.locks")
    first = guest.open(LINK)
    guest.open().press("down")
    first.says("open in another tab")
    first.button("Play here").click()
    first.ready().press("down")
    assert waste(first.stored(tmp_path)) == "4H AC"
