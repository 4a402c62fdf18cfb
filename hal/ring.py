"""A journal for a chip on which every write erases. docs/saves.md has the design.

The journal is cut into pages. Each write puts the last page, as it now stands, into the next free
slot of a ring. Slots lie a sector apart, so a cut spoils only the one being written.
"""

from __future__ import annotations

from binascii import crc32
from struct import calcsize, pack, unpack_from

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_SIZE = 4096  # Of the journal.
_STRIDE = 4096
_SLOT = 512
_LABEL = "<IIB"  # This write's number, that of the one which began the journal, and the page.
_CHECK = 4
_PAGE = _SLOT - calcsize(_LABEL) - _CHECK
_ERASED = b"\xff"


class Ring:
    def __init__(
        self,
        read: Callable[[int, int], bytes],
        write: Callable[[int, bytes], None],
        start: int,
        slots: int,
    ) -> None:
        self._read, self._write, self._start, self._slots = read, write, start, slots
        self._count = self._began = self._slot = 0  # Those of the latest write.
        # Each page's two latest slots. The older stands in if the newer is damaged.
        self._kept: dict[int, list[int]] = {}

    def read(self) -> bytearray:
        """The journal, or nothing if none was ever begun."""
        found = []
        for slot in range(self._slots):
            block = self._block(slot)
            if len(block) == _SLOT and _checksum(block[:-_CHECK]) == block[-_CHECK:]:
                found.append(unpack_from(_LABEL, block) + (slot,))
        self._kept = {}
        if not found:
            return bytearray()
        found.sort()
        self._count, self._began, _, self._slot = found[-1]
        for _, began, page, slot in found:
            if began == self._began:
                self._keep(page, slot)
        journal = bytearray()
        for page in range(_SIZE // _PAGE + 1):
            journal.extend(self._page(page))
        return journal[:_SIZE]

    def append(self, start: int, data: bytes) -> None:
        while data:
            page, at = divmod(start, _PAGE)
            part, data = data[: _PAGE - at], data[_PAGE - at :]
            self._keep(page, self._put(self._began, page, self._page(page)[:at] + part))
            start += len(part)

    def begin(self, data: bytes) -> None:
        slot = self._put(self._count + 1, 0, data)
        self._began, self._kept = self._count, {0: [slot]}

    def _block(self, slot: int) -> bytes:
        return self._read(self._start + slot * _STRIDE, _SLOT)

    def _page(self, page: int) -> bytes:
        if page not in self._kept:
            return _ERASED * _PAGE
        return self._block(self._kept[page][-1])[calcsize(_LABEL) : -_CHECK]

    def _keep(self, page: int, slot: int) -> None:
        self._kept[page] = self._kept.get(page, [])[-1:] + [slot]

    def _put(self, began: int, page: int, content: bytes) -> int:
        taken = [slot for slots in self._kept.values() for slot in slots]
        self._slot = (self._slot + 1) % self._slots
        while self._slot in taken:
            self._slot = (self._slot + 1) % self._slots
        self._count += 1
        body = pack(_LABEL, self._count, began, page) + content + _ERASED * (_PAGE - len(content))
        self._write(self._start + self._slot * _STRIDE, body + _checksum(body))
        return self._slot


def _checksum(body: bytes) -> bytes:
    return pack("<I", crc32(body, 1))
