"""Gives the compiled firmware names that CircuitPython already has in flash.

Any other name takes heap for good, in a table that grows by doubling. Ours would take some 30 KB,
and late in a game the next doubling finds no room. Each name has one stand-in throughout. A name
that could mean anything outside our own code, or be reached by its text, is left alone.
"""

import ast
import io
import re
import tokenize
from array import array
from collections.abc import Iterator
from pathlib import Path

BUILT_IN = Path(__file__).with_name("builtin_names.txt").read_text().partition("\n")[2].split()
_TYPES = (str, bytes, bytearray, memoryview, array, int, list, dict, set, OSError, io.BytesIO)
# The compiler knows these, or the interpreter may look them up on any object.
_SPECIAL = "const super micropython send throw close keys read readinto write ioctl value"
# What the virtual board, and the programs that it is given, ask of a running app.
_SEEN_FROM_OUTSIDE = "step start page moving session game won moves cells number table store slot"
# A game that uses one of these may put a name together as it runs. Those that we check do not.
_REFLECTS = re.compile(r"\b(\w{3}attr|format\w*|globals|locals|vars|eval|exec|__dict__)\b|%\(|\*\*")
_CHECKED = ("games/__init__.py", "games/column_rules.py", "games/ways.py", "games/hints/")


def stand_ins(sources: dict[str, str], texts: list[str]) -> dict[str, str]:
    """`sources` are by path. Every word of `texts` keeps its meaning."""
    trees = [ast.parse(source) for source in sources.values()]
    kept = {*BUILT_IN, *_words(_SEEN_FROM_OUTSIDE, *sources, *texts)}
    kept.update(*map(dir, _TYPES), *map(_spelt_out, trees))
    for path, source in sources.items():
        if path.startswith("games/") and not path.startswith(_CHECKED) and _REFLECTS.search(source):
            kept |= _words(source)
    ours = {name for tree in trees for name in _defined(tree) if not name.startswith("__")}
    taken = _words(_SPECIAL, *sources.values(), *texts)
    free = (name for name in BUILT_IN if name not in taken)
    return dict(zip(sorted(ours - kept, key=lambda name: (-len(name), name)), free, strict=False))


def renamed(source: str, names: dict[str, str]) -> str:
    lines = source.splitlines(keepends=True)
    for token in reversed(list(tokenize.generate_tokens(io.StringIO(source).readline))):
        if token.type == tokenize.NAME and token.string in names:
            (row, start), (_, end) = token.start, token.end
            lines[row - 1] = lines[row - 1][:start] + names[token.string] + lines[row - 1][end:]
    return "".join(lines)


def _words(*texts: str) -> set[str]:
    return {word for text in texts for word in re.findall(r"\w+", text)}


def _spelt_out(tree: ast.AST) -> set[str]:
    """The names that a module may look up by their text, as a route does."""
    found: set[str] = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.JoinedStr):
            found |= _words(ast.unparse(node))
        elif isinstance(node, ast.Constant) and re.fullmatch(r"[\w.]+", str(node.value)):
            found |= _words(str(node.value))
    return found


def _defined(tree: ast.Module) -> Iterator[str]:
    """All but local variables, which have no name once compiled."""
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            yield node.name
        elif isinstance(node, ast.arg):
            yield node.arg
        elif isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
            yield node.attr
        if isinstance(node, ast.Module | ast.ClassDef):
            assignments = (
                each for each in node.body if isinstance(each, ast.Assign | ast.AnnAssign)
            )
            for part in (part for each in assignments for part in ast.walk(each)):
                if isinstance(part, ast.Name) and isinstance(part.ctx, ast.Store):
                    yield part.id
