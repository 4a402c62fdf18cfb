"""Spider and its relatives, in which a whole suit leaves play once it lies in order."""

from games.columns import A_ROW, ALL_BUT_LAST, SAME_SUIT, STAIRS, WHOLE_SUITS, Columns, Scores


class Spider(Columns):
    packs = 2
    columns = 10
    dealt = ((5, 4, 4, 5, 4, 4, 5, 4, 4, 5), 1)
    hidden = ALL_BUT_LAST
    runs = SAME_SUIT
    draws = A_ROW
    deals_on_spaces = False
    home = WHOLE_SUITS
    scores = Scores(start=500, move=-1, home=100)


class TwoSuits(Spider):
    pack_suits = "CCHH"


class OneSuit(Spider):
    pack_suits = "CCCC"


class Spiderette(Columns):
    dealt = (STAIRS, 1)
    hidden = ALL_BUT_LAST
    runs = SAME_SUIT
    draws = A_ROW
    deals_on_spaces = False
    home = WHOLE_SUITS


class SimpleSimon(Columns):
    columns = 10
    dealt = ((7, 7, 7, 6, 5, 4, 3, 2, 1, 0), 1)
    runs = SAME_SUIT
    home = WHOLE_SUITS


class Scorpion(Columns):
    dealt = (7,)
    hidden = (3, 3, 3, 3, 0)
    suits = SAME_SUIT
    groups = True
    kings_only = True
    draws = A_ROW
    home = WHOLE_SUITS
