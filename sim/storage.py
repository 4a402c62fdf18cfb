"""The simulator's save file, in a folder that one simulator at a time may use."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import platformdirs
from filelock import FileLock, Timeout

from hal.storage import BANK_SIZE
from sim.portable import JOURNAL_SIZE, MemoryStorage

LARGEST_SAVE = BANK_SIZE + JOURNAL_SIZE
SAVE_NAME = "save.bin"


class FolderInUse(OSError):
    """Another simulator holds the folder's lock."""


def data_folder() -> Path:
    return platformdirs.user_data_path("pocket-patience", appauthor=False)


def _real_file(folder: Path) -> Path:
    """Past any symbolic link, which replacing the file would otherwise replace."""
    return Path(os.path.realpath(folder / SAVE_NAME))


def read_save(path: Path) -> bytes:
    """Enough of a file to tell whether it is a save; nothing if there is none. Needs no lock."""
    try:
        with path.open("rb") as file:
            return file.read(LARGEST_SAVE + 1)
    except FileNotFoundError:
        return b""


def _write(path: Path, mode: str, data: bytes | bytearray) -> None:
    with path.open(mode) as file:
        file.write(data)
        file.truncate()
        file.flush()
        os.fsync(file.fileno())


class FileStorage(MemoryStorage):
    """Get one from `open_storage`, which holds the lock."""

    def __init__(self, folder: Path) -> None:
        self._path = _real_file(folder)
        content = read_save(self._path)
        super().__init__(content)
        self._is_whole = content == self.data

    def keep_change(self, start: int, data: bytes) -> None:
        if not (self._is_whole and self._path.exists()):
            super().keep_change(start, data)
            return
        with self._path.open("r+b") as file:
            file.seek(start)
            file.write(data)

    def keep(self, content: bytes) -> None:
        """This leaves the old bytes or the new ones, whenever it is cut."""
        existed = self._path.exists()
        if existed and self._path.stat().st_nlink > 1:  # A new file would lose the other names.
            _write(self._path, "r+b", content)
        else:
            draft = self._path.with_name("save.new")
            _write(draft, "wb", content)
            if existed:
                shutil.copymode(self._path, draft)
            os.replace(draft, self._path)
        self._is_whole = True


@contextmanager
def open_storage(folder: Path, wait_seconds: float = 0) -> Iterator[FileStorage]:
    """The folder's storage, for this process alone. The system frees the lock if it dies."""
    folder.mkdir(parents=True, exist_ok=True)
    lock = FileLock(_real_file(folder).with_suffix(".lock"))
    try:
        lock.acquire(timeout=wait_seconds)
    except Timeout:
        raise FolderInUse("another simulator is using the folder") from None
    try:
        yield FileStorage(folder)
    finally:
        lock.release()
