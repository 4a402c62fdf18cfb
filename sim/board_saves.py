"""Between a save file, and the two places in which a board holds the same saves."""

import io
from typing import NamedTuple

from hal.storage import BANKS_END, RING_SLOTS, SECTOR, Storage
from sim.portable import BLANK, MemoryStorage, snapshot_size
from sim.transfer import copy_saves, opened


class Places(NamedTuple):
    nvm: bytes
    file: bytes


def blank_file(in_ring: bool) -> bytes:
    return b"\xff" * (BANKS_END + RING_SLOTS * SECTOR * in_ring)


def has_ring(file_size: int) -> bool:
    return file_size > BANKS_END


def storage_on(nvm: bytearray, file: io.BytesIO) -> Storage:
    return Storage(nvm, has_ring(len(file.getvalue())), lambda _: file, lambda: None)


def onto_board(save: bytes) -> Places:
    """An RP2's, holding exactly this save."""
    size = snapshot_size(save)
    file = bytearray(blank_file(False))
    file[SECTOR : SECTOR + size] = save[:size].ljust(size, b"\xff")
    return Places(MemoryStorage(save).journal(), bytes(file))


def from_board(places: Places) -> bytes:
    """A save file with all that is whole there."""
    save = MemoryStorage(BLANK)
    copy_saves(opened(storage_on(bytearray(places.nvm), io.BytesIO(places.file))), save)
    return save.data
