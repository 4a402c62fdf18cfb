"""The whole of a pile that is too long for its column."""

from __future__ import annotations

from app.keys import LEFT, REPEAT, RIGHT, UP
from app.table import to_table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.loop import App


class WholePile:
    """Any button goes back to the table. Up, Left and Right also move the cursor there."""

    def __init__(self, app: App) -> None:
        self.app = app
        self.table = to_table(app)

    def draw(self) -> None:
        cells, pile = self.table.game.cells, self.table.cursor.stop
        self.app.skin.card_scenes.spread(cells[cells[pile] : cells[pile + 1]])
        self.app.skin.sheet.show()

    def press(self, key: int) -> None:
        if key == UP:
            self.table.cursor.climb(1, True)
        elif key in (LEFT, RIGHT):
            self.table.cursor.sideways(1 if key == RIGHT else -1)
        if key < REPEAT:
            self.app.go(to_table)

    def idle(self, elapsed: int) -> bool:
        return False
