"""Hints for Montana and Gaps: lengthen the sequences, and keep the gaps from behind Kings."""

from __future__ import annotations

from engine.moves import NO_MOVE
from games.hints.needles import BYTE
from games.hints.search import PROGRESS, SALT, Beam

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Advise
    from engine.session import Session
    from games.montana import Montana

    # The grid, between two cards that match none, and the place where each row's sequence ends.
    Sketch = tuple[bytearray, list[int]]

_EFFORT = (8, 740, 3, 0)
_PLACED = 24  # Gained by a card in a sequence ...
_CLEARING = 7  # ... and by one that gets out of a sequence's way.
_DEAD = 20  # Lost by a gap behind a King ...
_IDLE = 5  # ... and by one behind a gap.

_TWOS = b"\x08\x09\x0a\x0b"
_KINGS = 52
_SWITCHES = 6  # A 2 may change rows so often in the last `_MEMORY` moves.
_MEMORY = 60
_LONG_GAME = 2000  # Past so many moves no 2 changes rows, so hints always end.


def run_end(grid: bytearray, place: int, card: int) -> int:
    """The place after the run that `card` would start at `place`."""
    while card < _KINGS and grid[place + 1] == card + 4:
        place, card = place + 1, card + 4
    return place + 1


def after(sketch: Sketch, move: int) -> Sketch:
    grid, ends = bytearray(sketch[0]), sketch[1]
    source, gap = move & 63, move >> 6 & 63
    card = grid[gap] = grid[source]
    grid[source] = 0
    if gap in ends:
        ends = ends.copy()
        ends[(gap - 1) // 13] = run_end(grid, gap, card)
        if source % 13 == 1:
            ends[source // 13] = source
    return grid, ends


def is_switch(move: int) -> bool:
    """Whether a 2 goes from the start of one row to the start of another."""
    return (move & 63) % 13 == (move >> 6 & 63) % 13 == 1


class Advisor:
    def __init__(self, game: Montana) -> None:
        self.game = game
        self.switches = True  # Whether a 2 may change rows.
        # `step` is lost by any move. `leading` is gained by a card that leaves the next of its suit
        # behind, which can then follow; a Shuffle that keeps the order makes that a poor trade.
        mixes = game.mixes
        self.step, self.leading, cramped, far = (2, 10, -4, 7) if mixes else (-3, 0, 13, 3)
        # Lost by a card, by how far right of its own column it lies. A negative index is left.
        self.astray = [-5, 0] + [cramped + (far * by >> 2) for by in range(2, 13)]
        self.astray += [9 * by >> 2 for by in range(11, 0, -1)]

    def expand(self, sketch: Sketch, beam: Beam) -> None:
        grid, ends = sketch
        find, gap = grid.find, 0
        for _ in b"CDHS":
            gap = find(b"\0", gap + 1)
            left = grid[gap - 1]
            if gap % 13 != 1 and not 0 < left < _KINGS:
                continue
            for card in _TWOS if gap % 13 == 1 else BYTE[left + 4]:
                source = find(BYTE[card])
                move, cost = source | gap << 6 | 1 << 12 | PROGRESS, self.step
                was, column = (source - 1) % 13, (gap - 1) % 13
                if was:
                    if grid[source - 1] >= _KINGS:
                        cost += _DEAD
                    elif not grid[source - 1]:
                        cost += _IDLE
                elif card < 12:
                    if not self.switches:
                        continue
                    move, cost = move ^ PROGRESS, 1 + _PLACED * (ends[source // 13] - source)
                # What a gap on its right gains by having this card before it, not a gap.
                opening = _IDLE - _DEAD if card >= _KINGS else _IDLE
                if was < 12:
                    if not grid[source + 1]:
                        cost += opening
                    elif grid[source + 1] == card + 4:
                        cost -= self.leading
                if column < 12:
                    if not grid[gap + 1] or gap + 1 == source:
                        cost -= opening
                    elif grid[gap + 1] == card + 4:
                        cost += self.leading
                if gap == ends[(gap - 1) // 13]:
                    cost -= _PLACED * (run_end(grid, gap, card) - gap)
                if source == ends[(source - 1) // 13]:
                    cost -= _CLEARING
                own = (card >> 2) - 2
                cost += self.astray[column - own] - self.astray[was - own]
                beam.offer(move, cost, SALT[card] * (gap - source))

    def advise(self, session: Session) -> int:
        game, switches = self.game, 0
        for age in range(1, _MEMORY):
            move = session.history.peek(-age)
            if not move or move == game.shuffle:
                break
            switches += is_switch(move)
        self.switches = switches < _SWITCHES and session.moves <= _LONG_GAME
        grid = bytearray(b"\1") + game.cells[1:53] + b"\1"
        ends = [start + game.sequence(start) for start in (1, 14, 27, 40)]
        beam = Beam(*_EFFORT)
        line = beam.plan((grid, ends), self.expand, after)
        if line and (beam.least < 0 or not is_switch(line[0])):
            return line[0]
        # The Shuffle is the lowest move, so it comes last.
        return max([NO_MOVE] + [move for move in game.moves() if not is_switch(move)])


def advisor(game: Montana) -> Advise:
    return Advisor(game).advise
