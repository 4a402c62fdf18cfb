"""Numbers, worded to fit a line."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.saves.tally import Statistics

GRADES = ("", "easy", "medium", "hard")


def clock(seconds: int) -> str:
    if seconds < 3600:
        return "%d:%02d" % divmod(seconds, 60)
    if seconds < 360_000:
        return "%d:%02d:%02d" % (seconds // 3600, seconds // 60 % 60, seconds % 60)
    return tally(seconds // 3600) + "h"


def tally(count: int) -> str:
    """Any 32-bit count, in five letters at most."""
    if count < 100_000:
        return str(count)
    return "%dk" % (count // 1000) if count < 10_000_000 else "%dM" % (count // 1_000_000)


def won_of(won: int, played: int) -> str:
    return "Won %s of %s" % (tally(won), tally(played))


def best_score_label(record: Statistics) -> str:
    if record.best_score_helped:
        return "Score with help"
    return "Assisted best" if record.best_score_assisted else "Best score"


def deal_name(number: int, grade: int) -> str:
    return ("#%d %s" % (number, GRADES[grade])).strip()
