"""Finds a plan that has room enough on FAT, where every file takes whole clusters."""

from collections import Counter
from typing import NamedTuple

from tools.errors import UserError
from tools.flash.plan import plan
from tools.flash.reserve import Reservation
from tools.flash.steps import Action, Step
from tools.flash.thinning import choices
from tools.flash.volume import Volume

_ENTRY_BYTES = 32
_LETTERS_PER_ENTRY = 13  # Of a long name.
_SIDECAR_BYTES = 4096  # macOS adds one to each file, until we remove it.


class Fit(NamedTuple):
    steps: list[Step]
    image: dict[str, bytes]
    percent: int  # Of the proven deals.


def best_fit(volume: Volume, whole: dict[str, bytes], saves: Reservation, board_id: str) -> Fit:
    free, cluster = volume.free_bytes(), volume.cluster_size()
    for image, percent in choices(whole, board_id):
        for afresh in (False, True):
            steps = plan(volume, image, saves, afresh)
            if (needed := room_needed(steps, cluster)) <= free:
                return Fit(steps, image, percent)
    raise UserError(
        f"too little room on {volume.root}: {kb(needed)} needed, {free // 1024} KB free; "
        "move some files off it, then empty the trash"
    )


def kb(size: int) -> str:
    return f"{-(-size // 1024)} KB"


def room_needed(steps: list[Step], cluster: int) -> int:
    """The most that the drive's use rises at any moment."""

    def rounded(size: int) -> int:
        return -(-size // cluster) * cluster

    used = peak = 0
    new_entries: Counter[str] = Counter()
    for step in steps:
        folder, _, name = (step.new_path or step.path).rpartition("/")
        if step.action is not Action.REMOVE and step.old is None:
            new_entries[folder] += _ENTRY_BYTES * (2 + len(name) // _LETTERS_PER_ENTRY)
        used += cluster if step.action is Action.MAKE_FOLDER else rounded(len(step.content))
        if step.content:  # The old file goes only once the new one is in.
            peak = max(peak, used + rounded(_SIDECAR_BYTES))
        used -= rounded(len(step.old or b""))
    return peak + sum(map(rounded, new_entries.values()))
