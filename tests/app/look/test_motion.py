"""Cards slide, turn and are dealt out, and nobody ever waits for them."""

import random

import pytest

from app.look import inks
from app.settings import STILL
from engine.moves import source_of
from pixels import COLOUR_SIZES, cards_on
from positions import RANKS
from sim.headless import Handheld
from sim.screen import Screen
from support import GAME_IDS, every_game
from tools.solver.proofs import first_proof

A, RIGHT = 4, 3


def handheld_for(game_id, number=1, size=(240, 240), animates=True):
    screen = Screen(*size, 16)
    return Handheld(slot=GAME_IDS.index(game_id), number=number, screen=screen, animates=animates)


def frames(handheld, while_=lambda page: page.moving):
    """Each new picture, with the milliseconds since the first."""
    board, start = handheld.board, handheld.board.elapsed
    seen = [(0, board.screen.shown)]
    while while_(handheld.app.page):
        handheld.app.step()
        if board.screen.shown != seen[-1][1]:
            seen.append((board.elapsed - start, board.screen.shown))
    return seen


def tap(handheld, button):
    """With no time after it."""
    for pressed in (True, False):
        handheld.board.buttons.push(button, pressed, handheld.board.ticks())
        handheld.app.step()


def table_rows(handheld):
    """Less the status line, whose clock runs."""
    screen = handheld.board.screen
    return screen.shown[: screen.width * handheld.app.table.view.floor]


def played(handheld, move):
    handheld.app.table.play(move)
    handheld.app.table.update()


@every_game
def test_every_motion_leaves_the_picture_that_a_jump_would(game_id):
    number, line = first_proof(game_id)
    chooser = random.Random(game_id)
    size = chooser.choice(COLOUR_SIZES)
    moving, still = (handheld_for(game_id, number, size, each) for each in (True, False))
    assert len(frames(moving)) > 8
    assert table_rows(moving) == table_rows(still)
    for move in line[:25]:
        for table in (moving.app.table, still.app.table):
            table.play(move)
            table.update()
        assert moving.app.table.moving
        moving.app.table.animate(chooser.choice([20, 90]))
        if chooser.random() < 0.3:
            for table in (moving.app.table, still.app.table):
                table.undo()
                table.update()
                table.redo()
                table.update()
        while moving.app.table.moving:
            moving.app.table.animate(chooser.choice([40, 200]))
        assert table_rows(moving) == table_rows(still)


def test_a_card_slides_for_150_ms_and_is_never_in_two_places():
    number, line = first_proof("freecell")
    handheld = handheld_for("freecell", number)
    handheld.wait(3)
    card = handheld.app.session.game.card(source_of(line[0]))
    name = RANKS[(card >> 2) - 1] + "CDHS"[card & 3]
    played(handheld, line[0])
    times = [0]
    while handheld.app.table.moving:
        assert cards_on(handheld.board.screen).count(name) == 1
        handheld.app.table.animate(20)
        times.append(times[-1] + 20)
    assert 120 <= times[-1] <= 160


def test_a_row_is_dealt_and_taken_back_a_card_at_a_time():
    handheld = handheld_for("spider-1")
    handheld.wait(4)
    table = handheld.app.table
    for action, step in ((lambda: table.play(table.cursor.deal), 1), (table.undo, -1)):
        shown = [sum(map(len, table.view.piles[:10]))]
        action()
        table.update()
        while table.moving:
            shown.append(sum(map(len, table.view.piles[:10])))
            table.animate(30)
        shown.append(sum(map(len, table.view.piles[:10])))
        assert sorted(set(shown)) == sorted(range(shown[0], shown[0] + 11 * step, step))


def test_an_uncovered_card_shows_its_back_and_turns():
    number, line = first_proof("yukon")
    handheld = handheld_for("yukon", number)
    handheld.wait(3)
    game = handheld.app.session.game
    for move in line:
        lines = handheld.board.screen.shown.count(inks.NAVY)  # Of the check on a card's back.
        hidden = sum(game.table.size(pile) - game.table.face_up(pile) for pile in range(7))
        played(handheld, move)
        if hidden > sum(game.table.size(pile) - game.table.face_up(pile) for pile in range(7)):
            break
        handheld.wait(1)
    handheld.app.table.animate(30)
    assert handheld.board.screen.shown.count(inks.NAVY) > lines
    turning = handheld.app.table.motion.flights[0]
    assert turning.turns
    widths = []
    while handheld.app.table.moving:
        widths.append(turning.box[2])
        handheld.app.table.animate(20)
    assert widths[0] > 3 * min(widths) < widths[-1]


@pytest.mark.parametrize("game_id", ["klondike", "pyramid", "montana"])
def test_the_next_key_ends_a_motion_at_once_and_counts(game_id):
    moving, still = handheld_for(game_id), handheld_for(game_id, animates=False)
    moving.wait(0.1)
    assert table_rows(moving) != table_rows(still)
    before = moving.board.elapsed
    for handheld in (moving, still):
        tap(handheld, RIGHT)
    assert moving.board.elapsed - before <= 10
    assert table_rows(moving) == table_rows(still)


def test_the_setting_turns_motion_off_and_on():
    handheld = handheld_for("klondike")
    for still in (1, 0):
        handheld.press("hold-a")
        handheld.app.page.open_on("Settings")
        handheld.press("a up a")
        assert handheld.app.store.settings[STILL] == still
        handheld.press("b b")
        tap(handheld, 1)
        assert handheld.app.table.moving != still


def test_a_one_bit_screen_offers_no_such_setting():
    handheld = Handheld(slot=0, number=1)
    handheld.press("hold-a")
    handheld.app.page.open_on("Settings")
    handheld.press("a")
    assert STILL not in [option[1] for option in handheld.app.page.options]


def test_a_resumed_deal_is_not_dealt_again():
    first = handheld_for("klondike")
    first.wait(2)
    again = Handheld(first.board.storage, screen=first.board.screen, animates=True)
    assert again.app.page is again.app.table
    assert not again.app.table.moving


@pytest.mark.parametrize("game_id", ["klondike", "golf"])
@pytest.mark.parametrize("size", [(128, 128), (320, 240)])
def test_a_win_is_celebrated_until_it_ends_or_a_key_is_pressed(game_id, size):
    number, line = first_proof(game_id)
    for patient in (True, False):
        handheld = handheld_for(game_id, number, size)
        for move in line:
            played(handheld, move)
        frames(handheld, lambda page: not getattr(page, "frames", None))
        if patient:
            seen = frames(handheld, lambda page: page.frames)
            assert 3000 < seen[-1][0] < 8000
            assert len(seen) > 30 * seen[-1][0] // 1000
        else:
            tap(handheld, A)
        handheld.wait(0.1)
        assert "You win!" in handheld.board.screen.lines()
