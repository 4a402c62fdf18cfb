"""Storage in memory, and a player who uses the saves as the app does."""

import functools
import random

import games
from engine.saves.records import read_header
from engine.saves.tally import Statistics
from engine.session import Session
from engine.store import Store
from games.renumbering import by_old_slot
from games.ways import unpack_line
from sim.portable import MemoryStorage
from tools.solver import proofs

SLOTS = range(len(games.ids()))
RULES = [games.rules(slot) for slot in SLOTS]
STATISTICS = ("played", "won", "streak", "best_streak", "best_time", "fewest_moves", "best_score")


def slot_of(game_id):
    return games.ids().index(game_id)


class Flash(MemoryStorage):
    """Counts what is asked of it."""

    def __init__(self, data=b""):
        super().__init__(bytes(data))
        self.appends = []
        self.erases = 0

    def append(self, start, data):
        super().append(start, data)
        self.appends += [(start, len(data))] * bool(data)

    def begin_journal(self, data):
        super().begin_journal(data)
        self.erases += read_header(data)[0] > 0


class Names:
    """A catalogue of these ids."""

    def __init__(self, ids):
        self.keys = lambda: [each.encode() for each in ids]
        self.old_slots = lambda: by_old_slot(ids)


def then_idle(operation):
    def call(store, *arguments, **keywords):
        operation(store, *arguments, **keywords)
        while store.upkeep():
            pass

    return call


class IdleStore(Store):
    """Gets the idle time for its upkeep after whatever can plan some."""

    deal = then_idle(Store.deal)
    restart = then_idle(Store.restart)
    record = then_idle(Store.record)
    save_settings = then_idle(Store.save_settings)


class Player:
    """Boots from `storage`, resuming the game in play."""

    def __init__(self, storage, seed=0, catalogue=games, rules=RULES):
        self.storage, self.rules = storage, rules
        self.store = IdleStore(storage, catalogue)
        self.session = Session()
        self.chooser = random.Random(seed)
        self.verdict = self.store.survey()
        if self.store.slot >= 0:
            self.resume(self.store.slot)

    def resume(self, slot):
        found = self.store.resume(self.session, slot, self.rules[slot])
        if found:
            self.store.carry_on(self.session, slot)
        return found

    def switch(self, slot):
        self.store.leave(self.session)
        return self.resume(slot)

    def deal(self, slot, number, restart=False, cursor=None):
        if self.store.slot != slot:
            self.store.leave(self.session)
        if restart:
            self.session.restart()
            self.store.restart(self.session)
        else:
            self.session.start(self.rules[slot](number))
            self.store.deal(self.session, slot, cursor)

    def move(self, move=None):
        """Make the move, or a random one. False if there is none."""
        moves = self.session.game.moves()
        if not moves:
            return False
        assert self.session.apply(move or self.chooser.choice(moves))
        self.session.seconds += 2
        self.store.record(self.session)
        return True

    def undo(self):
        move = self.session.undo()
        self.store.record(self.session)
        return move

    def wander(self, presses):
        """Random moves, with an undo now and then and at a dead end."""
        for _ in range(presses):
            if self.chooser.random() < 0.15 or not self.move():
                self.undo()

    def win(self, slot, nth=0, restart=False, penalty=0, **session):
        """Win the nth proven deal, starting from these values of the session's. Gives the moves."""
        number, line = proofs_of(slot)[nth]
        self.deal(slot, number, restart)
        self.session.game.penalty = penalty
        vars(self.session).update(session)
        for move in line:
            self.move(move)
        assert self.session.game.won()
        return len(line)

    def statistics(self, slot):
        found = self.store.statistics(slot)
        return tuple(getattr(found, name) for name in STATISTICS)


def compact(store):
    store.keeper.compact()


def snapshot(session):
    """All that a resume must bring back, except the history."""
    game = session.game
    return (
        type(game).__name__,
        game.number,
        bytes(game.cells),
        game.penalty,
        session.moves,
        session.seconds,
        session.assisted,
        session.helped,
        session.guided,
        session.repeat,
        game.points,
        bytes(session.lowered),
    )


def stored(storage, slots=SLOTS):
    """Everything that a boot from this storage, or these bytes, can find."""
    storage = Flash(storage) if isinstance(storage, bytes) else storage
    store, session = Store(storage, games), Session()
    store.survey()
    found = {"slot": store.slot, "settings": bytes(store.settings)}
    for slot in slots:
        if store.resume(session, slot, RULES[slot]):
            found["position", slot] = snapshot(session)
        if (tally := store.statistics(slot).payload()) != Statistics().payload():
            found["statistics", slot] = tally
    return found | {"verdict": store.verdict}


@functools.cache
def proofs_of(slot):
    """The first few proven deals of this game, each with the moves that win it."""
    deals = sorted(proofs.load(games.ids()[slot]).deals.items())[:12]
    return [(deal, list(unpack_line(RULES[slot](deal), proof.packed))) for deal, proof in deals]


def winning_line(slot):
    """A deal of this game and the moves that win it."""
    return proofs.first_proof(games.ids()[slot])


def all_in_progress(player):
    for slot in SLOTS:
        player.deal(slot, 100 + slot)
        player.move()
        player.wander(12)
        player.move()


def undo_trail(session, most):
    """The tables that undo goes back through. This uses the session up."""
    trail = []
    while len(trail) < most and session.undo():
        trail.append(bytes(session.game.cells))
    return trail


def redo_trail(session, most):
    trail = []
    while len(trail) < most and session.redo():
        trail.append(bytes(session.game.cells))
    return trail
