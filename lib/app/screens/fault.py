"""What the player sees after an unexpected exception."""

from __future__ import annotations

from app.routes import to
from app.screens.notices import ERASING, Alert, Guard

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.parts import Parts
    from app.routes import Page, Route


def report(parts: Parts, error: Exception) -> Page:
    detail = "".join([letter if " " <= letter <= "~" else "?" for letter in str(error)[:40]])
    opening = parts.loading >= 0
    slot = parts.loading if opening else parts.store.slot
    known = 0 <= slot < parts.games.count()
    seated = known and not opening and hasattr(parts.session, "game")
    deal = "Fault in #%d" % parts.session.game.number if seated else "Fault"
    text = "\n".join((deal, type(error).__name__, detail))
    restart = ("Restart", to("dealing.open_saves"))
    if not known:
        return Alert(parts.skin, "Pocket Patience", text, restart)
    if opening:  # Restarting would only open the same save again.
        return ways_out(parts, slot, text)
    more = to("fault.ways_out", slot, "If it keeps failing, drop this game's saved deal.")
    return Alert(parts.skin, parts.games.names(slot)[0], text, restart, ("More", more))


def ways_out(parts: Parts, slot: int, text: str) -> Page:
    def ask(parts: Parts) -> Page:
        loss = "This game's deal will be lost."
        return Guard(parts.skin, "Drop the save?", loss, ERASING, drop, page.again)

    def games(parts: Parts) -> Route:
        parts.store.survey()  # What it held in RAM is suspect.
        return to("picker.choose")

    def drop(parts: Parts) -> Route:
        parts.store.survey()
        parts.store.forget(slot)
        return to("picker.choose")

    page = Alert(parts.skin, parts.games.names(slot)[0], text, ("Games", games), ("Drop save", ask))
    return page
