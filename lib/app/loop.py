"""The main loop: keys go to the current page, and spare time to idle work or to sleep."""

from __future__ import annotations

from app.keys import NO_KEY, REPEAT, Keys, since
from app.look import open_skin
from app.settings import DIMMING
from app.table import to_table
from engine.modules import collect, load, unload
from engine.session import Session
from engine.store import Store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from app.protocols import Catalogue, Page, Route
    from app.table import TableScreen
    from hal.contract import Board

_KEPT_READY = ("advice", "widgets", "wording", "pause")  # Of `app.screens`, in order of import.
BRIGHTNESS = (100, 60, 35, 15)  # Percent, by the setting.

_FROM_SOURCE = __file__.endswith(".py")
# Free at the start. A game with its menu and its hints takes up to 75 KB, with its new names. From
# source those have their place already.
_ROOMY_BYTES = 84_000 if _FROM_SOURCE else 96_000
# With less, the table's code and a page's do not fit together. From source, compiling takes room.
_CRAMPED_BYTES = _ROOMY_BYTES if _FROM_SOURCE else 64_000
_OFF = 0
_DIM = 1
_LIT = 2
_DIM_MS = 60_000
_OFF_MS = 180_000
_HIBERNATE_MS = 600_000
_LONGEST_STEP_MS = 2000  # Longer means that the simulator was suspended, and nobody was playing.
_BATTERY_EVERY_MS = 30_000
_LOW_BATTERY = 10  # Percent.
_DYING_BATTERY = 3


def _warn(app: App) -> Route:
    from app.screens import storage

    unsaved = app.store.failed and not app.told_unsaved
    return storage.failed(to_table) if unsaved else storage.low_battery


class App:
    def __init__(self, board: Board, games: Catalogue) -> None:
        self.board = board
        self.games = games
        free = board.free_heap()
        self.roomy = not 0 < free < _ROOMY_BYTES  # Else it holds the hints only while in use.
        self.cramped = 0 < free < _CRAMPED_BYTES  # It holds either the table's code or a page's.
        # A cramped heap cannot spare the sector, and clears a space for it when it compacts.
        self.store = Store(board.storage, reserve=not (self.roomy or self.cramped))
        self.skin = open_skin(board.screen)
        self.keys = Keys(board.buttons)
        self.session = Session()
        self.table: TableScreen | None = None
        self.page: Page | None = None
        self.route: Route | None = None
        self.loading = -1  # The slot whose save is being opened, to blame if that fails.
        self.told_unsaved = self.told_low = False
        self.chores: list[Iterator[None]] = []  # Getting ready for what the player may ask.
        self.littered = False  # There is garbage, best collected before the next press.
        self.charge = -1  # The battery's, in percent, where that is known.
        self._now = board.ticks()
        self._quiet = 0  # Milliseconds since the last press.
        self._played = 0  # Milliseconds not yet added to the game's clock.
        self._battery_due = 0

    def run(self, slot: int = -1, number: int = 0) -> None:
        while True:
            try:
                self.start(slot, number)
                while True:
                    self.step()
            except Exception as error:
                # Not even the fault can be shown. Ending would leave the console lit for ever.
                self.board.report(error)
                self.board.screen.light(_OFF)
                while not self.keys.wakes():
                    self.board.sleep()
                self.light_up()

    def start(self, slot: int = -1, number: int = 0, ask: bool = False) -> None:
        """Boot. Given a game's slot, go straight to its table, and given a number, to that deal.

        With `ask`, another deal that is in progress is given up only if the player agrees.
        """
        from app.screens import dealing

        self.go(lambda app: dealing.power_on(app, slot, number, ask))
        self.step()

    def go(self, route: Route) -> None:
        """Leave this page, once the caller has returned."""
        self.route = route

    def step(self) -> None:
        """Handle one key or one slice of idle time."""
        try:
            if self.page and not self.route:
                self._serve()
            while self.route:
                self._follow()
        except Exception as error:
            self.board.report(error)
            self.page = None
            self.spare_small_heap()
            self.table = None  # What is in RAM is suspect; the store has the last good move.
            self.put_table_away()
            _ = self.skin.sheet  # First, as it takes the most room to compile.
            from app.screens import fault

            self.go(fault.report(error))
            self._follow()

    def record(self) -> None:
        """Store what has changed at the table."""
        self.littered = True
        try:
            self.store.record(self.session)
        except MemoryError:
            if not (self.cramped and self.store.may_retry):
                raise
            from app import cramped

            self.go(cramped.record_before(self.route, self.page))

    def suspend(self, leaving: bool = True) -> None:
        """Store the game with its clock. `leaving` means that the power is likely to go."""
        try:
            self.store.secure(self.session if self.table else None, leaving)
        except MemoryError:
            if not (self.cramped and self.store.may_retry):
                raise
            self.store.secure(None, leaving)  # Each press is recorded already. The clock can wait.

    def light_up(self) -> None:
        """Light the screen as the settings ask."""
        self.board.screen.brightness = BRIGHTNESS[self.store.settings[DIMMING] % len(BRIGHTNESS)]
        self.board.screen.light(_LIT)

    # What the heap holds. docs/design.md gives the policy.

    def expect_menu(self) -> None:
        """Called by the pages from which the menu or a hint is one press away."""
        if not self.cramped:
            self.chores = [self._get_ready()]

    def _get_ready(self) -> Iterator[None]:
        """Load the menu and the hints, a piece at a time, so that neither is waited for."""
        self.make_room(_KEPT_READY)
        yield
        _ = self.skin.sheet
        for name in _KEPT_READY:
            yield
            load("app.screens." + name)
        if self.roomy:
            yield
            yield from self.games.prepare_hints(self.session.game)

    def make_room(self, pages: tuple[str, ...]) -> None:
        """Drop the code that is not in use, but for these modules of `app.screens`."""
        self.store.shed()
        unload("app.screens.", ("widgets",) if self.cramped else pages)

    def spare_small_heap(self) -> None:
        """On a small heap, drop all code but the table's and that of any page that is showing."""
        if not self.roomy:
            self.store.shed()
            self.skin.drop_sheet()
            unload("app.screens.")
            if self.table:
                self.games.forget_hints(self.session.game)
            collect()  # Or what is made next would be strewn among garbage, and split the heap.

    def put_table_away(self) -> None:
        if self.cramped:
            from app import cramped

            cramped.put_table_away(self)

    # The loop's steps

    def _follow(self) -> None:
        """One route at a time, so that the stack does not keep the code of those before."""
        route, self.page, self.route = self.route, None, None
        assert route
        self.chores.clear()  # They were for the page that is left.
        self.keys.repeats = False
        self.put_table_away()
        found = route(self)
        del route
        if callable(found):
            self.route = found
            return
        self.page = found
        found.draw()
        self.loading = -1
        self.littered = True
        self._now = self.board.ticks()

    def _serve(self) -> None:
        """The page is no argument: one would linger on `step`'s stack, with all its code."""
        page, now = self.page, self.board.ticks()
        assert page
        elapsed, self._now = since(now, self._now), now
        was = self._quiet
        if was >= _OFF_MS:
            self._doze(elapsed)
            return
        if elapsed > _LONGEST_STEP_MS:
            elapsed = 0
        if self.page is self.table and was < _DIM_MS:
            self._played += elapsed
            self.session.seconds += self._played // 1000
            self._played %= 1000
        key = self.keys.poll(now)
        # A button held down in a pocket does not keep the panel lit.
        self._quiet = quiet = 0 if 0 <= key < REPEAT else was + elapsed
        if was >= _DIM_MS > quiet:
            self.light_up()
        elif was < _DIM_MS <= quiet:
            self.board.screen.light(_DIM)
            self.suspend(False)
        self._battery_due -= elapsed
        if quiet >= _OFF_MS:
            self.keys.forget()
            self.board.screen.light(_OFF)
            self.suspend()
        elif key != NO_KEY:
            page.press(key)
        elif not (page.idle(elapsed) or self._do_chore()):
            self.board.rest()

    def _do_chore(self) -> bool:
        """Do one thing that can wait for a quiet moment. False if there is none."""
        at_table = self.page is self.table
        if at_table and self.store.failed and not self.told_unsaved:
            self.go(_warn)
        elif at_table and self._battery_due <= 0:
            self._watch_battery()
        elif at_table and self.cramped and self.store.compacting:
            from app import cramped

            self.go(cramped.compact)
        elif self.store.compacting and self.table and self.session.game.advise:
            self.games.forget_hints(self.session.game)  # The compaction borrows their heap.
            self.expect_menu()
        elif self.store.upkeep():
            self.littered = True
        elif self.chores:
            try:
                next(self.chores[0])
            except StopIteration:
                self.chores.pop(0)
                self.littered = True
            except MemoryError:  # The player has not asked for it yet, so this is no fault.
                self.chores.clear()
                self.roomy = False
                self.spare_small_heap()
        elif self.littered:
            self.littered = False
            self.make_room(_KEPT_READY)
            if at_table and self.cramped:
                self.spare_small_heap()
            else:
                collect()
        else:
            return False
        return True

    def _watch_battery(self) -> None:
        self._battery_due = _BATTERY_EVERY_MS
        was, charge = self.charge, self.board.battery()
        self.charge = charge
        if not _DYING_BATTERY < charge <= _LOW_BATTERY:  # In between, a reading may wobble.
            self.store.forbid_erases(0 <= charge <= _DYING_BATTERY, was > _DYING_BATTERY)
        if 0 <= charge <= _LOW_BATTERY and not self.told_low:
            self.go(_warn)

    def _doze(self, elapsed: int) -> None:
        self._quiet = min(self._quiet + elapsed, _HIBERNATE_MS)
        if self.keys.wakes():
            self._quiet = self._battery_due = 0
            self.light_up()
            return
        if self._quiet == _HIBERNATE_MS and self.store.complete:
            self.board.hibernate()
        self.board.sleep()
