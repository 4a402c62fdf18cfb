"""`patience solve`: print a winning line for a deal or a saved game, or say why there is none."""

import argparse
import sys
import time
from pathlib import Path

import games
from engine.session import Session
from engine.store import DAMAGED
from sim.storage import data_folder
from tools import options
from tools.errors import UserError
from tools.lookup import deal_number, find_game
from tools.notation import move_text
from tools.saves import read_saves, store_of
from tools.solver.console import INTERRUPTED, number_between, progress_bar
from tools.solver.review import Moment, Review, review
from tools.solver.search import Limits, Result, Verdict, solve


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_either_way(parser, "game", "GAME", "a game's id or name")
    options.add_either_way(parser, "deal", "N", "the deal number")
    parser.add_argument(
        "--state",
        metavar="PATH",
        type=options.saves_place,
        help="solve the game in play, or GAME's position, in this folder, save file or drive",
    )
    parser.add_argument(
        "--seconds",
        metavar="S",
        type=number_between(0.001, 1e6),
        default=60,
        help="give up after this long (default: %(default)s)",
    )
    parser.add_argument(
        "--memory",
        metavar="MB",
        type=number_between(1, 1_000_000),
        default=1024,
        help="give up when the search holds this much (default: %(default)s)",
    )


def run(args: argparse.Namespace) -> int:
    session = Session()
    game_id = games.ids()[_open_saved(session, args) if args.state else _deal(session, args)]
    game, made = session.game.copy(), session.moves
    limits = Limits(args.seconds, args.memory)
    began = time.monotonic()
    try:
        with progress_bar(f"{game_id} {game.number}", args.seconds) as show:

            def report(positions: int) -> None:
                show(time.monotonic() - began, f"{positions:,} positions")

            if args.state:
                found = review(game_id, session, limits, report)
            else:
                found = Review(solve(game, limits, report))
    except KeyboardInterrupt:
        print("unknown: interrupted")
        return INTERRUPTED
    except MemoryError:
        print("unknown: this computer ran out of memory first; lower --memory")
        return 1
    result = found.result
    if args.state:
        print(f"{game_id} {game.number}, after {_moves(made)}: {_gist(result)}", file=sys.stderr)
    if result.verdict is not Verdict.WINNABLE:
        print(_why_no_win(result, args) + (_looking_back(found, made) if args.state else ""))
        return 1
    for move in result.line:
        print(move_text(game, move))
    return 0


def _deal(session: Session, args: argparse.Namespace) -> int:
    """Start the deal that the arguments name, and return its game's slot."""
    if args.deal is None:
        raise UserError(f"give GAME and N, or --state PATH (the simulator's is {data_folder()})")
    slot = find_game(args.game)
    session.start(games.rules(slot)(deal_number(args.deal)))
    return slot


def _open_saved(session: Session, args: argparse.Namespace) -> int:
    """Resume the saved game from a copy of the save, and return its slot."""
    place: Path = args.state
    if args.deal is not None:
        raise UserError("--state takes the deal from the save, so give no deal number")
    store = store_of(read_saves(place))
    slot = store.slot if args.game is None else find_game(args.game)
    if slot < 0 and store.keeper.log.name:
        raise UserError(f"the game in play in {place} is not one of this version's; name a GAME")
    if slot < 0 or not store.resume(session, slot, games.rules(slot)):
        damage = "is damaged, and " if store.verdict == DAMAGED else ""
        what = "game in play" if slot < 0 else f"game of {games.ids()[slot]}"
        raise UserError(f"the save in {place} {damage}holds no {what}")
    return slot


def _moves(count: int) -> str:
    return f"{count:,} move{'s' * (count != 1)}"


def _gist(result: Result) -> str:
    if result.verdict is Verdict.WINNABLE:
        return f"winnable in {_moves(len(result.line))}" if result.line else "already won"
    return "it cannot be won from here" if result.verdict is Verdict.UNWINNABLE else "undecided"


def _why_no_win(result: Result, args: argparse.Namespace) -> str:
    searched = f"{result.positions:,} position{'s' * (result.positions != 1)}"
    if result.verdict is Verdict.UNWINNABLE:
        return f"unwinnable: every line of play is lost ({searched} searched)"
    if result.limit == "memory":
        return f"unknown: {args.memory} MB filled after {searched}; --memory allows more"
    time_given = f"{'its share of ' if args.state else ''}{args.seconds:g} s"
    return f"unknown: {time_given} ran out after {searched}; --seconds allows more"


def _looking_back(found: Review, made: int) -> str:
    last, lost = found.last_winnable, found.first_lost
    if lost and not lost.made:
        return "; this deal could never be won"
    if not last:
        return "; no earlier position is known to be winnable"
    text = f"; last known to be winnable after {_named(last)}, {_moves(made - last.made)} back"
    return f"{text}; lost by {_named(lost)}" if lost else text


def _named(moment: Moment) -> str:
    what = move_text(moment.game, moment.move) if moment.move else "" if moment.made else "the deal"
    return f"move {moment.made}" + (f" ({what})" if what else "")
