"""Tells when a game's end is certain, won or lost. docs/hints.md gives the method and limits."""

from __future__ import annotations

from engine.moves import NO_MOVE, source_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.game import Game

MAX_POSITIONS = 600
_MOST_BYTES = 8500


def winning_line(game: Game) -> Iterator[list[int] | None]:
    """Try the moves that take no thought: yield None after each, and last the line if it wins."""
    game = game.copy()
    yield None
    line = []
    deals = 0
    # As many deals in a row as there are cells have shown every card that the stock ever will.
    while deals < len(game.cells):
        move = game.obvious_move(game.moves())
        if not move:
            break
        line.append(move)
        deals = deals + 1 if game.deals(move) else 0
        while move:
            game.play(move)
            move = game.forced(move)
        yield None
    if game.won():
        yield line


def _key(outline: bytearray, first: bytearray) -> bytes:
    """Where an outline differs from the first: exact, short, and with 0xFF at both ends only."""
    key = bytearray(b"\xff")
    for index in range(len(first)):
        if outline[index] != first[index]:
            key.append(index)
            key.append(outline[index])
    return bytes(key) + b"\xff"


def dead_end(start: Game) -> Iterator[bool]:
    """Yield False after each slice of work, and True if only a Shuffle could make progress."""
    try:
        # Mostly some move makes progress at once, and nothing need be copied.
        if not start.won() and start.shuttles(start) is not None:
            yield False
            yield from _walk(start.copy(), start.copy())
    except MemoryError:
        pass  # Advice is never worth a crash.


def _walk(start: Game, game: Game) -> Iterator[bool]:
    first = start.outline()
    # Keys, end to end, from the start's empty one on. Short strings need no large block of heap.
    seen = [b"\xff\xff"] * 16
    todo = [NO_MOVE]  # Moves to new positions and, negated, steps to take back.
    positions = size = 0
    while todo:
        yield False
        step = todo.pop()
        if step < 0:
            game.reverse(-step)
            continue
        while step:
            game.play(step)
            todo.append(-step)
            step = game.forced(step)
        moves = game.shuttles(start)
        positions += 1
        if moves is None or game.won():
            return
        if positions > MAX_POSITIONS or size + 8 * len(todo) > _MOST_BYTES:
            return
        for move in moves:
            # Deals alone cannot go round in a circle, so they need no key.
            if source_of(move) == game.stock:
                todo.append(move)
                continue
            yield False
            game.play(move)
            key = _key(game.outline(), first)
            game.reverse(move)
            if key not in seen[sum(key) % 16]:
                seen[sum(key) % 16] += key[1:]
                size += len(key) - 1
                todo.append(move)
    yield True
