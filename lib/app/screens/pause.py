"""The menu behind a held A."""

from __future__ import annotations

from app.keys import HOLD_A
from app.routes import to, to_table
from app.screens.widgets import Menu
from app.screens.wording import clock, deal_name, tally

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.parts import Parts
    from app.routes import Page, Route
    from app.screens.widgets import Item
    from app.table import TableScreen

HINT = "Hint"
NEW_DEAL = "New deal"
SHOW_THE_WAY = "Show the way"

_PAUSE_SECONDS = 5  # Or opening the menu for each hint would double the records.


def menu(parts: Parts, label: str = "") -> Page:
    """The menu, open on an item."""
    assert parts.table
    page = Pause(parts.table, parts.battery.charge)
    if parts.board.withholds_drive():
        page.items.insert(-1, ("USB drive", "", to("storage.offer_drive")))
    if label:
        page.open_on(label)
    return page


def ways_out(parts: Parts) -> Page:
    return menu(parts, SHOW_THE_WAY if parts.table and parts.table.grade else NEW_DEAL)


def _there_and_back(label: str, name: str) -> Item:
    return label, "", to(name, to("pause.menu", label))


class Pause(Menu):
    leads_to_menu = True

    def __init__(self, table: TableScreen, charge: int) -> None:
        history = table.session.history
        more = "hold for all" if history.undone > 1 else "" if history.undone else "(none)"
        items: list[Item] = [
            (HINT, "", to("advice.hint")),
            ("Undo", "" if history.done else "(none)", to("advice.undo")),
            ("Redo", more, self.redo),
            (NEW_DEAL, "", to("questions.new_deal", 0)),
            ("Restart", "", to("questions.restart")),
            _there_and_back("Deal by number", "number.dial"),
            _there_and_back("How to play", "help.show"),
            ("Other game", "", to("picker.choose")),
            _there_and_back("Statistics", "statistics.show"),
            _there_and_back("Settings", "options.show"),
        ]
        if table.grade:
            items.append((SHOW_THE_WAY, "on" * table.session.guided, to("way.ask")))
        items.append(("Resume", "", to_table))
        super().__init__(table.skin, items, to_table)
        self.table, self.charge = table, charge
        self.held = self.secured = False
        if table.game.shuffle in table.cursor.moves:
            items.insert(0, ("Shuffle", "", to("questions.shuffle")))
            if len(table.cursor.moves) > 1:  # The presses that take a hint must not spend one.
                self.open_on(HINT)

    def draw_heading(self, page: int) -> None:
        """Each page's title tells something else about the game."""
        table, session = self.table, self.table.session
        if page == 0 and not table.store.saving:
            title, aside = "Not being saved", ""
        elif page == 0:
            title, aside = deal_name(table.game.number, table.grade), ""
            if table.lost:
                aside = "lost"
            elif table.grade and (session.guided or not session.moves):
                aside = "winnable"
        elif page == 1:
            title, aside = "Moves " + tally(session.moves), clock(session.seconds)
        else:
            title, aside = table.games.names(table.store.slot)[0], ""
        room = self.sheet.columns - 2 * (self.charge >= 0) - len(title)
        self.sheet.heading(title, aside if len(aside) < room else "", self.charge)

    def press(self, key: int) -> Route | None:
        self.held = key == HOLD_A
        return super().press(key)

    def idle(self, elapsed: int) -> bool:
        """Store the clock, once the menu is up."""
        if self.secured:
            return False
        self.secured = True
        self.table.store.record(self.table.session, _PAUSE_SECONDS)
        return True

    def redo(self, parts: Parts) -> Page:
        table = self.table
        table.redoing = True
        table.redo()
        parts.keys.repeats = self.held
        return table
