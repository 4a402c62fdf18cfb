"""What is measured, and the budgets."""

import math
import statistics
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple

KB = 1000  # As in "a Pico W has 126 KB free".


@dataclass(frozen=True)
class PerGame:
    games: dict[str, float]
    gather: Callable[[Iterable[float]], float]

    @property
    def value(self) -> float:
        return self.gather(self.games.values())


Figures = dict[str, float | PerGame]


def worst(games: dict[str, float]) -> PerGame:
    return PerGame(games, max)


def mean(games: dict[str, float]) -> PerGame:
    return PerGame(games, statistics.fmean)


def percentile_99(values: Iterable[float]) -> float:
    ordered = sorted(values)
    return ordered[math.ceil(0.99 * len(ordered)) - 1]


def merge(figures: Figures, more: Figures) -> None:
    for key, figure in more.items():
        known = figures.get(key)
        if isinstance(known, PerGame) and isinstance(figure, PerGame):
            figure = PerGame(known.games | figure.games, figure.gather)
        figures[key] = figure


class Row(NamedTuple):
    key: str
    meaning: str
    budget: float | None = None
    places: int = 0
    floor: bool = False  # The budget is the least that will do.


Rows = tuple[Row, ...]


ROWS = (
    Row("table_overhead_bytes", "a table beyond one byte a card", 32),
    Row("history_bytes_per_move", "a history record", 2),
    Row("engine_heap_kb", "engine, one game and history", 24, places=2),
    Row("saves_heap_kb", "the code that saves, with the fullest save", places=2),
    Row("firmware_heap_kb", "firmware after a hint, less the libraries", places=2),
    Row("boot_heap_kb", "smallest heap for a tour of every game", 120, places=2),
    Row("toured_heap_kb", "most kept in that tour, with the libraries", places=2),
    Row("leak_bytes", "growth over 10,000 presses", 0),
    Row("cursor_alloc_bytes", "allocated by a cursor press", 0),
    Row("call_depth", "deepest chain of calls"),
    Row("stack_bytes", "most Python stack in use", 1450),
    Row("cursor_bus_bytes", "bus bytes a cursor press, median", 200),
    Row("idle_bus_bytes", "bus bytes while nothing changes", 0),
    Row("presses_per_move", "presses a move, mean of the games", 2.2, places=2),
    Row("presses_per_move_assist", "the same with Assist", 1.9, places=2),
)


_SLIDES = (
    Row("slide_ms", "and to the end of its slide"),
    Row("slide_fps", "frames a second in slides, mean", 30, floor=True),
)


def emulated_rows(colours: int) -> Rows:
    """The emulator's time is counted, so it is the same on every computer."""

    def row(key: str, meaning: str, one_bit: float, colour: float, places: int = 0) -> Row:
        return Row(key, meaning, one_bit if colours == 2 else colour, places)

    return (
        row("resume_ms", "power-on to the resumed table", 2300, 2500),
        row("cursor_ms", "cursor, 99th percentile", 33, 25, 1),
        row("move_ms", "move, pick-up, undo or deal, to its first frame", 100, 60),
        *(_SLIDES if colours > 2 else ()),
        row("menu_ms", "the menu opens, after the hold", 150, 150),
        row("step_ms", "a step within a menu's page", 60, 50),
        row("page_ms", "any other page", 250, 250),
        row("back_ms", "back to the table", 150, 200),
        row("hint_ms", "hint", 300, 450),
        row("new_game_ms", "new deal or another game, to its first frame", 600, 600),
        row("way_ms", "Show the way, to its first move", 1000, 1000),
        row("way_move_ms", "and to each next", 300, 300),
        row("unread_ms", "keys unread at any other time", 200, 200),
        row("free_heap_kb", "least heap free after a collection", 45, 40, 1)._replace(floor=True),
        row("stack_bytes", "most Python stack in use", 1450, 1450),
    )


def summary(figures: Figures, rows: Rows) -> dict[str, object]:
    """The figures as `--json` prints them."""
    result: dict[str, object] = {}
    games: dict[str, dict[str, float]] = {}
    for row in rows:
        if row.key in figures:
            result[row.key] = value_of(figures, row)
            figure = figures[row.key]
            for game, value in figure.games.items() if isinstance(figure, PerGame) else ():
                games.setdefault(game, {})[row.key] = round(value, row.places or None)
    return result | {"games": games}


def value_of(figures: Figures, row: Row) -> float:
    figure = figures[row.key]
    return round(figure.value if isinstance(figure, PerGame) else figure, row.places or None)


def past_budget(figures: Figures, rows: Rows) -> list[Row]:
    return [
        row
        for row in rows
        if row.key in figures
        and row.budget is not None
        and (value_of(figures, row) - row.budget) * (-1 if row.floor else 1) > 0
    ]
