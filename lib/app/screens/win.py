"""The end of a deal: a celebration if it is won, and then the result."""

from __future__ import annotations

from app.keys import DOWN, HOLD_A, MENU, REPEAT, A, B
from app.routes import to
from app.screens.widgets import TextPage
from app.screens.wording import best_score_label, clock, deal_name, tally, won_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from app.look.skin import Skin
    from app.parts import Parts
    from app.routes import Page, Route
    from engine.saves.tally import Statistics
    from engine.session import Session

_FRAME_MS = 25
_CALM_MS = 500


def result(parts: Parts) -> Page:
    """Of a win, or of a round of a low-score game that has been played out."""
    assert parts.table
    session, record = parts.session, parts.store.statistics(parts.store.slot)
    deal = deal_name(session.game.number, parts.table.grade)
    if session.game.won():
        return Win(parts.skin, session, record, deal)
    return RoundOver(parts.skin, session, record, deal)


def celebrate(parts: Parts) -> Page:
    page = result(parts)
    table = parts.table
    assert isinstance(page, Win) and table
    if table.view:  # A small heap has lent it to this page.
        page.frames = parts.skin.celebration(table.view, table.animates())
    page.rush = _CALM_MS
    return page


class _Ending(TextPage):
    rush = 0  # While taps follow so closely on the last move, they answer nothing.

    def __init__(self, skin: Skin, session: Session, record: Statistics, deal: str) -> None:
        super().__init__(skin)
        self.session, self.record, self.deal = session, record, deal

    def idle(self, elapsed: int) -> bool:
        self.rush = max(0, self.rush - elapsed)
        return False

    def press(self, key: int) -> Route | None:
        if self.rush:
            self.rush = _CALM_MS
        if self.rush or key not in (A, DOWN):
            return None
        return to("dealing.new_deal") if key == A else to("statistics.show", to("win.result"))


class RoundOver(_Ending):
    rush = _CALM_MS

    def draw(self) -> None:
        sheet, record = self.sheet, self.record
        sheet.heading("Round over")
        sheet.line(0, self.deal, clock(self.session.seconds))
        sheet.line(1, _score_label(self.session), tally(self.session.game.score() or 0))
        if record.best_score is not None:
            sheet.line(2, best_score_label(record), tally(record.best_score))
        sheet.footer([(A, "New"), (DOWN, "Stats"), (B, "Undo")])
        sheet.show()

    def press(self, key: int) -> Route | None:
        if key in (HOLD_A, MENU):
            return to("pause.ways_out")
        return to("advice.undo") if key == B else super().press(key)


def _score_label(session: Session) -> str:
    return "Assist" if session.assisted and session.game.low_score_wins else "Score"


class Win(_Ending):
    def __init__(self, skin: Skin, session: Session, record: Statistics, deal: str) -> None:
        super().__init__(skin, session, record, deal)
        self.frames: Iterator[None] | None = None  # Of the celebration, while it lasts.
        self.waited = 0
        self.titling: list[Callable[[], None]] = []  # The keys are read between these slow steps.

    def draw(self) -> None:
        for _ in self.frames or ():  # One more frame, if there is one.
            return
        self.frames = None
        self.skin.card_scenes.result(self.lines())
        self.sheet.footer([(A, "New"), (DOWN, "Stats"), (B, "Games")])
        self.titling = [self.skin.card_scenes.crown, self.sheet.show]
        self.sheet.show()

    def lines(self) -> list[str]:
        session, record = self.session, self.record
        last = won_of(record.won, record.played)
        score = session.game.score()
        if score is not None:
            scored = _score_label(session) + " " + tally(score)
            both = scored + "  " + last
            last = both if len(both) <= self.sheet.columns else scored
        return [
            "Won with help" if session.helped else "Won again" if session.repeat else "You win!",
            self.deal,
            "%s moves  %s" % (tally(session.moves), clock(session.seconds)),
            last,
        ]

    def idle(self, elapsed: int) -> bool:
        super().idle(elapsed)
        if self.titling:
            self.titling.pop(0)()
            return True
        if not self.frames:
            return False
        self.waited += elapsed
        if self.waited < _FRAME_MS:
            return False
        self.waited = min(self.waited - _FRAME_MS, _FRAME_MS)
        self.draw()
        return True

    def press(self, key: int) -> Route | None:
        if key >= REPEAT:
            return None
        route = super().press(key)
        if self.frames:
            self.frames = None
            self.draw()
            return None
        return to("picker.choose") if key in (B, HOLD_A, MENU) and not self.rush else route
