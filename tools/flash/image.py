"""The files that make up the firmware on a drive."""

import ast
from collections.abc import Iterator
from functools import lru_cache
from importlib.machinery import PathFinder
from pathlib import Path

from hal.profiles import PROFILES
from tools.art.needs import unneeded
from tools.errors import UserError
from tools.flash.borrowing import renamed, stand_ins
from tools.flash.compiler import Compiler, bundled
from tools.flash.fold import fold, module_name
from tools.flash.join import join
from tools.flash.row import TABLE_FILE, table_of
from tools.flash.strip import board_side, strip
from tools.flash.stub import STUB
from tools.version import version

ROOT = Path(__file__).resolve().parents[2]  # A checkout, or the installed package.
ENTRY_POINTS = ("boot.py", "code.py")
PROFILE_FILE = "hal/installed.py"
LABEL_FILE = "pocket-patience.txt"
FOLDERS = ("hal", "lib", "games")

_POINTER = "lib/app/touch/"  # No supported board has one.
_DATA = ("games/catalogue.txt", "games/deals/*", "lib/app/look/art/*.bin")

Sources = tuple[tuple[str, str], ...]  # Paths with their source, in a form that a cache can hash.


def build_image(profile: str, compiler: Compiler | None = None) -> dict[str, bytes]:
    """The content of every file to install, by its path on the drive. No compiler means source."""
    firmware = _firmware()
    spare = unneeded(PROFILES[profile].size, PROFILES[profile].colours)
    joined = compiler is not None and not compiler.keeps_lines
    modules = dict(_for_screen(firmware, frozenset(spare), joined))
    modules[TABLE_FILE] = table_of(profile)
    entry_points = {name: board_side(_stripped(ROOT / name)) for name in ENTRY_POINTS}
    modules |= _libraries(profile, [*modules.values(), *entry_points.values()])

    image = {name: source.encode() for name, source in entry_points.items()}
    for path, source in modules.items():
        if compiler is None:
            image[path] = source.encode()
        else:
            image[path.removesuffix(".py") + ".mpy"] = _compiled(path, source, compiler, firmware)
    image |= {path: content for path, content in _data().items() if path not in spare}
    image[PROFILE_FILE] = f'PROFILE = "{profile}"\nVERSION = "{version()}"\n'.encode()
    image[LABEL_FILE] = _label(profile, compiler).encode()
    return dict(sorted(image.items()))


@lru_cache(maxsize=32)
def _for_screen(firmware: Sources, spare: frozenset[str], joined: bool) -> Sources:
    modules = {
        path: source
        for path, source in firmware
        if path not in spare and not path.startswith(_POINTER)
    }
    return tuple((join(modules) if joined else modules).items())


def _compiled(path: str, source: str, compiler: Compiler, firmware: Sources) -> bytes:
    if not (compiler.keeps_names or path.startswith("lib/adafruit_")):
        source = renamed(source, _stand_ins(firmware))
    return compiler.compile(path, source)


@lru_cache(maxsize=1)
def _stand_ins(firmware: Sources) -> dict[str, str]:
    catalogue = (ROOT / _DATA[0]).read_text(encoding="utf-8")
    classes = [line.split("|")[1] for line in catalogue.splitlines() if "|" in line]
    sources = {path: source for path, source in firmware if not path.startswith(_POINTER)}
    outside = [_stripped(ROOT / name) for name in ENTRY_POINTS] + [STUB.decode(), "PROFILE VERSION"]
    outside += [sources["hal/profile.py"]]  # Settings reach its fields by names that they work out.
    for profile in PROFILES:
        outside += _libraries(profile, list(sources.values())).values()
    return stand_ins(sources, [*classes, *dict.fromkeys(outside)])


def portable_files(hal: tuple[str, ...]) -> dict[str, bytes]:
    """The app and the games, with another HAL's files. Constants keep their names, for its use."""
    files = [*_sources("lib"), *_sources("games"), *(ROOT / path for path in hal)]
    return {path: source.encode() for path, source in _runnable(files).items()} | _data()


def _label(profile: str, compiler: Compiler | None) -> str:
    """For a person who opens the drive."""
    return (
        f"Pocket Patience {version()}, {'compiled' if compiler else 'as source'}\n"
        f"Profile {profile}: {PROFILES[profile].title}\n"
        "Install and update it with `patience flash`.\n"
    )


def source_of(path: str, compiled: bytes) -> str | None:
    """The source from which the bundled compiler makes exactly this file of a drive, if any."""
    name, firmware = path.removesuffix(".mpy") + ".py", _firmware()
    if name == TABLE_FILE:
        candidates = [table_of(profile) for profile in PROFILES if profile.encode() in compiled]
    elif name.startswith("lib/adafruit_"):
        module = name.removeprefix("lib/").removesuffix(".py").replace("/", ".")
        candidates = [_stripped(file) for found, file in _library_files(module) if found == name]
    else:
        screens = (frozenset(unneeded((128, 128), colours)) for colours in (2, 16))
        forms = [firmware, *(_for_screen(firmware, spare, True) for spare in screens)]
        candidates = [source for form in forms for found, source in form if found == name]
    for compiler in (bundled(), bundled().with_lines()):
        for source in candidates:
            if _compiled(name, source, compiler, firmware) == compiled:
                return source
    return None


def _firmware() -> Sources:
    """Without the modules that are left empty: a board can import a folder with no __init__."""
    sources = _runnable([file for folder in FOLDERS for file in _sources(folder)])
    sources.pop(PROFILE_FILE, None)
    return _fold_once(tuple(sources.items()))


def _sources(folder: str) -> list[Path]:
    return _visible((ROOT / folder).rglob("*.py"))


def _runnable(files: list[Path]) -> dict[str, str]:
    """What still needs `typing` once stripped is for type checkers: a board could not import it."""
    sources = {file.relative_to(ROOT).as_posix(): _stripped(file) for file in files}
    return {path: source for path, source in sources.items() if "typing" not in imports(source)}


def _data() -> dict[str, bytes]:
    files = _visible(file for pattern in _DATA for file in ROOT.glob(pattern))
    return {file.relative_to(ROOT).as_posix(): file.read_bytes() for file in files}


@lru_cache(maxsize=1)
def _fold_once(sources: Sources) -> Sources:
    folded = fold(dict(sources))
    imported = {name for source in folded.values() for name in imports(source)}
    return tuple(
        (path, source)
        for path, source in folded.items()
        if source.strip() or (module_name(path) in imported and "__init__" not in path)
    )


def _libraries(profile: str, firmware: list[str]) -> dict[str, str]:
    """The Adafruit modules that the firmware imports, and those that they import in turn."""
    drivers = {known.driver for known in PROFILES.values()}
    wanted = {name for source in firmware for name in imports(source) if name not in drivers}
    wanted.add(PROFILES[profile].driver or "")
    found: dict[str, str] = {}
    while wanted:
        name = wanted.pop()
        for path, file in _library_files(name) if name.startswith("adafruit_") else ():
            if path not in found:
                found[path] = _stripped(file)
                wanted |= imports(found[path])
    return found


def _library_files(name: str) -> Iterator[tuple[str, Path]]:
    """The files that `import name` runs. They are not imported here: that would need a board."""
    package, *children = name.split(".")
    spec = PathFinder.find_spec(package)
    if spec is None or spec.origin is None:
        raise UserError(f"the library {package} is not installed; reinstall pocket-patience")
    origin = Path(spec.origin)
    site = origin.parents[1] if spec.submodule_search_locations else origin.parent
    place = site
    for part in (package, *children):
        place /= part
        for file in (place / "__init__.py", place.with_suffix(".py")):
            if file.is_file():
                yield "lib/" + file.relative_to(site).as_posix(), file


@lru_cache(maxsize=512)
def imports(source: str) -> frozenset[str]:
    """Each name in an import statement. `from a import b` gives `a` and `a.b`."""
    names = set()
    for node in _statements(ast.parse(source)):
        if isinstance(node, ast.Import):
            names |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom) and node.module:
            names |= {node.module, *(f"{node.module}.{alias.name}" for alias in node.names)}
    return frozenset(names)


def _statements(node: ast.AST) -> Iterator[ast.AST]:
    yield node
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.expr):
            yield from _statements(child)


def _visible(files: Iterator[Path]) -> list[Path]:
    """Without what editors and macOS leave beside a file."""
    return [file for file in files if not file.name.startswith(".")]


_strip_once = lru_cache(maxsize=512)(strip)


def _stripped(file: Path) -> str:
    try:
        return _strip_once(file.read_text(encoding="utf-8-sig"))
    except (OSError, SyntaxError, UnicodeDecodeError) as error:
        raise UserError(f"cannot prepare {file} for the board: {error}") from None
