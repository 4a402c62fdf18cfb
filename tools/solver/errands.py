"""Shortens a win at a column game by dropping the trips that a card did not need to make.

The line is restated as errands, "this card onto that one", which keep their meaning when an
earlier move is taken out. An edit is kept if the errands, checked by the rules, still win.
"""

from bisect import bisect_right
from collections.abc import Iterator

from engine.moves import NO_MOVE, count_of, make_move, source_of, target_of
from games.columns import Columns
from tools.solver.strategy import advance

_SPACE = 0
_HOME = 1
_CELL = 2

_Errand = tuple[int, int]  # A card, and the card that it goes on, or _SPACE, _HOME or _CELL.


def drop_errands(game: Columns, line: list[int]) -> list[int]:
    """`game` is at the start of `line`, and is used up."""
    start = bytes(game.cells)
    errands, positions = _restate(game, line)
    improved = True
    while improved:
        improved = False
        index = 0
        while index < len(errands):
            for edited in _edits(errands[index:]):
                game.cells[:] = positions[index][1]
                made = positions[index][0]
                ending = _run(game, edited)
                if ending is not None and made + len(ending) < len(line):
                    line = line[:made] + ending
                    game.cells[:] = start
                    errands, positions = _restate(game, line)
                    improved = True
                    break
            else:
                index += 1
    return line


def _restate(game: Columns, line: list[int]) -> tuple[list[_Errand], list[tuple[int, bytes]]]:
    """The errands, and before each (and its deals) the number of moves made and the cells."""
    errands, positions = [], [(0, bytes(game.cells))]
    for made, move in enumerate(line, 1):
        if game.deals(move):
            advance(game, move)
            continue
        card = game.cells[game.cells[source_of(move) + 1] - count_of(move)]
        errands.append((card, _landing(game, move)))
        advance(game, move)
        positions.append((made, bytes(game.cells)))
    return errands, positions


def _landing(game: Columns, move: int) -> int:
    if target_of(move) < game.columns:
        return game.table.top(target_of(move))
    return _HOME if game.raises(move) else _CELL


def _edits(errands: list[_Errand]) -> Iterator[list[_Errand]]:
    """Ways to do without the first errand: leave it out, or go straight to the next stop."""
    card, onto = errands[0]
    for index in range(1, len(errands)):
        if errands[index][0] == card:
            others = errands[1:index] + errands[index + 1 :]
            yield errands[1:]
            if errands[index][1] != onto:
                yield [errands[index], *others]
            return
    if onto != _HOME:
        yield errands[1:]


def _run(game: Columns, errands: list[_Errand]) -> list[int] | None:
    """The moves that carry out the errands, if they are legal and win."""
    cells = game.cells
    line = []
    for card, onto in errands:
        at = cells.find(card, cells[0], -1)
        if at < 0:  # Still face down.
            return None
        source = bisect_right(cells, at, 0, game.piles) - 1
        if source in (game.stock, game.waste):
            deals = _deal_to(game, card)
            if deals is None:
                return None
            line += deals
            source, at = game.waste, cells[game.waste + 1] - 1
        elif onto == _lies_on(game, source, at):
            continue
        move = _move(game, source, at, onto)
        if not game.allows(move):
            return None
        advance(game, move)
        line.append(move)
    return line if game.won() else None


def _lies_on(game: Columns, pile: int, at: int) -> int:
    if pile >= game.columns:
        return _CELL if pile >= game.first_cell else _HOME
    return game.cells[at - 1] if at > game.cells[pile] else _SPACE


def _move(game: Columns, source: int, at: int, onto: int) -> int:
    count = game.cells[source + 1] - at
    if onto == _HOME and game.founds(game.cells[at]):
        return make_move(source, game.foundation(game.cells[at]), count)
    cells = range(game.first_cell, game.first_cell + game.free_cells)
    piles = cells if onto == _CELL else range(game.columns)
    for target in piles:
        if game.table.top(target) == (_SPACE if onto == _CELL else onto):
            return make_move(source, target, count)
    return NO_MOVE


def _deal_to(game: Columns, card: int) -> list[int] | None:
    """Deal until `card` tops the waste; None if it does not come up in two rounds."""
    deals: list[int] = []
    restocks = 0
    while game.table.top(game.waste) != card:
        move = game.stock_move()
        restocks += target_of(move) == game.stock
        if restocks == 2 or not move:
            return None
        game.play(move)
        deals.append(move)
    return deals
