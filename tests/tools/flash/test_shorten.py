"""Names are shortened without changing what a program does."""

import re
import sys
from types import ModuleType
from unittest import mock

import pytest

from tools.flash.shorten import shorten


def outcome(sources):
    with mock.patch.dict(sys.modules):
        for name, source in sources.items():
            module = sys.modules[name] = ModuleType(name)
            exec(source, vars(module))
    return module.result


def test_modules_share_a_few_names():
    source = "def _twice(number):\n\treturn 2 * number\n"
    sources = {"m": source, "n": source.replace("twice", "double").replace("number", "count")}
    assert set(shorten(sources, []).values()) == {"def _a(_0):\n\treturn 2 * _0\n"}


def test_local_variables_follow_the_parameters():
    source = "def area(side):\n\tsquare = side * side\n\treturn square\n"
    assert shorten({"m": source}, []) == {"m": "def area(_0):\n\t_1 = _0 * _0\n\treturn _1\n"}


BASE = """
_LIMIT = [3]
class Base:
    _kind = "base"
    def __init__(self, size, step=1):
        self._size = size * step
    def _grow(self, more):
        return self._size + more
    def total(self):
        return self._grow(_LIMIT[0]), self._kind
"""


@pytest.mark.parametrize(
    "user",
    [
        "from base import Base\nresult = Base(2, step=5).total()",
        "from base import Base\nresult = Base(2, **{'step': 5}).total()",
        "from base import Base, _LIMIT\nresult = _LIMIT, Base(2)._size",
        "from base import Base\nresult = getattr(Base(2), '_size')",
        *(
            f"{opening}\n\t_kind = 'own'\n"
            "\tdef _grow(self, extra):\n\t\tself._aaa = self._abb = 9\n"
            "\t\treturn -super()._grow(extra)\nresult = Own(2).total()"
            for opening in (
                "from base import Base\nclass Own(Base):",
                "import base\nclass Own(base.Base):",
                "from base import Base as Parent\nclass Own(Parent):",
                "import base\nmade = [base.Base]\nclass Own(made[0]):",
            )
        ),
        "def f(one, two):\n\treturn (lambda two, b=two: one + two + b)(7)\nresult = f(1, 2)",
        "rate = 4\ndef f(size):\n\treturn (lambda rate: rate)(size) + rate\nresult = f(1)",
        "def f(items):\n\treturn [items for items in items]\nresult = f('ab')",
        "def f(total):\n\tdef g():\n\t\tnonlocal total\n\t\ttotal += 1\n\tg()\n\treturn total\n"
        "result = f(1)",
        "def f(sep):\n\tfrom os import sep\n\treturn sep\nresult = f(1)",
        "def f(size):\n\tclass C:\n\t\tsize = 5\n\treturn C.size, size\nresult = f(1)",
        "def f(name, *rest, **more):\n\treturn f'é{name}', rest, more\nresult = f(1, 2, three=3)",
        "rate = 4\ndef f():\n\tsum = [rate for rate in 'ab']\n\treturn sum, rate\nresult = f()",
        "def f():\n\treturn [len for len in 'ab'], len('abc')\nresult = f()",
        "def f():\n\tglobal seen\n\tseen = 2\ndef g():\n\treturn seen\nf()\nresult = g()",
        "def f():\n\tlow = 1\n\tdef g():\n\t\thigh = low + 1\n\t\treturn high\n\treturn g(), low\n"
        "result = f()",
        "def f():\n\terror = 1\n\ttry:\n\t\t1 / 0\n\texcept Exception as error:\n"
        "\t\treturn str(error)\nresult = f()",
        "from math import *\ndef f(at):\n\treturn [ceil for ceil in 'a'], ceil(at)\nresult = f(1)",
        "_a, _0, _long = 1, 2, 3\ndef f(size):\n\treturn _a, _0, _long, size\nresult = f(4)",
    ],
)
def test_a_program_does_the_same(user):
    sources = {"base": BASE, "user": user + "\n"}
    short = shorten(sources, [])
    assert short != sources
    assert outcome({name: short[name] for name in sources}) == outcome(sources)


def test_what_an_unchanged_file_uses_stays():
    short = shorten({"base": BASE}, ["Base(1, step=2)._grow(3)"])["base"]
    assert {"step", "_grow", "size", "_size"} & set(re.findall(r"\w+", short)) == {"step", "_grow"}
