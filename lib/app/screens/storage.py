"""Tells the player when the saves are in danger."""

from __future__ import annotations

from app.routes import to_table
from app.screens.notices import ERASING, Alert, Guard
from engine.store import DAMAGED, NEWER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.parts import Parts
    from app.routes import Page, Route


def ask(parts: Parts, onward: Route) -> Page:
    def guard(parts: Parts) -> Page:
        text = "All that it holds will be lost."
        return Guard(parts.skin, "Erase the storage?", text, ERASING, overwrite, page.again)

    def overwrite(parts: Parts) -> Route:
        parts.store.accept()
        return onward

    action: tuple[str, Route] = ("Erase", guard)
    if parts.store.verdict == DAMAGED:
        title, text = "Save damaged", "Repair it and keep all that is whole?"
        action = ("Repair", overwrite)
    elif parts.store.verdict == NEWER:
        title, text = "Save is too new", "A later version made it. Erase it?"
    else:
        title, text = "Storage in use", "It holds another program's data."
    page = Alert(parts.skin, title, text + "\nB plays unsaved.", action, ("Leave it", onward))
    return page


def failed(parts: Parts, onward: Route) -> Page:
    parts.told_unsaved = True
    text = "Storage is missing or failing. Games will not be saved."
    return Alert(parts.skin, "Cannot save", text, ("Play on", onward))


def low_battery(parts: Parts) -> Page:
    parts.store.secure(parts.session, True)
    text = "%d%% is left. Charge or change it soon." % parts.battery.charge
    return Alert(parts.skin, "Battery low", text, ("Play on", to_table))
