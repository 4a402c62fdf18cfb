"""A proven deal's winning line, read from the device's data. docs/solver.md gives the code."""

from __future__ import annotations

from binascii import crc32

from engine.modules import unload
from engine.moves import AUTOMATIC, NO_MOVE, NOWHERE, make_move

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import TypeGuard

    from engine.game import Game
    from engine.session import Session
    from games.columns import Columns

MOST_MOVES = 400  # Damaged data may wander, and must end.
_MOVES_A_SLICE = 8
_BUCKETS = 8
_ENTRY = 7


def _has_columns(game: Game) -> TypeGuard[Columns]:
    return hasattr(game, "leaving")  # Other families need not load `Columns` to be told apart.


def pick_move(game: Game, pick: Callable[[list[int]], int]) -> int:
    """The move that `pick` arrives at by choosing from up to three short lists.

    Listing every legal move is too slow to do for a whole line. So the first list holds the
    moves home and the deal, the second the piles, and the third only the chosen pile's moves.
    """
    cells = game.cells
    plain, sources = [], []
    if _has_columns(game):
        sources = sorted(game.stops())
        for pile in sources:
            card = cells[cells[pile + 1] - 1]
            if game.founds(card):
                plain.append(make_move(pile, game.foundation(card), 1))
    deal = game.stock_move()
    move = pick(plain + [deal, NO_MOVE] if deal else plain + [NO_MOVE])
    if move:
        return move
    source = pick(sources + [NOWHERE])
    if source != NOWHERE and _has_columns(game):
        moves = game.leaving((source,), game.movable, game.founds)
    else:
        moves = game.moves()
    return pick(sorted([move for move in moves if move != deal and move not in plain]) or [NO_MOVE])


def unpack_line(game: Game, packed: bytes) -> Iterator[int]:
    """Yield each move of the line, and then make it on `game`, which starts as dealt.

    The line is one long number. Each choice is a digit, whose base is the number of options.
    """
    rest = int.from_bytes(packed, "little")

    def pick(options: list[int]) -> int:
        nonlocal rest
        if len(options) == 1:
            return options[0]
        rest, digit = divmod(rest, len(options))
        return options[digit]

    for _ in range(MOST_MOVES):
        move = NO_MOVE if game.won() else pick_move(game, pick)
        if not move:
            return
        yield move
        while move:
            game.play(move)
            move = game.forced(move)


def _key(game: Game) -> bytes:
    return crc32(game.essence()).to_bytes(4, "little")


class Way:
    """The line of the deal that `game` is a position of. It holds for that deal's Restarts too."""

    def __init__(self, game_id: str, game: Game) -> None:
        # An entry is a position's key and its move. Keys are shared out, to keep a search short.
        self._buckets: list[bytes] = []
        self._unread = self._read(game_id, type(game)(game.number))

    def _read(self, game_id: str, game: Game) -> Iterator[bool]:
        from games.winnable import packed_line

        unload("games.winnable")  # It is wanted only here.
        packed = packed_line(game_id, game.number)
        if packed is None:
            return
        buckets = [b""] * _BUCKETS
        for made, move in enumerate(unpack_line(game, packed), 1):
            key = _key(game)
            buckets[key[0] % _BUCKETS] += key + move.to_bytes(3, "little")
            if made % _MOVES_A_SLICE == 0:
                yield True
        if game.won():
            self._buckets = buckets

    def read_ahead(self) -> bool:
        """Read a few more moves, in a time that a key can wait. False if none were left.

        The other methods read all that is left, so calling this while idle only speeds them up.
        """
        if any(self._unread):
            return True
        self._unread = iter(())  # A finished generator still holds its copy of the game.
        return False

    def exists(self) -> bool:
        """False if the deal is not proven, or its line is damaged or loses under edited rules."""
        while self.read_ahead():
            pass
        return bool(self._buckets)

    def moves_back(self, session: Session) -> Iterator[int]:
        """Yield -1 after each slice of work, and then how many moves to undo to be on the line.

        There is no such number if no line exists, or if the history does not go back to it.
        """
        while self.read_ahead():
            yield -1
        game, steps, moves = session.game.copy(), 0, 0
        while self._buckets:
            if game.won() or self._find(game):
                yield moves
                return
            step = AUTOMATIC
            while step >= AUTOMATIC:
                steps += 1
                step = session.history.peek(-steps)
                if not step:
                    return
                game.reverse(step & ~AUTOMATIC)
            moves += 1
            if moves % (4 * _MOVES_A_SLICE) == 0:
                yield -1

    def next_move(self, session: Session) -> int:
        """The line's move from this position; NO_MOVE if that is off the line, or won."""
        move = self._find(session.game) if self.exists() else NO_MOVE
        return move if move and session.game.allows(move) else NO_MOVE

    def _find(self, game: Game) -> int:
        key = _key(game)
        bucket = self._buckets[key[0] % _BUCKETS]
        at = bucket.rfind(key)
        while at > 0 and at % _ENTRY:
            at = bucket.rfind(key, 0, at + 3)
        return NO_MOVE if at < 0 else int.from_bytes(bucket[at + 4 : at + _ENTRY], "little")
