"""What is drawn in steps equals what is drawn whole, for every skin, size and game."""

import random

import pytest

from app.look import CURSOR, PICKED, REFUSED, TARGET
from app.look.colour_cards import BADGES
from engine.moves import count_of, source_of, target_of
from engine.session import Session
from games.freecell import FreeCell
from games.klondike import DrawThree
from pixels import COLOUR_SIZES, ONE_BIT, drawn, every_size, screen_of
from sim.headless import Handheld
from support import GAME_IDS, every_game, new_game
from tools.solver.proofs import first_proof, load


def some_marks(game, chooser):
    """What a cursor might ask for: itself, a refusal, or a choice among moves."""
    moves = [move for move in game.moves() if move != game.shuffle]
    if moves and chooser.random() < 0.5:
        move = chooser.choice(moves)
        marks = [(target_of(other), TARGET, 1) for other in moves if chooser.random() < 0.5]
        return [*marks, (source_of(move), PICKED, count_of(move)), (target_of(move), CURSOR, 1)]
    stops = game.stops()
    if not stops or chooser.random() < 0.1:
        return []
    stop = chooser.choice(stops)
    mark = chooser.choice([CURSOR, CURSOR, CURSOR, PICKED, REFUSED])
    return [(stop, mark, chooser.randint(1, game.reach(stop)))]


def check(game, size, line, seed):
    """Play on by leaps, forward and back, with pages and marks in between."""
    chooser, session = random.Random(seed), Session()
    session.start(game)
    view, winnable, played = drawn(game, size), True, 0
    for step in range(100 if size == ONE_BIT else 30):
        luck = chooser.random()
        if luck < 0.35:
            for _ in range(chooser.choice([1, 1, 2, len(line) // 6])):
                moves = line[played : played + 1] if line else game.moves()
                played += bool(moves and session.apply(chooser.choice(moves)))
        elif luck < 0.45:
            for _ in range(chooser.choice([1, 3])):
                played -= bool(session.undo())
        elif luck < 0.5:
            view.skin.sheet.banner("A banner", [])
            view.skin.sheet.show()
            if luck < 0.475:
                view.skin.sheet.heading("A page")
                view.skin.sheet.show()
            view.clear(winnable)
        elif luck < 0.55:
            winnable = not winnable
            view.badge(winnable)
        view.look_again()
        marks = some_marks(game, chooser)
        for mark in marks:
            view.mark(*mark)
        view.update()
        assert view.screen.shown == drawn(game, size, marks, winnable).screen.shown, (step, marks)


@every_size
@every_game
def test_along_a_winning_line(game_id, size):
    number, line = first_proof(game_id) if load(game_id).deals else (1, [])
    check(new_game(game_id, number), size, line, seed=f"{game_id} {size}")


@every_size
@pytest.mark.parametrize(
    ("rules", "columns"), [(DrawThree, 4), (DrawThree, 9), (FreeCell, 5), (FreeCell, 13)]
)
def test_with_other_numbers_of_columns(rules, columns, size):
    check(type("Variant", (rules,), {"columns": columns})(5), size, [], seed=columns)


@every_size
def test_a_long_score_leaves_nothing_behind(size):
    game = new_game("golf")
    view = drawn(game, size)
    for game.penalty in (800, 100_000, 0):
        view.look_again()
        view.update()
        assert view.screen.shown == drawn(game, size).screen.shown


@every_size
@pytest.mark.parametrize("game_id", ["yukon", "bakers-dozen", "pyramid", "montana"])
def test_by_buttons(game_id, size):
    chooser = random.Random(2)
    handheld = Handheld(slot=GAME_IDS.index(game_id), number=2, screen=screen_of(size))
    app = handheld.app
    words = chooser.choices(["up", "left", "right", "right", "a", "a", "b", "down"], k=40)
    for word in ["right", "a", *words]:
        handheld.press(word)
        if app.page is app.table:
            shown = enumerate(app.table.view.shown)
            marks = [(place, mark & 7, mark >> 3) for place, mark in shown]
            whole = drawn(app.table.game, size, marks, app.table.grade > 0)
            table = size[0] * getattr(whole, "floor", size[1])  # Less the status line.
            assert handheld.board.screen.shown[:table] == whole.screen.shown[:table], word


@pytest.mark.parametrize("size", COLOUR_SIZES)
@pytest.mark.parametrize("game_id", ["klondike", "freecell", "pyramid", "montana", "tripeaks"])
def test_each_badge_shows_whole(game_id, size):
    view = drawn(new_game(game_id), size)
    for badge in range(1, 5):
        view.badge(badge)
        view.update()
        shown, (x, y), screen = view.screen.shown, view.tick, view.screen
        screen._clip, screen._shown = (0, 0, *size), None  # Painted again, with no tile to cut it.
        screen.shape(BADGES + badge - 1, x, y, 0)
        assert screen.shown == shown or (badge == 1 and view.crowded)
        screen.send()
