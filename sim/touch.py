"""Where to touch a handheld's screen, and the key words that do it."""

import re

from app.loop import App
from app.touch import choice, hits
from engine.moves import count_of, source_of, target_of
from engine.places import COLUMN, REDEALS

Point = tuple[int, int]

POINTER_WORD = re.compile(
    r"click-[0-9]{1,4}-[0-9]{1,4}|click-[a-z]\w*|drag-[a-z]\w*-[a-z]\w*", re.A
)


class NoSuchPlace(ValueError):
    pass


def spot(app: App, place: int, cards: int = 1) -> Point:
    assert app.table
    return hits.spot(app.table.view, place, cards)


def points(app: App, word: str) -> list[Point]:
    """One for a click, and two for a drag."""
    _, *names = word.split("-")
    if names[0].isdigit():
        x, y = map(int, names)
        if x >= app.board.screen.width or y >= app.board.screen.height:
            size = f"{app.board.screen.width}x{app.board.screen.height}"
            raise NoSuchPlace(f"{word} is off the screen, which is {size}")
        return [(x, y)]
    if not (app.table and app.table.view):
        raise NoSuchPlace(f"{word} needs a game on the table")
    return [spot(app, _place(app, word, name)) for name in names]


def _place(app: App, word: str, name: str) -> int:
    game = app.session.game
    places = {game.name(place).lower(): place for place in range(game.places) if game.name(place)}
    for known, place in places.items():
        if name == known or (name not in places and name in ("f", "c") and known[0] == name):
            return place
    first, *_, last = places
    raise NoSuchPlace(
        f"{word}: this game has no place {name}; its places run from {first} to {last}"
    )


def path(app: App, move: int) -> list[Point]:
    """Where a legal move starts and ends, or the one point that it takes a tap at."""
    game = app.session.game
    source, target = source_of(move), target_of(move)
    if move == game.shuffle:
        return [spot(app, next(at for at in range(game.places) if game.kind(at) == REDEALS))]
    if game.deals(move) or source == target:
        return [spot(app, game.stock if game.deals(move) else source)]
    return [
        spot(app, source, count_of(move) if game.kind(source) == COLUMN else 1),
        spot(app, target),
    ]


def taps(app: App, move: int) -> list[Point]:
    """Those that make a legal move, or none if the first would make another: drag its `path`."""
    game, whole = app.session.game, path(app, move)
    if len(whole) == 1:
        return whole
    offers = choice.tapped(game, game.moves(), source_of(move), count_of(move))
    made = choice.sensible(app.session, offers)
    return whole[:1] if made == move else [] if made else whole
