"""A card is one byte: rank << 2 | suit, with ranks 1 to 13 and suits in the order CDHS.

So `card + 4` is the next card of the suit, and the XOR of two suits tells how they relate:
0 is the same suit, 3 the same colour, 1 and 2 the other colour.
"""

NO_CARD = 0
FACE_DOWN = 0x40
REMOVED = 0x80  # Out of play but still in its slot, so that undo knows which card it was.

ACE = 1
KING = 13


def rank(card: int) -> int:
    return card >> 2 & 15


def suit(card: int) -> int:
    return card & 3


def suited_packs(packs: int, suits: str) -> list[int]:
    """Packs in the order of `suits`, such as "CSHD", with each suit from Ace to King."""
    return [value << 2 | "CDHS".find(name) for name in suits for value in range(1, 14)] * packs


def shuffled(cards: list[int], seed: int) -> list[int]:
    """Shuffle in place with Microsoft FreeCell's generator. Deal numbers rest on it for ever."""
    for index in range(len(cards) - 1, 0, -1):
        seed = (214013 * seed + 2531011) & 0x7FFFFFFF
        other = (seed >> 16) % (index + 1)
        cards[index], cards[other] = cards[other], cards[index]
    return cards
