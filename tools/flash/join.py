"""Puts a module's code in place of its import, for compiled files.

CircuitPython collects garbage after each import, so even a small file is worth
saving. Source stays in its own files, since a board has no room to compile large ones.
"""

import ast
import builtins
from collections.abc import Iterator

from tools.flash.edits import Text, inside
from tools.flash.fold import module_name

# Each part, with the importers that it is loaded and dropped with. Two are one for each skin.
PARTS = {
    "app.cursor": {"app.table"},
    "app.look.colour_cards": {"app.look.colour_skin"},
    "app.look.colour_fan": {"app.look.colour_table"},
    "app.look.layouts": {"app.look.layouts_mono", "app.look.layouts_colour"},
    "app.look.mono_cards": {"app.look.mono_fan"},
    "app.look.sheet": {"app.look.mono_sheet", "app.look.colour_sheet"},
    "app.look.slots": {"app.look.mono_slots", "app.look.colour_slots"},
    "games.column_rules": {"games.columns"},
    "games.hints.pyramid_sketch": {"games.hints.pyramid"},
}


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
            if set(map(module_name, users)) == PARTS[name] and all(users.values()):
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
    ours = dict(_globals([statement for statement in tree.body if statement is not first], ""))
    if any(theirs.get(bound, origin) != origin for bound, origin in ours.items()):
        return ""
    if any(bound == "*" or hasattr(builtins, bound) for bound in theirs | ours):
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
