"""Plays a tape on `sim.virtual`'s board, to count bytes on the bus and calls on the stack."""

import contextlib
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from types import CodeType, FrameType

from sim.board_saves import Places, from_board, onto_board
from sim.virtual import power_on
from tools.bench.figures import Figures
from tools.bench.scripts import taped, tour
from tools.bench.tape import ENTROPY, Tape
from tools.bench.wasm import Image, module_name
from tools.errors import UserError

_MAIN = ["code:<module>", "app.loop:App.run"]


@contextlib.contextmanager
def _drive(source: Image) -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as name:
        for path, content in {**source, "boot_out.txt": b""}.items():
            file = Path(name, path)
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(content)
        yield Path(name)


def _play(drive: Path, tape: Tape) -> tuple[list[int], bytes]:
    nvm, file = onto_board(tape.saved_before)
    device = power_on(drive, blinka=False, boot=False, draws=False, nvm=nvm, file=file)
    device.modules["os"].urandom = lambda size: ENTROPY
    device.boot()
    sent = []
    for step in tape.steps:
        before = device.chip.bus_bytes
        device.press(step.word)
        if device.console:
            cause = device.console[0].strip().splitlines()[-1]
            raise UserError(f"the firmware failed on the virtual board: {cause}")
        sent.append(device.chip.bus_bytes - before)
    assert device.chip.nvm is not None
    return sent, from_board(Places(bytes(device.chip.nvm.contents), device.chip.drive.contents))


def bus_bytes(source: Image, tape: Tape) -> list[int]:
    """What each step sends."""
    with _drive(source) as drive:
        sent, saved = _play(drive, tape)
    tape.check(saved, "on the virtual board")
    return sent


def deepest_chains(source: Image, tape: Tape) -> list[list[str]]:
    """The longest chains of calls in the firmware's own files, longest first."""
    chains: dict[CodeType, list[CodeType]] = {}  # By the function that ends them.
    stack: list[CodeType] = []

    def watch(frame: FrameType, event: str, argument: object) -> None:
        if event == "call":
            code = frame.f_code
            if code.co_filename.startswith(root):
                stack.append(code)
                if len(stack) > len(chains.get(code, ())):
                    chains[code] = list(stack)
        elif event == "return" and stack and frame.f_code is stack[-1]:
            stack.pop()

    with _drive(source) as drive:
        root = str(drive)
        sys.setprofile(watch)
        try:
            _play(drive, tape)
        finally:
            sys.setprofile(None)
    # After the boot the virtual board calls `step` itself, where a real one is in `run`.
    named = [[_named(code, root) for code in chain] for chain in chains.values()]
    whole = [chain if chain[0] == _MAIN[0] else _MAIN + chain for chain in named]
    return sorted(whole, key=lambda chain: (-len(chain), chain))


def _named(code: CodeType, root: str) -> str:
    module = module_name(Path(code.co_filename).relative_to(root).as_posix())
    return f"{module}:{code.co_qualname.replace('.<locals>', '')}"


def depth(source: Image) -> Figures:
    return {"call_depth": len(deepest_chains(source, taped(tour))[0])}
