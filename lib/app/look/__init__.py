"""Everything that is drawn. `skin` is the way in, and docs/screens.md has the design."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from io import BufferedReader
    from typing import Any

# Marks on a place. From CURSOR on, a mark frames its cards.
TARGET = 1
CURSOR = 2
PICKED = 3
REFUSED = 4
# A view packs a mark with the count of cards that it is on: cards << MARK_BITS | mark.
MARK_BITS = 3
MARK_MASK = 7

# The table's badge, in the order of their art. 0 is none.
WINNABLE = 1
HINTED = 2
GUIDING = 3  # The way is being shown.
UNSAVED = 4


def art_file(name: str) -> BufferedReader:
    return open(__file__[: __file__.rfind("__init__")] + "art/" + name + ".bin", "rb")


class Stage:
    """The screen, as the table and the pages take turns on it."""

    def __init__(self, screen: Any, font: str) -> None:
        """`screen` is either kind of the contract's. Each skin knows which it has."""
        self.screen = screen
        self.views = 0  # How many have been made. Each goes by its number.
        self.owner = 0  # The view that last had the screen.
        self.intact = 0  # How many rows of its picture, from the top, no page has covered.
        self.art = ("", 0)
        self.cell: bytes = screen.set_font(art_file(font))  # A letter's width and height.

    def use(self, name: str, start: int = 0) -> bytes:
        """Give the screen the pictures at `start` in a file, for the last. Gives their index."""
        if (name, start) != self.art:
            file = art_file(name)
            file.seek(start)
            self.art, self.index = (name, start), bytes(self.screen.set_art(file))
        return self.index

    def cover(self, top: int) -> None:
        """A page is about to be drawn, from this row down."""
        if self.intact == self.screen.height and self.screen.colours == 2:
            self.screen.keep()
        self.intact = min(self.intact, top)

    def uncover(self, view: int) -> int:
        """A view takes the screen. Gives the first row that it must draw again."""
        height = self.screen.height
        intact = self.intact if view == self.owner else 0
        if view == self.owner and intact < height and self.screen.colours == 2:
            self.screen.restore()
            intact = height
        self.owner, self.intact = view, height
        return intact
