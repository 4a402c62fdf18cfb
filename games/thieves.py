"""Forty Thieves."""

from games.columns import SAME_SUIT, Columns


class FortyThieves(Columns):
    packs = 2
    columns = 10
    dealt = (4,)
    suits = SAME_SUIT
    draws = 1
