"""Which game each slot stood for, in saves that knew a game by its place in the catalogue."""

from __future__ import annotations

_FIRST = (
    "klondike klondike-3 yukon russian bakers-dozen beleaguered-castle streets-and-alleys fortress"
    " chessboard golf golf-wrap pyramid double-pyramid montana gaps"
)
# Ours that no such save can hold. A player's own games stood before or after FreeCell.
_LATER = (
    "spider-1 spider-2 spider spiderette simple-simon scorpion bakers-game eight-off seahaven"
    " forty-thieves gypsy easthaven canfield tripeaks black-hole aces-up"
)


def by_old_slot(ids: list[str]) -> list[str]:
    first = _FIRST.split()
    ours = first + _LATER.split()
    rest = [each for each in ids if each not in ours]
    return first + (rest if "freecell" in rest else ["freecell"] + rest)
