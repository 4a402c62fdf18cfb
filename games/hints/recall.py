"""What the hints of a game of columns learn from its history."""

from __future__ import annotations

from engine.moves import AUTOMATIC
from games.hints.search import KEYS, PROGRESS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.session import Session
    from games.columns import Columns
    from games.hints.scales import Scales
    from games.hints.search import Beam

_LONG_GAME = 2000  # Past so many moves a hint must make progress at once, so hints always end.
_PATIENCE = 30  # Moves without progress after which hints take the shortest way to it.
MEMORY = 100  # Steps of the history that are read.


def recall(session: Session, game: Columns, scales: Scales, beam: Beam) -> Iterator[None]:
    """Have the search do better than every position since the last progress, or else hurry.

    `game` holds the sketch, and is taken back through those positions.
    """
    key = cost = idle = 0
    progressed = False

    def retrace(move: int, change: int, link: int) -> None:
        nonlocal key, cost, progressed
        key, cost, progressed = (key - link) % KEYS, cost - change, move >= PROGRESS

    for age in range(1, MEMORY):
        move = session.history.peek(-age) & ~AUTOMATIC
        source, target = move & 63, move >> 6 & 63
        if source == target == game.columns or (game.draws > 0 and game.deals(move) and move):
            beam.left -= 1
            continue
        # Where cards come down again, going home is not sure to be progress.
        raised = game.raises(move) and not max(session.lowered)
        if source == target or source == game.stock or raised:
            break
        game.reverse(move)
        scales.weigh(bytes(game.cells), move, retrace)
        beam.left -= 4
        yield
        if progressed:
            break
        idle += 1
        if idle > _PATIENCE:
            beam.hurry()
            break
        beam.recent.add(key)
        beam.tidy = min(beam.tidy, cost)
    else:
        beam.hurry()
    if session.moves > _LONG_GAME:
        beam.hurry()
        beam.left = 1
