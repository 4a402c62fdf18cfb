"""Fewer proven deals and leaner art, for the one supported drive that is too small for all."""

from collections.abc import Iterator
from math import ceil
from pathlib import PurePosixPath

from app.look.inks import DECKS
from tools.art.shapes import without_copies
from tools.solver import proofs

_PICO_W = "raspberry_pi_pico_w"  # Its radio's firmware takes half of the usual drive.
_ROOM = 325_000  # Its 480 KB, less the saves and some for settings and updates.
_DECKS = "lib/app/look/art/decks.bin"
_CLUSTER = 512
_ENTRY = 96  # In a folder, for a long name.


def choices(image: dict[str, bytes], board_id: str) -> Iterator[tuple[dict[str, bytes], int]]:
    """Images from the largest down, each with the percentage of the deals that it has."""
    if board_id != _PICO_W:
        yield image, 100
        return
    if _DECKS in image:
        image = image | {_DECKS: without_copies(image[_DECKS], len(DECKS))}
    tables = {path: PurePosixPath(path).stem for path in image if path.startswith("games/deals/")}
    for percent in range(100, 0, -5):
        thinned = image | {path: _thinned(tables[path], percent) for path in tables}
        sizes = (ceil(len(file) / _CLUSTER) * _CLUSTER + _ENTRY for file in thinned.values())
        if sum(sizes) <= _ROOM or percent == 5:
            yield thinned, percent


def _thinned(game_id: str, percent: int) -> bytes:
    """The lowest deal numbers of each grade."""
    whole = proofs.load(game_id)
    kept = proofs.Proofs(whole.tried)
    for grade, count in whole.by_grade().items():
        deals = sorted(deal for deal in whole.deals.items() if deal[1].grade == grade)
        kept.deals.update(deals[: ceil(count * percent / 100)])
    return proofs.table_bytes(kept)
