"""The record of each game that has been played, and of all. Left and Right change the game."""

from __future__ import annotations

from app.keys import DOWN, HOLD_A, LEFT, MENU, REPEAT, RIGHT, UP, A, B
from app.screens.widgets import TextPage
from app.screens.wording import best_score_label, clock, tally

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.look.skin import Skin
    from app.parts import Parts
    from app.protocols import Catalogue
    from app.routes import Page, Route
    from engine.saves.tally import Statistics as Record
    from engine.store import Store

    Line = tuple[str, str]

_ALL = -1  # In place of a slot.


def show(parts: Parts, back: Route) -> Page:
    return Statistics(parts.skin, parts.games, parts.store, back)


def _wins(won: int, played: int, helped: int) -> list[Line]:
    lines = [("Won", "%s of %s" % (tally(won), tally(played)))]
    return lines + [("With help", tally(helped))] * (helped > 0)


def _lines(record: Record) -> list[Line]:
    lines = _wins(record.won, record.played, record.helped_wins)
    lines.append(("Streak " + tally(record.streak), "best " + tally(record.best_streak)))
    if record.best_time is not None:
        label = "Time with help" if record.best_time_helped else "Best time"
        lines.append((label, clock(record.best_time)))
    if record.fewest_moves is not None:
        label = "Moves with help" if record.fewest_moves_helped else "Fewest moves"
        lines.append((label, tally(record.fewest_moves)))
    if record.best_score is not None:
        lines.append((best_score_label(record), tally(record.best_score)))
    return lines


class Statistics(TextPage):
    def __init__(self, skin: Skin, games: Catalogue, store: Store, back: Route) -> None:
        super().__init__(skin)
        self.games, self.store, self.back = games, store, back
        self.slot = store.slot
        self.first = 0  # The line at the top.
        # Each game's wins, deals and helped wins, from the game in play on. Idle time reads them.
        self.counts: list[tuple[int, int, int]] = []

    def idle(self, elapsed: int) -> bool:
        count = self.games.count()
        if len(self.counts) == count:
            return False
        record = self.store.statistics((self.store.slot + len(self.counts)) % count)
        self.counts.append((record.won, record.played, record.helped_wins))
        return True

    def lines(self) -> list[Line]:
        if self.slot != _ALL:
            return _lines(self.store.statistics(self.slot))
        won, played, helped = zip(*self.counts)
        mastered = "%d of %d" % (len(won) - won.count(0), len(won))
        return _wins(sum(won), sum(played), sum(helped)) + [("Games beaten", mastered)]

    def draw(self) -> None:
        sheet, lines, rows = self.sheet, self.lines(), self.sheet.rows - 1
        name = "All games" if self.slot == _ALL else self.games.names(self.slot)[0]
        sheet.heading(name, "< >" * (len(name) + 4 <= sheet.columns))
        if self.first >= len(lines):
            self.first = 0
        for row, (label, value) in enumerate(lines[self.first : self.first + rows]):
            sheet.line(row, label, value)
        legends = [(RIGHT, "Each") if self.slot == _ALL else (A, "Reset"), (B, "Back")]
        if len(lines) > rows:
            legends.insert(1, (UP if self.first else DOWN, ""))
        sheet.footer(legends)
        sheet.show()

    def press(self, key: int) -> Route | None:
        direction = key % REPEAT
        if key in (B, MENU):
            return self.back
        if key in (A, HOLD_A):
            return None if self.slot == _ALL else self.ask
        if direction in (LEFT, RIGHT):
            self.turn(1 if direction == RIGHT else -1)
        elif key in (UP, DOWN):
            self.first += self.sheet.rows - 1
            self.draw()
        return None

    def turn(self, step: int) -> None:
        while self.idle(0):
            pass
        counts, in_play = self.counts, self.store.slot
        ring = [
            (in_play + at) % len(counts) for at in range(len(counts)) if counts[at][1] or not at
        ]
        ring.append(_ALL)
        at = ring.index(self.slot) if self.slot in ring else 0
        self.slot, self.first = ring[(at + step) % len(ring)], 0
        self.draw()

    def ask(self, parts: Parts) -> Page:
        from app.screens.notices import ERASING, Guard

        text = "Erase the record of\n" + self.games.names(self.slot)[0] + "?"
        return Guard(self.skin, "Reset statistics?", text, ERASING, self.reset, self.again)

    def reset(self, parts: Parts) -> Page:
        self.store.reset_statistics(self.slot)
        self.counts = []
        return self
