"""`patience flash`: install the firmware on a board, or take it off."""

import argparse
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from hal.profiles import PROFILES
from tools.board.console import Console, add_port
from tools.board.handover import hand_over, stopped_if_reachable
from tools.board.saves import is_in_one_piece
from tools.errors import UserError
from tools.flash.find import find_drive
from tools.flash.identity import Identity, identify
from tools.flash.install import backups, install
from tools.flash.lock import exclusive
from tools.flash.order import Order, order_for
from tools.flash.removal import plan_removal
from tools.flash.reserve import FILLER_SHARES, SAVES_FILE, Reservation
from tools.flash.room import best_fit, kb
from tools.flash.steps import Action, Step
from tools.flash.volume import Volume
from tools.saves import saves_taken_off

_DRY = "Dry run: nothing was written."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "drive", nargs="?", metavar="DRIVE", help="the CIRCUITPY drive (default: find it)"
    )
    parser.add_argument(
        "--board",
        metavar="NAME",
        help="the profile (default: the one installed, else the plainest for the board)",
    )
    parser.add_argument("--list-boards", action="store_true", help="list the profiles and stop")
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--source", action="store_true", help="install readable .py files (RP2350)")
    form.add_argument("--mpy-cross", metavar="PATH", help="compile with CircuitPython's compiler")
    form.add_argument(
        "--remove",
        action="store_true",
        help="back the saves up, take our files off, and put your own code.py back",
    )
    form.add_argument(
        "--unlock", action="store_true", help="only stop the game and make its drive writable"
    )
    add_port(parser)
    parser.add_argument("--dry-run", action="store_true", help="print the plan and write nothing")


def run(args: argparse.Namespace) -> int:
    if args.list_boards:
        width = max(map(len, PROFILES))
        for name, profile in PROFILES.items():
            print(f"{name:{width}}  {profile.title}")
        return 0
    if args.drive in PROFILES and not os.path.exists(args.drive):
        raise UserError(f"{args.drive} is a profile, and no folder; use --board {args.drive}")
    volume = Volume(find_drive() if args.drive is None else _folder(args.drive))
    with _reading(volume):
        identity = identify(volume.root)
    if args.unlock:
        _unlock(volume, identity, args)
    elif args.remove:
        _remove(volume, identity, args)
    else:
        _install(volume, identity, args)
    return 0


@contextmanager
def _reading(volume: Volume) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise UserError(
            f"cannot read {error.filename or volume.root} ({error.strerror}); "
            "replug the board and run this again"
        ) from None


@contextmanager
def _at_work(
    volume: Volume, identity: Identity, args: argparse.Namespace, writes: bool
) -> Iterator[Console | None]:
    """The drive is ours alone meanwhile, and the game is stopped if its port can be reached."""
    if args.dry_run:
        with exclusive(volume.root):
            yield None
        return
    if writes and volume.is_read_only():
        hand_over(volume, identity.uid, args.port)  # Not under the lock, which pins the mount.
    with exclusive(volume.root), stopped_if_reachable(identity.uid, args.port) as console:
        yield console


def _unlock(volume: Volume, identity: Identity, args: argparse.Namespace) -> None:
    if not volume.is_read_only():
        print(f"{volume.root} is writable already.")
    elif args.dry_run:
        print(_DRY)
    else:
        hand_over(volume, identity.uid, args.port)
        print(f"{volume.root} is writable. To play again, eject it and reset the board.")


def _install(volume: Volume, identity: Identity, args: argparse.Namespace) -> None:
    with _reading(volume):
        order = order_for(volume.root, identity, args)
    if not _try_install(volume, identity, args, order, Reservation(order.in_ring)):
        order = order._replace(facts=[], notes=[])
        for attempt in range(1, len(FILLER_SHARES) + 1):
            if _try_install(volume, identity, args, order, Reservation(order.in_ring, attempt)):
                return
        raise UserError(
            f"the free room on {volume.root} is too scattered for the saves; "
            "move some files off it, empty the trash and run this again"
        )


def _try_install(
    volume: Volume, identity: Identity, args: argparse.Namespace, order: Order, saves: Reservation
) -> bool:
    """False if the board then finds its save file in pieces."""
    with _reading(volume):
        writes = bool(best_fit(volume, order.image, saves, identity.board_id).steps)
    with _at_work(volume, identity, args, writes) as console:
        with _reading(volume):
            steps, image, percent = best_fit(volume, order.image, saves, identity.board_id)
        files = f"Files    {len(image)}, {kb(sum(map(len, image.values())))}"
        failure = _say([*order.facts, files]) if order.facts else None
        if not args.dry_run:
            install(volume, steps)
        is_whole = not console or is_in_one_piece(console)
    warnings = [*backups(steps, volume), *(f"Note     {note}" for note in order.notes)]
    if percent < 100:
        warnings.append(f"Note     this drive is small, so it gets {percent}% of the proven deals")
    ending = _closing_words(steps, args.dry_run) if is_whole else ["Moving the save file."]
    # The flash does not depend on its output, which `| head` closes.
    if failure := failure or _say(ending + warnings):
        sys.stderr.write("".join(f"{line}\n" for line in warnings))
        raise failure
    return is_whole


def _closing_words(steps: list[Step], is_dry: bool) -> list[str]:
    if not steps:
        return ["The board is up to date."]
    if is_dry:
        return [*map(str, steps), _DRY]
    copied = sum(step.action is Action.COPY for step in steps)
    return [
        f"Done: {copied} copied and read back, {_removals(steps)} removed.",
        "The game starts now, or else at the next power-on. Eject the drive before you unplug it.",
    ]


def _removals(steps: list[Step]) -> int:
    """Of what was there before, and is not put back."""
    made = {step.path for step in steps if step.action is not Action.REMOVE}
    return sum(step.path not in made for step in steps)


def _remove(volume: Volume, identity: Identity, args: argparse.Namespace) -> None:
    with _reading(volume):
        steps = plan_removal(volume, with_saves=True)
    if not steps:
        print(f"Pocket Patience is not on {volume.root}.")
    elif args.dry_run:
        saves = f"Any saves are backed up first. With no serial port, they stay in {SAVES_FILE}."
        print(*steps, saves, _DRY, sep="\n")
    else:
        with (
            _at_work(volume, identity, args, writes=True) as console,
            saves_taken_off(volume.root, console) as are_safe,
        ):
            steps = plan_removal(volume, with_saves=are_safe)
            install(volume, steps)
        print(f"Done: {sum(step.action is Action.REMOVE for step in steps)} removed.")
        for step in steps:
            if step.action is Action.PUT_BACK:
                print(f"Your {step.new_path} is back.")


def _say(lines: list[str]) -> OSError | None:
    try:
        print(*lines, sep="\n", flush=True)
    except OSError as error:
        return error
    return None


def _folder(typed: str) -> Path:
    if sys.platform == "win32" and re.fullmatch(r"[A-Za-z]:?", typed):
        return Path(typed[0] + ":\\")  # A bare E: is the current folder on that drive.
    return Path(os.path.abspath(os.path.expanduser(typed)))
