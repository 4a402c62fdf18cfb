"""Keeps the storage level with the log in RAM, by appends where it can and by few erases."""

from __future__ import annotations

from engine.history import STEP_SIZE
from engine.modules import load
from engine.saves.position import KEPT_STEPS, PLAYED, Position, read_presses
from engine.saves.records import FRAME_SIZE, NO_SLOT, POSITION, frame_size, read_frame

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from hal.contract import Storage

    Fetch = Callable[[int, int], bytes]  # The sector's bytes from a start to an end.

# What reading can find.
_UNREAD = -1
SOUND = 0
DAMAGED = 1
NEWER = 2
FOREIGN = 3

CHUNK = 256  # The most that is copied at once, since a large hole in the heap is rare.

# Bytes free. The last is never used, so that a log that was cut short or overrun shows.
_LAST_BYTE = 1
_CLOCK_ROOM = 16  # A press leaves this for the clock, which is stored at sleep and never erases.
_NEARLY_FULL = 160

# A compaction's stages count down, so that the keys are read between them. Each import is one,
# because a board collects garbage after it.
_COMPACTION_CODE = ("engine.saves.tally", "engine.saves.reader", "engine.saves.compaction")
_BUILD = 2
_REWRITE = 1
_MOST_SHORTAGES = 20

# Where every write erases, each is paid for with play. 2.4 an hour is 10,000 in eleven years.
_PLAY_AN_ERASE = 25 * 60
_MOST_OWED = 3 * _PLAY_AN_ERASE  # Enough to forgive nothing at two sittings a day.
_OVERDUE = -5 * 60  # By then, stop waiting for a pause to write in.


class Log:
    """What a run of records comes to. `engine.saves.reader` fills it in."""

    def __init__(self, fetch: Fetch) -> None:
        self.fetch = fetch
        self.verdict = SOUND
        self.snapshot_end = 0  # Where the last compaction's records end.
        self.end = 0  # Where the next record goes.
        self.preface = b""  # What must be written before it.
        self.slot = -1  # The game in play.
        self.settings = b""
        self.owed = 0  # Seconds of play before the next erase is paid for.
        self.open: Position | None = None  # The position that a press would belong to.
        self.positions: dict[int, Position] = {}
        # To spare the heap, a position untouched since the last compaction is only an offset.
        self.resting: dict[int, int] = {}
        self.tallies: dict[int, bytes] = {}
        self.unknown: dict[int, bytes] = {}  # A later release's: the last by kind and slot.

    def slots(self) -> list[int]:
        """The games that have a position."""
        return sorted(list(self.positions) + list(self.resting))

    def rested(self, slot: int) -> bytes:
        """The record of a resting position."""
        at = self.resting[slot]
        return self.fetch(at, at + frame_size(self.fetch(at, at + FRAME_SIZE)))

    def position(self, slot: int) -> Position | None:
        if slot not in self.resting:
            return self.positions.get(slot)
        kind, _, payload, _ = read_frame(self.rested(slot), 0) or (POSITION, slot, b"", 0)
        position = Position()
        try:
            position.read(kind, bytes(payload), None)
        except ValueError:
            self.drop(slot)
            self.verdict = DAMAGED
            return None
        return position

    def drop(self, slot: int) -> None:
        self.positions.pop(slot, None)
        self.resting.pop(slot, None)
        if slot in (self.slot, NO_SLOT):
            self.slot = -1


class Sector:
    """The log takes every record, so play goes on alike when the storage is not written."""

    def __init__(self, storage: Storage | None, reserve: bool) -> None:
        self.storage = storage
        self.always_erases: bool = getattr(storage, "always_erases", False)
        self._image = bytearray()  # A compacted sector, until the storage has taken it.
        self._reserve = bytearray(storage.size if storage and reserve else 0)
        self._blank = bytearray()  # For a compaction's image. One that is put off keeps it.
        self._shortages = 0  # Compactions in a row that found no heap for their image.
        self.log = Log(self._fetch)
        self.log.verdict = _UNREAD
        self.failed = False
        self.may_erase = True
        self.stages = 0  # Left of a planned compaction.
        self.unwritten = False  # The storage lacks more than the clock, until the next erase.
        self.touched = False  # Set as `add` begins to change the log, after it has loaded its code.

    def read(self) -> None:
        from engine.saves.reader import read_image

        self.log, self.stages, self._image = Log(self._fetch), 0, bytearray()
        if self.storage:
            try:
                read_image(self.log, self.storage.read(0, self.storage.size))
            except (OSError, MemoryError):
                self.failed = True

    def _fetch(self, start: int, end: int) -> bytes:
        if self._image or not self.storage:
            return bytes(self._image[start:end])
        try:
            return bytes(self.storage.read(start, min(end, self.storage.size)))
        except OSError:
            self.failed = True
            return b""

    def writable(self) -> Storage | None:
        return None if self.failed or self.log.verdict != SOUND else self.storage

    def add(self, record: bytes, pressed: bool = True) -> None:
        """Store a record. One that only moves the clock is not `pressed`, and causes no erase."""
        if self.stages == _REWRITE:  # The storage must hold the image before anything follows it.
            self.upkeep()
        log, storage = self.log, self.writable()
        if record[0] < POSITION and log.open and log.open.flags & PLAYED:
            self.touched = True
            read_presses(record, 0, log.open)  # As the reader would, without loading it.
        else:
            from engine.saves.reader import take

            self.touched = True
            take(log, record)
        if storage and not self.always_erases:
            spare = _CLOCK_ROOM if pressed else _LAST_BYTE
            # The preface is a write of its own: it must be whole before the record begins.
            if log.preface and self._append(storage, log.preface, spare):
                log.preface = b""
            if not log.preface and self._append(storage, record, spare):
                return
            log.end = storage.size  # Later records build on this one, so they must wait too.
        if log.open and len(log.open.behind) > STEP_SIZE * KEPT_STEPS:
            log.open.trim(KEPT_STEPS)
        if storage and pressed:
            self.unwritten = True
            # Presses that leave no idle time must bring the compaction on themselves.
            if not self.upkeep() and (not self.always_erases or log.owed <= _OVERDUE):
                self._plan()

    def _append(self, storage: Storage, data: bytes, spare: int) -> bool:
        start = self.log.end
        end = start + len(data)
        if self.failed or end + spare > storage.size:
            return False
        try:
            storage.append(start, data)
            self.failed = storage.read(start, end) != data
        except OSError:
            self.failed = True
        self.log.end = end
        return not self.failed

    def earn(self, seconds: int) -> None:
        """Count play against the erases that it has to pay for."""
        if self.always_erases and seconds > 0:
            self.log.owed = max(_OVERDUE, self.log.owed - seconds)

    def flush(self, urgent: bool) -> None:
        """Write what is unwritten: at once if `urgent`, else soon if play has paid for it."""
        if self.unwritten and urgent:
            self.compact()
        elif self.unwritten and self.log.owed <= 0:
            self._plan()

    def make_room(self, wanted: int = _NEARLY_FULL) -> None:
        """Compact soon if fewer than `wanted` bytes are free for appends, and it is worth it."""
        log, storage = self.log, self.storage
        short = storage and not self.always_erases and storage.size - log.end < wanted
        if short and log.end - log.snapshot_end >= _NEARLY_FULL:
            self._plan()

    def erase_soon(self) -> None:
        """Nothing that the storage holds can be built on."""
        if self.storage:
            self.log.end = self.storage.size
            self.unwritten = True
            self.compact()

    def _plan(self) -> None:
        if self.may_erase and not self.stages:
            self.stages = _BUILD + len(_COMPACTION_CODE)

    def compact(self) -> None:
        """Compact at once."""
        if self.stages != _REWRITE:
            self.stages = _BUILD
        while self.upkeep():
            pass

    def upkeep(self) -> bool:
        """Do the next stage of a planned compaction. False if there is none."""
        stage = self.stages
        if not stage:
            return False
        storage = self.writable()
        if not (storage and self.may_erase):
            self.stages = 0
            return False
        self.stages -= 1
        try:
            if stage >= _BUILD and not self._blank:  # Before loading code can split the heap.
                free = self._reserve and not self._image  # Else the log may be fetching from it.
                self._blank = self._reserve if free else bytearray(storage.size)
            if stage > _BUILD:
                load(_COMPACTION_CODE[_BUILD - stage])
            elif stage == _BUILD:
                self._build()
            else:
                self._rewrite(storage)
        except MemoryError:  # The next press plans it again. In the end the player is told.
            self.stages, self._shortages = 0, self._shortages + 1
            self.failed |= self._shortages == _MOST_SHORTAGES or stage == _REWRITE
        return True

    def _build(self) -> None:
        from engine.saves.compaction import compact

        image, self._blank, log = self._blank, bytearray(), Log(self._fetch)
        self.log.end = len(image)  # Its history is about to be trimmed, unlike the storage's.
        if self.always_erases:
            self.log.owed = min(self.log.owed + _PLAY_AN_ERASE, _MOST_OWED)
        if compact(self.log, image, log):
            self.log, self._image, self.unwritten = log, image, True
        else:
            self.failed = True  # Better no more saving than an erase at every press.

    def _rewrite(self, storage: Storage) -> None:
        from engine.saves.compaction import rewrite

        self.failed = not rewrite(storage, self._image)
        if not self.failed:
            self._image, self._shortages, self.unwritten = bytearray(), 0, False
