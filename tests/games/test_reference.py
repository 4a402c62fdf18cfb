"""The games agree with records of PySolFC's play."""

from support import new_session, play, reference_games
from tools.notation import legal_moves, position
from variants import every_shipped_game


@every_shipped_game
def test_records_replay_with_the_same_opening_moves_and_end(game_id):
    records = reference_games(game_id)
    assert records
    for record in records:
        session = new_session(game_id, record["deal"])
        game = session.game
        assert position(game) == record["start"]
        for text, legal in zip(record["moves"], record["legal"], strict=False):
            assert sorted(legal_moves(game)) == legal
            assert len(game.moves()) == len(legal)
            play(session, text)
        assert sorted(legal_moves(game)) == record["legal"][-1]
        assert (position(game), game.won()) == (record["end"], record["won"])
