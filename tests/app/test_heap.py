"""A small heap makes the firmware slower, and changes nothing else."""

import weakref

import pytest

import games
from app.routes import to
from app.screens.finish import PlayOut
from engine.saves.compaction import Snapshot
from pages import shown
from sim.headless import Handheld
from tools.bench import scripts
from tools.bench.tape import ENTROPY, record
from tools.options import screen_of
from tools.solver.proofs import first_proof


def with_free_heap(free, slot, board="pico-lcd-1.3", number=1):
    handheld = Handheld(slot=slot, number=number, screen=screen_of(board))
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


def test_a_compaction_waits_neither_for_the_hint_nor_for_the_dead_end_check(monkeypatch):
    handheld = with_free_heap(60_000, 0)
    store, thought_meanwhile, searched_meanwhile = handheld.app.store, [], []

    def think_a_while(session):
        thought_meanwhile.append(store.is_compacting())
        return len(thought_meanwhile) < 100

    def search_for_ever(game):
        while True:
            yield searched_meanwhile.append(store.is_compacting())

    monkeypatch.setattr(games, "think_ahead", think_a_while)
    monkeypatch.setattr("engine.outlook.dead_end", search_for_ever)
    store.keeper.plan()
    handheld.app.table.thoughts = handheld.app.table.think()
    for _ in range(1000):
        handheld.app.step()
    assert set(thought_meanwhile) == set(searched_meanwhile) == {False}


def test_a_page_puts_a_compaction_off_and_has_its_heap(monkeypatch):
    handheld, write, begun = with_free_heap(60_000, 0), Snapshot.write, []
    app = handheld.app

    def noted(snapshot, in_use):
        begun.append(weakref.ref(snapshot))
        return write(snapshot, in_use)

    monkeypatch.setattr(Snapshot, "write", noted)
    app.store.keeper.plan()
    while not begun:
        app.step()
    app.route = to("pause.menu")
    handheld.press("wait-5")
    assert app.store.is_compacting() and [each() for each in begun] == [None]
    handheld.press("b wait-5")
    assert len(begun) == 2 and not app.store.is_compacting()


@pytest.mark.parametrize("hopeless", [False, True])
def test_a_win_whose_last_moves_lack_heap_is_saved_or_the_player_is_told(monkeypatch, hopeless):
    number, line = first_proof("klondike")
    handheld, write = with_free_heap(13_000, 0, number=number), Snapshot.write
    app = handheld.app

    def short_of_heap(snapshot, in_use):
        if hopeless or app.table.view:
            raise MemoryError
        return write(snapshot, in_use)

    for move in line:
        if not isinstance(app.page, PlayOut):
            app.table.play(move)
            app.table.update()
            handheld.wait(0.02)
    assert isinstance(app.page, PlayOut)
    monkeypatch.setattr(Snapshot, "write", short_of_heap)
    app.table.start_afresh()
    app.store.keeper.compact()
    assert not app.store.saving
    handheld.press("wait-10")
    if hopeless:
        assert "Cannot save" in shown(handheld)
        handheld.press("a")
    assert "You win!" in shown(handheld)
    assert Handheld(storage=handheld.board.storage).app.store.statistics(0).won == (not hopeless)
