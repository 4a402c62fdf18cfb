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
    "A tick marks a deal that can be won, and Show the way in the menu shows how. If a card has "
    "several moves, A picks it up: choose with Left and Right, then A again. Up shows all of a "
    "folded pile (+5)."
)


def controls(parts: Parts, onward: Route) -> Page:
    return Controls(parts.skin, onward)


def show(parts: Parts, back: Route) -> Page:
    return Help(parts.skin, parts.games.help_text(parts.store.slot), back)


class Controls(TextPage):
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
    def __init__(self, skin: Skin, rules: str, back: Route) -> None:
        super().__init__(skin, back)
        rows = self.sheet.rows
        reading = _ONE_BIT * (skin.screen.colours == 2) + _READING
        self.pages: list[list[str]] = []
        for text in (rules, reading):
            lines = wrap(text, self.sheet.columns)
            self.pages += [lines[first : first + rows] for first in range(0, len(lines), rows)]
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
