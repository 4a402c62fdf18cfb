"""What follows the passing of time: the game's clock, the light and sleep, and the battery."""

from __future__ import annotations

from app.keys import since
from app.settings import DIMMING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.keys import Keys
    from engine.session import Session
    from hal.contract import Board

OFF = 0
DIM = 1
LIT = 2
BRIGHTNESS = (100, 60, 35, 15)  # Percent, by the setting DIMMING.

_LONGEST_STEP_MS = 2000  # Longer means that the simulator was suspended, and nobody was playing.
_STORED_EVERY = 25  # Seconds of play.
_DIM_MS = 60_000
_OFF_MS = 180_000
_HIBERNATE_MS = 600_000
_BATTERY_EVERY_MS = 30_000
_LOW = 10  # Percent.
_DYING = 3
_RECOVERED = 20  # Far enough above _LOW that a reading which wobbles is not news again.


class Clock:
    def __init__(self, board: Board) -> None:
        self._board = board
        self._played = 0  # Milliseconds not yet added to the game's clock.
        self.now = board.ticks()
        self.is_due = False  # For storing, which a move would see to.

    def tick(self) -> int:
        """The milliseconds since the last call."""
        before, self.now = self.now, self._board.ticks()
        return since(self.now, before)

    def awake(self) -> int:
        """The same, but none for a spell in which the firmware did not run."""
        elapsed = self.tick()
        return elapsed if elapsed <= _LONGEST_STEP_MS else 0

    def play(self, session: Session, elapsed: int) -> None:
        self._played += elapsed
        while self._played >= 1000:
            self._played -= 1000
            session.seconds += 1
            self.is_due |= session.seconds % _STORED_EVERY == 0


class Light:
    """Dims the screen, and then lets the board sleep, when nobody presses a button."""

    def __init__(self, board: Board, keys: Keys, settings: bytearray) -> None:
        self._board, self._keys, self._settings = board, keys, settings
        self._quiet = 0  # Milliseconds since the last press.
        self.level = LIT

    def up(self) -> None:
        """Light the screen as the settings ask."""
        self._board.screen.brightness = BRIGHTNESS[self._settings[DIMMING] % len(BRIGHTNESS)]
        self._quiet = 0
        self.set(LIT)

    def set(self, level: int) -> None:
        self.level = level
        self._board.screen.light(level)

    def follow(self, pressed: bool, elapsed: int) -> bool:
        """True if the light has just gone down."""
        self._quiet = 0 if pressed else self._quiet + elapsed
        if pressed and self.level != LIT:
            self.up()
        elif self.level == LIT and self._quiet >= _DIM_MS:
            self.set(DIM)
            return True
        elif self._quiet >= _OFF_MS:
            self._keys.forget()
            self.set(OFF)
            return True
        return False

    def doze(self, elapsed: int, may_reset: bool) -> None:
        """Sleep while the screen is off. The press that ends that does nothing else."""
        self._quiet = min(self._quiet + elapsed, _HIBERNATE_MS)
        if self._keys.wakes():
            self.up()
            return
        if self._quiet == _HIBERNATE_MS and may_reset:
            self._board.hibernate()
        self._board.sleep()


class Battery:
    def __init__(self, board: Board) -> None:
        self._board = board
        self._warn_at = _LOW
        self.due = 0  # Milliseconds until the next reading.
        self.charge = -1  # In percent, where that is known.

    def has_run_low(self) -> bool:
        """Take a reading. True once when it is low and once when it is dying, until a charge."""
        self.due = _BATTERY_EVERY_MS
        self.charge = charge = self._board.battery()
        if not 0 <= charge < _RECOVERED:
            self._warn_at = _LOW
        elif charge <= self._warn_at:
            self._warn_at = _DYING if charge > _DYING else -1
            return True
        return False
