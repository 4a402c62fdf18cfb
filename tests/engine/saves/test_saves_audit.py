"""Records that pass their checksum and break the rules."""

import itertools
import random

import pytest

import games
from engine.cards import FACE_DOWN
from engine.history import pack_move
from engine.moves import AUTOMATIC, make_move, source_of
from engine.saves import checkpoint, records
from engine.saves.position import Position
from engine.saves.restore import WRONG, prove
from engine.session import Session
from engine.store import DAMAGED, SOUND, Store
from saves_support import RULES, SLOTS, Flash, Player, slot_of, snapshot, stored, undo_trail

KLONDIKE, GOLF, MONTANA, PYRAMID = map(slot_of, ("klondike", "golf", "montana", "pyramid"))


def whole_record(slot, presses):
    player = Player(Flash(), 3)
    player.deal(slot, 4)
    for _ in range(presses):
        player.move()
    return checkpoint.position_record(player.session, games.ids()[slot].encode(), 0, b"")


def booted_from(record):
    return Player(Flash((records.header(0, 0, 0, 0) + record).ljust(4096, b"\xff")))


def forged(slot, change, presses=30):
    """A boot from a journal whose one position was changed and then sealed again."""
    position = Position()
    position.take(whole_record(slot, presses))
    change(position)
    return booted_from(position.record(games.ids()[slot].encode()))


def with_cells(change):
    def edit(position):
        cells = bytearray(position.tables[0])
        change(cells)
        position.tables[0] = bytes(cells)

    return edit


def put(at, value):
    return with_cells(lambda cells: cells.__setitem__(at, value(cells)))


def onto_foundation(cells):
    table = RULES[KLONDIKE](4, cells)
    table.table.transfer(12, 7, 3)
    cells[:] = table.cells


def swap_hidden_cards(cells):
    at = cells[6]
    cells[at], cells[at + 1] = cells[at + 1], cells[at]


def word(move, slot=KLONDIKE):
    return pack_move(move, RULES[slot](1).places).to_bytes(2, "little")


ILLEGAL = word(make_move(0, 1, 9))
FORGERIES = {
    "a doubled card": (KLONDIKE, put(-2, lambda cells: cells[-3])),
    "piles out of order": (KLONDIKE, put(3, lambda cells: cells[1])),
    "a pile past the end": (KLONDIKE, put(3, lambda cells: 200)),
    "a hidden top card": (GOLF, put(10, lambda cells: cells[10] | FACE_DOWN)),
    "a jumbled foundation": (KLONDIKE, with_cells(onto_foundation)),
    "a short table": (KLONDIKE, with_cells(lambda cells: cells.pop())),
    "a third Shuffle": (MONTANA, put(-1, lambda cells: 3)),
    "a hidden card in the grid": (MONTANA, put(5, lambda cells: cells[5] | FACE_DOWN)),
    "a hidden card in the pyramid": (PYRAMID, put(5, lambda cells: cells[5] | FACE_DOWN)),
    "hidden cards swapped": (KLONDIKE, with_cells(swap_hidden_cards)),
    "more undos than moves": (
        GOLF,
        lambda position: vars(position).update(steps=word(make_move(0, 7, 1), GOLF), mark=1),
    ),
    "a head past the history": (GOLF, lambda position: setattr(position, "head", 1)),
    "deal 0": (KLONDIKE, lambda position: setattr(position, "number", 0)),
    "an illegal press": (KLONDIKE, lambda position: position.advance(1, ILLEGAL)),
    "an illegal undo": (
        KLONDIKE,
        lambda position: vars(position).update(steps=ILLEGAL, head=1, mark=1),
    ),
}


@pytest.mark.parametrize("name", FORGERIES)
def test_an_impossible_position_is_reported_and_not_used(name):
    slot, change = FORGERIES[name]
    assert forged(slot, lambda position: None, 0).store.slot == slot
    player = forged(slot, change, 0)
    assert (player.verdict, player.store.verdict) == (SOUND, DAMAGED)
    assert player.store.slot == -1
    player.store.accept()
    found = stored(player.storage.data)
    assert (found["verdict"], ("position", slot) in found) == (SOUND, False)


def test_undo_stops_short_of_an_illegal_step_deep_in_the_history():
    def spoil(position):
        position.steps[10:12] = ILLEGAL

    honest = undo_trail(forged(KLONDIKE, lambda position: None).session, 99)
    player = forged(KLONDIKE, spoil)
    trail = []
    while player.undo():
        trail.append(bytes(player.session.game.cells))
    assert 8 < len(trail) < len(honest)
    assert trail == honest[: len(trail)]
    assert not Player(player.storage).undo()
    assert snapshot(Player(player.storage).session) == snapshot(player.session)


@pytest.mark.parametrize("slot", SLOTS)
def test_no_resealed_change_of_a_position_crashes_or_loses_a_card(slot):
    body, dealt = whole_record(slot, 12)[: -records.CHECK_SIZE], RULES[slot](4)
    start = dealt.first_slot % 63 or dealt.cells[0]

    def cards(game):
        return sorted(cell & 63 for cell in game.cells[start:-1])

    chooser = random.Random(slot)
    for at in range(3, len(body)):
        changed = bytearray(body)
        changed[at] ^= 1 << chooser.randrange(8)
        again = booted_from(records.seal(bytes(changed)))
        if again.store.slot == slot and again.store.verdict == SOUND:
            while again.undo():
                pass
            assert cards(again.session.game) == cards(dealt)


def test_undo_cannot_hide_a_card_that_was_dealt_face_up():
    session, chooser = Session(), random.Random(1)
    for number in itertools.count(1):  # Until a card is taken off the first column's own.
        session.start(game := RULES[KLONDIKE](number))
        shown, covered = game.table.top(0), False
        while game.moves() and session.moves < 200 and not (covered and game.table.top(0) == shown):
            covered = game.table.size(0) > 1
            session.apply(chooser.choice(game.moves()))
        if covered and game.table.top(0) == shown and source_of(session.history.peek(-1)) == 0:
            break
    assert prove(session, RULES[KLONDIKE](number), 1) != WRONG
    session.history.push(make_move(0, 0, 1) | AUTOMATIC)
    assert prove(session, RULES[KLONDIKE](number), 1) == WRONG


def test_a_history_that_stops_short_of_a_forced_step_is_wrong():
    session = forged(KLONDIKE, lambda position: None, 0).session
    game = session.game
    while not game.forced(session.history.peek(-1)):
        move = max(game.moves(), key=game.priority)
        game.play(move)
        session.history.push(move)
    assert prove(session, RULES[KLONDIKE](4), 1) == WRONG


def test_idle_time_checks_the_history_so_that_undo_need_not(monkeypatch):
    player = forged(KLONDIKE, lambda position: None, 40)
    while player.session.history.done:
        while player.store.upkeep():
            pass
        with monkeypatch.context() as patch:
            patch.setattr("engine.saves.restore.prove", None)
            player.session.undo()
            Store.record(player.store, player.session)
    assert Player(player.storage).session.moves == 0
