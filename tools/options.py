"""Options that several of the simulator's commands share."""

import argparse
import os
import re
from pathlib import Path
from typing import TYPE_CHECKING

from hal.profiles import PROFILES
from tools.errors import UserError
from tools.lookup import deal_number, find_game, find_profile

if TYPE_CHECKING:
    from sim.screen import Screen

LARGEST_SCALE = 16


def add_either_way(parser: argparse.ArgumentParser, name: str, shown: str, meaning: str) -> None:
    """An argument that may also be given as `press` takes it, after `--name`."""
    parser.add_argument(name, metavar=shown, nargs="?", default=argparse.SUPPRESS, help=meaning)
    parser.add_argument(f"--{name}", help=argparse.SUPPRESS)


def add_board(parser: argparse.ArgumentParser) -> None:
    """`args.board` will be a key of `hal.profiles.PROFILES`."""
    parser.add_argument(
        "--board",
        metavar="NAME",
        type=find_profile,
        default="pico",
        help="show this board's screen (`patience flash --list-boards` lists them)",
    )


def screen_of(board: str) -> "Screen":
    from sim.screen import Screen  # Pillow takes a while, and most commands draw nothing.

    profile = PROFILES[board]
    screen = Screen(*profile.size, profile.colours)
    screen.dims = profile.dims
    return screen


def scale(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,3}", text) or not 1 <= int(text) <= LARGEST_SCALE:
        raise argparse.ArgumentTypeError(f"use a whole number from 1 to {LARGEST_SCALE}")
    return int(text)


def saves_place(text: str) -> Path:
    """A simulator's folder, a save file or a board's drive."""
    if not text:
        raise argparse.ArgumentTypeError("the folder's name is empty")
    return Path(os.path.expanduser(text))


def state_folder(text: str) -> Path:
    path = saves_place(text)
    if path.exists() and not path.is_dir():
        raise argparse.ArgumentTypeError(f"{text} is not a folder")
    return path


def chosen_table(game: str | None, deal: str | None) -> tuple[int, int]:
    """The slot and deal number for `App.start`: -1 and 0 where the user named none."""
    number = 0 if deal is None else deal_number(deal)
    if game is None and number:
        raise UserError("--deal needs a game too; `patience games` lists them")
    return -1 if game is None else find_game(game), number
