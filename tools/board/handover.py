"""Gets a writable drive from a board whose game has taken it."""

import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from tools.board.console import Console, NoPort, find_port, stopped
from tools.errors import UserError
from tools.flash.identity import BOOT_OUT
from tools.flash.install import read_only
from tools.flash.volume import Volume

_PATIENCE_SECONDS = 30
_LOOK_EVERY = 0.25


def hand_over(volume: Volume, uid: str, port: str | None) -> None:
    """Restart the board in safe mode, and wait until its drive has been mounted again."""
    name = port or find_port(uid)
    if not name:
        raise read_only(volume)
    with stopped(name) as console:
        console.hand_over_drive()
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while not _is_back(volume) or not (port or find_port(uid)):
        if time.monotonic() > deadline:
            raise UserError(
                f"the board has given up its drive, but {volume.root} has not come back writable; "
                "mount it and run this again"
            )
        time.sleep(_LOOK_EVERY)


def _is_back(volume: Volume) -> bool:
    try:
        return volume.has(BOOT_OUT) and not volume.is_read_only()
    except OSError:
        return False


@contextmanager
def stopped_if_reachable(uid: str, port: str | None) -> Iterator[Console | None]:
    """A port that was only found, and not named, may be beyond this user's reach."""
    with ExitStack() as stack:
        console = None
        try:
            if name := port or find_port(uid):
                console = stack.enter_context(stopped(name))
        except NoPort:
            if port:
                raise
        yield console
