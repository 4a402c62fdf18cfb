"""Tells a terminal's auto-repeat from taps, by when the keys arrive: it reports no releases."""

from collections.abc import Container

_FASTEST_TAPS_SECONDS = 0.1  # Keyboards repeat every 30 to 90 ms.
_LONGEST_DELAY_SECONDS = 1.2  # From the press to its first repeat.


class RepeatFilter:
    """A held key comes once, then after a pause in a stream. Only the first of these is a tap.

    The first repeat looks like a second tap, so that one waits to see whether a stream follows.
    """

    def __init__(self, unrepeating: Container[str]) -> None:
        self._unrepeating = unrepeating
        self._last = ""  # The key that may still be down.
        self._when = 0.0
        self._doubtful: list[str] = []

    def taps(self, names: list[str], now: float) -> list[str]:
        """Takes the keys of each read, even if there are none."""
        gap = now - self._when
        if set(names) == {self._last} and gap <= _LONGEST_DELAY_SECONDS:
            is_stream = len(names) > 1 or gap <= _FASTEST_TAPS_SECONDS
            settled = [] if is_stream else self._doubtful
            self._doubtful, self._when = [] if is_stream else names, now
            return settled
        if not names and gap <= _FASTEST_TAPS_SECONDS:
            return []
        settled, self._doubtful = self._doubtful, []
        if names:  # Several at once were pasted.
            can_be_held = len(names) == 1 and names[0] in self._unrepeating
            self._last, self._when = names[0] if can_be_held else "", now
        return settled + names
