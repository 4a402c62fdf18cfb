"""What follows an unexpected exception."""

import inspect
import random

import pytest

import games
from app.loop import App
from engine.saves.position import Position
from pages import ERASE, shown
from sim.headless import DesktopBoard, Handheld
from sim.portable import MemoryStorage
from support import GAME_IDS

GOLF = GAME_IDS.index("golf")


@pytest.fixture
def reports(monkeypatch):
    errors = []
    monkeypatch.setattr(DesktopBoard, "report", lambda board, error: errors.append(error))
    return errors


def fail(*args):
    raise ZeroDivisionError("planted")


def test_a_fault_names_the_game_deal_and_error_and_a_button_restarts(reports):
    handheld = Handheld(slot=GOLF, number=42)
    handheld.press("down")
    handheld.app.table.cursor.sideways = fail
    handheld.press("right")
    assert handheld.board.screen.lines()[:4] == [
        "Golf",
        "Fault in #42",
        "ZeroDivisionError",
        "planted",
    ]
    handheld.press("a down")
    assert (len(reports), handheld.app.session.moves) == (1, 2)


def test_a_save_that_crashes_on_load_causes_no_boot_loop(reports, monkeypatch):
    storage = MemoryStorage()
    Handheld(storage, GOLF, 42).press("down")
    with monkeypatch.context() as patch:
        patch.setattr(games.rules(GOLF), "order", fail)
        handheld = Handheld(storage)
        assert "Drop save" in shown(handheld)
        handheld.press("a")
        assert "Yukon" in shown(handheld) or "Golf" in shown(handheld)
        Handheld(storage).press("b " + ERASE)
        assert "Pocket Patience" in shown(Handheld(storage))
    assert len(reports) == 2


@pytest.mark.parametrize("part", ["games.rules", "engine.outlook.dead_end"])
def test_a_fault_that_comes_back_does_not_lock_the_other_games(reports, monkeypatch, part):
    storage = MemoryStorage()
    Handheld(storage, GOLF, 42).press("down")
    monkeypatch.setattr(part, fail)
    handheld = Handheld(storage)
    handheld.wait(1)
    if "More" in shown(handheld):
        handheld.press("a wait-1 b")
    assert "Drop save" in shown(handheld)
    handheld.press("b b b b")
    assert Handheld(storage).app.store.saved_slots() == [GOLF]
    handheld.press("b " + ERASE)
    assert "Pocket Patience" in shown(Handheld(storage))


def test_a_fault_that_cannot_be_shown_leaves_the_screen_dark(reports, monkeypatch):
    board = DesktopBoard(MemoryStorage())
    app = App(board, games)
    monkeypatch.setattr(board.screen, "show", fail)

    def sleep():
        raise KeyboardInterrupt

    board.sleep = sleep
    with pytest.raises(KeyboardInterrupt):
        app.run()
    assert (board.screen.level, len(reports)) == (0, 2)


@pytest.mark.parametrize("presses", [10, 150])
@pytest.mark.parametrize("way_out", ["a", "b a a"])
def test_running_out_of_heap_in_a_record_spoils_no_save(reports, monkeypatch, presses, way_out):
    """After so many presses, the log holds the position in place of its changes."""
    handheld, chooser = Handheld(slot=0, number=1), random.Random(1)
    table, advance = handheld.app.table, Position.advance
    for _ in range(presses):
        table.play(chooser.choice(table.cursor.moves))
        table.update()

    def failing(position, count, made):
        if inspect.stack(0)[1].function == "_take_table":
            monkeypatch.setattr(Position, "advance", advance)
            raise MemoryError
        advance(position, count, made)

    monkeypatch.setattr(Position, "advance", failing)
    while not reports:
        moves = handheld.app.session.moves
        handheld.press("down")
    handheld.press(" wait-1 ".join(["", *way_out.split(), ""]) + " a" * (len(way_out) > 1))
    assert handheld.app.page is handheld.app.table
    assert handheld.app.session.moves == moves > presses


def test_a_position_that_edited_rules_refuse_is_named_and_costs_no_other(monkeypatch):
    storage = MemoryStorage()
    Handheld(storage, 0, 1).press("down")
    Handheld(storage, GOLF, 42).press("down")
    monkeypatch.setattr(games.rules(GOLF), "plausible", lambda game: False)
    handheld = Handheld(storage)
    assert "Golf needs a new" in shown(handheld)
    handheld.press("a")
    assert Handheld(storage, 0).app.session.moves == 1
