"""An emulated Pico with a display and buttons, which takes the simulator's key words."""

import json
import os
import re
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, NamedTuple

from sim import node
from sim.emulator import EmulatorError
from sim.emulator.memory import boot_rom
from sim.emulator.uf2 import FIRMWARE_BYTES
from sim.emulator.wiring import Display, bus_pins, button_pins

HOST = Path(__file__).parent / "host" / "main.mjs"

TAP_MS = 60
TIMED_TAP_MS = 80  # By a true clock. Keys go unscanned for 52 ms while a sector is rewritten.
GAP_MS = 90
HOLD_MS = 1000
HUNG_SECONDS = 8  # Of work with no rest and no poll of the keys.

_REST_MS = 10
_QUIET_RESTS = 3  # So many in a row, each after a poll that drew nothing, end the boot.
_LONGEST_BOOT_MS = 8000  # Of rest. CircuitPython takes 1 s, and 1 s more on a new drive.
_TERMINAL_CODES = re.compile(r"\x1b\].*?\x1b\\|\x1b\[[0-9;]*[A-Za-z]|\r")
# A traceback's last line is the only one that no build translates.
_EXCEPTION = re.compile(r"^\w*(Error|Exception|StopIteration)\b.*", re.MULTILINE)
_COMPLAINT = re.compile(r"(?<=^Pocket Patience: ).*", re.MULTILINE)


class Event(NamedTuple):
    """`kind` is "poll", "key" (a poll that found one), "rest", "drawn" or "collected"."""

    kind: str
    ms: float  # Since power-on.
    amount: int  # The bytes drawn up to this moment since the last event, or the heap now free.


class Pico:
    """Get one from `power_on`."""

    def __init__(self, process: subprocess.Popen[str], errors: IO[str], board: str) -> None:
        self.display = Display(board)
        self.events: list[Event] = []
        self.stack_bytes = 0  # The most in use so far.
        self.writes: list[tuple[int, bytes]] = []  # Where each erase or program began; its result.
        self.resets = 0
        self.tap_ms = TAP_MS
        self._process = process
        self._errors = errors
        self._pins = button_pins(board)
        self._console = ""
        self._late_ms = 0

    @property
    def console(self) -> str:
        """What has come over USB, which connects some 10 ms after code.py starts."""
        return _TERMINAL_CODES.sub("", self._console)

    @property
    def faulted(self) -> bool:
        return bool(_EXCEPTION.search(self.console))

    def press(self, words: str) -> None:
        """Act out words such as "left a hold-a wait-2.5"."""
        for word in words.split():
            if word.startswith("wait-"):
                self.wait(float(word.removeprefix("wait-")))
            else:
                self.hold(word.removeprefix("hold-"), HOLD_MS if "hold-" in word else self.tap_ms)
                self.wait(GAP_MS / 1000)

    def hold(self, button: str, ms: int) -> None:
        self._run(ms, [self._pins[button]])

    def wait(self, seconds: float) -> None:
        # Knowing that the boot had ended took some time, which is made up at the first chance.
        ms = round(seconds * 1000)
        made_up = min(self._late_ms, ms)
        self._late_ms -= made_up
        if ms > made_up:
            self._run(ms - made_up, [])

    def type(self, typed: bytes) -> bytes:
        """Send up to 256 bytes to the console, and give what it says in the next 10 ms."""
        said = len(self._console)
        self._run(_REST_MS, [], typed)
        return self._console[said:].encode("latin-1")

    def finish_boot(self) -> None:
        quiet = 0
        for _ in range(_LONGEST_BOOT_MS // _REST_MS):
            kinds = {event.kind for event in self._run(_REST_MS, [])}
            quiet = quiet + 1 if "poll" in kinds and "drawn" not in kinds else 0
            if quiet == _QUIET_RESTS and self.display.lit:
                self._late_ms = _QUIET_RESTS * _REST_MS
                return
        said = _EXCEPTION.search(self.console) or _COMPLAINT.search(self.console)
        cause = said[0] if said else "it printed no error"
        raise EmulatorError(f"the firmware did not start in the emulator: {cause}")

    def send(self, request: object) -> None:
        assert self._process.stdin
        with suppress(BrokenPipeError):  # Node's last words will say why.
            os.write(self._process.stdin.fileno(), f"{json.dumps(request)}\n".encode())

    def _run(self, ms: int, down: list[int], typed: bytes | None = None) -> list[Event]:
        assert self._process.stdout
        self.send({"ms": ms, "down": down, "typed": None if typed is None else typed.hex()})
        line = self._process.stdout.readline()
        if not line:
            raise EmulatorError(self._last_words())
        reply = json.loads(line)
        if "failure" in reply:
            raise EmulatorError(reply["failure"])
        self.display.receive(reply["transfers"], reply["backlight"])
        self._console += reply["console"]
        self.writes += [(start, bytes.fromhex(digits)) for start, digits in reply["writes"]]
        self.resets += reply["reset"]
        self.stack_bytes = max(self.stack_bytes, reply["stack"])
        events = [Event(*event) for event in reply["events"]]
        self.events += events
        return events

    def _last_words(self) -> str:
        status = self._process.wait()
        self._errors.seek(0)
        causes = [line.strip() for line in self._errors if "Error" in line[:40]]
        cause = causes[0][:200] if causes else f"exit status {status}"
        return f"Node failed: {cause}; if {node.RP2040JS.folder} is damaged, delete it"


@contextmanager
def power_on(
    flash: bytearray, board: str, *, timed: bool = False, entropy: bytes | None = None
) -> Iterator[Pico]:
    """Boot, and at the end cut the power, leaving in `flash` what the firmware wrote.

    A `timed` Pico waits for its flash, has a true clock, and reports its heap and stack.
    """
    command = [node.program(), str(HOST), str(node.fetch(node.RP2040JS))]
    with tempfile.TemporaryDirectory() as scratch, tempfile.TemporaryFile("w+") as errors:
        flash_file = Path(scratch, "flash.bin")
        flash_file.write_bytes(flash)
        description = {
            "flashFile": str(flash_file),
            "firmwareBytes": FIRMWARE_BYTES,
            "bootRom": boot_rom(),
            "wiring": bus_pins(board),
            "buttons": list(button_pins(board).values()),
            "hungSeconds": HUNG_SECONDS,
            "timed": timed,
            "entropy": entropy and list(entropy),
        }
        pipe = subprocess.PIPE
        process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=errors, text=True)
        try:
            pico = Pico(process, errors, board)
            pico.tap_ms = TIMED_TAP_MS if timed else TAP_MS
            pico.send(description)
            pico.finish_boot()
            yield pico
            process.communicate()
            flash[:] = flash_file.read_bytes()
        finally:
            process.kill()
            process.wait()
