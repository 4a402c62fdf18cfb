"""What many test files need: the games, the outside reference data and random play."""

import functools
import json
import random
from pathlib import Path

import pytest

import games
from engine.session import Session
from tools.notation import legal_moves
from tools.solver.proofs import read_proofs
from tools.solver.search import find_easy_win

ROOT = Path(__file__).resolve().parent.parent
REFERENCE = ROOT.parent / "shared" / "reference"
GAME_IDS = games.ids()

every_game = pytest.mark.parametrize("game_id", GAME_IDS)


def reference(name, game_id=None):
    """The records of a reference file. Skips the test where the outside data is absent."""
    path = REFERENCE / f"{name}.jsonl"
    if not path.exists():
        pytest.skip(f"outside reference data is absent: ../shared/reference/{path.name}")
    records = [json.loads(line) for line in path.read_text().splitlines()]
    return [record for record in records if game_id in (None, record["game"])]


def reference_games(game_id):
    """The game's play-outs and wins."""
    if (REFERENCE / "more" / f"{game_id}.jsonl").exists():
        return reference(f"more/{game_id}")
    prefix = "freecell-" if game_id == "freecell" else ""
    return reference(prefix + "plays", game_id) + reference(prefix + "wins", game_id)


def new_game(game_id, number=1):
    return games.rules(GAME_IDS.index(game_id))(number)


@functools.cache
def a_win(game_id):
    """A deal and the moves that win it: the first proof, or for a new game, one found now."""
    if proofs := read_proofs(game_id):
        return min(proofs.items())
    lines = ((number, find_easy_win(new_game(game_id, number))) for number in range(1, 200))
    return next((number, line) for number, line in lines if line)


def new_session(game_id, number=1):
    session = Session()
    session.start(new_game(game_id, number))
    return session


def play(session, *texts):
    for text in texts:
        assert session.apply(legal_moves(session.game)[text])


def random_play(session, steps, seed=0):
    """Make up to `steps` random legal moves, yielding each after it is made."""
    chooser = random.Random(seed)
    for _ in range(steps):
        moves = session.game.moves()
        if not moves:
            return
        move = chooser.choice(moves)
        assert session.apply(move)
        yield move
