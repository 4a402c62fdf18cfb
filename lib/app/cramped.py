"""For a heap that holds either the table's code or a page's. docs/design.md gives the policy."""

from __future__ import annotations

from app.table import to_table
from engine.modules import collect, unload

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.loop import App
    from app.protocols import Page, Route

_TABLE_CODE = (
    "app.look.view app.look.own_drawing app.look.mono_table app.look.colour_table"
    " app.look.colour_fan engine.outlook engine.saves.checkpoint games.ways"
)


def put_table_away(app: App) -> None:
    """Drop all that the table can make again. Its pixels stay on the screen."""
    if app.table:
        app.table.view = app.table.way = None
    app.skin.showing = 0  # So no copy of them is kept.
    app.skin.forget_slots()
    for name in _TABLE_CODE.split():
        unload(name)
    collect()  # Or a parse tree would take the large holes, and leave only small ones to be freed.


def record_before(route: Route | None, page: Page | None) -> Route:
    """A rare kind of record needs more code than there was room to compile beside the table."""

    def record(app: App) -> Route | Page:
        app.spare_small_heap()
        app.store.record(app.session)
        return route or page or to_table

    return record


def compact(app: App) -> Route:
    """Beside the table's code, a sector of heap is seldom free in one piece."""
    app.spare_small_heap()
    while app.store.upkeep():
        pass
    return to_table
