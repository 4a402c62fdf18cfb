"""How to play: the game's own help, how to read the table, and the controls card."""

from __future__ import annotations

from app.keys import DOWN, LEFT, MENU, REPEAT, RIGHT, UP, A, B
from app.screens.widgets import TextPage, wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.look.skin import Skin
    from app.parts import Parts
    from app.routes import Page, Route

_ONE_BIT = "Hollow pips are red. "
_READING = (
    "A tick marks a deal that can be won. Show the way, in the menu, shows how. If a card has "
    "several moves, A picks it up. Choose with Left and Right, then A again. Up shows all of a "
    "folded pile (+5)."
)


def controls(parts: Parts, onward: Route) -> Page:
    return Controls(parts.skin, onward)


def show(parts: Parts, back: Route) -> Page:
    return Help(parts.skin, parts.games.help_text(parts.store.slot), back)


def paginate(text: str, columns: int, rows: int) -> list[list[str]]:
    """Pages of lines. A page ends with a sentence, unless that is longer than a page."""
    pages: list[list[str]] = [[]]
    for sentence in text.replace(". ", ".\n").split("\n"):
        page = pages[-1]
        lines = page[:-1] + wrap(" ".join(page[-1:] + [sentence]), columns)
        if len(lines) <= rows:
            pages[-1] = lines
        else:
            lines = wrap(sentence, columns)
            pages += [lines[first : first + rows] for first in range(0, len(lines), rows)]
    return [page for page in pages if page]


class Controls(TextPage):
    touched_as = "controls"

    def __init__(self, skin: Skin, onward: Route) -> None:
        super().__init__(skin)
        self.onward = onward

    def draw(self) -> None:
        self.skin.scenes.controls(
            [
                ((LEFT, RIGHT), "choose a card"),
                ((A,), "play it"),
                ((UP, DOWN), "climb pile; deal"),
                ((B,), "undo"),
                ((A,), "hold for the menu"),
            ]
        )
        self.sheet.show()

    def press(self, key: int) -> Route | None:
        return self.onward if key < REPEAT else None


class Help(Controls):
    touched_as = "keys"

    def __init__(self, skin: Skin, rules: str, back: Route) -> None:
        super().__init__(skin, back)
        reading = _ONE_BIT * (skin.screen.colours == 2) + _READING
        size = self.sheet.columns, self.sheet.rows
        self.pages = paginate(rules, *size) + paginate(reading, *size)
        self.index = 0

    def draw(self) -> None:
        if self.index == len(self.pages):
            super().draw()
            return
        self.sheet.heading("How to play", "%d/%d" % (self.index + 1, len(self.pages) + 1))
        for row, line in enumerate(self.pages[self.index]):
            self.sheet.line(row, line)
        self.sheet.show()

    def press(self, key: int) -> Route | None:
        if key >= REPEAT:
            return None
        index = max(0, self.index + (-1 if key in (UP, LEFT) else 1))
        if key in (B, MENU) or index > len(self.pages):
            return self.onward
        if index != self.index:
            self.index = index
            self.draw()
        return None
