"""One game's statistics, and the deals that it remembers."""

from __future__ import annotations

from struct import calcsize, pack, unpack_from

from engine.saves.position import OVER, PLAYED, WON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.session import Session

# Played, won, helped wins, streak, best streak, best time, fewest moves, best score, marks, and
# the deal cursor with its size. The known deals follow.
_FIELDS = "<IIIIIiiiBB8s"
_NONE = 0x7FFFFFFF
_CURSOR_SIZE = 8
_KNOWN = 8


class Statistics:
    """A best is None until there is one. `best_score_assisted` marks a low score only."""

    played = won = helped_wins = streak = best_streak = 0
    best_time: int | None = None
    fewest_moves: int | None = None
    best_score: int | None = None
    best_time_helped = fewest_moves_helped = best_score_helped = best_score_assisted = False
    deal_cursor = b""  # The place among the game's winnable deals, in a form of the caller's.

    def __init__(self, payload: bytes = b"") -> None:
        self.known: list[int] = []  # The last deals won or helped: twice the number, 1 if helped.
        start = calcsize(_FIELDS)
        if len(payload) < start:
            return
        fields = unpack_from(_FIELDS, payload)
        self.played, self.won, self.helped_wins, self.streak, self.best_streak = fields[:5]
        bests = [None if best == _NONE else best for best in fields[5:8]]
        self.best_time, self.fewest_moves, self.best_score = bests
        marks, size, cursor = fields[8:]
        self.best_time_helped, self.fewest_moves_helped = marks & 1 > 0, marks & 2 > 0
        self.best_score_helped, self.best_score_assisted = marks & 4 > 0, marks & 8 > 0
        self.deal_cursor = cursor[:size]
        self.known = list(unpack_from("<%dI" % ((len(payload) - start) // 4), payload, start))

    def payload(self) -> bytes:
        if len(self.deal_cursor) > _CURSOR_SIZE:
            raise ValueError("a deal cursor is at most %d bytes" % _CURSOR_SIZE)
        counts = (self.played, self.won, self.helped_wins, self.streak, self.best_streak)
        bests = (self.best_time, self.fewest_moves, self.best_score)
        fields: list[int | bytes] = [min(count, 0xFFFFFFFF) for count in counts]
        fields += [_NONE if best is None else min(best, _NONE - 1) for best in bests]
        marks = self.best_time_helped + 2 * self.fewest_moves_helped
        marks += 4 * self.best_score_helped + 8 * self.best_score_assisted
        fields += [marks, len(self.deal_cursor), self.deal_cursor]
        return pack(_FIELDS + "%dI" % len(self.known), *(fields + self.known))

    def cleared(self) -> Statistics:
        """A reset forgets the figures, and not which deals the player has had."""
        fresh = Statistics()
        fresh.deal_cursor, fresh.known = self.deal_cursor, self.known
        return fresh

    def remember(self, number: int, helped: bool) -> None:
        others = [each for each in self.known if each >> 1 != number]
        self.known = others[1 - _KNOWN :] + [number << 1 | helped]

    def recall(self, session: Session) -> None:
        """Mark a new deal if the player has won it, or been helped with it."""
        for each in self.known:
            if each >> 1 == session.game.number:
                session.repeat = True
                session.helped |= each & 1 > 0

    def count(self, events: int, session: Session) -> None:
        """`events` are the position's flags that have just been set."""
        game, marked = session.game, session.helped or session.repeat
        if session.helped or events & WON:
            self.remember(game.number, session.helped)
        if events & PLAYED:
            self.played += 1
        if events & WON:
            self.won += 1
            self.helped_wins += session.helped
            self.played = max(self.played, self.won)  # A reset may have come in mid-deal.
            self.streak += not session.repeat
            self.best_streak = max(self.best_streak, self.streak)
            # In these pairs False comes first, so any unmarked result beats any marked one.
            time, moves = self.best_time, self.fewest_moves
            if time is None or (marked, session.seconds) < (self.best_time_helped, time):
                self.best_time_helped, self.best_time = marked, session.seconds
            if moves is None or (marked, session.moves) < (self.fewest_moves_helped, moves):
                self.fewest_moves_helped, self.fewest_moves = marked, session.moves
        score = game.score() if events & OVER else None
        if score is not None:
            self._count_score(score, game.low_score_wins, marked, session.assisted)

    def _count_score(self, score: int, low_wins: bool, marked: bool, assisted: bool) -> None:
        # Assist keeps the cursor off the cards that cost a point, so it loses a tie.
        assisted = low_wins and assisted
        best, sign = self.best_score, 1 if low_wins else -1
        rank = (marked, sign * score, assisted)
        if best is None or rank < (self.best_score_helped, sign * best, self.best_score_assisted):
            self.best_score_helped, self.best_score = marked, score
            self.best_score_assisted = assisted
