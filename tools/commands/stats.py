"""`patience stats`: each game's statistics. It never writes."""

import argparse
import json
import sys

from rich import box
from rich.console import Console
from rich.table import Table

import games
from engine.saves.tally import Statistics
from sim.storage import data_folder
from tools import options
from tools.errors import UserError
from tools.lookup import find_game
from tools.saves import read_saves, store_of

COUNTS = ("Played", "Won", "Streak", "Best\nstreak")
BESTS = ("Best\ntime", "Fewest\nmoves", "Best\nscore")
HELPED, ASSISTED = "^", "*"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", nargs="?", help="show only this game")
    parser.add_argument(
        "--state",
        metavar="PATH",
        type=options.saves_place,
        help="a simulator's folder, a save file or a board's drive (default: your data folder)",
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def _fields(record: Statistics) -> dict[str, int | None]:
    return {
        "played": record.played,
        "won": record.won,
        "streak": record.streak,
        "best_streak": record.best_streak,
        "best_seconds": record.best_time,
        "fewest_moves": record.fewest_moves,
        "best_score": record.best_score,
        "best_score_assisted": record.best_score_assisted,
        "helped_wins": record.helped_wins,
        "best_seconds_helped": record.best_time_helped,
        "fewest_moves_helped": record.fewest_moves_helped,
        "best_score_helped": record.best_score_helped,
    }


def _clock(seconds: int) -> str:
    minutes, seconds = divmod(seconds, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def _best(value: object, helped: bool, assisted: bool = False) -> str:
    return "-" if value is None else f"{ASSISTED * assisted}{value}{HELPED * helped}"


def _cells(record: Statistics) -> list[str]:
    won = f"{record.won} ({record.helped_wins} helped)" if record.helped_wins else record.won
    time = None if record.best_time is None else _clock(record.best_time)
    return [
        *map(str, (record.played, won, record.streak, record.best_streak)),
        _best(time, record.best_time_helped),
        _best(record.fewest_moves, record.fewest_moves_helped),
        _best(record.best_score, record.best_score_helped, record.best_score_assisted),
    ]


def _print_table(records: dict[int, Statistics]) -> None:
    table = Table(
        "Game", box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, 0, 0, 1)
    )
    for heading in COUNTS + BESTS:
        table.add_column(heading, justify="right")
    shown = ""
    for slot, record in records.items():
        cells = _cells(record)
        table.add_row(games.names(slot)[0], *cells, style="" if record.played else "dim")
        shown += "".join(cells)
    Console(width=160).print(table)  # Fitted to a narrow terminal, it would drop digits.
    for mark, meaning in ((HELPED, "with hints, or shown the way"), (ASSISTED, "with Assist on")):
        if mark in shown:
            print(mark, meaning)


def run(args: argparse.Namespace) -> int:
    ids = games.ids()
    slots = range(len(ids)) if args.game is None else [find_game(args.game)]
    place = args.state or data_folder()
    save = read_saves(place) if args.state or place.exists() else b""
    if not save:
        if args.state:
            raise UserError(f"there is no save in {place}")
        print(f"patience: there is no save in {place} yet", file=sys.stderr)
    store = store_of(save)
    records = {slot: store.statistics(slot) for slot in slots}
    if args.json:
        print(json.dumps({ids[slot]: _fields(record) for slot, record in records.items()}))
    else:
        _print_table(records)
    return 0
