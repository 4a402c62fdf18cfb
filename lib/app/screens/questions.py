"""The menu's acts that may ask first."""

from __future__ import annotations

from app.screens import advice
from app.screens.notices import GIVING_UP, Guard, Notice
from app.table import to_table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.loop import App
    from app.protocols import Page, Route


def new_deal(number: int) -> Route:
    """Deal `number`, or for 0 the next deal, but ask before throwing away moves or a streak."""

    def onward(app: App) -> Route:
        from app.screens import dealing

        return dealing.new_deal(number)

    def route(app: App) -> Page | Route:
        title = "Deal #%d?" % number if number else "New deal?"
        if number == app.session.game.number:
            title = "Deal it again?"
        if app.store.at_stake():
            text = "The deal in play will count as not won."
            return Guard(app, title, text, GIVING_UP, onward, to_table)
        return _losing_moves(app, title, onward)

    return route


def restart(app: App) -> Page | Route:
    def onward(app: App) -> Route:
        from app.screens import dealing

        return dealing.restart

    return _losing_moves(app, "Restart?", onward)


def _losing_moves(app: App, title: str, onward: Route) -> Page | Route:
    history = app.session.history
    if app.session.moves or history.undone:
        return Guard(
            app, title, "Your moves in this deal will be lost.", GIVING_UP, onward, to_table
        )
    return onward


def shuffle(app: App) -> Page | Route:
    table = to_table(app)
    onward = advice.play(table.game.shuffle)
    if len(table.cursor.moves) == 1:
        return onward
    text = "Cards can still move. Use up a Shuffle now?"
    return Notice(app, "Shuffle?", text, ("Shuffle", onward), ("Back", to_table))


def save(app: App) -> Page:
    app.suspend()
    if app.store.unwritten or app.store.failed:
        text = "The battery is too low, or the storage has failed."
        return Notice(app, "Not saved", text, ("Back", to_table))
    return Notice(app, "Saved", "You can switch off.", ("Back", to_table))
