"""Counts stay right where they outgrow a field, and games unlike the built-in ones resume."""

import pytest

from engine.cards import FACE_DOWN, KING, rank, suit
from engine.game import Game
from engine.moves import make_move
from engine.saves.tally import Statistics
from engine.session import Session
from engine.store import SOUND, Store
from engine.table import pack_table
from games.castle import Streets
from games.golf import Golf
from saves_support import (
    STATISTICS,
    Flash,
    Names,
    Player,
    compact,
    slot_of,
    snapshot,
    undo_trail,
    winning_line,
)

KLONDIKE, GOLF = slot_of("klondike"), slot_of("golf")
EDGES = [254, 65_533, 65_534, 65_535, 65_536, 70_000, 2**24, 2**30]


@pytest.mark.parametrize("start", EDGES)
def test_moves_seconds_and_penalty_resume_exactly(start):
    player = Player(Flash())
    player.session.start(Golf(winning_line(GOLF)[0]))
    session = player.session
    session.moves = session.seconds = session.game.penalty = start
    player.store.deal(session, GOLF)
    for count, move in enumerate(winning_line(GOLF)[1][:42], 1):
        session.game.penalise()
        player.move(move)
        if count % 20 == 0:
            compact(player.store)
        assert snapshot(Player(player.storage).session) == snapshot(session)
    assert session.moves == session.game.penalty == start + 42
    assert snapshot(Player(player.storage).session) == snapshot(session)


def test_undo_comes_back_down_across_the_edge():
    player = Player(Flash())
    player.session.start(Golf(1))
    player.session.moves = 65_533
    player.store.deal(player.session, GOLF)
    for step in [player.move] * 5 + [player.undo] * 5:
        step()
        assert Player(player.storage).session.moves == player.session.moves
    assert player.session.moves == 65_533


@pytest.mark.parametrize("best", EDGES)
def test_a_win_sets_its_exact_records(best):
    player, line = Player(Flash()), len(winning_line(GOLF)[1])
    player.win(GOLF, penalty=best, moves=best - line, seconds=best - 2 * line)
    for _ in range(2):
        assert Player(player.storage).statistics(GOLF) == (1, 1, 1, 1, best, best, best)
        compact(player.store)


@pytest.mark.parametrize("value", [0, *EDGES])
@pytest.mark.parametrize("name", [*STATISTICS, "helped_wins"])
def test_each_statistic_is_stored_exactly_and_alone(name, value):
    tally, fresh = Statistics(), Statistics()
    setattr(tally, name, value)
    found = vars(Statistics(tally.payload()))
    assert found.pop(name, 0) == value
    assert found == {other: getattr(fresh, other) for other in found}


def test_a_count_past_32_bits_stops_at_the_top_and_never_faults():
    player = Player(Flash())
    player.win(GOLF, seconds=2**33, moves=2**33)
    again = Player(player.storage)
    assert again.session.seconds == again.session.moves == 2**32 - 1
    assert again.statistics(GOLF)[4:6] == (2**31 - 2, 2**31 - 2)


class Downwards(Streets):
    def founds(self, card):
        return KING - rank(card) == self.table.size(self.columns + suit(card))


class Wager(Golf):
    def score(self):
        return super().score() - 52


class Blind(Game):
    """A family in which a pile shows no card, and foundations take any."""

    places = 2

    def lay_out(self, pack):
        return pack_table([[card | FACE_DOWN for card in pack[:8]], []], [], 0)

    def moves(self):
        return [] if self.won() else [make_move(0, 1, 1)]

    def play(self, move):
        super().play(move)
        self.cells[-2] ^= FACE_DOWN

    def reverse(self, move):
        self.cells[-2] ^= FACE_DOWN
        super().reverse(move)

    def won(self):
        return not self.table.size(0)

    def name(self, place):
        return ("s", "f1")[place]


def played(rules, number, presses):
    """Prefers the foundations. Resumes after every press, and returns the last store."""
    flash, session = Flash(), Session()
    store = Store(flash, Names(["mine"]))
    store.survey()
    session.start(rules(number))
    store.deal(session, 0)
    for _ in range(presses):
        if moves := session.game.moves():
            session.apply(max(moves, key=session.game.priority))
        store.record(session)
        again, resumed = Store(flash, Names(["mine"])), Session()
        assert again.survey() == SOUND and again.resume(resumed, 0, rules)
        assert snapshot(resumed) == snapshot(session)
    return again, resumed


def test_foundations_that_build_downwards_resume():
    heights = []
    for number in range(1, 30):
        game = played(Downwards, number, 12)[1].game
        heights += [game.table.size(game.columns + each) for each in range(4)]
    assert max(heights) >= 2


def test_a_pile_that_is_all_face_down_resumes_with_its_undo():
    assert len(undo_trail(played(Blind, 1, 5)[1], 9)) == 5


def test_a_score_below_zero_is_kept():
    store, session = played(Wager, 1, 60)
    assert store.statistics(0).best_score == session.game.score() < 0
