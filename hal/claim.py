"""Importing this claims the heap in one piece. Needed only at boot.

CircuitPython adds to its heap a piece at a time, and collects garbage before each. One large piece
is quicker to collect, and has larger holes.
"""

import gc
import sys

_UNIT = 4096  # Pieces come in whole ones.
_MOST = 160 * 1024  # A larger heap takes longer to sweep, for nothing.
_FIRST_PIECE = 8192
_ROW = 64  # Items of four bytes. A long list is quicker to make from rows.

_size = min(_MOST, gc.mem_free() // _UNIT * _UNIT - _FIRST_PIECE)  # type: ignore[attr-defined, unused-ignore]
_size -= _size // (32 if sys.implementation.version[0] > 9 else 40)  # For the collector's tables.
try:
    _filler = [0] * _ROW * (_size // (4 * _ROW) - 1)
    _filler.clear()  # At once: as garbage, a stale pointer could keep it.
    _anchor = bytearray(_FIRST_PIECE)  # An empty piece would be given back.
except MemoryError:  # The heap then grows as it would have.
    pass
