"""The firmware on real MicroPython, whose 32-bit build has a board's word size."""

import json

import pytest

from boards import needs_micropython, needs_wasm
from pages import shown
from sim.headless import Handheld
from sim.player import play_line
from sim.virtual import run_programs, run_script
from support import GAME_IDS, ROOT, new_session, random_play, reference
from tools.notation import legal_moves, move_text, position
from tools.solver.proofs import first_proof

pytestmark = needs_micropython
either_build = pytest.mark.parametrize(
    "wasm", [pytest.param(False, id="64-bit"), pytest.param(True, id="32-bit", marks=needs_wasm)]
)

REPLAY = """
import games
from engine.session import Session
def replay(game_id, number, texts):
    session = Session()
    session.start(games.rules(games.ids().index(game_id))(number))
    start, legal = position(session.game), []
    for text in texts + [None]:
        moves = legal_moves(session.game)
        legal.append(sorted(moves))
        assert text is None or session.apply(moves[text])
    say({"start": start, "legal": legal, "end": position(session.game), "won": session.game.won()})
"""


def assert_replays(records, wasm=False):
    calls = [f"replay{(record['game'], record['deal'], record['moves'])}" for record in records]
    programs = [(ROOT / "tools/notation.py").read_text(), REPLAY, *calls]
    results = run_programs(ROOT, "pico", programs, wasm=wasm, draws=False, heap_bytes=8_000_000)
    assert len(results) == len(records) > 0
    for record, result in zip(records, results, strict=True):
        assert result == {key: record[key] for key in result}, (record["game"], record["deal"])


@pytest.mark.parametrize("name", ["plays", "wins"])
def test_every_reference_record_replays(name):
    assert_replays(reference(name))


def recorded(game_id, number):
    session = new_session(game_id, number)
    game = session.game
    record = {"game": game_id, "deal": number, "start": position(game), "moves": []}
    legal = [legal_moves(game)]
    for move in random_play(session, 12):
        record["moves"].append(move_text(game, move))
        legal.append(legal_moves(game))
    return record | {"legal": list(map(sorted, legal)), "end": position(game), "won": game.won()}


@either_build
def test_the_highest_deal_plays_as_on_cpython(wasm):
    assert_replays([recorded(game_id, 2**31 - 1) for game_id in GAME_IDS], wasm)


def assert_buttons_win(number, moves, wasm):
    handheld = Handheld(slot=0, number=number)
    words = play_line(handheld, moves(handheld.app.session.game))
    script = f"deal-0-{number} {' '.join(words)} wait-4"
    programs = ["device.boot()", *(f"device.press({word!r})" for word in script.split())]
    programs.append("say(type(device.app.page).__name__)")
    programs.append("say([device.app.session.game.won(), device.console])")
    page, outcome = run_programs(ROOT, "pico", programs, wasm=wasm, draws=False)
    assert outcome == [True, []]
    handheld.press("wait-4")
    assert page == type(handheld.app.page).__name__
    assert "You win!" in shown(handheld)


@either_build
def test_buttons_win_a_deal(wasm):
    number, moves = first_proof("klondike")
    assert_buttons_win(number, lambda game: moves, wasm)


def test_buttons_win_the_reference_deal():
    record = reference("wins", "klondike")[0]
    assert_buttons_win(
        record["deal"],
        lambda game: (legal_moves(game).get(text) for text in record["moves"]),
        False,
    )


@pytest.mark.parametrize("profile", ["pico", "pico-2-sh1106-spi", "macropad"])
def test_the_panel_shows_the_simulators_picture_through_sleep_and_reload(profile):
    handheld = Handheld(slot=0, number=1)
    expected = []
    for words in ("right down", "hold-a down", "b"):
        handheld.press(words)
        expected.append(handheld.board.screen.panel)
    script = "deal-0-1 right down shot hold-a down shot b wait-200 shot a shot reload shot"
    result = run_script(ROOT, profile, script)
    assert result.console == []
    assert result.shots[:4] == [*expected[:2], [0] * 64, expected[2]]
    assert any(result.shots[4])


def test_a_bad_setting_is_reported():
    result = run_script(ROOT, "pico", "shot", settings='PATIENCE_SDA = "gp2"')
    (line,) = result.console
    assert "PATIENCE_SDA GP2 and PATIENCE_SCL GP5 are no I2C pair" in line
    assert any(result.shots[0])


WITH_THE_HEAP_LOCKED = """
import micropython
device.boot()
board = device.board
screen = board.screen
if screen.colours > 2:
    device.press("deal-0-1")
def work():
    if screen.colours > 2:
        screen.begin(0, 50, 20, 2)
        screen.shape(4, -3, 60, 1)
        screen.picture(41, 1, 52, 0, 0)
    else:
        screen.stamp(b"\\1\\xff\\0\\1", 5, 9, 2, 2)
    screen.fill(-3, 60, 20, 20, 1)
    screen.show()
    board.rest()
    return board.ticks() and board.buttons.poll()
def locked(function):
    micropython.heap_lock()
    try:
        return function()
    except MemoryError:
        return "allocated"
    finally:
        micropython.heap_unlock()
for down, at in ((True, 0), (False, 12), (True, 22)):
    device.move("b", down, at)
device.chip.advance(40)
say([locked(work), locked(work), locked(lambda: [screen] * 9)])
"""


@pytest.mark.parametrize("profile", ["pico", "pygamer"])
def test_drawing_polling_and_resting_allocate_nothing(profile):
    assert run_programs(ROOT, profile, [WITH_THE_HEAP_LOCKED], draws=False) == [
        [5, -1, "allocated"]
    ]


MARKING_EVERY_PLACE = """
import gc
device.boot()
def most_garbage(view):
    most = 0
    for place in range(len(view.boxes)):
        for mark in range(1, 5):
            gc.collect()
            before = gc.mem_alloc()
            view.mark(place, mark, 1)
            view.update()
            most = max(most, gc.mem_alloc() - before)
    return most
for slot in %s:
    device.press("deal-%%d-1 down wait-1" %% slot)
    say(most_garbage(device.app.table.view))
"""


def test_a_mark_on_a_colour_table_leaves_little_garbage():
    """A few small objects for each tile, which here are twice their size on a board."""
    slots = [GAME_IDS.index(name) for name in ("klondike-3", "fortress", "pyramid", "gaps")]
    program = MARKING_EVERY_PLACE % slots
    assert max(run_programs(ROOT, "picosystem", [program], draws=False)) <= 1000


@pytest.mark.parametrize("profile", ["pico", "pico-sh1106-spi", "pico-lcd-1.14"])
def test_the_cheap_mode_counts_the_bytes_that_drawing_sends(profile):
    script = json.dumps("deal-0-1 right down hold-a down")
    program = f"device.boot(); device.press({script}); say(device.chip.bus_bytes)"
    cheap, full = (run_programs(ROOT, profile, [program], draws=draws) for draws in (False, True))
    assert cheap == full > [3 * 1024]
