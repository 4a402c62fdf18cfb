"""`patience backup`: copy a board's saves into a file."""

import argparse
import os
from pathlib import Path

from tools.errors import UserError
from tools.saves import add_places, chosen_place, keep_copy, read_saves, write_new


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file",
        metavar="FILE",
        nargs="?",
        default=".",
        help="a new file, or a folder for a dated one (default: this folder)",
    )
    add_places(parser)


def run(args: argparse.Namespace) -> int:
    path = Path(args.file).expanduser()
    if args.file.endswith(("/", os.sep)) and not path.is_dir():
        raise UserError(f"there is no folder {path}")
    if path.is_file():
        raise UserError(f"{path} exists, and is kept; give the backup another name")
    place = chosen_place(args)
    save = read_saves(place, args.port, needs_port=True)
    if not save:
        raise UserError(f"there is no save in {place}")
    if path.is_dir():
        path = keep_copy(save, path, "patience")
    else:
        write_new(save, path)
    print(f"Backed up {place} to {path}")
    return 0
