"""What the search needs to know about a game. As it stands, this suits any game."""

from collections.abc import Callable, Hashable, Iterator
from typing import Generic, TypeVar

from engine.game import UNSCORED, Game
from engine.session import Session

Step = tuple[int, ...]  # Player's moves that the search takes as one.

GameT = TypeVar("GameT", bound=Game)
KeyT = TypeVar("KeyT")
ValueT = TypeVar("ValueT")


class Memo(dict[KeyT, ValueT]):
    """A function's results, read by indexing. It starts afresh when full, to bound its memory."""

    def __init__(self, function: Callable[[KeyT], ValueT], entries: int = 20_000) -> None:
        self.function = function
        self.entries = entries

    def __missing__(self, key: KeyT) -> ValueT:
        if len(self) >= self.entries:
            self.clear()
        value = self[key] = self.function(key)
        return value


def advance(game: Game, move: int) -> None:
    """Make a legal move and the steps that it forces, keeping no history."""
    while move:
        game.play(move)
        move = game.forced(move)


def wins(start: Game, line: list[int]) -> bool:
    """Whether the moves, made as the device makes them, are all legal and win."""
    session = Session()
    session.start(start.copy())
    return all(map(session.apply, line)) and session.game.won()


class Strategy(Generic[GameT]):
    """Every method speaks of the position that `self.game`, a scratch copy, is in.

    Only `moves`, `steps`, `key` and `lost` can affect a verdict; the rest, how soon it comes.
    On each new position the search calls `key`, then `lost`, then `cost`, so each may leave
    work for the next.
    """

    has_quick_pass = False  # Whether `steps` leaves anything out when it need not be thorough.
    proves = True  # False once the rules have belied what the pruning takes for granted.
    hunt_positions = 1500  # When any winnable deal will do, give one up after this many.
    long_line = 400  # Moves. More take the device too long to read, so look for a shorter line.
    move_cost = 1.0  # What each move already made adds to `cost`.
    widening = 1.5  # Each sweep through the levels takes this many times more from each.

    def __init__(self, game: GameT) -> None:
        self.game = game
        game.points = UNSCORED  # The search sets tables at will, and no score would follow them.

    def moves(self, thorough: bool) -> list[int]:
        return self.game.moves()

    def steps(self, thorough: bool) -> Iterator[Step]:
        """Yield each step worth trying, with the game in the position that it leads to.

        If `thorough`, a position that can be won must keep a step that leads on to a win.
        """
        game = self.game
        here = bytes(game.cells)
        for move in self.moves(thorough):
            game.cells[:] = here
            advance(game, move)
            yield (move,)

    def key(self) -> Hashable:
        """Positions of one deal may share a key only if both can be won or neither can."""
        return bytes(self.game.cells)

    def lost(self) -> bool:
        """True only if the position certainly cannot be won."""
        return False

    def cost(self) -> float:
        """A guess at how far off the win is."""
        return 0

    def level(self, parent: int) -> int:
        """Positions compete on cost only within a level. `parent` is the previous position's."""
        return parent + 1

    def shorten(self, line: list[int]) -> list[int]:
        """A winning line from this position that is no longer than the winning `line`."""
        return line
