"""The screen on which the game is played."""

from __future__ import annotations

from app.cursor import Cursor
from app.keys import DOWN, HINT, HOLD_A, LEFT, MENU, REDO, REPEAT, RIGHT, UP, A, B
from app.look import PICKED, REFUSED
from app.settings import ASSIST, SEND_HOME
from engine.moves import AUTOMATIC, NO_MOVE, NOWHERE, source_of, target_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from app.look.view import View
    from app.loop import App
    from app.protocols import Page, Route, Way

# After a press, a flash lasts one beat, and then a faint cursor blinks for the rest.
_BEAT_MS = 280
_BEATS = 5
_LONG_SEARCH = 100  # Slices of the dead-end check.
_CRAMPED_SEARCH = 3000  # The bytes that it may keep on a cramped heap.


def to_table(app: App) -> TableScreen:
    assert app.table
    return app.table


def to_menu(label: str = "") -> Route:
    """The menu, open on an item. This route does not keep the menu's code in the heap."""

    def route(app: App) -> Page:
        _ = app.skin.sheet  # First, as it takes the most room to compile.
        from app.screens.pause import Pause

        page = Pause(app)
        if label:
            page.open_on(label)
        return page

    return route


# These load their page's code only once the table is left, which a cramped heap needs.


def to_hint(app: App) -> Route:
    from app.screens import advice

    return advice.hint


def _dead_end(app: App) -> Route:
    from app.screens import advice

    return advice.dead_end


def _offer_shuffle(app: App) -> Route:
    from app.screens import way

    return way.offer_shuffle


def _celebrate(app: App) -> Route:
    from app.screens import win

    return win.celebrate


class TableScreen:
    flash: tuple[int, ...]  # A mark that shows for one beat, as `View.mark` takes it.

    def __init__(self, app: App, grade: int) -> None:
        """`grade` is 0 unless the deal is proved winnable."""
        self.app = app
        self.grade = grade
        self.session = app.session
        self.game = app.session.game
        self.view: View | None = None  # Made when the table is to be painted.
        self.cursor = Cursor(self.game)
        self.way: Way | None = None
        self.lost = False  # This position is proved to have no win.
        self.ticked = False  # The screen shows the badge of a deal that can be won.
        self.redoing = False  # Each redo holds the next one ready.
        self.beats = self.waited = 0
        self.follow(NOWHERE, NOWHERE, NO_MOVE)

    # Changes to the game. They reach the screen and the store at the next `update`.

    def play(self, move: int) -> None:
        game, session = self.game, self.session
        near = source_of(move) if game.fills_gaps else self.cursor.stop
        if game.deals(move) and game.waste != NOWHERE:
            near = game.waste
        session.assisted |= self.cursor.assist
        session.apply(move)
        self.follow(near, target_of(move), move)
        if self.app.store.settings[SEND_HOME] and not session.guided:
            self.homing = game.safe_move(self.cursor.moves, session.lowered)

    def undo(self) -> None:
        self.put_down()
        move = self.session.undo()
        if not move:
            self.refuse()
            return
        self.lost = False
        if self.game.deals(move) or move == self.game.shuffle:
            self.follow(self.cursor.stop, NOWHERE, move)
        else:
            self.follow(self.cursor.start_of(move), source_of(move), move)

    def redo(self) -> None:
        self.session.guided = False
        move = self.session.redo()
        if not move:
            self.redoing = False
            self.refuse()
        elif move == self.game.shuffle:
            self.follow(NOWHERE, NOWHERE, move)
        else:
            self.follow(source_of(move), target_of(move), move)

    def follow(self, near: int, landing: int, move: int) -> None:
        """Catch up with a table on which `move` has put cards at `landing`."""
        game = self.game
        self.cursor.refresh(self.app.store.settings[ASSIST] > 0, near)
        self.moved = self.changed = True  # Since the view looked, and since the store did.
        self.homing = NO_MOVE  # The next card that goes home by itself.
        self.thoughts: Iterator[Route | None] | None = self.think()
        self.hold_next()
        plain = game.pairs or game.deals(move) or move == game.shuffle or self.cursor.ready
        self.flash = () if plain or landing == NOWHERE else (landing, PICKED)

    def hold_next(self) -> None:
        """While the player is being shown the way, or is redoing, hold the next move ready."""
        session = self.session
        move = NO_MOVE
        if session.guided and self.way:
            move = self.way.next_move(session)
            session.guided = move != NO_MOVE
        elif self.redoing:
            move = session.history.peek(0)
            self.redoing = move not in (NO_MOVE, self.game.shuffle)
        if move and move != self.game.shuffle:
            self.cursor.hold(move)

    def find_way(self) -> Way:
        self.way = self.way or self.app.games.way(self.app.store.slot, self.game)
        return self.way

    def put_down(self) -> None:
        """Let go of a move that is picked up or held ready, and of those that would follow it."""
        self.changed |= self.session.guided
        self.session.guided = self.redoing = False
        self.cursor.let_go()

    def refuse(self) -> None:
        self.flash = (self.cursor.place(), REFUSED, self.cursor.cards())

    # The screen

    def draw(self) -> None:
        self.start_afresh()
        self.update()

    def start_afresh(self) -> View:
        if not self.view:
            self.app.spare_small_heap()
            if self.app.cramped and self.session.guided:
                self.find_way().exists()  # There is no room to read it beside the view.
            self.view, self.moved = self.app.skin.table(self.game), True
        self.app.expect_menu()
        self.ticked = self.grade > 0 and not self.lost
        self.view.clear(self.ticked)
        self.beats, self.waited = _BEATS, 0
        return self.view

    def paint(self, send: bool) -> None:
        view = self.view or self.start_afresh()
        if self.moved:
            self.moved = False
            view.look_again()
        if self.grade and self.ticked == self.lost:
            self.ticked = not self.lost
            view.badge(self.ticked)
        blink = self.beats in (1, 3) and view.faint
        if self.beats != _BEATS:
            self.flash = ()
        self.cursor.mark(view, not blink)
        if self.flash:
            view.mark(*self.flash)
        view.update(send)

    def update(self) -> None:
        self.paint(True)
        self.store_changes()

    def store_changes(self) -> None:
        if self.changed:
            self.changed = False
            self.app.record()

    def press(self, key: int) -> None:
        if not self.cursor.moves and self.game.won():  # The celebration is on its way.
            return
        # A press skips the wait between cards. A would then play one that has not been seen.
        spent = self.homing and key == A
        while self.homing:
            self.play(self.homing | AUTOMATIC)
        self.flash = ()
        if key in (HOLD_A, MENU, HINT):
            self.leave(key)
            if not self.changed:  # The next page is about to cover the table.
                return
        elif spent or self.cursor.stop == NOWHERE:
            pass
        elif key % REPEAT == REDO or (self.redoing and key % REPEAT == A):
            self.redo()
        elif self.cursor.ready or self.session.guided:
            self.press_ready(key)
        elif self.cursor.offers:
            self.press_choosing(key)
        else:
            self.press_browsing(key)
        self.beats, self.waited = _BEATS, 0
        self.update()

    def leave(self, key: int) -> None:
        if not self.session.guided:
            self.put_down()
        self.thoughts = self.thoughts and self.think()  # Begun afresh, to free what it holds.
        self.app.go(to_hint if key == HINT else to_menu())

    def press_ready(self, key: int) -> None:
        move = self.cursor.ready
        if move and (key == A or (key == DOWN and move == self.cursor.deal)):
            self.play(move)
        elif key == B or (key < A and not self.session.guided):
            self.put_down()
            self.app.keys.repeats = False

    def press_choosing(self, key: int) -> None:
        cursor = self.cursor
        if key % REPEAT in (LEFT, RIGHT):
            cursor.sideways(1 if key % REPEAT == RIGHT else -1)
        elif key == A:
            self.play(cursor.offers[cursor.choice])
        elif key == B:
            self.put_down()
            self.app.keys.repeats = False

    def press_browsing(self, key: int) -> None:
        cursor, button = self.cursor, key % REPEAT
        self.redoing = False
        if button in (LEFT, RIGHT):
            cursor.sideways(1 if button == RIGHT else -1)
        elif button == B:
            self.undo()
        elif button == A:
            if key == A:
                self.pick_up()
        elif key == UP and not cursor.depth and self.folded():
            self.show_pile()
        elif button == UP or cursor.depth or self.game.stock == NOWHERE:
            cursor.climb(-1 if button == DOWN else 1, self.folded())
        elif key == DOWN and cursor.deal:
            self.play(cursor.deal)
        elif key == DOWN:
            self.refuse()

    def folded(self) -> bool:
        return self.view is not None and self.view.folded(self.cursor.stop)

    def pick_up(self) -> None:
        cursor = self.cursor
        move = cursor.pick_up()
        if move:
            self.play(move)
        elif not cursor.offers:
            self.refuse()
            if not cursor.assist and self.game.penalise():
                self.moved = self.changed = True

    def show_pile(self) -> None:
        from app.screens.pile import WholePile

        self.app.go(WholePile)

    # Idle time

    def idle(self, elapsed: int) -> bool:
        """Do a little of what can wait. False if there was nothing."""
        self.waited += elapsed
        if self.cursor.regroup():
            self.update()
        elif self.session.guided and not self.cursor.ready:
            if not self.find_way().read_ahead():
                self.take_up_way()
        elif self.beats and self.waited >= _BEAT_MS:
            self.beats, self.waited = self.beats - 1, 0
            if self.homing:
                self.play(self.homing | AUTOMATIC)
                self.beats = _BEATS
            self.update()
        elif self.thoughts and not (self.homing or self.cursor.offers or self.cursor.ready):
            try:
                route = next(self.thoughts)
            except StopIteration:
                self.thoughts = None
            else:
                if route:
                    self.thoughts = None
                    self.app.go(route)
        else:
            return False
        return True

    def take_up_way(self) -> None:
        """No move is held ready: the power has been off, or the way goes on by a Shuffle."""
        self.follow(NOWHERE, NOWHERE, NO_MOVE)
        self.update()
        if self.session.guided and not self.cursor.ready:
            self.app.go(_offer_shuffle)

    def think(self) -> Iterator[Route | None]:
        """Look, a slice at a time, for a win, for a certain one and then for a dead end."""
        if self.game.won():
            self.app.games.forget_hints(self.game)  # The celebration needs their heap.
            yield from self.go_soon(_celebrate)
        try:
            from engine.outlook import dead_end, winning_line
        except MemoryError:  # No room to compile it just now. The next move tries again.
            return
        if self.lost and self.cursor.moves:  # The player knows, and plays on.
            return
        for line in winning_line(self.game):
            if line:
                from app.screens import finish

                yield finish.play_out(line)
                return
            yield None
        search = dead_end(self.game, _CRAMPED_SEARCH) if self.app.cramped else dead_end(self.game)
        for slices, stuck in enumerate(search):
            if slices == _LONG_SEARCH:  # It grows, so it borrows the heap of what was loaded ahead.
                self.app.games.forget_hints(self.game)
                self.app.spare_small_heap()
                self.app.expect_menu()
            if stuck:
                yield from self.go_soon(_dead_end)
            yield None

    def go_soon(self, loader: Route) -> Iterator[Route | None]:
        """Read the keys between loading a page and drawing it."""
        if not self.app.cramped:
            loader(self.app)
        yield None
        yield loader
