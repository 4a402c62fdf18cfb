"""What the player sees after an unexpected exception."""

from __future__ import annotations

from app.screens.notices import ERASING, Alert, Guard

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from app.loop import App
    from app.protocols import Page, Route


def report(error: Exception) -> Route:
    kind, detail = type(error).__name__, str(error)[:40]
    detail = "".join([letter if " " <= letter <= "~" else "?" for letter in detail])

    def route(app: App) -> Page:
        opening = app.loading >= 0
        slot = app.loading if opening else app.store.slot
        known = 0 <= slot < app.games.count()
        seated = known and not opening and hasattr(app.session, "game")
        deal = "Fault in #%d" % app.session.game.number if seated else "Fault"
        text = "\n".join((deal, kind, detail))
        restart = ("Restart", _restart)
        if not known:
            return Alert(app, "Pocket Patience", text, restart)
        if opening:  # Restarting would only open the same save again.
            return _ways_out(slot, text)(app)
        more = _ways_out(slot, "If it keeps failing, drop this game's saved deal.")
        return Alert(app, app.games.names(slot)[0], text, restart, ("More", more))

    return route


def _ways_out(slot: int, text: str) -> Callable[[App], Page]:
    def page(app: App) -> Page:
        return Alert(
            app, app.games.names(slot)[0], text, ("Games", _choose_game), ("Drop save", ask)
        )

    def ask(app: App) -> Page:
        return Guard(app, "Drop the save?", "This game's deal will be lost.", ERASING, drop, page)

    def drop(app: App) -> Route:
        app.store.forget(slot)
        return _choose_game

    return page


# The fault may have been a lack of heap, so these load their code only when they are taken.


def _restart(app: App) -> Route:
    from app.screens import dealing

    return dealing.open_saves


def _choose_game(app: App) -> Route:
    from app.screens.picker import Picker

    return Picker
