"""Baker's Dozen: thirteen columns in two tiers."""

from engine.places import TIERS
from games.columns import Columns


class BakersDozen(Columns):
    columns = 13
    layout = TIERS
    from_front = True
    kings_sink = True
    fills_spaces = False
