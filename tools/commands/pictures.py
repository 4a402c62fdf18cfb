"""`patience pictures`: redraw the documentation's pictures with the simulator."""

import argparse
from collections.abc import Iterator
from pathlib import Path

from PIL import Image, ImageOps

import games
from sim.case import portrait
from sim.headless import Handheld
from sim.player import play_line
from tools.options import add_board, screen_of
from tools.solver.proofs import first_proof, load

_FOLDER = Path("docs/pictures")
_ONE_BIT = "pico"
_COLOUR = "pico-lcd-1.3"
_SCALE = 3
_BORDER = 6


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder",
        nargs="?",
        type=Path,
        help=f"where to write them (default: {_FOLDER}, or a folder in it named for the --board)",
    )
    add_board(parser)


def run(args: argparse.Namespace) -> int:
    folder = args.folder or (_FOLDER if args.board == _ONE_BIT else _FOLDER / args.board)
    folder.mkdir(parents=True, exist_ok=True)
    for name, picture in pictures(args.board):
        path = folder / f"{name}.png"
        picture.save(path, optimize=True)
        print(path)
    return 0


def pictures(board: str = _ONE_BIT) -> Iterator[tuple[str, Image.Image]]:
    for game_id in games.ids():
        yield game_id, _shot(_part_way(board, game_id, 0))
    handheld = _part_way(board, "klondike", 0.3)
    yield "handheld", portrait(handheld.board.screen)
    handheld.press("hold-a")
    yield "menu", _shot(handheld)
    handheld.press("a wait-2")
    yield "hint", _shot(handheld)
    yield "fold", _shot(_at_a_fold(board, "yukon"))
    handheld = _part_way(board, "klondike", 1)
    handheld.wait(2)
    yield "win", _shot(handheld)
    if board == _ONE_BIT:  # The manual also shows the colour skin.
        handheld = _part_way(_COLOUR, "klondike", 0.3)
        yield "colour-handheld", portrait(handheld.board.screen, 2)
        yield "colour", handheld.board.screen.image(2)


def _part_way(board: str, game_id: str, share: float) -> Handheld:
    """The game's first proven deal, with a share of its winning line played."""
    number, moves = first_proof(game_id) if load(game_id).deals else (1, [])
    handheld = Handheld(slot=games.ids().index(game_id), number=number, screen=screen_of(board))
    play_line(handheld, moves[: round(share * len(moves))])
    handheld.wait(2)
    return handheld


def _at_a_fold(board: str, game_id: str) -> Handheld:
    """The same, played until a pile folds, or to half-way if none has by then."""
    handheld, moves = _part_way(board, game_id, 0), first_proof(game_id)[1]
    table = handheld.app.table
    assert table and table.view
    for move in moves[: len(moves) // 2]:
        if not any(table.view.folds):
            play_line(handheld, [move])
    handheld.wait(2)
    return handheld


def _shot(handheld: Handheld) -> Image.Image:
    return ImageOps.expand(handheld.board.screen.image(_SCALE), _BORDER)
