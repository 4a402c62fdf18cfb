"""Pages, and how one leads to the next.

A route is a function that takes the app's parts, and gives a page or another route. A page returns
one and does not call it, because a board's stack holds only some 20 calls.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, TypeAlias

    Route: TypeAlias = Callable[[Any], "Page | Route"]


class Page:
    unasked = False  # So no press that was made before it showed can answer it.
    moving = False  # It is between two frames of a motion, which a chore would hold up.
    touched_as = "keys"  # Which of `app.touch`'s ways a pointer has with it.
    leads_to_menu = False  # The menu or a hint is one press away.

    def draw(self) -> None:
        """Draw and show the whole screen."""

    def press(self, key: int) -> Route | None:
        """Take one of `app.keys`, and show what that changed or give the way on."""

    def idle(self, elapsed: int) -> Route | bool:
        """No key came in `elapsed` ms. Do one short piece of work, or return False."""
        return False

    def again(self, parts: object) -> Page:
        """The route back to this page, as it was left."""
        return self


def to(name: str, *arguments: object) -> Route:
    """The route to a function of `app.screens`, as "module.function". It holds none of its code."""
    return lambda parts: parts.heap.screen(name)(parts, *arguments)


def to_table(parts: Any) -> Page:
    table: Page = parts.table
    return table
