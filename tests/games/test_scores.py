"""The scores of Klondike, Spider and TriPeaks, which follow from the moves that stand."""

import pytest

from engine.session import Session
from positions import arranged, run_of
from sim.headless import Handheld
from support import GAME_IDS, new_game, new_session, play, random_play
from tools.commands.replay import replay
from tools.notation import legal_moves, move_text
from tools.solver.proofs import first_proof

SCORED = ["klondike", "klondike-3", "spider-1", "spider", "tripeaks"]


def scores(session, *moves):
    found = []
    for move in moves:
        play(session, move)
        found.append(session.game.score())
    return found


def with_points(points, game_id, **places):
    session = arranged(game_id, **places)
    session.game.points = points
    return session


def test_klondike_pays_for_home_the_waste_and_a_turn_and_fines_a_card_taken_down():
    session = with_points(0, "klondike", t1="9d 3S AH", t2="8c 4D", w="2H 2D")

    assert scores(session, "t1 f", "t1 t2", "w t2", "w f") == [10, 15, 20, 30]
    session = with_points(40, "klondike", t1="3S", fH="AH 2H")
    assert scores(session, "fH t1", "t1 f") == [25, 35]


@pytest.mark.parametrize(
    ("game_id", "before", "after"),
    [("klondike", 130, 30), ("klondike", 45, 0), ("klondike-3", 45, 25), ("klondike-3", 0, 0)],
)
def test_a_restock_takes_no_more_than_there_is_and_leaves_no_debt(game_id, before, after):
    session = with_points(before, game_id, t1="AH", w="9C")
    assert scores(session, "restock", "t1 f") == [after, after + 10]
    session.undo()
    session.undo()
    assert session.game.score() == before


def test_spider_charges_for_each_move_and_deal_and_pays_for_a_suit():
    session = new_session("spider")
    assert (session.game.score(), scores(session, "deal")) == (500, [499])
    suit = " ".join(run_of("C", first="2").split()[::-1])
    session = with_points(500, "spider", t1="9d " + suit, t2="5s AC")
    assert scores(session, "t2 t1") == [599]


def test_tripeaks_pays_for_chains_and_peaks():
    number, line = first_proof("tripeaks")
    session = new_session("tripeaks", number)
    expected = chain = 0
    peaks = [15, 15, 30]
    for move in line:
        text = move_text(session.game, move)
        chain = 0 if text == "deal" else chain + 1
        expected += chain + (peaks.pop(0) if text in ("p1 w", "p2 w", "p3 w") else 0)
        assert scores(session, text) == [expected]
    assert not peaks


@pytest.mark.parametrize("game_id", SCORED)
def test_undo_takes_points_back_exactly_even_after_a_resume(game_id):
    handheld = Handheld(slot=GAME_IDS.index(game_id), number=1)
    session = handheld.app.session
    had = [session.game.score()]
    for _ in random_play(session, 400):
        had.append(session.game.score())
        handheld.app.store.record(session)
    assert len(set(had)) > 5
    resumed = Handheld(handheld.board.storage).app.session
    assert resumed.game.score() == had.pop()
    while resumed.undo():
        assert resumed.game.score() == had.pop()
    assert len(had) < 200


def test_a_table_that_comes_without_its_points_scores_the_cards_at_home():
    session = Session()
    session.start(arranged("klondike", t1="3H", fH="AH 2H", w="9C").game)
    assert (session.game.score(), scores(session, "restock", "t1 f")) == (20, [20, 30])


@pytest.mark.parametrize(
    ("game_id", "score"), [("spider-2", 499), ("tripeaks", 0), ("gypsy", None)]
)
def test_replay_gives_the_score(game_id, score):
    assert "deal" in legal_moves(new_game(game_id))
    assert replay(GAME_IDS.index(game_id), 1, ["deal"])["score"] == score
