"""Hints for TriPeaks: the chain of face-up cards that clears and uncovers the most."""

from __future__ import annotations

from engine.cards import FACE_DOWN, rank
from engine.moves import source_of, target_of
from games.hints.search import PROGRESS, SALT, Beam

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Advise
    from engine.session import Session
    from games.tripeaks import TriPeaks

_EFFORT = (6, 120, 6, 0)
_CARD = 10  # Gained by a card that is played ...
_LOOSENED = 3  # ... by each that it lay on ...
_TURNED = 6  # ... and by each that it turns up.


def advisor(game: TriPeaks) -> Advise:
    scratch = type(game)(game.number, game.cells)
    slots = range(game.first_slot, game.places)
    under = [
        bytes([slot for slot in slots if place in game.over[slot]]) for place in range(game.places)
    ]
    unseen: list[int] = []

    def expand(cells: bytes, beam: Beam) -> None:
        scratch.cells[:] = cells
        for move in scratch.moves():
            slot = source_of(move)
            if game.deals(move) or slot in unseen:
                continue
            gain, scratch.cells[slot] = _CARD, 0
            for other in under[slot]:
                gain += _TURNED if scratch.free(other) else _LOOSENED
            scratch.cells[slot] = cells[slot]
            turn = rank(cells[slot]) - rank(scratch.card(target_of(move)))
            beam.offer(move | PROGRESS, -gain, SALT[slot] + SALT[0] * turn)

    def after(cells: bytes, move: int) -> bytes:
        scratch.cells[:] = cells
        scratch.play(move)
        return bytes(scratch.cells)

    def advise(session: Session) -> int:
        unseen[:] = [slot for slot in slots if game.card(slot) & FACE_DOWN]
        line = Beam(*_EFFORT).plan(bytes(game.cells), expand, after)
        return line[0] if line else game.stock_move()

    return advise
