"""Boots a drive in this process, with nothing to import but what a board has."""

import importlib
import traceback
from pathlib import Path
from types import CodeType
from typing import Any

from sim.virtual import blinka
from sim.virtual.importer import Importer, compiled, find_in
from sim.virtual.native.chip import chip
from sim.virtual.native.device import Device
from sim.virtual.native.modules import Module
from sim.virtual.spec import LIBRARIES, describe, installed, is_flashed

# Built into every board that has a profile, and near enough to CPython's.
STANDARD_MODULES = ("array", "binascii", "collections", "errno", "io", "json", "math", "struct")
_DEVICE_PACKAGES = ("games", "hal")


def _standard_module(name: str) -> Any:
    if name not in STANDARD_MODULES:
        raise ImportError(f"no module named '{name}'")
    return importlib.import_module(name)


class _Drive(Importer):
    """CPython cannot run an .mpy, so it runs the source that compiles to exactly those bytes."""

    root: Path

    def compile(self, path: Path) -> CodeType:
        if path.suffix != ".mpy":
            return super().compile(path)
        from tools.flash.image import source_of

        source = source_of(path.relative_to(self.root).as_posix(), path.read_bytes())
        if source is None:
            raise ValueError(
                f"{path} was not compiled from this firmware; flash the drive again, "
                "or boot it on MicroPython with run_script"
            )
        return compiled(source, str(path))


class CPython:
    def __init__(self, folder: Path, use_blinka: bool) -> None:
        self.folder = folder
        self.use_blinka = use_blinka
        self.imported: dict[str, Path | None] = {}

    def display_modules(self) -> dict[str, Any] | None:
        return blinka.display_modules() if self.use_blinka else None

    def reset(self, modules: dict[str, Any], replaced: dict[str, Any]) -> None:
        self.importer = importer = _Drive(self._locate, _standard_module)
        importer.root = self.folder
        importer.imported = self.imported
        importer.builtins.update(replaced, next=lambda iterator: next(iterator))
        if self.use_blinka:
            importer.builtins["memoryview"] = blinka.view_of
        importer.modules.update(
            modules,
            gc=Module(
                collect=lambda: None,
                mem_free=lambda: 0,
                mem_alloc=lambda: chip.heap_used,
                enable=lambda: None,
                disable=lambda: None,
            ),
            micropython=Module(const=lambda value: value),
            sys=Module(
                modules=importer.modules,
                implementation=Module(name="circuitpython", version=chip.version),
            ),
        )

    def _locate(self, name: str) -> Path | None:
        flashed = is_flashed(self.folder)
        if name in LIBRARIES and not flashed:
            return installed(name)
        at_root = find_in(self.folder, name) if flashed or name in _DEVICE_PACKAGES else None
        return at_root or find_in(self.folder / "lib", name)

    def load(self, name: str) -> Any:
        """A module as the firmware sees it."""
        return self.importer.load(name)

    def run(self, name: str, names: dict[str, Any]) -> None:
        self.importer.run(self.folder / name, names)

    def format_exception(self, error: BaseException) -> str:
        return "".join(traceback.format_exception(error))


def power_on(
    folder: Path, profile: str = "pico", *, blinka: bool = True, boot: bool = True, **options: Any
) -> Device:
    """A device that has run boot.py and code.py, unless `boot` is false."""
    device = Device(describe(folder, profile, **options), CPython(folder, blinka))
    if boot:
        device.boot()
    return device
