"""Turns a saved position back into a session, if the rules could have led to it.

A checksum only shows that a record is what was written.
"""

from __future__ import annotations

from array import array
from binascii import crc32

from engine.cards import FACE_DOWN, REMOVED
from engine.history import CAPACITY, STEP_SIZE, unpack_move
from engine.moves import AUTOMATIC, NO_MOVE, NOWHERE
from engine.saves.position import ASSISTED, GUIDED, HELPED, NO_POINTS, REPEAT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Game
    from engine.saves.position import Position
    from engine.session import Session

WRONG = -1

# What a game's rules can raise over a table or a move that they never made.
_FAULTS = (ValueError, LookupError, ArithmeticError)
_LAST_DEAL = 0x7FFFFFFF
_CARD = FACE_DOWN - 1


def restore(session: Session, position: Position, rules: type[Game]) -> int:
    """Returns how many of the oldest steps are left unchecked, or WRONG.

    Asking the rules about all of the history could take a second on a board. So only the table
    and the next undo are checked here.
    """
    if not 0 < position.number <= _LAST_DEAL:
        return WRONG
    opening = rules(position.number)
    unproven = WRONG
    try:
        game = rules(position.number, position.tables[0])
        session.start(game)
        _take_up(session, position)
        if session.moves >= 0 and _possible(game, opening) and game.plausible():
            unproven = prove(session, opening, 1)
    except _FAULTS:
        pass
    if unproven == WRONG:
        session.start(opening)
    return unproven


def _take_up(session: Session, position: Position) -> None:
    """Fill in a session that has the position's table, and play the presses that came after."""
    game, moves = session.game, position.moves
    if position.points != NO_POINTS:
        game.points = position.points
    if game.shuffle:
        for table in position.tables[1:]:
            game.before_shuffle[table[-1] - 1] = table
    head, mark = STEP_SIZE * position.head, STEP_SIZE * position.mark
    for step in reversed(array("H", bytes(position.steps[head:mark]) + position.detour)):
        move = unpack_move(step, game.places)
        game.reverse(move & ~AUTOMATIC)
        moves -= move < AUTOMATIC
    for step in array("H", bytes(position.steps[mark:head])):
        move = unpack_move(step, game.places)
        game.play(move & ~AUTOMATIC)
        moves += move < AUTOMATIC
    game.penalty = position.penalty
    session.moves, session.seconds = moves, position.seconds
    session.assisted = bool(position.flags & ASSISTED)
    session.helped = bool(position.flags & HELPED)
    session.repeat = bool(position.flags & REPEAT)
    session.guided = bool(position.flags & GUIDED)
    session.lowered[:] = position.lowered
    fitting = position.trimmed(CAPACITY - 1)
    session.history.unpack(bytes(fitting.steps), fitting.head)


def prove(session: Session, opening: Game, steps: int) -> int:
    """Check that the last `steps` or so are legal play from a possible table.

    Returns how many older steps are left unchecked, or WRONG.
    """
    history = session.history
    steps = min(steps, history.done)
    if not steps:
        return 0
    while steps < history.done and history.peek(-steps) >= AUTOMATIC:
        steps += 1
    moves = [history.peek(at) & ~AUTOMATIC for at in range(-steps, 0)]
    twin = session.game.copy()
    tables = []  # Checksums of those that undo would show, which play must pass through again.
    try:
        for move in reversed(moves):
            tables.append(crc32(twin.cells))
            twin.reverse(move)
        if not _possible(twin, opening):
            return WRONG
        forced = NO_MOVE
        for move in moves:
            if not (move == forced if forced else twin.allows(move)):
                return WRONG
            twin.play(move)
            if crc32(twin.cells) != tables.pop():
                return WRONG
            forced = twin.forced(move)
    except _FAULTS:
        return WRONG
    return WRONG if forced else history.done - steps


def _possible(game: Game, opening: Game) -> bool:
    """Whether the table is well formed, holds the deal's cards, and hides none that it showed."""
    cells, dealt = game.cells, opening.cells
    piles = (dealt[0] if game.first_slot == NOWHERE else game.first_slot) - 1
    if len(cells) != len(dealt) or cells[0] != dealt[0] or cells[-1] > dealt[-1]:
        return False
    if any(cells[cells[piles] : -1]) or _cards(cells, piles) != _cards(dealt, piles):
        return False
    for slot in range(piles + 1, dealt[0]):
        # Cards either move between slots or are removed where they lie.
        if cells[slot] | REMOVED != dealt[slot] | REMOVED if game.pairs else cells[slot] > _CARD:
            return False
    for pile in range(piles):
        if not cells[pile] <= cells[pile + 1] < len(cells):
            return False
        cards = cells[cells[pile] : cells[pile + 1]]
        if cards and max(cards) >= FACE_DOWN:
            hidden = len(cards) - game.table.face_up(pile)
            if cards[:hidden] != dealt[dealt[pile] : dealt[pile + 1]][:hidden]:
                return False
            if hidden == len(cards):  # Only a pile that was dealt with no card showing has none.
                if opening.table.face_up(pile):
                    return False
            elif max(cards[hidden:]) >= FACE_DOWN:
                return False
    return True


def _cards(cells: bytearray, piles: int) -> bytearray:
    """How many there are of each card."""
    counts = bytearray(_CARD + 1)
    for cell in cells[piles + 1 : -1]:
        counts[cell & _CARD] += 1
    return counts
