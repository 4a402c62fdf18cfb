"""The device's own data wins every proven deal, and a player can be brought back to its line."""

import os
import random
import shutil
import subprocess

import pytest

from engine.history import CAPACITY
from engine.moves import AUTOMATIC, NO_MOVE, make_move, source_of, target_of
from engine.session import Session
from games import winnable
from games.ways import Way
from saves_support import Flash, Player, slot_of
from support import ROOT, every_game, new_game, new_session, random_play
from tools.notation import position
from tools.solver import proofs
from tools.solver.proofs import first_proof
from tools.solver.strategy import advance, wins
from variants import every_shipped_game


def rejoin(way, session):
    """Undo as many moves as the way says. False if it knows of no way back."""
    moves = max(way.moves_back(session), default=-1)
    for _ in range(moves):
        assert session.undo()
    return moves >= 0


def follow(way, session, most=1000):
    """Make the way's moves, and return them."""
    moves = []
    while len(moves) < most and (move := way.next_move(session)):
        assert session.apply(move)
        moves.append(move)
    return moves


def on_the_way(game_id, moves):
    """A session that has made this many moves of the game's first proof, and its way."""
    number, line = first_proof(game_id)
    session = new_session(game_id, number)
    assert all(map(session.apply, line[:moves]))
    return session, Way(game_id, session.game)


@every_game
def test_every_proven_deal_is_won_from_the_devices_data(game_id):
    for number in proofs.load(game_id).deals:
        session = new_session(game_id, number)
        follow(Way(game_id, session.game), session)
        assert session.game.won(), number


@every_shipped_game
@pytest.mark.parametrize("seed", range(4))
def test_rejoining_undoes_to_the_latest_position_on_the_line(game_id, seed):
    session, way = on_the_way(game_id, 0)
    line = [bytes(session.game.essence())]
    while follow(way, session, 1):
        line.append(bytes(session.game.essence()))
    session, way = on_the_way(game_id, 12 * seed)
    latest = session.moves
    for _ in random_play(session, 60, seed):
        if bytes(session.game.essence()) in line or session.game.won():
            latest = session.moves
    assert rejoin(way, session)
    assert session.moves == latest
    follow(way, session)
    assert session.game.won()


@pytest.mark.parametrize("game_id", ["klondike", "fortress", "double-pyramid", "gaps"])
def test_a_position_reached_by_another_order_of_moves_is_on_the_line(game_id):
    swaps = 0
    for number in list(proofs.load(game_id).deals)[:12]:
        game = new_game(game_id, number)
        way = Way(game_id, game)
        line = follow(way, new_session(game_id, number))
        for at in range(len(line) - 2):
            first, second = line[at : at + 2]
            session = Session()
            session.start(game.copy())
            if first != second and all(map(session.apply, (second, first))):
                expected = game.copy()
                for move in first, second:
                    advance(expected, move)
                if position(session.game) == position(expected):
                    swaps += 1
                    assert way.next_move(session) == line[at + 2]
            advance(game, first)
        if swaps > 50:
            break
    assert swaps


def test_golf_is_on_the_line_whatever_the_order_of_the_cards_under_the_green():
    session, way = on_the_way("golf", 10)
    expected, cells = way.next_move(session), session.game.cells
    bottom = cells[session.game.stock - 1]
    cells[bottom], cells[bottom + 1] = cells[bottom + 1], cells[bottom]
    assert way.next_move(session) == expected != NO_MOVE


def test_a_step_of_auto_home_that_leaves_the_line_goes_back_with_its_move():
    for number in proofs.load("freecell").deals:
        session = new_session("freecell", number)
        way, game = Way("freecell", session.game), session.game
        while move := way.next_move(session):
            session.apply(move)
            safe = game.safe_move(game.moves(), session.lowered)
            if safe and safe != way.next_move(session):
                session.apply(safe | AUTOMATIC)
                if not way.next_move(session):
                    assert rejoin(way, session)
                    assert way.next_move(session) == move
                    return
    pytest.fail("no such step was met")


def test_rejoining_goes_back_over_shuffles_after_a_power_cut():
    number, line = first_proof("montana")
    player = Player(Flash())
    player.deal(slot_of("montana"), number)
    for move in *line[:3], player.session.game.shuffle, None, None:
        player.move(move)
    player = Player(player.storage)
    way = Way("montana", player.session.game)
    assert rejoin(way, player.session)
    player.store.record(player.session)
    assert follow(way, Player(player.storage).session) == line[3:]


def test_rejoining_fails_when_the_history_has_forgotten_the_line():
    session, way = on_the_way("streets-and-alleys", 0)
    for _ in random_play(session, 8):
        pass
    there = session.history.peek(-1)
    for turn in range(CAPACITY):
        move = there if turn % 2 else make_move(target_of(there), source_of(there), 1)
        session.game.play(move)
        session.history.push(move)
    assert (rejoin(way, session), way.exists()) == (False, True)


def test_reading_ahead_goes_in_slices_and_changes_nothing():
    session, way = on_the_way("klondike", 5)
    line = first_proof("klondike")[1]
    slices = sum(1 for _ in iter(way.read_ahead, False))
    assert slices == len(line) // 8
    assert follow(way, session) == line[5:]
    assert (rejoin(way, session), session.game.won()) == (True, True)


def assert_no_way(game_id, session):
    for _ in random_play(session, 5):
        pass
    before, way = bytes(session.game.cells), Way(game_id, session.game)
    assert (way.exists(), rejoin(way, session), way.next_move(session)) == (False, False, NO_MOVE)
    assert session.game.cells == before


def test_an_unproven_deal_or_game_has_no_way():
    assert_no_way("fortress", new_session("fortress", 1))
    assert_no_way("no-such-game", new_session("golf", 4))


def test_a_line_for_other_rules_is_no_way():
    assert_no_way("yukon", new_session("russian", first_proof("yukon")[0]))


@every_game
def test_a_damaged_line_either_wins_or_is_no_way(game_id, monkeypatch):
    chooser = random.Random(game_id)
    for size in 0, 1, 30, 255:
        packed = chooser.randbytes(size)
        monkeypatch.setattr(winnable, "packed_line", lambda *_, packed=packed: packed)
        game = new_game(game_id)
        way = Way(game_id, game)
        assert way.exists() == wins(game, follow(way, new_session(game_id)))


def test_micropython_follows_a_way_through_a_relative_path(tmp_path):
    micropython = os.environ.get("MICROPYTHON") or shutil.which("micropython")
    if not micropython:
        pytest.skip("MicroPython is not installed")
    (tmp_path / "__future__.py").write_text("annotations = None\n")
    script = f"""
import sys
sys.path[:] = [{str(tmp_path)!r}, "lib", ""]
from engine.session import Session
from games import freecell, ways, winnable
number, cursor = winnable.next_deal("freecell", winnable.HARD, b"", 5)
session = Session()
session.start(freecell.FreeCell(number))
way = ways.Way("freecell", session.game)
while session.apply(way.next_move(session)):
    pass
print(winnable.grade("freecell", number), session.game.won())
"""
    out = subprocess.check_output([micropython, "-c", script], cwd=ROOT, text=True)
    assert out.split() == ["3", "True"]
