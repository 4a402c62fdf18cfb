"""What the hints of a game of columns look for, chosen by its description. Self-play tuned them."""

from __future__ import annotations

from games.description import A_ROW, SAME_SUIT, WHOLE_SUITS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.columns import Columns


class Weights:
    def __init__(
        self,
        width: int,
        home: int = 0,
        early: int = 0,
        slack: int = 1,
        space: int = 0,
        lowly: int = 0,
        disorder: int = 0,
        mixed: int = 0,
        block: int = 0,
        urgency: int = 0,
        turn: int = 82,
        depth: int = 22,
        cell: int = 20,
        crowding: int = 26,
        reserve: int = 60,
        take: int = 0,
        eager: int = 0,
    ) -> None:
        self.width = width  # Of the search.
        self.home = home  # Gained by a card that goes home ...
        self.early = early  # ... less this for each rank that it is ahead of the lowest foundation
        self.slack = slack  # ... beyond so many, which are safe.
        self.space = space  # Gained by an empty column ...
        self.lowly = lowly  # ... and a quarter of this for each rank that its card lacked of King.
        self.disorder = disorder  # Lost by a card on one that it does not follow ...
        self.mixed = mixed  # ... or that it follows, but cannot move with.
        # Lost by a card above a lower one: more, the lower that one is.
        self.blocking = bytes([block + (urgency * (55 - low) >> 4) for low in range(56)])
        self.turn = turn  # Gained by turning a card ...
        self.depth = depth  # ... and this for each face-down card in its column.
        self.cell = cell  # Lost by a card in a cell ...
        self.crowding = crowding  # ... and this by the last, halved for each that is left empty.
        self.reserve = reserve  # Gained by a card that leaves the reserve.
        self.take = take  # Lost by a card that leaves the waste.
        self.eager = eager  # While the stock holds unseen cards, a line must gain more than this.


def weights_for(game: Columns) -> Weights:
    in_suit = game.suits == SAME_SUIT
    if game.home == WHOLE_SUITS:
        if game.groups:
            return Weights(6, home=50, space=30, disorder=30, block=5, turn=60, depth=20)
        if game.draws:
            return Weights(6, home=50, space=50, disorder=30, mixed=18, block=3, turn=40, depth=0)
        return Weights(6, home=50, space=60, disorder=30, mixed=18, block=8)
    if game.draws == A_ROW:
        return Weights(
            6, home=20, early=8, space=30, disorder=20, block=8, urgency=4, turn=50, depth=5
        )
    if game.reserve_cards:
        return Weights(6, home=12, early=3, space=10, take=-14, eager=20)
    if game.draws and not game.restocks:
        return Weights(6, home=28, early=2, space=50, disorder=19, block=12, urgency=4, take=-30)
    if game.draws == 1:
        return Weights(8, home=5, early=2, space=7, turn=47, depth=7, take=5, eager=29)
    if game.draws:
        return Weights(8, home=9, early=3, space=6, turn=49, depth=14, take=-14, eager=74)
    if game.free_cells:
        if in_suit:
            return Weights(6, home=28, space=30, lowly=9, disorder=40, block=7, urgency=4)
        return Weights(6, home=22, early=4, space=44, lowly=9, disorder=50, block=7, urgency=4)
    if game.groups:
        return Weights(10, 12, 2, 0, space=10, disorder=21, block=5, urgency=1, turn=150, depth=34)
    if in_suit:
        return Weights(8, home=28, early=3, space=39, disorder=19, block=12, urgency=4)
    if game.fills_spaces:
        return Weights(8, home=28, space=26, disorder=15, block=4, urgency=11)
    return Weights(7, home=46, early=2, space=-30, disorder=6, block=11, urgency=24)
