"""Runs the parts of the benchmark side by side."""

import multiprocessing
import signal
from collections.abc import Callable, Collection, Sequence
from functools import partial

from sim import node
from sim.emulator.memory import flash_contents
from sim.emulator.uf2 import CircuitPython
from tools.bench import costs, emulated, heap, presses, sizes, trace
from tools.bench.figures import Figures, merge
from tools.emulation import default_files
from tools.flash.image import build_image
from tools.solver.workers import cores

BOARD = "pico"

Part = Callable[[], Figures]
Progress = Callable[[int, int], None]


def counted_files() -> dict[str, bytes]:
    """Under their own names: MicroPython lacks most of those that a flash would borrow."""
    return default_files(BOARD, keeps_names=True)


def counted_parts(names: Collection[str], wins: list[presses.Win] | None) -> list[Part]:
    """The longest come first, so that the cores finish together."""
    node.micropython()
    node.program()
    image, source = counted_files(), build_image(BOARD)
    parts: list[tuple[str, Part]] = [
        ("leak", partial(heap.leak, image)),
        ("press", partial(costs.of_presses, image, source)),
        ("boot", partial(heap.peak, image)),
        ("depth", partial(trace.depth, source)),
        ("heap", partial(heap.in_play, image)),
        ("controls", partial(presses.per_move, wins, False)),
        ("controls", partial(presses.per_move, wins, True)),
        ("table", sizes.records),
    ]
    return [part for name, part in parts if name in names]


def emulated_parts(
    python: CircuitPython, files: dict[str, bytes], board: str, slots: Sequence[int], moves: int
) -> list[Part]:
    """A power-on for each game, of which the first visits every page. With none, the tour."""
    node.program()
    image = emulated.settled(flash_contents(python, files), board)
    if not slots:
        return [partial(emulated.tour, image, board)]
    return [
        partial(emulated.one_game, image, board, slot, moves, slot == slots[0]) for slot in slots
    ]


def _leave_interrupts_to_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _call(part: Part) -> Figures:
    return part()


def measure(parts: list[Part], progress: Progress = lambda done, total: None) -> Figures:
    figures: Figures = {}
    context = multiprocessing.get_context("spawn")
    with context.Pool(max(1, min(len(parts), cores())), _leave_interrupts_to_parent) as pool:
        progress(0, len(parts))
        for done, found in enumerate(pool.imap(_call, parts), 1):
            merge(figures, found)
            progress(done, len(parts))
    return figures
