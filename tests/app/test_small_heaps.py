"""A small heap's routes must not change what the player sees or what is saved.

CPython unloads nothing, so what stays loaded is left to the benchmark's `boot_heap` figures.
"""

import sys
from importlib.util import find_spec

import pytest

import games
from app import loop
from app.cramped import _TABLE_CODE
from engine.saves import checkpoint
from games import winnable
from pages import shown
from sim.headless import DesktopBoard, Handheld, MemoryStorage
from support import GAME_IDS
from tools.bench import scripts
from tools.bench.fullest import fullest_save
from tools.bench.tape import record
from tools.flash.names import _SELDOM_LOADED
from tools.options import screen_of

SMALL = 60_000


def small_heap(patch, is_cramped):
    patch.setattr(DesktopBoard, "free_heap", lambda board: SMALL)
    patch.setattr(loop, "_CRAMPED_BYTES", SMALL + is_cramped)


@pytest.fixture
def cramped(monkeypatch):
    small_heap(monkeypatch, True)


def position(storage):
    session = Handheld(storage).app.session
    return bytes(session.game.cells), session.history.done


def pictures(tape, board):
    storage = MemoryStorage(tape.saved_before)
    handheld = Handheld(storage, screen=screen_of(board))
    handheld.board.entropy = lambda: 0x12345678 >> 2
    seen = []
    for step in tape.steps:
        handheld.press(step.word)
        seen.append(handheld.board.screen.image(1).tobytes())
    return seen, position(storage)


@pytest.mark.parametrize("is_cramped", [False, True])
@pytest.mark.parametrize(
    ("game_id", "board"), [("klondike", "pico"), ("montana", "pico"), ("pyramid", "pico-lcd-1.14")]
)
def test_every_picture_is_the_same(monkeypatch, game_id, board, is_cramped):
    saved = fullest_save(GAME_IDS.index(game_id))
    tape = record(lambda app: scripts.visit(app, 10, True), saved=saved, board=board)
    roomy = pictures(tape, board)
    small_heap(monkeypatch, is_cramped)
    small = pictures(tape, board)
    assert [at for at, seen in enumerate(small[0]) if seen != roomy[0][at]] == []
    assert small[1] == roomy[1]


def test_a_cramped_heap_compacts_its_saves_between_pages(cramped, monkeypatch):
    storage = MemoryStorage()
    handheld = Handheld(storage, 0, 1)
    views, rewrite = [], storage.rewrite
    storage.rewrite = lambda data: (views.append(handheld.app.table.view), rewrite(data))
    handheld.press("down " * 900)
    assert views and not any(views)
    assert position(storage)[0] == handheld.app.session.game.cells


def test_a_roomy_heap_lends_the_hints_to_a_compaction_and_takes_them_back():
    storage = MemoryStorage()
    handheld = Handheld(storage, 0, 1)
    game = handheld.app.session.game
    hints_loaded, rewrite = [], storage.rewrite
    storage.rewrite = lambda data: (hints_loaded.append(bool(game.advise)), rewrite(data))
    handheld.press("down " * 900)
    assert hints_loaded and not any(hints_loaded)
    assert game.advise


def test_a_record_that_finds_no_room_beside_the_table_is_made_without_it(cramped, monkeypatch):
    storage = MemoryStorage()
    handheld = Handheld(storage, 0, 1)
    sound = checkpoint.steps_since

    def only_without_the_table(*args):
        if handheld.app.table.view:
            raise MemoryError
        return sound(*args)

    with monkeypatch.context() as patch:
        patch.setattr(checkpoint, "steps_since", only_without_the_table)
        handheld.press("down down")
    assert position(storage) == (handheld.app.session.game.cells, 2)


def test_no_room_for_the_outlook_is_no_fault(cramped, monkeypatch):
    class NoRoom:
        def __getattr__(self, name):
            raise MemoryError

    monkeypatch.setitem(sys.modules, "engine.outlook", NoRoom())
    handheld = Handheld(slot=0, number=1)
    handheld.press("down wait-1 down")
    assert handheld.app.session.moves == 2


def fail_once(patch, owner, name):
    sound = getattr(owner, name)

    def no_room(*args):
        patch.setattr(owner, name, sound)
        raise MemoryError

    patch.setattr(owner, name, no_room)


def test_a_record_that_is_half_made_is_not_made_again(cramped, monkeypatch):
    storage = MemoryStorage()
    handheld = Handheld(storage, 0, 1)
    handheld.press("down down")
    fail_once(monkeypatch, storage, "append")
    reports = []
    monkeypatch.setattr(DesktopBoard, "report", lambda board, error: reports.append(error))
    handheld.press("down")
    assert len(reports) == 1
    handheld.press("a down")
    assert position(storage) == (handheld.app.session.game.cells, 3)


def test_a_banner_outlasts_a_record_that_found_no_room(cramped, monkeypatch):
    storage = MemoryStorage()
    handheld = Handheld(storage, GAME_IDS.index("pyramid"), 1)
    fail_once(monkeypatch, checkpoint, "position_record")
    handheld.press("hint")
    assert "Hint: Deal" in shown(handheld) and Handheld(storage).app.session.helped


def test_no_room_to_store_the_clock_is_no_fault(cramped, monkeypatch):
    handheld = Handheld(slot=0, number=1)
    handheld.press("down")
    fail_once(monkeypatch, checkpoint, "steps_since")
    handheld.press("wait-61")
    assert checkpoint.steps_since.__name__ == "steps_since"


def test_a_way_that_found_no_room_ahead_of_time_is_read_again(monkeypatch):
    handheld = Handheld(slot=0, number=games.next_deal(0, 0, b"", 1)[0])
    fail_once(monkeypatch, winnable, "packed_line")
    handheld.press("hold-a up up a wait-0.1")
    assert winnable.packed_line.__name__ == "packed_line"
    handheld.press("a")
    assert handheld.app.session.guided


def test_the_modules_that_are_named_in_strings_exist():
    seldom = [name for name in _SELDOM_LOADED if name[-1].isalpha()]
    assert [name for name in [*_TABLE_CODE.split(), *seldom] if not find_spec(name)] == []
