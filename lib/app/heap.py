"""Decides which code is in the heap. docs/design.md gives the policy."""

from __future__ import annotations

from app.settings import STILL
from engine.modules import collect, load, unload

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from app.look.skin import Skin
    from app.protocols import Catalogue
    from engine.session import Session
    from engine.store import Store
    from hal.contract import Board

_MENU = ("advice", "widgets", "wording", "pause")  # Of `app.screens`, in order of import.
# Of `app.look`, what stays loaded. The rest lasts as long as the view or the sheet that it made.
_LOOK = (
    "view",
    "fold",
    "inks",
    "colour_cards",
    "colour_fan",
    "mono_cards",
    "mono_fan",
    "mono_table",
)
# Bytes. Something is loaded ahead only if it leaves the _FLOOR free for play.
_FLOOR = 12_000
_MENU_TAKES = 10_000
_MOTION_TAKES = 5_000
_HINTS_TAKE = 17_000
_LARGE_JOB = 28_000  # With less free than this, such a job has the heap of all that was.


class Heap:
    def __init__(
        self, board: Board, games: Catalogue, store: Store, skin: Skin, session: Session
    ) -> None:
        self._board, self._games, self._store = board, games, store
        self._skin, self._session = skin, session
        self._free = 0  # After the last collection; 0 where that means nothing.
        self._ahead: Iterator[None] | None = None
        self._thoughts = 0  # Slices of the next hint's work since the last collection; -1 if done.
        self.littered = False  # There is garbage, best collected before the next press.

    def screen(self, name: str) -> Any:
        """A function of `app.screens`, as "module.function", with room made for it."""
        module, function = name.split(".")
        if name == "advice.hint" and not self._has_hints():
            self.make_room(("advice",))
        elif module not in _MENU:
            if self.is_tight() and not self._has_hints():
                self._drop_pages(("widgets", "wording", module))
                collect()
            self._drop_hints()
            self._skin.drop_motion()
        return getattr(load("app.screens." + module), function)

    def make_room(self, pages: tuple[str, ...] = _MENU) -> None:
        """Before a large job, drop the code of all but these pages."""
        self._drop_pages(pages)
        self._skin.drop_motion()
        if self.is_tight():
            self._drop_pages(())
            self._skin.drop_sheet()
            self._drop_hints()
            self._measure()  # Or what is made next would be strewn among garbage.

    def is_tight(self) -> bool:
        return 0 < self._free < _LARGE_JOB

    def lend(self) -> None:
        """Idle work that has grown large borrows the heap of what was loaded ahead."""
        self._drop_hints()
        self.make_room()
        self.page_shown(True)

    def page_shown(self, leads_to_menu: bool) -> None:
        self._ahead = self._load_ahead() if leads_to_menu else None
        self.littered = True

    def upkeep(self) -> bool:
        """Do one piece of loading ahead or of collecting. False if there is none."""
        if self._ahead:
            try:
                next(self._ahead)
            except (StopIteration, MemoryError):  # Nobody has asked for it, so that is no fault.
                self._ahead, self.littered = None, True
        elif self.littered:
            self.littered, self._thoughts = False, 0
            self._drop_pages(_MENU)
            self._measure()
            if not self._holds(0):
                self.make_room()
        else:
            return False
        return True

    def think_ahead(self) -> bool:
        """Work on the next hint while the player thinks too. False if there is nothing to do."""
        if self._thoughts < 0 or not hasattr(self._session, "game"):
            return False
        if self._games.think_ahead(self._session):
            self._thoughts += 1
            return True
        self.littered, self._thoughts = self._thoughts > 0, -1
        return self.littered

    def _load_ahead(self) -> Iterator[None]:
        """The menu, motion and the hints, a piece at a time, so that none is waited for."""
        skin = self._skin
        skin.drop_scenes()
        self._drop_pages(_MENU)
        yield
        self._measure()
        if skin.has_sheet() or self._holds(_MENU_TAKES):
            yield
            skin.load_sheet()
            for name in _MENU:
                yield
                load("app.screens." + name)
            yield
            self._measure()
        skin.may_move = self._holds(_MOTION_TAKES)
        if skin.animates() and not self._store.settings[STILL]:
            yield
            skin.load_motion()
        game = self._session.game
        if not game.advise and self._holds(_HINTS_TAKE):
            yield
            yield from self._games.prepare_hints(game)

    def _measure(self) -> None:
        collect()
        self._free = self._board.free_heap()

    def _holds(self, wanted: int) -> bool:
        return not self._free or self._free - wanted >= _FLOOR

    def _drop_pages(self, but: tuple[str, ...]) -> None:
        self._store.shed()
        unload("app.screens.", but)
        unload("app.look.", _LOOK)

    def _has_hints(self) -> bool:
        return hasattr(self._session, "game") and self._session.game.advise is not None

    def _drop_hints(self) -> None:
        if hasattr(self._session, "game"):
            self._games.forget_hints(self._session.game)
