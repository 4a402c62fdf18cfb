"""Records a script's presses in the simulator, so that any board can be put through them blind."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from app.loop import App
from app.screens.number import Dial
from app.screens.widgets import Menu
from sim.headless import Handheld
from sim.portable import BLANK, MemoryStorage
from tools.errors import UserError
from tools.options import screen_of

ENTROPY = b"\x12\x34\x56\x78"  # What os.urandom gives on every board, so that all deal alike.

ARROWS = ("up", "down", "left", "right")


class Step(NamedTuple):
    """A key word, and what it is measured as. The recorder works out a `kind` left empty."""

    word: str
    kind: str = ""
    slot: int = -1


@dataclass(frozen=True)
class Tape:
    steps: list[Step]
    saved_before: bytes
    saved_after: bytes

    def check(self, saved: bytes, where: str) -> None:
        """The saves hold every move, so they show whether the presses had the same effect."""
        if _progress(saved) != _progress(self.saved_after):
            raise UserError(f"the firmware played differently {where} and in the simulator")


Script = Iterator[Step]


def _progress(saved: bytes) -> object:
    """The game in play, without its clock."""
    app = Handheld(MemoryStorage(saved)).app
    if not app.table:
        return None
    game = app.session.game
    return app.store.slot, game.number, bytes(game.cells), app.session.history.done


class _Moment:
    """What a press may change."""

    def __init__(self, app: App) -> None:
        page = app.page
        self.at_table = app.table is not None and page is app.table
        self.game = app.session.game if app.table else None
        self.play = self.game and (app.session.history.head, self.game.penalty)
        self.sheet: object = page if isinstance(page, Dial) else None  # What a step stays within.
        if isinstance(page, Menu):
            self.sheet = (page, page.index // page.rows)


def _kind(word: str, before: _Moment, after: _Moment) -> str:
    if word.startswith("wait-"):
        return "wait"
    if after.game is not before.game:
        return "new_game"
    if before.at_table and after.at_table:
        return "cursor" if word in ARROWS and after.play == before.play else "move"
    if after.at_table:
        return "back"
    if before.at_table and word == "hold-a":
        return "menu"
    return "step" if after.sheet and after.sheet == before.sheet else "page"


def record(
    script: Callable[[App], Script],
    slot: int = -1,
    number: int = 0,
    *,
    saved: bytes = BLANK,
    board: str = "pico",
    on_usb: bool = False,
) -> Tape:
    """Boot, straight into a deal if one is given, and follow the script.

    The emulator is `on_usb`, which gives its menu one more row.
    """
    storage = MemoryStorage(saved)
    screen = screen_of(board)
    handheld = Handheld(storage, slot, number, screen=screen)
    handheld.board.entropy = lambda: int.from_bytes(ENTROPY) >> 2  # type: ignore[method-assign]
    handheld.board.withholds_drive = lambda: on_usb  # type: ignore[method-assign]
    app = handheld.app
    steps: list[Step] = []
    for step in script(app):
        before = _Moment(app)
        handheld.press(step.word)
        if handheld.board.faults:
            raise UserError(f"the firmware failed in the simulator at press {len(steps) + 1}")
        kind = step.kind or _kind(step.word, before, _Moment(app))
        steps.append(Step(step.word, kind, app.store.slot))
    return Tape(steps, saved, bytes(storage.data))
