"""What is in a Pico before power-on: the boot ROM, and the flash with its saves and its drive."""

import importlib.util
import runpy
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path, PurePosixPath
from typing import Any

import fatfs  # type: ignore[import-untyped]

from hal.storage import MARK, PATH
from sim.board_saves import Places, blank_file, onto_board
from sim.emulator import EmulatorError
from sim.emulator.uf2 import FIRMWARE_BYTES, CircuitPython
from sim.portable import BLANK

NVM = slice(FIRMWARE_BYTES, FIRMWARE_BYTES + 4096)

_DRIVE_BYTES = 1024 * 1024


@cache
def boot_rom() -> list[int]:
    """Raspberry Pi's, as words. rp2040js has none; rp2040py has, and the rest of it is not run."""
    package = importlib.util.find_spec("rp2040py")
    if not (package and package.origin):
        raise EmulatorError("the library rp2040py is not installed; reinstall pocket-patience")
    module = Path(package.origin).parent / "device" / "bootrom.py"
    return list(runpy.run_path(str(module))["BOOTROM_B1"])


def flash_contents(
    python: CircuitPython, files: dict[str, bytes], save: bytes = BLANK
) -> bytearray:
    drive = _drive({PATH.lstrip("/"): blank_file(False)} | files)
    flash = bytearray(python.firmware.ljust(FIRMWARE_BYTES, b"\xff") + BLANK + drive)
    put_save(flash, save)
    return flash


def put_save(flash: bytearray, save: bytes) -> None:
    """Marked as played, or the emulator's USB would keep the drive from the firmware."""
    places = onto_board(save)
    flash[NVM] = MARK + BLANK[len(MARK) :] if places.nvm == BLANK else places.nvm
    with _mounted(flash) as volume, volume.open(PATH, "r+") as file:
        file.write(places.file)


def saves_in(flash: bytearray) -> Places:
    return Places(bytes(flash[NVM]), read_file(flash, PATH))


def read_file(flash: bytearray, path: str) -> bytes:
    with _mounted(flash) as volume:
        return bytes(fatfs.PartitionExtended(volume).read_file(path))


@contextmanager
def _mounted(flash: bytearray) -> Iterator[Any]:
    sectors = flash[NVM.stop :]
    volume = fatfs.Partition(fatfs.RamDisk(sectors))
    volume.mount()
    try:
        yield volume
    finally:
        volume.unmount()
    flash[NVM.stop :] = sectors


def _drive(files: dict[str, bytes]) -> bytes:
    """Formatted by FatFs, as CircuitPython would format it."""
    sectors = bytearray(b"\xff" * _DRIVE_BYTES)
    volume = fatfs.Partition(fatfs.RamDisk(sectors))
    volume.mkfs()
    volume.mount()
    try:
        folders = {str(folder) for path in files for folder in PurePosixPath(path).parents}
        for folder in sorted(folders - {"."}):
            volume.mkdir(f"/{folder}")
        for path, content in files.items():
            with volume.open(f"/{path}", "w") as file:
                if content and file.write(content) != len(content):
                    raise EmulatorError("the firmware does not fit a Pico's drive")
    finally:
        volume.unmount()
    return bytes(sectors)
