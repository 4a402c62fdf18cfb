"""Choose the profile: the one asked for, else the one installed, else the board's default."""

import re
from pathlib import Path

from hal.profiles import PROFILES
from tools.errors import UserError
from tools.flash.fit import refusal, suggest
from tools.flash.identity import Identity
from tools.flash.image import PROFILE_FILE
from tools.flash.text import decode, read_small
from tools.lookup import SEE_BOARDS, find_profile


def choose_profile(asked: str | None, drive: Path, board: Identity) -> tuple[str, str]:
    """The name of a profile that can work on the board, and why it was chosen."""
    if asked is not None:
        name = find_profile(asked, board.board_id)
        if cause := refusal(name, board.board_id, board.chip):
            raise UserError(cause)
        return name, "as asked"
    installed = _installed(drive)
    if installed and not refusal(installed, board.board_id, board.chip):
        return installed, "as installed"
    if default := suggest(board.board_id, board.chip):
        if installed:
            return default, f"in place of {installed}, which cannot work on this board"
        return default, "the board's default; --board chooses another"
    if board.board_id and board.chip:
        raise UserError(f"there is no profile for the board {board.board_id} ({SEE_BOARDS})")
    which = f"the board {board.board_id}" if board.board_id else "a board with no id"
    raise UserError(f"there is no profile for {which}; choose one with --board ({SEE_BOARDS})")


def _installed(drive: Path) -> str | None:
    file = drive / PROFILE_FILE
    text = decode(read_small(file)) if file.is_file() else ""
    found = re.search(r"""^PROFILE *= *["']([^"']+)["']""", text, re.MULTILINE)
    return found[1] if found and found[1] in PROFILES else None
