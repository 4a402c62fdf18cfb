"""Hints: a good move, chosen from what the player has seen. docs/hints.md gives the methods."""

from __future__ import annotations

from engine.modules import load
from engine.moves import NO_MOVE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Advise, Game
    from engine.session import Session

_GAPS = 3
_GAP_BYTES = 1100


def prepare(game: Game) -> Advise:
    """Load and set up the game's advisor, so that its first hint is as quick as the rest.

    Its module has `advise(session)`, or else `advisor(game)`, which makes such a function.
    """
    if not game.advise:
        # On a small heap the code would fill every gap that is wide enough for the search's lists.
        gaps = [bytearray(_GAP_BYTES) for _ in range(_GAPS)]
        module = load("games.hints." + game.advisor)
        game.advise = module.advise if hasattr(module, "advise") else module.advisor(game)
        gaps.clear()
    return game.advise


def hint(session: Session) -> int:
    """A legal move, or NO_MOVE if none is of any use."""
    game = session.game
    try:
        move = prepare(game)(session)
        # A variant may have a rule that its family's advisor does not know.
        if move is None or (move and not game.allows(move)):
            move = load("games.hints.generic").advise(session)
    except MemoryError:  # A plain hint is better than a crash.
        move = max(game.moves() or [NO_MOVE], key=game.priority)
    return move or NO_MOVE
