"""A one-bit frame of 128 x 64 in the middle of a colour screen, for a game that draws itself."""

from __future__ import annotations

from app.look.inks import BLACK, FELT, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from io import BufferedReader

    from hal.contract import ColourScreen

_SKIP = 255


class Inset:
    """It has those of a `MonoScreen`'s calls that a table makes."""

    width, height, colours = 128, 64, 2

    def __init__(self, screen: ColourScreen) -> None:
        self.screen = screen
        self.left, self.top = (screen.width - self.width) // 2, (screen.height - self.height) // 2
        self.rows = [bytearray(self.width) for _ in range(self.height)]
        self.changed = bytearray(self.height)

    def uncover(self) -> None:
        """Take the screen back from a page."""
        screen, margin = self.screen, min(2, self.left)
        screen.flood(0, 0, screen.width, screen.height, FELT)
        screen.flood(
            self.left - margin, self.top - 2, self.width + 2 * margin, self.height + 4, BLACK
        )
        self.changed[:] = b"\1" * self.height

    def set_art(self, file: BufferedReader) -> bytes:
        with file:
            self.art = file.read()
        return self.art[1 : 1 + 4 * self.art[0]]

    def clear(self) -> None:
        self.fill(0, 0, self.width, self.height, 0)

    def fill(self, x: int, y: int, width: int, height: int, ink: int) -> None:
        left, right = max(x, 0), min(x + width, self.width)
        for row in range(max(y, 0), min(y + height, self.height) if left < right else 0):
            self.rows[row][left:right] = bytes((ink,)) * (right - left)
            self.changed[row] = 1

    def stamp(self, pixels: bytes, x: int, y: int, width: int, height: int) -> None:
        for row in range(max(y, 0), min(y + height, self.height)):
            self.changed[row] = 1
            for column in range(max(x, 0), min(x + width, self.width)):
                ink = pixels[(row - y) * width + column - x]
                if ink != _SKIP:
                    self.rows[row][column] = ink

    def sprite(self, index: int, x: int, y: int, rows: int = 255) -> None:
        width, height, high, low = self.art[1 + 4 * index : 5 + 4 * index]
        start = high << 8 | low
        self.stamp(self.art[start : start + width * height], x, y, width, min(height, rows))

    def show(self) -> None:
        screen = self.screen
        screen.set_tile(self.width)
        for y in range(self.height):
            if self.changed[y]:
                self.changed[y], x = 0, self.left
                screen.begin(x, self.top + y, 1, BLACK)
                for lit in bytes(self.rows[y]).split(b"\0"):
                    if lit:
                        screen.fill(x, self.top + y, len(lit), 1, WHITE)
                    x += len(lit) + 1
                screen.send()
        screen.show()
