"""Short proven games, as taps and drags on a screen."""

import functools
import json

import games
from app.keys import A
from commands import output_of
from games.ways import unpack_line
from sim import touch
from sim.headless import Handheld
from tools import options
from tools.solver.proofs import load, rules_of

FAMILIES = sorted(set(games.families()))
_DRAG_EVERY = 4  # Moves, besides those that no taps make.


@functools.cache
def _tersest_proof(game_id):
    return min((len(proof.packed), number, proof) for number, proof in load(game_id).deals.items())


def short_win(family):
    """A game's id, a deal's number and its moves."""
    lines = []
    for game_id, its_family in zip(games.ids(), games.families(), strict=True):
        if its_family == family:
            _, number, proof = _tersest_proof(game_id)
            moves = list(unpack_line(rules_of(game_id)(number), proof.packed))
            lines.append((game_id, number, moves))
    return min(lines, key=lambda line: len(line[2]))


def rounds_of(game_id, number, moves, board):
    """Lists of strokes, each one point to tap or two to drag between.

    A round after the first starts by agreeing to a Shuffle, once that is offered. The last stops
    where the game finishes itself.
    """
    slot = games.ids().index(game_id)
    handheld = Handheld(slot=slot, number=number, screen=options.screen_of(board))
    app, rounds = handheld.app, [[]]

    def make(stroke):
        handheld.touch(stroke)
        rounds[-1].append(stroke)

    for count, move in enumerate(moves):
        is_shuffle = move == app.session.game.shuffle
        if app.page is app.table:
            taps = [[point] for point in touch.taps(app, move)]
            for stroke in taps if taps and count % _DRAG_EVERY else [touch.path(app, move)]:
                make(stroke)
        elif not is_shuffle:
            break
        if is_shuffle and app.page is not app.table:
            rounds.append([])
            make([soft_key(app, A)])
    return rounds


def soft_key(app, key):
    sheet = app.skin.sheet
    return next(left + 2 for its, left, _ in sheet.soft_keys if its == key), sheet.foot + 4


def wins(game_id, folder):
    return json.loads(output_of("stats", game_id, "--state", folder, "--json"))[game_id]["won"]
