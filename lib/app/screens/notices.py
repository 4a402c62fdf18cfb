"""Pages that tell the player something, or ask before an act."""

from __future__ import annotations

from app.keys import HOLD_A, LEFT, MENU, REPEAT, RIGHT, UP, A, B
from app.screens.widgets import TextPage, wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.look.sheet import Sheet
    from app.look.skin import Skin
    from app.routes import Route
    from app.screens.widgets import Choice

# What a guard asks for before the held A. The worse the loss, the less likely by chance.
GIVING_UP = (UP,)
ERASING = (LEFT, RIGHT)

_DIRECTIONS = ("Up", "Down", "Left", "Right")
_GUARD_MS = 20_000


def _write(sheet: Sheet, text: str, rows: int) -> None:
    for row, line in enumerate(wrap(text, sheet.columns)[:rows]):
        sheet.line(row, line)


class Notice(TextPage):
    """Up to three lines, and one or two ways on. With one, any button takes it."""

    def __init__(
        self, skin: Skin, title: str, text: str, a: Choice, b: Choice | None = None
    ) -> None:
        super().__init__(skin)
        self.title, self.text, self.a, self.b = title, text, a, b

    def draw(self) -> None:
        sheet = self.sheet
        sheet.heading(self.title)
        _write(sheet, self.text, sheet.rows - 1)
        sheet.footer([(A, self.a[0])] + ([(B, self.b[0])] if self.b else []))
        sheet.show()

    def press(self, key: int) -> Route | None:
        if key in (B, MENU) and self.b:
            return self.b[1]
        return self.a[1] if key in (A, HOLD_A) or (key < REPEAT and not self.b) else None


class Alert(Notice):
    unasked = True


class Guard(TextPage):
    """Asks before what cannot be undone, for directions in order and then a held A.

    Taps of A do nothing. Any other button goes back, and so does waiting, if it `lapses`.
    """

    touched_as = "guard"
    lapses = True

    def __init__(
        self, skin: Skin, title: str, text: str, steps: tuple[int, ...], onward: Route, back: Route
    ) -> None:
        """`text` has up to two lines."""
        super().__init__(skin)
        self.title, self.text, self.steps = title, text, steps
        self.onward, self.back = onward, back
        self.waited = 0

    def draw(self) -> None:
        sheet = self.sheet
        sheet.heading(self.title)
        _write(sheet, self.text, sheet.rows - 2)
        ahead = ", ".join([_DIRECTIONS[key] for key in self.steps])
        joint = ", then hold A" if len(self.steps) == 1 else ", hold A"
        sheet.line(sheet.rows - 2, ahead + joint if ahead else "Now hold A")
        sheet.footer([(key, "") for key in self.steps] + [(A, ""), (B, "Back")])
        sheet.show()

    def press(self, key: int) -> Route | None:
        if key == A or key >= REPEAT:
            return None
        if self.steps and key == self.steps[0]:
            self.steps = self.steps[1:]
            self.draw()
            return None
        return self.onward if key == HOLD_A and not self.steps else self.back

    def idle(self, elapsed: int) -> Route | bool:
        self.waited += elapsed
        return self.lapses and self.waited >= _GUARD_MS and self.back
