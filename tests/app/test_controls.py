"""The six buttons, on the table."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import games
from app.keys import RIGHT
from app.look import CURSOR
from app.settings import ASSIST, SEND_HOME
from pixels import cards_in
from positions import arranged, grid, run_of, seated
from sim.headless import Handheld
from sim.player import keys_for, play_line, reachable
from support import GAME_IDS, a_win, every_game, new_session, random_play, reference
from tools.notation import legal_moves, position
from variants import SHIPPED


def texts(handheld):
    return handheld.board.screen.lines()


def table_of(handheld):
    return position(handheld.app.session.game)


def cursor_on(handheld):
    return handheld.app.session.game.name(handheld.app.table.cursor.place())


@every_game
def test_buttons_alone_win_a_deal(game_id):
    number, moves = a_win(game_id)
    finder = Handheld(slot=GAME_IDS.index(game_id), number=number)
    words = play_line(finder, moves)
    handheld = Handheld(slot=GAME_IDS.index(game_id), number=number)
    handheld.press(" ".join(words) + " wait-4")
    assert handheld.app.session.game.won()
    assert "You win!" in texts(handheld)
    assert handheld.app.store.statistics(handheld.app.store.slot).won == 1


def test_buttons_alone_win_a_reference_deal():
    record = reference("wins", "klondike")[0]
    handheld = Handheld(slot=0, number=record["deal"])
    game = handheld.app.session.game
    play_line(handheld, (legal_moves(game).get(text) for text in record["moves"]))
    handheld.wait(4)
    assert table_of(handheld) == record["end"]
    assert "You win!" in texts(handheld)


@every_game
@settings(max_examples=12)
@given(st.integers(1, 2**31 - 1), st.integers(0, 120), st.booleans())
def test_buttons_reach_every_legal_move_and_no_other(game_id, number, steps, assist):
    session = new_session(game_id, number)
    list(random_play(session, steps, steps))
    handheld = seated(game_id, session, [ASSIST] * assist)
    handheld.app.table.thoughts = None  # A dead end's banner would take the first press.
    game = session.game
    assert set(reachable(handheld.app.table)) == set(game.moves()) - {game.shuffle}
    for move in game.moves()[steps % 3 :][:1]:
        before, words = session.moves, keys_for(handheld.app.table, move)
        handheld.press(" ".join(words))
        while session.moves > before + 1:  # The game may have begun to finish itself.
            session.undo()
        assert session.undo() == move, words


WORDS = ["up", "down", "left", "right", "a", "a", "a", "b", "hold-a", "hold-b", "wait-0.4"]


@every_game
@settings(max_examples=6)
@given(st.integers(1, 999), st.booleans(), st.randoms(use_true_random=True))
def test_no_sequence_of_presses_raises(game_id, number, helped, chooser):
    handheld = Handheld(slot=GAME_IDS.index(game_id), number=number)
    handheld.app.store.settings[ASSIST] = handheld.app.store.settings[SEND_HOME] = helped
    for word in chooser.choices(WORDS, k=150):
        handheld.press(word)
        assert all(len(line) <= 21 for line in texts(handheld))


def test_a_plays_a_lone_move_and_offers_a_choice_starting_at_the_foundation():
    handheld = seated("klondike", arranged("klondike", t1="9c AH", t2="2S", t3="3D", s="AD"))
    handheld.press("a")
    assert table_of(handheld)["t1"] == "9c AH"
    handheld.press("b a a")
    assert table_of(handheld)["fH"] == "AH"
    handheld.press("right a")
    assert table_of(handheld)["t3"] == "3D 2S"


def test_after_a_climb_a_offers_that_cards_moves_only():
    session = arranged("yukon", t1="5c 8S 4D", t2="9H", t3="5S")
    handheld = seated("yukon", session)
    handheld.press("up a")
    assert table_of(handheld)["t2"] == "9H 8S 4D"


def test_the_cursor_moves_first_and_the_cards_that_its_target_takes_are_lifted_next():
    handheld = seated("yukon", arranged("yukon", t1="5c 8S 4D", t2="9H", t3="5S"))
    handheld.press("a")
    table = handheld.app.table
    lifted = [table.view.shown[0] >> 3]
    table.press(RIGHT)
    lifted.append(table.view.shown[0] >> 3)
    assert table.view.shown[2] & 7 == CURSOR
    handheld.app.step()
    assert [*lifted, table.view.shown[0] >> 3] == [2, 2, 1]


def test_down_deals_once_however_long_it_is_held_and_steps_back_after_a_climb():
    handheld = seated("klondike", arranged("klondike", t1="9S 8H", s="AD 3C 4C"))
    handheld.press("up down")
    assert table_of(handheld)["w"] == ""
    handheld.press("hold-down")
    assert (table_of(handheld)["w"], cursor_on(handheld)) == ("4C", "w")


def test_a_held_b_undoes_again_and_again_but_only_puts_back_a_picked_card():
    handheld = seated("klondike", arranged("klondike", t1="9c KH", s="AD 3C 4C 5C"))
    handheld.press("down down down right a hold-b")
    assert handheld.app.session.moves == 3
    handheld.press("hold-b")
    assert handheld.app.session.moves == 0


def test_a_refused_move_shows_and_then_clears():
    handheld = Handheld(slot=0, number=1)
    before = handheld.board.screen.panel
    handheld.press("a")
    assert handheld.board.screen.panel != before
    handheld.wait(2)
    assert handheld.board.screen.panel == before


def test_golfs_penalty_outlives_undo_and_assist_spares_it():
    places = {"t1": "9C", "t2": "3H 5C", "w": "6D", "s": "8H"}
    handheld = seated("golf", arranged("golf", **places))
    game = handheld.app.session.game
    handheld.press("a")
    assert game.score() == 4
    handheld.press("right a")
    assert game.score() == 3
    handheld.press("b b")
    assert game.score() == 4

    handheld = seated("golf", arranged("golf", **places), [ASSIST])
    handheld.press("right right a")
    assert (handheld.app.session.game.score(), handheld.app.session.assisted) == (2, True)


def test_chessboards_first_foundation_card_asks_even_as_a_lone_move():
    cards = ["2C", "5C", "8C", "JC", "2D", "5D", "8D", "JD", "2H", "5H"]
    session = arranged("chessboard", **{f"t{n}": card for n, card in enumerate(cards, 1)})
    handheld = seated("chessboard", session, [SEND_HOME])
    handheld.press("wait-2 a wait-2")
    assert session.moves == 0
    handheld.press("a")
    assert table_of(handheld)["fC"] == "2C"


def test_assist_stops_only_on_cards_that_can_move():
    session = arranged("klondike", t1="9C", t2="4c AH", t3="5S", t4="8D", w="QD", s="3C")
    handheld = seated("klondike", session, [ASSIST])
    visited = set()
    for _ in range(6):
        handheld.press("right")
        visited.add(cursor_on(handheld))
    assert visited == {"t2", "t4"}


def test_auto_home_sends_safe_cards_and_one_undo_takes_them_all_back():
    session = arranged("klondike", t1="9c 3H 2H AH", t2="5c 4S", s="KD KC")
    handheld = seated("klondike", session, [SEND_HOME])
    start = table_of(handheld)
    handheld.press("down wait-2")
    assert table_of(handheld)["fH"] == "AH 2H"  # A black 2 may still need the 3.
    handheld.press("b wait-2")
    assert table_of(handheld) == start


def test_a_card_taken_down_stays_down():
    session = arranged("klondike", t1="9c 3S", fH="AH 2H", s="KD KC")
    handheld = seated("klondike", session, [SEND_HOME])
    play_line(handheld, [legal_moves(session.game)["fH t1"]])
    handheld.press("wait-1 down wait-2")
    assert table_of(handheld)["t1"] == "9c 3S 2H"


HOMES = {"f" + suit: run_of(suit, last="J") for suit in "CDHS"}


@pytest.mark.parametrize("hidden", [False, True])
def test_a_certain_game_finishes_itself(hidden):
    first = "kc QH" if hidden else "KC QH"
    session = arranged("klondike", t1=first, t2="KH QC", s="KS QS KD QD", **HOMES)
    handheld = seated("klondike", session)
    handheld.wait(4)
    assert session.game.won() != hidden
    assert ("You win!" in texts(handheld)) != hidden


def test_any_press_skips_the_finish_and_the_celebration():
    session = arranged("klondike", t1="KC QH", t2="KH QC", t3="KS QD", t4="KD QS", **HOMES)
    handheld = seated("klondike", session)
    handheld.press("wait-0.2")
    assert not session.game.won()
    handheld.press("b")
    assert session.game.won()
    assert "You win!" not in texts(handheld)
    handheld.press("b")
    assert "You win!" in texts(handheld)


def test_a_dead_end_offers_the_menu_and_undo_and_a_direction_hides_it():
    session = arranged("golf", t1="9C 3C", w="2D", s="QH 6H")
    handheld = seated("golf", session)
    handheld.press("down")
    assert "Cannot win from here" in texts(handheld)
    handheld.press("b")
    assert (session.moves, texts(handheld)) == (0, [])
    handheld.press("down a")
    assert "New deal" in texts(handheld)
    assert session.game.penalty == 0
    handheld.press("b b down left")
    assert (session.moves, texts(handheld)) == (1, [])


def test_shuffle_asks_first_while_cards_can_move_and_is_offered_when_none_can():
    handheld = Handheld(slot=GAME_IDS.index("montana"), number=1)
    handheld.press("hold-a up a")
    assert "Shuffle?" in texts(handheld)
    handheld.press("b")
    assert handheld.app.session.moves == 0

    session = grid("gaps", *[f"3{s} 2{s} {run_of(s, '4')} --" for s in "CDHS"])
    handheld = seated("gaps", session)
    handheld.wait(1)
    assert "Time to Shuffle" in texts(handheld)
    handheld.press("a")
    assert session.game.cells[-1] == 1


@every_game
def test_a_makes_the_hinted_move(game_id):
    handheld = Handheld(slot=GAME_IDS.index(game_id), number=1)
    session = handheld.app.session
    for _ in range(5):
        move = games.hint(session)
        if not move:
            break
        handheld.press("hold-a a a")
        assert session.unsaved == []
        assert session.undo() == move
        session.redo()
        session.unsaved.clear()
    assert session.moves or game_id not in SHIPPED


def test_a_on_a_card_that_is_about_to_go_home_does_not_play_the_one_beneath():
    session = arranged("klondike", t1="9c 7C", w="6D", s="AD AH")
    handheld = seated("klondike", session, [SEND_HOME])
    handheld.press("down a")
    assert (table_of(handheld)["fH"], table_of(handheld)["w"]) == ("AH", "6D")


LONG_PILE = "2c 3c 4c 9H 4S JD 2S 7D KS 5H TC 3D 8S QH 6C AD"


def test_up_shows_all_of_a_folded_pile_and_a_only_closes_it():
    handheld = seated("yukon", arranged("yukon", t1=LONG_PILE, t2="7H"))
    handheld.press("wait-2")
    table = handheld.board.screen.panel
    handheld.press("up")
    assert set(cards_in(handheld.board.screen.panel)) == set(LONG_PILE.split()[3:])
    handheld.press("a wait-2")
    assert (handheld.board.screen.panel, handheld.app.session.moves) == (table, 0)
    handheld.press("up up a")
    assert table_of(handheld)["t2"] == "7H 6C AD"
