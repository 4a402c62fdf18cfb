"""Small random endgames, and a search of them that prunes nothing."""

import random
from collections import Counter
from itertools import pairwise

from engine.cards import ACE, FACE_DOWN, KING, REMOVED, rank, suit
from engine.moves import NOWHERE
from engine.table import pack_table
from games.aces_up import AcesUp
from games.columns import FROM_ACE, FROM_CHOSEN_RANK, FROM_DEALT_RANK, WHOLE_SUITS, Columns
from games.golf import Chains
from games.montana import Montana
from games.pyramid import Pyramid
from games.tripeaks import TriPeaks
from support import new_game


def advance(game, move):
    while move:
        game.play(move)
        move = game.forced(move)


def child(game, move):
    twin = game.copy()
    advance(twin, move)
    return twin


def winnable(game, limit=1500):
    """Whether any line without a Shuffle wins; None if there are over `limit` positions."""
    seen, todo = {bytes(game.cells)}, [game]
    while todo:
        game = todo.pop()
        if game.won():
            return True
        for move in sorted(game.moves(), key=game.priority):
            if move != game.shuffle:
                twin = child(game, move)
                if bytes(twin.cells) not in seen:
                    seen.add(bytes(twin.cells))
                    todo.append(twin)
        if len(seen) > limit:
            return None
    return False


def column_cells(game, columns, talon=(), reserve=(), base=ACE, downward=False):
    """A table with these columns, this stock and this reserve, and every other card at home."""
    rest = Counter(game.pack())
    rest.subtract(card & ~FACE_DOWN for pile in (*columns, talon, reserve) for card in pile)
    piles = [*columns, *([] for _ in range(game.piles - len(columns)))]
    for card in sorted(
        rest.elements(), key=lambda card: (rank(card) - base) % 13, reverse=downward
    ):
        home = game.columns + (0 if game.home == WHOLE_SUITS else suit(card))
        piles[home + 4 * (game.home != WHOLE_SUITS and card in piles[home])].append(card)
    if game.draws:
        piles[game.stock] = list(talon)
    if game.reserve_cards:
        piles[game.reserve] = [card | FACE_DOWN for card in reserve[:-1]] + list(reserve[-1:])
    return pack_table(piles, [], 0)


def last_suit(chooser):
    """The cards of one suit, in a few runs that lie in any order."""
    cards = list(range(KING << 2, 3, -4))
    cuts = sorted(chooser.sample(range(1, KING), chooser.randint(3, 7)))
    runs = [cards[start:end] for start, end in pairwise([0, *cuts, KING])]
    return [card for run in chooser.sample(runs, len(runs)) for card in run]


def _columns(game, chooser):
    base = chooser.randint(1, 13) if game.home in (FROM_CHOSEN_RANK, FROM_DEALT_RANK) else ACE
    downward = game.founds(KING << 2) and not game.founds(4) and game.home == FROM_ACE
    loose = []
    for home in range(4 * game.packs):
        cards = [(base - 1 + step) % 13 + 1 << 2 | home & 3 for step in range(KING)]
        left = chooser.randint(1, 3 if game.columns < 8 or game.packs > 1 else 7)
        loose += cards[:left] if downward else cards[-left:]
    chooser.shuffle(loose)
    if game.home == WHOLE_SUITS:
        loose = last_suit(chooser)
    talon = [loose.pop() for _ in range(chooser.randrange(4) if game.draws else 0)]
    piles = [[] for _ in range(game.columns)]
    used = chooser.randint(1, 4) if game.columns < 8 or game.columns > 10 else game.columns
    for turn, card in enumerate(loose):
        piles[turn % used].append(card)
    for cards in piles if game.hidden else ():
        for at in range(len(cards) - (1 if game.in_order() else chooser.randint(1, 3))):
            cards[at] |= FACE_DOWN
    return column_cells(game, piles, talon, (), base, downward)


def chains_cells(game, columns, green, stock):
    piles = [*columns, *[[]] * (game.columns - len(columns)), [green]]
    return pack_table(piles + [stock] * (game.stock != NOWHERE), [], 0)


def _chains(game, chooser):
    cards = chooser.sample(range(4, 56), 14)
    piles = [[cards.pop() for _ in range(chooser.randrange(2))] for _ in range(7)]
    return chains_cells(game, piles, cards[0], cards[1 : chooser.randint(1, 7)])


def peaks_cells(game, chooser):
    cards = chooser.sample(range(4, 32), 13)
    stock = cards[10 : chooser.randint(10, 13)]
    return game.set_out([stock, [cards[9]]], cards[:9] + [0] * 19)


def aces_cells(game, chooser):
    cards = [4, 5, 6, 7, *chooser.sample(range(8, 56), chooser.randint(4, 8))]
    chooser.shuffle(cards)
    columns = [cards[4 + pile :: 4] for pile in range(4)]
    return pack_table([*columns, list(set(game.pack()) - set(cards)), cards[:4]], [], 0)


def _pyramid(game, chooser):
    values = chooser.choices(range(1, 7), k=chooser.randint(3, 6))
    cards = [value << 2 for value in values] + [KING - value << 2 for value in values]
    chooser.shuffle(cards)
    slots = cards[:3] + [REMOVED | 4] * (game.places - game.first_slot - 3)
    stock = cards[3:] + [KING << 2] * chooser.randrange(2)
    chooser.shuffle(stock)
    return pack_table([stock, [], [], []], slots, chooser.randrange(3))


def _montana(game, chooser):
    slots = [card for suit in range(4) for card in (*range(8 + suit, 56, 4), 0)]
    tails = [13 * row + 12 - back for row in range(4) for back in range(chooser.randint(1, 4))]
    cards = chooser.sample([slots[place] for place in tails], len(tails))
    for place, card in zip(tails, cards, strict=True):
        slots[place] = card
    return pack_table([], slots, 0)


def endgames(game_id, count):
    """Seeded positions with few cards out of place, some winnable and some not."""
    game, chooser = new_game(game_id), random.Random(game_id)
    builders = {Columns: _columns, Chains: _chains, Pyramid: _pyramid, Montana: _montana}
    for family, build in (builders | {TriPeaks: peaks_cells, AcesUp: aces_cells}).items():
        if isinstance(game, family):
            return [type(game)(1, build(game, chooser)) for _ in range(count)]
    return []
