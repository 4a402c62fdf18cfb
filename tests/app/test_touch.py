"""Play by pointer, through the firmware's own handling of it."""

import pytest

from app.look import REFUSED
from app.screens.finish import PlayOut
from app.settings import SEND_HOME
from app.touch import hits
from commands import error_of, output_of
from engine.moves import count_of, source_of
from engine.places import REDEALS
from pages import at_table, shown
from sim import touch
from sim.headless import Handheld
from sim.pointer import CANCELLED, MOVED, PRESSED, RELEASED, SCROLLED
from support import GAME_IDS, every_game
from tools.flash.image import build_image
from tools.notation import position
from tools.options import screen_of
from tools.solver.proofs import first_proof

SCREENS = pytest.mark.parametrize("board", ["pico", "pico-lcd-1.3"])


def seated(game_id, number=1, board="pico-lcd-1.3", **options):
    handheld = Handheld(None, GAME_IDS.index(game_id), number, screen_of(board), **options)
    handheld.wait(1)
    return handheld


def tap_key(handheld, label):
    sheet = handheld.app.skin.sheet
    key = {"A": 4, "B": 5}[label]
    left = next(left for each, left, _ in sheet.soft_keys if each == key)
    handheld.touch([(left + 2, sheet.foot + 4)])


def tap_row(handheld, label):
    menu, sheet = handheld.app.page, handheld.app.skin.sheet
    index = [item[0] for item in menu.items].index(label)
    while menu.index // menu.rows < index // menu.rows:
        handheld.touch([(40, sheet.top + 2 * sheet.pitch), (40, sheet.top + sheet.pitch // 2)])
    handheld.touch([(40, sheet.top + sheet.pitch * (index % menu.rows) + 3)])


def make(handheld, move, by_drag):
    app, game = handheld.app, handheld.app.session.game
    if not at_table(handheld):  # A banner offers the Shuffle.
        return tap_key(handheld, "A") if move == game.shuffle else handheld.touch([(1, 1)])
    path = touch.path(app, move)
    source = source_of(move)
    if len(path) == 2 and hits.cards_at(app.table.view, source, path[0][1]) == hits.FOLDED:
        handheld.touch(path[:1])
        spots = app.skin.card_scenes.spots(app.table.view.piles[source])
        x, y = spots[-count_of(move)]
        handheld.touch([(x + 2, y + 2)])
        return app.table.cursor.offers and handheld.touch(touch.path(app, move)[1:])
    taps = [] if by_drag else touch.taps(app, move)
    for points in [[tap] for tap in taps] or [path]:
        handheld.touch(points)
    if move == game.shuffle and not at_table(handheld):
        tap_key(handheld, "A")


@SCREENS
@every_game
def test_every_game_is_won_by_taps_and_drags(game_id, board):
    number, moves = first_proof(game_id)
    handheld = seated(game_id, number, board)
    session = handheld.app.session
    for count, move in enumerate(moves, 1):
        if isinstance(handheld.app.page, PlayOut) or session.game.won():
            break
        for _ in range(2):
            if session.moves < count:
                make(handheld, move, count % 2)
        assert session.moves == count or not at_table(handheld)
    handheld.wait(6)
    assert session.game.won() and not session.game.penalty


@SCREENS
@pytest.mark.parametrize("ending", [RELEASED, CANCELLED, "left"])
def test_dragged_cards_follow_the_pointer_and_a_bad_drop_costs_nothing(board, ending):
    handheld = seated("golf", 1, board, animates=True)
    app, screen, pointer = handheld.app, handheld.board.screen, handheld.board.pointer
    handheld.touch([(screen.width - 1, screen.height - 1)] * 1 + [(0, screen.height - 1)])
    handheld.wait(3)
    before, cells = (
        screen.image().crop((0, 0, screen.width, screen.height - 14)),
        bytes(app.session.game.cells),
    )
    x, y = touch.spot(app, 2)
    pictures = set()
    for kind, at in ((PRESSED, x), (MOVED, x + 15), (MOVED, x + 30)):
        pointer.push(kind, at, y)
        handheld.wait(0.1)
        pictures.add(screen.image().tobytes())
    if ending == "left":
        handheld.press("left")
        pointer.push(CANCELLED, 0, 0)
    else:
        pointer.push(ending, x + 30, y)
    handheld.wait(3)
    assert len(pictures) == 3
    assert (bytes(app.session.game.cells), app.session.game.penalty) == (cells, 0)
    assert screen.image().crop(before.getbbox() and (0, 0, *before.size)) == before


def test_a_tap_plays_a_card_with_one_move_and_refuses_one_with_none():
    handheld = seated("klondike")
    table, game = handheld.app.table, handheld.app.session.game
    handheld.press("click-s click-s click-w")
    assert (position(game)["fC"], position(game)["w"]) == ("AC", "4H")
    handheld.press("click-w click-fc")
    assert (position(game)["w"], table.flash[1], handheld.app.session.moves) == ("", REFUSED, 4)


def test_a_pair_takes_two_taps_and_the_buttons_can_finish_it():
    for second in ("tap", "a"):
        handheld = seated("pyramid", 2)
        app = handheld.app
        while not (pairs := [it for it in app.table.cursor.moves if len(touch.path(app, it)) == 2]):
            handheld.press("click-s")
        move, made = pairs[0], app.session.moves
        first, last = touch.path(app, move)
        handheld.touch([first])
        assert (app.session.moves, move in app.table.cursor.offers) == (made, True)
        handheld.touch([last]) if second == "tap" else handheld.press("a")
        assert app.session.moves == made + 1


@SCREENS
def test_menus_questions_and_the_picker_take_taps(board):
    handheld = seated("klondike", 1, board)
    handheld.press("click-s menu")
    tap_row(handheld, "Restart")
    assert type(handheld.app.page).__name__ == "Notice"
    tap_key(handheld, "B")
    assert (at_table(handheld), handheld.app.session.moves) == (True, 1)
    handheld.press("menu")
    tap_row(handheld, "Restart")
    tap_key(handheld, "A")
    assert (at_table(handheld), handheld.app.session.moves) == (True, 0)
    handheld.press("menu")
    for label in ("Other game", "Golf games", "Golf"):
        tap_row(handheld, label)
    assert handheld.app.page.text.startswith("Tap a card")
    tap_key(handheld, "A")
    assert handheld.app.store.slot == GAME_IDS.index("golf")


def test_after_a_button_a_question_is_a_guard_again():
    handheld = seated("klondike", 1, "pico")
    handheld.press("click-s right hold-a right a")
    assert "hold A" in shown(handheld)


def test_the_wheel_moves_through_a_list_and_stops_at_its_ends():
    handheld = Handheld()
    for step, index in ((-1, 0), (1, 1), (1, 2)):
        handheld.board.pointer.push(SCROLLED, 0, step)
        handheld.wait(0.1)
        assert handheld.app.page.index == index


def test_a_tap_wakes_the_screen_and_does_nothing_else():
    handheld = seated("klondike")
    handheld.press("wait-200 click-s")
    assert (handheld.board.screen.level, handheld.app.session.moves) == (2, 0)


def test_a_hint_is_taken_by_a_tap_at_either_end():
    for end in (0, -1):
        handheld = seated("freecell")
        handheld.press("hint")
        move = handheld.app.table.cursor.ready
        handheld.touch([touch.path(handheld.app, move)[end]])
        assert handheld.app.session.history.peek(-1) == move


def test_press_takes_the_pointers_words():
    options = ("--game", "klondike", "--deal", 1, "--json")
    assert '"fC": "AC"' in output_of("press", "click-s click-s drag-w-fC", *options)
    assert "has no place t9" in error_of("press", "click-t9", *options)
    assert "off the screen" in error_of("press", "click-128-0", *options)
    assert "write click-t1" in error_of("press", "drag-t1", *options)
    assert "needs a game" in error_of("press", "click-t1")


def test_a_board_carries_none_of_it():
    assert not [path for path in build_image("picosystem") if "touch" in path]


def test_a_tap_on_a_card_that_is_about_to_go_home_plays_no_other():
    handheld = seated("klondike", 3)
    app, table = handheld.app, handheld.app.table
    app.store.settings[SEND_HOME] = 1
    table.play(table.cursor.moves[0])
    table.update()
    point, moves = hits.spot(table.view, source_of(table.homing)), app.session.moves
    for kind in (PRESSED, RELEASED):
        handheld.board.pointer.push(kind, *point)
        app.step()
    assert (table.homing, app.session.moves) == (0, moves)


def test_a_tap_on_the_shuffles_left_asks_for_one_whatever_the_cards():
    for number in range(1, 9):
        handheld = Handheld(
            slot=GAME_IDS.index("montana"), number=number, screen=screen_of("picosystem")
        )
        view = handheld.app.table.view
        x, y, width, height = view.boxes[view.places(REDEALS)[0]]
        handheld.press(f"click-{x + width // 2}-{y + height // 2}")
        assert not handheld.board.faults
        assert "Shuffle?" in handheld.board.screen.lines()[0]
