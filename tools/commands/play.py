"""`patience play`: the firmware in a window or a terminal."""

import argparse
import contextlib
import sys
import traceback
from pathlib import Path

from hal.profiles import PROFILES
from sim import live
from sim.storage import data_folder, open_storage
from tools import options
from tools.errors import UserError
from tools.version import version

_FIRST_BOARD = "pico"
_LAST_CHOICE = "screen.txt"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_either_way(parser, "game", "GAME", "go straight to this game")
    parser.add_argument("--deal", metavar="N", help="and to this deal of it")
    parser.add_argument("--terminal", action="store_true", help="play here, with no window")
    parser.add_argument(
        "--state",
        metavar="DIR",
        type=options.state_folder,
        help="keep saves here, not in your data folder",
    )
    parser.add_argument(
        "--scale", metavar="N", type=options.scale, help="the window's dots to a screen's pixel"
    )
    options.add_board(parser)
    parser.set_defaults(board=None)


def _last_choice(folder: Path) -> str:
    with contextlib.suppress(OSError, ValueError):
        if (name := (folder / _LAST_CHOICE).read_text("ascii").strip()) in PROFILES:
            return name
    return _FIRST_BOARD


def _remember(folder: Path, name: str) -> None:
    with contextlib.suppress(OSError):  # The game's own saves will tell of such a folder.
        (folder / _LAST_CHOICE).write_text(f"{name}\n", "ascii")


def _next_screen(name: str) -> str:
    """A board with the next larger screen, or else with the smallest."""
    firsts = {profile.size: other for other, profile in reversed(PROFILES.items())}
    sizes = sorted(firsts)
    return firsts[sizes[(sizes.index(PROFILES[name].size) + 1) % len(sizes)]]


def _front_end(
    args: argparse.Namespace, name: str
) -> contextlib.AbstractContextManager[live.FrontEnd]:
    # Imported late, so that a terminal does not wait for pygame to load.
    if args.terminal:
        from sim.terminal import open_terminal

        return open_terminal()
    from sim.window import open_window

    return open_window(args.scale, PROFILES[name].size)


def run(args: argparse.Namespace) -> int:
    slot, number = options.chosen_table(args.game, args.deal)
    folder = args.state or data_folder()
    name, notice = args.board or _last_choice(folder), ""
    if args.terminal and PROFILES[name].colours > 2:
        notice = f"A terminal shows the one-bit screen, not {name}'s." if args.board else ""
        name = _FIRST_BOARD
    faults = []
    with contextlib.ExitStack() as stack:
        try:
            front_end = stack.enter_context(_front_end(args, name))
        except live.FrontEndError as error:
            raise UserError(str(error)) from None
        storage = None
        try:
            storage = stack.enter_context(open_storage(folder))
        except OSError as error:
            notice = f"Not saving: {error.strerror or error} ({folder})"
            if not args.terminal:
                print(f"patience: {notice}", file=sys.stderr)
        if args.board and not args.terminal:
            _remember(folder, name)
        while True:
            board = live.LiveBoard(front_end, storage, notice, options.screen_of(name))
            board.version = version()
            live.play(board, slot, number)
            faults += board.faults
            if not board.wants_next_screen:
                break
            name, slot, number = _next_screen(name), -1, 0
            _remember(folder, name)
    for fault in faults:
        traceback.print_exception(fault)
    return 1 if faults else 0
