"""Boots a drive on real MicroPython: the 64-bit program, or the 32-bit WebAssembly build."""

import json
import os
import shutil
import subprocess
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from sim import node
from sim.node import find_wasm as find_wasm
from sim.virtual.spec import LIBRARIES, describe, installed, is_flashed

_HERE = Path(__file__).parent
_FIRMWARE = ("boot.py", "code.py", "games", "hal", "lib")

_PRELUDE = """\
import json, sys
sys.path.insert(0, {root!r})
from native.device import Device
from native.interpreter import MicroPython
def say(value):
    json.dump(value, sys.stdout)
    sys.stdout.write("\\n")
with open({root!r} + "/spec.json") as file:
    device = Device(json.load(file), MicroPython({root!r} + "/drive"))
"""
_SCRIPT = """\
device.boot()
device.press({script!r})
game = getattr(getattr(device.app, "session", None), "game", None)
say(device.shots)
say(device.console)
say(bool(game and game.won()))
say(device.chip.nvm.contents.hex() if device.chip.nvm else "")
"""


class RunError(Exception):
    """MicroPython is missing, or a program failed on it."""


@dataclass
class Result:
    shots: list[list[int]]
    console: list[str]
    won: bool
    nvm: bytes


def find_micropython() -> str | None:
    return shutil.which(os.environ.get("MICROPYTHON") or "micropython")


def run_script(folder: Path, profile: str, script: str, **options: Any) -> Result:
    """Boot, and then `Device.press` the script."""
    shots, console, won, nvm = run_programs(
        folder, profile, [_SCRIPT.format(script=script)], **options
    )
    return Result(shots, console, won, bytes.fromhex(nvm))


def run_programs(
    folder: Path,
    profile: str,
    programs: Sequence[str],
    *,
    wasm: bool | Path = False,
    heap_bytes: int = 4_000_000,
    stack_words: int = 2048,
    seconds: float = 300,
    **options: Any,
) -> list[Any]:
    """All that the programs pass to `say`.

    `wasm` may be the path of micropython.mjs. That build frees garbage only between programs,
    grows past `heap_bytes`, and is alone in heeding `stack_words`.
    """
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch)
        _stage(folder, root)
        (root / "spec.json").write_text(json.dumps(describe(folder, profile, **options)))
        sources = [_PRELUDE.format(root="/board" if wasm else root.as_posix()), *programs]
        if wasm:
            files = {
                f"board/{file.relative_to(root).as_posix()}": file.read_bytes()
                for file in root.rglob("*")
                if file.is_file()
            }
            job = {"programs": sources, "heapsize": heap_bytes, "pystack": stack_words}
            build = wasm if isinstance(wasm, Path) else None
            done = node.run_with_micropython(_HERE / "wasm.mjs", files, job, build, seconds)
        else:
            program = find_micropython()
            if not program:
                raise RunError("needs micropython on the PATH, or $MICROPYTHON set to it")
            (root / "main.py").write_text("\n".join(sources), encoding="utf-8")
            command = [program, "-X", f"heapsize={heap_bytes}", str(root / "main.py")]
            done = subprocess.run(command, capture_output=True, text=True, timeout=seconds)
    if done.returncode:
        raise RunError((done.stdout[-500:] + done.stderr[-2000:]).strip())
    return [json.loads(line) for line in done.stdout.splitlines()]


def _stage(folder: Path, root: Path) -> None:
    _copy(_HERE / "native", root)
    (root / "__future__.py").write_text("annotations = True\n")
    if is_flashed(folder):
        shutil.copytree(folder, root / "drive")
        for module in (root / "drive").rglob("*.mpy"):
            module.write_bytes(node.for_micropython(module.name, module.read_bytes()))
        return
    for name in _FIRMWARE:
        _copy(folder / name, root / "drive")
    for name in LIBRARIES:
        _copy(installed(name), root / "drive" / "lib")


def _copy(source: Path, into: Path) -> None:
    into.mkdir(parents=True, exist_ok=True)
    if source.is_dir():
        shutil.copytree(source, into / source.name, ignore=shutil.ignore_patterns("__pycache__"))
    else:
        shutil.copy(source, into)
