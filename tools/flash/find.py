"""Find the board's drive among those that are mounted."""

import os
import re
import sys
from pathlib import Path

from tools.errors import UserError
from tools.flash import windows
from tools.flash.identity import BOOT_OUT, BOOTLOADER_FILE

_LABEL = "CIRCUITPY"
_FAT_TYPES = ("vfat", "msdos", "exfat")
# Where macOS, Linux desktops, ChromeOS and people mount drives.
_USUAL_PLACES = (
    "Volumes/*",
    "media/*",
    "media/*/*",
    "run/media/*/*",
    "mnt/*",
    "mnt/chromeos/removable/*",
)


def find_drive(system_root: Path = Path("/"), way: str = "patience flash DRIVE") -> Path:
    """The one CircuitPython drive, known by its files. `way` is how the user can name another."""
    mounted = windows.drives() if sys.platform == "win32" else _mounted(system_root)
    for is_wanted in (_has_boot_out, _is_labelled, _is_bootloader):
        found = sorted({Path(os.path.realpath(path)) for path in mounted if is_wanted(path)})
        if len(found) > 1:
            names = ", ".join(map(str, found))
            raise UserError(f"found several boards ({names}); name one: {way}")
        if found:
            return found[0]  # If it is not ready, `identify` says why.
    device = system_root / "dev/disk/by-label" / _LABEL
    if os.path.exists(device):
        raise UserError(f"{_LABEL} is not mounted; run `udisksctl mount -b {device}`")
    raise UserError(
        f"found no {_LABEL} drive; plug the board in with a cable that carries data, "
        f"or give the drive's path: {way}"
    )


def _mounted(system_root: Path) -> list[Path]:
    places: list[Path] = []
    for pattern in _USUAL_PLACES:
        try:
            places += system_root.glob(pattern)
        except OSError:
            continue  # Somebody else's mount, or a dead one.
    try:
        table = os.fsdecode((system_root / "proc/self/mounts").read_bytes())
    except OSError:
        return places
    for _device, place, kind, *_ in map(str.split, table.splitlines()):
        if kind in _FAT_TYPES:
            unescaped = re.sub(r"\\([0-7]{3})", lambda octal: chr(int(octal[1], 8)), place)
            places.append(system_root / unescaped.lstrip("/"))
    return places


def _has_boot_out(path: Path) -> bool:
    return os.path.isfile(path / BOOT_OUT)


def _is_labelled(path: Path) -> bool:
    return path.name.startswith(_LABEL) and os.path.ismount(path)


def _is_bootloader(path: Path) -> bool:
    return os.path.isfile(path / BOOTLOADER_FILE)
