"""Puts a module's code in place of its import, for compiled files.

CircuitPython collects garbage after each import, so every file costs a Pico some 15 ms however
small it is. Source stays in its own files, since a board has no room to compile large ones.
"""

import ast
from collections.abc import Iterator

from tools.flash.edits import Text, inside
from tools.flash.fold import module_name

# Each is loaded and dropped with its one importer, or with one for each skin.
PARTS = (
    "app.cursor",
    "app.look.colour_cards",
    "app.look.colour_fan",
    "app.look.layouts",
    "app.look.mono_cards",
    "app.look.sheet",
    "app.look.slots",
    "games.column_rules",
    "games.hints.pyramid_sketch",
)


def join(sources: dict[str, str]) -> dict[str, str]:
    """`sources` maps paths to stripped source. A part stays apart wherever there is any doubt."""
    joined = dict(sources)
    for path in sources:
        name = module_name(path)
        if name in PARTS:
            users = {
                user: _with_part(source, name, joined[path])
                for user, source in joined.items()
                if name.rpartition(".")[2] in source and _imports_of(ast.parse(source), name)
            }
            if users and all(users.values()):
                joined |= users
                del joined[path]
    return joined


def _imports_of(tree: ast.Module, name: str) -> list[ast.AST]:
    def names(node: ast.AST) -> list[str]:
        if isinstance(node, ast.ImportFrom):
            return [node.module or "", *(f"{node.module}.{alias.name}" for alias in node.names)]
        return [alias.name for alias in node.names] if isinstance(node, ast.Import) else []

    return [node for node in inside(tree) if name in names(node)]


def _with_part(source: str, name: str, part: str) -> str:
    """Empty unless it has one plain `from name import ...` at the top, and no name would clash."""
    tree = ast.parse(source)
    first, *others = _imports_of(tree, name)
    if others or first not in tree.body or not isinstance(first, ast.ImportFrom):
        return ""
    if first.module != name or any(alias.asname for alias in first.names):
        return ""
    theirs = dict(_globals(ast.parse(part).body, name))
    ours = _globals([statement for statement in tree.body if statement is not first], "")
    if any(theirs.get(bound, origin) != origin for bound, origin in ours):
        return ""
    text = Text(source)
    return text.edited([(*text.span(first), part)])


def _globals(body: list[ast.stmt], module: str) -> Iterator[tuple[str, str]]:
    """Each name that the statements bind, with where its value comes from."""
    for statement in body:
        if isinstance(statement, ast.FunctionDef | ast.ClassDef):
            yield statement.name, module
            continue
        for node in (statement, *inside(statement)):
            if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
                yield node.id, module
            elif isinstance(node, ast.Import | ast.ImportFrom):
                for alias in node.names:
                    yield alias.asname or alias.name, f"{getattr(node, 'module', '')}.{alias.name}"
