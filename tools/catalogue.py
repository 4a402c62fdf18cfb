"""Checks `games/catalogue.txt`, which people edit. The firmware takes it on trust."""

import importlib
import re
import traceback
from collections.abc import Iterator
from pathlib import Path
from types import ModuleType
from typing import NoReturn

from engine.game import Game
from tools.descriptions import fault
from tools.errors import UserError

FILE = Path(__file__).resolve().parents[1] / "games" / "catalogue.txt"

_ENTRY = re.compile(r"([A-Za-z][\w-]*) \| (\w+)\.(\w+) \| \S.*")
_SUMMARY = re.compile(r"\s+\[\s*(.*?)\s*\]\s*(.*)")
_LETTERS = 21


def check(path: Path = FILE) -> None:
    ids = set()
    # The whole file comes first, because importing any game reads it.
    for number, game_id, module, name in list(_entries(path)):
        if game_id in ids:
            _refuse(number, f"the id {game_id} is taken")
        ids.add(game_id)
        if not FILE.with_name(f"{module}.py").is_file():
            _refuse(number, f"there is no file games/{module}.py")
        found = getattr(_imported(module), name, None)
        if not (isinstance(found, type) and issubclass(found, Game)):
            _refuse(number, f"games/{module}.py has no game called {name}")
        if cause := fault(found):
            raise UserError(f"games/{module}.py: {name} cannot work: {cause}")
    if not ids:
        raise UserError("games/catalogue.txt lists no game")


def _imported(module: str) -> ModuleType:
    try:
        return importlib.import_module(f"games.{module}")
    except SyntaxError as error:
        where, line, cause = error.filename, error.lineno, error.msg
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        ours = [frame for frame in frames if Path(frame.filename).parent == FILE.parent]
        where, line = (ours[-1].filename, ours[-1].lineno) if ours else (None, None)
        cause = f"{type(error).__name__}: {error}"
    place = f", line {line}" if line else ""
    raise UserError(f"games/{Path(where or f'{module}.py').name}{place}: {cause}")


def _entries(path: Path) -> Iterator[tuple[int, str, str, str]]:
    for number, line in enumerate(path.read_bytes().split(b"\n"), 1):
        try:
            text = line.decode().rstrip()
        except UnicodeDecodeError:
            _refuse(number, "it is not UTF-8 text")
        if "\r" in text:
            _refuse(number, "lines must end in LF or CRLF, not in CR alone")
        if entry := _ENTRY.fullmatch(text):
            yield number, entry[1], entry[2], entry[3]
        elif (summary := _SUMMARY.fullmatch(text)) and max(map(len, summary.groups())) > _LETTERS:
            _refuse(number, f"a family and its line have at most {_LETTERS} letters each")
        elif " | " in text and text[0].isspace():
            _refuse(number, "an entry is not indented")
        elif text.removeprefix("\ufeff")[:1] not in "# \t":
            _refuse(number, "an entry is `id | module.Class | Name`, and its help is indented")


def _refuse(number: int, cause: str) -> NoReturn:
    raise UserError(f"games/catalogue.txt, line {number}: {cause}")
