"""A handheld with no window, on which time passes only when told to."""

import secrets
import sys
import traceback
from collections import deque

import games
from app.loop import App
from hal.contract import Storage
from sim.pointer import MOVED, PRESSED, RELEASED, Pointer
from sim.portable import MemoryStorage
from sim.screen import Screen
from sim.touch import Point, points

BUTTON_WORDS = ("up", "down", "left", "right", "a", "b", "menu", "hint", "redo")

_WRAP = 1 << 29
_POWER_ON = _WRAP - 65536
_REST_MS = 10
_TAP_MS = 60
_GAP_MS = 90
_HOLD_MS = 1000


class Buttons:
    def __init__(self) -> None:
        self.when = 0
        self.events: deque[tuple[int, int]] = deque()

    def push(self, button: int, pressed: bool, when: int) -> None:
        self.events.append((button if pressed else button + 16, when))

    def poll(self) -> int:
        if not self.events:
            return -1
        event, self.when = self.events.popleft()
        return event


class DesktopBoard:
    def __init__(self, storage: Storage | None, screen: Screen | None = None) -> None:
        self.screen = screen or Screen()
        self.buttons = Buttons()
        self.pointer = Pointer()
        self.storage = storage
        self.cold_start = False
        self.version = "desktop"
        self.faults: list[BaseException] = []
        self.elapsed = 0  # Simulated milliseconds since power-on.
        self.next_press = 0  # No sleep lasts beyond this time.

    def ticks(self) -> int:
        return (_POWER_ON + self.elapsed) % _WRAP

    def entropy(self) -> int:
        return secrets.randbits(30)

    def rest(self) -> None:
        self.elapsed += _REST_MS

    def sleep(self) -> None:
        self.elapsed = max(self.elapsed + _REST_MS, self.next_press)

    def hibernate(self) -> None:
        """A desktop has no deeper sleep."""

    def withholds_drive(self) -> bool:
        return False

    def hand_over_drive(self) -> None:
        """There is no drive."""

    take_drive = hand_over_drive

    def battery(self) -> int:
        return -1

    def free_heap(self) -> int:
        return 0

    def report(self, error: BaseException) -> None:
        self.faults.append(error)
        traceback.print_exception(error, file=sys.stderr)


class Handheld:
    """The firmware, booted. With no storage given, it saves to memory that is then lost."""

    def __init__(
        self,
        storage: Storage | None = None,
        slot: int = -1,
        number: int = 0,
        screen: Screen | None = None,
        animates: bool = False,
    ) -> None:
        self.board = DesktopBoard(storage or MemoryStorage(), screen)
        self.board.screen.animates = animates
        self.app = App(self.board, games)
        self.app.start(slot, number)

    def press(self, words: str) -> None:
        """Act out words such as "left a hold-a wait-2.5"."""
        for word in words.split():
            if word.startswith("wait-"):
                self.wait(float(word.removeprefix("wait-")))
                continue
            if word.startswith(("click-", "drag-")):
                self.touch(points(self.app, word))
                continue
            button = BUTTON_WORDS.index(word.removeprefix("hold-"))
            self.board.buttons.push(button, True, self.board.ticks())
            self._run(_HOLD_MS if word.startswith("hold-") else _TAP_MS)
            self.board.buttons.push(button, False, self.board.ticks())
            self._run(_GAP_MS)

    def touch(self, path: list[Point]) -> None:
        """Press at the first point, move through the rest, and let go."""
        self.board.pointer.push(PRESSED, *path[0])
        self._run(_TAP_MS)
        for point in path[1:]:
            self.board.pointer.push(MOVED, *point)
            self._run(_TAP_MS)
        self.board.pointer.push(RELEASED, *path[-1])
        self._run(_GAP_MS)

    def wait(self, seconds: float) -> None:
        self._run(round(seconds * 1000))

    def _run(self, milliseconds: int) -> None:
        board = self.board
        board.next_press = board.elapsed + milliseconds
        while board.elapsed < board.next_press:
            self.app.step()
