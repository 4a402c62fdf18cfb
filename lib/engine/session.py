"""The deal in play. Buttons, redo and replay all change it through `apply`."""

from __future__ import annotations

from engine.cards import suit
from engine.history import History
from engine.moves import AUTOMATIC

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container

    from engine.game import Game

UNDO = -1


class Session:
    """Made once, so that the history's buffer is allocated before the heap fragments."""

    def __init__(self) -> None:
        self.history = History()
        self.unsaved: list[int] = []  # Moves and UNDOs that the store has yet to take.

    def start(self, game: Game) -> None:
        self.game = game
        self.history.clear(game.places)
        self.moves = 0  # The player's own, less those undone.
        self.seconds = 0
        self.assisted = False
        self.helped = False  # A hint or the way has been used in this deal.
        self.repeat = False  # The player had won this deal, or been helped with it, before.
        self.guided = False  # The way is being shown.
        self.lowered = bytearray(4)  # Per suit, the highest card taken down from its foundation.
        self.unsaved.clear()

    def restart(self) -> None:
        """Deal the same cards again. The clock runs on, and any help has still been had."""
        lasting = self.helped, self.repeat, self.seconds
        self.start(type(self.game)(self.game.number))
        self.helped, self.repeat, self.seconds = lasting

    def apply(self, move: int, listed: Container[int] = ()) -> bool:
        """Make a move and the steps that it forces. An illegal one changes nothing.

        A caller that has this position's `moves()` passes them, to save listing them again.
        """
        game = self.game
        step = move & ~AUTOMATIC
        if not (step in listed or game.allows(step)):
            return False
        self.unsaved.append(move)
        self.moves += move == step
        card = game.lowers(step)
        if card > self.lowered[suit(card)]:
            self.lowered[suit(card)] = card
        while step:
            game.play(step)
            self.history.push(move)
            step = game.forced(step)
            move = step | AUTOMATIC
        return True

    def undo(self) -> int:
        """Take back the player's last move and all that followed from it. Returns that move."""
        move = 0
        while self.history.done:
            move = self.history.pop()
            self.game.reverse(move & ~AUTOMATIC)
            if move < AUTOMATIC:
                self.moves -= 1
                self.unsaved.append(UNDO)
                break
        return move

    def redo(self) -> int:
        """Make again the move last undone, and all that followed from it. Returns that move."""
        move = self.history.peek(0)
        if not (move and self.apply(move)):
            return 0
        while self.history.peek(0) >= AUTOMATIC and self.apply(self.history.peek(0)):
            pass
        return move
