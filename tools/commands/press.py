"""`patience press`: boot the firmware headless, press buttons, and cut the power."""

import argparse
import contextlib
import difflib
import re
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from app.loop import App
from sim.headless import BUTTON_WORDS, Handheld
from sim.portable import MemoryStorage
from sim.storage import open_storage
from sim.touch import POINTER_WORD, NoSuchPlace
from tools import options
from tools.errors import UserError
from tools.printing import UNREADABLE, print_position
from tools.textinput import read_lines

KEY_WORDS = (*BUTTON_WORDS, *(f"hold-{word}" for word in BUTTON_WORDS))
SETTLE_SECONDS = 2
LOCK_WAIT_SECONDS = 10
FAULT = 1


class Limits(NamedTuple):
    keys: int
    waiting_seconds: int
    where: str = ""


SIMULATED = Limits(100_000, 86_400)
EMULATED = Limits(2_000, 540, " in the emulator")  # Deep sleep, at 600 s, is a busy loop on USB.


class Ending(NamedTuple):
    """How things stood when the power was cut."""

    app: App
    picture: Image.Image
    faulted: bool


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "keys",
        metavar="KEYS",
        nargs="+",
        help=f"any of {' '.join(BUTTON_WORDS)}, hold-a and the like, wait-SECONDS,"
        " click-PLACE, drag-PLACE-PLACE and click-X-Y;"
        " or - to read them from standard input",
    )
    parser.add_argument("--game", metavar="GAME", help="start at this game's table")
    parser.add_argument("--deal", metavar="N", help="and with this deal of it")
    parser.add_argument(
        "--state", metavar="DIR", type=options.state_folder, help="keep saves in this folder"
    )
    parser.add_argument("--screenshot", metavar="FILE.png", type=Path, help="save the last screen")
    parser.add_argument(
        "--scale", metavar="N", type=options.scale, default=1, help="enlarge the screenshot"
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object, or null")
    options.add_board(parser)
    parser.add_argument(
        "--uf2", metavar="FILE", type=Path, help="run on this CircuitPython, on an emulated Pico"
    )


def _bad_key(word: str, place: int) -> UserError:
    near = difflib.get_close_matches(word[:40], KEY_WORDS, n=1)
    if word.startswith("wait"):
        advice = "write a wait as wait-2 or wait-0.5"
    elif word.startswith(("click", "drag")):
        advice = "write click-t1, click-X-Y or drag-t1-t2"
    elif word == "hold":
        advice = "write a hold as hold-a or hold-down"
    elif near:
        advice = f"did you mean {near[0]}?"
    else:
        advice = f"use {', '.join(BUTTON_WORDS)}, hold-BUTTON or wait-SECONDS"
    return UserError(f"bad key word {word[:40]!r} (word {place}); {advice}")


def parse_keys(lines: Iterable[str], limits: Limits = SIMULATED) -> list[str]:
    """The key words, all checked, so that a slip near the end plays none of them."""
    keys: list[str] = []
    waited = 0.0
    for line in lines:
        for word in re.findall(r"[^\s,;]+", line.lower()):
            if wait := re.fullmatch(r"wait-([0-9]+\.?[0-9]*|\.[0-9]+)", word):
                waited += float(wait[1])
            elif POINTER_WORD.fullmatch(word):
                if limits is EMULATED:
                    raise UserError(f"the emulated Pico has no pointer for {word[:40]}")
            elif word not in KEY_WORDS:
                raise _bad_key(word, len(keys) + 1)
            keys.append(word)
            if len(keys) > limits.keys:
                raise UserError(f"too many keys: the limit is {limits.keys:,}{limits.where}")
            if waited > limits.waiting_seconds:
                most = f"{limits.waiting_seconds:,} s in all{limits.where}"
                raise UserError(f"waits too long: the limit is {most}")
    return keys


def _check_screenshot(path: Path) -> None:
    if path.suffix.lower() != ".png":
        raise UserError(f"the screenshot's name must end in .png: {path}")
    if path.is_dir():
        raise UserError(f"cannot write {path}: it is a folder")
    if not path.parent.is_dir():
        raise UserError(f"cannot write {path}: there is no folder {path.parent}")


def _simulate(board: str, storage: MemoryStorage, slot: int, number: int, keys: str) -> Ending:
    screen = options.screen_of(board)
    handheld = Handheld(storage, slot, number, screen=screen)
    try:
        handheld.press(keys)
    except NoSuchPlace as error:
        raise UserError(str(error)) from None
    return Ending(handheld.app, screen.image(), bool(handheld.board.faults))


def _emulate(
    uf2: Path, board: str, storage: MemoryStorage, slot: int, number: int, keys: str
) -> Ending:
    from tools.emulation import run_keys  # The simulator starts sooner without it.

    pico = run_keys(uf2, board, storage, slot, number, keys)
    if pico.faulted:
        print(pico.console.strip(), file=sys.stderr)
    # Every move is saved, so the simulator can read the position from a copy of the save.
    reader = Handheld(MemoryStorage(storage.data))
    return Ending(reader.app, pico.display.picture(), pico.faulted)


def _report(app: App, args: argparse.Namespace) -> None:
    if app.store.verdict in UNREADABLE:
        problem = UNREADABLE[app.store.verdict]
        advice = "" if app.table else "; the screen asks what to do, and key b plays unsaved"
        if args.uf2:
            advice += ", but the emulator reads the position only from the save"
        message = f"the save in {args.state} {problem}, and is unchanged{advice}"
        print("patience:", message, file=sys.stderr)
    if app.store.trouble:
        raise UserError(f"cannot save in {args.state}: a write failed")
    if app.table and app.store.slot >= 0:
        print_position(app.store.slot, app.session.game, args.json)
    else:
        print("null" if args.json else "No game is in play.")


def run(args: argparse.Namespace) -> int:
    slot, number = options.chosen_table(args.game, args.deal)
    if args.screenshot:
        _check_screenshot(args.screenshot)
    elif args.scale != 1:
        raise UserError("--scale enlarges a screenshot, so it needs --screenshot too")
    lines = (line for _, line in read_lines("-")) if args.keys == ["-"] else args.keys
    words = parse_keys(lines, EMULATED if args.uf2 else SIMULATED)
    keys = " ".join([*words, f"wait-{SETTLE_SECONDS}"])
    with contextlib.ExitStack() as stack:
        storage: MemoryStorage = MemoryStorage()
        if args.state:
            try:
                storage = stack.enter_context(open_storage(args.state, LOCK_WAIT_SECONDS))
            except OSError as error:
                raise UserError(f"cannot save in {args.state}: {error.strerror or error}") from None
        if args.uf2:
            ending = _emulate(args.uf2, args.board, storage, slot, number, keys)
        else:
            ending = _simulate(args.board, storage, slot, number, keys)
    if args.screenshot:
        size = (ending.picture.width * args.scale, ending.picture.height * args.scale)
        ending.picture.resize(size, Image.Resampling.NEAREST).save(args.screenshot, "PNG")
    _report(ending.app, args)
    return FAULT if ending.faulted else 0
