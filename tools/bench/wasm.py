"""Runs jobs on 32-bit WebAssembly MicroPython under Node."""

import base64
import json
import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from sim import node
from sim.board_saves import Places, from_board, onto_board
from sim.emulator.pico import GAP_MS, HOLD_MS, TAP_MS
from sim.headless import BUTTON_WORDS
from sim.portable import BLANK
from tools.bench.tape import ENTROPY, Step, Tape
from tools.errors import UserError
from tools.flash.strip import strip

PICO_HEAP = 165_000
SMALL_HEAP = 120_000  # A Pico W's.

HERE = Path(__file__).resolve().parent

Image = dict[str, bytes]

# As on a board, code.py gets globals of its own.
_BOOT = "import code"


@dataclass(frozen=True)
class Job:
    """One power-on: `prelude` is not counted, and `program` follows `tape` if it has one."""

    tape: Tape | None = None
    program: str = _BOOT
    prelude: str = ""
    epilogue: str = ""
    counting: bool = False  # Count what cursor presses allocate.
    tight: bool = False  # Collect unasked too, and note how far up the heap is used.
    bare: bool = False  # No native modules, so that their names do not fill the pool of strings.
    capacity: int = PICO_HEAP  # What gc.mem_free() counts down from. The heap may outgrow it.


@cache
def _natives() -> str:
    """Stripped like the firmware."""
    return strip((HERE / "device" / "natives.py").read_text(encoding="utf-8"))


def module_name(path: str) -> str:
    return re.sub(r"^lib/|(/__init__)?\.m?py$", "", path).replace("/", ".")


def run(image: Image, jobs: list[Job]) -> list[dict[str, Any]]:
    """Each job's outcome, as host/main.mjs gives it."""
    request = {"natives": _natives(), "jobs": [_described(job) for job in jobs]}
    done = node.run_with_micropython(HERE / "host" / "main.mjs", image, request)
    if done.returncode:
        causes = [line for line in done.stderr.splitlines() if "Error" in line[:40]]
        cause = causes[0][:200] if causes else f"exit status {done.returncode}"
        raise UserError(
            f"Node failed: {cause}; if {node.micropython().parent} is damaged, delete it"
        )
    outcomes: list[dict[str, Any]] = json.loads(done.stdout)
    for job, outcome in zip(jobs, outcomes, strict=True):
        if outcome["fault"]:
            cause = " ".join(line.strip() for line in outcome["printed"][-2:])
            raise UserError(f"the firmware failed under MicroPython: {cause}")
        if job.tape:
            places = Places(*(base64.b64decode(outcome[name]) for name in ("flash", "file")))
            job.tape.check(from_board(places), "under MicroPython")
    return outcomes


def _timings(step: Step) -> dict[str, object]:
    if step.word.startswith("wait-"):
        return {"kind": step.kind, "ms": round(1000 * float(step.word.removeprefix("wait-")))}
    button = BUTTON_WORDS.index(step.word.removeprefix("hold-"))
    held = HOLD_MS if step.word.startswith("hold-") else TAP_MS
    return {"kind": step.kind, "button": button, "held": held, "ms": held + GAP_MS}


def _described(job: Job) -> dict[str, object]:
    places = onto_board(job.tape.saved_before if job.tape else BLANK)
    return vars(job) | {
        "tape": [_timings(step) for step in job.tape.steps] if job.tape else [],
        "flash": base64.b64encode(places.nvm).decode(),
        "file": base64.b64encode(places.file).decode(),
        "entropy": int.from_bytes(ENTROPY) >> 2,
    }
