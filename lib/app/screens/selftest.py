"""Hold A and B at power-on: check each button, then the panel, then time the firmware."""

from __future__ import annotations

from app.keys import HOLD_A, REPEAT, A, B, since
from app.routes import to
from app.screens.widgets import TextPage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.look.skin import Skin
    from app.parts import Parts
    from app.routes import Page, Route

_NAMES = ("Up", "Down", "Left", "Right", "A", "B", "Menu", "Hint", "Redo")
_POWER_ON = -65536  # What the clock reads then.


def start(parts: Parts, stuck: set[int]) -> Page:
    """`stuck` are the other buttons that were down at power-on."""
    return Buttons(parts.skin, parts.board.version, stuck, since(parts.board.ticks(), _POWER_ON))


class Buttons(TextPage):
    def __init__(self, skin: Skin, version: str, stuck: set[int], boot_ms: int) -> None:
        super().__init__(skin)
        self.version, self.stuck, self.boot_ms = version, stuck, boot_ms
        self.seen: set[int] = set()

    def checked(self) -> bool:
        return all(key in self.seen or key in self.stuck for key in range(B + 1))

    def draw(self) -> None:
        sheet = self.sheet
        sheet.heading("Self-test", self.version)
        self.skin.scenes.pad(self.seen)
        if self.stuck:
            sheet.note("Stuck: " + " ".join([_NAMES[key] for key in sorted(self.stuck)]))
        else:
            sheet.note("All work. A goes on" if self.checked() else "Press each one")
        sheet.show()

    def press(self, key: int) -> Route | None:
        key = A if key == HOLD_A else key
        if key == A and self.checked():
            return _Panel(self.skin, self.boot_ms).again
        if key < REPEAT:
            self.seen.add(key)
            self.stuck.discard(key)
            self.draw()
        return None


class _Panel(TextPage):
    def __init__(self, skin: Skin, boot_ms: int) -> None:
        super().__init__(skin)
        self.boot_ms = boot_ms
        self.pattern = 0

    def draw(self) -> None:
        self.skin.scenes.pattern(
            self.pattern, ["Self-test: panel", "See all four edges?", "A goes on"]
        )
        self.sheet.show()

    def press(self, key: int) -> Route | None:
        if key < REPEAT:
            self.pattern += 1
            if self.pattern == self.skin.scenes.patterns:
                return to("timing.measure", self.boot_ms)
            self.draw()
        return None
