"""A light sketch of a game of columns, and what it costs. The hints search for a cheaper one."""

from __future__ import annotations

from engine.cards import FACE_DOWN, KING
from games.hints.search import BYTE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.columns import Columns

    # The columns, with face-down cards blank; the card that each foundation wants; other cards.
    Sketch = tuple[list[bytes], bytes, bytes]


class Weights:
    """How hard to search (see `Beam`) and what to look for. Self-play tuned them."""

    def __init__(
        self,
        effort: tuple[int, int, int, int],
        home: int,
        early: int,
        space: int,
        disorder: int = 0,
        block: int = 0,
        urgency: int = 0,
        turn: int = 82,
        depth: int = 22,
        slack: int = 1,
        lowly: int = 0,
    ) -> None:
        self.effort = effort
        self.home = home  # Gained by a card that goes home ...
        self.early = early  # ... less this for each rank that it is ahead of the lowest foundation
        self.slack = slack  # ... beyond so many, which are safe.
        self.space = space  # Gained by an empty column ...
        self.lowly = lowly  # ... and a quarter of this for each rank that its card lacked of King.
        self.disorder = disorder  # Lost by a card on one that it does not follow.
        # Lost by a card above a lower one: more, the lower that one is.
        self.blocking = bytes([block + (urgency * (55 - low) >> 4) for low in range(56)])
        self.turn = turn  # Gained by turning a card ...
        self.depth = depth  # ... and this for each face-down card in its column.


def weights_for(game: Columns) -> Weights:
    if game.groups:
        return Weights((10, 700, 9, 1), 12, 2, 10, 21, 5, 1, turn=150, depth=34, slack=0)
    if len(game.suits) == 1:
        return Weights((8, 670, 5, 1), 28, 3, 39, 19, 12, 4)
    if game.opens(KING << 2):
        return Weights((8, 660, 5, 1), 28, 0, 26, 15, 4, 11)
    return Weights((7, 560, 6, 1), 46, 2, -30, 6, 11, 24)  # An empty column is lost.


class ColumnSketcher:
    def __init__(self, game: Columns, weights: Weights) -> None:
        self.game, self.weights, self.columns = game, weights, game.columns
        # Each card's followers, padded to one length so that a native `find` gives the column.
        self.span = span = max([len(game.followers(card)) for card in range(4, 56)])
        self.followers = [bytes(span)] * (FACE_DOWN + 1)
        alike: dict[bytes, bytes] = {}  # Twins share one copy.
        for card in range(4, 56):
            cards = (bytes(sorted(game.followers(card))) + bytes(span))[:span]
            self.followers[card] = alike.setdefault(cards, cards)
        self.opens = bytes([4 <= card < 56 and game.opens(card) for card in range(FACE_DOWN + 1)])

    def sketch(self) -> Sketch:
        game, piles = self.game, []
        for pile in range(self.columns):
            end, showing = game.cells[pile + 1], game.table.face_up(pile)
            hidden = BYTE[FACE_DOWN] * (game.table.size(pile) - showing)
            piles.append(hidden + bytes(game.cells[end - showing : end]))
        homes = [game.table.size(self.columns + suit) + 1 << 2 | suit for suit in range(4)]
        return piles, bytes(homes), b""

    def after(self, sketch: Sketch, move: int) -> Sketch:
        piles, source, count = sketch[0].copy(), move & 63, move >> 12
        pile = piles[source]
        piles[source] = pile[:-count]
        cards = pile[-count:] if count > 1 else BYTE[pile[-1]]
        return self.put(piles, sketch[1], sketch[2], cards, move >> 6 & 63)

    def put(self, piles: list[bytes], homes: bytes, rest: bytes, cards: bytes, to: int) -> Sketch:
        if to < self.columns:
            piles[to] += cards
            return piles, homes, rest
        return piles, homes.replace(cards, BYTE[cards[0] + 4]), rest

    # Costs

    def load(self, pile: bytes, cards: bytes) -> int:
        """The cost of having `cards` on `pile`."""
        low = min(pile) | 3 if pile else FACE_DOWN
        cost = 0 if pile else self.weights.space + (self.weights.lowly * (55 - cards[0]) >> 4)
        for card in cards:
            if card > low:
                cost += self.weights.blocking[low]
            else:
                low = card | 3
        return cost

    def relief(self, pile: bytes, at: int) -> int:
        """What is gained by lifting the cards from `at` on."""
        if not at:
            return self.load(b"", pile)
        if at < len(pile) - 1:
            gain = self.load(pile[:at], pile[at:])
        else:  # The same for one card, with no garbage.
            low = min(pile) | 3
            gain = self.weights.blocking[low] if pile[at] > low else 0
        if pile[at - 1] == FACE_DOWN:
            return gain + self.weights.turn + self.weights.depth * at
        if BYTE[pile[at]] in self.followers[pile[at - 1]]:
            return gain
        return gain + self.weights.disorder

    def lead(self, card: int, homes: bytes) -> int:
        """How many ranks too soon the card would go home; at 0 no other card needs it."""
        return max(0, (card >> 2) - (min(homes) >> 2) - self.weights.slack)
