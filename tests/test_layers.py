"""Imports point one way, late ones and those for type checkers too."""

import ast
import importlib
from graphlib import TopologicalSorter

import pytest

import games
from support import ROOT

OURS = {"engine", "app", "games", "hal", "sim", "tools"}
PORTABLE = {"__future__", "array", "binascii", "gc", "io", "os", "struct", "sys"}
FOR_TYPES = {"collections", "typing"}  # tests/board_rules.py keeps these from a board.


def sources(folder):
    return sorted((ROOT / folder).rglob("*.py"))


def name_of(path):
    parts = path.relative_to(ROOT).with_suffix("").parts
    return ".".join(part for part in parts if part not in ("lib", "__init__"))


MODULES = {name_of(path): path for folder in ("lib", "games", "hal") for path in sources(folder)}


def nodes(path):
    return ast.walk(ast.parse(path.read_text()))


def first_texts(path, function):
    """The first argument of each call, where it is written out."""
    calls = (node for node in nodes(path) if isinstance(node, ast.Call) and node.args)
    firsts = (call.args[0] for call in calls if ast.unparse(call.func) == function)
    written = (first for first in firsts if isinstance(first, ast.Constant | ast.IfExp))
    parts = (part for first in written for part in ast.walk(first))
    return {part.value for part in parts if isinstance(getattr(part, "value", 0), str)}


def imports(path):
    found = first_texts(path, "load")
    for node in nodes(path):
        if isinstance(node, ast.Import):
            found |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            children = (f"{node.module}.{alias.name}" for alias in node.names)
            found |= {child if child in MODULES else node.module for child in children}
    return found


@pytest.mark.parametrize(
    ("folder", "allowed"),
    [("lib/engine", {"engine"}), ("lib/app", {"app", "engine"}), ("games", {"games", "engine"})],
)
def test_shared_code_imports_only_the_layers_below_it_and_the_contract(folder, allowed):
    for path in sources(folder):
        packages = {name.split(".")[0] for name in imports(path) - {"hal.contract"}}
        assert packages <= allowed | PORTABLE | FOR_TYPES, path


def test_the_hal_imports_none_of_the_rest():
    for path in sources("hal"):
        assert {name.split(".")[0] for name in imports(path)} & OURS <= {"hal"}, path


def test_no_imports_go_round_in_a_circle():
    graph = {name: imports(path) & MODULES.keys() for name, path in MODULES.items()}
    assert {"app.heap", "engine.store"} <= graph["app.parts"]
    assert "engine.saves.compaction" in graph["engine.saves.keeper"]
    TopologicalSorter(graph).prepare()  # Its CycleError names the circle.


def test_every_route_names_a_screen():
    names = {name for path in sources("lib/app") for name in first_texts(path, "to")}
    assert len(names) > 20
    for name in names:
        module, function = name.split(".")
        assert callable(getattr(importlib.import_module("app.screens." + module), function)), name


def test_no_code_in_lib_names_a_game():
    for path in sources("lib"):
        strings = {node.value for node in nodes(path) if isinstance(node, ast.Constant)}
        assert not strings & set(games.ids()), path
