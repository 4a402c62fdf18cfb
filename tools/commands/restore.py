"""`patience restore`: put a save file in place of a board's saves, which are kept."""

import argparse
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from engine.store import DAMAGED, LENT, SOUND, UNPREPARED
from hal.contract import Storage
from sim.portable import BLANK
from sim.storage import SAVE_NAME, FolderInUse, data_folder, open_storage, read_save
from sim.transfer import IS_DAMAGED, copy_saves, objection_to, opened
from tools.errors import UserError
from tools.saves import add_places, chosen_place, exported, is_drive, keep_copy, on_board, store_of

_TROUBLES = {
    LENT: "neither the board nor this computer may write the drive; replug the board",
    UNPREPARED: "the board has no file for its saves; run `patience flash` first",
}
_SALVAGE = ". `patience backup --state FILE` copies what is whole in it to a file that restores"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="a save, from anywhere")
    add_places(parser)


@contextmanager
def _target(place: Path, port: str | None) -> Iterator[tuple[Storage, bytes]]:
    """Its storage, and what that holds, in the best form that can be had."""
    if is_drive(place):
        with on_board(place, port, needs_port=True) as storage:
            readable = opened(storage).verdict in (SOUND, DAMAGED)
            yield storage, exported(storage, place) if readable else bytes(storage.journal())
        return
    try:
        with open_storage(place) as storage:
            file = place / SAVE_NAME
            yield storage, file.read_bytes() if file.exists() else b""
    except FolderInUse:
        raise UserError(f"a simulator is using {place}; quit it first") from None


def run(args: argparse.Namespace) -> int:
    path: Path = args.file.expanduser()
    path = path / SAVE_NAME if path.is_dir() else path
    if not path.is_file():
        raise UserError(f"there is no file {path}")
    save = read_save(path)
    if objection := objection_to(save):
        way_out = _SALVAGE if objection == IS_DAMAGED else ""
        raise UserError(f"{path} {objection}; nothing was changed{way_out}")
    place = chosen_place(args)
    with _target(place, args.port) as (storage, earlier):
        if earlier not in (b"", BLANK):
            folder = data_folder() if is_drive(place) else place
            print(f"The save that it replaces is kept as {keep_copy(earlier, folder, 'replaced')}")
        if trouble := copy_saves(store_of(save), storage):
            raise UserError(_TROUBLES.get(trouble, f"cannot write the save in {place}"))
    print(f"Restored {path} to {place}")
    return 0
