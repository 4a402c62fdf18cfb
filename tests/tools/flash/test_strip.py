import ast
from importlib.machinery import PathFinder
from pathlib import Path

import pytest

from support import ROOT
from tools.flash.strip import board_side, strip

FIRMWARE = [
    *ROOT.glob("*.py"),
    *(file for folder in ("hal", "lib", "games") for file in (ROOT / folder).rglob("*.py")),
]
LIBRARIES = [
    *Path(PathFinder.find_spec("adafruit_display_text").origin).parent.glob("*.py"),
    Path(PathFinder.find_spec("adafruit_displayio_ssd1306").origin),
    Path(PathFinder.find_spec("adafruit_displayio_sh1106").origin),
]
IDLE_STARTS = (
    "'",
    '"',
    "from __future__ ",
    "TYPE_CHECKING = False",
    "if TYPE_CHECKING:",
    "try:\n    from typing ",
)


class Expected(ast.NodeTransformer):
    """The same stripping, done on the tree and not on the text."""

    def visit(self, node):
        if isinstance(node, ast.Expr) and not isinstance(node.value, ast.Constant):
            return self.generic_visit(node)
        may_be_idle = isinstance(node, ast.Expr | ast.ImportFrom | ast.Assign | ast.If | ast.Try)
        if may_be_idle and ast.unparse(node).startswith(IDLE_STARTS):
            return None
        if isinstance(node, ast.AnnAssign):
            plain = ast.Assign([node.target], node.value)
            return node.value and ast.copy_location(plain, node)
        for field in ("annotation", "returns"):
            if hasattr(node, field):
                setattr(node, field, None)
        return self.generic_visit(node)


class WithoutPass(ast.NodeTransformer):
    def visit_Pass(self, node):
        return None


def shape(tree):
    tree = WithoutPass().visit(tree)
    return ast.dump(tree), [getattr(node, "lineno", 0) for node in ast.walk(tree)]


def test_every_real_file_keeps_its_tree_and_its_line_numbers():
    assert len(FIRMWARE) > 20
    for file in FIRMWARE + LIBRARIES:
        source = file.read_text(encoding="utf-8")
        assert shape(ast.parse(strip(source))) == shape(Expected().visit(ast.parse(source))), file


@pytest.mark.parametrize(
    ("source", "stripped"),
    [
        ('"""Doc."""\nx = 1  # why\n', "\nx = 1\n"),
        ('def f():\n    """Only\n    doc."""\nx = 1\n', "def f():\n    pass\n\nx = 1\n"),
        ('def f(): "doc"; return 1\n', "def f(): pass; return 1\n"),
        ("def f(a: int = 1, *b: (str), **c: T) -> (int): ...\n", "def f(a = 1, *b, **c): ...\n"),
        ("def f(a: T[\n  1], b) -> T[\n  2\n]: return b\n", "def f(a\n, b)\\\n\\\n: return b\n"),
        ("def f(a=(1)) -> T[1:2]: return a\n", "def f(a=(1)): return a\n"),
        ("x: T[\n  int\n] = 3\n", "x \\\n\\\n= 3\n"),
        ("class C:\n    x: int\n    y: int = 2\n", "class C:\n\n    y = 2\n"),
        ("class C:\n    if TYPE_CHECKING:\n        def f(): ...\n", "class C:\n    pass\n"),
        ("if TYPE_CHECKING: B = int\nelse: B = 0\n", "if False: B = int\nelse: B = 0\n"),
        ('s = "♠ # no comment"; n: int = 1\n', 's = "♠ # no comment"; n = 1\n'),
        ('s = """a  \n# b: int\n"""  \n', 's = """a  \n# b: int\n"""\n'),
        ("x: int = 1\r\ny = 2\r\n", "x = 1\ny = 2\n"),
        ("try:\n    from typing import A\n    import b\nexcept ImportError:\n    pass\n", "\n"),
        ("# Copyright Ada\n# Hello\nx = 1\n", "# Copyright Ada\n\nx = 1\n"),
    ],
)
def test_awkward_source(source, stripped):
    assert strip(source) == stripped.replace("    ", "\t")
    compile(stripped, "stripped", "exec")


@pytest.mark.parametrize(
    "source",
    [
        "try:\n    import b\n    from typing import A\nexcept ImportError:\n    pass\n",
        "try:\n    from typing import A\nexcept ImportError:\n    A = None\n",
    ],
)
def test_a_guarded_import_that_does_something_on_a_board_stays(source):
    assert strip(source) == source.replace("    ", "\t")


def test_a_drive_gets_only_the_boards_side_of_code_py():
    source = strip((ROOT / "code.py").read_text())
    lines = board_side(source).splitlines()
    assert lines.index("app.run()") == source.splitlines().index("\tapp.run()")
    assert not any("exec" in line for line in lines)
    assert board_side("import os\n") == "import os\n"


def test_what_is_outside_the_main_block_stays():
    source = "def main():\n\tpass\nif __name__ == '__main__':\n\tmain()\ndone = 1\n"
    assert board_side(source) == "def main():\n\tpass\n\nmain()\ndone = 1\n"
