"""Put each whole-number constant's value where its name is used.

MicroPython's `const()` does this within one module. Doing it across modules saves a board the
names, which stay in RAM for good, and a dictionary look-up at each use. Lines keep their numbers.
"""

import ast
import re
from collections import Counter
from collections.abc import Iterator

from tools.flash.edits import Edit, Text, inside

_CONSTANT = re.compile(r"_?[A-Z][A-Z0-9_]*")

Constants = dict[str, int]


def fold(sources: dict[str, str]) -> dict[str, str]:
    """`sources` maps paths on the drive to stripped source."""
    trees = {module_name(path): ast.parse(source) for path, source in sources.items()}
    known: dict[str, Constants] = {module: {} for module in trees}
    bindings = {module: _bindings(tree) for module, tree in trees.items()}
    while True:  # A constant may be defined by one from another module.
        found = {module: _constants(trees[module], bindings[module], known) for module in trees}
        if found == known:
            break
        known = found
    uses = {module: _uses(tree, module, known) for module, tree in trees.items()}
    # `load("module").NAME` cannot be followed, so a name that is used like that stays defined.
    looked_up = {
        node.attr
        for module, tree in trees.items()
        for node in inside(tree)
        if isinstance(node, ast.Attribute) and node not in uses[module]
    }
    # So does one that is imported under another name, or anywhere but at the top level.
    imported_late = {
        alias.name
        for tree in trees.values()
        for node in inside(tree)
        if isinstance(node, ast.ImportFrom)
        for alias in node.names
        if alias.asname or node not in tree.body
    }
    imported_late |= {name for tree in trees.values() for name in _unfollowed(tree, known)}
    folded = {}
    for path, source in sources.items():
        module, text = module_name(path), Text(source)
        # Another module's constant is looked up here only if there is an `__all__`.
        bound = bindings[module]
        offered = known[module] if bound["__all__"] else bound
        gone = set(known[module]) - imported_late - looked_up.intersection(offered)
        folded[path] = text.edited(_edits(text, trees[module], uses[module], gone))
    return folded


def _unfollowed(tree: ast.Module, known: dict[str, Constants]) -> Iterator[str]:
    """The constants that it may reach by `from module import *` or by `import module`."""
    attributes = {node.attr for node in inside(tree) if isinstance(node, ast.Attribute)}
    for node in inside(tree):
        if isinstance(node, ast.ImportFrom) and node.names[0].name == "*":
            yield from known.get(node.module or "", ())
        elif isinstance(node, ast.Import):
            for alias in node.names:
                yield from attributes.intersection(known.get(alias.name, ()))


def module_name(path: str) -> str:
    return re.sub(r"^lib/|(/__init__)?\.py$", "", path).replace("/", ".")


def _bindings(tree: ast.Module) -> Counter[str]:
    """How often each name is assigned, deleted or made a parameter."""
    return Counter(
        node.arg if isinstance(node, ast.arg) else node.id
        for node in inside(tree)
        if isinstance(node, ast.arg)
        or (isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load))
    )


def _constants(tree: ast.Module, bound: Counter[str], known: dict[str, Constants]) -> Constants:
    """The module's names, its own or imported, that are bound once and to an int."""
    constants: Constants = {}
    own = set()
    for statement in tree.body:
        match statement:
            case ast.ImportFrom(module=str(module), names=aliases):
                for alias in aliases:
                    if alias.name in known.get(module, ()) and not alias.asname:
                        constants[alias.name] = known[module][alias.name]
            case ast.Assign([ast.Name(name)], expression):
                value = _value(expression, constants)
                if value is not None and _CONSTANT.fullmatch(name) and bound[name] == 1:
                    constants[name] = value
                    own.add(name)
    return {name: value for name, value in constants.items() if bound[name] == (name in own)}


def _value(expression: ast.expr, constants: Constants) -> int | None:
    for node in ast.walk(expression):
        match node:
            case ast.BinOp() | ast.UnaryOp() | ast.operator() | ast.unaryop() | ast.Load():
                pass
            case ast.Constant(value) if type(value) is int:
                pass
            case ast.Name(name) if name in constants:
                pass
            case _:
                return None
    value = eval(ast.unparse(expression), {}, constants)
    return value if type(value) is int else None


def _uses(tree: ast.Module, module: str, known: dict[str, Constants]) -> dict[ast.expr, int]:
    """The value of each `NAME` and `module.NAME` that is a constant."""
    imported = {
        alias.asname or alias.name: known.get(f"{statement.module}.{alias.name}", {})
        for statement in tree.body
        if isinstance(statement, ast.ImportFrom)
        for alias in statement.names
    }
    uses: dict[ast.expr, int] = {}
    for node in inside(tree):
        match node:
            case ast.Name(name, ast.Load()) if name in known[module]:
                uses[node] = known[module][name]
            case ast.Attribute(ast.Name(owner), name) if name in imported.get(owner, ()):
                uses[node] = imported[owner][name]
    return uses


def _defines(statement: ast.stmt, names: set[str]) -> bool:
    match statement:
        case ast.Assign([ast.Name(name)]):
            return name in names
    return False


def _edits(
    text: Text, tree: ast.Module, uses: dict[ast.expr, int], gone: set[str]
) -> Iterator[Edit]:
    replaced: set[ast.AST] = set()
    for statement in tree.body:
        if _defines(statement, gone | {"__all__"}):
            yield text.cut(*text.span(statement))
        elif isinstance(statement, ast.ImportFrom):
            needed = [ast.unparse(alias) for alias in statement.names if alias.name not in gone]
            if len(needed) < len(statement.names):
                shorter = f"from {statement.module} import {', '.join(needed)}"
                yield text.cut(*text.span(statement), shorter if needed else "")
        else:
            continue
        replaced.update(ast.walk(statement))
    owners = {node.value for node in inside(tree) if isinstance(node, ast.Attribute)}
    for node in uses.keys() - replaced:
        bare = uses[node] >= 0 and node not in owners
        yield text.cut(*text.span(node), ("{}" if bare else "({})").format(uses[node]))
