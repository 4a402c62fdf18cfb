"""Make `.mpy` files, with the compiler that comes with us or with the user's own."""

import importlib.metadata
import os
import shutil
import subprocess
import tempfile
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from pathlib import Path

from tools.errors import UserError
from tools.flash.fold import module_name

# This release of MicroPython's compiler gives CircuitPython's bytes, but for the first one.
# Later ones do not, so no other will do.
BUNDLED_RELEASE = "1.23.0.post2"

_HEADER = b"C\x06"  # What CircuitPython 9 and 10 load.
_MICROPYTHON = b"M"
_TIMEOUT_SECONDS = 30


class NoCompiler(UserError):
    """The bundled compiler is absent, or does not run on this computer."""


@dataclass(frozen=True)
class Compiler:
    program: str
    is_bundled: bool = False
    keeps_lines: bool = False  # For tracebacks. Each module then stays in its own file too.
    keeps_names: bool = False  # See `borrowing`.

    def with_lines(self) -> "Compiler":
        return replace(self, keeps_lines=True, keeps_names=True)

    def compile(self, path: str, source: str) -> bytes:
        """The `.mpy` for a module."""
        if self.is_bundled:
            return _HEADER[:1] + _run_once(self, path, source)[1:]
        compiled = _run(self, path, source)
        if compiled.startswith(_MICROPYTHON):
            raise self.failure("is MicroPython's compiler")
        if not compiled.startswith(_HEADER):
            raise self.failure("makes files that the board cannot load")
        return compiled

    def failure(self, problem: str) -> UserError:
        if self.is_bundled:
            return UserError(f"mpy-cross {problem}")
        return UserError(
            f"{self.program} {problem}; "
            "get CircuitPython's own, for version 9 or 10, or leave out --mpy-cross"
        )


@cache
def bundled() -> Compiler:
    """The compiler from PyPI's `mpy-cross`, once it has been seen to work. Raises NoCompiler."""
    try:
        package = importlib.metadata.distribution("mpy-cross")
    except importlib.metadata.PackageNotFoundError:
        raise NoCompiler(f"mpy-cross {BUNDLED_RELEASE} is not installed") from None
    if package.version != BUNDLED_RELEASE:
        raise NoCompiler(f"mpy-cross is {package.version}, and only {BUNDLED_RELEASE} will do")
    name = "mpy-cross.exe" if os.name == "nt" else "mpy-cross"
    compiler = Compiler(str(package.locate_file(f"mpy_cross/{name}")), is_bundled=True)
    try:
        compiler.compile("empty.py", "")
    except UserError:
        raise NoCompiler("mpy-cross does not run on this computer") from None
    return compiler


def named(typed: str) -> Compiler:
    """The compiler at a path, or on the PATH."""
    name = os.path.expanduser(typed)
    here = os.path.abspath(name)
    if program := shutil.which(here) or shutil.which(name):
        return Compiler(os.path.abspath(program))
    if os.path.isfile(here):
        raise UserError(f"{name} is not executable; run `chmod +x {name}`")
    raise UserError(f"there is no program {name}; give --mpy-cross the path of the compiler")


def _run(compiler: Compiler, path: str, source: str) -> bytes:
    level = "-O2" if compiler.keeps_lines else "-O3"
    with tempfile.TemporaryDirectory() as scratch:
        given, made = Path(scratch, path), Path(scratch, "module.mpy")
        given.parent.mkdir(parents=True, exist_ok=True)
        given.write_bytes(source.encode())
        try:
            result = subprocess.run(
                [compiler.program, "-o", made, path, level, "-s", module_name(path)],
                cwd=scratch,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                timeout=_TIMEOUT_SECONDS,
            )
        except subprocess.TimeoutExpired:
            raise compiler.failure("did not finish") from None
        except OSError as error:
            raise UserError(
                f"cannot run {compiler.program} ({error.strerror}); is it built for this computer?"
            ) from None
        if result.returncode or not made.is_file():
            said = result.stderr.decode(errors="replace").strip().splitlines() or ["no output"]
            # A syntax error's place is on the line before its name.
            reason = ": ".join(line.strip() for line in said[-2:])
            raise compiler.failure(f"did not compile {path} ({reason})")
        return made.read_bytes()


_run_once = lru_cache(maxsize=512)(_run)
