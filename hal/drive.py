"""CIRCUITPY, which either the program or a computer may write, but never both."""

from __future__ import annotations

import gc
import os
import time

import microcontroller
import storage
import supervisor

from hal.storage import PATH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

_ENOENT = 2
_EROFS = 30
_ONE_CLUSTER = "/" * (len(PATH) - 7) + "boot.py"  # As long as PATH, since opening copies it.
_ENUMERATION_TENTHS = 30


def open_for_writing(size: int) -> BinaryIO:
    """The save file, which is then never closed: that would erase the sector that lists it."""
    if os.stat(PATH)[6] < size or not in_one_piece():
        raise OSError(_ENOENT)
    if storage.getmount("/").readonly:
        try:
            storage.remount("/", readonly=False)
        except RuntimeError:  # A computer has it.
            raise OSError(_EROFS)
    return open(PATH, "r+b")


def in_one_piece() -> bool:
    """A file in pieces shares flash sectors with others, which a cut in a write would spoil.

    To open a file for reading, CircuitPython allocates a map that grows with its pieces.
    """
    return _heap_to_open(PATH) <= _heap_to_open(_ONE_CLUSTER)


def _heap_to_open(path: str) -> int:
    gc.disable()
    try:
        before: int = gc.mem_alloc()  # type: ignore[attr-defined, unused-ignore]
        with open(path, "rb"):
            return int(gc.mem_alloc()) - before  # type: ignore[attr-defined, unused-ignore]
    finally:
        gc.enable()


def hand_over() -> None:
    """Safe mode skips boot.py, and lasts until the next reset."""
    for _ in range(_ENUMERATION_TENTHS):
        if supervisor.runtime.usb_connected:
            microcontroller.on_next_reset(microcontroller.RunMode.SAFE_MODE)
            microcontroller.reset()
        time.sleep(0.1)
