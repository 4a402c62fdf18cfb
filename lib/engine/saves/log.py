"""What the saves come to: a snapshot, which stays in storage, and the records made since."""

from __future__ import annotations

from engine.saves.position import MOST_STEPS, OVER, PLAYED, Position
from engine.saves.records import POSITION, SETTINGS, STATISTICS, UPDATE, sound_records, unframe

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from engine.saves.records import Data

    Fetch = Callable[[int, int], bytes | bytearray]  # The snapshot's bytes from a start to an end.

# What reading can find.
UNREAD = -1
SOUND = 0
DAMAGED = 1
NEWER = 2
FOREIGN = 3

# A line of the directory: a game's name, where its entry starts, its size, and its state.
LINE = " %05x %04x %d"
NO_POSITION = 0
AT_REST = 1
IN_PROGRESS = 2  # Played, and not yet over.

_TALLY_SIZE = 82  # The most that a game's record of statistics takes, beyond its name.
_PIECE = 256  # Of changes. A press must not need a large hole in the heap.
_MOST_PIECES = 4  # Past that, the position that they lead to is kept in their place.
_MOST_TAKEN = 4096  # More than a journal holds, so only when nothing is being written.


def state_of(flags: int) -> int:
    return IN_PROGRESS if flags & (PLAYED | OVER) == PLAYED else AT_REST


class Log:
    """A game goes by its name, which is its id as bytes."""

    def __init__(self, fetch: Fetch) -> None:
        self.fetch = fetch
        self.verdict = SOUND
        self.settings = b""
        self.name = b""  # The game in play, if any.
        self.follows = False  # Its position has been said, so a press can come next.
        self.start_from(b"\n")

    def start_from(self, directory: bytes) -> None:
        """Forget the changes, which are in the snapshot that has this directory."""
        self.directory = directory
        # The records about each game's position, or once they are many, the position itself.
        self.changes: dict[bytes, list[bytearray] | Position] = {}
        self._taken = 0  # Bytes of records, since this or the last trimming.
        self.states: dict[bytes, int] = {}
        self.tallies: dict[bytes, bytes] = {}
        self.follows = False
        self._loaded: tuple[bytes, Position | None] = (b"", None)

    def take(self, record: Data) -> None:
        """Take in one sound record, or a run of presses."""
        kind = record[0]
        if kind >= POSITION:
            name, payload = unframe(record, 0)
            if kind == STATISTICS:
                self.tallies[name] = payload
                return
            self.follows = kind in (POSITION, UPDATE) and len(payload) > 1
            if self.follows:
                self._begin_table(kind, name, payload)
            elif kind == POSITION:
                self.drop(name)
            elif kind == SETTINGS:
                self.settings = payload
        if self.follows:
            self._add_change(record)

    def _begin_table(self, kind: int, name: bytes, payload: bytes) -> None:
        self.name, tally_size = name, payload[0]
        if tally_size:
            self.tallies[name] = payload[1 : 1 + tally_size]
        self.states[name] = state_of(payload[min(1 + tally_size, len(payload) - 1)])
        if kind == POSITION or name not in self.changes:
            self.changes[name] = []

    def _add_change(self, record: Data) -> None:
        name, changes = self.name, self.changes[self.name]
        self._taken += len(record)
        if isinstance(changes, Position):
            changes.take(record)
            if self._taken > _MOST_TAKEN:
                self.changes[name], self._taken = changes.trimmed(MOST_STEPS), 0
            return
        (loaded, position), self._loaded = self._loaded, (b"", None)  # In case the heap runs out.
        if changes and len(changes[-1]) + len(record) <= _PIECE:
            changes[-1].extend(record)
        else:
            changes.append(bytearray(record))
        if loaded == name and position:
            position.take(record)
            self._hold(name, position, changes)

    def drop(self, name: bytes) -> None:
        self.changes.pop(name, None)
        self.states[name], self._loaded = NO_POSITION, (b"", None)
        if name == self.name:
            self.name = b""

    def names(self) -> list[bytes]:
        listed = [line.split()[0] for line in self.directory.split(b"\n") if line]
        return sorted(set(listed + list(self.states) + list(self.tallies)))

    def place(self, name: bytes) -> tuple[int, ...]:
        """Where a game's entry starts in the snapshot, its size and its state."""
        at = self.directory.find(b"\n" + name + b" ")
        if at < 0:
            return 0, 0, NO_POSITION
        words = self.directory[at + len(name) + 1 : self.directory.find(b"\n", at + 1)].split()
        return int(words[0], 16), int(words[1], 16), int(words[2], 16)

    def state(self, name: bytes) -> int:
        return self.states[name] if name in self.states else self.place(name)[2]

    def tally(self, name: bytes) -> bytes:
        """The payload of a game's statistics. An entry starts with them, and ends with a copy."""
        if name in self.tallies:
            return self.tallies[name]
        start, size, _ = self.place(name)
        record = self._find(start, min(size, _TALLY_SIZE + len(name)), STATISTICS)
        record = record or self._find(start, size, STATISTICS)
        return unframe(record, 0)[1] if record else b""

    def position(self, name: bytes) -> Position | None:
        """One that cannot be read is dropped, and the verdict becomes DAMAGED."""
        changes = self.changes.get(name, [])
        if isinstance(changes, Position):
            return changes
        if name == self._loaded[0] or not self.state(name):
            return self._loaded[1] if name == self._loaded[0] else None
        position = Position()
        try:
            if not changes or changes[0][0] != POSITION:
                start, size, _ = self.place(name)
                position.take(self._find(start, size, POSITION))
            for piece in changes:
                position.take(piece)
        except ValueError:
            position.tables = []
        if not position.tables:
            self.drop(name)
            self.verdict = DAMAGED
            return None
        self._hold(name, position, changes)
        return position

    def _hold(self, name: bytes, position: Position, changes: list[bytearray]) -> None:
        if len(changes) > _MOST_PIECES:
            self.changes[name] = position
        else:
            self._loaded = name, position

    def _find(self, start: int, size: int, kind: int) -> Data:
        data = memoryview(self.fetch(start, start + size) if size else b"")
        for at, end in sound_records(data):
            if data[at] == kind:
                return data[at:end]
        return b""
