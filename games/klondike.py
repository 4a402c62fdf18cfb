"""Klondike, drawing one card or three."""

from games.columns import ALL_BUT_LAST, OTHER_COLOUR, STAIRS, Columns, Scores


class Klondike(Columns):
    dealt = (STAIRS, 1)
    hidden = ALL_BUT_LAST
    from_right = True
    suits = OTHER_COLOUR
    groups = True
    kings_only = True
    draws = 1
    restocks = True
    comes_down = True
    scores = Scores(home=10, waste=5, turn=5, down=-15, restock=-100)


class DrawThree(Klondike):
    draws = 3
    scores = Scores(home=10, waste=5, turn=5, down=-15, restock=-20)
