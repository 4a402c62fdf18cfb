"""Reads a save of format 1 into a log. docs/saves.md has that format too."""

from __future__ import annotations

from struct import calcsize, unpack_from

from engine.history import STEP_SIZE
from engine.saves.log import DAMAGED, FOREIGN
from engine.saves.position import (
    ASSISTED,
    GUIDED,
    HELPED,
    NO_POINTS,
    OVER,
    PLAYED,
    WON,
    Position,
)
from engine.saves.records import (
    CHECK_SIZE,
    MAGIC,
    PREFIX_SIZE,
    PRESS_SIZE,
    STEPS_BIAS,
    STEPS_MASK,
    seal,
    sealed,
    version_of,
)
from engine.saves.tally import Statistics

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from engine.saves.log import Log
    from engine.saves.records import Data

_POSITIONS = {0x80: "<IIHHHBB4sBBHb", 0x85: "<IIIIiBB4sBBHb"}
_TALLIES = {0x81: ("<IIHHHHHB2s", 0xFFFF), 0x86: ("<IIiiiiiB2s", 0x7FFFFFFF)}
_SETTINGS = 0x82
_MEND = 0x83
_RESET = 0x84
_FRAME_SIZE = 4
_NO_SLOT = 0xFF
_SCORED = 16  # Flags.
_LOW_SCORE_WINS = 32
_ABANDONED = 64  # An event.
_LONGEST_TEAR = 1024


def migrate(log: Log, data: Data, size: int, ids: list[str]) -> None:
    """`data` is a sector of `size` bytes, less its erased tail. `ids` names the games by slot."""
    first = seal(MAGIC + b"\1" + PREFIX_SIZE.to_bytes(2, "little"))
    if len(data) <= len(first) and all(b & first[at] == first[at] for at, b in enumerate(data)):
        return  # Nothing but the very first write, which may have been cut.
    snapshot_end = data[5] | data[6] << 8 if version_of(data) else 0
    save = _Save()
    end = save.read(data, snapshot_end)
    if not (snapshot_end or end > PREFIX_SIZE):
        log.verdict = FOREIGN
        return
    overrun = len(data) > min(end + _LONGEST_TEAR, size - 1)
    if save.damaged or overrun or not 0 < snapshot_end <= end:
        log.verdict = DAMAGED
    names = {slot: _name(slot, ids) for slot in list(save.positions) + list(save.tallies)}
    for slot, position in save.positions.items():
        if position.flags & (WON | HELPED):
            save.tally(slot).remember(position.number, position.flags & HELPED > 0)
        log.take(position.record(names[slot]))
    log.tallies = {names[slot]: tally.payload() for slot, tally in save.tallies.items()}
    log.name, log.settings, log.follows = names.get(save.slot, b""), save.settings, False


def _name(slot: int, ids: list[str]) -> bytes:
    """A game that this catalogue lacks is kept under a name that no id can have."""
    return (ids[slot] if slot < len(ids) else "#%d" % slot).encode()


class _Deal:
    """Answers for a session and its game, as far as `Statistics.count` asks."""

    repeat = False

    def __init__(self, position: Position, flags: int, score: int) -> None:
        self.game = self
        self.number, self.seconds, self.moves = position.number, position.seconds, position.moves
        self.helped, self.assisted = flags & HELPED > 0, flags & ASSISTED > 0
        self.low_score_wins = flags & _LOW_SCORE_WINS > 0
        self.score = lambda: score if flags & _SCORED else None


class _Save:
    def __init__(self) -> None:
        self.damaged = False
        self.settings = b""
        self.slot = -1  # The game in play.
        self.open: Position | None = None  # What a press would belong to.
        self.positions: dict[int, Position] = {}
        self.tallies: dict[int, Statistics] = {}

    def tally(self, slot: int) -> Statistics:
        return self.tallies.setdefault(slot, Statistics())

    def read(self, data: Data, snapshot_end: int) -> int:
        """Returns where the last sound record ends."""
        at = last = PREFIX_SIZE
        while at < len(data):
            end = self._take_press(data, at) if data[at] < 0x80 else self._take_frame(data, at)
            if end == at:
                self.open, at = None, at + 1
                continue
            self.damaged |= at > last and (data[at] != _MEND or last < snapshot_end)
            at = last = end
        return last

    def _take_press(self, data: Data, at: int) -> int:
        steps, position = (data[at] & STEPS_MASK) - STEPS_BIAS, self.open
        end = at + PRESS_SIZE + STEP_SIZE * max(0, steps)
        if not sealed(data, at, end) or (position and position.head + steps < 0):
            return at
        if position:
            position.take(data[at : end + CHECK_SIZE])
            if steps > 0 and not position.flags & PLAYED:
                position.flags |= PLAYED
                self.tally(self.slot).played += 1
        return end + CHECK_SIZE

    def _take_frame(self, data: Data, at: int) -> int:
        if at + _FRAME_SIZE > len(data) or data[at] == 0xFF:
            return at
        kind, slot, size = unpack_from("<BBH", data, at)
        end: int = at + _FRAME_SIZE + size
        if not sealed(data, at, end):
            return at
        payload, self.open = bytes(data[at + _FRAME_SIZE : end]), None
        if kind in _POSITIONS and not payload:
            self.positions.pop(slot, None)
            if slot in (self.slot, _NO_SLOT):
                self.slot = -1
        elif kind in _POSITIONS:
            self.damaged |= not self._take_position(_POSITIONS[kind], slot, payload)
        elif kind in _TALLIES:
            self.damaged |= not self._take_tally(kind, slot, payload)
        elif kind == _SETTINGS:
            self.settings = payload
        elif kind == _RESET:
            for each in [each for each in self.tallies if slot in (each, _NO_SLOT)]:
                self.tallies[each] = self.tallies[each].cleared()
        return end + CHECK_SIZE

    def _take_position(self, layout: str, slot: int, payload: bytes) -> bool:
        start, position, earlier = calcsize(layout), Position(), self.positions.get(slot)
        if len(payload) < start:
            return False
        fields = unpack_from(layout, payload)
        position.number, position.seconds, position.moves, position.penalty = fields[:4]
        score, flags, events, position.lowered, size, count, held, steps = fields[4:]
        older, added = start + size * count, len(payload) - STEP_SIZE * max(steps, 0)
        if not start < older <= added or (added - older) % STEP_SIZE or held + steps < 0:
            return False
        position.flags = flags & (PLAYED | WON | OVER | ASSISTED | GUIDED | HELPED)
        position.points = NO_POINTS
        position.tables = [payload[at : at + size] for at in range(start, older, size)]
        if not held:
            position.steps = bytearray(payload[older:added])
        elif earlier and (earlier.head, earlier.number) == (held, position.number):
            kept = bytes(earlier.steps[: STEP_SIZE * (held + min(steps, 0))])
            position.steps = bytearray(payload[older:added] + kept + payload[added:])
        position.head = position.mark = len(position.steps) // STEP_SIZE
        self.open = self.positions[slot] = position
        self.slot = slot
        if events & _ABANDONED:
            self.tally(slot).streak = 0
        if events:
            deal: Any = _Deal(position, flags, score)
            self.tally(slot).count(events, deal)
        return True

    def _take_tally(self, kind: int, slot: int, payload: bytes) -> bool:
        layout, none = _TALLIES[kind]
        if len(payload) < calcsize(layout):
            return False
        fields, tail = unpack_from(layout, payload), payload[calcsize(layout) :]
        tally = self.tallies[slot] = self.tally(slot).cleared()
        tally.played, tally.won, tally.streak, tally.best_streak = fields[:4]
        bests = [None if best == none else best for best in fields[4:7]]
        tally.best_time, tally.fewest_moves, tally.best_score = bests
        tally.best_score_assisted = fields[7] > 0
        tally.deal_cursor = tail[5:13] if fields[8] == b"\0\0" else fields[8]
        if len(tail) >= 5:
            marks, tally.helped_wins = unpack_from("<BI", tail)
            tally.best_time_helped, tally.fewest_moves_helped = marks & 1 > 0, marks & 2 > 0
            tally.best_score_helped = marks & 4 > 0
        return True
