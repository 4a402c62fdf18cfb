"""Heap, stack and allocation, counted on 32-bit MicroPython. These figures repeat exactly."""

import re
from dataclasses import replace
from typing import Any

import games
from tools.bench import scripts, wasm
from tools.bench.figures import KB, Figures, worst
from tools.bench.fullest import fullest_save
from tools.bench.scripts import SLOTS, taped
from tools.bench.tape import Tape
from tools.bench.wasm import Image, Job, module_name

IDS = games.ids()

RESIDENT = "print(*sys.modules)"
_WARM_UP = """\
known = set(sys.modules)
for name in {names!r}:
    __import__(name)
    host.collect()
for name in set(sys.modules) - known:
    del sys.modules[name]
"""
_ENGINE = """\
import host
for name in {modules!r}:
    __import__(name)
import sys
def from_engine(module, name):
    return getattr(sys.modules.get(module) or sys.modules["engine.game"], name)  # Once joined.
load, unload = from_engine("engine.modules", "load"), from_engine("engine.modules", "unload")
Session = from_engine("engine.session", "Session")
session = Session()
session.start(load("games").rules({slot})(1))
unload("games")
for _ in range(100):
    for move in session.game.moves()[-1:]:
        session.apply(move)
    session.unsaved.clear()
print(host.kept())
"""
_SAVES = """\
from engine.store import Store
class Storage:
    def journal(self):
        return self.read(0, -4096, None)
    def read(self, bank, start, end):
        with open("save.bin", "rb") as file:
            file.seek(start, 2 if start < 0 else 0)
            return b"" if bank else file.read(end - start if end else -1)
store = Store(Storage(), load("games"))
store.survey()
"""
_ROOM_FOR_ALL = 250_000  # Bytes of heap, so that all which can be loaded ahead is.
_SAVING = ("engine.store", "engine.saves")


def libraries(image: Image) -> str:
    """A program that imports the Adafruit libraries, and holds on to them."""
    names = [module_name(path) for path in image if path.startswith("lib/adafruit_")]
    return f"libraries = [__import__(name, None, None, True) for name in {names!r}]"


def warm_up(names: list[str]) -> str:
    """A program that imports modules and forgets them, which leaves their names interned."""
    return _WARM_UP.format(names=names)


def weights(outcome: dict[str, Any]) -> list[int]:
    return [result["kept"] for result in outcome["results"] if result["kept"]]


def in_play(image: Image, slots: range = SLOTS) -> Figures:
    """The whole firmware after a boot into each game, and then its engine and its saves alone."""
    roomy = Job(prelude=libraries(image), epilogue=RESIDENT, capacity=_ROOM_FOR_ALL)
    jobs = [replace(roomy, tape=taped(scripts.weigh_in, slot)) for slot in slots]
    outcomes = dict(zip(slots, wasm.run(image, jobs), strict=True))
    probes = []
    for slot, outcome in outcomes.items():
        resident = sorted(re.findall(r"\bengine\.\S+", outcome["printed"][-1]))
        modules = [name for name in resident if not name.startswith(_SAVING)]
        program = _ENGINE.format(modules=modules, slot=slot)
        probes.append(Job(program=program, epilogue=_SAVES + "print(host.kept())", bare=True))
    weighed = wasm.run(image | {"save.bin": fullest_save(slots[0])}, probes)
    engines = [[int(line) / KB for line in outcome["printed"]] for outcome in weighed]
    return {
        "firmware_heap_kb": worst({IDS[slot]: weights(outcomes[slot])[0] / KB for slot in slots}),
        "engine_heap_kb": worst(
            {IDS[slot]: kb[0] for slot, kb in zip(slots, engines, strict=True)}
        ),
        "saves_heap_kb": max(with_saves - alone for alone, with_saves in engines),
    }


def squeezed(image: Image, tape: Tape) -> dict[str, Any]:
    """The firmware keeps less loaded on a small heap, so it is told that it has one."""
    return wasm.run(image, [Job(tape, tight=True, capacity=wasm.SMALL_HEAP)])[0]


def peak(image: Image, tape: Tape | None = None) -> Figures:
    """The smallest heap, and the most stack, for a tour of every game and page."""
    outcome = squeezed(image, tape or taped(scripts.tour))
    return {
        "boot_heap_kb": outcome["peaks"][-1]["bytes"] / KB,
        "stack_bytes": outcome["stack_bytes"],
        "toured_heap_kb": max(weights(outcome)) / KB,
    }


def leak(image: Image, presses: int = 10_000, changes: int = 100) -> Figures:
    names = [module_name(path) for path in image if "/" in path and path.endswith("py")]
    job = Job(taped(scripts.marathon, presses, changes), prelude=warm_up(names))
    before, after = weights(wasm.run(image, [job])[0])
    return {"leak_bytes": max(0, after - before)}
