"""The screen on which the game is played: what each key and each idle moment does to it."""

from __future__ import annotations

from app.keys import DOWN, HINT, HOLD_A, LEFT, MENU, REDO, REPEAT, RIGHT, UP, A, B
from app.look import PICKED, REFUSED
from app.routes import to
from app.settings import ASSIST, SEND_HOME
from app.table_picture import BEATS, TablePicture
from engine.moves import AUTOMATIC, NO_MOVE, NOWHERE, source_of, target_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from app.heap import Heap
    from app.keys import Keys
    from app.look.skin import Skin
    from app.protocols import Catalogue, Way
    from app.routes import Route
    from engine.session import Session
    from engine.store import Store

_BEAT_MS = 280
_LONG_SEARCH = 100  # Slices of the dead-end check.


class TableScreen(TablePicture):
    touched_as = "table"
    leads_to_menu = True

    def __init__(
        self, session: Session, store: Store, games: Catalogue, skin: Skin, keys: Keys, heap: Heap
    ) -> None:
        super().__init__(session, store, skin, heap)
        self.games, self.keys = games, keys
        self.way: Way | None = None
        self.was_guided = session.guided  # The player has not been told that the way has stopped.
        self.follow(NOWHERE, NOWHERE, NO_MOVE)

    # Changes to the game. They reach the screen and the store at the next `update`.

    def play(self, move: int) -> None:
        game, session = self.game, self.session
        near = source_of(move) if game.fills_gaps else self.cursor.stop
        if game.deals(move) and game.waste != NOWHERE:
            near = game.waste
        session.assisted |= self.cursor.assist
        session.apply(move, self.cursor.moves)
        self.follow(near, target_of(move), move)
        if self.store.settings[SEND_HOME] and not session.guided:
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
        self.cursor.refresh(self.store.settings[ASSIST] > 0, near)
        self.moved = self.changed = True  # Since the view looked, and since the store did.
        self.homing = NO_MOVE  # The next card that goes home by itself.
        self.thoughts: Iterator[Route | bool] | None = self.think()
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
        self.way = self.way or self.games.way(self.store.slot, self.game)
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
        if not self.session.guided:
            self.way = None  # A line takes up to 4 KB.
        self.start_afresh()
        self.paint(True)  # Not by `update`, for the sake of a board's stack.
        self.store_changes()

    def catch_up(self) -> None:
        """A press ends any motion, and skips the wait between the cards that go home."""
        self.settle()
        while self.homing:
            self.play(self.homing | AUTOMATIC)

    def update(self) -> None:
        self.paint(True)
        self.store_changes()

    def store_changes(self) -> None:
        if self.changed:
            self.changed = False
            self.heap.littered = True
            self.store.record(self.session)

    def press(self, key: int) -> Route | None:
        if not self.cursor.moves and self.game.won():  # The celebration is on its way.
            return None
        spent = self.homing and key == A  # It would play a card that has not been seen.
        self.catch_up()
        self.flash = ()
        route = None
        if key in (HOLD_A, MENU, HINT):
            route = self.leave(key)
            if not self.changed:  # The next page is about to cover the table.
                return route
        elif spent or self.cursor.stop == NOWHERE:
            pass
        elif key % REPEAT == REDO or (self.redoing and key % REPEAT == A):
            self.redo()
        elif self.cursor.ready or self.session.guided:
            self.press_ready(key)
        elif self.cursor.offers:
            self.press_choosing(key)
        elif key == UP and not self.cursor.depth and self.folded():
            return to("pile.show", self.cursor.stop)
        elif key == A and not self.cursor.moves and self.game.low_score_wins:
            return to("win.result")
        else:
            self.press_browsing(key)
        self.restart_beats()
        self.update()
        route = route or self.way_stopped()
        if route:
            self.settle()
        return route

    def leave(self, key: int) -> Route:
        if not self.session.guided:
            self.put_down()
        self.thoughts = self.thoughts and self.think()  # Begun afresh, to free what it holds.
        return to("advice.hint" if key == HINT else "pause.menu")

    def way_stopped(self) -> Route | None:
        was, self.was_guided = self.was_guided, self.session.guided
        if was and not self.session.guided and not self.game.won():
            return to("advice.way_stopped")
        return None

    def press_ready(self, key: int) -> None:
        move = self.cursor.ready
        if move and (key == A or (key == DOWN and move == self.cursor.deal)):
            self.play(move)
        elif key == B or (key < A and not self.session.guided):
            self.put_down()
            self.keys.repeats = False

    def press_choosing(self, key: int) -> None:
        cursor = self.cursor
        if key % REPEAT in (LEFT, RIGHT):
            cursor.sideways(1 if key % REPEAT == RIGHT else -1)
        elif key == A:
            self.play(cursor.offers[cursor.choice])
        elif key == B:
            self.put_down()
            self.keys.repeats = False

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
            self.fine()

    def fine(self) -> None:
        """The player has tried a card that cannot move."""
        if not self.cursor.assist and self.game.penalise():
            self.moved = self.changed = True

    # Idle time

    def idle(self, elapsed: int) -> Route | bool:
        self.waited += elapsed
        if self.moving:
            return self.animate(elapsed)
        if self.was_guided != self.session.guided:
            return self.way_stopped() or True
        if self.cursor.regroup() or self.badge != self.due_badge():
            self.update()
        elif self.session.guided and not self.cursor.ready:
            return self.find_way().read_ahead() or self.take_up_way()
        elif self.beats and self.waited >= _BEAT_MS:
            self.beats, self.waited = self.beats - 1, 0
            if self.homing:
                self.play(self.homing | AUTOMATIC)
                self.beats = BEATS
            self.update()
        elif self.seconds != self.session.seconds and self.view and self.view.status:
            self.tell(self.view)  # Only here, so that the cursor never waits for the clock.
            self.update()
        elif self.thoughts and not (self.homing or self.cursor.offers or self.cursor.ready):
            for work in self.thoughts:
                if not isinstance(work, bool):
                    self.thoughts = None
                return work
            self.thoughts = None
        else:
            return False
        return True

    def take_up_way(self) -> Route | bool:
        """No move is held ready: the power has been off, or the way goes on by a Shuffle."""
        self.follow(NOWHERE, NOWHERE, NO_MOVE)
        self.update()
        if self.session.guided and not self.cursor.ready:
            return to("advice.way_shuffles")
        return True

    def think(self) -> Iterator[Route | bool]:
        """Look for an end, a certain win and then a dead end. Each slice yields `idle`'s answer."""
        game = self.game
        if game.won() or (game.low_score_wins and not self.cursor.moves):
            name = "win.celebrate" if game.won() else "win.result"
            self.lost = not game.won()
            if not self.heap.is_tight():  # Or the page would take this table's view.
                self.heap.screen(name)
            yield True  # The keys are read between loading a page and drawing it.
            # People switch off at that page, so the last moves must be saved first.
            yield to("storage.trouble", to("win.result")) if self.store.has_news() else to(name)
            return
        from engine.outlook import dead_end, winning_line

        if self.lost and self.cursor.moves:  # The player knows, and plays on.
            return
        for line in winning_line(game):
            if line:
                yield to("finish.play_out", line)
                return
            yield True
        # The search can take long, so a compaction (the loop's chore) and the hint go first.
        while self.store.is_compacting():
            yield False
        while self.heap.upkeep() or self.heap.think_ahead():
            yield True
        for slices, stuck in enumerate(dead_end(game)):
            if slices == _LONG_SEARCH:
                self.heap.lend()
            yield to("advice.dead_end") if stuck else True
