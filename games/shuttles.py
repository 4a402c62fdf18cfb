"""What the dead-end check needs to see through the cards that go back and forth among columns."""

from __future__ import annotations

from engine.cards import FACE_DOWN, NO_CARD
from engine.moves import count_of, source_of, target_of
from engine.places import CELL, COLUMN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Game
    from games.column_rules import ColumnRules

_TABLE = 128  # In an outline, what a pile's first card lies on. Cards have lower labels.


def shuttles(game: ColumnRules, start: Game) -> list[int] | None:
    moves = game.moves()
    for move in moves:
        if _progresses(game, move, start):
            return None
    if game.table.size(game.columns) > start.table.size(game.columns):  # A whole suit has left.
        return None
    takers = game.takers()
    if not game.as_described(moves):
        # Its own rules may tell one space or cell from another, as `outline` does not.
        return None if moves and (takers[NO_CARD] or game.free_cells) else moves
    # Looking through the stock here saves dealing through it after every shuttle.
    for turned, card in enumerate(game.talon() if game.draws > 0 else b"", 1):
        plays = takers[card] or game.founds(card) or (takers[NO_CARD] and game.opens(card))
        if plays and game.comes_up(turned):
            return None
    return [move for move in moves if _matters(game, move)]


def _progresses(game: ColumnRules, move: int, start: Game) -> bool:
    cells, source, target = game.cells, source_of(move), target_of(move)
    if game.deals(move):
        return target < game.columns
    if game.raises(move) and game.table.size(target) >= start.table.size(target):
        return True
    left = cells[source + 1] - count_of(move)
    return left > cells[source] and cells[left - 1] >= FACE_DOWN


def _matters(game: ColumnRules, move: int) -> bool:
    """Not a deal, a whole column moved to a space, or a run split to bare its target's like."""
    table, source, count = game.table, source_of(move), count_of(move)
    if source >= game.columns or target_of(move) >= game.columns:
        return not game.deals(move)
    covered = table.top(target_of(move))
    if count == table.size(source):
        return covered != NO_CARD
    bared = game.cells[game.cells[source + 1] - count - 1]
    return game.founds(bared) or game.takes[bared] != game.takes[covered] or not game.splits_idly()


def outline(game: ColumnRules) -> bytearray:
    """What each card lies on, so that the order of the columns and of the cells does not count.

    Twin cards take one label each, or two tables that differ could share an outline.
    """
    cells = game.cells
    labels, count = bytearray(FACE_DOWN), 0
    for card in cells[cells[0] : -1]:
        labels[card & 63] += 1
    for card in range(4, 56):
        labels[card], count = count, count + labels[card]
    under = bytearray(count)
    for pile in range(game.piles):
        kind = game.kinds[pile]
        label = _TABLE + (kind if kind in (COLUMN, CELL) else CELL + pile)
        for card in cells[cells[pile] : cells[pile + 1]]:
            under[labels[card & 63]], label = label, labels[card & 63]
            labels[card & 63] += 1
    return under
