"""The score, the moves and the time, along the foot of a colour table that has room for them."""

from __future__ import annotations

from app.look.inks import DARK_FELT, LIGHT_FELT, MINT, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hal.contract import ColourScreen

# Shapes, as tools/art/colour.py orders them.
_WORDS = 92
_FIGURES = 95
_ALPHABET = "0123456789:-"
_LETTER = 6  # The width of each.


class Status:
    def __init__(self, screen: ColourScreen, top: int) -> None:
        self.screen, self.top = screen, top
        self.values: tuple[int | None, int, int] = (None, 0, 0)
        self.shown: tuple[int | None, ...] = (None, -1, -1)

    def take(self, score: int | None, moves: int, seconds: int) -> None:
        self.values = (score, moves, seconds)

    def update(self, covered: bool, tile: int) -> None:
        """Paint the fields that have changed, or all if something has `covered` them."""
        screen, third = self.screen, self.screen.width // 3
        for field in range(3):
            value = self.values[field]
            if value == self.shown[field] and not covered:
                continue
            left, right = third * field, screen.width if field == 2 else third * (field + 1)
            labelled = self.shown[field] is not None and not covered
            for x in range(left + 5 * _LETTER * labelled, right, tile):
                screen.begin(min(x, right - tile), self.top, screen.height - self.top, DARK_FELT)
                screen.fill(0, self.top, screen.width, 1, LIGHT_FELT)
                if value is not None:
                    self._paint(field, value, left + 3)
                screen.send()
        self.shown = self.values

    def _paint(self, field: int, value: int, x: int) -> None:
        self.screen.shape(_WORDS + field, x, self.top + 3, MINT)
        x += _LETTER * (5 if field == 2 else 6)
        for letter in _clock(value) if field == 2 else str(max(-9999, min(value, 99_999))):
            self.screen.shape(_FIGURES + _ALPHABET.index(letter), x, self.top + 3, WHITE)
            x += _LETTER


def _clock(seconds: int) -> str:
    minutes, seconds = divmod(min(seconds, 35_999), 60)
    if minutes < 60:
        return "%d:%02d" % (minutes, seconds)
    return "%d:%02d:%02d" % (minutes // 60, minutes % 60, seconds)
