"""The routes that put a game on the table: at power-on, resumed, restarted or freshly dealt."""

from __future__ import annotations

from app.keys import A, B
from app.settings import ANY_DEAL, DIMMING, GRADE
from app.table import TableScreen, to_table
from engine.store import NEW_DEAL, RESTART, RESUMED, SOUND

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.loop import App
    from app.protocols import Route
    from engine.game import Game

_AS_SAVED = -1  # In place of a deal number: open what is stored, and deal nothing.


def power_on(app: App, slot: int, number: int, ask: bool) -> Route:
    held = app.keys.discard()
    if app.board.cold_start and A in held and B in held:
        from app.screens import selftest

        return lambda app: selftest.Buttons(app, held - {A, B})
    return lambda app: open_saves(app, slot, number, ask)


def open_saves(app: App, slot: int = -1, number: int = 0, ask: bool = False) -> Route:
    verdict = app.store.survey()
    app.store.shed()  # Or the heap would have to grow, and each import would then take longer.
    if app.store.settings[DIMMING]:
        app.light_up()

    def onward(app: App) -> Route:
        if slot >= 0:
            return switch(slot, number, ask)
        if 0 <= app.store.slot < app.games.count():
            return switch(app.store.slot, _AS_SAVED)
        return choose_game

    unsaved = app.board.storage is None or app.store.failed
    if app.told_unsaved or (verdict == SOUND and not unsaved):
        return onward
    from app.screens import storage

    return storage.failed(onward) if unsaved else storage.ask(verdict, onward)


def choose_game(app: App) -> Route:
    from app.screens.picker import Picker

    return Picker


def switch(slot: int, number: int = 0, ask: bool = False) -> Route:
    """Take up a game where it was left. A `number` asks for that deal and no other."""

    def route(app: App) -> Route:
        session = app.session
        if app.table:
            same_deal = number in (_AS_SAVED, 0, session.game.number)
            if slot == app.store.slot and same_deal and not session.game.won():
                return to_table
            app.store.park(session)
            app.table = None
            del session.game  # It would keep its rules in the heap while the next are loaded.
            app.games.forget_rules()
        app.spare_small_heap()
        app.loading = slot
        rules = app.games.rules(slot)
        return lambda app: _resume(app, slot, number, ask, rules)

    return route


def _resume(app: App, slot: int, number: int, ask: bool, rules: type[Game]) -> Route:
    store, session = app.store, app.session
    verdict = store.verdict
    found = store.resume(session, slot, rules)
    if store.verdict != verdict:
        from app.screens import storage

        return storage.ask(store.verdict, switch(slot, number, ask))
    if number == _AS_SAVED:
        return _seat(app, slot) if found else choose_game
    if found and not session.game.won() and (ask or number in (0, session.game.number)):
        store.begin(session, slot, RESUMED)
        onward = _seat(app, slot)
        if number in (0, session.game.number):
            return onward
        from app.screens import questions

        return questions.new_deal(number)
    return lambda app: _deal(app, slot, rules, number)


def new_deal(number: int = 0) -> Route:
    """Deal `number`, or for 0 the next deal that the settings call for."""
    return lambda app: _deal(app, app.store.slot, type(app.session.game), number)


def restart(app: App) -> Route:
    app.spare_small_heap()
    app.session.restart()
    app.store.begin(app.session, app.store.slot, RESTART)
    return _seat(app, app.store.slot)


def _deal(app: App, slot: int, rules: type[Game], number: int) -> Route:
    app.spare_small_heap()
    app.session.start(rules(number or _next_number(app, slot)))
    app.store.begin(app.session, slot, NEW_DEAL)
    app.store.tidy()
    app.store.shed()  # Laying the table out takes that heap next.
    return _seat(app, slot)


def _next_number(app: App, slot: int) -> int:
    store, luck = app.store, app.board.entropy()
    if not store.settings[ANY_DEAL]:
        cursor = store.deal_cursor(slot)
        number, cursor = app.games.next_deal(slot, store.settings[GRADE], cursor, luck)
        if number:
            store.set_deal_cursor(slot, cursor)
            return number
    return 1 + luck % 999_999  # Short enough to tell a friend.


def _seat(app: App, slot: int) -> Route:
    """Set the session's game on a new table."""
    app.spare_small_heap()
    app.table = None  # The old one's heap is free for the new.
    app.table = TableScreen(app, app.games.grade(slot, app.session.game.number))
    if app.session.game.won():
        from app.screens.win import Win

        return Win
    return to_table
