"""What the player waits for, read from the emulator's record of polls, rests and bus bytes."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from sim.emulator.pico import Event
from tools.bench.tape import ARROWS

_POLLS = ("poll", "key")
_MOST_BETWEEN_FRAMES_MS = 30  # Of rest. What is drawn after more is a flash or the clock.
_QUICK = ("cursor", "move", "step")


class Span(NamedTuple):
    start: float
    end: float

    @property
    def ms(self) -> float:
        return self.end - self.start


def _drawings(events: list[Event]) -> Iterator[tuple[Span, int]]:
    """Each stretch that draws: from its poll to its last byte, and how many bytes it sends."""
    polls = [at for at, event in enumerate(events) if event.kind in _POLLS]
    for first, last in pairwise([*polls, len(events)]):
        if drawn := [event for event in events[first:last] if event.kind == "drawn"]:
            yield Span(events[first].ms, drawn[-1].ms), sum(event.amount for event in drawn)


def first_picture(boot: list[Event]) -> float:
    """When the first frame is whole. The display is set up before the keys are first polled."""
    return next(_drawings(boot))[0].end


def response(word: str, events: list[Event]) -> Span | None:
    """From the key's event to the last byte of the drawing that answers it, if there is one.

    A acts when it is let go. A hold has no event, and acts at a poll.
    """
    drawings = list(_drawings(events))
    if word.startswith("hold-"):
        return max(drawings, key=lambda drawing: drawing[1])[0] if drawings else None
    keys = [event.ms for event in events if event.kind == "key"]
    if not keys:
        return None
    start = keys[-1] if word == "a" else keys[0]
    last = events[-1].ms
    if word in ARROWS:  # One may do nothing. What is drawn after a rest is then the clock.
        last = next((it.ms for it in events if it.kind == "rest" and it.ms > start), last)
    return next(
        (Span(start, span.end) for span, _ in drawings if start <= span.start <= last), None
    )


def sequel(events: list[Event], wait: Span) -> Span | None:
    """The wait, lengthened by a drawing that starts at the very next poll, if one does."""
    start = next((it.ms for it in events if it.kind in _POLLS and it.ms >= wait.end), None)
    drawings = (span for span, _ in _drawings(events) if span.start == start)
    return next((Span(wait.start, span.end) for span in drawings), None)


def frames(events: list[Event], wait: Span) -> list[float]:
    """When each frame of a slide is whole, from the one that answers the key."""
    ends = [wait.end]
    for span, _ in _drawings(events):
        if 0 <= span.start - ends[-1] <= _MOST_BETWEEN_FRAMES_MS:
            ends.append(span.end)
    return ends


def longest_unread(events: list[Event], kind: str, wait: Span | None) -> float:
    """The longest time between polls. A page's own wait has its own budget, so is left out."""
    longest = 0.0
    for start, end in pairwise(event.ms for event in events if event.kind in _POLLS):
        if wait and kind not in _QUICK and wait.start <= start < wait.end:
            start = wait.end
        longest = max(longest, end - start)
    return longest
