"""Show the way: back to a proven deal's winning line, whose moves the table then holds ready."""

from __future__ import annotations

from app.table import to_table
from engine.moves import NO_MOVE, NOWHERE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from app.loop import App
    from app.protocols import Page
    from app.table import TableScreen


def ask(app: App) -> Page:
    # Not at the top: a small heap reads the way with no other page's code in it.
    from app.screens.notices import GIVING_UP, Guard, Notice

    if not app.cramped:
        app.chores = [_read_way(to_table(app))]
    title = "Show the way?"
    if app.session.moves and not app.session.guided:
        text = "It may undo moves, and counts as help."
        return Guard(app, title, text, GIVING_UP, _show_way, to_table)
    text = "A makes each move, B stops. The win counts as helped."
    return Notice(app, title, text, ("Show me", _show_way), ("Back", to_table))


def _read_way(table: TableScreen) -> Iterator[None]:
    """Use the time in which the player reads the question."""
    while table.find_way().read_ahead():
        yield


def _show_way(app: App) -> Page:
    table, session = to_table(app), app.session
    app.spare_small_heap()
    if not table.find_way().exists():
        table.way = None  # Reading ahead may only have lacked heap.
    way = table.find_way()
    if not way.exists():
        from app.screens.notices import Notice

        text = "This deal's winning line is damaged. Flash again."
        return Notice(app, "No way known", text, ("Back", to_table))
    table.put_down()
    if not way.rejoin(session):  # The history no longer reaches back to the line.
        from app.screens import dealing

        dealing.restart(app)
        table = to_table(app)
    table.way, table.lost = way, False
    session.guided = session.helped = True
    table.follow(NOWHERE, NOWHERE, NO_MOVE)
    return table


def offer_shuffle(app: App) -> Page:
    from app.screens.advice import Banner, play, put_down

    shuffle = play(app.session.game.shuffle)
    return Banner(app, "The way: Shuffle", ("Shuffle", shuffle), ("Stop", put_down))
