"""Measurements that call the engine directly. Each prints its numbers on one line."""

from __future__ import annotations

import host  # type: ignore[import-not-found]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_WRAP = 1 << 29


def least_microseconds(work: Callable[[], object], repeats: int, enough: int = 0) -> int:
    """The quickest of several runs. One that takes less than `enough` is not repeated."""
    least = _WRAP
    for _ in range(repeats):
        host.collect()
        start = host.microseconds()
        work()
        least = min(least, (host.microseconds() - start) % _WRAP)
        if least < enough:
            break
    return least


def _session(slot: int, number: int) -> Any:
    import games
    from engine.session import Session

    session = Session()
    session.start(games.rules(slot)(number))
    return session


def hints(slot: int, number: int, line: list[int], stride: int) -> None:
    """The slowest hint along a line of play, and the time to load its code."""
    import games

    session = _session(slot, number)
    loading = least_microseconds(lambda: list(games.prepare_hints(session.game)), 1)
    slowest = 0
    for index, move in enumerate(line):
        if index % stride == 0:
            slowest = max(slowest, least_microseconds(lambda: games.hint(session), 3, slowest))
        session.apply(move)
    print(slowest, loading)


def klondikes(number: int, piles: Any, line: list[int], plain_line: Any) -> None:
    """Bytes for a table and microseconds for a win: ours, and then the baseline's."""
    plain = __import__("baseline").Klondike
    session = _session(0, number)
    rules = type(session.game)
    tables: list[Any] = [None, None]
    empty = host.kept()
    tables[0] = rules(number)
    ours = host.kept()
    tables[1] = plain(piles)
    sizes = ours - empty, host.kept() - ours
    cells = bytes(tables[0].cells)
    plain_line = [tuple(move) for move in plain_line]

    def win() -> None:
        game = rules(number, cells)
        session.start(game)
        for move in line:
            assert move in game.moves()
            session.apply(move)
        assert game.won()

    def plain_win() -> None:
        game = plain(piles)
        for move in plain_line:
            assert move in game.moves()
            game.play(move)
        assert sum(map(len, game.piles[7:11])) == 52

    # In turns, so that neither has a warmer interpreter.
    turns = [(least_microseconds(win, 1), least_microseconds(plain_win, 1)) for _ in range(12)]
    taken = [sorted(times)[len(times) // 2] for times in zip(*turns)]  # noqa: B905
    print(sizes[0], taken[0], sizes[1], taken[1])
