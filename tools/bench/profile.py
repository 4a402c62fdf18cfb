"""Where the heap and the stack go, for whoever has to make them smaller."""

import ast
import re
from collections.abc import Iterator

import games
from tools.bench import heap, scripts, trace, wasm
from tools.bench.report import aligned
from tools.bench.scripts import taped
from tools.bench.tape import Tape
from tools.bench.wasm import Image, Job, module_name

_NAMES = "import micropython; micropython.qstr_info()"
_PEAKS = 6
_CHAINS = 3

# With the names interned and its imports loaded, what a module adds is its own.
_WEIGH_MODULES = """\
def weigh(names):
    for name in names:
        before = host.kept()
        __import__(name)
        print(name, host.kept() - before)
"""


def _import_order(source: Image, paths: list[str]) -> list[str]:
    """Module names, each after those that it imports at its top level."""
    by_name = {module_name(path): path for path in source if path.endswith(".py")}
    order: list[str] = []

    def visit(name: str) -> None:
        if name in by_name and name not in order and name not in visiting:
            visiting.add(name)
            visit(name.rpartition(".")[0])
            for node in ast.parse(source[by_name[name]]).body:
                if isinstance(node, ast.ImportFrom):
                    for wanted in (node.module, *(f"{node.module}.{it.name}" for it in node.names)):
                        visit(wanted or "")
            order.append(name)

    visiting: set[str] = set()
    for path in paths:
        visit(module_name(path))
    return order


def _heap(image: Image, source: Image, slot: int) -> Iterator[str]:
    libraries = heap.libraries(image)
    play = Job(
        taped(scripts.weigh_in, slot), prelude=libraries, epilogue=f"{_NAMES}; {heap.RESIDENT}"
    )
    played, bare = wasm.run(image, [play, Job(program=_NAMES, prelude=libraries)])
    order = _import_order(source, [path for path in played["imported"] if "/" in path])
    program = f"{heap.warm_up(order)}{_WEIGH_MODULES}weigh({order!r})"
    lines = wasm.run(image, [Job(program=program, prelude=libraries)])[0]["printed"]
    sizes = {name: int(size) for name, size in map(str.split, lines)}

    resident = played["printed"][-1].split()
    table = [["module", "bytes", "in play"]]
    for name in sorted(sizes, key=lambda name: (name not in resident, -sizes[name])):
        table.append([name, str(sizes[name]), "stays" * (name in resident)])

    total, pools = heap.weights(played)[0], _pool_bytes(played) - _pool_bytes(bare)
    modules = sum(sizes.get(name, 0) for name in resident)
    yield f"Heap in play, {games.ids()[slot]}: {total:,} bytes"
    yield f"  {modules:7,} modules that stay"
    yield f"  {pools:7,} interned names, which are never freed"
    yield f"  {total - modules - pools:7,} objects, and classes that outlive their modules\n"
    yield aligned(table, range(1, 3))


def _pool_bytes(outcome: dict[str, list[str]]) -> int:
    return int(re.findall(r"n_total_bytes=(\d+)", "\n".join(outcome["printed"]))[0])


def _peaks(image: Image, tape: Tape) -> Iterator[str]:
    yield "\nThe last rises of the smallest heap, in a tour of every game:"
    for peak in heap.squeezed(image, tape)["peaks"][-_PEAKS:]:
        where = "boot"
        if peak["step"] >= 0:
            step = tape.steps[peak["step"]]
            where = f"press {peak['step']} ({step.kind}, {games.ids()[step.slot]})"
        yield f"  {peak['bytes']:7,} {where}; the last import was {peak['file']}"


def profile(image: Image, source: Image, slot: int, tape: Tape | None = None) -> Iterator[str]:
    """Text, a piece at a time as it is measured."""
    yield from _heap(image, source, slot)
    tape = tape or taped(scripts.tour)
    for chain in trace.deepest_chains(source, tape)[:_CHAINS]:
        yield f"\nA chain of {len(chain)} calls:\n  " + "\n  ".join(chain)
    yield from _peaks(image, tape)
