"""Which move a tap or a drop means."""

from __future__ import annotations

from engine.moves import NO_MOVE, count_of, source_of, target_of
from engine.places import CELL, COLUMN, FOUNDATION

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Game
    from engine.session import Session


def moves_of(game: Game, moves: list[int], place: int, cards: int) -> list[int]:
    """Those of so many cards from a place. Either of a pair starts its move, and so does a gap."""
    either_end = game.pairs or game.fills_gaps
    return [
        move
        for move in moves
        if move != game.shuffle and not game.deals(move)
        if source_of(move) == place or (either_end and target_of(move) == place)
        if game.kind(place) != COLUMN or count_of(move) == cards
    ]


def tapped(game: Game, moves: list[int], place: int, cards: int) -> list[int]:
    """A card that cannot move by itself stands for the run that it is part of."""
    found = moves_of(game, moves, place, cards)
    if found or game.kind(place) != COLUMN:
        return found
    top = game.cells[place + 1]
    for count in range(cards + 1, game.table.face_up(place) + 1):
        if not game.continues(game.cells[top - count + 1], game.cells[top - count]):
            break
        found += moves_of(game, moves, place, count)
    return found


def sensible(session: Session, offers: list[int]) -> int:
    """The move that needs no asking, if one does. A cell or a space is a last resort."""
    game = session.game
    if game.pairs:  # Taking a pair at one tap would leave the second to land on another card.
        return offers[0] if source_of(offers[0]) == target_of(offers[0]) else NO_MOVE
    offers = [move for move in offers if game.priority(move) >= 0]
    safe = game.safe_move(offers, session.lowered)
    best = [move for move in offers if not _is_last_resort(game, move)]
    if not best:  # One space is as good as another.
        best = list(
            {(game.kind(target_of(move)), count_of(move)): move for move in offers[::-1]}.values()
        )
    return safe or (best[0] if len(best) == 1 else NO_MOVE)


def _is_last_resort(game: Game, move: int) -> bool:
    target = target_of(move)
    return game.kind(target) in (CELL, COLUMN) and not game.table.size(target)


def leading_to(game: Game, offers: list[int], start: int, place: int | None) -> int:
    """The offer that ends at a place. Any foundation or cell stands for the one that will do."""
    if place is None or place == start:
        return NO_MOVE
    found = [move for move in offers if place in (source_of(move), target_of(move))]
    if not found and game.kind(place) in (FOUNDATION, CELL):
        found = [move for move in offers if game.kind(target_of(move)) == game.kind(place)]
    return max(found, key=game.priority) if found else NO_MOVE
