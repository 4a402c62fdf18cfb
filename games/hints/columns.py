"""Hints for games of columns and foundations: dig out low cards, turn cards, make spaces."""

from __future__ import annotations

from engine.cards import FACE_DOWN
from engine.moves import NO_MOVE
from games.hints.columns_sketch import ColumnSketcher, weights_for
from games.hints.recall import HOME, open_beam
from games.hints.search import BYTE, PROGRESS, SALT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Advise
    from engine.session import Session
    from games.columns import Columns
    from games.hints.columns_sketch import Sketch, Weights
    from games.hints.search import Beam


class ColumnAdvisor(ColumnSketcher):
    """A fast twin of `Columns.between`, which takes `followers` and `opens` from the game."""

    def __init__(self, game: Columns, weights: Weights) -> None:
        super().__init__(game, weights)
        self.groups = game.groups
        self.in_suit = len(game.suits) == 1
        self.splits = True  # Whether to bare a face-up card that cannot go home.
        self.lowered = bytes(4)  # Cards up to these have been home, so going back is no progress.
        self.tops = bytearray(game.columns)
        self.takes = [b""] * game.columns

    # Moves

    def survey(self, piles: list[bytes]) -> None:
        """Note what the columns show and take, and an empty one or -1."""
        tops, takes, followers = self.tops, self.takes, self.followers
        column = 0
        for pile in piles:
            tops[column] = card = pile[-1] if pile else 0
            takes[column] = followers[card]
            column += 1  # noqa: SIM113 (`enumerate` allocates at each turn)
        self.piles, self.wanted, self.space = piles, b"".join(takes), tops.find(b"\0")

    def send_home(self, homes: bytes, beam: Beam) -> bool:
        """Offer the columns' cards to the foundations. True if one is too safe to think on."""
        for card in homes:
            source = self.tops.find(BYTE[card])
            if source < 0:
                continue
            pile = self.piles[source]
            under = pile[-2] if len(pile) > 1 else 0
            lead = self.lead(card, homes)
            move = source | self.columns + (card & 3) << 6 | 1 << 12
            gains = under == FACE_DOWN or card > self.lowered[card & 3]
            change = self.weights.early * lead - self.weights.home
            change -= self.relief(pile, len(pile) - 1)
            beam.offer(move | PROGRESS * gains, change, SALT[card] * (HOME - under))
            if gains and (self.in_suit or not lead):
                return True
        return False

    def land(self, cards: bytes, under: int, move: int, change: int, beam: Beam) -> None:
        """Offer lifted cards to each column that takes them. `move` lacks only its target."""
        card = cards[0]
        found = self.wanted.find(BYTE[card])
        while found >= 0:
            target = found // self.span
            if target != move & 63:
                onto = self.piles[target]
                link = SALT[card] * (onto[-1] - under)
                beam.offer(move | target << 6, change + self.load(onto, cards), link)
            found = self.wanted.find(BYTE[card], found + 1)
        if self.space >= 0 and under and self.opens[card]:
            beam.offer(move | self.space << 6, change + self.load(b"", cards), -SALT[card] * under)

    def shift(self, source: int, at: int, beam: Beam) -> None:
        """Offer a column's cards from `at` on to the other columns."""
        pile = self.piles[source]
        count = len(pile) - at
        if beam.last >> 6 == source | count << 6:
            return  # Cards that have just come here could have gone straight there.
        under = pile[at - 1] if at else 0
        move = source | count << 12 | PROGRESS * (under == FACE_DOWN)
        cards = pile[at:] if count > 1 else BYTE[pile[at]]
        beam.left -= 1 + (count >> 2)  # Weighing them takes time too.
        self.land(cards, under, move, -self.relief(pile, at), beam)

    def expand(self, sketch: Sketch, beam: Beam) -> None:
        self.survey(sketch[0])
        if not self.send_home(sketch[1], beam):
            self.spread(sketch, beam)

    def spread(self, sketch: Sketch, beam: Beam) -> None:
        """Offer every move but those from a column to a foundation."""
        piles, homes, _ = sketch
        wanted, opens, space = self.wanted, self.opens, self.space >= 0
        splits = self.splits
        for source in range(self.columns):
            pile = piles[source]
            if not self.groups:
                card = self.tops[source]
                if card and (BYTE[card] in wanted or (space and opens[card])):
                    self.shift(source, len(pile) - 1, beam)
                continue
            at, under = 0, FACE_DOWN
            for card in pile:
                if (
                    card < FACE_DOWN
                    and (splits or under == FACE_DOWN or under == homes[under & 3])
                    and (BYTE[card] in wanted or (space and at and opens[card]))
                ):
                    self.shift(source, at, beam)
                at, under = at + 1, card

    # Advice

    def think(self, session: Session, sketch: Sketch, share: int = 1) -> tuple[int, list[int]]:
        """The cost and moves of the best line from the player's position."""
        beam = open_beam(session, self.game, self.weights.effort)
        beam.left //= share
        line = beam.plan(sketch, self.expand, self.after)
        return beam.least, line

    def advise(self, session: Session) -> int:
        move = self.game.safe_move(self.game.moves(), session.lowered)
        return move or self.choose(session)

    def choose(self, session: Session) -> int:
        line = self.think(session, self.sketch())[1]
        return line[0] if line else NO_MOVE


def advisor(game: Columns) -> Advise | None:
    if game.plain and game.cells[0] == game.columns + 5:  # It has only columns and foundations.
        return ColumnAdvisor(game, weights_for(game)).advise
    return by_the_rules(game)


def by_the_rules(game: Columns) -> Advise | None:
    """What a fast twin gives way to."""
    from games.hints.ruled import RuledAdvisor

    return RuledAdvisor(game).advise if game.first_slot >= game.places else None
