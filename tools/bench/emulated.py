"""The waits, the free heap and the stack, measured on real CircuitPython in the emulator."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple

import games
from sim.board_saves import from_board
from sim.emulator.memory import put_save, saves_in
from sim.emulator.pico import Event, Pico, power_on
from tools.bench import scripts, waits
from tools.bench.figures import KB, Figures, PerGame, percentile_99, worst
from tools.bench.fullest import fullest_save
from tools.bench.tape import ENTROPY, Tape, record
from tools.errors import UserError

_BALLAST = b"""\
import gc
gc.collect()
ballast = bytearray(max(0, gc.mem_free() - %(free)d))
"""


class Sample(NamedTuple):
    kind: str  # A step's, or "resume", "slide", "frame", "unread", "free" or "stack".
    value: float
    step: int  # Its place on the tape, or -1 for the boot.


def with_heap(files: dict[str, bytes], free: int) -> dict[str, bytes]:
    """The same drive, but for a code.py that first fills all but `free` bytes of the heap."""
    return files | {"code.py": _BALLAST % {b"free": free} + files["code.py"]}


def settled(flash: bytearray, board: str) -> bytes:
    """After a first power-on, which takes a second longer: CircuitPython writes boot_out.txt."""
    with power_on(flash, board):
        pass
    return bytes(flash)


def _heap_and_stack(pico: Pico, events: list[Event], step: int) -> Iterator[Sample]:
    yield from (Sample("free", event.amount, step) for event in events if event.kind == "collected")
    yield Sample("stack", pico.stack_bytes, step)
    pico.stack_bytes = 0


def _last_poll(events: list[Event]) -> list[Event]:
    """Where the next step's first stretch without a poll starts."""
    return [event for event in events if event.kind == "poll"][-1:]


def play(image: bytes, board: str, tape: Tape) -> list[Sample]:
    flash = bytearray(image)
    put_save(flash, tape.saved_before)
    with power_on(flash, board, timed=True, entropy=ENTROPY) as pico:
        picture = waits.first_picture(pico.events)
        samples = [Sample("resume", picture, -1), *_heap_and_stack(pico, pico.events, -1)]
        after = [Event("poll", picture, 0), *(it for it in pico.events if it.ms > picture)]
        samples.append(Sample("unread", waits.longest_unread(after, "resume", None), -1))
        pico.events = _last_poll(after)
        for index, step in enumerate(tape.steps):
            pico.press(step.word)
            if pico.faulted:
                cause = pico.console.strip().splitlines()[-1]
                raise UserError(f"the firmware failed in the emulator: {cause}")
            events = pico.events
            wait = waits.response(step.word, events)
            if wait and step.kind != "wait":
                samples.append(Sample(step.kind, wait.ms, index))
            if wait and step.kind == "move" and len(ends := waits.frames(events, wait)) > 2:
                samples.append(Sample("slide", ends[-1] - wait.start, index))
                samples += (Sample("frame", end - start, index) for start, end in pairwise(ends))
            # A cursor that moves to another target can pick up other cards, which are drawn next.
            if wait and step.kind == "cursor" and (whole := waits.sequel(events, wait)):
                samples.append(Sample("move", whole.ms, index))
            samples.append(Sample("unread", waits.longest_unread(events, step.kind, wait), index))
            samples += _heap_and_stack(pico, events, index)
            pico.events = _last_poll(events)
    tape.check(from_board(saves_in(flash)), "in the emulator")
    return samples


def figures_of(game: str, samples: list[Sample]) -> Figures:
    values = defaultdict(list)
    for sample in samples:
        values[sample.kind].append(sample.value)
    free = min(values.pop("free")) / KB
    figures: Figures = {
        "free_heap_kb": PerGame({game: free}, min),
        "stack_bytes": worst({game: max(values.pop("stack"))}),
    }
    if frames := values.pop("frame", None):
        figures["slide_fps"] = PerGame({game: 1000 / fmean(frames)}, min)
    for kind, times in values.items():
        gather = percentile_99 if kind == "cursor" else max
        figures[f"{kind}_ms"] = worst({game: gather(times)})
    return figures


def one_game(image: bytes, board: str, slot: int, moves: int, every_page: bool) -> Figures:
    tape = record(
        lambda app: scripts.visit(app, moves, every_page),
        saved=fullest_save(slot),
        board=board,
        on_usb=True,
    )
    return figures_of(games.ids()[slot], play(image, board, tape))


def tour(image: bytes, board: str) -> Figures:
    return figures_of("tour", play(image, board, record(scripts.tour, board=board, on_usb=True)))
