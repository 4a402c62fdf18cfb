"""Makes the file that the firmware saves in. docs/saves.md says why it must lie in one piece.

No system says where it will put a file. So a filler first takes up the holes in the free room.
"""

from typing import NamedTuple

from hal.storage import PATH, SECTOR
from sim.board_saves import blank_file
from tools.flash.steps import FILLER, SAVES_FOLDER, Action, Draft

SAVES_FILE = PATH.lstrip("/")
PADDING = "lib/.patience-padding"  # It keeps other files out of the sector that lists the saves.
FILLER_SHARES = (0.5, 1.0, 0.0)  # Of the spare room, in the order in which they are tried.

_MARGIN = 6 * SECTOR  # For the padding, the folder, the stub and what macOS adds to a file.
_FIRST_FILLER, _LARGEST_FILLER = 256 * 1024, 4096 * 1024  # Each MB takes some 15 s to write.


class Reservation(NamedTuple):
    in_ring: bool
    attempt: int = 0  # From 1, the file that is there has proved to be in pieces.

    def add_steps(self, draft: Draft, free: int) -> None:
        blank, old = blank_file(self.in_ring), draft.content(SAVES_FILE)
        if old is not None and len(old) >= len(blank) and not self.attempt:
            return
        if old is not None and not old.strip(b"\xff"):
            draft.remove(SAVES_FILE)
            free += len(old)
        content = (old or b"").ljust(len(blank), b"\xff")
        spare = max(0, free - len(content) - _MARGIN)
        size = int(spare * FILLER_SHARES[self.attempt % len(FILLER_SHARES)])
        size = min(size, _LARGEST_FILLER if self.attempt else _FIRST_FILLER)
        draft.write(Action.RESERVE, FILLER, bytes(size))
        if not draft.is_folder(SAVES_FOLDER):
            draft.write(Action.RESERVE, PADDING, bytes(SECTOR))
            draft.make_folder(SAVES_FOLDER)
        draft.write(Action.RESERVE, SAVES_FILE, content)
        draft.remove(FILLER)
