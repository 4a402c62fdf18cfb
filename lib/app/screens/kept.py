"""Says that the game which a link or a command has taken the player from is still there."""

from __future__ import annotations

from app.routes import Page, to_table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.parts import Parts
    from app.routes import Route
    from app.table import TableScreen

_SHOWN_MS = 3000


def tell(parts: Parts, slot: int, onward: Route) -> Page | Route:
    """`onward` leads to the table."""
    found = onward(parts)
    while not isinstance(found, Page):
        found = found(parts)
    return _Kept(parts.table, parts.games.names(slot)[0]) if parts.table is found else found


class _Kept(Page):
    """It lies over the table's foot for a moment, and takes no press from it."""

    touched_as = "table"

    def __init__(self, table: TableScreen, name: str) -> None:
        self.table, self.name, self.waited = table, name, 0

    def draw(self) -> None:
        sheet = self.table.skin.sheet
        self.table.paint(False)
        sheet.banner(self.name, [])
        sheet.centred("is kept for later", sheet.foot + sheet.inset)
        sheet.show()

    def press(self, key: int) -> Route:
        self.table.draw()
        return self.table.press(key) or to_table

    def idle(self, elapsed: int) -> Route | bool:
        self.waited += elapsed
        return self.waited >= _SHOWN_MS and to_table
