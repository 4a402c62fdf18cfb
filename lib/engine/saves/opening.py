"""Reads the storage at boot: finds the snapshot that counts, and the journal that follows it."""

from __future__ import annotations

from binascii import crc32

from engine.saves.log import DAMAGED, FOREIGN, NEWER
from engine.saves.records import (
    CHECK_SIZE,
    HEADER_SIZE,
    MAGIC,
    MEND,
    VERSION,
    body_start,
    header,
    read_header,
    sealed,
    sound_records,
    unframe,
    version_of,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from engine.saves.keeper import Keeper
    from engine.saves.log import Log
    from engine.saves.records import Data
    from hal.contract import Storage

# More than one write can leave unreadable, together with a few cut mends after it.
_LONGEST_TEAR = 2400
_PIECE = 2048
_ERASED = b"\xff"


def read_storage(keeper: Keeper, storage: Storage, old_slots: Callable[[], list[str]]) -> None:
    """Fill in a keeper and its empty log."""
    log, journal = keeper.log, storage.journal()
    data = memoryview(journal)[: _used(journal)]
    version, named = version_of(data), read_header(data)
    headers = [read_header(storage.read(bank, 0, HEADER_SIZE)) for bank in (0, 1)]
    keeper.generation = max([found[0] for found in headers + [named] if found] or [0])
    if version > VERSION:
        log.verdict = NEWER
        return
    keeper.bank, whole = _choose_bank(storage, headers, named)
    if not (whole or named):
        if version == 1 or not (headers[keeper.bank] or _is_unclaimed(data)):
            from engine.saves.version1 import migrate

            keeper.unwritten = True
            migrate(log, data, len(journal), old_slots())
            if log.verdict == FOREIGN and data[: len(MAGIC)] == MAGIC:
                log.verdict = DAMAGED
            return
        if headers[keeper.bank]:
            log.verdict, whole = DAMAGED, True
    found = headers[keeper.bank] if whole else ()
    if found:
        keeper.header = header(*found)
        if not _take_directory(log, found):
            log.verdict = DAMAGED
    if named and not (found and found[0] > named[0]):
        if named[0] and found != named:  # Its snapshot is lost. What it says by itself still holds.
            log.verdict = DAMAGED
        _take_journal(keeper, data, len(journal))


def _used(journal: bytes | bytearray) -> int:
    used = len(journal)
    while used and journal[used - 1] == _ERASED[0]:
        start = max(0, used - _PIECE // 4)
        used = start + len(bytes(journal[start:used]).rstrip(_ERASED))
    return used


def _is_unclaimed(data: Data) -> bool:
    """Whether it is blank, or the very first write stopped here. Flash only ever clears bits."""
    first = header(0, 0, 0, 0)
    return len(data) <= len(first) and all(
        byte & first[at] == first[at] for at, byte in enumerate(data)
    )


def _choose_bank(
    storage: Storage, headers: list[tuple[int, ...]], named: tuple[int, ...]
) -> tuple[int, bool]:
    """The newest whole snapshot's bank; failing that, the newest's, and False.

    A journal is begun only once its snapshot is whole, so the one that it names needs no check.
    """
    order = (1, 0) if headers[1] > headers[0] else (0, 1)
    for bank in order:
        if headers[bank] and (headers[bank] == named or is_whole(storage, bank, headers[bank])):
            return bank, True
    return order[0], False


def is_whole(storage: Storage, bank: int, fields: tuple[int, ...]) -> bool:
    _, size, checksum, directory_size = fields
    found, head = 0, storage.read(bank, HEADER_SIZE, HEADER_SIZE + 2 * directory_size)
    for at in range(body_start(directory_size), size, _PIECE):
        found = crc32(storage.read(bank, at, min(at + _PIECE, size)), found)
    return found == checksum and sum([end - at for at, end in sound_records(head)]) == len(head)


def _take_directory(log: Log, fields: tuple[int, ...]) -> bool:
    size = fields[3]
    for start in (HEADER_SIZE, HEADER_SIZE + size):
        data = log.fetch(start, start + size)
        if sealed(data, 0, size - CHECK_SIZE):
            log.name, payload = unframe(data, 0)
            log.settings = payload[1 : 1 + payload[0]]
            log.start_from(payload[1 + payload[0] :])
            return True
    return False


def _take_journal(keeper: Keeper, data: Data, size: int) -> None:
    log, last = keeper.log, HEADER_SIZE
    for at, end in sound_records(data, HEADER_SIZE):
        if at > last:
            log.follows = False
            if data[at] != MEND:
                log.verdict = DAMAGED
        log.take(data[at:end])
        last = end
    keeper.end = last
    if len(data) < HEADER_SIZE:  # Only one copy of its header was written: begin it again.
        keeper.end = 0
    elif len(data) > min(last + _LONGEST_TEAR, size - 1):
        log.verdict = DAMAGED
    elif len(data) > last:
        # With a gap, the next write cannot complete the torn record's checksum by chance.
        keeper.end, keeper.torn, log.follows = len(data) + CHECK_SIZE, True, False
