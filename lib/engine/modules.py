"""Loads the modules that data names, such as a game's, and gives back their heap."""

from __future__ import annotations

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# Elsewhere there is memory to spare, and a second import would only make twin classes.
_LEAN = sys.implementation.name != "cpython"


def load(name: str) -> Any:
    if name not in sys.modules:
        __import__(name)
    return sys.modules[name]


def unload(prefix: str, but: tuple[str, ...] = ()) -> None:
    """Forget the modules whose names start with `prefix`, `but` those whose names end so.

    Objects still in use live on, and keep their code.
    """
    if _LEAN:
        for name in [name for name in sys.modules if name.startswith(prefix)]:
            package, _, child = name.rpartition(".")
            if child in but:
                continue
            del sys.modules[name]
            if hasattr(sys.modules.get(package), child):
                delattr(sys.modules[package], child)


def collect() -> None:
    if _LEAN:
        gc.collect()
