"""Finds the fewest presses that make a move, by trying keys on a copy of the real table screen."""

import copy
from collections import deque
from collections.abc import Iterable

from app.keys import DOWN, LEFT, RIGHT, UP, A
from app.screens.advice import Banner
from app.table import TableScreen
from sim.headless import BUTTON_WORDS, Handheld


class _Rehearsal(TableScreen):
    """Takes keys like the table that it copies, but notes a move instead of making it."""

    made = 0

    def __init__(self, table: TableScreen) -> None:
        vars(self).update(vars(table))
        self.cursor = copy.copy(table.cursor)
        self.cursor.offers = list(table.cursor.offers)
        self.session = copy.copy(table.session)
        self.game = copy.copy(table.game)  # Golf's penalty lands on this copy.
        self.homing = 0

    def play(self, move: int) -> None:
        self.made = move

    def update(self) -> None:
        pass


def reachable(table: TableScreen) -> dict[int, list[str]]:
    """Every move that the table's buttons can make from here, with its shortest key words."""
    return dict(_search(table))


def _search(table: TableScreen) -> Iterable[tuple[int, list[str]]]:
    queue: deque[tuple[TableScreen, list[str]]] = deque([(table, [])])
    seen = set()
    found = set()
    while queue:
        screen, words = queue.popleft()
        for key in (A, DOWN, RIGHT, LEFT, UP):
            trial = _Rehearsal(screen)
            trial.press(key)
            path = [*words, BUTTON_WORDS[key]]
            cursor = trial.cursor
            state = (
                cursor.stop,
                cursor.depth,
                cursor.choice if cursor.offers else None,
                cursor.ready,
            )
            if trial.made:
                if trial.made not in found:
                    found.add(trial.made)
                    yield trial.made, path
            elif state not in seen:
                seen.add(state)
                queue.append((trial, path))


def keys_for(table: TableScreen, move: int) -> list[str]:
    """The shortest key words that make a legal move."""
    if move == table.game.shuffle:
        asks = len(table.game.moves()) > 1
        return ["hold-a", "up", "a", "a"] if asks else ["hold-a", "a"]
    return next(words for made, words in _search(table) if made == move)


def play_line(handheld: Handheld, moves: Iterable[int]) -> list[str]:
    """Make the moves by buttons, until they run out or the game finishes itself.

    Returns the words pressed.
    """
    app = handheld.app
    pressed: list[str] = []
    for move in moves:
        table = app.table
        assert table
        if app.page is not table:
            if not isinstance(app.page, Banner):  # The finish or the win, then.
                break
            pressed.append("left")
            handheld.press("left")
        words = keys_for(table, move)
        handheld.press(" ".join(words))
        pressed += words
    return pressed
