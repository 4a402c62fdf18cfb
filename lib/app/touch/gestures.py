"""Turns a pointer's events into taps, drags and scrolls, for whichever page is showing."""

from __future__ import annotations

from app.keys import A
from app.routes import to_table
from app.touch.cards import Cards, Spread
from app.touch.pages import Dial, Gesture, Rows, for_pointer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from app.routes import Page, Route
    from hal.contract import Pointer

_PRESSED = 0
_MOVED = 1
_RELEASED = 2
_SCROLLED = 4
_WAYS: dict[str, type[Gesture]] = {"table": Cards, "pile": Spread, "menu": Rows, "dial": Dial}


class Touch:
    def __init__(self, pointer: Pointer, parts: Any) -> None:
        self._pointer, self._parts = pointer, parts
        self._slop = max(3, parts.board.screen.width // 48)  # A tap may wander this far.
        self._gesture: Gesture | None = None
        self._event: tuple[int, int, int] | None = None
        self._dragging = False
        self._in_use = False  # And not the buttons.

    def stirs(self) -> bool:
        """Whether there is an event for `serve`."""
        self._event = self._event or self._pointer.poll()
        return self._event is not None

    def wakes(self) -> bool:
        """Take one event while asleep. True for a press, which then does nothing else."""
        event = self._pointer.poll()
        return event is not None and event[0] == _PRESSED

    def holds(self) -> bool:
        """Something is being dragged, so the page must keep still."""
        return self._dragging

    def meet(self, page: Page) -> Page:
        """A page is about to be drawn. Gives the one to draw."""
        self._gesture, self._dragging = None, False
        self._in_use |= self.stirs()
        if self._parts.table:
            self._parts.table.cursor.hidden = self._in_use
        return for_pointer(page) if self._in_use else page

    def give_way(self, key: int) -> None:
        """A key has come. Undo, Hint and Menu are a pointer's keys as well."""
        self._cancel()
        if key <= A:
            self._use(False)

    def serve(self, page: Page) -> Route | None:
        assert self._event
        (kind, x, y), self._event, gesture = self._event, None, self._gesture
        self._use(True)
        if kind in (_PRESSED, _SCROLLED):
            self._cancel()
            if page.touched_as == "table" and page is not self._parts.table:  # A passing notice.
                self._event = (kind, x, y)
                return to_table
            gesture = _WAYS.get(page.touched_as, Gesture)(page, self._parts.skin, x, y)
            if kind == _SCROLLED:
                return gesture.scroll(y)
            self._gesture = gesture
            gesture.press()
        elif gesture and kind in (_MOVED, _RELEASED):
            self._dragging |= max(abs(x - gesture.x), abs(y - gesture.y)) > self._slop
            dragged = self._dragging
            if dragged:
                gesture.drag(x, y)
            if kind == _RELEASED:
                self._gesture, self._dragging = None, False
                return gesture.drop(x, y) if dragged else gesture.tap()
        else:
            self._cancel()
        return None

    def _cancel(self) -> None:
        if self._gesture:
            self._gesture.cancel()
        self._gesture, self._dragging = None, False

    def _use(self, in_use: bool) -> None:
        table, self._in_use = self._parts.table, in_use
        if table and table.cursor.hidden != in_use:
            table.cursor.hidden = in_use
            if in_use and self._parts.page is table:
                table.update()
