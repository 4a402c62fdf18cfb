"""The proven deals and their grades. docs/solver.md gives the format of `deals/<game id>.bin`.

A file is read a few bytes at a time. One that is missing or damaged lists no deals.
"""

from __future__ import annotations

import struct

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

EASY = 1
MEDIUM = 2
HARD = 3

SIGNATURE = b"Way1"
HEADER = 8

_EASY_START = 3  # So many easy deals open a round, unless the player chooses a grade.


def usual_count(game_id: str) -> int:
    """A table opens with this many deals of any grade. The rest were added for their grades."""
    return 1000 if game_id == "klondike" else 256


def path(game_id: str) -> str:
    # A board has no os.path, and this file may be winnable.py or winnable.mpy.
    return __file__[: __file__.rfind("winnable.")] + "deals/" + game_id + ".bin"


def _number_at(file: BinaryIO, offset: int) -> int:
    file.seek(offset)
    return int.from_bytes(file.read(2), "little")


def _count(file: BinaryIO) -> int:
    return _number_at(file, 4) if file.read(4) == SIGNATURE else 0


def _index_of(file: BinaryIO, count: int, number: int) -> int:
    low, high = 0, count
    while low < high:
        middle = (low + high) // 2
        found = _number_at(file, HEADER + 2 * middle)
        if found == number:
            return middle
        if found < number:
            low = middle + 1
        else:
            high = middle
    raise OSError("not listed")


def grade(game_id: str, number: int) -> int:
    """EASY, MEDIUM or HARD; 0 if the deal is not proven."""
    try:
        with open(path(game_id), "rb") as file:
            count = _count(file)
            file.seek(HEADER + 2 * count + _index_of(file, count, number))
            found = int.from_bytes(file.read(1), "little")
    except OSError:
        return 0
    return found if found <= HARD else 0


def packed_line(game_id: str, number: int) -> bytes | None:
    """The deal's winning line, as `games.ways` reads it; None if the deal is not proven."""
    try:
        with open(path(game_id), "rb") as file:
            count = _count(file)
            index = _index_of(file, count, number)
            file.seek(HEADER + 3 * count)
            lengths = file.read(index + 1)
            if len(lengths) <= index:
                return None
            file.seek(HEADER + 4 * count + sum(lengths) - lengths[index])
            line = file.read(lengths[index])
    except OSError:
        return None
    return line


def next_deal(game_id: str, wanted: int, cursor: bytes, entropy: int) -> tuple[int, bytes]:
    """A deal of the `wanted` grade (0 for any), and the cursor to give next time.

    The deal is 0 if the game has none. The cursor holds where this player's round of the table
    starts, and how many steps of the round each grade has taken.
    """
    if len(cursor) == 8:
        start, *steps = struct.unpack("<4H", cursor)
    else:  # Two bytes are a start alone. The deals just before it have been had.
        start, steps = int.from_bytes(cursor[:2], "little") or entropy & 0xFFFF, [0, 0, 0]
    try:
        with open(path(game_id), "rb") as file:
            count = _count(file)
            file.seek(HEADER + 2 * count)
            grades = file.read(count)
            if not count or len(grades) < count:
                return 0, cursor
            index = _take_next(grades, usual_count(game_id), wanted, start, steps)
            number = _number_at(file, HEADER + 2 * index)
    except OSError:
        return 0, cursor
    return number, struct.pack("<4H", start, *steps)


def _take_next(grades: bytes, usual: int, wanted: int, start: int, steps: list[int]) -> int:
    """The index of the round's first deal that is wanted and not yet had. Moves `steps` past it."""
    count = len(grades)
    if bytes((wanted,)) not in grades:
        wanted = 0
    if not wanted and _is_beginner(grades, min(usual, count), start, steps):
        wanted = EASY
    step = steps[wanted - 1] if wanted else min(steps)
    while True:
        index = _index_at(step % count, start, min(usual, count), count)
        found = grades[index]
        if (found == wanted) if wanted else (step >= steps[(found - 1) % 3]):
            break
        step += 1
    for other in (wanted - 1,) if wanted else range(3):
        steps[other] = max(steps[other], step + 1)
    # A round that every grade has finished is forgotten, and none gets more than one ahead.
    finished = min(steps) >= count
    for other in range(3):
        if finished or steps[other] >= min(2 * count, 0xFFFF):
            steps[other] -= count
    return index


def _is_beginner(grades: bytes, usual: int, start: int, steps: list[int]) -> bool:
    """Whether the round has given only easy deals so far, and is to give one more."""
    if steps[MEDIUM - 1] or steps[HARD - 1]:
        return False
    owed = min(_EASY_START, grades.count(bytes((EASY,))))
    for step in range(min(steps[EASY - 1], len(grades))):
        owed -= grades[_index_at(step, start, usual, len(grades))] == EASY
        if not owed:
            break
    return owed > 0


def _index_at(step: int, start: int, usual: int, count: int) -> int:
    """A round goes up through the usual deals from `start`, so those just before it come last.

    The added deals take every other turn for as long as they last.
    """
    added = count - usual
    pairs = min(added, usual)
    if step < 2 * pairs:
        from_added, turn = step % 2 == 1, step // 2
    else:
        from_added, turn = added > usual, step - pairs
    return usual + (start + turn) % added if from_added else (start + turn) % usual
