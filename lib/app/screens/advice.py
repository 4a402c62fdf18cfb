"""Hints, and what is said over the table: a dead end, a Shuffle, the end of the way."""

from __future__ import annotations

from app.keys import HOLD_A, MENU, REPEAT, UP, A, B
from app.routes import Page, to, to_table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.parts import Parts
    from app.routes import Route
    from app.screens.widgets import Choice
    from app.table import TableScreen

_LOST = "Cannot win from here"


class Banner(Page):
    """A notice across the foot of the table. A direction hides it, to show the cards under it."""

    def __init__(
        self, table: TableScreen, title: str, a: Choice, b: Choice, over_page: bool = False
    ) -> None:
        """Unless it comes `over_page`, the table is on the screen already."""
        self.table, self.title, self.a, self.b, self.over_page = table, title, a, b, over_page

    def draw(self) -> None:
        table = self.table
        if self.over_page:
            table.start_afresh()
        table.paint(False)
        table.heap.make_room_for_banner()
        sheet = table.skin.sheet
        legends = [(A, self.a[0]), (UP, "Look"), (B, self.b[0])]
        if sum([3 + len(label) for _, label in legends]) > sheet.columns + 1:
            legends[1] = (UP, "")
        sheet.banner(self.title, legends)
        sheet.show()
        table.store_changes()

    def press(self, key: int) -> Route | None:
        if key in (HOLD_A, MENU):
            return to("pause.menu")
        if key in (A, B):
            return self.a[1] if key == A else self.b[1]
        return put_down if key < REPEAT else None


def table_of(parts: Parts) -> TableScreen:
    assert parts.table
    return parts.table


def shuffle(parts: Parts) -> Route:
    table_of(parts).play(parts.session.game.shuffle)
    return to_table


def undo(parts: Parts) -> Route:
    table_of(parts).undo()
    return to_table


def put_down(parts: Parts) -> Route:
    table_of(parts).put_down()
    return to_table


def dead_end(parts: Parts) -> Page:
    table = table_of(parts)
    if table.game.shuffle in table.cursor.moves:
        return Banner(table, "Time to Shuffle", ("Shuffle", shuffle), ("Undo", undo))
    table.lost = True
    return Banner(table, _LOST, ("Menu", to("pause.ways_out")), ("Undo", undo))


def hint(parts: Parts) -> Page:
    table, session = table_of(parts), parts.session
    if session.guided:  # The way's next move is the best hint, and is held ready.
        return table
    table.put_down()
    move = parts.games.hint(session)
    back = ("Back", to_table)
    if not move:
        title = _LOST if table.lost else "No good move seen"
        return Banner(table, title, ("Menu", to("pause.ways_out")), back, True)
    table.changed |= not session.helped
    session.helped = True
    if move == table.game.shuffle:
        return Banner(table, "Hint: Shuffle", ("Shuffle", shuffle), back, True)
    table.cursor.hold(move)
    return table


def way_shuffles(parts: Parts) -> Page:
    return Banner(table_of(parts), "The way: Shuffle", ("Shuffle", shuffle), ("Stop", put_down))


def way_stopped(parts: Parts) -> Page:
    table = table_of(parts)
    table.redoing, table.way = False, None
    table.cursor.let_go()
    return Banner(table, "The way has stopped", ("Show", to("way.ask")), ("Play", to_table))
