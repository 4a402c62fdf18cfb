"""Finds the way through the app's menus by their labels."""

import games
from app.loop import App
from app.screens.advice import Banner
from app.screens.finish import PlayOut
from app.screens.notices import Guard, Notice
from app.screens.widgets import Menu
from sim.headless import BUTTON_WORDS
from tools.bench.tape import Script, Step
from tools.errors import UserError

_MOST_PRESSES = 60


def keys(words: str) -> Script:
    return map(Step, words.split())


def at_table(app: App) -> bool:
    return app.table is not None and app.page is app.table


def _lost(goal: str) -> UserError:
    return UserError(f"the benchmark cannot find its way to {goal}; see tools/bench/navigation.py")


def choose(app: App, label: str, kind: str = "") -> Script:
    menu = app.page
    if not isinstance(menu, Menu) or label not in (labels := [item[0] for item in menu.items]):
        raise _lost(label)
    wanted = labels.index(label)
    while menu.index != wanted:
        if wanted // menu.leap != menu.index // menu.leap:
            yield Step("right" if menu.index < wanted else "left")
        else:
            yield Step("down" if menu.index < wanted else "up")
    yield Step("a", kind)


def confirm(app: App, kind: str = "") -> Script:
    """Say yes, if the app asks."""
    if isinstance(app.page, Guard):
        yield from (Step(BUTTON_WORDS[button]) for button in app.page.steps)
        yield Step("hold-a", kind)
    elif isinstance(app.page, Notice):
        yield Step("a", kind)


def to_table(app: App) -> Script:
    """Leave any page, and put down any card. A game that is won is dealt again."""
    for _ in range(_MOST_PRESSES):
        if app.table and at_table(app):
            if not (app.table.cursor.offers or app.table.cursor.ready):
                return
            yield Step("b")
        elif isinstance(app.page, Banner):
            yield Step("left")
        elif isinstance(app.page, PlayOut):
            yield Step("wait-4")
        else:
            yield Step("a" if app.table and app.session.game.won() else "b")
    raise _lost("the table")


def from_menu(app: App, label: str, kind: str = "") -> Script:
    yield from to_table(app)
    yield Step("hold-a")
    yield from choose(app, label, kind)


def pick(app: App, slot: int) -> Script:
    if app.table:
        yield from from_menu(app, "Other game")
    name = games.names(slot)[0]
    if isinstance(app.page, Menu) and name not in [item[0] for item in app.page.items]:
        yield from choose(app, games.families()[slot] + " games")
    yield from choose(app, name)
    yield from to_table(app)
