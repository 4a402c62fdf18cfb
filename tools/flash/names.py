"""Lists the names that a board keeps once it has compiled the firmware, for `hal.names`."""

import ast
import keyword
import textwrap
import tokenize
from collections.abc import Iterator

from tools.flash.edits import Text, inside
from tools.flash.fold import module_name

NAMES_FILE = "hal/names.txt"

_LONGEST_KEPT_STRING = 10  # MICROPY_ALLOC_PARSE_INTERN_STRING_LEN
# Their names would take heap from every player, for what few of them ever load.
_SELDOM_LOADED = (
    "hal.",  # The rest of it is loaded by now.
    "adafruit_",
    "app.look.own_drawing",
    "app.screens.fault",
    "app.screens.selftest",
    "app.screens.storage",
    "app.screens.timing",
    "games.hints.generic",
    "games.hints.ruled",
)


def list_names(modules: dict[str, str]) -> str:
    """`modules` maps paths on the drive to source."""
    names = {
        name
        for path, source in modules.items()
        if not module_name(path).startswith(_SELDOM_LOADED)
        for name in _kept(path, source)
        if name.isascii() and name.split() == [name]
    }
    lines = textwrap.wrap(" ".join(sorted(names)), 100, break_on_hyphens=False)
    return "\n".join(lines) + "\n"


def _kept(path: str, source: str) -> Iterator[str]:
    yield module_name(path)
    yield "/" + path if path.startswith("lib/") else path  # As `sys.path` leads to it.
    for token in Text(source).tokens:
        if token.type == tokenize.NAME and not keyword.iskeyword(token.string):
            yield token.string
    for node in inside(ast.parse(source)):
        match node:
            case ast.Constant(str(text)) if len(text) <= _LONGEST_KEPT_STRING:
                yield text
