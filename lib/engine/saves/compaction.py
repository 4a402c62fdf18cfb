"""Writes all that a log comes to as a snapshot, a slice at a time."""

from __future__ import annotations

from binascii import crc32

from engine.history import STEP_SIZE
from engine.saves.log import LINE, NO_POSITION, SOUND, state_of
from engine.saves.position import MOST_STEPS
from engine.saves.records import (
    BLOCK,
    DIRECTORY,
    HEADER_SIZE,
    STATISTICS,
    body_start,
    frame,
    header,
    read_header,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.saves.log import Log
    from engine.saves.records import Data
    from hal.contract import Storage

BANK_SIZE = 56 * 1024

_CHUNK = 4096  # A flash sector, so that each is erased twice at most.


def _largest_chunk() -> bytearray:
    """A smaller one, for a heap that is in pieces, only takes more erases."""
    for size in (_CHUNK, _CHUNK // 2, _CHUNK // 4):
        try:
            return bytearray(size)
        except MemoryError:
            pass
    return bytearray(BLOCK)


class Snapshot:
    header = directory = b""  # Once it is written.

    def __init__(self, log: Log, storage: Storage, bank: int, generation: int) -> None:
        self._log, self._storage, self._bank, self._generation = log, storage, bank, generation
        self._chunk = _largest_chunk()
        self._size = self._filled = self._checksum = 0

    def write(self, in_use: bytes) -> Iterator[bool]:
        """Yields True from when a change to the log would be missed. `in_use` is a header."""
        log = self._log
        # A cut can leave a newer header over a torn body. Mended, that would outrank the journal.
        stale = read_header(self._storage.read(self._bank, 0, HEADER_SIZE))
        if stale[:1] > read_header(in_use)[:1]:
            self._storage.write(self._bank, 0, b"\xff" * BLOCK)
        # The game in play comes last, so that the rest is mostly in the bank already.
        names = sorted(log.names(), key=lambda name: (name == log.name, name))
        lines = [name + (LINE % (0, 0, 0)).encode() for name in names]
        listing = len(self._listing(lines))
        start = self._size = body_start(listing)
        share = (BANK_SIZE - start) // max(1, len(names))
        for index, name in enumerate(names):
            yield False
            entry, state = self._entry(name, share)
            size = sum(map(len, entry))
            lines[index] = name + (LINE % (self._size + self._filled, size, state)).encode()
            while entry:
                self._fill(entry)
                if self._filled == len(self._chunk):
                    yield name == log.name  # Two erases are all that the keys can wait for.
                    self._flush()
                    yield name == log.name
        yield True
        self._flush()
        yield True
        # A game in play that proved damaged has left the directory shorter.
        record = self._listing(lines, listing)
        self.header = header(self._generation, self._size, self._checksum, listing)
        padding = b"\xff" * (start - HEADER_SIZE - 2 * len(record))
        self._write_head((self.header, record, record, padding), start)
        del self._chunk  # A new journal needs as large a hole in the heap.

    def _write_head(self, pieces: tuple[bytes, ...], size: int) -> None:
        """From the back, so that the header comes last."""
        chunk = memoryview(self._chunk)
        for start in reversed(range(0, size, len(chunk))):
            end, at = min(size, start + len(chunk)), 0
            for piece in pieces:
                first, last = max(at, start), min(at + len(piece), end)
                if first < last:
                    chunk[first - start : last - start] = memoryview(piece)[first - at : last - at]
                at += len(piece)
            self._storage.write(self._bank, start, chunk[: end - start])

    def _listing(self, lines: list[bytes], size: int = 0) -> bytes:
        log = self._log
        self.directory = b"\n".join([b""] + lines + [b""])
        settings = bytes((len(log.settings),)) + log.settings
        spare = size - len(frame(DIRECTORY, log.name, settings)) - len(self.directory)
        return frame(DIRECTORY, log.name, settings, self.directory, b"\n" * spare)

    def _entry(self, name: bytes, share: int) -> tuple[list[Data], int]:
        """A game's position between two copies of its statistics, and its state."""
        log = self._log
        start, size, state = log.place(name)
        if name not in log.states and name not in log.tallies and size <= share:
            return [log.fetch(start, start + size)], state
        tally = frame(STATISTICS, name, log.tally(name))
        position = log.position(name)
        log.verdict = SOUND  # Or one damaged position would stop all saving, with nobody asked.
        if not position:
            return [tally, tally], NO_POSITION
        excess = sum(map(len, position.parts(name))) + 2 * len(tally) - share
        most = min(MOST_STEPS, (len(position.steps) - max(0, excess)) // STEP_SIZE)
        entry: list[Data] = [tally]
        entry += position.trimmed(max(0, most)).parts(name)
        return entry + [tally], state_of(position.flags)

    def _fill(self, pieces: list[Data]) -> None:
        """Move as much of the first as fits into the chunk."""
        data = memoryview(pieces.pop(0))
        count = min(len(data), len(self._chunk) - self._filled)
        self._chunk[self._filled : self._filled + count] = data[:count]
        self._filled += count
        if count < len(data):
            pieces.insert(0, data[count:])

    def _flush(self) -> None:
        filled, chunk = self._filled, memoryview(self._chunk)
        if self._size + filled > BANK_SIZE:
            raise OSError("too many games")
        self._checksum = crc32(chunk[:filled], self._checksum)
        self._storage.write(self._bank, self._size, chunk[: -(-filled // BLOCK) * BLOCK])
        self._size, self._filled = self._size + filled, 0
