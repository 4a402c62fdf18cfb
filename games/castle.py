"""Streets and Alleys and Beleaguered Castle."""

from games.columns import Columns


class Streets(Columns):
    columns = 8


class Castle(Streets):
    aces_home = True
