"""Cards, positions and moves as text. docs/command-line.md describes the notation."""

from engine.cards import FACE_DOWN, rank, suit
from engine.game import Game
from engine.moves import NO_MOVE, count_of, source_of, target_of
from engine.places import PYRAMID
from games.columns import Columns


def card_text(card: int) -> str:
    text = " A23456789TJQK"[rank(card)] + "CDHS"[suit(card)]
    return text.lower() if card & FACE_DOWN else text


def cards_at(game: Game, place: int) -> list[int]:
    cells = game.cells
    if place >= game.first_slot:
        return [game.card(place)] if game.card(place) else []
    hidden = FACE_DOWN if place == game.stock else 0
    return [card | hidden for card in cells[cells[place] : cells[place + 1]]]


def position(game: Game) -> dict[str, str]:
    return {
        game.name(place): " ".join(card_text(card) for card in cards_at(game, place))
        for place in range(game.places)
        if game.name(place) and not _is_gone(game, place)
    }


def _is_gone(game: Game, place: int) -> bool:
    """Whether this is a slot of a pyramid whose card has moved to a pile."""
    return game.layout == PYRAMID and place >= game.first_slot and not game.cells[place]


def move_text(game: Game, move: int) -> str:
    if move == game.shuffle:
        return "shuffle"
    if game.deals(move):
        return "deal" if source_of(move) == game.stock else "restock"
    source, target = game.name(source_of(move)), game.name(target_of(move))
    if game.pairs:
        return " ".join(sorted((source, target)))
    # The rules pick the foundation or the cell.
    if target.startswith("f") or (target.startswith("c") and isinstance(game, Columns)):
        target = target[0]
    return f"{source} {target}" + (f" {count_of(move)}" if count_of(move) > 1 else "")


def typed_move(game: Game, text: str) -> int:
    """The legal move that the text names, or NO_MOVE. It may spell out a place or a count of 1."""
    typed = " ".join(text.split()).lower()
    for move in game.moves():
        spellings = [move_text(game, move)]
        if not (game.pairs or game.deals(move) or move == game.shuffle):
            count = count_of(move)
            places = f"{game.name(source_of(move))} {game.name(target_of(move))}"
            spellings += [f"{places} {count}"] + [places, f"{spellings[0]} 1"] * (count == 1)
        if typed in map(str.lower, spellings):
            return move
    return NO_MOVE


def legal_moves(game: Game) -> dict[str, int]:
    """Every legal move, by its text."""
    return {move_text(game, move): move for move in game.moves()}
