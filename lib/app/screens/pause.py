"""The menu behind a held A."""

from __future__ import annotations

from app.keys import HOLD_A
from app.screens.widgets import Menu
from app.screens.wording import clock, deal_name, tally
from app.table import to_hint, to_menu, to_table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.loop import App
    from app.protocols import Page, Route
    from app.screens.widgets import Item

HINT = "Hint"
NEW_DEAL = "New deal"
SHOW_THE_WAY = "Show the way"


class Pause(Menu):
    def __init__(self, app: App) -> None:
        table, history = to_table(app), app.session.history
        more = "hold for all" if history.undone > 1 else "" if history.undone else "(none)"
        items: list[Item] = [
            (HINT, "", to_hint),
            ("Undo", "" if history.done else "(none)", self.undo),
            ("Redo", more, self.redo),
            (NEW_DEAL, "", self.new_deal),
            ("Restart", "", self.restart),
            ("Deal by number", "", self.number),
            ("How to play", "", self.help),
            ("Other game", "", self.games),
            ("Statistics", "", self.statistics),
            ("Settings", "", self.settings),
        ]
        if table.grade:
            items.append((SHOW_THE_WAY, "", self.way))
        if app.store.unwritten:
            items.append(("Save", "", self.save))
        items.append(("Resume", "", to_table))
        super().__init__(app, items, to_table)
        app.expect_menu()
        self.held = self.secured = False
        if table.game.shuffle in table.cursor.moves:
            items.insert(0, ("Shuffle", "", self.shuffle))
            if len(table.cursor.moves) > 1:  # The presses that take a hint must not spend one.
                self.open_on(HINT)

    def draw_heading(self, page: int) -> None:
        """Each page's title tells something else about the game."""
        app = self.app
        table, session = to_table(app), app.session
        if page == 0:
            title, aside = deal_name(table.game.number, table.grade), ""
            if table.lost:
                aside = "lost"
            elif table.grade and (session.guided or not session.moves):
                aside = "winnable"
        elif page == 1:
            title, aside = "Moves " + tally(session.moves), clock(session.seconds)
        else:
            title, aside = app.games.names(app.store.slot)[0], ""
        room = self.sheet.columns - 2 * (app.charge >= 0) - len(title)
        self.sheet.heading(title, aside if len(aside) < room else "", app.charge)

    def press(self, key: int) -> None:
        self.held = key == HOLD_A
        super().press(key)
        if self.app.route not in (None, to_hint, self.undo, self.redo, to_table):
            self.app.games.forget_hints(self.app.session.game)  # The next page takes their heap.

    def back_here(self) -> Route:
        return to_menu(self.items[self.index][0])

    def idle(self, elapsed: int) -> bool:
        """Store the clock, once the menu is up."""
        if self.secured:
            return False
        self.secured = True
        self.app.suspend(False)
        if not self.app.cramped:
            self.app.store.tidy()
        return True

    def undo(self, app: App) -> Page:
        to_table(app).undo()
        return to_table(app)

    def redo(self, app: App) -> Page:
        table = to_table(app)
        table.redoing = True
        table.redo()
        app.keys.repeats = self.held
        return table

    # Each of these imports its page only when the player asks for it.

    def new_deal(self, app: App) -> Route:
        from app.screens import questions

        return questions.new_deal(0)

    def restart(self, app: App) -> Route:
        from app.screens import questions

        return questions.restart

    def shuffle(self, app: App) -> Route:
        from app.screens import questions

        return questions.shuffle

    def save(self, app: App) -> Route:
        from app.screens import questions

        return questions.save

    def way(self, app: App) -> Route:
        from app.screens import way

        return way.ask

    def number(self, app: App) -> Page:
        from app.screens.number import Dial

        return Dial(app, self.back_here())

    def help(self, app: App) -> Page:
        from app.screens.help import Help

        return Help(app, self.back_here())

    def games(self, app: App) -> Page:
        from app.screens.picker import Picker

        return Picker(app)

    def statistics(self, app: App) -> Page:
        from app.screens.statistics import Statistics

        return Statistics(app, self.back_here())

    def settings(self, app: App) -> Page:
        from app.screens.options import Options

        return Options(app, self.back_here())
