"""Show the way: back to a proven deal's winning line, whose moves the table then holds ready."""

from __future__ import annotations

from app.keys import MENU, B
from app.routes import to, to_table
from app.screens.advice import table_of
from app.screens.notices import GIVING_UP, Guard, Notice
from app.screens.widgets import TextPage
from engine.moves import NO_MOVE, NOWHERE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from app.look.skin import Skin
    from app.parts import Parts
    from app.routes import Page, Route

_TITLE = "Show the way?"
_RESTART = -1  # In place of a number of moves: the history no longer reaches back to the line.


def ask(parts: Parts) -> Page:
    return _Looking(parts.skin, table_of(parts).find_way().moves_back(parts.session))


class _Looking(TextPage):
    """Shows for as long as it takes to read the line, and to find the player's place on it."""

    def __init__(self, skin: Skin, search: Iterator[int]) -> None:
        super().__init__(skin)
        self.search = search

    def draw(self) -> None:
        self.sheet.heading(_TITLE)
        self.sheet.line(0, "Finding your place")
        self.sheet.footer([(B, "Back")])
        self.sheet.show()

    def press(self, key: int) -> Route | None:
        return to_table if key in (B, MENU) else None

    def idle(self, elapsed: int) -> Route | bool:
        for moves in self.search:
            return moves < 0 or to("way.offer", moves)
        return to("way.offer", _RESTART)


def offer(parts: Parts, moves: int) -> Page:
    table, onward = table_of(parts), to("way.show", moves)
    if not table.find_way().exists():
        table.way = None  # Reading it may only have lacked heap.
        text = "This deal's winning line is damaged."
        return Notice(parts.skin, "No way known", text, ("Back", to_table))
    if moves:
        count = parts.session.moves if moves == _RESTART else moves
        text = "Takes back %d move%s\nand counts as help." % (count, "s" * (count != 1))
        return Guard(parts.skin, _TITLE, text, GIVING_UP, onward, to_table)
    text = "Play each marked move. B stops. The win counts as helped."
    return Notice(parts.skin, _TITLE, text, ("Show me", onward), ("Back", to_table))


def show(parts: Parts, moves: int) -> Page:
    session, way = parts.session, table_of(parts).way
    table_of(parts).put_down()
    if moves == _RESTART:
        to("dealing.restart")(parts)
    for _ in range(moves):
        session.undo()
    table = table_of(parts)
    table.way, table.lost = way, False
    session.guided = session.helped = True
    table.follow(NOWHERE, NOWHERE, NO_MOVE)
    return table
