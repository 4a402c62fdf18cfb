"""What the tests of saving run alike on CPython and on MicroPython."""

from binascii import crc32

import games
from engine.session import Session
from engine.store import Store

STATISTICS = "played won streak best_streak best_time fewest_moves best_score best_score_assisted"
HELP = "helped_wins best_time_helped fewest_moves_helped best_score_helped"


def describe(storage):
    """All that a save holds, as plain data."""
    store, session = Store(storage, games), Session()
    found = {"verdict": store.survey(), "slot": store.slot, "games": {}}
    found["settings"] = list(store.settings)
    found["in_progress"] = store.saved_slots()
    for slot, game_id in enumerate(games.ids()[:15]):
        tally = store.statistics(slot)
        entry = {"statistics": [getattr(tally, name) for name in STATISTICS.split()]}
        entry["statistics"].append(int.from_bytes(tally.deal_cursor, "little"))
        if store.resume(session, slot, games.rules(slot)):
            game = session.game
            entry.update(deal=game.number, table=bytes(game.cells).hex(), penalty=game.penalty)
            entry.update(moves=session.moves, seconds=session.seconds, assisted=session.assisted)
            entry.update(lowered=list(session.lowered), undos=0, undo_crc=0)
            while session.undo():
                entry["undos"] += 1
                entry["undo_crc"] = crc32(game.cells, entry["undo_crc"])
        found["games"][game_id] = entry
    return found


def describe_additions(storage):
    """What the first release did not save, for each game that has a position."""
    store, session = Store(storage, games), Session()
    store.survey()
    found = {}
    for slot, game_id in enumerate(games.ids()):
        if store.resume(session, slot, games.rules(slot)):
            tally = store.statistics(slot)
            found[game_id] = {
                "table": bytes(session.game.cells).hex(),
                "helped": session.helped,
                "guided": session.guided,
                "help": [getattr(tally, name) for name in HELP.split()],
                "cursor": tally.deal_cursor.hex(),
            }
    return found


def play_every_game(storage):
    """A fixed course of play that ends in compactions. Returns a checksum of the journal."""
    store, session = Store(storage, games), Session()
    store.survey()
    for slot in list(range(16)) + [0] * 8:
        rules = games.rules(slot)
        if store.resume(session, slot, rules):
            store.carry_on(session, slot)
        else:
            session.start(rules(0x7FFFFFFF - slot))
            session.moves, session.helped = 5000 * slot, slot % 2 == 1
            store.deal(session, slot, bytes(range(slot % 9)))
        for turn in range(50):
            moves = sorted(session.game.moves())
            if turn % 7 == 6 or turn == 0 or not moves:
                session.undo()
            else:
                session.apply(moves[turn % len(moves)])
            session.seconds += turn % 3
            store.record(session)
            if turn % 25 == 0:
                store.shed()
        store.leave(session)
    assert store.saving and store.keeper.generation > 1
    return crc32(storage.journal())
