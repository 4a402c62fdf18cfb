"""Each game's record. Left and Right change the game, Up and Down the page."""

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
    from engine.store import Store


def show(parts: Parts, back: Route) -> Page:
    return Statistics(parts.skin, parts.games, parts.store, back)


class Statistics(TextPage):
    def __init__(self, skin: Skin, games: Catalogue, store: Store, back: Route) -> None:
        super().__init__(skin)
        self.games, self.store, self.back = games, store, back
        self.slot = store.slot
        self.bests = False

    def counts(self) -> list[tuple[str, str]]:
        record = self.store.statistics(self.slot)
        return [
            ("Won", "%s of %s" % (tally(record.won), tally(record.played))),
            ("With help", tally(record.helped_wins)),
            ("Streak " + tally(record.streak), "best " + tally(record.best_streak)),
        ]

    def records(self) -> list[tuple[str, str]]:
        record = self.store.statistics(self.slot)
        time, moves, score = record.best_time, record.fewest_moves, record.best_score
        rows = [
            (
                "Time with help" if record.best_time_helped else "Best time",
                "-" if time is None else clock(time),
            ),
            (
                "Moves with help" if record.fewest_moves_helped else "Fewest moves",
                "-" if moves is None else tally(moves),
            ),
        ]
        if score is not None:
            rows.append((best_score_label(record), tally(score)))
        return rows

    def draw(self) -> None:
        sheet = self.sheet
        sheet.heading(self.games.names(self.slot)[0])
        for row, (label, value) in enumerate(self.records() if self.bests else self.counts()):
            sheet.line(row, label, value)
        sheet.footer([(A, "Reset"), (UP if self.bests else DOWN, ""), (B, "Back")])
        sheet.show()

    def press(self, key: int) -> Route | None:
        direction = key % REPEAT
        if key in (B, MENU):
            return self.back
        if key in (A, HOLD_A):
            return self.ask
        if direction in (LEFT, RIGHT):
            step = 1 if direction == RIGHT else -1
            self.slot = (self.slot + step) % self.games.count()
            self.draw()
        elif key in (UP, DOWN):
            self.bests = not self.bests
            self.draw()
        return None

    def ask(self, parts: Parts) -> Page:
        from app.screens.notices import ERASING, Guard

        text = "Erase the record of\n" + self.games.names(self.slot)[0] + "?"
        return Guard(self.skin, "Reset statistics?", text, ERASING, self.reset, self.again)

    def reset(self, parts: Parts) -> Page:
        self.store.reset_statistics(self.slot)
        return self
