"""The contract's Storage: two banks in a file that `patience flash` has made, and a journal.

Flash is erased 4 KB at a time, and nothing tells where in those sectors a file lies. So a sector's
worth of the file is left unused round each part, and a cut in an erase can spoil only that part.
This imports no hardware, so that a computer can use it on a board's drive too.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import BinaryIO, Protocol

    from hal.ring import Ring

    class Nvm(Protocol):
        def __len__(self) -> int: ...

        def __getitem__(self, span: slice) -> bytearray: ...

        def __setitem__(self, span: slice, data: bytes | bytearray) -> None: ...


PATH = "/pocket-patience/saves.dat"
SECTOR = 4096
BLOCK = 512
BANK_SIZE = 56 * 1024
BANKS_END = 2 * BANK_SIZE + 3 * SECTOR
RING_SLOTS = 128
MARK = b"PPat"  # At the start of nvm, this tells boot.py that the game has been played.

_ENOENT = 2


class Storage:
    """The journal is `nvm`, which an RP2 adds to without erasing. A SAMD51 has it `in_ring`."""

    def __init__(
        self,
        nvm: Nvm,
        in_ring: bool,
        open_file: Callable[[bool], BinaryIO],
        sync: Callable[[], None],
    ) -> None:
        """`open_file(True)` gives the file for writing, or raises as `unlock` does."""
        self.nvm, self.open_file, self.sync = nvm, open_file, sync
        self.file: BinaryIO | None = None
        self.unlocked = False
        self.written = False  # Closing the file would now rewrite its directory entry.
        self.ring: Ring | None = None
        if in_ring:
            import hal.ring

            self.ring = hal.ring.Ring(self.read_file, self.write_file, BANKS_END, RING_SLOTS)

    def journal(self) -> bytes | bytearray:
        return (self.ring and self.ring.read()) or self.nvm[: len(self.nvm)]

    def append(self, start: int, data: bytes) -> None:
        if self.ring:
            self.unlock()
            self.ring.append(start, data)
        elif self.nvm[start : start + len(data)] != b"\xff" * len(data):
            raise OSError("not erased")  # Writing here would erase the journal.
        elif data:
            self._write_nvm(start, data)

    def begin_journal(self, data: bytes) -> None:
        if self.ring:
            self.unlock()
            self.ring.begin(data)
            self.mark()
        else:
            self._replace_nvm(data)

    def mark(self) -> None:
        if self.nvm[: len(MARK)] != MARK:
            self._replace_nvm(MARK)

    def _replace_nvm(self, data: bytes) -> None:
        """Each assignment erases, so there is only one, unless the heap has no hole so large."""
        size, image, erased = len(self.nvm), None, b"\xff" * BLOCK
        while not image:
            try:
                image = bytearray(size)
            except MemoryError:
                if size <= BLOCK:
                    raise
                size //= 2
        for at in range(0, size, BLOCK):
            image[at : at + BLOCK] = erased
        # The old header goes last, or the old records would seem to follow the new one.
        for at in range(size, len(self.nvm), size):
            self._write_nvm(at, image)
        image[: len(data)] = data
        self._write_nvm(0, image)

    def _write_nvm(self, start: int, data: bytes | bytearray) -> None:
        try:
            self.nvm[start : start + len(data)] = data
        except RuntimeError as error:
            raise OSError(str(error))
        for at in range(0, len(data), BLOCK):  # Worn flash fails in silence.
            piece = data[at : at + BLOCK]
            if self.nvm[start + at : start + at + len(piece)] != piece:
                raise OSError("not written")

    def unlock(self) -> None:
        if not self.unlocked:
            self.file, self.unlocked = self.open_file(True), True

    def read(self, bank: int, start: int, end: int) -> bytes:
        return self.read_file(SECTOR + bank * (BANK_SIZE + SECTOR) + start, end - start)

    def write(self, bank: int, start: int, data: bytes | memoryview) -> None:
        self.write_file(SECTOR + bank * (BANK_SIZE + SECTOR) + start, data)

    def read_file(self, start: int, size: int) -> bytes:
        try:
            file = self.file = self.file or self.open_file(False)
        except OSError as error:
            if error.args[0] != _ENOENT:
                raise
            return b""
        file.seek(start)
        return file.read(size)

    def write_file(self, start: int, data: bytes | memoryview) -> None:
        """Whole blocks only: `sync` leaves a shorter piece in RAM. Any write erases."""
        file = self.file
        assert file and self.unlocked
        if self._holds(start, data):
            return
        self.written = True
        file.seek(start)
        file.write(data)
        self.sync()  # Not `flush`, which would rewrite the directory too.
        if not self._holds(start, data):
            raise OSError("not written")

    def _holds(self, start: int, data: bytes | memoryview) -> bool:
        """Read into one buffer, since a heap in pieces would be collected for each new one."""
        file, data, found = self.file, memoryview(data), bytearray(BLOCK)
        assert file
        file.seek(start)
        for at in range(0, len(data), BLOCK):
            if file.readinto(found) != BLOCK or data[at : at + BLOCK] != found:  # type: ignore[attr-defined]
                return False
        return True
