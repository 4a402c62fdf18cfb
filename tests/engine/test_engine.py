"""What holds in every game, whatever is played. A new game is tested by being listed."""

import hashlib
import json
from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from engine.history import pack_move, unpack_move
from engine.moves import AUTOMATIC, count_of, make_move, source_of, target_of
from support import GAME_IDS, new_game, new_session, random_play
from tools.notation import position
from variants import every_game_and_variant, game_id  # noqa: F401 (a fixture)

deals = st.integers(1, 2**31 - 1)
seeds = st.integers(0, 1000)


def cards_of(game):
    start = min(game.first_slot, game.cells[0])
    return Counter(cell & 63 for cell in game.cells[start:-1] if cell)


@every_game_and_variant
@given(deals, seeds)
def test_no_card_is_lost_or_doubled(game_id, number, seed):
    session = new_session(game_id, number)
    pack = Counter(card for card in session.game.pack() if card > 7 or not session.game.fills_gaps)
    assert cards_of(session.game) == pack
    for _ in random_play(session, 80, seed):
        assert cards_of(session.game) == pack


@every_game_and_variant
@given(deals, seeds)
def test_undo_and_redo_restore_the_table_byte_for_byte(game_id, number, seed):
    session = new_session(game_id, number)
    tables = [bytes(session.game.cells)]
    tables += [bytes(session.game.cells) for _ in random_play(session, 150, seed)]
    for table in tables[-2::-1]:
        assert session.undo()
        assert session.game.cells == table
    assert not session.undo()
    for table in tables[1:]:
        assert session.redo()
        assert session.game.cells == table
    assert not session.redo()


@every_game_and_variant
@given(deals, seeds, st.lists(st.integers(-9, 1 << 20), max_size=20))
def test_an_illegal_move_changes_nothing(game_id, number, seed, noise):
    session = new_session(game_id, number)
    list(random_play(session, seed % 60, seed))
    game = session.game
    before = (bytes(game.cells), session.moves, session.history.done)
    legal = game.moves()
    near = [make_move(target_of(move), source_of(move), count_of(move)) for move in legal]
    near += [move + step for move in legal for step in (1, -1, 64, -64, 4096, -4096)]
    for move in noise + near:
        if move & ~AUTOMATIC not in legal:
            assert not session.apply(move)
    assert (bytes(game.cells), session.moves, session.history.done) == before


@every_game_and_variant
def test_allows_and_moves_state_the_same_rules(game_id):
    session = new_session(game_id, 11)
    game = session.game
    places = range(game.places + 2)
    counts = range(14) if game.places < 20 else range(3)
    for step, _ in enumerate(random_play(session, 120)):
        if step % (15 if game.places < 20 else 60) == 0:
            every = [make_move(s, t, count) for s in places for t in places for count in counts]
            assert sorted(filter(game.allows, every)) == sorted(
                m for m in game.moves() if m in every
            )


@every_game_and_variant
def test_every_move_fits_a_two_byte_record(game_id):
    game = new_game(game_id)
    most = 2 if game.first_slot < game.places else 52
    move = make_move(game.places - 1, game.places - 1, most) | AUTOMATIC
    assert pack_move(move, game.places) < 1 << 16
    assert unpack_move(pack_move(move, game.places), game.places) == move


def test_undo_reaches_a_thousand_moves_back_in_a_longer_game():
    session = new_session("klondike", 5)
    tables = [bytes(session.game.cells) for _ in random_play(session, 3000)]
    assert len(tables) == 3000
    history, foundation = session.history, session.game.columns
    fines = sum(
        history.peek(-age) & 4095 == make_move(foundation, foundation, 0)
        for age in range(1, history.done + 1)
    )
    undone = 0
    while session.undo():
        undone += 1
        assert session.game.cells == tables[-1 - undone]
    assert undone + fines >= 1000
    while session.redo():
        pass
    assert session.game.cells == tables[-1]


def test_a_different_move_ends_redo():
    session = new_session("klondike")
    first, other = session.game.moves()[:2]
    session.apply(first)
    session.undo()
    session.apply(other)
    assert not session.redo()


def test_a_deal_number_gives_the_same_cards_for_ever():
    numbers = (1, 2, 31999, 32000, 1_000_000, 2**31 - 1)
    deals = [position(new_game(game_id, n)) for game_id in GAME_IDS[:15] for n in numbers]
    digest = hashlib.sha256(json.dumps(deals, sort_keys=True).encode()).hexdigest()
    assert digest[:16] == "8e15698cf1b75f99"


def test_games_keep_their_slots_in_saves():
    assert " ".join(GAME_IDS[:15]) == (
        "klondike klondike-3 yukon russian bakers-dozen beleaguered-castle streets-and-alleys "
        "fortress chessboard golf golf-wrap pyramid double-pyramid montana gaps"
    )
