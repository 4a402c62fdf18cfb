"""A colour page, kept as what was drawn and not as pixels, and painted from that tile by tile."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from hal.contract import ColourScreen

    # Left, top, right, bottom and ink, and then None for a fill, a text, or what paints it.
    Layer = tuple[int, int, int, int, int, str | Callable[[], None] | None]


class Layers:
    def __init__(self, screen: ColourScreen, cell: bytes) -> None:
        self.screen = screen
        self.width, self.height = screen.width, screen.height
        self.letter, self.tall = cell
        self.layers: list[Layer] = []
        self.paper = 0
        self.fresh = True  # Nothing has been shown since `clear`, so nothing is drawn over.
        self.changed = (self.width, self.height, 0, 0)
        self.line: tuple[str, int, int, int, int] | None = None

    def clear(self, ink: int = 0, top: int = 0) -> None:
        """Start a page that takes the screen from `top` down."""
        self.layers, self.paper, self.fresh, self.line = [], ink, True, None
        self.changed = (0, top, self.width, self.height)

    def erase(self, x: int, y: int, width: int, height: int) -> None:
        """Take away whatever lies wholly in a rectangle."""
        right, bottom = x + width, y + height
        self.layers = [
            each
            for each in self.layers
            if each[1] < y or each[3] > bottom or each[0] < x or each[2] > right
        ]
        self._touch(x, y, right, bottom)

    def fill(self, x: int, y: int, width: int, height: int, ink: int) -> None:
        if not self.fresh and height >= self.tall:  # Or a page would grow at every step.
            self.erase(x, y, width, height)
        self.add((x, y, x + width, y + height, ink, None))

    def write(self, text: str, x: int, y: int, ink: int) -> None:
        text = text.rstrip()
        self.add((x, y, x + self.letter * len(text), y + self.tall, ink, text))

    def add(self, layer: Layer) -> None:
        self.layers.append(layer)
        if not self.fresh:
            self._touch(layer[0], layer[1], layer[2], layer[3])

    def headline(self, text: str, x: int, y: int, ink: int, scale: int) -> None:
        self.line = (text, x, y, ink, scale)

    def _touch(self, left: int, top: int, right: int, bottom: int) -> None:
        was = self.changed
        if left < was[0] or top < was[1] or right > was[2] or bottom > was[3]:
            self.changed = (
                min(was[0], left),
                min(was[1], top),
                max(was[2], right),
                max(was[3], bottom),
            )

    def show(self) -> None:
        left, top, right, bottom = self.changed
        top, bottom, tile = max(top, 0), min(bottom, self.height), 6 * self.letter
        rows = self.screen.set_tile(tile)
        while top < bottom:
            end = min(top + rows, bottom)
            band = [each for each in self.layers if each[1] < end and each[3] > top]
            for each in band:  # A line that a tile's foot cut would be painted twice.
                if each[5] and top < each[1] < end < each[3]:
                    end = each[1]
            if band and band[0][2] - band[0][0] == self.width and band[0][1] <= top:
                end = min(end, band[0][3])  # A bar is best by itself.
            for x in range(max(left, 0) // tile * tile, min(right, self.width), tile):
                self._paint(band, x if x + tile < self.width else self.width - tile, top, tile, end)
            top = end
        self.changed, self.fresh = (self.width, self.height, 0, 0), False
        if self.line:
            text, x, y, ink, scale = self.line
            self.line = None
            self.screen.headline(text, x, y, ink, scale, self._ink_at(x, y))
        self.screen.show()

    def _paint(self, band: list[Layer], x: int, y: int, width: int, end: int) -> None:
        screen = self.screen
        paper = self.paper
        if band:  # A whole tile fills much faster than a part of one.
            left, top, right, bottom, ink, what = band[0]
            if what is None and left <= x and x + width <= right and top <= y and end <= bottom:
                paper, band = ink, band[1:]
        screen.begin(x, y, end - y, paper)
        for left, top, right, bottom, ink, what in band:
            if right <= x or left >= x + width or top >= end:
                pass
            elif what is None:
                screen.fill(left, top, right - left, bottom - top, ink)
            elif isinstance(what, str):
                screen.write(what, left, top, ink)
            else:
                what()
        screen.send()

    def _ink_at(self, x: int, y: int) -> int:
        found = self.paper
        for left, top, right, bottom, ink, what in self.layers:
            if what is None and left <= x < right and top <= y < bottom:
                found = ink
        return found
