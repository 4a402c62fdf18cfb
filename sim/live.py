"""A board that runs in real time, behind a window or a terminal."""

from __future__ import annotations

import contextlib
import itertools
import signal
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, Protocol

import games
from app.keys import A
from app.loop import App
from sim.headless import Buttons, DesktopBoard
from sim.keys import BUTTONS, HOLD_A, NEXT_SCREEN, QUIT, SCREENSHOT

if TYPE_CHECKING:
    from hal.contract import Storage
    from sim.screen import Screen

_HOLD_MS = 1000
_LONGEST_STEP_MS = 500
_WRAP = 1 << 29
_NEWS_SECONDS = 5
_SCREENSHOT_SCALE = 4


class KeyEvent(NamedTuple):
    action: int  # From `sim.keys`.
    pressed: bool


class PointerEvent(NamedTuple):
    kind: int  # From `sim.pointer`.
    x: int
    y: int


Event = KeyEvent | PointerEvent


class FrontEnd(Protocol):
    def events(self, wait_seconds: float) -> Sequence[Event]:
        """What the player has done since the last call. Waits only while that is nothing."""

    def show(self, screen: Screen, held: frozenset[int], notice: str) -> None:
        """Bring the picture up to date. Cheap if nothing has changed."""


class FrontEndError(Exception):
    """A front end cannot open here. The text says why, and what to try."""


class SwitchedOff(BaseException):
    """The player has quit. Not an Exception, or the firmware would take it for its own fault."""


class _LiveButtons(Buttons):
    def __init__(self, board: LiveBoard) -> None:
        super().__init__()
        self._board = board

    def poll(self) -> int:
        event = super().poll()
        if (
            event == -1 and self._board.has_booted
        ):  # The app may be too busy with idle work to rest.
            self._board.exchange(0)
            event = super().poll()
        return event


class LiveBoard(DesktopBoard):
    def __init__(
        self,
        front_end: FrontEnd,
        storage: Storage | None,
        notice: str = "",
        screen: Screen | None = None,
    ) -> None:
        super().__init__(storage, screen)
        self.buttons = _LiveButtons(self)
        self.has_booted = False  # Until then keys wait, or the boot would discard them.
        self.closing = False
        self.wants_next_screen = False  # That is why it is closing.
        self.is_saving: Callable[[], bool] = lambda: False
        self._front_end = front_end
        self._notice = notice
        self._news = ""
        self._news_ends = 0.0
        self._waiting: deque[Event] = deque()
        self._held: set[int] = set()
        self._last_read = time.monotonic_ns() // 1_000_000

    def ticks(self) -> int:
        """The firmware asks all the time, so a long gap means that the process was suspended."""
        before, self._last_read = self._last_read, time.monotonic_ns() // 1_000_000
        if self._last_read - before <= _LONGEST_STEP_MS:
            self.elapsed += self._last_read - before
        return super().ticks()

    def rest(self) -> None:
        self._pause(0.01)

    def sleep(self) -> None:
        self._pause(0.2)

    def report(self, error: BaseException) -> None:
        self.faults.append(error)  # Printed now, it would go when a terminal is restored.

    def _pause(self, seconds: float) -> None:
        if self.closing:  # Only here, so that no move is left half made.
            raise SwitchedOff
        self.exchange(seconds)

    def exchange(self, wait_seconds: float) -> None:
        """Show the screen to the player, and take keys and clicks in step with the firmware."""
        notice = self._news if time.monotonic() < self._news_ends else self._notice
        if not self.screen.level:
            notice = "Asleep. Any button wakes it."
        self._front_end.show(self.screen, frozenset(self._held), notice)
        if not self._waiting:
            self._waiting += self._front_end.events(wait_seconds)
        while self._waiting and not self.buttons.events and not self.closing:
            event = self._waiting[0]
            if isinstance(event, PointerEvent):
                self.pointer.push(*event)
            elif self.pointer.events:
                break
            else:
                self._take(*event)
            self._waiting.popleft()

    def _take(self, action: int, pressed: bool) -> None:
        if action in BUTTONS:
            self._set_button(action, pressed)
        elif action == HOLD_A and pressed:
            self._hold_a()
        elif action == SCREENSHOT and pressed:
            self._tell(self._save_screenshot())
        elif action == NEXT_SCREEN and pressed and self.is_saving():
            self.closing = self.wants_next_screen = True
        elif action == NEXT_SCREEN and pressed:
            self._tell("This game is not being saved, so another screen would lose it.")
        elif action == QUIT and pressed:
            self.closing = True

    def _tell(self, news: str) -> None:
        self._news, self._news_ends = news, time.monotonic() + _NEWS_SECONDS

    def _hold_a(self) -> None:
        if A not in self._held:
            self.buttons.push(A, True, (self.ticks() - _HOLD_MS) % _WRAP)
            self.buttons.push(A, False, self.ticks())

    def _set_button(self, button: int, pressed: bool) -> None:
        if pressed != (button in self._held):
            self._held ^= {button}
            self.buttons.push(button, pressed, self.ticks())

    def _save_screenshot(self) -> str:
        paths = (Path(f"patience-{number:03}.png") for number in itertools.count(1))
        try:
            path = next(path for path in paths if not path.exists())
            self.screen.image(_SCREENSHOT_SCALE).save(path)
        except OSError as error:
            return f"Cannot save a screenshot in the current folder: {error.strerror}"
        return f"Saved {path} in the current folder"


@contextlib.contextmanager
def _closing_on_signals(board: LiveBoard) -> Iterator[None]:
    def close(number: int, frame: object) -> None:
        if board.closing and number == signal.SIGINT:
            raise KeyboardInterrupt  # A second Ctrl-C does not wait for the firmware.
        board.closing, board.wants_next_screen = True, False

    names = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
    numbers = [getattr(signal, name) for name in names if hasattr(signal, name)]
    before = {number: signal.signal(number, close) for number in numbers}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


def play(board: LiveBoard, slot: int = -1, number: int = 0) -> None:
    """Run the firmware until the player quits, then store the game with its clock."""
    app = App(board, games)
    board.is_saving = lambda: app.store.saving
    with _closing_on_signals(board):
        with contextlib.suppress(SwitchedOff):
            app.start(slot, number, ask=True)
            board.has_booted = True
            while True:
                app.step()
        app.suspend()
