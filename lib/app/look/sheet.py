"""Lays the pages out on a screen of any size. A page says what to show, and never where."""

from __future__ import annotations

from app.keys import DOWN, LEFT, UP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from app.look import Stage

    class Surface(Protocol):
        """What a page is drawn on. The calls are those of a `MonoScreen`."""

        width: int
        height: int

        def clear(self, ink: int = 0) -> None: ...
        def fill(self, x: int, y: int, width: int, height: int, ink: int) -> None: ...
        def write(self, text: str, x: int, y: int, ink: int) -> None: ...
        def headline(self, text: str, x: int, y: int, ink: int, scale: int) -> None: ...
        def show(self) -> None: ...

    class Cards(Protocol):
        width: int
        height: int
        step: int  # Between the cards of a pile that has room.

        def strip(self, card: int, x: int, y: int, height: int) -> None:
            """As much of a card as fits."""

        def back_strip(self, x: int, y: int) -> None:
            """The top two rows of a face-down card."""

    Legend = tuple[int, str]  # A button, and what it does.

_VALUE = 6  # The most letters in a field's value.


def _both_ends(left: str, right: str, width: int) -> str:
    """One line with text at both ends. The left gives way if they do not fit."""
    if not right:
        return left[:width]
    left = left[: max(0, width - len(right) - 1)]
    return (left + " " * (width - len(left) - len(right)) + right)[:width]


class Sheet:
    """Nothing reaches the panel before `show`. Text that is too long is cut.

    A skin's subclass gives the inks and the shapes.
    """

    paper = 0
    accent = 1

    def __init__(self, stage: Stage, screen: Surface, cell: bytes, top: int, pitch: int) -> None:
        """Rows start at `top` and are `pitch` apart. `cell` is a letter's width and height."""
        self.stage, self.screen = stage, screen
        self.letter, self.tall = font, _ = cell
        self.thick = 1 + (font > 7)  # Of a letter's strokes.
        self.top, self.pitch = top, pitch
        self.inset = (pitch - self.tall) * 2 // 3 + 1  # From a row's top to its letters'.
        # Letters in a line. An item has one fewer, and a heading with a charge two.
        self.columns = max(21, screen.width // font - 2)
        self.rows = (screen.height - top) // pitch  # A footer or a note takes the last.
        self.left = (screen.width - self.columns * font) // 2
        self.foot = screen.height - pitch
        self.used = 0  # A bit for each row that has held a choice since the page was cleared.
        self.soft_keys: list[tuple[int, int, int]] = []  # Each one's button, left and right.

    if TYPE_CHECKING:
        # Each skin writes these. They are only declared here, to cost no heap.

        def title_bar(self) -> None: ...

        def foot_bar(self, y: int, ruled: bool) -> None:
            """The ground from `y` to the foot of the screen."""

        def plate(self, x: int, y: int, width: int, chosen: bool) -> None:
            """The ground under a row's text. Letters on a chosen one are in ink 0."""

        def track(self, y: int, height: int, start: int, length: int) -> None:
            """A scroll bar down the right edge."""

        def keycap(self, key: int, x: int, y: int) -> None:
            """A button, two letters wide, in the row that starts at `y`."""

        def cards(self) -> Cards: ...

    def cover_foot(self, top: int) -> None:
        self.stage.cover(top)

    # Parts of a page

    def show(self) -> None:
        self.screen.show()

    def clear(self) -> None:
        self.stage.cover(0)
        self.screen.clear(self.paper)
        self.used, self.soft_keys = 0, []

    def heading(self, title: str, aside: str = "", charge: int = -1) -> None:
        """Start a page. `charge` is the battery's, in percent, or -1 to show none."""
        self.clear()
        self.title_bar()
        room = self.columns - 2 * (charge >= 0)
        y = (self.top - self.tall) // 2
        self.screen.write(_both_ends(title, aside, room), self.left, y, 1)
        if charge >= 0:
            self._battery(self.left + self.letter * (room + 1) - 2, y - 1, charge)

    def title(self, text: str) -> None:
        """Start the page that a new player sees first."""
        self.heading("")
        y = (self.top - self.tall) // 2
        self.screen.headline(text[: self.columns], self.left, y, self.accent, 1)

    def _battery(self, x: int, y: int, charge: int) -> None:
        fill, width, inside = self.screen.fill, self.letter + 1, self.tall - 3
        fill(x + 2, y, width - 4, 1, 1)
        fill(x, y + 1, width, inside + 2, 1)
        fill(x + 1, y + 2, width - 2, inside - (inside * charge + 50) // 100, 0)

    def line(self, row: int, left: str, right: str = "") -> None:
        y = self.top + self.pitch * row + self.inset
        self.screen.write(_both_ends(left, right, self.columns), self.left, y, 1)

    def item(self, row: int, left: str, right: str, chosen: bool) -> None:
        """A row of a menu, drawn over whatever the row held."""
        self._choice(row, 0, _both_ends(left, right, self.columns - 1), chosen)

    def field(self, row: int, label: str, value: str, chosen: bool) -> None:
        """A row of a form, in which only the value is lit, so that a step sends little.

        A value has up to 6 letters. The label is drawn only once after a heading.
        """
        start = self.columns - 1 - _VALUE
        if not self.used >> row & 1:
            self.line(row, label[:start])
        self._choice(row, start, _both_ends("", value, _VALUE), chosen)

    def _choice(self, row: int, column: int, text: str, chosen: bool) -> None:
        x, y = self.left + 1 + self.letter * column, self.top + self.pitch * row
        pad = 1 if column else self.letter // 3
        if chosen or self.used >> row & 1:
            self.plate(x - pad, y, self.letter * (self.columns - 1 - column) + 2 * pad, chosen)
        self.used |= 1 << row
        self.screen.write(text, x, y + self.inset, not chosen)

    def note(self, text: str) -> None:
        """A remark in the last row, drawn over the one before."""
        self.foot_bar(self.foot, True)
        self.screen.write(text[: self.columns], self.left, self.foot + self.inset, 1)

    def scrollbar(self, page: int, pages: int, rows: int) -> None:
        height = self.pitch * rows
        self.track(self.top, height, height * page // pages, height // pages)

    def footer(self, legends: list[Legend]) -> None:
        """Buttons along the bottom. A label may be empty."""
        self.foot_bar(self.foot, False)
        self._legends(legends)

    def _legends(self, legends: list[Legend]) -> None:
        spare = max(0, self.columns - sum([2 + len(label) for _, label in legends]))
        column, self.soft_keys = 0, []
        for index, (key, label) in enumerate(legends):
            gap = spare // (len(legends) - index) if index else 0
            spare -= gap
            column += gap + 2
            if column > self.columns:
                return
            x = self.left + self.letter * column
            self.keycap(key, x - 2 * self.letter, self.foot)
            self.screen.write(label[: self.columns - column], x, self.foot + self.inset, 1)
            self.soft_keys.append((key, x - 2 * self.letter, x + self.letter * len(label)))
            column += len(label)

    def banner(self, title: str, legends: list[Legend]) -> None:
        """A notice over the foot of the table."""
        y = self.foot - self.tall - 1
        self.cover_foot(y - self.inset // 2)
        self.foot_bar(y - self.inset // 2, True)
        self.centred(title, y + self.inset // 2)
        self._legends(legends)

    def centred(self, text: str, y: int) -> None:
        text = text[: self.columns]
        self.screen.write(text, (self.screen.width - self.letter * len(text)) // 2, y, 1)

    def triangle(self, key: int, x: int, y: int, ink: int) -> None:
        """An arrowhead for a direction, about its centre."""
        size = self.letter // 2
        for half in range(size):
            along = half - size // 2 if key in (UP, LEFT) else size // 2 - half
            if key in (UP, DOWN):
                self.screen.fill(x - half, y + along, 2 * half + 1, 1, ink)
            else:
                self.screen.fill(x + along, y - half, 1, 2 * half + 1, ink)
