"""Lines of text from a file or a pipe, however an editor or a shell has saved them."""

import contextlib
import io
import itertools
import sys
from collections.abc import Iterator
from typing import cast

import webencodings

from tools.errors import UserError

MEGABYTE = 1_000_000
_CHUNK_BYTES = 64 * 1024


@contextlib.contextmanager
def _opened(path: str) -> Iterator[io.BufferedReader]:
    if path == "-":
        if sys.stdin is None:
            raise UserError("standard input is closed")
        yield cast(io.BufferedReader, sys.stdin.buffer)
        return
    try:
        file = open(path, "rb")  # noqa: SIM115  Only a failure to open is reported here.
    except OSError as error:
        raise UserError(f"cannot read {path}: {error.strerror}") from None
    with file:
        yield file


def _lines(stream: io.BufferedReader) -> Iterator[str]:
    """Stops at a line that has grown too long, without reading the rest of it."""
    pieces, _ = webencodings.iter_decode(iter(lambda: stream.read1(_CHUNK_BYTES), b""), "utf-8")
    newlines = io.IncrementalNewlineDecoder(None, translate=True)
    unfinished = ""
    for piece in itertools.chain(pieces, "\n"):
        *lines, unfinished = (unfinished + newlines.decode(piece)).split("\n")
        yield from lines
        if len(unfinished) > MEGABYTE:
            yield unfinished
            return


def read_lines(path: str) -> Iterator[tuple[int, str]]:
    """Each line that is not blank, with its number, as soon as it arrives. "-" is stdin.

    Takes UTF-8, or the UTF-16 that Windows PowerShell's `>` writes, with any line ends.
    """
    with _opened(path) as stream:
        for number, line in enumerate(_lines(stream), 1):
            if len(line.encode()) > MEGABYTE:
                raise UserError(f"line {number} is over the limit of 1 MB")
            # Files that were joined have marks inside them, and DOS ends one with Ctrl-Z.
            if line := line.strip().strip("\ufeff\x1a").strip():
                yield number, line
