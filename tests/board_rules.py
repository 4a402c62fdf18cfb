"""Finds code that CPython or MicroPython would run and CircuitPython would not.

Whether `x in y` is safe depends on what y is, so the types come from mypy.
"""

import ast

from mypy import build, nodes, types
from mypy.modulefinder import BuildSource
from mypy.options import Options
from mypy.server.subexpr import get_subexpressions

from support import ROOT

PORTABLE_MODULES = {"__future__", "array", "binascii", "errno", "gc", "io", "os", "struct", "sys"}
NATIVE_MODULES = {
    *("alarm", "bitmaptools", "board", "busdisplay", "busio", "displayio", "fourwire"),
    *("i2cdisplaybus", "keypad", "microcontroller", "supervisor", "terminalio", "time"),
    *("traceback", "usb_hid", "usb_midi", "adafruit_display_text"),
    *("analogio", "digitalio", "fontio", "storage"),
}
_OURS = {"app", "engine", "games", "hal"}

_TEXT = {
    *("count", "endswith", "find", "format", "index", "isalpha", "isdigit", "islower", "isspace"),
    *("isupper", "join", "lower", "lstrip", "partition", "replace", "rfind", "rindex"),
    *("rpartition", "rsplit", "rstrip", "split", "splitlines", "startswith", "strip", "upper"),
    "center",
}
_METHODS = {  # All that these types have on a board.
    "str": _TEXT | {"encode"},
    "bytes": _TEXT | {"decode", "hex"},
    "bytearray": _TEXT | {"decode", "hex", "append", "extend"},
    "int": {"to_bytes", "from_bytes"},  # A board has bit_length, but MicroPython has not.
}
_BUFFERS = {"bytes", "bytearray", "memoryview"}
_UNSTEPPED = _BUFFERS | {"str", "tuple"}


def _run_time_nodes(node):
    for child in ast.iter_child_nodes(node):
        if not (isinstance(child, ast.If) and ast.unparse(child.test) == "TYPE_CHECKING"):
            yield child
            yield from _run_time_nodes(child)


def untyped_faults(source, may_use_hardware=False):
    allowed = PORTABLE_MODULES | _OURS | (NATIVE_MODULES if may_use_hardware else set())
    for node in _run_time_nodes(ast.parse(source)):
        match node:
            case ast.Import(names) if any(n.name.split(".")[0] not in allowed for n in names):
                yield node.lineno, "import"
            case ast.ImportFrom(module) if module.split(".")[0] not in allowed:
                yield node.lineno, "import"
            case ast.Call(ast.Name("next"), [_, _]):
                yield node.lineno, "next with a default"
            case ast.Call(ast.Attribute(attr="startswith" | "endswith"), [ast.Tuple(), *_]):
                yield node.lineno, "a tuple of prefixes"
            case ast.List(items, ast.Load()) | ast.Tuple(items, ast.Load()) | ast.Set(items) if any(
                isinstance(item, ast.Starred) for item in items
            ):
                yield node.lineno, "syntax"
            case ast.Dict(keys) if None in keys:
                yield node.lineno, "syntax"
            case ast.FunctionDef(args=ast.arguments(posonlyargs=[_, *_])) | ast.Match():
                yield node.lineno, "syntax"


def typed_faults(sources, cache):
    """`sources` maps module names to paths. Yields (module, line, fault)."""
    options = Options()
    options.export_types = options.preserve_asts = options.ignore_missing_imports = True
    options.incremental = False
    options.no_site_packages = True
    options.python_executable = None
    options.cache_dir = str(cache)
    options.mypy_path = [str(ROOT / "lib"), str(ROOT)]
    result = build.build([BuildSource(str(path), name) for name, path in sources.items()], options)
    for name, path in sources.items():
        changes = dict(_changed_subscripts(ast.parse(path.read_text())))
        kinds = {}
        expressions = get_subexpressions(result.files[name])
        for expression in expressions:
            kinds[expression] = _kinds(result.types.get(expression))
        spans = {_span(expression): kinds[expression] for expression in expressions}
        for expression in expressions:
            if fault := _typed_fault(expression, kinds, changes, spans):
                yield name, expression.line, fault


def _span(node):
    if isinstance(node, ast.AST):
        return node.lineno, node.col_offset, node.end_lineno, node.end_col_offset
    return node.line, node.column, node.end_line, node.end_column


def _changed_subscripts(tree):
    """The place of each `del x[...]` with None, and of each `x[...] = y` with y's place."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Delete | ast.Assign):
            for target in node.targets:
                yield _span(target), _span(node.value) if isinstance(node, ast.Assign) else None


def _kinds(found):
    match types.get_proper_type(found):
        case types.UnionType() as union:
            return set().union(*map(_kinds, union.items))
        case types.Instance() as instance:
            return {instance.type.name}
        case types.LiteralType() as literal:
            return _kinds(literal.fallback)
        case types.TupleType():
            return {"tuple"}
    return set()


def _typed_fault(node, kinds, changes, spans):
    if isinstance(node, nodes.MemberExpr):
        for kind in kinds[node.expr] & set(_METHODS):
            if node.name not in _METHODS[kind]:
                return f"{kind}.{node.name}"
    elif isinstance(node, nodes.ComparisonExpr):
        for operator, left, right in node.pairwise():
            if "in" in operator and "int" in kinds[left] and kinds[right] & _BUFFERS - {"bytes"}:
                return "int in a buffer"
    elif isinstance(node, nodes.CallExpr) and isinstance(node.callee, nodes.MemberExpr):
        searches = node.callee.name in ("find", "rfind", "index", "rindex", "count")
        if searches and kinds[node.callee.expr] & _BUFFERS and "int" in kinds[node.args[0]]:
            return "search for an int"
    elif isinstance(node, nodes.IndexExpr):
        is_slice = isinstance(node.index, nodes.SliceExpr)
        if is_slice and node.index.stride and kinds[node.base] & _UNSTEPPED:
            return "stepped slice"
        if "bytearray" in kinds[node.base] and _span(node) in changes:
            value = changes[_span(node)]
            if value is None:
                return "del in a bytearray"
            if is_slice and spans.get(value, set()) & {"list", "tuple", "range"}:
                return "list into a slice"
    return None
