"""What the benchmark's player does. Each script watches the app and yields the next press."""

import random
from collections.abc import Callable, Iterable, Iterator
from itertools import islice

import games
from app.loop import App
from app.screens.advice import Banner
from app.screens.pause import HINT, NEW_DEAL, SHOW_THE_WAY
from engine.game import Game
from engine.session import Session
from games.ways import unpack_line
from sim.player import keys_for
from tools.bench.navigation import at_table, confirm, from_menu, keys, pick, to_table
from tools.bench.tape import Script, Step, Tape, record
from tools.solver import proofs

SLOTS = range(len(games.ids()))

SETTLE = Step("wait-2")  # Flashes, blinks and idle work are over by then.
WEIGH = Step("wait-0.01", "weigh")

_AT_RANDOM = ["left"] * 3 + ["right"] * 4 + ["up", "down", "a", "a", "b"]


def taped(script: Callable[..., Script], *arguments: int) -> Tape:
    return record(lambda app: script(app, *arguments))


def follow(app: App, line: Iterable[int]) -> Script:
    """Make the moves, until they run out or the game finishes itself."""
    for move in line:
        if isinstance(app.page, Banner):
            if app.page.a[0] == "Shuffle" and move == app.session.game.shuffle:
                yield Step("a")
                continue
            yield Step("left")
        if not (app.table and at_table(app)):
            return
        yield from map(Step, keys_for(app.table, move))


def winning_line(slot: int, number: int) -> list[int]:
    """Empty unless the deal is proven."""
    proof = proofs.load(games.ids()[slot]).deals.get(number)
    return list(unpack_line(games.rules(slot)(number), proof.packed)) if proof else []


def wander(game: Game) -> Iterator[int]:
    """Random moves, each of which is then made in `game`."""
    session = Session()
    session.start(game)
    chooser = random.Random(game.number)
    while moves := game.moves():
        move = chooser.choice(moves)
        yield move
        session.apply(move)


def hint(app: App) -> Script:
    yield from from_menu(app, HINT, "hint")
    yield from to_table(app)


def play(app: App, moves: int, undo_every: int = 0, hint_every: int = 0) -> Script:
    """Play from the opening: along the deal's proof, or at random if it has none."""
    game = app.session.game
    line = winning_line(app.store.slot, game.number) or wander(game.copy())
    for count, move in enumerate(islice(line, moves), 1):
        yield from follow(app, [move])
        if undo_every and count % undo_every == 0 and at_table(app):
            yield Step("b")
            yield from follow(app, [move])
        if hint_every and count % hint_every == 0 and at_table(app):
            yield from hint(app)


def browse(app: App) -> Script:
    """Take the cursor round the table, and up into each pile."""
    yield from to_table(app)
    assert app.table
    for _ in app.table.cursor.ring:
        yield from keys("up right")


def deal_again(app: App, label: str = NEW_DEAL) -> Script:
    yield from from_menu(app, label)
    yield from confirm(app)


def read_help(app: App) -> Script:
    yield from from_menu(app, "How to play")
    page = app.page
    while app.page is page:
        yield Step("right")


def be_shown(app: App, moves: int) -> Script:
    if app.table and app.table.grade:
        yield from from_menu(app, SHOW_THE_WAY)
        yield from confirm(app, "way")
        for _ in range(moves):
            if at_table(app) and app.session.guided:
                yield Step("a", "way_move")
        yield from to_table(app)


def other_pages(app: App) -> Script:
    yield from from_menu(app, "Statistics")
    yield from keys("down right a b")
    yield from from_menu(app, "Settings")
    yield from keys("down a a down")
    yield from from_menu(app, "Deal by number")
    yield from keys("up left")
    yield from from_menu(app, "Undo")
    yield from from_menu(app, "Redo")
    yield from deal_again(app, "Restart")


def visit(app: App, moves: int, every_page: bool) -> Script:
    """From a resumed game, something of each kind of wait, and then the next game."""
    slot = app.store.slot
    yield from hint(app)
    yield from keys("hold-a b")
    yield from deal_again(app)
    yield Step("left", "back")  # If cards are still being dealt, the rest of the table is painted.
    yield from browse(app)
    yield from play(app, moves, 5, 5)
    if at_table(app):
        yield from be_shown(app, 3)
    else:
        yield Step("wait-4")  # The game finishes itself, and celebrates.
    if every_page:
        yield from read_help(app)
        yield from other_pages(app)
    yield from pick(app, (slot + 1) % len(SLOTS))


def weigh_in(app: App, slot: int) -> Script:
    yield from pick(app, slot)
    yield from play(app, 10, hint_every=10)
    yield from (SETTLE, WEIGH)


def tour(app: App) -> Script:
    """Every game in turn with a hint, the way and its help; then the other pages, and a win."""
    for slot in SLOTS:
        yield from pick(app, slot)
        if app.session.moves:
            yield from deal_again(app)
        yield from play(app, 8, 4, 8)
        yield from be_shown(app, 1)
        yield from read_help(app)
        yield from to_table(app)
        yield from (SETTLE, WEIGH)
    yield from other_pages(app)
    yield from pick(app, 0)
    yield from deal_again(app)
    yield from play(app, 1000)
    yield Step("wait-4")
    yield from to_table(app)


def rally(app: App) -> Script:
    """Cursor presses, moves, undos and deals in every game, and then a spell of nothing."""
    for slot in SLOTS:
        yield from pick(app, slot)
        yield from play(app, 30, 10)
        yield from browse(app)
        yield from (SETTLE, Step("wait-3", "idle"))


def _anchor(app: App) -> Script:
    """The saves are kept in the heap too, so put every game back to its deal, and then weigh."""
    for slot in reversed(SLOTS):
        yield from pick(app, slot)
        yield from deal_again(app, "Restart")
    yield from (SETTLE, WEIGH)


def marathon(app: App, presses: int, changes: int) -> Script:
    """Weigh; press at random in one game after another, reading each one's help; weigh again."""
    for slot in SLOTS:
        yield from pick(app, slot)
        yield from play(app, 2, 2)
    yield from read_help(app)
    yield from _anchor(app)
    chooser = random.Random(1)
    for change in range(1, changes + 1):
        yield from pick(app, change % len(SLOTS))
        if change <= len(SLOTS):
            yield from read_help(app)
        for _ in range(presses // changes):
            yield from (() if at_table(app) else to_table(app))
            yield Step(chooser.choice(_AT_RANDOM))
    yield from _anchor(app)
