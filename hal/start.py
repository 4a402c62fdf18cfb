"""Opens the board, or tells its owner why not. Needed only at boot."""

from __future__ import annotations

import os
import sys

import board

import hal
import hal.claim  # Before the others, so that they go into what it claims.
from hal.board import Board
from hal.buttons import Buttons
from hal.profile import SetupError
from hal.profiles import PROFILES, default_profile
from hal.wiring import button_pins, open_screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hal import contract
    from hal.profile import Profile

_SET_UP_CODE = ("start", "claim", "installed", "profile", "profiles", "config", "wiring")


def open_board() -> contract.Board:
    screen = None
    problems: list[str] = []
    try:
        name, version = _installed()
        profile = _profile(name, problems)
        screen = open_screen(profile)
        if not problems:
            buttons = Buttons(profile, button_pins(profile))
            _forget_set_up()
            return Board(profile, screen, buttons, version)
    except SetupError as error:
        problems.append(str(error))
    from hal.halt import halt

    halt(problems, screen)


def _installed() -> tuple[str, str]:
    """The profile and the version that `patience flash` wrote down."""
    try:
        from hal.installed import PROFILE, VERSION  # type: ignore[import-not-found, unused-ignore]
    except ImportError:
        name = default_profile(board.board_id)
        if not name:
            raise SetupError("No profile for %s: run patience flash --board" % board.board_id)
        return name, "unknown"
    return PROFILE, VERSION


def _profile(name: str, problems: list[str]) -> Profile:
    """Notes each bad setting and goes on without it, in the hope of a screen to show it on."""
    # Each `getenv` reads the whole file, so ask only for the keys that are in it.
    try:
        with open("/settings.toml", "rb") as file:
            settings = file.read()
    except OSError:
        settings = b""
    if name in PROFILES and b"PATIENCE_" not in settings and not name.startswith("custom"):
        return PROFILES[name]

    from hal.config import overlay, read_config

    ignored = [""]

    def getenv(key: str) -> object:
        return os.getenv(key) if key not in ignored and key.encode() in settings else None

    while True:
        try:
            return (overlay if problems else read_config)(getenv, name)
        except SetupError as error:
            if error.key in ignored:
                raise
            ignored.append(error.key)
            problems.append(str(error))


def _forget_set_up() -> None:
    """Give its heap back."""
    for name in _SET_UP_CODE:
        sys.modules.pop("hal." + name, None)
        if hasattr(hal, name):
            delattr(hal, name)
