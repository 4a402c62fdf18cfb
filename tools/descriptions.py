"""Tells why a game cannot work. The firmware takes a game on trust."""

import difflib
from collections.abc import Iterator

from engine.game import Game
from engine.moves import NOWHERE
from games import description
from games.dealing import each
from games.description import A_ROW, REST, WHOLE_SUITS, Description, Scores

_MOST_COUNT = 63
_RECORDS = 1 << 15  # The moves that a step of the history can tell apart.
_HOMES = ("FROM_ACE", "FROM_CHOSEN_RANK", "FROM_DEALT_RANK", "WHOLE_SUITS")
_WORDS = {word: usual for word, usual in vars(Description).items() if not callable(usual)}


def fault(rules: type[Game]) -> str | None:
    """The first reason, if there is any."""
    if issubclass(rules, Description) and (cause := next(_slips(rules), None)):
        return cause
    try:
        game = rules(1)
        game.moves()
    except Exception as error:
        return str(error) if type(error) is ValueError else f"{type(error).__name__}: {error}"
    if game.places >= NOWHERE:
        return f"it has {game.places} places, and the most is {NOWHERE - 1}"
    return next(_conflicts(game), None) if isinstance(game, Description) else None


def _is_count(value: object) -> bool:
    return type(value) is int and value >= 0


def _are_counts(value: object) -> bool:
    several = isinstance(value, tuple | range) and len(value) > 0 and all(map(_is_count, value))
    return several or _is_count(value)


def _among(value: object, allowed: range) -> bool:
    return isinstance(value, tuple | list) and all(item in allowed for item in value)


def _slips(rules: type[Description]) -> Iterator[str]:
    """Words that are misspelt, or whose values mean nothing."""
    own = vars(rules)
    for word in own if not any(map(callable, own.values())) else ():  # A method may use any word.
        if not (word.startswith("_") or any(hasattr(base, word) for base in rules.__bases__)):
            near = difflib.get_close_matches(word, _WORDS, n=1)
            yield f"`{word}` means nothing" + (f"; did you mean `{near[0]}`?" if near else "")
    for word, usual in _WORDS.items():
        value = getattr(rules, word)
        if type(usual) is bool and value not in (True, False):
            yield f"`{word}` must be True or False"
    for word in "free_cells", "reserve_cards":
        if not _is_count(getattr(rules, word)):
            yield f"`{word}` must be a whole number"
    if not _is_count(rules.columns) or rules.columns < 2:
        yield "`columns` must be a whole number, at least 2"
    if rules.packs not in (1, 2):
        yield "`packs` must be 1 or 2"
    suits = rules.pack_suits
    if not isinstance(suits, str) or len(suits) not in (0, 4) or set(suits) - set("CDHS"):
        yield '`pack_suits` must be four of the letters CDHS, such as "CCHH"'
    if not (isinstance(rules.dealt, tuple) and all(map(_are_counts, rules.dealt))):
        yield "`dealt` must be a tuple of stages, such as (4,) or (STAIRS, 1)"
    if sum(REST in each(counts, rules.columns) for counts in rules.dealt) > 1:
        yield "only one stage of `dealt` can take the REST"
    if not _are_counts(rules.hidden):
        yield "`hidden` must be a number, a tuple of them, STAIRS or ALL_BUT_LAST"
    if not _among(rules.steps, range(-12, 13)):
        yield "`steps` must be a tuple of differences in rank, such as (-1,)"
    for word in "suits", "runs":
        if not _among(getattr(rules, word), range(4)):
            yield f"`{word}` must be SAME_SUIT, OTHER_COLOUR or ANY_SUIT"
    if rules.carriers not in (0, description.CELLS, description.CELLS_AND_SPACES):
        yield "`carriers` must be CELLS or CELLS_AND_SPACES"
    if rules.draws not in (A_ROW, 0, 1, 2, 3):
        yield "`draws` must be 1, 2, 3 or A_ROW"
    if rules.home not in [getattr(description, name) for name in _HOMES]:
        yield f"`home` must be one of {', '.join(_HOMES)}"
    if not isinstance(rules.scores, Scores | None):
        yield "`scores` must be Scores(...)"
    elif rules.scores and any(
        fine > 0 or fine % 5 for fine in (rules.scores.down, rules.scores.restock)
    ):
        yield "`down` and `restock` are fines, so they must be 0, -5, -10 and so on"


def _conflicts(game: Description) -> Iterator[str]:
    """Words that are sound alone, but not together."""
    if game.draws and not game.table.size(game.stock):
        yield "`dealt` leaves no card for the stock"
    if game.restocks and game.draws <= 0:
        yield "`restocks` needs a waste, so `draws` must be 1, 2 or 3"
    if not game.deals_on_spaces and game.draws != A_ROW:
        yield "`deals_on_spaces` is only for `draws = A_ROW`"
    if game.home == WHOLE_SUITS:
        if game.aces_home or game.comes_down:
            yield "`aces_home` and `comes_down` need foundations, and WHOLE_SUITS has none"
        if -1 not in game.steps or 0 not in game.suits:
            yield "WHOLE_SUITS needs a card to go on the next higher of its suit"
    elif len(set(game.pack_suits or "CDHS")) < 4:
        yield "foundations need all four suits, so `pack_suits` is only for WHOLE_SUITS"
    if game.aces_home and game.home != description.FROM_ACE:
        yield "`aces_home` needs `home = FROM_ACE`"
    if game.places**2 * (_most_at_once(game) + 1) > _RECORDS or _most_at_once(game) > _MOST_COUNT:
        yield (
            f"a move of {_most_at_once(game)} cards among {game.places} places does not fit a save"
        )


def _most_at_once(game: Description) -> int:
    """The largest count that one step can have."""
    counts = [game.columns if game.draws == A_ROW else game.draws, 1]
    if game.restocks:
        counts.append(game.table.size(game.stock))
    if game.scores:
        counts.append(-min(game.scores.down, game.scores.restock) // 5)
    if game.groups or game.runs or game.home == WHOLE_SUITS:
        in_order = game.steps == (-1,) and not (game.wraps or game.groups)
        counts.append(13 if in_order else min(_MOST_COUNT, len(game.pack())))
    return max(counts)
