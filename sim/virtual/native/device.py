"""A whole handheld: it boots a drive, and has buttons to press and a panel to look at."""

from __future__ import annotations

import io

from . import alarm
from .chip import BUTTONS, DeepSleep, Paused, Reset, chip
from .modules import SAVES, Module, builtin_display, display_modules, hardware_modules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

TAP_MS, HOLD_MS, GAP_MS = 60, 1000, 140
_WAKING_MS = 1000  # CircuitPython waits this long after a reset.
_LEANS = {"UP": ("Y", -1), "DOWN": ("Y", 1), "LEFT": ("X", -1), "RIGHT": ("X", 1)}
_open = open


class Device:
    """`python` runs the drive's files: see `.interpreter` and `sim.virtual.cpython`."""

    def __init__(self, spec: dict[str, Any], python: Any) -> None:
        chip.power_on(spec)
        self.chip = chip
        self.spec = spec
        self.python = python
        self.console: list[str] = []
        self.shots: list[list[Any]] = []
        self.app: Any = None  # Stays None if the firmware stops to show an error of set-up.
        self.board: Any = None
        self._halted_at = -1  # When the code that showed that error began.
        self._replaced = {"print": self._print, "open": self._open}
        alarm.wake_alarm = None
        self._make_modules()
        for button in spec["held"]:
            self.move(button, True)
        chip.advance(0)
        python.reset(self.modules, self._replaced)

    def _make_modules(self) -> None:
        spec = self.spec
        self.modules = hardware_modules(spec)
        self.modules["traceback"] = Module(print_exception=self._print_exception)
        self.modules.update(self.python.display_modules() or display_modules(spec))
        if spec["builtin_display"]:
            self.modules["board"].DISPLAY = builtin_display(self.modules, spec["glass"])
        if spec["installed"]:
            self.modules["hal.installed"] = Module(PROFILE=spec["installed"], VERSION="unknown")
        for name in spec["lacks"]:
            del self.modules[name]

    def _print(self, *words: object) -> None:
        self.console.append(" ".join(str(word) for word in words))

    def _print_exception(self, error: BaseException) -> None:
        self.console.append(self.python.format_exception(error))

    def _open(self, path: str, mode: str = "r", **options: Any) -> Any:
        if path == "/settings.toml":
            return io.BytesIO(self.spec["settings_text"].encode())
        if path.endswith("//boot.py"):  # The firmware weighs its opening against the saves'.
            return chip.drive.open("rb")
        if path == SAVES:
            chip.heap_used += 16 * (chip.drive.pieces - 1) * (mode == "rb")
            return chip.drive.open(mode)
        return _open(path, mode, **options)

    def boot(self) -> None:
        """Run boot.py, then code.py up to its first page. From there on, `wait` steps its app."""
        if not chip.safe_mode:
            self.python.run("boot.py", {"__name__": "__main__"})
        self.plug(chip.computer)
        if not chip.safe_mode:
            self._run_code()

    def plug(self, computer: bool) -> None:
        """Attach a computer, which mounts the drive; or eject it and pull the cable."""
        chip.computer = chip.drive.computer = computer
        self.modules["supervisor"].runtime.usb_connected = computer

    def reset(self, cause: alarm.PinAlarm | None = None) -> None:
        chip.hard_reset()
        chip.advance(_WAKING_MS)
        self.app = self.board = None
        alarm.wake_alarm = cause
        self._make_modules()
        self.python.reset(self.modules, self._replaced)
        self.boot()

    def reload(self) -> None:
        """What saving a file on the drive does."""
        self.soft_reset()
        self._run_code()

    def soft_reset(self) -> None:
        chip.soft_reset()
        alarm.wake_alarm = None
        self.modules["supervisor"].runtime.run_reason = "AUTO_RELOAD"
        self.app = self.board = None

    def _run_code(self, milliseconds: int = 0) -> None:
        """Until it first rests, once this time has passed."""
        self.python.reset(self.modules, self._replaced)
        names: dict[str, Any] = {"__name__": "__main__"}
        chip.booting = names
        began = chip.now
        chip.deadline = began + milliseconds
        self._halted_at = -1
        try:
            self.python.run("code.py", names)
        except Paused:
            self.app, self.board = names.get("app"), names.get("board")
            if not self.app:
                self._halted_at = began
        except DeepSleep:
            chip.scanner = None
        except Reset:
            chip.booting = None
            self.reset()
        finally:
            chip.booting = None

    def move(self, button: str, down: bool, after_ms: int = 0) -> None:
        """Press or release a button at a time to come, whatever the firmware is doing then."""
        name = button.upper()
        if name in chip.wires or name in chip.register:
            self.change(name, down, after_ms)
        elif "X" in chip.wires and name in _LEANS:
            self.change(_LEANS[name][0], _LEANS[name][1] * down, after_ms)
        else:
            raise ValueError("this board has no button for " + button)

    def change(self, name: str, value: float, after_ms: int = 0) -> None:
        """As `move`, for any of `chip.inputs`, such as the stick's X."""
        at = len(chip.changes)
        while at and chip.changes[at - 1][0] > chip.now + after_ms:
            at -= 1
        chip.changes.insert(at, (chip.now + after_ms, name, value))

    def wait(self, milliseconds: int) -> None:
        """Step the app for this long, and then until it rests and no card is moving."""
        end = chip.now + milliseconds
        if self._halted_at >= 0:  # A program that was unwound cannot go on, so run it again.
            self.soft_reset()
            self._run_code(end - self._halted_at)
            return
        rested = False
        while chip.now < end or not rested:
            chip.deadline = end
            before, sent = chip.now, chip.bus_bytes
            if chip.alarms:
                self._sleep_deeply()
            elif self.app:
                self._step()
            else:
                chip.advance(max(0, end - chip.now))
            rested = not self.app or (chip.now > before and chip.bus_bytes == sent)
            rested = rested and not (self.app and self.app.page and self.app.page.moving)

    def _step(self) -> None:
        try:
            self.app.step()
        except DeepSleep:
            self.app = self.board = chip.scanner = None
        except Reset:
            self.reset()

    def _sleep_deeply(self) -> None:
        if cause := alarm.wait_for(chip.alarms):
            self.reset(cause)

    def press(self, script: str) -> None:
        """Words: a button, `hold-BUTTON`, `wait-SECONDS`, `shot`, `reload`, `deal-SLOT-NUMBER`."""
        for word in script.split():
            parts = word.split("-")
            if word == "shot":
                self.shots.append(self.picture())
            elif word == "reload":
                self.reload()
            elif parts[0] == "wait":
                self.wait(int(float(parts[1]) * 1000))
            elif parts[0] == "deal":
                self.app.start(int(parts[1]), int(parts[2]))
                self.wait(GAP_MS)
            elif parts[-1].upper() in BUTTONS and parts[:-1] in ([], ["hold"]):
                length = HOLD_MS if parts[:-1] else TAP_MS
                self.move(parts[-1], True, 1)
                self.move(parts[-1], False, 1 + length)
                self.wait(length + GAP_MS)
            else:
                raise ValueError("unknown word: " + word)

    def picture(self) -> list[Any]:
        """What the panel shows: see `Panel.picture` for an OLED, and `Lcd.picture`."""
        return chip.panel.picture() if chip.panel else [0] * 64
