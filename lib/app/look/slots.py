"""What the slots of a pyramid or a grid should show. Games of columns do not load this."""

from __future__ import annotations

from engine.places import PYRAMID

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Game

# A slot's look is its card << 2, with these bits. A grid's gap is 1, or 2 if a card can fill it.
JOINS_LEFT = 2
JOINS_RIGHT = 1
FREE = 3  # In a pyramid: nothing lies over it.


class Slots:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.covers = [bytes(over) for over in game.covers()] if game.layout == PYRAMID else None

    def looks(self) -> list[int]:
        """By place."""
        game, first = self.game, self.game.first_slot
        looks = [0] * first + [game.card(place) << 2 for place in range(first, game.places)]
        for place in range(first, game.places):
            if self.covers is None:
                if not looks[place]:
                    looks[place] = 1 + game.takes_cards(place)
                elif looks[place] >> 2 == (looks[place - 1] >> 2) + 4 and game.joined(place):
                    looks[place] |= JOINS_LEFT
                    looks[place - 1] |= JOINS_RIGHT
            elif looks[place]:
                for cover in self.covers[place - first]:
                    if looks[cover]:
                        break
                else:
                    looks[place] |= FREE
        return looks
