"""Tells the player when the saves are in danger."""

from __future__ import annotations

from app.routes import to, to_table
from app.screens.notices import ERASING, GIVING_UP, Alert, Guard
from engine.store import DAMAGED, LENT, NEWER, SHORT_OF_HEAP, UNPREPARED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.parts import Parts
    from app.routes import Page, Route


def ask(parts: Parts, onward: Route, slot: int = -1) -> Page:
    """Given a `slot`, only that game's position is unsound."""

    def guard(parts: Parts) -> Page:
        text = "All that it holds will be lost."
        return Guard(parts.skin, "Erase the storage?", text, ERASING, overwrite, page.again)

    def overwrite(parts: Parts) -> Route:
        parts.store.accept()
        return onward

    action: tuple[str, Route] = ("Erase", guard)
    if parts.store.verdict == DAMAGED:
        title, text = "Save damaged", "Repair it and keep all that is whole?"
        if slot >= 0:
            text = parts.games.names(slot)[0] + " needs a new deal."
        action = ("Repair", overwrite)
    elif parts.store.verdict == NEWER:
        title, text = "Save is too new", "A later version made it. Erase it?"
    else:
        title, text = "Storage in use", "It holds another program's data."
    page = Alert(parts.skin, title, text + "\nB plays unsaved.", action, ("Leave it", onward))
    return page


def trouble(parts: Parts, onward: Route) -> Route:
    if parts.store.trouble == SHORT_OF_HEAP:
        parts.heap.lend_all()
    return lambda parts: _retry_or_tell(parts, onward)


def _retry_or_tell(parts: Parts, onward: Route) -> Page | Route:
    if parts.store.trouble == SHORT_OF_HEAP:
        parts.store.gather()
        if not parts.store.trouble:
            return onward
    if parts.store.trouble == LENT:
        text = "Eject CIRCUITPY, or restart here to save."
        guard = Guard(parts.skin, "Computer has drive", text, GIVING_UP, _take_drive, onward)
        guard.unasked = True
        return guard
    text = "Storage is missing or failing. Games will not be saved."
    if parts.store.trouble == UNPREPARED:
        text = "The save file is missing or in pieces. Run patience flash."
    elif parts.store.trouble == SHORT_OF_HEAP:
        text = "Memory is short. Each move tries again."
    return Alert(parts.skin, "Cannot save", text, ("Play on", onward))


def _take_drive(parts: Parts) -> Route:
    parts.board.take_drive()
    return to("dealing.open_saves")


def offer_drive(parts: Parts) -> Page:
    text = "Stop the game, so the computer can write?"
    return Guard(
        parts.skin, "USB drive", text, GIVING_UP, to("storage.hand_over", to_table), to_table
    )


def hand_over(parts: Parts, onward: Route) -> Route:
    """The picture stays on most panels while the board is stopped."""
    if parts.table:
        parts.store.record(parts.session)
        parts.store.gather()
    sheet = parts.skin.sheet
    sheet.heading("USB drive")
    for row, line in enumerate(
        ("A computer may write.", "To play, eject it and", "switch off and on.")
    ):
        sheet.line(row, line)
    sheet.show()
    parts.board.hand_over_drive()
    return onward


def low_battery(parts: Parts) -> Page:
    parts.store.record(parts.session)
    text = "%d%% is left. Charge or change it soon." % parts.battery.charge
    return Alert(parts.skin, "Battery low", text, ("Play on", to_table))
