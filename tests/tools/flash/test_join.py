"""Modules that are loaded together are compiled as one, wherever that leaves the program alone."""

import pytest

from tools.flash import join as joining
from tools.flash.compiler import bundled
from tools.flash.fold import module_name
from tools.flash.image import build_image
from tools.flash.join import BUNDLES, join

PARTS = {part for parts in BUNDLES.values() for part in parts.split()}
SOURCES = {
    "lib/kit/small.py": "def one():\n\treturn 1\n",
    "lib/kit/host.py": "from kit.small import (\n\tone,\n)\ndef two():\n\treturn one() + 1\n",
    "games/user.py": "def late():\n\tfrom kit.small import one\n",
}


@pytest.fixture
def kit(monkeypatch):
    monkeypatch.setattr(joining, "BUNDLES", {"kit.host": "kit.small"})


def modules(image):
    return {module_name(path.replace(".mpy", ".py")) for path in image if path.endswith(".mpy")}


@pytest.mark.parametrize("profile", ["pico", "pico-lcd-1.3"])
def test_every_bundle_of_ours_is_joined_unless_tracebacks_name_lines(profile):
    assert not modules(build_image(profile, bundled())) & PARTS
    assert "app.table" in modules(build_image(profile, bundled().with_lines()))


def test_a_part_is_in_its_host_and_is_imported_from_there(kit):
    joined, names = join(SOURCES), {}
    exec(joined.pop("lib/kit/host.py"), names)
    assert names["two"]() == 2
    assert joined == {"games/user.py": "def late():\n\tfrom kit.host import one\n"}


@pytest.mark.parametrize(
    ("path", "line"),
    [
        ("games/user.py", "import kit.small"),
        ("games/user.py", "import os, kit.small as small"),
        ("games/user.py", "from kit import small"),
        ("games/user.py", "from kit import (\n\thost,\n\tsmall,\n)"),
        ("games/user.py", "from kit.small import *"),
        ("games/user.py", "from kit.small import one as unit"),
        ("games/user.py", "from .small import one"),
        ("games/user.py", "import os; from kit.small import one"),
        ("games/user.py", "if True: from kit.small import one"),
        ("games/user.py", "small = __import__('kit.small')"),
        ("lib/kit/small.py", "two = 22"),
        ("lib/kit/small.py", "from os import sep as two"),
        ("lib/kit/small.py", "len = 3"),
    ],
)
def test_a_bundle_stays_apart_where_there_is_any_doubt(kit, path, line):
    sources = SOURCES | {path: f"{SOURCES[path]}{line}\n"}
    assert join(sources) == sources
