"""CIRCUITPY, as far as the save file goes: who may write it, and what a write erases."""

from __future__ import annotations

SECTOR = 4096
BLOCK = 512
FIRST_BLOCK = 11  # Of the file, on the drive: it does not start on a sector's edge.

_ERASED = b"\xff" * SECTOR
_OTHERS = b"\x5a" * SECTOR  # What lies round the file.
_ENOENT, _EROFS = 2, 30


class Drive:
    """Flash behind a cache of one sector, which is erased and written whole, whoever owns it."""

    def __init__(self, size: int, content: bytes = b"", first_block: int = FIRST_BLOCK) -> None:
        """A `size` of 0 means that there is no file. Past `content` it is blank."""
        self.size = size
        self.start = first_block * BLOCK
        self.pieces = 1
        self.sectors: dict[int, bytes] = {}  # Those that have been written.
        self.erases: dict[int, int] = {}
        self.worn = False
        self.computer = False  # One has the drive mounted.
        self._cached = -1
        self._cache = bytearray()
        self.reset()
        self.write(0, content + b"\xff" * (-len(content) % BLOCK))
        self.sync()
        self.erases.clear()
        self.dirty = False  # Closing the file would rewrite its directory entry.
        self.directory_erases = 0

    def reset(self) -> None:
        self.readonly = True  # To the program.
        self.dirty, self._cached = False, -1

    def remount(self, path: str, readonly: bool = False) -> None:
        if self.computer:
            raise RuntimeError("Cannot remount '/' when visible via USB.")
        self.readonly = readonly

    def open(self, mode: str) -> File:
        if not self.size:
            raise OSError(_ENOENT, "No such file/directory")
        if mode != "rb" and self.readonly:
            raise OSError(_EROFS, "Read-only filesystem")
        return File(self, mode != "rb")

    def close_all(self) -> None:
        """What the end of the program does."""
        self.directory_erases += self.dirty
        self.dirty = False

    def unwritten(self, index: int) -> bytes:
        first = min(SECTOR, max(0, self.start - index * SECTOR))
        last = min(SECTOR, max(0, self.start + self.size - index * SECTOR))
        return _OTHERS[:first] + _ERASED[first:last] + _OTHERS[last:]

    def sector(self, index: int) -> bytes:
        return self.sectors.get(index) or self.unwritten(index)

    def read(self, start: int, size: int) -> bytes:
        self.sync()
        start, end = self.start + start, self.start + min(start + size, self.size)
        indexes = range(start // SECTOR, -(-end // SECTOR))
        return b"".join([self.sector(index) for index in indexes])[start % SECTOR :][: end - start]

    def write(self, start: int, data: bytes) -> None:
        if start % BLOCK or len(data) % BLOCK or start + len(data) > self.size:
            raise NotImplementedError("a part of a block stays in RAM, and growing writes the FAT")
        self.dirty = True
        for at in range(0, len(data), BLOCK):
            index, offset = divmod(self.start + start + at, SECTOR)
            if index != self._cached:
                self.sync()
                self._cached, self._cache = index, bytearray(self.sector(index))
            self._cache[offset : offset + BLOCK] = data[at : at + BLOCK]

    def sync(self) -> None:
        index, self._cached = self._cached, -1
        if index >= 0:
            self.erases[index] = self.erases.get(index, 0) + 1
            self.rewrite(index, bytes(self._cache))

    def rewrite(self, index: int, data: bytes) -> None:
        if not self.worn:
            self.sectors[index] = data

    @property
    def contents(self) -> bytes:
        """The file's."""
        return self.read(0, self.size)


class File:
    def __init__(self, drive: Drive, writable: bool) -> None:
        self._drive, self._writable, self._at = drive, writable, 0

    def __enter__(self) -> File:
        return self

    def __exit__(self, *error: object) -> None:
        if self._writable:
            self._drive.close_all()

    def seek(self, at: int) -> None:
        self._at = at

    def read(self, size: int) -> bytes:
        data = self._drive.read(self._at, size)
        self._at += len(data)
        return data

    def readinto(self, buffer: bytearray) -> int:
        data = self.read(len(buffer))
        buffer[: len(data)] = data
        return len(data)

    def write(self, data: bytes) -> None:
        if not self._writable:
            raise OSError(13, "Permission denied")
        self._drive.write(self._at, bytes(data))
        self._at += len(data)
