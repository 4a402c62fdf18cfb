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

    def paint(self) -> None:
        """All of it, with a tile for each field. That takes the table's tile away."""
        third = self.screen.width // 3 & ~1
        rows = self.screen.set_tile(third)
        for field in range(3):
            self._paint_field(field, 0, third, rows)
        self.shown = self.values

    def update(self, tile: int) -> None:
        """The figures that have changed, with the table's tile."""
        for field in range(3):
            if self.values[field] != self.shown[field]:
                start = 0 if self.shown[field] is None else _figures_start(field)
                self._paint_field(field, start, tile, self.screen.set_tile(tile))
        self.shown = self.values

    def _paint_field(self, field: int, start: int, tile: int, rows: int) -> None:
        screen, value, third = self.screen, self.values[field], self.screen.width // 3
        left, right = third * field, screen.width if field == 2 else third * (field + 1)
        text = "" if value is None else _text(field, value)
        for top in range(self.top, screen.height, rows):
            for x in range(left + start, right, tile):
                x = min(x, right - tile)
                screen.begin(x, top, min(rows, screen.height - top), DARK_FELT)
                screen.fill(0, self.top, screen.width, 1, LIGHT_FELT)
                if text:
                    screen.picture(_WORDS + field, left + 3, self.top + 3, MINT, 0)
                for at in range(len(text)):
                    shape = _FIGURES + _ALPHABET.index(text[at])
                    figure = left + _figures_start(field) + _LETTER * at
                    screen.picture(shape, figure, self.top + 3, WHITE, 0)
                screen.send()


def _figures_start(field: int) -> int:
    return 3 + _LETTER * (5 if field == 2 else 6)


def _text(field: int, value: int) -> str:
    if field < 2:
        return str(max(-9999, min(value, 99_999)))
    minutes, seconds = divmod(min(value, 35_999), 60)
    if minutes < 60:
        return "%d:%02d" % (minutes, seconds)
    return "%d:%02d:%02d" % (minutes // 60, minutes % 60, seconds)
