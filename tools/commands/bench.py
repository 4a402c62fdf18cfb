"""`patience bench`: measure the firmware against its budgets."""

import argparse
import json
import re
import sys
from collections.abc import Callable
from pathlib import Path

from rich.console import Console
from rich.progress import Progress

from hal.profiles import PROFILES
from sim.emulator.uf2 import read_uf2
from sim.emulator.wiring import require_pico
from sim.node import MICROPYTHON
from tools.bench import report
from tools.bench.emulated import with_heap
from tools.bench.figures import KB, ROWS, Figures, emulated_rows, past_budget, summary, value_of
from tools.bench.measure import BOARD, Part, counted_files, counted_parts, emulated_parts, measure
from tools.bench.presses import read_wins
from tools.bench.profile import profile
from tools.bench.scripts import SLOTS
from tools.emulation import default_files
from tools.errors import UserError
from tools.flash.image import build_image
from tools.lookup import find_game, find_profile

PARTS = ("table", "heap", "boot", "leak", "depth", "press", "controls")
USUAL_MOVES = 10
MOST_MOVES = 1000
MOST_HEAP_KB = 160


def _up_to(most: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not re.fullmatch(r"[0-9]{1,4}", text) or not 1 <= int(text) <= most:
            raise argparse.ArgumentTypeError(f"use a whole number from 1 to {most}")
        return int(text)

    return number


def _allowance(text: str) -> tuple[str, int]:
    key, _, limit = text.partition("=")
    if key not in {row.key for row in (*ROWS, *emulated_rows(2)) if row.budget is not None}:
        raise argparse.ArgumentTypeError(f"{key!r} is not the key of a budget")
    return key, _up_to(9999)(limit)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--json", action="store_true", help="print one JSON object")
    add("--games", action="store_true", help="list each game's figures too")
    add("--check", action="store_true", help="exit 1 if a figure misses its budget")
    add(
        "--allow",
        metavar="KEY=N",
        type=_allowance,
        action="append",
        help="with --check: a figure that is known to miss its budget fails only past N",
    )
    add("--update", metavar="PAGE", type=Path, help="rewrite the figures in docs/performance.md")

    add = parser.add_argument_group("on MicroPython").add_argument
    add(
        "--wins",
        metavar="FILE",
        help="count presses over these records, as for replay (default: some shipped proofs)",
    )
    add("--only", nargs="+", choices=PARTS, metavar="PART", help="some of: " + ", ".join(PARTS))
    add("--profile", metavar="GAME", help="show where heap and stack go, in place of the figures")

    add = parser.add_argument_group("on real CircuitPython, in the emulator").add_argument
    add("--uf2", metavar="FILE", type=Path, help="measure the waits on this Pico CircuitPython")
    add("--game", nargs="+", action="extend", metavar="GAME", help="only these games")
    add("--board", metavar="NAME", type=find_profile, help=f"a Pico's profile (default: {BOARD})")
    add(
        "--moves",
        metavar="N",
        type=_up_to(MOST_MOVES),
        help=f"moves a game (default: {USUAL_MOVES})",
    )
    add("--heap", metavar="KB", type=_up_to(MOST_HEAP_KB), help="leave only so much heap free")
    add("--tour", action="store_true", help="every game in one power-on, in about an hour")


def _check_options(args: argparse.Namespace) -> None:
    def given(*names: str) -> str:
        return next((f"--{name}" for name in names if vars(args)[name] not in (None, False)), "")

    if args.profile is not None and given("json", "games", "check", "wins", "only", "update"):
        raise UserError("--profile takes no other options")
    if args.uf2 and (option := given("wins", "only", "profile")):
        raise UserError(f"{option} does not go with --uf2")
    if not args.uf2 and (option := given("game", "board", "moves", "heap", "tour")):
        advice = "; --games lists each game's figures" * (option == "--game")
        raise UserError(f"{option} chooses what the emulator runs, so it needs --uf2{advice}")
    if args.tour and (option := given("game", "moves", "update")):
        raise UserError(f"{option} does not go with --tour")
    if args.allow and not args.check:
        raise UserError("--allow needs --check")
    if args.update and args.heap:
        raise UserError("--update is for the default flash on a whole Pico, so leave out --heap")
    if args.update and (option := given("only", "game")):
        raise UserError(f"--update needs every figure, so leave out {option}")


def _with_progress(parts: Callable[[], list[Part]]) -> Figures:
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("Measuring", total=None)
        return measure(parts(), lambda done, total: bar.update(task, completed=done, total=total))


def _on_micropython(args: argparse.Namespace) -> report.Report:
    wins = None if args.wins is None else read_wins(args.wins)
    if args.update:
        report.read_page(args.update, "figures")
    parts = set(args.only or PARTS)
    if args.check and not (args.json or args.update or args.only):
        parts.remove("depth")  # It is slow, and has no budget.
    figures = _with_progress(lambda: counted_parts(parts, wins))
    method = f"Counted on MicroPython {MICROPYTHON.version}'s WebAssembly build."
    return report.Report(figures, ROWS, "figures", method)


def _on_circuitpython(args: argparse.Namespace) -> report.Report:
    python, board, moves = read_uf2(args.uf2), args.board or BOARD, args.moves or USUAL_MOVES
    require_pico(board)
    slots = list(dict.fromkeys(map(find_game, args.game))) if args.game else SLOTS
    extent = f"up to {moves} moves a game"
    if args.tour:
        slots, extent = [], "one tour of every game"
    block = f"figures of {board}"
    if args.update:
        report.read_page(args.update, block)
    files = default_files(board)
    if args.heap:
        files = with_heap(files, args.heap * KB)
    figures = _with_progress(lambda: emulated_parts(python, files, board, slots, moves))
    method = f"CircuitPython {python.version} on an emulated `{board}`, {extent}."
    if args.heap:
        method += f" The heap was cut to {args.heap} KB."
    return report.Report(figures, emulated_rows(PROFILES[board].colours), block, method)


def run(args: argparse.Namespace) -> int:
    _check_options(args)
    if args.profile is not None:
        slot = find_game(args.profile)
        for text in profile(counted_files(), build_image(BOARD), slot):
            print(text, flush=True)
        return 0
    found = _on_circuitpython(args) if args.uf2 else _on_micropython(args)
    figures, rows = found.figures, found.rows
    print(json.dumps(summary(figures, rows)) if args.json else found.text(args.games))
    if args.update:
        found.update_page(args.update)
    allowed = dict(args.allow or ())
    limits = tuple(row._replace(budget=allowed.get(row.key, row.budget)) for row in rows)
    failed = past_budget(figures, limits) if args.check else []
    for row in failed:
        value, side = report.shown(row, value_of(figures, row)), "under" if row.floor else "over"
        print(f"patience: {row.key} is {value}, {side} its budget of {row.budget}", file=sys.stderr)
    return 1 if failed else 0
