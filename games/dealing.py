"""Deals a game of columns as its description says."""

from __future__ import annotations

from engine.cards import ACE, FACE_DOWN, KING
from engine.table import pack_table
from games.description import ALL_BUT_LAST, FROM_DEALT_RANK, REST

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.description import Counts, Description


def lay_out(game: Description, pack: list[int]) -> bytearray:
    piles: list[list[int]] = [[] for _ in range(game.piles)]
    if game.from_front:
        pack.reverse()
    starters = pack[-1:] if game.home == FROM_DEALT_RANK else []
    for card in [card for card in pack if card >> 2 == ACE] if game.aces_home else starters:
        pile = game.columns + (card & 3)
        piles[pile + 4 if piles[pile] else pile].append(card)
        pack.remove(card)
    for pile in [game.reserve] * game.reserve_cards + _turns(game, len(pack)):
        piles[pile].append(pack.pop())
    for pile, hidden in enumerate(each(game.hidden, game.columns)):
        if game.kings_sink:
            _sink_kings(piles[pile])
        _hide(piles[pile], hidden)
    if game.reserve_cards:
        _hide(piles[game.reserve], ALL_BUT_LAST)
    if game.draws:
        piles[game.stock] = pack
    elif len(pack) > game.free_cells:
        raise ValueError("the deal leaves %d cards, and there is no stock" % len(pack))
    else:
        for cell in range(len(pack)):
            piles[game.first_cell + cell].append(pack.pop())
    return pack_table(piles, [], 0)


def each(counts: Counts, columns: int) -> list[int]:
    """The count for each column."""
    counts = (counts,) if isinstance(counts, int) else counts
    return [counts[min(pile, len(counts) - 1)] for pile in range(columns)]


def _turns(game: Description, cards: int) -> list[int]:
    """The column that each card is dealt to."""
    stages = [each(counts, game.columns) for counts in game.dealt]
    fixed = sum([sum(stage) for stage in stages if REST not in stage]) + game.reserve_cards
    if fixed > cards:
        raise ValueError("the deal takes %d cards, and there are only %d" % (fixed, cards))
    order = range(game.columns - 1, -1, -1) if game.from_right else range(game.columns)
    turns = []
    for stage in stages:
        most = cards - fixed if REST in stage else sum(stage)
        part: list[int] = []
        row = 0
        while len(part) < most:
            part += [pile for pile in order if stage[pile] > row]
            row += 1
        turns += part[:most]
    return turns


def _hide(cards: list[int], count: int) -> None:
    for at in range(min(count, len(cards) - 1)):
        cards[at] |= FACE_DOWN


def _sink_kings(cards: list[int]) -> None:
    lowest = 0  # All cards under this one are Kings.
    for at, card in enumerate(cards):
        if card >> 2 == KING:
            cards[at], cards[lowest] = cards[lowest], card
            lowest += 1
