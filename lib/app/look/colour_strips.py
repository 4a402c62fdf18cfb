"""Cards on a colour page."""

from __future__ import annotations

from app.look.colour_cards import FOOT, LIES_ON, Deck
from app.look.inks import widest_card

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.look import Stage
    from app.look.layers import Layers


class Strips:
    """Each is one layer of a page."""

    def __init__(self, stage: Stage, layers: Layers) -> None:
        self.layers, self.width = layers, widest_card(layers.width, layers.height)
        self.deck = deck = Deck(stage, self.width, self.width)
        self.height, self.step = deck.height, deck.step
        self.below = (0, 0)  # Where a card would lie on the last one.

    def strip(self, card: int, x: int, y: int, height: int) -> None:
        edges = LIES_ON * ((x, y) == self.below) | FOOT * (height > self.step)
        height = min(height, self.height)
        self.below = x, y + height
        self.layers.add(
            (
                x,
                y,
                x + self.width,
                y + height,
                0,
                lambda: self.deck.card(card, x, y, height, 0, edges),
            )
        )

    def back_strip(self, x: int, y: int) -> None:
        self.layers.add((x, y, x + self.width, y + 2, 0, lambda: self.deck.backs(x, y, 1, 2)))
