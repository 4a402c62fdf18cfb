"""Which board and which CircuitPython a drive belongs to, from its boot_out.txt."""

import re
from dataclasses import dataclass
from pathlib import Path

from tools.errors import UserError
from tools.flash.text import decode, read_small

BOOT_OUT = "boot_out.txt"
BOOTLOADER_FILE = "INFO_UF2.TXT"
OLDEST, NEWEST = 9, 10

_BANNER = re.compile(r"Adafruit\s+CircuitPython\s+v?((\d{1,4})\.(\d{1,4})[\w.+-]*)", re.I)
_CHIP = re.compile(r"[^\r\n]*\swith[^\S\r\n]+(\w+)", re.I)
_BOARD_ID = re.compile(r"\bBoard[^\S\r\n]+ID[^\S\r\n]*:[^\S\r\n]*([\w.-]+)", re.I)
_UID = re.compile(r"\bUID[^\S\r\n]*:[^\S\r\n]*([0-9a-f]+)", re.I)


@dataclass(frozen=True)
class Identity:
    release: str  # As CircuitPython spells it: "10.0.0-beta.2".
    version: tuple[int, int]
    board_id: str  # Empty if the file does not say.
    chip: str  # The same.
    uid: str  # The same. It is the board's USB serial number too.


def identify(drive: Path) -> Identity:
    """Refuses a drive that the firmware could not run from."""
    if not drive.is_dir():
        raise UserError(f"{drive} is not a folder; give the path of the CIRCUITPY drive")
    if not (drive / BOOT_OUT).is_file():
        if (drive / BOOTLOADER_FILE).exists():
            raise UserError(
                f"{drive} is the board's bootloader; copy CircuitPython's .uf2 file from "
                "circuitpython.org/downloads onto it, wait for CIRCUITPY, and run this again"
            )
        raise UserError(
            f"{drive} is no CircuitPython drive: it has no {BOOT_OUT}; give the top folder of "
            "CIRCUITPY, or replug the board so that it writes that file"
        )
    text = decode(read_small(drive / BOOT_OUT))
    banner = _BANNER.search(text)
    if not banner:
        raise UserError(
            f"{drive / BOOT_OUT} names no CircuitPython version; "
            "replug the board so that it writes that file afresh"
        )
    found = _BOARD_ID.search(text)
    board_id = found[1].lower() if found else ""
    if int(banner[2]) < OLDEST:
        page = f"board/{board_id}" if board_id else "downloads"
        raise UserError(
            f"CircuitPython {banner[1]} is too old; "
            f"install {OLDEST} or {NEWEST} from circuitpython.org/{page}"
        )
    chip = _CHIP.match(text, banner.end())
    version = (int(banner[2]), int(banner[3]))
    uid = _UID.search(text)
    return Identity(
        banner[1], version, board_id, chip[1].lower() if chip else "", uid[1].upper() if uid else ""
    )
