"""Finds saves wherever a person points: a simulator's folder, a save file or a board's drive."""

import argparse
import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from datetime import date
from itertools import count
from pathlib import Path

from engine.store import DAMAGED, NEWER, SOUND, Store
from hal.contract import Storage
from sim.portable import BLANK, MemoryStorage
from sim.storage import SAVE_NAME, data_folder, read_save
from sim.transfer import copy_saves, opened
from tools.board.console import Console, add_port, find_port, stopped
from tools.board.saves import board_storage, clear_nvm
from tools.errors import UserError
from tools.flash.find import find_drive
from tools.flash.identity import BOOT_OUT, identify
from tools.printing import UNREADABLE

NO_PORT = "found no serial port for the board, which alone can reach its latest play"


def add_places(parser: argparse.ArgumentParser) -> None:
    """The options of `backup` and `restore`, which `chosen_place` reads."""
    where = parser.add_mutually_exclusive_group()
    where.add_argument("--drive", type=Path, help="the board's CIRCUITPY drive (default: find it)")
    where.add_argument(
        "--state",
        metavar="DIR",
        type=Path,
        nargs="?",
        const=data_folder(),
        help="the simulator's saves in place of a board's (default: your data folder)",
    )
    add_port(parser)


def chosen_place(args: argparse.Namespace) -> Path:
    place: Path = (
        args.state or args.drive or find_drive(way="--drive DRIVE, or --state")
    ).expanduser()
    if not args.state:
        identify(place)
    return place


def is_drive(place: Path) -> bool:
    return (place / BOOT_OUT).is_file()


@contextmanager
def on_board(drive: Path, port: str | None, needs_port: bool) -> Iterator[Storage]:
    """The game stops meanwhile, if the board's port is found."""
    port = port or find_port(identify(drive).uid)
    with ExitStack() as stack:
        console = stack.enter_context(stopped(port)) if port else None
        storage = stack.enter_context(board_storage(drive, console))
        if not console and needs_port:
            raise UserError(f"{NO_PORT}; name it with --port")
        if not console:
            print(f"patience: {NO_PORT}; this is what its drive holds", file=sys.stderr)
        yield storage


def exported(storage: Storage, place: Path) -> bytes:
    """A save file with all that is whole in the storage, or nothing if that holds no saves."""
    store = opened(storage)
    if store.trouble:
        raise UserError(f"cannot read the save in {place}")
    if store.verdict not in (SOUND, DAMAGED):
        raise UserError(f"the save in {place} {UNREADABLE[store.verdict]}")
    log, save = store.keeper.log, MemoryStorage()
    holds_any = log.names() or any(log.settings)
    if store.verdict == DAMAGED:
        left = "this is what is left" if holds_any else "nothing of it is left"
        print(f"patience: the save in {place} is damaged; {left}", file=sys.stderr)
    if not holds_any:
        return b""
    copy_saves(store, save)
    return save.data


def read_saves(place: Path, port: str | None = None, needs_port: bool = False) -> bytes:
    """As `exported`. It changes nothing."""
    if not place.exists():
        raise UserError(f"there is no folder or file {place}")
    if is_drive(place):
        with on_board(place, port, needs_port) as storage:
            return exported(storage, place)
    return exported(MemoryStorage(read_save(place / SAVE_NAME if place.is_dir() else place)), place)


@contextmanager
def saves_taken_off(drive: Path, console: Console | None) -> Iterator[bool]:
    """Backs a board's saves up, and at the end clears its nvm. False if they must stay on it."""
    with board_storage(drive, console) as storage:
        verdict = opened(storage).verdict
        save = exported(storage, drive) if verdict <= DAMAGED else b""
    if save:
        print(f"The saves are backed up as {keep_copy(save, data_folder(), 'removed')}")
    if not console:
        print(f"patience: {NO_PORT}, so any saves that it has stay on it", file=sys.stderr)
    elif verdict == NEWER:
        print(f"patience: its save {UNREADABLE[NEWER]}, and stays on the board", file=sys.stderr)
    # With no console, a file that holds nothing is no part of the saves.
    yield verdict != NEWER if console else verdict == SOUND and not save
    if console and verdict <= DAMAGED:
        clear_nvm(console)


def store_of(save: bytes) -> Store:
    return opened(MemoryStorage(save or BLANK))


def keep_copy(save: bytes, folder: Path, stem: str) -> Path:
    """Write it under a dated name that no file has yet."""
    folder.mkdir(parents=True, exist_ok=True)
    endings = ("" if number == 1 else f"-{number}" for number in count(1))
    paths = (folder / f"{stem}-{date.today()}{ending}.bin" for ending in endings)
    path = next(path for path in paths if not path.exists())
    write_new(save, path)
    return path


def write_new(save: bytes, path: Path) -> None:
    with path.open("xb") as file:
        file.write(save)
        file.flush()
        os.fsync(file.fileno())
