"""The handheld's screen in a terminal: half blocks where they fit, or else braille."""

from __future__ import annotations

import contextlib
import os
import re
import sys
import textwrap
import time
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from sim.console import KeyReader, key_by_key
from sim.keys import KEYS, QUIT, REPEATING, TERMINAL_LEGEND
from sim.live import FrontEndError, KeyEvent
from sim.repeats import RepeatFilter

if TYPE_CHECKING:
    from sim.screen import Screen

_TAKE_OVER = "\x1b[?1049h\x1b[?25l\x1b[?7l"  # Other screen, no cursor, no wrapping.
_GIVE_BACK = "\x1b[0m\x1b[2J\x1b[?7h\x1b[?25h\x1b[?1049l"
_PLAIN = "\x1b[0m"
_BLACK = 16
_INKS = (_BLACK, 242, 231)  # In the 256-colour palette, at each of the screen's levels.
_TIP = "S saves a screenshot."

_BLOCK_SIZE = (128, 33)
_BRAILLE_SIZE = (64, 19)
_BRAILLE_DOTS = ((0, 1, 8, 9), (0, 2, 16, 18), (0, 4, 32, 36), (0, 64, 128, 192))


def half_blocks(panel: Sequence[int]) -> list[str]:
    return [
        "".join(" ▀▄█"[panel[y] >> x & 1 | (panel[y + 1] >> x & 1) << 1] for x in range(128))
        for y in range(0, 64, 2)
    ]


def braille(panel: Sequence[int]) -> list[str]:
    def cell(x: int, y: int) -> str:
        return chr(0x2800 + sum(_BRAILLE_DOTS[row][panel[y + row] >> x & 3] for row in range(4)))

    return ["".join(cell(x, y) for x in range(0, 128, 2)) for y in range(0, 64, 4)]


def _coloured(line: str, ink: int) -> str:
    """On black whatever the theme, since the cursor is shown by inversion."""
    dark = f"\x1b[48;5;{_BLACK}m"
    # Few fonts fill the cell with a full block, so it gets a background of its own colour.
    line = re.sub("█+", lambda run: f"\x1b[48;5;{ink}m{run[0]}{dark}", line)
    return f"\x1b[38;5;{ink}m{dark}{line}{_PLAIN}"


def _legend(columns: int) -> list[str]:
    lines = [""]
    for keys, meaning in TERMINAL_LEGEND:
        entry = f"{keys.replace(' / ', '/')}: {meaning}"
        if lines[-1] and len(lines[-1]) + 2 + len(entry) > columns:
            lines.append("")
        lines[-1] = f"{lines[-1]}  {entry}".strip()
    return lines


def page(screen: Screen, notice: str, columns: int, rows: int) -> list[str]:
    """The lines to show in a terminal of this size, with their colours."""
    if columns >= _BLOCK_SIZE[0] and rows >= _BLOCK_SIZE[1]:
        picture, tips = half_blocks(screen.panel), [_TIP]
    elif columns >= _BRAILLE_SIZE[0] and rows >= _BRAILLE_SIZE[1]:
        picture = braille(screen.panel)
        tips = [_TIP, "At {} x {} the picture is larger and solid.".format(*_BLOCK_SIZE)]
    else:
        need = "Enlarge the terminal to {} x {} or more. Q quits.".format(*_BRAILLE_SIZE)
        return textwrap.wrap(need, columns)[:rows]
    legend = _legend(columns)
    news = textwrap.wrap(notice, columns) or tips
    spare = rows - len(picture) - len(legend)
    text = [*legend, *news] if spare >= len(news) or not notice else [*news, *legend]
    border = " " * min(2, (columns - len(picture[0])) // 2)
    if spare >= 2 + max(len(tips), len(news)):
        picture = [" " * len(picture[0]), *picture, " " * len(picture[0])]
    margin = " " * ((columns - len(picture[0])) // 2 - len(border))
    lit = [margin + _coloured(border + line + border, _INKS[screen.level]) for line in picture]
    return [*lit, *(line.center(columns).rstrip() for line in text)][:rows]


def _write(text: str) -> None:
    with contextlib.suppress(OSError):  # The terminal was closed, which ends the input too.
        sys.stdout.buffer.write(text.encode())  # UTF-8, whatever the locale claims.
        sys.stdout.buffer.flush()


class Terminal:
    def __init__(self, read_keys: KeyReader) -> None:
        self._read_keys = read_keys
        self._repeats = RepeatFilter({name for name in KEYS if KEYS[name] not in REPEATING})
        self._shown: object = None
        self._size = (0, 0)
        self._lines: list[str] = []

    def events(self, wait_seconds: float) -> list[KeyEvent]:
        """A terminal reports no releases, so each key is a tap."""
        try:
            names = self._repeats.taps(self._read_keys(wait_seconds), time.monotonic())
            actions = [KEYS[name] for name in names if name in KEYS]
        except EOFError:
            actions = [QUIT]
        return [KeyEvent(action, pressed) for action in actions for pressed in (True, False)]

    def show(self, screen: Screen, held: frozenset[int], notice: str) -> None:
        size = _size()
        state = (screen.shown, screen.level, notice, size)
        if state == self._shown:
            return
        lines = page(screen, notice, *size)
        output = ""
        if size != self._size or len(lines) != len(self._lines):
            output, self._lines = "\x1b[2J", [""] * len(lines)
        for row, (line, old) in enumerate(zip(lines, self._lines, strict=True), 1):
            if line != old:
                output += f"\x1b[{row};1H\x1b[K{line}"
        _write(output)
        self._shown, self._size, self._lines = state, size, lines


def _size() -> tuple[int, int]:
    columns = rows = 0
    with contextlib.suppress(OSError):
        columns, rows = os.get_terminal_size(sys.stdout.fileno())
    return columns or 80, rows or 24  # A serial line has no size.


@contextlib.contextmanager
def open_terminal() -> Iterator[Terminal]:
    for name, stream in (("input", sys.stdin), ("output", sys.stdout)):
        if stream is None or not stream.isatty():
            raise FrontEndError(
                f"--terminal needs a terminal, and standard {name} is not one; "
                "`patience press` plays from a script"
            )
    with key_by_key() as read_keys:
        _write(_TAKE_OVER)
        try:
            yield Terminal(read_keys)
        finally:
            _write(_GIVE_BACK)
