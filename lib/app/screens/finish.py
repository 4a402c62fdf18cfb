"""Plays out a game that is certain to be won."""

from __future__ import annotations

from app.routes import Page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.parts import Parts
    from app.routes import Route
    from app.table import TableScreen

_WHOLE_MS = 1200
_SLOWEST_MS = 200
_MOST_AT_ONCE = 4  # More would leave the keys unread for too long.


class PlayOut(Page):
    """The table is on the screen already."""

    def __init__(self, table: TableScreen, line: list[int]) -> None:
        self.table, self.line = table, line
        whole = _WHOLE_MS * (2 if table.animates() else 1)  # Flying cards are worth watching.
        self.pace = max(1, min(_SLOWEST_MS, whole // len(line)))
        self.owed = 0
        self.skipping = False

    def press(self, key: int) -> None:
        self.skipping = True

    def idle(self, elapsed: int) -> Route | bool:
        self.moving = self.table.moving
        if self.skipping and self.moving:
            self.table.settle()
            self.table.update()
            return True
        if not self.line:
            return self.table.idle(elapsed)
        # A slow board makes several moves a frame, and so takes no longer.
        self.owed += elapsed
        count = _MOST_AT_ONCE if self.skipping else min(_MOST_AT_ONCE, self.owed // self.pace)
        shown = self.moving and self.table.animate(elapsed)
        if not count:
            return shown
        self.owed -= count * self.pace
        moves, self.line = self.line[:count], self.line[count:]
        for move in moves[:-1]:
            self.table.session.apply(move)
        self.table.cursor.moves = []  # They were an earlier position's.
        self.table.play(moves[-1])
        self.table.update()
        return True


def play_out(parts: Parts, line: list[int]) -> Page:
    assert parts.table
    return PlayOut(parts.table, line)
