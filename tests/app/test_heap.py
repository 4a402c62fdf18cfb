"""A small heap makes the firmware slower, and changes nothing else."""

import pytest

import games
from engine.saves.compaction import Snapshot
from sim.headless import Handheld
from tests.pages import pause
from tools.bench import scripts
from tools.bench.tape import ENTROPY, record
from tools.options import screen_of


def with_free_heap(free, slot, board="pico-lcd-1.3"):
    handheld = Handheld(slot=slot, number=1, screen=screen_of(board))
    handheld.board.entropy = lambda: int.from_bytes(ENTROPY) >> 2
    handheld.board.free_heap = lambda: free
    return handheld


@pytest.mark.parametrize("game", ["klondike", "golf", "montana"])
@pytest.mark.parametrize("board", ["pico", "pico-lcd-1.3"])
def test_pages_that_borrow_the_tables_view_give_the_same_pictures(game, board):
    slot = games.ids().index(game)
    tape = record(lambda app: scripts.visit(app, 5, True), slot, 1, board=board)
    roomy, small = with_free_heap(60_000, slot, board), with_free_heap(13_000, slot, board)
    borrowed = {roomy: 0, small: 0}
    for step in [tape.steps[0]._replace(word="wait-1"), *tape.steps]:
        for each in borrowed:
            each.press(step.word)
            borrowed[each] += each.app.table.view is None
        assert small.board.screen.shown == roomy.board.screen.shown
    assert not small.board.faults
    assert borrowed[roomy] == 0 < borrowed[small]


def test_a_compaction_that_lacks_heap_at_the_table_is_done_unseen(monkeypatch):
    handheld, write = with_free_heap(13_000, 0), Snapshot.write
    store, tries = handheld.app.store, []

    def short_of_heap_once(snapshot, in_use):
        tries.append(snapshot)
        if len(tries) == 1:
            raise MemoryError
        return write(snapshot, in_use)

    monkeypatch.setattr(Snapshot, "write", short_of_heap_once)
    store.keeper.compact()
    assert not store.saving
    handheld.press("wait-2")
    assert store.saving and handheld.app.page is handheld.app.table


def test_a_page_takes_the_view_only_if_what_it_dropped_is_not_enough():
    handheld = with_free_heap(30_000, 0)
    handheld.press("wait-1")
    handheld.board.free_heap = lambda: 45_000
    handheld.app.heap.screen("win.celebrate")
    assert handheld.app.table.view


def test_a_hint_that_is_thought_out_outlasts_its_code_but_not_its_moment():
    handheld = with_free_heap(60_000, 0)
    session = handheld.app.session
    handheld.press("wait-2")
    move = games.hint(session)
    handheld.press("hold-a")
    assert session.game.advise is None and games.knows_hint(session)
    assert games.hint(session) == move
    session.lowered[0] = 8
    assert not games.knows_hint(session)


def test_a_compaction_does_not_wait_for_the_hint(monkeypatch):
    handheld = with_free_heap(60_000, 0)
    store, thought_meanwhile = handheld.app.store, []

    def think_for_ever(session):
        thought_meanwhile.append(store.is_compacting())
        return True

    monkeypatch.setattr(games, "think_ahead", think_for_ever)
    store.keeper.plan()
    assert store.is_compacting()
    for _ in range(1000):
        handheld.app.step()
    assert thought_meanwhile and not any(thought_meanwhile)


def test_a_compaction_waits_for_the_table_so_as_not_to_share_the_heap_with_a_page():
    handheld = with_free_heap(60_000, 0)
    app = handheld.app
    pause(handheld, "Settings")
    app.store.keeper.plan()
    for _ in range(1000):
        app.step()
    assert app.store.is_compacting()
    handheld.press("b b")
    assert app.page is app.table
    for _ in range(1000):
        app.step()
    assert not app.store.is_compacting()
