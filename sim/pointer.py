"""The contract's Pointer, as a queue for a front end to fill. It runs on MicroPython too."""

from __future__ import annotations

PRESSED = 0
MOVED = 1
RELEASED = 2
CANCELLED = 3
SCROLLED = 4


class Pointer:
    def __init__(self) -> None:
        self.events: list[tuple[int, int, int]] = []

    def push(self, kind: int, x: int, y: int) -> None:
        if kind == MOVED and self.events and self.events[-1][0] == MOVED:
            self.events.pop()
        self.events.append((kind, x, y))

    def poll(self) -> tuple[int, int, int] | None:
        return self.events.pop(0) if self.events else None
