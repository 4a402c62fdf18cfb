"""Moves saves between one storage and another. It runs on MicroPython too, for the web."""

from __future__ import annotations

import games
from engine.saves.opening import is_whole
from engine.saves.records import HEADER_SIZE, read_header, version_of
from engine.store import DAMAGED, FOREIGN, NEWER, SOUND, Store
from sim.portable import JOURNAL_SIZE, MemoryStorage, snapshot_size

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hal.contract import Storage

IS_DAMAGED = "is a damaged save"
_REASONS = {
    NEWER: "is from a newer version",
    FOREIGN: "is not a Pocket Patience save",
}


def opened(storage: Storage) -> Store:
    store = Store(storage, games)
    store.survey()
    return store


def objection_to(content: bytes) -> str:
    """Why a file is not fit to replace anybody's saves, or ""."""
    if not content.strip(b"\xff"):
        return "holds no saves"
    storage, size = MemoryStorage(content), snapshot_size(content)
    store, whole_size = opened(storage), size + JOURNAL_SIZE
    if store.verdict in (NEWER, FOREIGN):
        return _REASONS[store.verdict]
    if len(content) != whole_size:
        fault = "is cut short" if len(content) < whole_size else "is too long"
        return f"{fault}: it has {len(content)} bytes, and should have {whole_size}"
    if store.verdict == DAMAGED or not _is_intact(storage, store, content):
        return IS_DAMAGED
    return ""


def _is_intact(storage: MemoryStorage, store: Store, content: bytes) -> bool:
    """Play passes over what has a second copy, or may be a write that was cut. This does not."""
    keeper = store.keeper
    if version_of(content) == 1:
        return True
    headers = (content[:HEADER_SIZE], storage.journal()[:HEADER_SIZE])
    if keeper.torn or headers != (keeper.header, keeper.header):
        return False
    return not snapshot_size(content) or is_whole(storage, keeper.bank, read_header(content))


def copy_saves(source: Store, target: Storage) -> int:
    """Replace what `target` holds with all that is whole in `source`. Returns any trouble.

    The source is used up. A cut leaves the target's old saves or the new ones.
    """
    keeper = opened(target).keeper
    keeper.settle()
    keeper.log = source.keeper.log
    keeper.log.verdict = SOUND
    keeper.compact()
    return keeper.trouble
