"""What a press allocates, and what it sends on the bus."""

import statistics
from collections.abc import Callable, Iterable, Sequence

import games
from tools.bench import scripts, trace, wasm
from tools.bench.figures import Figures, PerGame, worst
from tools.bench.scripts import taped
from tools.bench.tape import Tape
from tools.bench.wasm import Image, Job


def of_presses(image: Image, source: Image, tape: Tape | None = None) -> Figures:
    tape = tape or taped(scripts.rally)
    sent = trace.bus_bytes(source, tape)
    results = wasm.run(image, [Job(tape, counting=True)])[0]["results"]
    allocated = [result["allocated"] for result in results]
    return {
        "cursor_alloc_bytes": _per_game(tape, "cursor", allocated, max),
        "cursor_bus_bytes": _per_game(tape, "cursor", sent, _median_of_changes),
        "idle_bus_bytes": _per_game(tape, "idle", sent, sum),
    }


def _per_game(
    tape: Tape, kind: str, costs: Sequence[float], gather: Callable[[Iterable[float]], float]
) -> PerGame:
    """`costs` has one for each step of the tape."""
    ids = games.ids()
    found: dict[str, list[float]] = {}
    for step, cost in zip(tape.steps, costs, strict=True):
        if step.kind == kind:
            found.setdefault(ids[step.slot], []).append(cost)
    return worst({game: gather(each) for game, each in found.items()})


def _median_of_changes(sizes: Iterable[float]) -> float:
    """Presses that change nothing send nothing, and must not pull the median down."""
    return statistics.median([size for size in sizes if size] or [0])
