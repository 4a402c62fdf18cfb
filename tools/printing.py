"""Positions and saves, described for a person or for a program."""

import json
import re

import games
from engine.game import Game
from engine.places import GRID, PYRAMID
from engine.store import DAMAGED, FOREIGN, NEWER
from tools.notation import card_text, cards_at, position

UNREADABLE = {
    DAMAGED: "is damaged",
    NEWER: "is from a newer version",
    FOREIGN: "is not Pocket Patience's",
}


def _lines(game: Game) -> list[str]:
    """A pile a line, and then the slots as they lie."""
    piles = range(min(game.first_slot, game.places))
    lines = [f"{game.name(pile):4}{_cards(game, pile)}" for pile in piles if game.name(pile)]
    rows: dict[int, str] = {}
    slots = range(game.first_slot, game.places)
    if game.layout not in (PYRAMID, GRID):
        return lines + [f"{game.name(slot):4}{_cards(game, slot)}" for slot in slots]
    for slot, (left, row) in zip(slots, game.spots(), strict=True):
        label = re.sub(r"c\d+$", "", game.name(slot))
        indent = 4 + (2 * left if game.layout == PYRAMID else 3 * left // 2)
        rows[row] = rows.get(row, label).ljust(indent) + _cards(game, slot)
    return lines + list(rows.values())


def _cards(game: Game, place: int) -> str:
    return " ".join(map(card_text, cards_at(game, place))) or "--"


def print_position(slot: int, game: Game, as_json: bool) -> None:
    if as_json:
        print(json.dumps(position(game)))
    else:
        print(f"{games.names(slot)[0]}, deal {game.number}", *_lines(game), sep="\n")
