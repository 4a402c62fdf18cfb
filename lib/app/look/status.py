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
            text = "" if value is None else _text(field, value)
            start = left + 3 + _LETTER * (5 if field == 2 else 6)
            labelled = self.shown[field] is not None and not covered
            for x in range(start if labelled else left, right, tile):
                x = min(x, right - tile)
                screen.begin(x, self.top, screen.height - self.top, DARK_FELT)
                screen.fill(0, self.top, screen.width, 1, LIGHT_FELT)
                if text:
                    screen.shape(_WORDS + field, left + 3, self.top + 3, MINT)
                for at in range(len(text)):
                    shape = _FIGURES + _ALPHABET.index(text[at])
                    screen.shape(shape, start + _LETTER * at, self.top + 3, WHITE)
                screen.send()
        self.shown = self.values


def _text(field: int, value: int) -> str:
    if field < 2:
        return str(max(-9999, min(value, 99_999)))
    minutes, seconds = divmod(min(value, 35_999), 60)
    if minutes < 60:
        return "%d:%02d" % (minutes, seconds)
    return "%d:%02d:%02d" % (minutes // 60, minutes % 60, seconds)
