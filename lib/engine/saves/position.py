"""One game's saved position, and the records that say it. Needs no rules."""

from __future__ import annotations

from struct import calcsize, pack, unpack_from

from engine.history import STEP_SIZE
from engine.saves.records import (
    CHECK_SIZE,
    POSITION,
    PRESS_SIZE,
    STEPS_BIAS,
    STEPS_MASK,
    frame_end,
    frame_parts,
    payload_of,
    seal,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.saves.records import Data

PLAYED = 1
WON = 2  # Stays set through undo and restart, so that a deal is won once.
OVER = 4  # Won, or a round of a low-score game played out.
ASSISTED = 8
REPEAT = 16  # The deal had been won or helped before it was dealt.
GUIDED = 64
HELPED = 128

MOST_STEPS = 800  # Of history that is kept, where there is room.
NO_POINTS = -0x80000000  # The position comes from a release that kept none.

# Flags, deal, seconds, moves, penalty, points, lowered cards, table size and tables. The last three
# are a position's head, mark and detour, or an update's head before it, its steps, and 0.
_FIELDS = "<BIIIIi4sBBHhH"
_MOST = 0xFFFFFFFF
_PENALTY_SHIFT = 6


class Position:
    """A table, and the steps of history round it, as `History` packs them.

    The player is `head` steps along `steps`. The table, its `moves` and its `points` are those of
    an earlier moment: `mark` steps along, and then down a `detour` that has since been abandoned.
    """

    flags = number = seconds = moves = penalty = points = head = mark = 0
    lowered = bytes(4)
    detour = b""

    def __init__(self) -> None:
        self.tables: list[bytes] = []  # The table, and then the one before each Shuffle.
        self.steps = bytearray()

    def distance(self) -> int:
        """The steps that a resume must make or undo."""
        return len(self.detour) // STEP_SIZE + abs(self.head - self.mark)

    def advance(self, count: int, made: Data) -> None:
        """Undo, for a negative count, or make steps. Those that were undone stay if they match."""
        at = STEP_SIZE * self.head
        if count > 0 and self.steps[at : at + len(made)] != made:
            if self.head < self.mark:
                self.detour = bytes(self.steps[at : STEP_SIZE * self.mark]) + self.detour
                self.mark = self.head
            self.steps[at:] = made
        self.head += count

    def trimmed(self, most: int) -> Position:
        """With that many steps round the head, half each way, and those that lead to the table."""
        head, ahead = self.head, len(self.steps) // STEP_SIZE - self.head
        ahead = min(ahead, max(most // 2, most - head))
        first = max(0, min(self.mark, head, head + ahead - most))
        twin = Position()
        for field, value in self.__dict__.items():
            setattr(twin, field, value)
        twin.steps = self.steps[STEP_SIZE * first : STEP_SIZE * max(self.mark, head + ahead)]
        twin.head, twin.mark = head - first, self.mark - first
        return twin

    def record(self, name: bytes, tally: bytes = b"") -> bytes:
        """It can carry the game's statistics, so that the two cannot come apart."""
        return b"".join(self.parts(name, tally))

    def parts(self, name: bytes, tally: bytes = b"") -> list[bytes | bytearray]:
        """Those of its `record`, with no copy of the steps."""
        counts = (self.head, self.mark, len(self.detour))
        return frame_parts(POSITION, name, self.payload(tally, counts), self.detour, self.steps)

    def payload(self, tally: bytes, counts: tuple[int, int, int]) -> bytes:
        fields = pack(
            _FIELDS,
            self.flags,
            self.number,
            min(self.seconds, _MOST),
            min(self.moves, _MOST),
            min(self.penalty, _MOST),
            self.points,
            self.lowered,
            len(self.tables[0]),
            len(self.tables),
            *counts,
        )
        return bytes((len(tally),)) + tally + fields + b"".join(self.tables)

    def take(self, data: Data) -> None:
        """Apply sound records and presses. ValueError if one is malformed."""
        at = self._take_presses(data, 0)
        while at < len(data):
            self._take_table(data[at], payload_of(data, at))
            at = self._take_presses(data, frame_end(data, at))

    def _take_table(self, kind: int, payload: memoryview) -> None:
        """All that takes heap comes before any field is set, so running out changes nothing."""
        start = 1 + payload[0] + calcsize(_FIELDS)
        if len(payload) < start:
            raise ValueError("short position")
        fields = unpack_from(_FIELDS, payload, 1 + payload[0])
        first, (points, lowered, size, count, head, mark, detour) = fields[:5], fields[5:]
        end = start + size * count
        if not start < end <= len(payload) - detour or (len(payload) - end | detour) % STEP_SIZE:
            raise ValueError("malformed position")
        tables = [bytes(payload[at : at + size]) for at in range(start, end, size)]
        if kind == POSITION:
            self.detour, self.steps = (
                bytes(payload[end : end + detour]),
                bytearray(payload[end + detour :]),
            )
            self.head, self.mark = head, mark
        else:
            if (self.number, self.head) == (first[1], head):
                self.advance(mark, payload[end:])
            else:  # Part of the history was in a damaged record, and all of it is dropped.
                self.steps, self.head = bytearray(), 0
            self.mark, self.detour = self.head, b""
        self.flags, self.number, self.seconds, self.moves, self.penalty = first
        self.points, self.lowered, self.tables = points, lowered, tables
        if min(self.head, self.mark) < 0 or STEP_SIZE * max(self.head, self.mark) > len(self.steps):
            raise ValueError("malformed history")

    def _take_presses(self, data: Data, at: int) -> int:
        size = len(data)
        while at < size and (first := data[at]) < POSITION:
            count = (first & STEPS_MASK) - STEPS_BIAS
            end = at + PRESS_SIZE + (STEP_SIZE * count if count > 0 else 0)
            if self.head + count >= 0:  # Else what it undoes was in a damaged record.
                self.advance(count, data[at + PRESS_SIZE : end])
            self.penalty += first >> _PENALTY_SHIFT
            self.seconds += data[at + 1]
            at = end + CHECK_SIZE
        return at


def press(count: int, made: bytes, penalty: int, seconds: int) -> bytes:
    """The record of steps that were `made`, or if negative undone. Empty if it cannot say so."""
    if not (0 <= penalty <= 1 and 0 <= seconds <= 255 and abs(count) < STEPS_BIAS):
        return b""
    return seal(bytes((penalty << _PENALTY_SHIFT | count + STEPS_BIAS, seconds)) + made)
