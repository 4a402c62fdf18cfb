"""Give short, shared names to what nothing outside a module can see, before a board loads it.

A board keeps every distinct name that it has loaded for good, at some 17 bytes each. Those of
parameters, local variables and private things number hundreds, and a few dozen can stand for them
all. A name stays as it is wherever there is any doubt.
"""

import ast
import builtins
import re
import string
import tokenize
from collections.abc import Iterator
from itertools import count, product

from tools.flash.edits import Edit, Text, inside

_PRIVATE = re.compile(r"_[A-Za-z]\w*")

Trees = dict[str, ast.Module]


def shorten(sources: dict[str, str], others: list[str]) -> dict[str, str]:
    """`sources` maps paths to stripped source. `others` run beside them, and are not changed."""
    trees = {path: ast.parse(source) for path, source in sources.items()}
    fixed = {name for tree in trees.values() for name in _seen_from_outside(tree)}
    fixed |= {word for source in others for word in _words(source) if word.startswith("_")}
    fixed |= {name for source in others for name in _keywords(ast.parse(source))}
    taken = {word for source in (*sources.values(), *others) for word in _words(source)}
    families, strays = _families(trees)
    fixed |= {word for path in strays for word in _words(sources[path]) if word.startswith("_")}

    shortened = {}
    for family in families:
        words = {word for path in family for word in _words(sources[path])}
        private = sorted(filter(_PRIVATE.fullmatch, words - fixed))
        short = dict(zip(private, _fresh(string.ascii_letters, taken), strict=False))
        for path in family:
            text = Text(sources[path])
            renamer = _Locals(text, fixed | short.keys(), _globals(trees[path]), taken)
            edits = renamer.edits(trees[path])
            shortened[path] = text.edited([*edits, *_private_edits(text, short)])
    return shortened


def _words(source: str) -> set[str]:
    return set(re.findall(r"\w+", source))


def _fresh(alphabet: str, taken: set[str]) -> Iterator[str]:
    names = ("_" + "".join(end) for size in count(1) for end in product(alphabet, repeat=size))
    return (name for name in names if name not in taken)


def _keywords(tree: ast.Module) -> set[str]:
    return {node.arg for node in inside(tree) if isinstance(node, ast.keyword) and node.arg}


def _seen_from_outside(tree: ast.Module) -> Iterator[str]:
    """Names that are passed by keyword, imported, spelt in a string or used on another object."""
    yield from _keywords(tree)
    for node in inside(tree):
        match node:
            case ast.alias(name) | ast.ImportFrom(module=str(name)):
                yield from name.split(".")
            case ast.Constant(str(text)) if text.isidentifier():
                yield text
            case ast.JoinedStr():
                yield from _words(ast.unparse(node))
            case ast.Attribute(owner, name) if name.startswith("_"):
                if ast.unparse(owner) not in ("self", "super()"):
                    yield name


def _families(trees: Trees) -> tuple[list[set[str]], set[str]]:
    """Modules whose classes inherit from each other, and those with a base that is unknown."""
    classes = {
        path: [node for node in inside(tree) if isinstance(node, ast.ClassDef)]
        for path, tree in trees.items()
    }
    family = {path: {path} for path in trees}
    strays = set()
    for path, tree in trees.items():
        aliases = {node.asname for node in inside(tree) if isinstance(node, ast.alias)}
        for base in (base for made in classes[path] for base in made.bases):
            name = ast.unparse(base).rpartition(".")[2]
            homes = [home for home in trees if any(made.name == name for made in classes[home])]
            if name in aliases or not (homes or hasattr(builtins, name)):
                strays.add(path)
            joined = family[path].union(*(family[home] for home in homes))
            family.update(dict.fromkeys(joined, joined))
    return [members for path, members in family.items() if path == min(members)], strays


def _private_edits(text: Text, short: dict[str, str]) -> Iterator[Edit]:
    if short.keys() & _words(text.source):
        for token in text.tokens:
            if token.type == tokenize.NAME and token.string in short:
                yield text.at(*token.start), text.at(*token.end), short[token.string]


def _globals(tree: ast.Module) -> set[str]:
    """The names that a function of this module may find outside itself, and some more."""
    found = set(dir(builtins))
    for statement in tree.body:
        if isinstance(statement, ast.FunctionDef | ast.ClassDef):
            found.add(statement.name)
            continue
        for node in ast.walk(statement):
            found |= {node.id} if isinstance(node, ast.Name) else _bound_by_word(node)
    return found | {
        name for node in inside(tree) if type(node) is ast.Global for name in node.names
    }


class _Locals:
    """Numbers each function's variables. One inside another goes on from the outer one's."""

    def __init__(self, text: Text, fixed: set[str], outside: set[str], taken: set[str]) -> None:
        self._text = text
        self._outside = outside
        self._fixed = fixed | {"self"}  # CircuitPython has this one in its flash.
        self._taken = taken

    def edits(self, node: ast.AST, names: dict[str, str] | None = None) -> Iterator[Edit]:
        names = names or {}
        if isinstance(node, ast.FunctionDef | ast.Lambda):
            yield from self._function(node, names)
        elif isinstance(node, ast.Name) and node.id in names:
            yield *self._text.span(node), names[node.id]
        else:
            for child in ast.iter_child_nodes(node):
                yield from self.edits(child, names)

    def _function(
        self, function: ast.FunctionDef | ast.Lambda, outer: dict[str, str]
    ) -> Iterator[Edit]:
        parameters = [node for node in ast.iter_child_nodes(function.args) if type(node) is ast.arg]
        body = [function.body] if isinstance(function, ast.Lambda) else function.body
        names = dict(outer)  # A parameter that hides an outer one takes its name too.
        fresh = (name for name in _fresh(string.digits, self._taken) if name not in outer.values())
        spelt = {word for node in inside(function) for word in _bound_by_word(node)}
        stores = [node for node in inside(function) if isinstance(node, ast.Name)]
        assigned = {node.id for node in stores if isinstance(node.ctx, ast.Store)} - self._outside
        if "*" in self._outside:  # Any of them may also be a global.
            assigned = set()
        for name in [parameter.arg for parameter in parameters] + sorted(assigned):
            if not (name in self._fixed or name in spelt or name in names):
                names[name] = next(fresh)
        for parameter in parameters:
            if parameter.arg in names:
                yield *self._text.span(parameter), names[parameter.arg]
        for part in ast.iter_child_nodes(function):
            yield from self.edits(part, names if part in body else outer)


def _bound_by_word(node: ast.AST) -> set[str]:
    """Names that a statement binds in a way that renaming each `ast.Name` would miss or break."""
    match node:
        case ast.Global(names) | ast.Nonlocal(names):
            return set(names)
        case ast.alias(name, asname):
            return {asname or name.partition(".")[0]}
        case ast.FunctionDef(name) | ast.ExceptHandler(name=str(name)):
            return {name}
        case ast.ClassDef():
            return _words(ast.unparse(node))
    return set()
