"""`patience flash`: install the firmware on a board."""

import argparse
import os
import re
import sys
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

from games.winnable import SIGNATURE
from hal.profiles import PROFILES, Profile
from tools.errors import UserError
from tools.flash.compiler import Compiler, NoCompiler, bundled, named
from tools.flash.find import find_drive
from tools.flash.fit import holds_line_numbers, holds_source, own_twin
from tools.flash.identity import NEWEST, Identity, identify
from tools.flash.image import build_image
from tools.flash.install import backups, install, read_only
from tools.flash.lock import exclusive
from tools.flash.pins import check_pins, pin_notes
from tools.flash.plan import Action, Step, plan
from tools.flash.profile import choose_profile
from tools.flash.room import room_needed
from tools.flash.settings import check_settings, settings_notes
from tools.flash.volume import Volume
from tools.version import version

_NO_ROOM_FOR_SOURCE = "this board's heap is too small to compile the firmware from source"


@dataclass
class _Job:
    steps: list[Step]
    facts: list[str]
    notes: list[str]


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
    form.add_argument("--source", action="store_true", help="install readable .py files")
    form.add_argument("--mpy-cross", metavar="PATH", help="compile with CircuitPython's compiler")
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
    with ExitStack() as stack:
        try:
            identity = identify(volume.root)
            stack.enter_context(exclusive(volume.root))
            job = _prepare(volume, identity, args)
        except OSError as error:
            raise UserError(
                f"cannot read {error.filename or volume.root} ({error.strerror}); "
                "replug the board and run this again"
            ) from None
        _carry_out(volume, job, args.dry_run)
    return 0


def _carry_out(volume: Volume, job: _Job, is_dry: bool) -> None:
    """The flash does not depend on its output, which `| head` closes."""
    failure = _say(job.facts)
    warnings = [f"Note     {note}" for note in job.notes]
    if not job.steps:
        ending = ["The board is up to date."]
    elif is_dry:
        ending = [*map(str, job.steps), "Dry run: nothing was written."]
    else:
        install(volume, job.steps)
        ending = _closing_words(job.steps)
        warnings[:0] = backups(job.steps, volume)
    if failure := failure or _say(ending + warnings):
        sys.stderr.write("".join(f"{line}\n" for line in warnings))
        raise failure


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


def _prepare(volume: Volume, identity: Identity, args: argparse.Namespace) -> _Job:
    """Make every check."""
    name, reason = choose_profile(args.board, volume.root, identity)
    wiring = check_settings(volume.root, name, identity.version)
    check_pins(wiring, identity)
    compiler, notes = _compiler(args, identity, holds_source(name, identity.board_id))
    if compiler and holds_line_numbers(identity.chip):
        compiler = compiler.with_lines()
    image = build_image(name, compiler)
    steps = plan(volume, image)
    if steps and volume.is_read_only():
        raise read_only(volume)
    needed, free = room_needed(steps, volume.cluster_size()), volume.free_bytes()
    if needed > free:
        raise UserError(
            f"too little room on {volume.root}: {_kb(needed)} needed, {free // 1024} KB free; "
            "move some files off it, then empty the trash"
        )
    size = _kb(sum(map(len, image.values())))
    facts = [
        f"Drive    {volume.root}",
        f"Board    {identity.board_id or 'unknown'}, CircuitPython {identity.release}",
        f"Profile  {name} ({reason})",
        f"Wiring   {', '.join(_wiring(wiring))}",
        f"Firmware {version()}, {'compiled' if compiler else 'as source'}",
        f"Files    {len(image)}, {size}",
    ]
    notes = [
        *notes,
        *_table_notes(image),
        *_board_notes(identity, name),
        *pin_notes(wiring, identity),
    ]
    return _Job(steps, facts, [*notes, *settings_notes(volume.root)])


def _compiler(
    args: argparse.Namespace, identity: Identity, source_fits: bool
) -> tuple[Compiler | None, list[str]]:
    """None is for source, with a note unless that was asked for."""
    if args.source and not source_fits:
        raise UserError(f"{_NO_ROOM_FOR_SOURCE}; leave out --source")
    if args.source:
        return None, []
    if args.mpy_cross is not None:
        return named(args.mpy_cross), []
    if identity.version[0] > NEWEST:
        reason = f"CircuitPython {identity.release} may not load our compiled files"
    else:
        try:
            return bundled(), []
        except NoCompiler as error:
            reason = str(error)
    if not source_fits:
        raise UserError(
            f"{reason}, and {_NO_ROOM_FOR_SOURCE}; give CircuitPython's own compiler to --mpy-cross"
        )
    return None, [f"{reason}, so this is source, which starts more slowly; see --mpy-cross"]


def _wiring(profile: Profile) -> Iterator[str]:
    yield profile.display.upper() + (f" at 0x{profile.address:X}" if profile.bus == "i2c" else "")
    if profile.rotation:
        yield f"turned {profile.rotation}"
    yield from (f"{role} {pin}" for role, pin in profile.pins.items() if pin)
    if profile.pressed and profile.bus != "builtin":
        yield "high when pressed"


def _table_notes(image: dict[str, bytes]) -> Iterator[str]:
    for path, content in image.items():
        if path.startswith("games/deals/") and not content.startswith(SIGNATURE):
            yield f"the game cannot read {path}; run `patience prove {Path(path).stem} --fresh`"


def _board_notes(identity: Identity, name: str) -> Iterator[str]:
    if PROFILES[name].free_pins and identity.board_id not in PROFILES[name].board_ids:
        twin = own_twin(name, identity.board_id)
        note = f"{name} is made for another board, and runs only if this one has the same pins"
        yield note + (f"; this board's own is --board {twin}" if twin else "")
    if identity.version[0] > NEWEST:
        yield f"the firmware is written for CircuitPython up to {NEWEST}"


def _closing_words(steps: list[Step]) -> list[str]:
    copied = sum(step.action is Action.COPY for step in steps)
    removed = sum(step.action is Action.REMOVE for step in steps)
    return [
        f"Done: {copied} copied and read back, {removed} removed.",
        "The game starts now, or else at the next power-on. Eject the drive before you unplug it.",
    ]


def _kb(size: int) -> str:
    return f"{-(-size // 1024)} KB"
