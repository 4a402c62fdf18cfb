"""The menu's acts that may ask first."""

from __future__ import annotations

from app.routes import to, to_table
from app.screens.notices import GIVING_UP, Guard, Notice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.parts import Parts
    from app.routes import Page, Route


def new_deal(parts: Parts, number: int) -> Page | Route:
    """Deal `number`, or for 0 the next deal, but ask before throwing away moves or a streak."""
    onward = to("dealing.new_deal", number)
    title = "Deal #%d?" % number if number else "New deal?"
    if number == parts.session.game.number:
        title = "Deal it again?"
    if parts.store.at_stake():
        text = "The deal in play will count as not won."
        return Guard(parts.skin, title, text, GIVING_UP, onward, to_table)
    return _losing_moves(parts, title, onward)


def other_deal(parts: Parts, slot: int, number: int) -> Page:
    """Asked for at power-on, in place of the session's deal. Nothing is stored until the answer."""
    text = "Give up #%d for #%d?" % (parts.session.game.number, number)
    onward, back = to("dealing.switch", slot, number), to("dealing.open_saves")
    guard = Guard(parts.skin, parts.games.names(slot)[0], text, GIVING_UP, onward, back)
    guard.lapses = False
    return guard


def restart(parts: Parts) -> Page | Route:
    return _losing_moves(parts, "Restart?", to("dealing.restart"))


def _losing_moves(parts: Parts, title: str, onward: Route) -> Page | Route:
    if parts.session.moves or parts.session.history.undone:
        text = "Your moves in this deal will be lost."
        return Guard(parts.skin, title, text, GIVING_UP, onward, to_table)
    return onward


def shuffle(parts: Parts) -> Page | Route:
    onward = to("advice.shuffle")
    if len(parts.session.game.moves()) == 1:
        return onward
    text = "Cards can still move. Use up a Shuffle now?"
    return Notice(parts.skin, "Shuffle?", text, ("Shuffle", onward), ("Back", to_table))
