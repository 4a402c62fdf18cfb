"""Small random endgames, and a search of them that prunes nothing."""

import random

from engine.cards import FACE_DOWN, KING, REMOVED
from engine.table import pack_table
from games.columns import FROM_ACE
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


def _columns(game, chooser):
    base = chooser.randrange(13) if game.home != FROM_ACE else 0
    downward = game.founds(KING << 2) and not game.founds(4)
    homes, loose = [], []
    for suit in range(4):
        cards = [(base + step) % 13 + 1 << 2 | suit for step in range(KING)][
            :: -1 if downward else 1
        ]
        height = KING - chooser.randint(1, 3 if game.columns < 8 else 7)
        homes.append(cards[:height])
        loose += cards[height:]
    chooser.shuffle(loose)
    talon = [[], [loose.pop() for _ in range(chooser.randrange(4))]] if game.stock < 63 else []
    piles = [[] for _ in range(game.columns)]
    used = chooser.randint(1, 4) if game.columns < 8 or game.columns > 10 else game.columns
    for turn, card in enumerate(loose):
        piles[turn % used].append(card)
    for cards in piles if game.groups else ():
        for at in range(len(cards) - (1 if talon else chooser.randint(1, 3))):
            cards[at] |= FACE_DOWN
    return pack_table(piles + homes + (talon or [[]] * game.free_cells), [], 0)


def _golf(game, chooser):
    cards = chooser.sample(range(4, 56), 14)
    piles = [[cards.pop() for _ in range(chooser.randrange(2))] for _ in range(7)]
    return pack_table([*piles, cards[:1], cards[1 : chooser.randint(1, 7)]], [], 0)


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
    builders = {"followers": _columns, "distances": _golf, "row_of": _pyramid, "wanted": _montana}
    for attribute, build in builders.items():
        if hasattr(game, attribute):
            return [type(game)(1, build(game, chooser)) for _ in range(count)]
    return []
