"""Chooses the hints of a game of columns by its description. Self-play tuned the weights."""

from __future__ import annotations

from engine.modules import unload
from games.description import A_ROW, FROM_CHOSEN_RANK, SAME_SUIT, WHOLE_SUITS
from games.hints.planner import Planner
from games.hints.scales import Weights

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Advise
    from games.columns import Columns


def advisor(game: Columns) -> Advise:
    unload("games.hints.columns")  # It is wanted once.
    planner = Planner
    if game.restocks:
        from games.hints.talon import TalonPlanner

        planner = TalonPlanner
    found = planner(game, weights_for(game))
    if game.home == FROM_CHOSEN_RANK and game.wraps:
        from games.hints.base_rank import BaseChooser

        found = BaseChooser(found)
    game.think = found.think
    return found.advise


def weights_for(game: Columns) -> Weights:
    in_suit = game.suits == SAME_SUIT
    if game.home == WHOLE_SUITS:
        if game.groups:
            return Weights(6, 800, home=50, space=30, disorder=30, block=5, turn=60, depth=20)
        if game.draws:
            return Weights(
                6,
                800,
                home=50,
                space=22,
                disorder=16,
                mixed=36,
                block=1,
                urgency=1,
                turn=77,
                depth=6,
            )
        return Weights(6, 800, home=50, space=60, disorder=30, mixed=18, block=8)
    if game.draws == A_ROW:
        return Weights(
            6, 800, home=36, early=3, space=21, disorder=27, block=2, urgency=1, turn=61, depth=6
        )
    if game.reserve_cards:
        return Weights(6, 800, home=21, early=5, space=27, reserve=28, take=-3, eager=64)
    if game.draws and not game.restocks:
        return Weights(
            6, 800, home=49, space=49, disorder=20, block=14, urgency=11, take=-38, eager=-22
        )
    if game.draws == 1:
        return Weights(8, 1100, home=5, early=2, space=7, turn=47, depth=7, take=5, eager=29)
    if game.draws:
        return Weights(8, 1100, home=9, early=3, space=6, turn=49, depth=14, take=-14, eager=74)
    if game.free_cells and in_suit:
        return Weights(6, 1100, home=41, space=11, lowly=12, disorder=48, block=3, urgency=7)
    if game.free_cells:
        return Weights(
            6, 1100, home=22, early=4, space=44, lowly=9, disorder=50, block=7, urgency=4
        )
    if game.groups:
        return Weights(
            10,
            800,
            home=12,
            early=2,
            slack=0,
            space=10,
            disorder=21,
            block=5,
            urgency=1,
            turn=150,
            depth=34,
        )
    if in_suit:
        return Weights(8, 1200, home=28, early=3, space=39, disorder=19, block=12, urgency=4)
    if game.fills_spaces:
        return Weights(8, 1200, home=28, space=26, disorder=15, block=4, urgency=11)
    return Weights(7, 1100, home=46, early=2, space=-30, disorder=6, block=11, urgency=24)
