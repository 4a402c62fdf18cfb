"""A board's two kinds of flash under the real storage code, with a hook on every operation."""

import copy
import random

from hal.storage import Storage
from sim.board_saves import blank_file
from sim.virtual.native.drive import FIRST_BLOCK, SECTOR, Drive
from sim.virtual.native.flash import Nvm

KINDS = ("rp2", "samd51")


class _Nvm(Nvm):
    def _store(self, start, data):
        self.chip.operating(self.contents[start : start + len(data)], bytes(data), self, start)
        super()._store(start, data)


class _Drive(Drive):
    chip = None

    def rewrite(self, index, data):
        for result in (b"\xff" * SECTOR, data):  # An erase, and then a program.
            if self.chip:
                self.chip.operating(self.sector(index), result, self, index)
            super().rewrite(index, result)


class Chip:
    def __init__(self, kind, first_block=FIRST_BLOCK, nvm=b""):
        self.in_ring = kind == "samd51"
        self.nvm = _Nvm(nvm.ljust(8192 if self.in_ring else 4096, b"\xff"), self.in_ring)
        self.drive = _Drive(len(blank_file(self.in_ring)), b"", first_block)
        self.nvm.chip = self.drive.chip = self
        self.on_cut = None  # Is given a copy of the chip, as a cut in each operation leaves it.
        self.chooser = random.Random(first_block)

    def storage(self):
        """As at a power-on."""
        self.drive.reset()
        self.drive.readonly = False
        drive = self.drive
        return Storage(
            self.nvm,
            self.in_ring,
            lambda writing: drive.open("r+b" if writing else "rb"),
            drive.sync,
        )

    def copy(self):
        twin = copy.copy(self)
        twin.nvm, twin.drive, twin.on_cut = copy.copy(self.nvm), copy.copy(self.drive), None
        twin.nvm.contents = bytearray(self.nvm.contents)
        twin.drive.sectors, twin.drive.erases = dict(self.drive.sectors), {}
        twin.nvm.chip = twin.drive.chip = twin
        return twin

    def operating(self, old, new, part, where):
        if self.on_cut:
            twin, left = self.copy(), torn(bytes(old), new, self.chooser)
            if part is self.nvm:
                twin.nvm.contents[where : where + len(left)] = left
            else:
                twin.drive.sectors[where] = left
            self.on_cut(twin)

    def harmed_neighbours(self):
        """Whether a sector that holds any of another file has been erased."""
        drive = self.drive
        return any(drive.unwritten(index) != b"\xff" * SECTOR for index in drive.sectors)


def torn(old, new, chooser):
    """What an operation leaves if it is cut: a start of it, an end of it, or some of its bits."""
    at, way = chooser.randrange(len(new) + 1), chooser.randrange(3)
    if way < 2:
        return new[:at] + old[at:] if way else old[:at] + new[at:]
    before, after = int.from_bytes(old), int.from_bytes(new)
    changed = (before ^ after) & chooser.getrandbits(8 * len(new))
    return (before ^ changed).to_bytes(len(new))
