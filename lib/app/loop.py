"""The main loop: keys go to the current page, and spare time to idle work or to sleep."""

from __future__ import annotations

from app.heap import Heap
from app.keys import NO_KEY, REPEAT, Keys
from app.look.skin import Skin
from app.power import LIT, OFF, Battery, Clock, Light
from app.routes import Page, to, to_table
from engine.modules import collect, load
from engine.session import Session
from engine.store import Store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.parts import Parts
    from app.protocols import Catalogue
    from app.routes import Route
    from app.table import TableScreen
    from app.touch.gestures import Touch
    from hal.contract import Board

_WORTH_STORING = 20  # Seconds on the clock, when nothing else has changed.


def _compact_at_once(parts: Parts) -> Route:
    """It has the heap of the table's view, which a press would want back."""
    while parts.store.upkeep():
        pass
    return to_table


class App:
    """Makes the parts, which `app.parts` lists, and gives each its turn."""

    def __init__(self, board: Board, games: Catalogue) -> None:
        self.board = board
        self.games = games
        self.store = Store(board.storage, games)
        self.skin = Skin(board.screen)
        self.keys = Keys(board.buttons)
        self.session = Session()
        self.heap = Heap(board, games, self.store, self.skin, self.session, self._drop_view)
        self.clock = Clock(board)
        self.light = Light(board, self.keys, self.store.settings)
        self.battery = Battery(board)
        self.table: TableScreen | None = None
        self.page: Page | None = None
        self.route: Route | None = None
        self.loading = -1
        self.touch: Touch | None = None
        if board.pointer:
            self.touch = load("app.touch.gestures").Touch(board.pointer, self)

    def run(self, slot: int = -1, number: int = 0) -> None:
        while True:
            try:
                self.start(slot, number)
                while True:
                    self.step()
            except Exception as error:
                # Not even the fault can be shown. Ending would leave the console lit for ever.
                self.board.report(error)
                self.light.set(OFF)
                while self.light.level == OFF:
                    self.light.doze(0, False)

    def start(self, slot: int = -1, number: int = 0, ask: bool = False) -> None:
        """Boot. Given a game's slot, go straight to its table, and given a number, to that deal.

        With `ask`, another deal that is in progress is given up only if the player agrees.
        """
        self.route = to("dealing.power_on", slot, number, ask)
        self.step()

    def step(self) -> None:
        """Handle one key or one slice of idle time."""
        try:
            if self.page and not self.route:
                self.route = self._serve()
            while self.route:
                self._follow()
        except Exception as error:
            self.board.report(error)
            # What is in RAM is suspect; the store has the last good move.
            self.page = self.table = None
            self.heap.make_room()
            self.route = to("fault.report", error)
            self._follow()

    def suspend(self) -> None:
        """Store the game with its clock."""
        if self.table:
            self.store.record(self.session)

    def _drop_view(self) -> None:
        if self.table:
            self.table.drop_view()

    def _follow(self) -> None:
        """One route at a time, so that the stack does not keep the code of those before."""
        route, self.page, self.route = self.route, None, None
        assert route
        self.keys.repeats = False
        # From here, twice: deeper in the stack, stale pointers would keep what has been dropped.
        if self.heap.is_tight():
            collect()
        found = route(self)
        del route
        if not isinstance(found, Page):
            self.route = found
            return
        found = self.page = self.touch.meet(found) if self.touch else found
        if found is self.table:
            self.heap.clear_for_table()
        if self.heap.is_tight():
            collect()
        found.draw()
        if found.unasked:
            self.keys.discard()
        self.loading = -1
        self.heap.page_shown(found.leads_to_menu, found is self.table)
        self.clock.tick()

    def _serve(self) -> Route | None:
        """The page is no argument: one would linger on `step`'s stack, with all its code."""
        page, light, touch = self.page, self.light, self.touch
        assert page
        if light.level == OFF:
            if touch and touch.wakes():
                light.up()
                return None
            light.doze(self.clock.tick(), self.store.saving)
            self.battery.due = 0
            return None
        elapsed = self.clock.awake()
        if light.level == LIT and self.page is self.table:
            self.clock.play(self.session, elapsed)
        self.battery.due -= elapsed
        key = self.keys.poll(self.clock.now)
        touched = touch is not None and touch.stirs()
        # A button held down in a pocket does not keep the panel lit.
        if light.follow(touched or 0 <= key < REPEAT, elapsed):
            self.suspend()
            return None
        if key != NO_KEY:
            if touch:
                touch.give_way(key)
            return page.press(key)
        if touch and touched:
            return touch.serve(page)
        work: Route | bool = False
        if not (touch and touch.holds()):
            work = page.idle(elapsed) or (not page.moving and self._do_chore())
        if not work:
            self.board.rest()
        return None if isinstance(work, bool) else work

    def _do_chore(self) -> Route | bool:
        """Do one thing that can wait for a quiet moment. False if there is none."""
        if self.page is self.table:
            if self.clock.is_due:
                self.clock.is_due = False
                self.store.record(self.session, _WORTH_STORING)
                return True
            if self.store.has_news():
                return to("storage.trouble", to_table)
            if self.battery.due <= 0:
                return self.battery.has_run_low() and to("storage.low_battery")
            if self.store.is_compacting() and self.heap.lend_for_compaction():
                return _compact_at_once
            if self.store.upkeep():
                self.heap.littered = True
                return True
        return self.heap.upkeep() or self.heap.think_ahead()
