"""`patience prove`: prove and grade deals, and write the device's table of them."""

import argparse
import sys
import time
from pathlib import Path

import games
from tools.errors import UserError
from tools.lookup import find_game
from tools.solver import hunt, proofs
from tools.solver.console import INTERRUPTED, number_between, progress_bar
from tools.solver.grades import GRADE_NAMES
from tools.solver.search import Verdict
from tools.solver.workers import cores

_SAVE_EVERY_SECONDS = 20
_SURVEY_POSITIONS = 10_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("games", metavar="GAME", nargs="*", help="default: every game")
    parser.add_argument(
        "--jobs",
        metavar="N",
        type=number_between(1, 61),  # Windows allows no more.
        default=min(cores(), 61),
        help="searches to run at once (default: one a core)",
    )
    parser.add_argument(
        "--count",
        metavar="N",
        type=number_between(1, proofs.LAST_TABLE_DEAL),
        help="deals wanted a game (default: 40 to 1,000, as docs/solver.md lists)",
    )
    parser.add_argument(
        "--each",
        metavar="N",
        type=number_between(0, proofs.LAST_TABLE_DEAL),
        help="deals wanted of each grade (default: 40 in a table of 256 or more; with --count, 0)",
    )
    parser.add_argument(
        "--minutes",
        metavar="M",
        type=number_between(0.001, 1e5),
        default=15,
        help="the most time to spend on a game (default: %(default)s)",
    )
    parser.add_argument("--fresh", action="store_true", help="start again from deal 1")
    parser.add_argument(
        "--regrade", action="store_true", help="grade every deal again, as after a change to hints"
    )
    parser.add_argument(
        "--into",
        metavar="DIR",
        type=Path,
        default=proofs.ROOT,
        help="keep games/deals/ under DIR (default: this copy of the project)",
    )
    parser.add_argument(
        "--survey",
        metavar="N",
        type=number_between(1, 1_000_000),
        help="write nothing; print the share of deals 1 to N that are winnable and unwinnable",
    )
    parser.add_argument(
        "--positions",
        metavar="P",
        type=number_between(1, 1_000_000_000),
        help=f"with --survey, give a deal up after this many (default: {_SURVEY_POSITIONS})",
    )


def run(args: argparse.Namespace) -> int:
    ids = games.ids()
    chosen = list(dict.fromkeys(ids[find_game(name)] for name in args.games)) or ids
    if args.positions and not args.survey:
        raise UserError("--positions needs --survey")
    if args.survey and (args.fresh or args.count or args.regrade or args.each is not None):
        raise UserError("--survey writes nothing: drop --fresh, --count, --each and --regrade")
    try:
        if args.survey:
            _survey(chosen, args)
            return 0
        complete = [_prove(game_id, args) for game_id in chosen]
    except KeyboardInterrupt:
        advice = "" if args.survey else "; `patience prove` without --fresh carries on from here"
        print(f"patience: interrupted{advice}", file=sys.stderr)
        return INTERRUPTED
    return 0 if all(complete) else 1


def _prove(game_id: str, args: argparse.Namespace) -> bool:
    usual = hunt.Goal(args.count, 0) if args.count else hunt.usual_goal(game_id)
    goal = hunt.Goal(usual.count, usual.each if args.each is None else args.each)
    found = proofs.Proofs() if args.fresh else proofs.load(game_id, args.into)
    proofs.check_writable(game_id, args.into)
    for number in hunt.mend(game_id, found):
        print(f"{game_id}: dropped deal {number}, whose proof no longer wins")
    if args.regrade:
        with progress_bar(game_id, len(found.deals)) as show:
            hunt.regrade(game_id, found, args.jobs, lambda done: show(done, "grading"))
    saved = time.monotonic()

    with progress_bar(game_id, goal.count) as show:

        def report() -> None:
            nonlocal saved
            show(len(found.deals), f"{len(found.deals)} proven, at deal {found.tried}")
            if time.monotonic() - saved >= _SAVE_EVERY_SECONDS:
                proofs.save(game_id, found, args.into)
                saved = time.monotonic()

        try:
            hunt.extend(game_id, found, goal, 60 * args.minutes, args.jobs, report)
        finally:
            if found.tried:  # Else --fresh would trade the old table for nothing.
                proofs.save(game_id, found, args.into)

    print(f"{game_id}: {_summary(found, goal)}", flush=True)
    return not goal.wanted(found)


def _summary(found: proofs.Proofs, goal: hunt.Goal) -> str:
    have = found.by_grade()
    grades = ", ".join(f"{have[grade]} {name}" for grade, name in GRADE_NAMES.items())
    summary = f"{len(found.deals)} proven among deals 1 to {found.tried} ({grades})"
    if not goal.wanted(found):
        return summary
    short = goal.count if len(found.deals) < goal.count else f"{goal.each} of each grade"
    advice = "run again to go on" if found.tried < proofs.LAST_TABLE_DEAL else "no deal is left"
    return f"{summary}, short of {short}; {advice}"


def _survey(chosen: list[str], args: argparse.Namespace) -> None:
    positions = args.positions or _SURVEY_POSITIONS
    print("| game | winnable | unwinnable | unknown |\n|---|---:|---:|---:|")
    for game_id in chosen:
        with progress_bar(game_id, args.survey) as show:
            verdicts = hunt.survey(
                game_id, args.survey, positions, args.jobs, lambda done: show(done, f"deal {done}")
            )
        shares = " | ".join(f"{100 * verdicts[kind] / args.survey:.3g}%" for kind in Verdict)
        print(f"| {game_id} | {shares} |", flush=True)
