"""Hints for Aces Up: discard, and fill the spaces so as to discard more and to part the Aces."""

from __future__ import annotations

from engine.moves import source_of, target_of
from games.aces_up import height
from games.hints.search import PROGRESS, SALT, Beam

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Advise
    from engine.session import Session
    from games.aces_up import AcesUp

_EFFORT = (6, 240, 8, 0)
_DISCARD = 20  # Gained by a discard. A move to a space gains the card's height, squared over 4.


def advisor(game: AcesUp) -> Advise:
    scratch = type(game)(game.number, game.cells)

    def expand(cells: bytes, beam: Beam) -> None:
        scratch.cells[:] = cells
        for move in scratch.moves():
            source, target = source_of(move), target_of(move)
            if game.deals(move) or (target < game.columns and scratch.table.size(source) == 1):
                continue
            card = scratch.card(source)
            gain = height(card) ** 2 // 4 if target < game.columns else _DISCARD
            beam.offer(move | PROGRESS, -gain, SALT[card] * (1 + (target < game.columns)))

    def after(cells: bytes, move: int) -> bytes:
        scratch.cells[:] = cells
        scratch.play(move)
        return bytes(scratch.cells)

    def advise(session: Session) -> int:
        line = Beam(*_EFFORT).plan(bytes(game.cells), expand, after)
        return line[0] if line else game.stock_move()

    return advise
