"""The whole of a pile that is too long for its column."""

from __future__ import annotations

from app.keys import LEFT, REPEAT, RIGHT, UP
from app.routes import Page, to_table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.cursor import Cursor
    from app.look.skin import Skin
    from app.parts import Parts
    from app.routes import Route


def show(parts: Parts, pile: int) -> Page:
    assert parts.table
    return WholePile(parts.skin, parts.table.cursor, pile)


class WholePile(Page):
    """Any button goes back to the table. Up, Left and Right also move the cursor there."""

    touched_as = "pile"

    def __init__(self, skin: Skin, cursor: Cursor, pile: int) -> None:
        self.skin, self.cursor, self.pile = skin, cursor, pile

    def draw(self) -> None:
        cells, pile = self.cursor.game.cells, self.pile
        self.skin.card_scenes.spread(cells[cells[pile] : cells[pile + 1]])
        self.skin.sheet.show()

    def press(self, key: int) -> Route | None:
        if key == UP:
            self.cursor.climb(1, True)
        elif key in (LEFT, RIGHT):
            self.cursor.sideways(1 if key == RIGHT else -1)
        return to_table if key < REPEAT else None
