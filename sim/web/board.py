"""The contract's Board in a browser, on MicroPython's WebAssembly build. firmware.js drives it.

A page must never block, so `rest` and `sleep` only note that the app has nothing to do. Only
numbers, text and functions cross to JavaScript as themselves: a save goes as hex, and a picture
as a file.
"""

from __future__ import annotations

import sys

import games
from app.loop import App
from sim.frame import Frame
from sim.pointer import CANCELLED, Pointer
from sim.portable import MemoryStorage
from sim.transfer import objection_to

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    class Host(Protocol):
        """What the page provides."""

        version: str
        ticks: Callable[[], int]
        entropy: Callable[[], int]
        store: Callable[[str], bool]  # False if the save was not kept.


BUSY = "busy"
RESTING = "resting"
ASLEEP = "asleep"

_RELEASE = 16


class Storage(MemoryStorage):
    def __init__(self, save: str, store: Callable[[str], bool]) -> None:
        super().__init__(bytes.fromhex(save))
        self._store = store

    def keep(self, content: bytes) -> None:
        if not self._store(content.hex()):
            raise OSError("another tab has the saves")


class Board:
    """It is its own `buttons`."""

    cold_start = False

    def __init__(self, host: Host, screen: Frame, save: str) -> None:
        self.screen = screen
        self.buttons = self
        self.pointer = Pointer()
        self.storage = Storage(save, host.store)
        self.version = host.version
        self.ticks = host.ticks
        self.entropy = host.entropy
        self.state = BUSY
        self.when = 0
        self.events: list[tuple[int, int]] = []

    def poll(self) -> int:
        if not self.events:
            return -1
        event, self.when = self.events.pop(0)
        return event

    def rest(self) -> None:
        self.state = RESTING

    def sleep(self) -> None:
        self.state = ASLEEP

    def hibernate(self) -> None:
        """A page that is asleep already runs nothing."""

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
        sys.print_exception(error)  # type: ignore[attr-defined]


class Handheld:
    def __init__(
        self,
        host: Host,
        width: int,
        height: int,
        colours: int,
        animates: bool,
        finger: int,
        save: str,
    ) -> None:
        screen = Frame(width, height, colours)
        screen.dims, screen.animates, screen.finger = False, animates, finger
        self._board = Board(host, screen, save)
        self._app = App(self._board, games)
        self._exported: object = None

    def start(self, slot: int, number: int, by_pointer: bool) -> None:
        if by_pointer:  # Any event tells the firmware that, and it then shows no cursor.
            self.point(CANCELLED, 0, 0)
        self._app.start(slot, number, ask=True)

    def step(self) -> str:
        board = self._board
        board.state = BUSY
        self._app.step()
        return BUSY if board.events or board.pointer.events else board.state

    def set_button(self, button: int, pressed: bool) -> None:
        self._board.events.append((button if pressed else button + _RELEASE, self._board.ticks()))

    def point(self, kind: int, x: int, y: int) -> None:
        self._board.pointer.push(kind, x, y)

    def status(self) -> str:
        """Whether it sleeps, shows the table, holds a move and saves; the slot, deal and moves."""
        app, table = self._app, self._app.table
        game = (app.store.slot, table.game.number, app.session.moves) if table else (-1, 0, 0)
        flags = (
            not self._board.screen.level,
            table is not None and app.page is table,
            table is not None and bool(table.cursor.ready or table.cursor.offers),
            app.store.saving,
        )
        return " ".join(str(int(number)) for number in flags + game)

    def suspend(self) -> None:
        self._app.suspend()

    def export_picture(self, path: str) -> str:
        """Write its inks to a file, and give the palette. "" if it is unchanged."""
        screen = self._board.screen
        picture = (screen.palette, screen.shown)
        if picture == self._exported:
            return ""
        self._exported = picture
        with open(path, "wb") as file:
            file.write(screen.shown)
        return " ".join(str(number) for number in screen.palette)


def objection(save: str) -> str:
    """Why these bytes cannot be loaded as a save, or ""."""
    return objection_to(bytes.fromhex(save))
