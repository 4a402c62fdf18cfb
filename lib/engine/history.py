"""The moves made and undone, two bytes each, in a ring that forgets the oldest."""

from __future__ import annotations

from array import array

from engine.moves import AUTOMATIC, NO_MOVE, count_of, make_move, source_of, target_of

# A thousand moves, plus every automatic step that one deal can have.
CAPACITY = 1080
STEP_SIZE = 2


def pack_move(move: int, places: int) -> int:
    """Sixteen bits do, because games with many places move few cards at a time."""
    record = (count_of(move) * places + target_of(move)) * places + source_of(move)
    return record << 1 | (move >= AUTOMATIC)


def unpack_move(record: int, places: int) -> int:
    rest = (record >> 1) // places
    move = make_move((record >> 1) % places, rest % places, rest // places)
    return move | AUTOMATIC if record & 1 else move


class History:
    def __init__(self) -> None:
        self.records = array("H", bytes(STEP_SIZE * CAPACITY))
        self.clear(0)

    def clear(self, places: int) -> None:
        self.places = places
        self.head = 0
        self.done = 0
        self.undone = 0

    def peek(self, offset: int) -> int:
        """The next step to redo at 0, the last one made at -1, and so on; else NO_MOVE."""
        if not -self.done <= offset < self.undone:
            return NO_MOVE
        return unpack_move(self.records[(self.head + offset) % CAPACITY], self.places)

    def push(self, move: int) -> None:
        """Record a step. Repeating what was undone keeps the rest there to redo."""
        record = pack_move(move, self.places)
        self.undone = self.undone - 1 if self.undone and self.records[self.head] == record else 0
        self.records[self.head] = record
        self.head = (self.head + 1) % CAPACITY
        if self.done < CAPACITY:
            self.done += 1
        else:
            # An automatic step cannot be undone without the move that caused it.
            while self.records[(self.head - self.done) % CAPACITY] & 1:
                self.done -= 1

    def pop(self) -> int:
        move = self.peek(-1)
        self.head = (self.head - 1) % CAPACITY
        self.done -= 1
        self.undone += 1
        return move

    def packed(self, first: int, last: int) -> bytes:
        """The steps from one offset up to another, as `peek` counts them and a save holds them."""
        if first >= last:
            return b""
        start, end = (self.head + first) % CAPACITY, (self.head + last) % CAPACITY
        if start < end:
            return bytes(self.records[start:end])
        return bytes(self.records[start:]) + bytes(self.records[:end])

    def unpack(self, packed: bytes, done: int) -> None:
        """Fill a cleared history with a save's steps, of which so many are done. They must fit."""
        steps, start = array("H", packed), 0
        # An automatic step cannot be undone without the move that caused it.
        while start < done and steps[start] & 1:
            start += 1
        self.head = self.done = done - start
        self.undone = len(steps) - done
        self.records[: len(steps) - start] = steps[start:]
