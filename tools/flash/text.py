"""Read a small text file from the drive, however an editor has saved it."""

from pathlib import Path

import webencodings

from tools.errors import UserError

LONGEST = 64 * 1024


def read_small(file: Path) -> bytes:
    with file.open("rb") as stream:
        data = stream.read(LONGEST + 1)
    if len(data) > LONGEST:
        raise UserError(f"{file} is over {LONGEST // 1024} KB; shorten it or remove it")
    return data


def decode(data: bytes) -> str:
    text: str = webencodings.decode(data, "utf-8")[0]
    return text.replace("\0", "")  # A write that was cut short leaves these.
