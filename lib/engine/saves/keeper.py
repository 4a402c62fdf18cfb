"""Keeps the storage level with the log: a record goes to the journal, and a full one is compacted.

A compaction writes a snapshot into the bank that is not in use, and only then begins a new journal.
So one whole copy exists at every moment.
"""

from __future__ import annotations

from engine.modules import load
from engine.saves.log import SOUND, UNREAD, Log
from engine.saves.records import MEND, frame, header

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from hal.contract import Storage

# What stands in the way of writing.
FAILING = 1
LENT = 2  # A computer has the drive.
UNPREPARED = 3  # The drive has no file that is safe to write.
SHORT_OF_HEAP = 4

_TROUBLES = {30: LENT, 2: UNPREPARED}  # By errno: EROFS and ENOENT.
_JOURNAL_SIZE = 4095  # The last byte is never used, so that one which was cut short shows.
_NEARLY_FULL = 3072  # What is left takes the presses that come while a compaction is under way.
_MOST_GAMES = 6  # With changes in the journal. The log keeps up to 2 KB of heap for each.


class Keeper:
    """The log takes every record, so play goes on alike when the storage is not written."""

    def __init__(self, storage: Storage | None) -> None:
        self.storage = storage
        self.log = Log(self.fetch)
        self.log.verdict = UNREAD
        self.trouble = 0 if storage else FAILING
        self.bank = 0  # That of the snapshot in use.
        self.generation = 0  # The highest that the storage has seen.
        self.header = header(0, 0, 0, 0)  # The snapshot's, which its journal starts with too.
        self.end = 0  # Where the journal's next record goes; 0 if it is yet to be begun.
        self.torn = False  # Its last write was cut short.
        self.unwritten = not storage  # The log has what only a compaction can store.
        self._compaction: Iterator[bool] | None = None
        self._committing = False  # The compaction has taken the game in play as it stands.

    def fetch(self, start: int, end: int) -> bytes | bytearray:
        return self.storage.read(self.bank, start, end) if self.storage else b""

    @property
    def writable(self) -> bool:
        return self.log.verdict == SOUND and self.trouble != FAILING

    def is_compacting(self) -> bool:
        return self._compaction is not None

    def settle(self) -> None:
        """Call this before working out a record: what it builds on must not change under it."""
        while self._committing:
            self.upkeep()
        self._compaction = None  # Begun again, it skips what it has written.

    def put_off(self) -> None:
        """Give back the heap of a compaction that is under way: finish it, or plan it afresh."""
        unfinished = self._compaction and not self._committing
        self.settle()
        if unfinished:
            self.plan()

    def add(self, record: bytes) -> None:
        self.log.take(record)
        self.write(record)

    def write(self, record: bytes) -> None:
        """With no record, this only finds out whether one could be written."""
        if not self.writable:
            self.unwritten = True
        elif self.unwritten or not self._append(record):
            self.compact()
        elif self.end > _NEARLY_FULL or len(self.log.changes) > _MOST_GAMES:
            self.plan()

    def _append(self, record: bytes) -> bool:
        storage = self.storage
        assert storage
        try:
            if not self.end:
                storage.begin_journal(self.header)
                self.end, self.torn = len(self.header), False
            # A mend is a write of its own: it must be whole before the record begins.
            for data in (frame(MEND, b"", b""), record) if self.torn else (record,):
                if self.end + len(data) > _JOURNAL_SIZE:
                    return False
                storage.append(self.end, data)
                self.end, self.torn = self.end + len(data), False
        except OSError as error:
            self._fail(error)
            return False
        return True

    def plan(self) -> None:
        if self.writable and not self._compaction:
            self._compaction = self._stages()

    def compact(self) -> None:
        """At once. Until that has worked, the journal takes no more."""
        self.unwritten = True
        self.plan()
        while self.upkeep():
            pass

    def upkeep(self) -> bool:
        """Do the next stage of a planned compaction. False if there is none."""
        if not self._compaction:
            return False
        try:
            self._committing = next(self._compaction)
            return True
        except StopIteration:
            pass
        except (OSError, MemoryError) as error:
            self._fail(error)
            # The new snapshot may be whole, and would then outrank the journal.
            self.unwritten |= self._committing
        self._compaction, self._committing = None, False
        return True

    def _stages(self) -> Iterator[bool]:
        storage = self.storage
        assert storage
        storage.unlock()
        self.trouble = 0
        yield False
        compaction = load("engine.saves.compaction")
        yield False
        self.generation += 1
        snapshot = compaction.Snapshot(self.log, storage, 1 - self.bank, self.generation)
        yield from snapshot.write(self.header)
        self.bank, self.header, self.end = 1 - self.bank, snapshot.header, 0
        self.log.start_from(snapshot.directory)
        self.unwritten = False
        yield False
        self.unwritten = not self._append(b"")

    def _fail(self, error: Exception) -> None:
        if isinstance(error, MemoryError):
            self.trouble = SHORT_OF_HEAP
        else:
            self.trouble = _TROUBLES.get(error.args[0] if error.args else 0, FAILING)
