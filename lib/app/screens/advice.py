"""Hints, and the word that a game cannot be won."""

from __future__ import annotations

from app.keys import DOWN, HOLD_A, MENU, REPEAT, UP, A, B
from app.table import to_menu, to_table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.loop import App
    from app.protocols import Page, Route
    from app.screens.widgets import Choice

_LOST = "Cannot win from here"


class Banner:
    """A notice across the foot of the table. A direction hides it, to show the cards under it."""

    def __init__(self, app: App, title: str, a: Choice, b: Choice, deals: bool = False) -> None:
        """If A `deals`, so does Down."""
        self.app = app
        self.title, self.a, self.b, self.deals = title, a, b, deals
        self.over_page = True  # Else the table is on the screen already.

    def draw(self) -> None:
        table = to_table(self.app)
        if self.over_page:
            table.start_afresh()
        table.paint(False)
        self.app.put_table_away()  # Its pixels stay.
        self.app.expect_menu()
        sheet = self.app.skin.sheet
        legends = [(A, self.a[0]), (UP, "Look"), (B, self.b[0])]
        if sum([3 + len(label) for _, label in legends]) > sheet.columns + 1:
            legends[1] = (UP, "")
        sheet.banner(self.title, legends)
        sheet.show()
        table.store_changes()

    def idle(self, elapsed: int) -> bool:
        return False

    def press(self, key: int) -> None:
        if key in (HOLD_A, MENU):
            self.app.go(to_menu())
        elif key == A or (key == DOWN and self.deals):
            self.app.go(self.a[1])
        elif key == B:
            self.app.go(self.b[1])
        elif key < REPEAT:
            self.app.go(put_down)


def play(move: int) -> Route:
    def route(app: App) -> Page:
        to_table(app).play(move)
        return to_table(app)

    return route


def undo(app: App) -> Page:
    to_table(app).undo()
    return to_table(app)


def put_down(app: App) -> Page:
    to_table(app).put_down()
    return to_table(app)


def _ways_out(app: App) -> Route:
    from app.screens.pause import NEW_DEAL, SHOW_THE_WAY

    return to_menu(SHOW_THE_WAY if to_table(app).grade else NEW_DEAL)


def dead_end(app: App) -> Page:
    table, game = to_table(app), app.session.game
    if game.shuffle in table.cursor.moves:
        banner = Banner(app, "Time to Shuffle", ("Shuffle", play(game.shuffle)), ("Undo", undo))
    else:
        table.lost = True
        banner = Banner(app, _LOST, ("Menu", _ways_out), ("Undo", undo))
    banner.over_page = False
    return banner


def hint(app: App) -> Page:
    table, game = to_table(app), app.session.game
    table.put_down()
    app.make_room(("advice",))  # The search takes the menu's heap, and then gives it back.
    app.spare_small_heap()
    move = app.games.hint(app.session)
    app.spare_small_heap()
    back = ("Back", to_table)
    if not move:
        title = _LOST if table.lost else "No good move seen"
        return Banner(app, title, ("Menu", _ways_out), back)
    table.changed |= not app.session.helped
    app.session.helped = True
    if move == game.shuffle:
        return Banner(app, "Hint: Shuffle", ("Shuffle", play(move)), back)
    if game.deals(move):
        return Banner(app, "Hint: Deal", ("Deal", play(move)), back, True)
    table.cursor.hold(move)
    return table
