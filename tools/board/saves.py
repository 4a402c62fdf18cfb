"""A board's saves, as the firmware's own storage code sees them, reached from a computer."""

import errno
import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any, BinaryIO

from hal.storage import BLOCK, PATH, Storage
from sim.board_saves import has_ring
from sim.portable import BLANK
from tools.board.console import Console
from tools.errors import UserError
from tools.flash.reserve import SAVES_FILE

_TYPED = 64  # Bytes at a time, so that a program fits the 256 that a board buffers.

_PRELUDE = """\
import gc, os
from binascii import hexlify, unhexlify
from microcontroller import nvm
print(len(nvm or b""))"""

# As `hal.drive` tells it. The firmware is not on the drive yet when this is asked.
_COUNT_PIECES = f"""\
import gc
def heap_to_open(path):
    gc.collect()
    before = gc.mem_alloc()
    with open(path, "rb"):
        return gc.mem_alloc() - before
print(int(heap_to_open({PATH!r}) <= heap_to_open({"boot_out.txt".rjust(len(PATH), "/")!r})))"""


def is_in_one_piece(console: Console) -> bool:
    return console.run(_COUNT_PIECES) == "1"


def clear_nvm(console: Console) -> None:
    nvm = _Nvm(console)
    nvm[:] = b"\xff" * len(nvm)


class _Nvm:
    def __init__(self, console: Console) -> None:
        self._console = console
        self._size = int(console.run(_PRELUDE))

    def __len__(self) -> int:
        return self._size

    def __getitem__(self, span: slice) -> bytearray:
        start, end, _ = span.indices(self._size)
        pieces = ((at, min(at + BLOCK, end)) for at in range(start, end, BLOCK))
        asks = (f"print(hexlify(nvm[{first}:{last}]).decode())" for first, last in pieces)
        return bytearray.fromhex("".join(map(self._console.run, asks)))

    def __setitem__(self, span: slice, data: bytes | bytearray) -> None:
        """In one assignment, since each would erase."""
        start, end, _ = span.indices(self._size)
        written = data.rstrip(b"\xff")
        erased = f"b'\\xff' * {len(data) - len(written)}"
        self._console.run(f"nvm[{start}:{end}] = unhexlify('{written.hex()}') + {erased}")


class _File:
    def __init__(self, console: Console, mode: str) -> None:
        self._console = console
        console.run(f"file = open({PATH!r}, {mode!r})")

    def seek(self, at: int) -> None:
        self._at = at

    def read(self, size: int) -> bytes:
        program = f"file.seek({self._at})\nprint(hexlify(file.read({size})).decode())"
        return bytes.fromhex(self._console.run(program))

    def readinto(self, buffer: bytearray) -> int:
        data = self.read(len(buffer))
        buffer[: len(data)] = data
        self._at += len(data)
        return len(data)

    def write(self, data: bytes) -> None:
        for at in range(0, len(data), BLOCK):
            self._console.run("block = b''")
            for start in range(at, at + BLOCK, _TYPED):
                self._console.run(
                    f"block += unhexlify('{bytes(data[start : start + _TYPED]).hex()}')"
                )
            self._console.run(f"file.seek({self._at + at})\nfile.write(block)")


@contextmanager
def board_storage(drive: Path, console: Console | None) -> Iterator[Storage]:
    """With no console, nvm is out of reach and reads as blank.

    The board is asked even for its file: the computer's cache knows nothing of what it has written.
    """
    path = drive / SAVES_FILE
    local: list[BinaryIO] = []

    def open_file(writing: bool) -> Any:
        if console:
            try:
                return _File(console, "r+b" if writing else "rb")
            except OSError as error:
                if error.errno != errno.EROFS:  # Else the drive is this computer's to write.
                    raise
        local.append(stack.enter_context(path.open("r+b" if writing else "rb", buffering=0)))
        return local[-1]

    def sync() -> None:
        if local:
            os.fsync(local[-1].fileno())
        elif console:
            console.run("os.sync()")

    nvm = _Nvm(console) if console else bytearray(BLANK)
    if not len(nvm):
        raise UserError("this board has no nvm, and so no saves")
    with ExitStack() as stack:
        yield Storage(nvm, path.is_file() and has_ring(path.stat().st_size), open_file, sync)
