"""The benchmark on the board: real heap and real times, on the screen and the console.

It plays a scratch deal of every game, and leaves the saves alone.
"""

from __future__ import annotations

from app.keys import REPEAT, RIGHT, A, B, since
from app.routes import to
from app.screens.widgets import TextPage
from app.table import TableScreen
from engine.modules import collect
from engine.store import Store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.look.skin import Skin
    from app.parts import Parts
    from app.routes import Page, Route

_ROUNDS = 12
_FIGURES = "free %d B, cursor %d ms, move %d ms"


def measure(parts: Parts, boot_ms: int) -> Page:
    heaps, cursors, moves = zip(*[_play(parts, slot) for slot in range(parts.games.count())])
    worst = (min(heaps), max(cursors), max(moves))
    print("worst:", _FIGURES % worst + "; boot %d ms" % boot_ms)
    return Results(parts.skin, boot_ms, worst)


class Results(TextPage):
    def __init__(self, skin: Skin, boot_ms: int, worst: tuple[int, int, int]) -> None:
        super().__init__(skin)
        self.boot_ms, self.worst = boot_ms, worst

    def draw(self) -> None:
        sheet = self.sheet
        heap, cursor, move = self.worst
        sheet.heading("Boot %d ms" % self.boot_ms)
        sheet.line(0, "Free heap", "%d B" % heap)
        sheet.line(1, "Cursor", "%d ms" % cursor)
        sheet.line(2, "Move", "%d ms" % move)
        sheet.footer([(A, "Play")])
        sheet.show()

    def press(self, key: int) -> Route | None:
        return to("dealing.open_saves") if key < REPEAT else None


def _play(parts: Parts, slot: int) -> tuple[int, int, int]:
    """Free heap, and the slowest cursor press and move or undo, each to its last bus byte."""
    ticks = parts.board.ticks
    parts.session.start(parts.games.rules(slot)(1))
    table = TableScreen(
        parts.session, Store(None, parts.games), parts.games, parts.skin, parts.keys, parts.heap
    )
    table.draw()
    collect()
    heap = parts.board.free_heap()
    cursor = move = 0
    for turn in range(_ROUNDS):
        collect()  # In play this happens between presses.
        start = ticks()
        table.press(RIGHT)
        cursor = max(cursor, since(ticks(), start))
        moves = [each for each in table.cursor.moves if each != table.game.shuffle]
        start = ticks()
        if moves and turn % 3 < 2:
            table.play(moves[0])
            table.update()
        else:
            table.press(B)
        move = max(move, since(ticks(), start))
    print(parts.games.keys()[slot].decode() + ":", _FIGURES % (heap, cursor, move))
    parts.games.forget_rules()
    return heap, cursor, move
