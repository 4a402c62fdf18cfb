"""The contract's Storage as the bytes of one save file: a snapshot, and then its journal.

It runs on MicroPython too, for the web.
"""

from __future__ import annotations

from engine.saves.records import HEADER_SIZE, read_header

JOURNAL_SIZE = 4096
BLANK = b"\xff" * JOURNAL_SIZE


def snapshot_size(content: bytes) -> int:
    """As its header says. With none that is sound, the journal's copy of it may tell."""
    header = read_header(content) or read_header(content[-JOURNAL_SIZE:])
    return header[1] if header else 0


class MemoryStorage:
    def __init__(self, content: bytes = BLANK) -> None:
        content = content or BLANK
        size = snapshot_size(content)
        self._banks = [bytearray(content[:size]), bytearray()]
        self._snapshot = bytes(content[:size])
        journal = content[size:]
        if len(journal) != JOURNAL_SIZE:
            # Erased flash reads 0xFF, so a tail of zeros reads as damage, and the player is asked.
            if size and len(journal) < HEADER_SIZE:
                journal = content[:HEADER_SIZE]
            journal = journal[: JOURNAL_SIZE - 1]
            journal += bytes(JOURNAL_SIZE - len(journal))
        self._journal = bytearray(journal)

    @property
    def data(self) -> bytes:
        """The file."""
        return self._snapshot + bytes(self._journal)

    def keep(self, content: bytes) -> None:
        """A subclass puts the whole file where it lasts, or raises OSError."""

    def keep_change(self, start: int, data: bytes) -> None:
        """The same, for the file as it is with `data` at `start`."""
        content = self.data
        self.keep(content[:start] + data + content[start + len(data) :])

    def journal(self) -> bytes:
        return bytes(self._journal)

    def append(self, start: int, data: bytes) -> None:
        if self._journal[start : start + len(data)] != b"\xff" * len(data):
            raise OSError("not erased")
        if data:
            self.keep_change(len(self._snapshot) + start, data)
            self._journal[start : start + len(data)] = data

    def begin_journal(self, data: bytes) -> None:
        header, snapshot = read_header(data), b""
        for bank in self._banks:
            if header and read_header(bank) == header:
                snapshot = bytes(bank[: header[1]])
        journal = data + BLANK[len(data) :]
        self.keep(snapshot + journal)
        self._snapshot, self._journal = snapshot, bytearray(journal)

    def unlock(self) -> None:
        """Nobody else writes it."""

    def read(self, bank: int, start: int, end: int) -> bytes:
        return bytes(self._banks[bank][start:end])

    def write(self, bank: int, start: int, data: bytes | memoryview) -> None:
        held = self._banks[bank]
        held.extend(bytes(max(0, start + len(data) - len(held))))
        held[start : start + len(data)] = data
