"""The real window, played with a real mouse."""

import contextlib

from front_ends import Window, desktop, eventually  # noqa: F401
from wins import rounds_of, short_win, wins


def test_a_game_is_won_by_mouse_alone(desktop, tmp_path):
    game_id, number, moves = short_win("Klondike")
    [strokes] = rounds_of(game_id, number, moves, "pico")
    table = (game_id, "--deal", str(number))
    with contextlib.closing(Window(tmp_path, desktop, table=table)) as window:
        assert eventually(lambda: window.picture().getbbox())
        window.focus()
        window.stroke(*strokes)
        assert eventually(lambda: wins(game_id, tmp_path) == 1)
        window.leave()
