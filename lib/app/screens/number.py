"""Dial a deal number, a digit at a time."""

from __future__ import annotations

from app.keys import DOWN, HOLD_A, LEFT, MENU, REPEAT, RIGHT, UP, A, B
from app.routes import to
from app.screens.widgets import TextPage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.look.skin import Skin
    from app.parts import Parts
    from app.routes import Page, Route

_LAST_DEAL = 2147483647
_DIGITS = 10


def dial(parts: Parts, back: Route) -> Page:
    return Dial(parts.skin, parts.session.game.number, back)


class Dial(TextPage):
    touched_as = "dial"

    def __init__(self, skin: Skin, number: int, back: Route) -> None:
        super().__init__(skin)
        self.back = back
        text = str(number)
        self.digits = [0] * (_DIGITS - len(text)) + [int(digit) for digit in text]
        self.index = _DIGITS - 1

    def draw(self) -> None:
        self.sheet.heading("Deal by number")
        self.sheet.footer([(A, "Deal"), (B, "Back")])
        self.update("")

    def text(self) -> str:
        return "".join([str(digit) for digit in self.digits])

    def update(self, complaint: str) -> None:
        self.skin.scenes.dial(self.text(), self.index, complaint)
        self.sheet.show()

    def press(self, key: int) -> Route | None:
        direction = key % REPEAT
        if direction in (UP, DOWN):
            self.digits[self.index] = (self.digits[self.index] + (1 if direction == UP else 9)) % 10
            self.update("")
        elif direction in (LEFT, RIGHT):
            self.index = (self.index + (1 if direction == RIGHT else -1)) % _DIGITS
            self.update("")
        elif key in (B, MENU):
            return self.back
        elif key in (A, HOLD_A):
            number = int(self.text())
            if 1 <= number <= _LAST_DEAL:
                return to("questions.new_deal", number)
            self.update("Use 1 to %d" % _LAST_DEAL)
        return None
