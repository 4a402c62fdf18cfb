"""Gypsy and Easthaven: Klondike's building, with Spider's rows."""

from games.columns import A_ROW, ALL_BUT_LAST, AS_BUILT, OTHER_COLOUR, Columns


class Easthaven(Columns):
    dealt = (3,)
    hidden = ALL_BUT_LAST
    suits = OTHER_COLOUR
    runs = AS_BUILT
    draws = A_ROW


class Gypsy(Easthaven):
    packs = 2
    columns = 8
    comes_down = True
