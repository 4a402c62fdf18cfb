"""Makes the save that takes longest to load."""

import random
from functools import cache

import games
from engine.outlook import winning_line
from engine.session import Session
from engine.store import Store
from sim.portable import MemoryStorage

_OTHERS_MOVES = 100
_PRESSES = 900  # Enough to fill the journal, compact it and fill it again.
_NEARLY = 0.98


def _press(store: Store, session: Session, chooser: random.Random) -> None:
    """Move at random. A game with no way on, or that would finish itself, is backed out of."""
    if moves := session.game.moves():
        session.apply(chooser.choice(moves))
    if not session.game.moves() or any(winning_line(session.game)):
        session.undo()
        if chooser.random() < 0.5:
            store.record(session)
            session.undo()
    store.record(session)
    while store.upkeep():
        pass


@cache
def fullest_save(slot: int) -> bytes:
    """Every game in progress, and this one in play. A few presses more bring on a compaction.

    Of such moments, it is the one with the most steps to replay, and then with the longest history.
    """
    storage = MemoryStorage()
    store, session, chooser = Store(storage, games), Session(), random.Random(slot)
    store.survey()
    for each in sorted(range(len(games.ids())), key=lambda each: each == slot):
        session.start(games.rules(each)(1))
        store.deal(session, each)
        for _ in range(_OTHERS_MOVES):
            _press(store, session, chooser)
    moments = []
    for _ in range(_PRESSES):
        _press(store, session, chooser)
        saved = store.keeper.log.position(games.ids()[slot].encode())
        assert saved
        moments.append((store.keeper.end, saved.distance(), len(saved.steps), storage.data))
    full = _NEARLY * max(moment[0] for moment in moments)
    return max(moment[1:] for moment in moments if moment[0] >= full)[-1]
