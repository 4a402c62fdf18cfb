"""The colour celebration: the pack leaps off the table, and each card bounces away in a ribbon."""

from __future__ import annotations

from app.look.colour_cards import WHOLE
from app.look.inks import NAVY
from engine.cards import KING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from app.look.colour_table import ColourView

_FRAMES_APART = 5
_FINE = 16  # Places and speeds are in this fraction of a pixel.


def cascade(view: ColourView) -> Iterator[None]:
    """Each step shows a frame. Nothing is ever erased, so a card costs one tile."""
    screen, deck = view.screen, view.deck
    view.stage.cover(0)
    width, height = deck.width + 3 & ~1, deck.height + 2
    rows = screen.set_tile(width)
    wall, floor = _FINE * (screen.width - width), _FINE * (view.floor - height)
    gravity = floor // 70
    starts = [view.boxes[home][:2] for home in view.homes]
    starts = starts or [(screen.width * suit // 5 - width // 2, 0) for suit in range(1, 5)]
    waiting, luck = 4 * KING, view.game.number % 251
    leaping: list[list[int]] = []  # Each one's card, x, y and speeds.
    frame = 0
    while waiting or leaping:
        if waiting and not frame % _FRAMES_APART:
            suit, luck = -waiting % 4, (luck * 37 + 11) % 251
            x, y = starts[-waiting % len(starts)]
            x, speed = min(wall, _FINE * max(0, x - 1)), wall // 36 + wall * (luck % 8) // 300
            if x > wall * (luck % 5 + 1) // 6:  # Mostly towards the farther side.
                speed = -speed
            leaping.append(
                [(waiting + 3) // 4 << 2 | suit, x, _FINE * y, speed, gravity * (luck % 7)]
            )
            waiting -= 1
        for leap in leaping:
            card, x, y, across, down = leap
            for top in range(0, height, rows):
                screen.begin(x // _FINE, y // _FINE + top, min(rows, height - top), NAVY)
                deck.card(card, x // _FINE + 1, y // _FINE + 1, deck.height, 0, WHOLE)
                screen.send()
            y += down
            down = -down * 3 // 4 if y >= floor else down + gravity
            leap[1], leap[2], leap[4] = x + across, max(0, min(y, floor)), down
        leaping = [leap for leap in leaping if 0 <= leap[1] <= wall]
        frame += 1
        yield
