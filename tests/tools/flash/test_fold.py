"""Constants are folded into the flashed source without changing what it does."""

import ast

from support import ROOT
from tools.flash.fold import fold
from tools.flash.image import build_image
from tools.flash.row import TABLE_FILE


def test_values_replace_names_across_modules_and_lines_keep_their_numbers():
    folded = fold(
        {
            "lib/a/sizes.py": "WIDE = 8\n_LOW = -WIDE\ndef low():\n\treturn _LOW ** 2\n",
            "lib/b.py": "from a.sizes import (\n\tWIDE,\n\tlow)\nfrom a import sizes\n"
            "TWICE = WIDE * 2\nprint(TWICE.real, sizes.WIDE)\n",
        }
    )
    assert folded["lib/a/sizes.py"] == "\n\ndef low():\n\treturn (-8) ** 2\n"
    assert folded["lib/b.py"] == (
        "from a.sizes import low\n\n\nfrom a import sizes\n\nprint((16).real, 8)\n"
    )


def test_what_might_change_or_be_looked_up_later_is_left():
    source = "A = 1\nA += 1\nB = 2\ndef f(B):\n\treturn A + B\nC = 1 / 2\nD = True\nlow = 3\n"
    assert fold({"m.py": source}) == {"m.py": source}
    folded = fold({"m.py": "SOUND = 0\nprint(SOUND)\n", "n.py": "print(load('m').SOUND)\n"})
    assert folded["m.py"] == "SOUND = 0\nprint(0)\n"


def test_a_constant_that_stays_is_not_imported_for_nothing():
    folded = fold({"m.py": "BASE = 3\n", "n.py": "from m import BASE\nprint(BASE, art.BASE)\n"})
    assert folded == {"m.py": "BASE = 3\n", "n.py": "\nprint(3, art.BASE)\n"}


def test_every_function_of_the_firmware_stays_on_its_line():
    def functions(source):
        nodes = ast.walk(ast.parse(source))
        return {(node.name, node.lineno) for node in nodes if isinstance(node, ast.FunctionDef)}

    for path, content in build_image("pico").items():
        if path.endswith(".py") and (ROOT / path).exists() and path != TABLE_FILE:
            assert functions(content) <= functions((ROOT / path).read_text(encoding="utf-8"))


def test_a_constant_stays_for_an_import_that_is_not_folded():
    for user in ("from m import X as Y\n", "def f():\n\tfrom m import X\n"):
        assert fold({"m.py": "X = 1\n", "n.py": user}) == {"m.py": "X = 1\n", "n.py": user}


def test_a_constant_that_is_passed_on_stays_for_an_import_of_the_whole_module():
    for user in ("from words import *\nprint(X)\n", "import words as w\nprint(w.X)\n"):
        sources = {"m.py": "X = 1\n", "words.py": "from m import X\n", "n.py": user}
        assert fold(sources) == sources
