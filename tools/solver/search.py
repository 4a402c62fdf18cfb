"""A beam search that widens with each sweep and drops nothing, so that it ends exhaustive."""

import enum
import math
import time
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from heapq import heappop, heappush
from typing import Any

from engine.game import Game
from tools.solver.families import passes_for, strategy_for
from tools.solver.shorten import cut_detours
from tools.solver.strategy import Step, Strategy, wins

# A waiting position, its key and their share of the containers, rounded up.
BYTES_PER_POSITION = 600

_QUICK_SHARE = 0.6  # Of the time and positions, the most that a quick pass may take.
_CHECK_EVERY = 64

# A narrow beam may wander. A line that is too long is looked for again, with wider ones.
_SECOND_TRIES = (8, 4, 30, 16)
_SECOND_POSITIONS = 30_000

# Priority, tie-break, cells, moves made, the step that led here, and the node before.
_Node = tuple[float, int, bytes, int, Step, Any]


class Verdict(enum.Enum):
    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"
    UNKNOWN = "unknown"


@dataclass(frozen=True)
class Limits:
    seconds: float = math.inf
    megabytes: float = 1024
    positions: float = math.inf  # Unlike a time limit, this gives every machine the same answer.


@dataclass(frozen=True)
class Result:
    verdict: Verdict
    positions: int  # How many had their moves tried.
    line: list[int] = field(default_factory=list)
    limit: str = ""  # What ran out, if the verdict is unknown: "time", "memory" or "positions".


def search(game: Game, limits: Limits, report: Callable[[int], None] | None = None) -> Result:
    """Search from the game's position, which is left as it is. `report` gets the count so far."""
    if game.won():
        return Result(Verdict.WINNABLE, 0)
    passes = _Search(game, limits, report)
    for strategy, thorough in passes_for(game):
        result = passes.run(strategy, thorough)
        if wins(game, result.line) or (thorough and strategy.proves and not result.line):
            break
    return result


def solve(game: Game, limits: Limits, report: Callable[[int], None] | None = None) -> Result:
    """As `search`, with the winning line shortened."""
    result = search(game, limits, report)
    return replace(result, line=shortened(game, result.line))


def find_easy_win(game: Game) -> list[int]:
    """A winning line if a short search finds one, else []. Every machine gives the same answer."""
    strategy = strategy_for(game)
    line = _hunt(game, strategy.hunt_positions, strategy.widening)
    for widening in _SECOND_TRIES:
        if len(line) > strategy.long_line:
            line = min(line, _hunt(game, _SECOND_POSITIONS, widening) or line, key=len)
    return line


def _hunt(game: Game, positions: int, widening: float) -> list[int]:
    """The first pass; a later one only if that gives a line against the rules."""
    line: list[int] = []
    for strategy, thorough in passes_for(game):
        strategy.widening = widening
        line = _Search(game, Limits(positions=positions), None).run(strategy, thorough, 1).line
        if not line or wins(game, line):
            break
    return shortened(game, line)


def shortened(game: Game, line: list[int]) -> list[int]:
    return line and cut_detours(game, strategy_for(game).shorten(line))


def _line_to(node: _Node | None) -> list[int]:
    steps = []
    while node:
        steps.append(node[4])
        node = node[5]
    return [move for step in reversed(steps) for move in step]


class _Search:
    def __init__(self, game: Game, limits: Limits, report: Callable[[int], None] | None) -> None:
        self.start = bytes(game.cells)
        self.limits = limits
        self.report = report
        self.began = time.monotonic()
        self.positions = 0

    def spent(self, stored: int, share: float) -> str:
        """The limit that has been reached, if any."""
        if self.report:
            self.report(self.positions)
        if stored * BYTES_PER_POSITION > self.limits.megabytes * 2**20:
            return "memory"
        if self.positions >= self.limits.positions * share:
            return "positions"
        return "time" if time.monotonic() - self.began >= self.limits.seconds * share else ""

    def run(self, strategy: Strategy[Any], thorough: bool, share: float = _QUICK_SHARE) -> Result:
        """One pass. Unless it can prove a loss, it may use only `share` of the limits."""
        cells = strategy.game.cells
        cells[:] = self.start
        seen = {strategy.key()}
        levels: defaultdict[int, list[_Node]] = defaultdict(list)
        level, width = strategy.level(-1), 1.0
        levels[level].append((0, 0, self.start, 0, (), None))
        while True:
            waiting = levels[level]
            for _ in range(int(width)):
                if not waiting:
                    break
                self.positions += 1
                node = heappop(waiting)
                cells[:] = node[2]
                for step in strategy.steps(thorough):
                    key = strategy.key()
                    if key in seen:
                        continue
                    if strategy.game.won():
                        return Result(Verdict.WINNABLE, self.positions, [*_line_to(node), *step])
                    seen.add(key)
                    if not strategy.lost():
                        made = node[3] + len(step)
                        priority = strategy.cost() + strategy.move_cost * made
                        child = (priority, -len(seen), bytes(cells), made, step, node)
                        heappush(levels[strategy.level(level)], child)
                if self.positions % _CHECK_EVERY == 0:
                    limit = self.spent(len(seen), 1 if thorough and strategy.proves else share)
                    if limit:
                        return Result(Verdict.UNKNOWN, self.positions, limit=limit)
            if not waiting:
                del levels[level]
            if not levels:
                return Result(Verdict.UNWINNABLE if thorough else Verdict.UNKNOWN, self.positions)
            if level + 1 in levels:
                level += 1
            elif level < max(levels):
                level = min(later for later in levels if later > level)
            else:
                level, width = min(levels), width * strategy.widening
