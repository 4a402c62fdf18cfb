"""The routes that put a game on the table: at power-on, resumed, restarted or freshly dealt."""

from __future__ import annotations

from app.keys import A, B
from app.routes import to, to_table
from app.settings import ANY_DEAL, DIMMING, GRADE
from app.table import TableScreen
from engine.store import SOUND

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.parts import Parts
    from app.routes import Route
    from engine.game import Game

_AS_SAVED = -1  # In place of a deal number: open what is stored, and deal nothing.


def power_on(parts: Parts, slot: int, number: int, ask: bool) -> Route:
    held = parts.keys.discard()
    if parts.board.cold_start and A in held and B in held:
        return to("selftest.start", held - {A, B})
    onward = to("dealing.open_saves", slot, number, ask)
    return to("storage.hand_over", onward) if parts.board.cold_start and B in held else onward


def open_saves(parts: Parts, slot: int = -1, number: int = 0, ask: bool = False) -> Route:
    store = parts.store
    verdict = store.survey()
    parts.heap.make_room(("dealing",))  # Or it would grow, and each import would then take longer.
    if store.settings[DIMMING]:
        parts.light.up()
    if slot >= 0:
        onward = to("dealing.switch", slot, number, ask)
    elif store.slot >= 0:
        onward = to("dealing.switch", store.slot, _AS_SAVED)
    else:
        onward = to("picker.choose")
    if verdict != SOUND:
        return to("storage.ask", onward)
    return to("storage.trouble", onward) if store.has_news() else onward


def switch(parts: Parts, slot: int, number: int = 0, ask: bool = False) -> Route:
    """Take up a game where it was left. A `number` asks for that deal and no other."""
    session = parts.session
    if parts.table:
        same_deal = number in (_AS_SAVED, 0, session.game.number)
        if slot == parts.store.slot and same_deal and not session.game.won():
            return to_table
        parts.store.leave(session)
        parts.table = None
        del session.game  # It would keep its rules in the heap while the next are loaded.
        parts.games.forget_rules()
    parts.heap.make_room()
    parts.loading = slot
    rules = parts.games.rules(slot)
    return lambda parts: _resume(parts, slot, number, ask, rules)


def _resume(parts: Parts, slot: int, number: int, ask: bool, rules: type[Game]) -> Route:
    store, session = parts.store, parts.session
    verdict = store.verdict
    other = store.slot if ask and store.slot != slot and store.slot in store.saved_slots() else -1
    found = store.resume(session, slot, rules)
    if store.verdict != verdict:
        return to("storage.ask", to("dealing.switch", slot, number, ask), slot)
    if number == _AS_SAVED:
        if not found:
            return to("picker.choose")
        store.carry_on(session, slot)
        return _seat(parts, slot)
    if found and not session.game.won() and number in (0, session.game.number):
        store.carry_on(session, slot)
        onward = _seat(parts, slot)
    elif found and ask and not session.game.won() and (store.at_stake() or session.moves):
        return to("questions.other_deal", slot, number)
    else:
        onward = lambda parts: _deal(parts, slot, rules, number)  # noqa: E731
    return onward if other < 0 else to("kept.tell", other, onward)


def new_deal(parts: Parts, number: int = 0) -> Route:
    """Deal `number`, or for 0 the next deal that the settings call for."""
    return lambda parts: _deal(parts, parts.store.slot, type(parts.session.game), number)


def restart(parts: Parts) -> Route:
    parts.heap.make_room()
    parts.session.restart()
    parts.store.restart(parts.session)
    return _seat(parts, parts.store.slot, True)


def _deal(parts: Parts, slot: int, rules: type[Game], number: int) -> Route:
    parts.heap.make_room()
    store, luck, cursor = parts.store, parts.board.entropy(), None
    if not (number or store.settings[ANY_DEAL]):
        cursor = store.statistics(slot).deal_cursor
        number, cursor = parts.games.next_deal(slot, store.settings[GRADE], cursor, luck)
    parts.session.start(rules(number or 1 + luck % 999_999))  # Short enough to tell a friend.
    store.deal(parts.session, slot, cursor)
    return _seat(parts, slot, True)


def _seat(parts: Parts, slot: int, fresh: bool = False) -> Route:
    """Set the session's game on a new table."""
    parts.table = None  # The old one's heap is free for the new.
    parts.heap.make_room()
    game = parts.session.game
    parts.table = TableScreen(
        parts.session, parts.store, parts.games, parts.skin, parts.keys, parts.heap
    )
    parts.table.fresh = fresh
    parts.table.grade = parts.games.grade(slot, game.number)
    return to("win.result") if game.won() else to_table
