"""Each game's opening table in miniature, for the picker. `app.look.preview` has the form."""

from collections.abc import Iterator

import games
from app.look.preview import ACROSS, DOWN
from engine.cards import FACE_DOWN
from engine.game import Game
from engine.places import COLUMN, GRID, PYRAMID, SLOT, STOCK, TIERS

_MARGIN = 4
_WIDEST = 16

Pile = tuple[int, int, int, int]


def thumbnails() -> bytes:
    file = b""
    for slot, game_id in enumerate(games.ids()):
        picture = thumbnail(games.rules(slot)(1))
        file += bytes((len(game_id), len(picture))) + game_id.encode() + picture
    return file


def thumbnail(game: Game) -> bytes:
    kinds = [game.kind(place) for place in range(game.places)]
    columns = [place for place, kind in enumerate(kinds) if kind == COLUMN]
    others = [place for place, kind in enumerate(kinds) if COLUMN < kind < SLOT]
    others.sort(key=lambda place: (kinds[place] != STOCK, -kinds[place]))
    spots = game.spots() if game.layout in (PYRAMID, GRID) else []
    tiers = 2 if game.layout == TIERS else 1
    across = max(-(-len(columns) // tiers), *((x + 3) // 2 for x, _ in spots), len(others), 1)
    pitch = min(_WIDEST, (ACROSS - _MARGIN) // across)
    width, height = pitch - 2, (pitch - 2) * 4 // 3
    left = (ACROSS - across * pitch + 2) // 2
    top = _MARGIN + (height + _MARGIN) * bool(others and columns)

    def piles() -> Iterator[Pile]:
        for index, place in enumerate(others):
            down, up = _counts(game, place)
            is_last = kinds[place] < STOCK and not spots
            x = left + pitch * (index + (across - len(others)) * is_last)
            y = DOWN - height - _MARGIN if len(spots) and _has_peaks(spots) else _MARGIN
            yield x, y, *((1, 0) if kinds[place] == STOCK else (0, min(1, down + up)))
        for index, place in enumerate(columns):
            tier, at = divmod(index, -(-len(columns) // tiers))
            yield left + pitch * at, top + tier * (DOWN - top) // 2, *_counts(game, place)
        step = height + 3
        if spots and game.layout == PYRAMID:
            step = min(height * 2 // 3, (DOWN - 2 * _MARGIN - height) // max(y for _, y in spots))
        for place, (x, y) in enumerate(spots, game.first_slot):
            card = game.card(place)
            is_down = card >= FACE_DOWN
            yield left + x * pitch // 2, 2 * _MARGIN + y * step, is_down, bool(card) and not is_down

    return bytes([width, height, *(value for pile in piles() for value in pile)])


def _has_peaks(spots: list[tuple[int, int]]) -> bool:
    return sum(y == 0 for _, y in spots) > 1


def _counts(game: Game, pile: int) -> tuple[int, int]:
    up = game.table.face_up(pile)
    return game.table.size(pile) - up, up
