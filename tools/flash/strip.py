"""Take out of a source file all that a board would parse and then throw away.

The text is edited in place, not regenerated, so a traceback from the board names the same line
as the repository's file.
"""

import ast
import re
import tokenize
from collections.abc import Iterator
from itertools import chain

from tools.flash.edits import Edit, Text

_NOTICE = re.compile(r"SPDX-|copyright|licen[cs]e", re.IGNORECASE)
_FLAG = "TYPE_CHECKING"


def strip(source: str) -> str:
    """`source` without docstrings, annotations, comments and code for type checkers.

    Licence notices at the head of the file stay. Indents become tabs, to save room on the drive.
    """
    text = Text(source.replace("\r\n", "\n"))
    text = Text(text.edited(_comments(text)))
    text = Text(text.edited(_dead_weight(text, ast.parse(text.source))))
    return text.edited(chain(_indentation(text), _trailing_spaces(text))).rstrip() + "\n"


def board_side(source: str) -> str:
    """Of a stripped script that asks whether it is `__main__`, what it does if so.

    A board compiles code.py at every power-on, and each line takes it about a millisecond.
    """
    for statement in ast.parse(source).body:
        if isinstance(statement, ast.If) and "__name__ == '__main__'" in ast.unparse(
            statement.test
        ):
            lines = source.splitlines()
            body = lines[statement.lineno : statement.body[-1].end_lineno]
            kept = ["", *(line.removeprefix("\t") for line in body)]
            lines[statement.lineno - 1 : statement.end_lineno] = kept
            return "\n".join(lines) + "\n"
    return source


def _comments(text: Text) -> Iterator[Edit]:
    in_head = True
    for token in text.tokens:
        in_head = in_head and token.type in (tokenize.COMMENT, tokenize.NL)
        if token.type == tokenize.COMMENT and not (in_head and _NOTICE.search(token.string)):
            yield text.cut(text.at(*token.start), text.at(*token.end))


def _indentation(text: Text) -> Iterator[Edit]:
    depth = last_line = 0
    in_statement = False
    for token in text.tokens:
        if token.type in (tokenize.INDENT, tokenize.DEDENT):
            depth += 1 if token.type == tokenize.INDENT else -1
        elif token.type == tokenize.NEWLINE:
            in_statement = False
        elif token.type not in (tokenize.NL, tokenize.COMMENT, tokenize.ENDMARKER):
            line, column = token.start
            if line > last_line and text.lines[line - 1][:column].isspace():
                yield text.at(line, 0), text.at(line, column), "\t" * (depth + in_statement)
            in_statement, last_line = True, token.end[0]


def _trailing_spaces(text: Text) -> Iterator[Edit]:
    for token in text.tokens:  # A line break inside a string is no token, so strings are safe.
        if token.type in (tokenize.NL, tokenize.NEWLINE):
            line, column = token.start
            kept = len(text.lines[line - 1][:column].rstrip())
            yield text.cut(text.at(line, kept), text.at(line, column))


def _dead_weight(text: Text, node: ast.AST) -> Iterator[Edit]:
    if isinstance(node, ast.arg) and node.annotation:
        start, end = text.span(node)
        yield text.cut(text.next(":", start), end)
    elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef) and node.returns:
        start, end = text.span(node.returns)
        closing = text.previous(")", text.previous("->", start))
        yield text.cut(closing + 1, text.next(":", end), line_break="\\\n")
    elif isinstance(node, ast.AnnAssign):
        start, end = text.span(node.annotation)
        yield text.cut(text.previous(":", start), text.next("=", end), " ", "\\\n")
    elif isinstance(node, ast.expr) and _is_flag(node):
        yield text.cut(*text.span(node), "False")

    for field, value in ast.iter_fields(node):
        children = value if isinstance(value, list) else [value]
        if children and isinstance(children[0], ast.stmt):
            yield from _block(text, children, may_be_empty=isinstance(node, ast.Module))
        elif field not in ("annotation", "returns"):
            for child in children:
                if isinstance(child, ast.AST):
                    yield from _dead_weight(text, child)


def _block(text: Text, block: list[ast.stmt], may_be_empty: bool) -> Iterator[Edit]:
    needs_filler = not may_be_empty and all(map(_is_idle, block))
    for statement in block:
        if not _is_idle(statement):
            yield from _dead_weight(text, statement)
            continue
        start, end = text.span(statement)
        if text.source[end:].lstrip(" \t").startswith(";"):
            yield text.cut(start, end, "pass", "\\\n")
        else:
            yield text.cut(start, end, "pass" if needs_filler else "")
        needs_filler = False


def _is_idle(statement: ast.stmt) -> bool:
    """Whether a board does the same without this statement."""
    match statement:
        case ast.Expr(ast.Constant(str())) | ast.AnnAssign(value=None):
            return True
        case ast.ImportFrom(module="__future__"):
            return True
        case ast.Assign([name], ast.Constant(False)) | ast.If(test=name, orelse=[]):
            return _is_flag(name)
        case ast.Try(
            body=[ast.ImportFrom(module="typing") | ast.Import([ast.alias("typing")]), *_],
            handlers=[ast.ExceptHandler(ast.Name("ImportError"), body=[ast.Pass()])],
            orelse=[],
            finalbody=[],
        ):
            return True  # A board has no `typing`, so the block ends at its first line.
    return False


def _is_flag(node: ast.expr) -> bool:
    return isinstance(node, ast.Name) and node.id == _FLAG
