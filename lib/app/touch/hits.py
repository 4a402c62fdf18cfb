"""Which card lies where on the screen."""

from __future__ import annotations

from app.look import CURSOR, MARK_BITS, MARK_MASK
from engine.places import COLUMN, PYRAMID, SLOT, WASTE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

FOLDED = 0  # In place of a number of cards: the row stands for some that are folded away.


def rows(view: Any, place: int) -> list[tuple[int, int]]:
    """Of a column's face-up cards, from the top: each row's y, and the cards that it would lift."""
    _, y, _, height = view.boxes[place]
    up = view.game.table.face_up(place)
    if view.screen.colours > 2:
        y, step = view.fans[place].faces, view.fans[place].step
    else:
        spacing = view.painter.spacing(len(view.piles[place]) - up, up, height, view.step)
        y, step = y + (spacing >> 4), spacing & 15
    mark, fold = view.shown[place], view.folds[place]
    focus = max(0, up - (mark >> MARK_BITS)) if mark > 0 and mark & MARK_MASK >= CURSOR else up
    found, index = [], 0
    while index < up:
        following = fold.after(index, focus) if fold else index + 1
        found.append((y, up - index if following == index + 1 else FOLDED))
        y, index = y + step, following
    return found


def place_at(view: Any, x: int, y: int) -> int | None:
    """A near miss counts. Of cards that overlap, the later lies on top."""
    found, least = None, view.screen.width // 32
    is_pyramid = view.game.layout == PYRAMID
    for place, (left, top, width, height) in enumerate(view.boxes):
        if not width or (is_pyramid and view.kinds[place] == SLOT and not view.looks[place]):
            continue
        distance = max(0, left - x, x - left - width + 1, top - y, y - top - height + 1)
        if distance <= least:
            found, least = place, distance
    return found


def cards_at(view: Any, place: int, y: int) -> int:
    """How many a pointer there would lift. On face-down cards it takes all that are face up."""
    column = rows(view, place) if view.kinds[place] == COLUMN else []
    above = [cards for top, cards in column if top <= y]
    return above[-1] if above else column[0][1] if column else 1


def spot(view: Any, place: int, cards: int = 1) -> tuple[int, int]:
    """A point on a place's top card, or on the last of so many."""
    x, y, width, height = view.boxes[place]
    kind = view.kinds[place]
    if kind == COLUMN:
        tops = [top for top, lifted in rows(view, place) if lifted in (cards, FOLDED)]
        exact = [top for top, lifted in rows(view, place) if lifted == cards]
        return x + width // 2, (exact or tops or [y])[0] + 3
    return x + width // 2, y + (height // 2 if kind == WASTE else min(3, height // 2))
