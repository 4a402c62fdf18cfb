"""The device's advice, for callers on the desktop."""

from engine.game import Game
from engine.outlook import dead_end


def is_stuck(game: Game) -> bool:
    """Whether the device would say "Cannot win from here", and not offer a Shuffle."""
    return game.shuffle not in game.moves() and any(dead_end(game))
