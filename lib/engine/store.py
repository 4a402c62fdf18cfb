"""All that the app asks of the saves. docs/saves.md says what is kept, when, and how."""

from __future__ import annotations

from engine.modules import unload
from engine.saves.checkpoint import (
    builds_on,
    flags_of,
    position_record,
    press_record,
    steps_since,
    update_record,
)
from engine.saves.keeper import FAILING, LENT, SHORT_OF_HEAP, UNPREPARED, Keeper
from engine.saves.log import DAMAGED, FOREIGN, IN_PROGRESS, NEWER, SOUND
from engine.saves.position import HELPED, OVER, PLAYED, WON
from engine.saves.records import POSITION, SETTINGS, STATISTICS, frame

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from engine.game import Game
    from engine.saves.position import Position
    from engine.saves.tally import Statistics
    from engine.session import Session
    from hal.contract import Storage

    class Names(Protocol):
        def keys(self) -> list[bytes]:
            """Each game's id, by its slot in the catalogue."""

        def old_slots(self) -> list[str]:
            """The ids, by the slots that format 1 knew them by."""


__all__ = [
    "DAMAGED",
    "FAILING",
    "FOREIGN",
    "LENT",
    "NEWER",
    "SHORT_OF_HEAP",
    "SOUND",
    "UNPREPARED",
    "Store",
]

_SETTINGS_SIZE = 16
_PROOF_STEPS = 8
_PROOF_LEAD = 4
_AT_EVERY_PRESS = ("records", "position", "log", "keeper", "checkpoint")


def _prove(session: Session, steps: int) -> int:
    from engine.saves.restore import prove

    return prove(session, type(session.game)(session.game.number), steps)


class Store:
    """With no storage, or while it is not written, everything works until the power goes."""

    def __init__(self, storage: Storage | None, games: Names) -> None:
        self.settings = bytearray(_SETTINGS_SIZE)
        self.keeper = Keeper(storage)
        self.slot = -1  # The game in play, if the catalogue has it.
        self._games = games
        self._name = b""
        self._told = 0
        self._head = -1  # `History.head` when the log last agreed with the session, if it has.
        self._unproven = 0  # The oldest steps of a resumed history, checked as undo nears them.
        self._resumed: Session | None = None  # Whose history that is, while `upkeep` may check it.

    @property
    def verdict(self) -> int:
        """What `survey` or `resume` found. Unless SOUND, nothing is written until `accept`."""
        return self.keeper.log.verdict

    @property
    def trouble(self) -> int:
        """What stands in the way of writing, now or soon; else 0."""
        return self.keeper.trouble

    @property
    def saving(self) -> bool:
        """Whether what is played now would outlast a power cut."""
        keeper = self.keeper
        return keeper.log.verdict == SOUND and not (keeper.trouble and keeper.unwritten)

    def has_news(self) -> bool:
        """True once for each trouble that arises, and once more if saving then stops."""
        was, self._told = self._told, self.trouble and 2 * self.trouble + self.saving
        return 0 != self._told != was

    # Opening

    def survey(self) -> int:
        """Read the storage, unless that lacks some of the play, and return the verdict."""
        storage = self.keeper.storage
        if not self.keeper.unwritten and storage:
            from engine.saves.opening import read_storage

            keeper = self.keeper = Keeper(storage)
            keeper.log.verdict = SOUND
            try:
                read_storage(keeper, storage, self._games.old_slots)
            except OSError:
                keeper.trouble, keeper.unwritten = FAILING, True
            if keeper.unwritten:
                keeper.plan()
        log = self.keeper.log
        log.verdict = max(log.verdict, SOUND)
        known = min(len(log.settings), _SETTINGS_SIZE)
        self.settings[:known] = log.settings[:known]
        names = self._games.keys()
        self.slot = names.index(log.name) if log.name in names else -1
        self._head, self._resumed = -1, None
        return log.verdict

    def accept(self) -> None:
        """Go on saving: keep all that is readable of a damaged log, and nothing of any other."""
        if self.keeper.log.verdict > SOUND:
            self.keeper.log.verdict = SOUND
            self.keeper.compact()

    def resume(self, session: Session, slot: int, rules: type[Game]) -> bool:
        """Load a game into the session, writing nothing. False if it has no position.

        Unless it is the game in play, `slot` is then -1 until `carry_on`.

        Also False if the position is damaged or breaks the rules. Then it is dropped, `verdict`
        has become DAMAGED, and the session's old game may be gone.
        """
        from engine.saves.restore import restore

        self.keeper.settle()
        log, name = self.keeper.log, self._name_of(slot)
        saved = log.position(name)
        if not saved:
            if slot == self.slot:
                self.slot = -1
            return False
        self._unproven = restore(session, saved, rules)
        if self._unproven < 0:
            log.drop(name)
            log.verdict = DAMAGED
            self.slot = self._head = -1
            return False
        if slot != self.slot:
            self.slot = -1
        self._name, self._head, self._resumed = name, session.history.head, session
        return True

    def _name_of(self, slot: int) -> bytes:
        return self._games.keys()[slot]

    # The game in play

    def carry_on(self, session: Session, slot: int) -> None:
        """The session that has just been resumed is the game in play from here."""
        self.slot = slot
        if self.keeper.log.name == self._name:
            self.keeper.write(b"")
        else:
            self.record(session, 0)

    def deal(self, session: Session, slot: int, cursor: bytes | None = None) -> None:
        """The session's new deal is the game in play from here. `cursor` led to it, if one did."""
        self.keeper.settle()
        self.slot, self._name = slot, self._name_of(slot)
        earlier, tally = self.keeper.log.position(self._name), self.statistics(slot)
        before = tally.payload()
        tally.recall(session)
        if earlier and earlier.number == session.game.number and not earlier.flags & WON:
            session.seconds = earlier.seconds  # As through a Restart.
        if earlier and earlier.flags & (PLAYED | WON) == PLAYED:
            tally.streak = 0
        if cursor is not None:
            tally.deal_cursor = cursor
        self._begin(session, 0, b"" if tally.payload() == before else tally.payload())

    def restart(self, session: Session) -> None:
        self.keeper.settle()
        saved = self._followed()
        self._begin(session, saved.flags if saved else 0, b"")

    def _begin(self, session: Session, flags: int, tally: bytes) -> None:
        flags, self._unproven = flags_of(session, flags), 0
        self._add(session, position_record(session, self._name, flags, tally), tally)

    def record(self, session: Session, least_seconds: int = 1) -> None:
        """Store all that has changed, in one record. The clock alone must gain `least_seconds`."""
        saved = self._followed()
        if not saved:
            session.unsaved.clear()
            return
        flags = flags_of(session, saved.flags)
        pressed = session.unsaved or session.game.penalty != saved.penalty or flags != saved.flags
        if not pressed and abs(session.seconds - saved.seconds) < least_seconds:
            return
        self.keeper.settle()
        saved, name, log = self._followed() or saved, self._name, self.keeper.log
        steps, tally = steps_since(session, self._head), b""
        if events := flags & ~saved.flags & (PLAYED | WON | OVER | HELPED):
            counted = self._tally(name)
            counted.count(events, session)
            tally = counted.payload()
        record = b""
        if not (self._prove_more(session) and builds_on(session, saved, steps)):
            record = position_record(session, name, flags, tally)
        elif flags == saved.flags and log.follows and log.name == name:
            record = press_record(session, saved, steps)
        record = record or update_record(session, name, flags, tally, saved.head, steps)
        self._add(session, record, tally)

    def _add(self, session: Session, record: bytes, tally: bytes) -> None:
        self._head = session.history.head
        session.unsaved.clear()
        self.keeper.add(record)
        if tally:  # A second copy, so that one damaged record loses no statistics.
            self._add_tally(self._name, tally)

    def _add_tally(self, name: bytes, tally: bytes) -> None:
        self.keeper.settle()
        self.keeper.add(frame(STATISTICS, name, tally))

    def leave(self, session: Session) -> None:
        """The player leaves the game in play. `slot` names it until another begins."""
        self.record(session)
        self._head, self._resumed = -1, None

    def at_stake(self) -> bool:
        """Whether a new deal would count the one in play as not won."""
        saved = self._followed()
        return saved is not None and saved.flags & (PLAYED | WON) == PLAYED

    def _followed(self) -> Position | None:
        """The saved form of the session's game."""
        return self.keeper.log.position(self._name) if self._head >= 0 else None

    def _prove_more(self, session: Session) -> bool:
        """Stay ahead of undo in a resumed history. One that proves wrong ends here: False."""
        if 0 < session.history.done <= self._unproven:
            self._unproven = _prove(session, _PROOF_STEPS)
            if self._unproven < 0:
                session.history.done = 0
                return False
        return True

    # Every game

    def saved_slots(self) -> list[int]:
        """The games in progress: played, and not yet over."""
        state, names = self.keeper.log.state, self._games.keys()
        return [slot for slot in range(len(names)) if state(names[slot]) == IN_PROGRESS]

    def forget(self, slot: int) -> None:
        """Drop a game's position, and keep its statistics."""
        if slot == self.slot:
            self.slot = self._head = -1
        self.keeper.settle()
        self.keeper.add(frame(POSITION, self._name_of(slot), b""))

    def statistics(self, slot: int) -> Statistics:
        return self._tally(self._name_of(slot))

    def _tally(self, name: bytes) -> Statistics:
        from engine.saves.tally import Statistics

        return Statistics(self.keeper.log.tally(name))

    def reset_statistics(self, slot: int) -> None:
        tally = self.statistics(slot).cleared().payload()
        for _ in range(2):
            self._add_tally(self._name_of(slot), tally)

    def save_settings(self) -> None:
        stored = self.keeper.log.settings or bytes(_SETTINGS_SIZE)
        settings = bytes(self.settings) + stored[_SETTINGS_SIZE:]  # A later release's too.
        if settings != stored:
            self.keeper.settle()
            self.keeper.add(frame(SETTINGS, b"", settings))

    # Upkeep

    def upkeep(self) -> bool:
        """Do a short piece of what a press would otherwise wait for. False if there is none."""
        session = self._resumed
        if session and self._unproven > 0 and session.history.done - self._unproven < _PROOF_LEAD:
            older = _prove(session, _PROOF_LEAD + _PROOF_STEPS)
            if older < 0:
                self._resumed = None  # `record` deals with it, should undo go that far.
            else:
                self._unproven = older
            return True
        return self.keeper.upkeep()

    def is_compacting(self) -> bool:
        return self.keeper.is_compacting()

    def put_off(self) -> None:
        self.keeper.put_off()

    def gather(self) -> None:
        """Put all into one snapshot, which a computer can read from the drive."""
        self.keeper.settle()
        self.keeper.compact()

    def shed(self) -> None:
        """Give back the heap of the code that an ordinary press does not need."""
        unload("engine.saves.", _AT_EVERY_PRESS)
