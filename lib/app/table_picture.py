"""Keeps the table's picture level with the game: its cards, marks, badge and motion."""

from __future__ import annotations

from app.cursor import Cursor
from app.look import GUIDING, HINTED, UNSAVED, WINNABLE
from app.routes import Page
from app.settings import STILL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.heap import Heap
    from app.look.motion import Motion
    from app.look.skin import Skin
    from app.look.view import View
    from engine.session import Session
    from engine.store import Store

# After a press, a flash lasts one beat, and then a faint cursor blinks for the rest.
BEATS = 5


class TablePicture(Page):
    """It changes nothing in the game. `TableScreen` does that, and sets `moved`."""

    def __init__(self, session: Session, store: Store, skin: Skin, heap: Heap) -> None:
        self.session, self.store, self.skin, self.heap = session, store, skin, heap
        self.game = session.game
        self.cursor = Cursor(self.game)
        self.grade = 0  # Unless the deal is proved winnable.
        self.lost = False  # This position is proved to have no win.
        self.redoing = False  # Each redo holds the next one ready.
        self.flash: tuple[int, ...] = ()  # A mark that shows for one beat, as `View.mark` takes it.
        self.view: View | None = None  # Made when the table is to be painted.
        self.motion: Motion | None = None
        self.moved = True  # Since the view looked.
        self.fresh = False  # The deal is new, and is to be dealt out.
        self.seen = False  # The view has taken in a table.
        self.seconds = -1  # As the view was last told.
        self.badge = 0  # The one on the screen.
        self.beats = self.waited = 0

    def start_afresh(self) -> View:
        if not self.view:
            self.heap.make_room_for_view()
            self.view, self.moved = self.skin.table(self.game), True
            self.heap.view_made()
        self.badge = self.due_badge()
        self.view.clear(self.badge)
        self.restart_beats()
        return self.view

    def drop_view(self) -> None:
        """The next is painted as the cards lie, with no motion."""
        self.view = self.motion = None
        self.seen = self.fresh = self.moving = False

    def restart_beats(self) -> None:
        self.beats, self.waited = BEATS, 0

    def due_badge(self) -> int:
        if not self.store.saving:
            return UNSAVED
        if self.session.guided:
            return GUIDING
        if self.cursor.ready and not self.redoing:
            return HINTED
        return WINNABLE if self.grade and not self.lost else 0

    def paint(self, send: bool) -> None:
        view = self.view or self.start_afresh()
        if self.moved:
            self.moved = False
            self.look_again(view)
            self.tell(view)
        badge = self.due_badge()
        if badge != self.badge:
            self.badge = badge
            view.badge(badge)
        if not send:  # Something is about to be drawn over the table.
            self.settle()
        if self.beats != BEATS:
            self.flash = ()
        if self.motion:
            self.motion.view.hold_marks()
        else:
            self.cursor.mark(view, not (self.beats in (1, 3) and view.faint))
            if self.flash:
                view.mark(*self.flash)
        view.update(send)

    def tell(self, view: View) -> None:
        if view.status:
            self.seconds = self.session.seconds
            view.tell(self.game.score(), self.session.moves, self.seconds)

    def animates(self) -> bool:
        return self.skin.animates() and not self.store.settings[STILL]

    def look_again(self, view: View) -> None:
        """Take in the table. What has changed since it was last seen sets off."""
        if self.seen and self.animates():
            self.motion = self.motion or self.skin.motion(view)
            self.motion.look_again()
        else:
            view.look_again()
            if self.fresh and self.animates():
                self.motion = self.skin.motion(view)
                self.motion.deal()
        self.seen, self.fresh = True, False
        self._note_motion()

    def animate(self, elapsed: int) -> bool:
        """Show the next frame of the cards that are moving, if it is due."""
        assert self.motion
        if not self.motion.advance(elapsed):
            return False
        self._note_motion()
        self.paint(True)
        return True

    def settle(self) -> None:
        """End any motion, at the next update."""
        if self.motion:
            self.motion.finish()
            self._note_motion()

    def _note_motion(self) -> None:
        self.moving = bool(self.motion and self.motion.flights)
        if not self.moving:  # It would keep its code in the heap.
            self.motion = None
