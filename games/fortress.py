"""Fortress and Chessboard: ten columns, built up or down in suit."""

from games.columns import FROM_CHOSEN_RANK, SAME_SUIT, Columns


class Fortress(Columns):
    columns = 10
    steps = (-1, 1)
    suits = SAME_SUIT


class Chessboard(Fortress):
    wraps = True
    home = FROM_CHOSEN_RANK
