"""Says how the session differs from its saved position, in the shortest record that can."""

from __future__ import annotations

from engine.history import CAPACITY
from engine.moves import AUTOMATIC
from engine.saves.position import (
    ASSISTED,
    GUIDED,
    HELPED,
    MOST_STEPS,
    OVER,
    PLAYED,
    REPEAT,
    WON,
    Position,
    press,
)
from engine.saves.records import UPDATE, frame
from engine.session import UNDO

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.session import Session

# A resume replays the steps since the last table. Larger tables take longer over each.
_MOST_REPLAYED = 64
_MOST_REPLAYED_CELLS = 4096
_LEAST_UNDO = 300  # Steps, which take in 200 moves and those that they force.


def flags_of(session: Session, before: int) -> int:
    """`before` are the deal's flags so far."""
    game = session.game
    flags = before & (PLAYED | WON) | ASSISTED * session.assisted | REPEAT * session.repeat
    flags |= GUIDED * session.guided | HELPED * session.helped
    if session.unsaved and min(session.unsaved) < AUTOMATIC:
        flags |= PLAYED
    if game.won():
        return flags | PLAYED | WON | OVER
    return flags | OVER if game.low_score_wins and not game.moves() else flags


def steps_since(session: Session, head: int) -> int:
    """The steps made, or if negative undone, since the history's head was at `head`."""
    return (session.history.head - head + CAPACITY // 2) % CAPACITY - CAPACITY // 2


def builds_on(session: Session, saved: Position, steps: int) -> bool:
    """Whether those steps say all that has happened to the history, and `saved` can take them."""
    unsaved = session.unsaved
    one_way = len(unsaved) < _MOST_REPLAYED and unsaved.count(UNDO) in (0, len(unsaved))
    # A log that undo has run low needs the older steps that the session still has.
    least = min(_LEAST_UNDO, session.history.done) if steps < 0 else 0
    return one_way and saved.head + steps >= least


def press_record(session: Session, saved: Position, steps: int) -> bytes:
    """The press that brings `saved` on by `steps`. Empty if that takes a table."""
    game = session.game
    replayed = min(_MOST_REPLAYED, _MOST_REPLAYED_CELLS // len(game.cells))
    if saved.distance() + abs(steps) >= replayed or session.lowered != saved.lowered:
        return b""
    made = session.history.packed(-steps, 0)
    return press(steps, made, game.penalty - saved.penalty, session.seconds - saved.seconds)


def update_record(
    session: Session, name: bytes, flags: int, tally: bytes, head: int, steps: int
) -> bytes:
    """The table, and the `steps` made or undone since the saved `head`."""
    payload = _position(session, flags).payload(tally, (head, steps, 0))
    return frame(UPDATE, name, payload + session.history.packed(-steps, 0))


def position_record(session: Session, name: bytes, flags: int, tally: bytes) -> bytes:
    position, history = _position(session, flags), session.history
    position.steps = bytearray(history.packed(-history.done, history.undone))
    position.head = position.mark = history.done
    return position.trimmed(MOST_STEPS).record(name, tally)


def _position(session: Session, flags: int) -> Position:
    game, position = session.game, Position()
    position.flags, position.number, position.seconds = flags, game.number, session.seconds
    position.moves, position.penalty = max(0, session.moves), game.penalty
    position.points, position.lowered = game.points, bytes(session.lowered)
    position.tables = [bytes(game.cells)]
    if game.shuffle:  # Its record cannot reverse it, so the table before it is part of history.
        position.tables += [table for table in game.before_shuffle if table]
    return position
