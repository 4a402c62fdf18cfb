"""The proofs, which are the device's own files in `games/deals/`. docs/solver.md has the format."""

import struct
from collections import Counter
from dataclasses import dataclass, field
from functools import cache
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

import games
from engine.game import Game
from games.ways import unpack_line
from games.winnable import EASY, HARD, HEADER, SIGNATURE
from tools.errors import UserError

ROOT = Path(__file__).resolve().parents[2]
LAST_TABLE_DEAL = 0xFFFF  # The device's table gives a deal two bytes,
MOST_PACKED = 0xFF  # and its line's length one.

_HEADER = struct.Struct("<4sHH")


class Proof(NamedTuple):
    grade: int
    packed: bytes


@dataclass
class Proofs:
    """One game's proofs by deal number, and how far the hunt for them has come."""

    tried: int = 0
    deals: dict[int, Proof] = field(default_factory=dict)

    def by_grade(self) -> Counter[int]:
        return Counter(proof.grade for proof in self.deals.values())


def table_path(game_id: str, root: Path = ROOT) -> Path:
    return root / "games" / "deals" / f"{game_id}.bin"


@cache
def rules_of(game_id: str) -> type[Game]:
    return games.rules(games.ids().index(game_id))


def read_proofs(game_id: str) -> dict[int, list[int]]:
    """The shipped proofs: for each deal number, the player's moves."""
    deals = load(game_id).deals
    return {number: list(_line(game_id, number, deals[number].packed)) for number in deals}


def first_proof(game_id: str) -> tuple[int, list[int]]:
    """The lowest proven deal and its moves, without the seconds that unpacking them all takes."""
    number, proof = min(load(game_id).deals.items())
    return number, list(_line(game_id, number, proof.packed))


@cache
def _line(game_id: str, number: int, packed: bytes) -> tuple[int, ...]:
    return tuple(unpack_line(rules_of(game_id)(number), packed))


def load(game_id: str, root: Path = ROOT) -> Proofs:
    path = table_path(game_id, root)
    try:
        return _parse(path.read_bytes())
    except FileNotFoundError:
        return Proofs()
    except (struct.error, ValueError) as error:
        raise UserError(
            f"{path} is damaged or from another version; "
            f"`patience prove {game_id} --fresh` makes it again"
        ) from error
    except OSError as error:
        raise UserError(f"cannot read {path}: {error.strerror}") from error


def check_all() -> None:
    """Refuse a table that is damaged, or was proved under other rules: its ticks would be lies."""
    for game_id in games.ids():
        if deals := load(game_id).deals:
            number = max(deals, key=lambda number: len(deals[number].packed))
            if not _wins(game_id, number, deals[number].packed):
                raise UserError(
                    f"the rules of {game_id} have changed since its deals were proved; run "
                    f"`patience prove {game_id} --fresh`, or delete games/deals/{game_id}.bin"
                )


@cache
def _wins(game_id: str, number: int, packed: bytes) -> bool:
    """A line is a string of choices among the legal moves, so other rules lead it astray."""
    game = rules_of(game_id)(number)
    for _ in unpack_line(game, packed):
        pass
    return game.won()


def _parse(content: bytes) -> Proofs:
    signature, count, tried = _HEADER.unpack_from(content)
    *numbers, grades, lengths = struct.unpack_from(f"<{count}H{count}s{count}s", content, HEADER)
    starts = list(accumulate(lengths, initial=HEADER + 4 * count))
    graded = all(EASY <= grade <= HARD for grade in grades)
    if signature != SIGNATURE or starts[-1] != len(content) or not graded:
        raise ValueError("not a table of deals")
    lines = [content[start : start + size] for start, size in zip(starts, lengths, strict=False)]
    return Proofs(tried, dict(zip(numbers, map(Proof, grades, lines), strict=True)))


def save(game_id: str, proofs: Proofs, root: Path = ROOT) -> None:
    _replace(table_path(game_id, root), table_bytes(proofs))


def table_bytes(proofs: Proofs) -> bytes:
    numbers = sorted(proofs.deals)
    rows = [proofs.deals[number] for number in numbers]
    parts = [
        _HEADER.pack(SIGNATURE, len(numbers), proofs.tried),
        struct.pack(f"<{len(numbers)}H", *numbers),
        bytes(row.grade for row in rows),
        bytes(len(row.packed) for row in rows),
        *(row.packed for row in rows),
    ]
    return b"".join(parts)


def check_writable(game_id: str, root: Path) -> None:
    """Fail now, rather than after a search whose results could not be kept."""
    trial = table_path(game_id, root).with_suffix(".trial")
    _replace(trial, b"")
    trial.unlink()


def _replace(path: Path, content: bytes) -> None:
    """An interruption leaves the old file or the new one, never a part."""
    draft = path.with_suffix(".part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.write_bytes(content)
        draft.replace(path)
    except OSError as error:
        raise UserError(f"cannot write in {path.parent}: {error.strerror}") from error
