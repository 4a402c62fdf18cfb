"""The settings."""

from __future__ import annotations

from app.keys import HOLD_A, A
from app.power import BRIGHTNESS
from app.screens.widgets import Menu
from app.screens.wording import GRADES
from app.settings import ANY_DEAL, ASSIST, DIMMING, GRADE, SEND_HOME, STILL
from engine.moves import NO_MOVE, NOWHERE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.parts import Parts
    from app.power import Light
    from app.routes import Page, Route
    from app.table import TableScreen

# Label, byte, what each of its values is called, and what it does.
_OPTIONS = (
    ("Winnable deals", ANY_DEAL, ["on", "off"], "Deal only proven wins"),
    ("Auto home", SEND_HOME, ["off", "on"], "Safe cards go home"),
    ("Assist", ASSIST, ["off", "on"], "Skip blocked cards"),
    ("Grade", GRADE, [grade or "any" for grade in GRADES], "How hard deals are"),
    ("Brightness", DIMMING, ["%d%%" % level for level in BRIGHTNESS], "Dimmer lasts longer"),
    ("Motion", STILL, ["on", "off"], "Cards slide and turn"),
)


def show(parts: Parts, back: Route) -> Page:
    assert parts.table
    return Options(parts.table, parts.light, back)


class Options(Menu):
    leap = 3

    def __init__(self, table: TableScreen, light: Light, back: Route) -> None:
        self.table, self.light, self.settings = table, light, table.store.settings
        offered = {DIMMING: table.skin.screen.dims, STILL: table.skin.colour}
        self.options = [each for each in _OPTIONS if offered.get(each[1], True)]
        super().__init__(table.skin, [(each[0], "", self.again) for each in self.options], back)
        self.rows -= 1  # The last tells what the chosen setting does.

    def is_idle(self, index: int) -> bool:
        """Only proven deals have a grade."""
        return self.options[index][1] == GRADE and self.settings[ANY_DEAL] > 0

    def draw_heading(self, page: int) -> None:
        self.sheet.heading("Settings", "A changes")

    def draw_item(self, index: int) -> None:
        label, byte, values, _ = self.options[index]
        value = "-" if self.is_idle(index) else values[self.settings[byte] % len(values)]
        self.sheet.field(index % self.rows, label, value, index == self.index)

    def show(self) -> None:
        self.sheet.show()
        idle = self.is_idle(self.index)
        self.sheet.note("Needs Winnable deals" if idle else self.options[self.index][3])
        self.sheet.show()

    def press(self, key: int) -> Route | None:
        if key not in (A, HOLD_A):
            return super().press(key)
        if not self.is_idle(self.index):
            self.change()
        return None

    def change(self) -> None:
        _, byte, values, _ = self.options[self.index]
        self.settings[byte] = (self.settings[byte] + 1) % len(values)
        for index, option in enumerate(self.options):
            in_view = index // self.rows == self.index // self.rows
            if index == self.index or (in_view and byte == ANY_DEAL and option[1] == GRADE):
                self.draw_item(index)
                self.sheet.show()
        self.light.up()
        self.table.store.save_settings()
        self.table.follow(self.table.cursor.stop, NOWHERE, NO_MOVE)
