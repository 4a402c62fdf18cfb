"""Makes one module of those that a board loads and drops together.

CircuitPython collects garbage after each import, which takes up to 25 ms. Source stays in its own
files, since a board has no room to compile large ones.
"""

import ast
import builtins
import re
from collections.abc import Iterator

from tools.flash.fold import module_name

_FROM_IMPORT = r"(?m)^(\t*)from ({}) import (\([^)]*\)|[^;\n]*$)"

# Each host, and the modules that become part of it.
BUNDLES = {
    "hal.board": "hal.storage hal.buttons",
    "hal.mono_screen": "hal.lamp hal.oled",
    "hal.colour_screen": "hal.lamp",
    "engine.game": "engine.cards engine.moves engine.table engine.modules "
    "engine.history engine.session",
    "engine.store": "engine.saves.records engine.saves.position engine.saves.log "
    "engine.saves.keeper engine.saves.checkpoint",
    "app.loop": "app.keys app.routes app.power app.heap app.look.skin app.cursor "
    "app.table_picture app.table",
    "app.look.mono_fan": "app.look.fold app.look.mono_cards",
    "app.look.mono_table": "app.look.view",
    "app.look.mono_slots": "app.look.slots",
    "app.look.layouts_mono": "app.look.layouts",
    "app.look.colour_cards": "app.look.inks",
    "app.look.colour_table": "app.look.view app.look.fold app.look.colour_fan "
    "app.look.colour_places app.look.status",
    "app.look.colour_slots": "app.look.slots",
    "app.look.layouts_colour": "app.look.layouts",
    "app.screens.pause": "app.look.sheet app.look.mono_sheet app.look.layers app.look.colour_sheet "
    "app.screens.widgets app.screens.wording",
    "app.look.card_scenes": "app.look.colour_strips",
    "games.columns": "games.description games.column_rules",
    "games.hints.planner": "games.hints.scales games.hints.recall",
    "games.hints.pyramid": "games.hints.pyramid_sketch",
}


def join(sources: dict[str, str]) -> dict[str, str]:
    """`sources` maps one board's paths to stripped source.

    A bundle stays apart if two of its modules give one name two meanings, or if anything, such as
    a user's game, names one of its parts other than by `from part import name`.
    """
    paths = {module_name(path): path for path in sources}
    present = {
        host: [part for part in parts.split() if part in paths]  # A board has one skin's.
        for host, parts in BUNDLES.items()
        if host in paths
    }
    bundles = {
        host: [*parts, host]
        for host, parts in present.items()
        if _only_names_are_imported(parts, sources)
        and _names_agree({name: sources[paths[name]] for name in (*parts, host)})
    }
    hosts = {part: host for host, members in bundles.items() for part in members[:-1]}
    joined = {}
    for name, path in paths.items():
        if name not in hosts:
            members = bundles.get(name, [name])
            texts = (_redirected(sources[paths[member]], hosts, members) for member in members)
            joined[path] = "\n".join(texts)
    return joined


def _only_names_are_imported(parts: list[str], sources: dict[str, str]) -> bool:
    def unless_plain(statement: re.Match[str]) -> str:
        return statement[0] if re.search(r"\*|\bas\b", statement[3]) else statement[3]

    for part in parts:
        package, _, child = part.rpartition(".")
        mention = rf"(\b{package}\.|from \.+|from ({package}|\.+) import (\([^)]*|.*)\b){child}\b"
        plain = re.compile(_FROM_IMPORT.format(part))
        for source in sources.values():
            if child in source and re.search(mention, plain.sub(unless_plain, source)):
                return False
    return True


def _names_agree(sources: dict[str, str]) -> bool:
    origins: dict[str, str] = {}
    for module, source in sources.items():
        for name, origin in _globals(ast.parse(source), module):
            if origins.setdefault(name, origin) != origin or hasattr(builtins, name):
                return False
    return True


def _globals(tree: ast.Module, module: str) -> Iterator[tuple[str, str]]:
    """Each name that a module binds, with where its value comes from."""
    for statement in tree.body:
        if isinstance(statement, ast.FunctionDef | ast.ClassDef):
            yield statement.name, f"{module}.{statement.name}"
            continue
        for node in ast.walk(statement):
            if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
                yield node.id, f"{module}.{node.id}"
            elif isinstance(node, ast.Import | ast.ImportFrom):
                for alias in node.names:
                    yield alias.asname or alias.name, f"{getattr(node, 'module', '')}.{alias.name}"


def _redirected(source: str, hosts: dict[str, str], members: list[str]) -> str:
    """An import of a part goes to its host, or within one bundle is not needed."""

    def redirect(statement: re.Match[str]) -> str:
        indent, module, names = statement.groups()
        if module in members and len(members) > 1:
            return indent and indent + "pass"
        return f"{indent}from {hosts.get(module, module)} import {names}"

    return re.sub(_FROM_IMPORT.format(r"[\w.]+"), redirect, source)
