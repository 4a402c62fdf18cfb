"""All that the app asks of the saves. docs/saves.md says what is kept, when, and how."""

from __future__ import annotations

from engine.modules import unload
from engine.saves import records
from engine.saves.position import ABANDONED, HELPED, OVER, PLAYED, WON
from engine.saves.sector import DAMAGED, FOREIGN, NEWER, SOUND, Sector

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Game
    from engine.saves.position import Position
    from engine.saves.sector import Log
    from engine.saves.tally import Statistics
    from engine.session import Session
    from hal.contract import Storage

__all__ = ["DAMAGED", "FOREIGN", "NEWER", "NEW_DEAL", "RESTART", "RESUMED", "SOUND", "Store"]

NEW_DEAL = 0
RESTART = 1
RESUMED = 2

_SETTINGS_SIZE = 16
_CURSOR_SIZE = 8
_PAUSE_SECONDS = 5  # Or opening the menu for each hint would double the records.
_PROOF_STEPS = 8
_PROOF_LEAD = 4
_AT_EVERY_PRESS = ("records", "position", "sector", "checkpoint")
_ROOM_TO_LAST = 1024  # Bytes of appends: some 100 presses.


def _prove(session: Session, steps: int) -> int:
    from engine.saves.restore import prove

    return prove(session, type(session.game)(session.game.number), steps)


class Store:
    """With no storage, or while it is not written, everything works until the power goes."""

    def __init__(self, storage: Storage | None, reserve: bool = False) -> None:
        """An erase needs a sector of heap in one piece. Where that is scarce, `reserve` it."""
        self.settings = bytearray(_SETTINGS_SIZE)
        self._sector = Sector(storage, reserve)
        self._slot = -1
        self._head = -1  # `History.head` when the log last agreed with the session, if it has.
        self._unproven = 0  # The oldest steps of a resumed history, checked as undo nears them.
        self._resumed: Session | None = None  # Whose history that is, while `upkeep` may check it.

    @property
    def slot(self) -> int:
        """The game in play, or -1. It may be one that only a later release has."""
        return self._slot

    @property
    def verdict(self) -> int:
        """What `survey` or `resume` found. Unless SOUND, nothing is written until `accept`."""
        return self._sector.log.verdict

    @property
    def failed(self) -> bool:
        return self._sector.failed

    @property
    def saving(self) -> bool:
        return self._sector.writable() is not None

    @property
    def unwritten(self) -> bool:
        """Whether a power cut would lose changes that an erase could keep."""
        return self._sector.unwritten and self._sector.writable() is not None

    @property
    def complete(self) -> bool:
        """Whether a reset would lose nothing."""
        return self._sector.writable() is not None and not self._sector.unwritten

    @property
    def compacting(self) -> bool:
        """Whether `upkeep` has a compaction to do."""
        return self._sector.stages > 0

    @property
    def may_retry(self) -> bool:
        """Whether a `record` that ran out of heap did so before it had changed anything."""
        return not self._sector.touched

    @property
    def log(self) -> Log:
        """For tests and tools to read."""
        return self._sector.log

    # Opening

    def survey(self) -> int:
        """Read the storage, and return the verdict."""
        if not self.unwritten:
            self._sector.read()
        log = self.log
        known = min(len(log.settings), _SETTINGS_SIZE)
        self.settings[:known] = log.settings[:known]
        self._slot, self._head, self._resumed = log.slot, -1, None
        return log.verdict

    def accept(self) -> None:
        """Go on saving: keep all that is readable of a damaged log, and nothing of any other."""
        sector = self._sector
        if sector.log.verdict > SOUND:
            sector.log.verdict = SOUND
            sector.erase_soon()

    def resume(self, session: Session, slot: int, rules: type[Game]) -> bool:
        """Load a game into the session, writing nothing. False if it has no position.

        Unless it is the game in play, `slot` is then -1 until `begin`.

        Also False if the position breaks the rules. Then it is dropped, `verdict` has become
        DAMAGED, `slot` is -1, and the session's old game may be gone.
        """
        from engine.saves.restore import restore

        log = self.log
        saved = log.position(slot)
        if not saved:
            return False
        self._unproven = restore(session, saved, rules)
        if self._unproven < 0:
            log.drop(slot)
            log.verdict = DAMAGED
            self._slot = self._head = -1
            return False
        if slot != self._slot:
            self._slot = -1
        self._head, self._resumed = session.history.head, session
        return True

    # The game in play

    def begin(self, session: Session, slot: int, kind: int) -> None:
        """The session is the game in play from here: a NEW_DEAL, a RESTART, or one just RESUMED."""
        self._slot, self._head = slot, session.history.head
        earlier = self.log.position(slot)
        if earlier and kind == RESUMED:
            if self.log.slot != slot:
                self._store_position(session, earlier.flags, 0, earlier.depth())
            return
        flags = earlier.flags if earlier else 0
        same = earlier is not None and earlier.number == session.game.number
        restart = same and kind == RESTART
        # Dealing an unwon deal again by its number does not wash the mark off either.
        if flags & HELPED and (restart or (same and not flags & WON)):
            session.helped = True
        self._unproven = 0
        if restart:
            self._store_position(session, flags & (PLAYED | WON), 0, 0)
        else:
            self._store_position(session, 0, ABANDONED * (flags & (PLAYED | WON) == PLAYED), 0)

    def record(self, session: Session, least_seconds: int = 1) -> None:
        """Store all that has changed, in one record. The clock alone must gain `least_seconds`."""
        saved, self._sector.touched = self._followed(), False
        if saved:
            from engine.saves import checkpoint  # A boot writes nothing, so it need not wait.

            steps = checkpoint.steps_since(session, self._head)
            whole = self._prove_more(session)
            plain = whole and checkpoint.same_marks(session, saved)
            pressed = bool(steps or session.unsaved) or session.game.penalty != saved.penalty
            pressed = pressed or not plain
            seconds = session.seconds - saved.seconds
            if pressed or abs(seconds) >= least_seconds:
                flags, held, record = saved.flags, saved.depth() if whole else 0, b""
                if plain and saved is self.log.open:
                    record = checkpoint.press_record(session, saved, steps)
                if not record:
                    record = checkpoint.position_record(session, self._slot, flags, 0, held, steps)
                self._sector.earn(seconds)
                self._sector.add(record, pressed)
                self._head = session.history.head
                if self.log.positions[self._slot].flags & ~flags & OVER:
                    self._sector.flush(False)  # The end of a game is a pause.
        session.unsaved.clear()

    def secure(self, session: Session | None, leaving: bool = False) -> None:
        """Record any session, at a pause. Where every write erases, this is when it writes.

        There a mere pause, such as the menu, writes only if the wear allows. When the player is
        `leaving`, or has asked for it, all but the clock is written whatever the wear.
        """
        if session:
            self.record(session, 1 if leaving else _PAUSE_SECONDS)
        self._sector.flush(leaving)

    def park(self, session: Session) -> None:
        """The player leaves the game in play. `slot` names it until another begins."""
        self.record(session)
        saved, self._resumed = self._followed(), None
        # A bare table is the smallest form, and compaction has no rules to make it with.
        if saved and saved.replay():
            self._store_position(session, saved.flags, 0, saved.depth())

    def at_stake(self) -> bool:
        """Whether a new deal would count the one in play as not won."""
        saved = self._followed()
        return saved is not None and saved.flags & (PLAYED | WON) == PLAYED

    def _followed(self) -> Position | None:
        """The saved form of the session's game."""
        return self._sector.log.positions.get(self._slot) if self._head >= 0 else None

    def _store_position(self, session: Session, flags: int, events: int, held: int) -> None:
        from engine.saves.checkpoint import position_record

        self._sector.add(position_record(session, self._slot, flags, events, held, 0))
        session.unsaved.clear()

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
        log, found = self.log, []
        for slot in log.slots():
            saved = log.position(slot)
            if saved and saved.flags & (PLAYED | OVER) == PLAYED:
                found.append(slot)
        return found

    def forget(self, slot: int) -> None:
        """Drop a game's position, and keep its statistics."""
        if slot == self._slot:
            self._slot = self._head = -1
        if slot in self.log.slots():
            self._sector.add(records.frame(records.POSITION, slot, b""))
            self._sector.flush(True)

    def statistics(self, slot: int) -> Statistics:
        from engine.saves.tally import Statistics

        return Statistics(self.log.tallies.get(slot, b""))

    def reset_statistics(self, slot: int) -> None:
        """Clear one game's statistics, or every game's if `slot` is -1."""
        self._sector.add(records.frame(records.RESET, records.NO_SLOT if slot < 0 else slot, b""))
        self._sector.flush(True)

    def deal_cursor(self, slot: int) -> bytes:
        """The place among a game's winnable deals, in a form of the caller's. Empty if unset."""
        return self.statistics(slot).deal_cursor

    def set_deal_cursor(self, slot: int, cursor: bytes) -> None:
        if len(cursor) > _CURSOR_SIZE:
            raise ValueError("a deal cursor is at most %d bytes" % _CURSOR_SIZE)
        tally = self.statistics(slot)
        if cursor != tally.deal_cursor:
            tally.deal_cursor = bytes(cursor)
            self._sector.add(tally.record(slot))

    def save_settings(self) -> None:
        stored = self.log.settings or bytes(_SETTINGS_SIZE)
        settings = bytes(self.settings) + stored[_SETTINGS_SIZE:]  # A later release's too.
        if settings != stored:
            self._sector.add(records.frame(records.SETTINGS, 0, settings))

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
        return self._sector.upkeep()

    def shed(self) -> None:
        """Give back the heap of the code that an ordinary press does not need."""
        unload("engine.saves.", _AT_EVERY_PRESS)

    def tidy(self) -> None:
        """Plan to compact a nearly full log, to spare a stall in the middle of play."""
        self._sector.make_room()

    def forbid_erases(self, forbidden: bool, in_time: bool = True) -> None:
        """Erase nothing while the battery could die in the act. What cannot be appended waits.

        `in_time` means that there is still charge to write what waits, and to make room, first.
        """
        sector = self._sector
        if forbidden and not in_time:
            sector.may_erase = False
        elif forbidden == sector.may_erase:
            sector.may_erase = True
            sector.flush(True)
            if forbidden:
                sector.make_room(_ROOM_TO_LAST)
                while sector.upkeep():
                    pass
            sector.may_erase = not forbidden
