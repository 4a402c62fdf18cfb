"""Hints are legal, honest and useful, and they come to an end."""

import random

import pytest

import games
from boards import needs_micropython
from engine.cards import FACE_DOWN
from engine.game import Game
from engine.moves import NO_MOVE, make_move, target_of
from engine.outlook import dead_end
from engine.session import Session
from engine.table import pack_table
from games.hints import generic, hint, prepare
from positions import arranged, run_of
from sim.virtual import run_programs
from support import GAME_IDS, ROOT, every_game, new_session, play, random_play
from tools import hint_table
from tools.advice import is_stuck
from tools.notation import move_text
from variants import every_game_and_variant, game_id  # noqa: F401 (a fixture)

SHUTTLE = {"t1": "2c 9H 8S", "t2": "3c 9D"}


def hinted(session):
    move = hint(session)
    return move_text(session.game, move) if move else None


def follow(session, advise=hint, most=600):
    for _ in range(most):
        move = advise(session)
        if not move:
            return
        assert session.apply(move)
    pytest.fail("the hints go on and on")


def state(session):
    history = session.history
    return repr((vars(session), vars(history), vars(session.game)))


def scramble_unseen(session, restocked, chooser):
    game = session.game
    cells = game.cells
    unseen = [at for at in range(cells[0], len(cells) - 1) if cells[at] & FACE_DOWN]
    if game.stock < game.places and not restocked:
        unseen += range(cells[game.stock], cells[game.stock + 1])
    cards = [cells[at] & ~FACE_DOWN for at in unseen]
    chooser.shuffle(cards)
    for at, card in zip(unseen, cards, strict=True):
        cells[at] = cells[at] & FACE_DOWN | card
    game.number += 1  # It seeds Montana's Shuffle.


@every_game_and_variant
def test_a_hint_is_legal_changes_nothing_and_ignores_unseen_cards(game_id):
    chooser = random.Random(game_id)
    session, restocked = new_session(game_id, 2), False
    game = session.game
    prepare(game)
    for _ in range(70):
        before, cells = state(session), bytes(game.cells)
        move = hint(session)
        assert state(session) == before
        assert move == NO_MOVE or move in game.moves()
        scramble_unseen(session, restocked, chooser)
        assert hint(session) == move
        game.cells[:] = cells
        if not game.moves():
            break
        if not move or chooser.random() < 0.3:
            move = chooser.choice(game.moves())
        assert session.apply(move)
        restocked = restocked or target_of(move) == game.stock


@every_game_and_variant
def test_hints_end_in_a_win_or_where_no_move_makes_progress(game_id):
    for number, steps in (1, 0), (2, 15), (3, 130):
        session = new_session(game_id, number)
        list(random_play(session, steps, number))
        follow(session)
        game = session.game
        assert game.shuttles(game) is not None
        assert game.shuffle not in game.moves()


@every_game
def test_the_generic_advisor_plays_any_game_to_an_end(game_id):
    session = new_session(game_id, 5)
    follow(session, generic.advise, 1001)
    assert session.moves


def test_hints_alone_win_over_35_percent_of_klondike():
    slot = GAME_IDS.index("klondike")
    assert sum(hint_table.follow_hints(slot, number).game.won() for number in range(1, 21)) > 7


@pytest.mark.parametrize(
    ("game_id", "places", "expected"),
    [
        ("klondike", SHUTTLE, None),
        ("klondike", SHUTTLE | {"w": "4C QD"}, None),
        ("klondike", SHUTTLE | {"s": "4C QD"}, "deal"),
        ("klondike", SHUTTLE | {"w": "7D QD"}, "restock"),
        ("klondike", SHUTTLE | {"fH": run_of("H", last="8")}, "t1 t2"),
        ("klondike", {"t1": "9d 5S", "t2": "td 3C", "fH": run_of("H", last="4")}, "fH t1"),
        ("klondike", {"t1": "2c 8S", "t2": "3c 4c 5c 8C", "t3": "9D"}, "t2 t3"),
        ("golf", {"t1": "KC 6H", "t2": "2C 3D 4S", "w": "5C", "s": "9D"}, "t2 w"),
        ("golf", {"t1": "KC", "w": "5C", "s": "9D"}, "deal"),
        ("pyramid", {"p1": "5H", "x": "8C", "w": "5D", "s": "8D"}, "p1 x"),
    ],
)
def test_the_hint_in_a_plain_position(game_id, places, expected):
    assert hinted(arranged(game_id, **places)) == expected


def test_two_cards_come_down_to_take_one_from_the_waste_among_many_shuttles():
    session = arranged(
        "klondike",
        t1="5D 4S 3H",
        t2="6s JD TS 9H 8C 7D 6C 5H",
        t3="qh KS QD JC TD 9C 8H 7C 6H",
        t4="2s KD",
        t5="ah KC",
        t6="2d KH QS JH TC 9D 8S 7H",
        t7="as 4h qc 9s 8D 7S 6D 5S 4D 3S 2H",
        fC=run_of("C", last="5"),
        w="TH JS 3D",
    )
    for text in ("fC t3", "fC t2", "w t2"):
        assert hinted(session) == text
        play(session, text)


def test_a_long_spell_of_shuttling_does_not_blind_the_hints():
    session = arranged("klondike", **SHUTTLE, fH=run_of("H", last="8"))
    play(session, *["t1 t2", "t2 t1"] * 60)
    assert hinted(session) == "t1 t2"


def test_a_card_taken_down_for_nothing_goes_back_and_stays():
    session = arranged("klondike", t1="9d 5S", fH=run_of("H", last="4"))
    play(session, "fH t1")
    follow(session, most=2)
    assert is_stuck(session.game)


def test_with_no_heap_for_a_search_the_hint_is_the_likeliest_move(monkeypatch):
    def exhausted(*arguments):
        raise MemoryError

    monkeypatch.setattr("games.hints.search.Beam.search", exhausted)
    assert hinted(arranged("klondike", **SHUTTLE, s="4C QD")) == "t1 t2"


@pytest.mark.parametrize("name", ["klondike", "chessboard", "freecell"])
def test_thinking_ahead_changes_no_hint_and_leaves_it_no_work(name, monkeypatch):
    session, cold = new_session(name, 5), new_session(name, 5)
    assert not games.think_ahead(session)  # Nothing is loaded for it.
    prepare(session.game)
    for turn in range(30):
        # Some thoughts are cut short by the hint, and some by a move.
        for _ in range((3, 1000, 5)[turn % 3]):
            games.think_ahead(session)
        move = hint(cold)
        with monkeypatch.context() as patch:
            if turn % 3 == 1:
                patch.setattr("games.hints.search.Beam.offer", None)
            assert turn % 3 == 2 or hint(session) == move
        assert session.apply(move) == cold.apply(move)


def test_thinking_ahead_gives_up_the_hints_when_the_heap_runs_out(monkeypatch):
    def exhausted(*arguments):
        raise MemoryError

    session = arranged("klondike", **SHUTTLE, s="4C QD")
    prepare(session.game)
    with monkeypatch.context() as patch:
        patch.setattr("games.hints.search.Beam.search", exhausted)
        assert len(list(iter(lambda: games.think_ahead(session), False))) < 9
    assert (games.think_ahead(session), hinted(session)) == (False, "deal")


def test_a_new_family_gets_hints_and_dead_ends_with_no_work():
    class Ferry(Game):
        """Two piles pass cards back and forth, and the game is won when the first is empty."""

        places = 2

        def lay_out(self, pack):
            return pack_table([pack[:3], []], [], 0)

        def won(self):
            return not self.table.size(0)

        def moves(self):
            piles = [] if self.won() else [pile for pile in (0, 1) if self.table.size(pile)]
            return [make_move(pile, 1 - pile, 1) for pile in piles]

    session = Session()
    session.start(Ferry(1))
    assert not is_stuck(session.game)
    follow(session)
    assert session.game.won()


PLAY = """
import games
from games.hints import hint
from engine.session import Session
from engine.outlook import dead_end
for slot in range(len(games.ids())):
    session, moves = Session(), []
    session.start(games.rules(slot)(2))
    for _ in range(12):
        moves.append(hint(session))
        session.apply(moves[-1])
    say([moves, any(dead_end(session.game))])
    games.forget_rules()
"""


@needs_micropython
def test_micropython_gives_the_same_advice():
    results = run_programs(ROOT, "pico", [PLAY], draws=False, heap_bytes=800_000)
    for name, result in zip(GAME_IDS, results, strict=True):
        session, moves = new_session(name, 2), []
        for _ in range(12):
            moves.append(hint(session))
            session.apply(moves[-1])
        assert result == [moves, any(dead_end(session.game))], name


def test_the_table_counts_the_deals_that_it_is_given(capsys):
    hint_table.main(["golf-wrap", "--last", "10"])
    slot = GAME_IDS.index("golf-wrap")
    won = sum(hint_table.follow_hints(slot, number).game.won() for number in range(1, 11))
    row = capsys.readouterr().out.splitlines()[-1]
    assert row.startswith(f"| Golf - Aces & Kings | {10 * won}% | ")
    assert row.endswith(f" {10 - won} of {10 - won} |")


@pytest.mark.parametrize("words", [["chess"], ["--last", "x"], ["--first", "9", "--last", "2"]])
def test_the_table_refuses_bad_input_in_one_line(words, capsys):
    with pytest.raises(SystemExit, match="2"):
        hint_table.main(words)
    assert capsys.readouterr().err.count("\n") == 1
