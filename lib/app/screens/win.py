"""A short fountain of cards, and then the result."""

from __future__ import annotations

from app.keys import HOLD_A, MENU, REPEAT, A, B
from app.screens.widgets import TextPage
from app.screens.wording import clock, deal_name, tally
from app.table import to_table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.loop import App
    from app.protocols import Route

_FRAME_MS = 25
_CALM_MS = 500


class Win(TextPage):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.frame = self.app.skin.card_scenes.fountain_frames
        self.waited = 0
        self.untitled = False  # The result is showing, but for its first line.
        self.rush = 0  # While taps follow so closely on the winning one, they answer nothing.

    def celebrating(self) -> bool:
        return self.frame < self.app.skin.card_scenes.fountain_frames

    def draw(self) -> None:
        if self.celebrating():
            self.sheet.clear()
        else:
            self.app.skin.card_scenes.result(self.lines())
            self.sheet.footer([(A, "New deal"), (B, "Games")])
            self.untitled = True
        self.sheet.show()

    def lines(self) -> list[str]:
        app, session = self.app, self.app.session
        record = app.store.statistics(app.store.slot)
        last = "Won %s of %s" % (tally(record.won), tally(record.played))
        score = session.game.score()
        if score is not None:
            assisted = session.assisted and session.game.low_score_wins
            scored = ("Assist " if assisted else "Score ") + tally(score)
            both = scored + "  " + last
            last = both if len(both) <= self.sheet.columns else scored
        return [
            "Won with help" if session.helped else "You win!",
            deal_name(session.game.number, to_table(app).grade),
            "%s moves  %s" % (tally(session.moves), clock(session.seconds)),
            last,
        ]

    def idle(self, elapsed: int) -> bool:
        self.rush = max(0, self.rush - elapsed)
        if self.untitled:
            self.untitled = False
            self.app.skin.card_scenes.crown()
            self.sheet.show()
            return True
        if not self.celebrating():
            return False
        self.waited += elapsed
        if self.waited < _FRAME_MS:
            return False
        self.waited -= _FRAME_MS
        self.app.skin.card_scenes.fountain(self.frame)
        self.frame += 1
        if self.celebrating():
            self.sheet.show()
        else:
            self.draw()
        return True

    def press(self, key: int) -> None:
        if key >= REPEAT:
            return
        self.rush = self.rush and _CALM_MS
        if self.celebrating():
            self.frame = self.app.skin.card_scenes.fountain_frames
            self.draw()
        elif self.rush:
            pass
        elif key == A:
            self.app.go(_deal_again)
        elif key in (B, HOLD_A, MENU):
            self.app.go(_choose_game)


def _deal_again(app: App) -> Route:
    from app.screens import dealing

    return dealing.new_deal()


def _choose_game(app: App) -> Route:
    from app.screens.picker import Picker

    return Picker


def celebrate(app: App) -> Win:
    app.suspend(False)
    app.spare_small_heap()
    page = Win(app)
    page.frame, page.rush = 0, _CALM_MS
    return page
