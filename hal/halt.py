"""What a board does when it cannot be opened."""

from __future__ import annotations

import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import NoReturn

    from hal.colour_screen import ColourScreen
    from hal.mono_screen import MonoScreen

_LIT_SECONDS = 180
_PAUSE_SECONDS = 10


def halt(problems: list[str], screen: MonoScreen | ColourScreen | None) -> NoReturn:
    """Wait for the reload that saving settings.toml brings. Ending would wipe the screen."""
    if screen:
        try:
            screen.explain(problems[0])
        except ImportError:  # Some builds have no font.
            screen.light(0)
    waited = 0
    while True:  # Say it again and again, for a console that is opened late.
        for problem in problems:
            print("Pocket Patience:", problem)
        time.sleep(_PAUSE_SECONDS)
        waited += _PAUSE_SECONDS
        if screen and waited == _LIT_SECONDS:
            screen.light(0)
