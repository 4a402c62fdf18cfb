"""Decides which code is in the heap. docs/design.md gives the policy."""

from __future__ import annotations

from app.settings import STILL
from engine.modules import collect, load, unload

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    from app.look.skin import Skin
    from app.protocols import Catalogue
    from engine.session import Session
    from engine.store import Store
    from hal.contract import Board

_MENU = ("widgets", "wording", "pause")  # Of `app.screens`. Every page uses some of them.
# Of `app.look`, what stays loaded. The rest lasts as long as the view or the sheet that it made.
_LOOK = (
    "view",
    "fold",
    "inks",
    "colour_cards",
    "colour_fan",
    "colour_table",
    "mono_cards",
    "mono_fan",
    "mono_table",
)
# Bytes. Something is loaded ahead only if it leaves the _FLOOR free for play.
_FLOOR = 12_000
_MENU_TAKES = 12_000
_MOTION_TAKES = 5_000
_HINTS_TAKE = 17_000
_PAGE_TAKES = 10_000
_COMPACTION_TAKES = 10_000
_EVERYTHING = 1_000_000
_MONO_VIEW_TAKES = 7_000
_COLOUR_VIEW_TAKES = 15_000
_LARGE_JOB = 28_000  # With less free than this, such a job has all that was loaded ahead.


class Heap:
    def __init__(
        self,
        board: Board,
        games: Catalogue,
        store: Store,
        skin: Skin,
        session: Session,
        drop_view: Callable[[], None],
    ) -> None:
        self._board, self._games, self._store = board, games, store
        self._skin, self._session, self._drop_view = skin, session, drop_view
        self._free = 0  # After the last collection, less `_owed`; 0 where that means nothing.
        self._view_takes = _COLOUR_VIEW_TAKES if skin.colour else _MONO_VIEW_TAKES
        self._owed = self._view_takes  # While the table has no view.
        self._near_table = self._at_table = False
        self._ahead: Iterator[None] | None = None
        self._thoughts = 0  # Slices of the next hint's work since the last collection; -1 if done.
        self.littered = False  # There is garbage, best collected before the next press.

    def screen(self, name: str) -> Any:
        """A function of `app.screens`, as "module.function", with room made for it."""
        module, function = name.split(".")
        if name == "advice.hint":
            self._drop_menu()
            if not self._has_hint():
                self.make_room()
                self._borrow_view(_HINTS_TAKE)
        elif module != "advice":  # A banner makes its own room, once the table is painted.
            self._make_room_for_page(module)
        return getattr(load("app.screens." + module), function)

    def _make_room_for_page(self, module: str) -> None:
        self._store.put_off()
        self._skin.drop_motion()
        wanted = 0 if self._skin.has_sheet() else _MENU_TAKES
        if module != "pause":
            wanted += _PAGE_TAKES
            self._drop_hints()
            unload("engine.outlook")
            unload("games.shuttles")
        elif self._games.knows_hint(self._session):  # Else it keeps them, as it opens on Hint.
            self._drop_hints()
        if self.is_tight():
            self._drop_pages(_MENU + (module,))
            self._measure()
        if module != "finish":  # That page is the table.
            self._borrow_view(wanted)

    def make_room(self, but: tuple[str, ...] = ()) -> None:
        """Before a large job that shows no page. It may keep some of `app.screens`."""
        self._drop_pages(but)
        self._skin.drop_sheet()
        self._skin.drop_motion()
        if self.is_tight():
            self._drop_all()
            self._measure()  # Or what is made next would be strewn among garbage.

    def clear_for_table(self) -> None:
        """The table is about to take the screen from a page."""
        self._drop_menu()
        if self.is_tight():
            self._drop_all()

    def make_room_for_view(self) -> None:
        self.make_room()
        self._owed = 0

    def view_made(self) -> None:
        unload("app.look.", _LOOK)  # The layout is wanted once.
        self._free = self._free or self._board.free_heap()  # At power-on: there is little garbage.

    def is_tight(self) -> bool:
        return 0 < self._free < _LARGE_JOB

    def make_room_for_banner(self) -> None:
        """The table has been painted, and stays on the panel."""
        self._skin.drop_motion()
        self._drop_hints()
        if not self._skin.has_sheet():
            self._borrow_view(_MENU_TAKES)

    def lend(self) -> None:
        """Idle work that has grown large borrows the heap of what was loaded ahead."""
        self._drop_hints()
        if self._at_table and self.is_tight():
            self.make_room()
        self.page_shown(self._near_table, self._at_table)

    def lend_for_compaction(self) -> bool:
        """True if it has the heap of the table's view."""
        self.lend()
        self._borrow_view(_COMPACTION_TAKES)
        return self._owed > 0 and self.is_tight()

    def lend_all(self) -> None:
        """For a job that has run out of heap."""
        self._drop_all()
        self._borrow_view(_EVERYTHING)

    def page_shown(self, near_table: bool, at_table: bool) -> None:
        """Near the table, the menu or a hint is one press away."""
        self._near_table, self._at_table = near_table, at_table
        self._ahead = self._load_ahead() if near_table else None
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
            # A page would keep its sheet, and then load a second.
            if self._at_table and not self._holds(0):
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
        """Motion and the hints, a piece at a time, so that neither is waited for."""
        skin = self._skin
        skin.drop_scenes()
        self._drop_pages(_MENU)
        yield
        self._measure()
        menu = 0 if skin.has_sheet() else _MENU_TAKES  # It must still fit.
        if self._at_table:
            skin.may_move = self._holds(menu + _MOTION_TAKES)
            if skin.animates() and not self._store.settings[STILL]:
                yield
                skin.load_motion()
        game = self._session.game
        ready = game.advise if self._at_table else self._has_hint()
        if not (ready or self._session.guided) and self._holds(menu + _HINTS_TAKE):
            yield
            yield from self._games.prepare_hints(game)

    def _measure(self) -> None:
        collect()
        free = self._board.free_heap()
        self._free = free and max(1, free - self._owed)

    def _borrow_view(self, wanted: int) -> None:
        """When nothing else is left. The table is then painted afresh, which takes a while."""
        if self._owed or self._holds(wanted):
            return
        self._measure()  # Something may have been dropped since the last time.
        if self._holds(wanted):
            return
        self._owed = self._view_takes
        self._drop_view()
        self._skin.drop_motion()
        self._skin.drop_scenes()
        unload("app.look.colour_table" if self._skin.colour else "app.look.mono_table")
        collect()

    def _holds(self, wanted: int) -> bool:
        return not self._free or self._free - wanted >= _FLOOR

    def _drop_menu(self) -> None:
        unload("app.screens.")
        self._skin.drop_sheet()

    def _drop_all(self) -> None:
        self._drop_pages(())
        self._skin.drop_sheet()
        self._skin.may_move = False
        self._drop_hints()

    def _drop_pages(self, but: tuple[str, ...]) -> None:
        self._store.shed()
        unload("app.screens.", but)
        unload("app.look.", _LOOK)

    def _has_hint(self) -> bool:
        """Whether one can be had with nothing more to load."""
        return bool(self._session.game.advise) or self._games.knows_hint(self._session)

    def _drop_hints(self) -> None:
        if hasattr(self._session, "game"):
            self._games.forget_hints(self._session.game)
