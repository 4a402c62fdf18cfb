"""Canfield."""

from games.columns import FROM_DEALT_RANK, OTHER_COLOUR, Columns


class Canfield(Columns):
    columns = 4
    dealt = (1,)
    from_right = True
    suits = OTHER_COLOUR
    wraps = True
    groups = True
    splits = False
    reserve_cards = 13
    draws = 3
    restocks = True
    home = FROM_DEALT_RANK
