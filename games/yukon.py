"""Yukon and Russian Solitaire."""

from games.columns import OTHER_COLOUR, REST, SAME_SUIT, STAIRS, Columns


class Yukon(Columns):
    dealt = (STAIRS, (0, REST), 1)
    hidden = STAIRS
    suits = OTHER_COLOUR
    groups = True
    kings_only = True


class Russian(Yukon):
    suits = SAME_SUIT
