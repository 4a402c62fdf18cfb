"""Gives the firmware's names their place in the heap, before a board compiles it from source.

A board keeps every name that it meets, in a table that grows by doubling. Left to itself it would
do that late in a game, when the heap may have no 8 KB in one piece.
"""

from __future__ import annotations


def learn() -> None:
    """`patience flash --source` writes the list. Without one, names are learnt as they are met."""
    try:
        with open(__file__[: -len("py")] + "txt") as file:
            for line in file:
                for name in line.split():
                    hasattr(file, name)
    except OSError:
        pass
