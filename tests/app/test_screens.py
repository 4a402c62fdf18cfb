"""Menus, settings and resuming."""

import pytest

import games
from app.keys import A
from app.loop import App
from app.screens.help import paginate
from app.screens.widgets import wrap
from app.screens.wording import clock, tally
from pages import ERASE, GIVE_UP, at_table, choose, pause, point_at, shown
from sim.headless import DesktopBoard, Handheld
from sim.player import play_line
from sim.portable import MemoryStorage
from support import GAME_IDS, every_game
from tools.solver.proofs import read_proofs

GOLF = GAME_IDS.index("golf")


def test_the_controls_card_shows_once_before_the_first_game_from_the_picker():
    storage = MemoryStorage()
    handheld = Handheld(storage)
    assert "Pocket Patience" in shown(handheld)
    handheld.press("a")
    assert "hold for the menu" in shown(handheld)
    handheld.press("a")
    handheld = Handheld(storage)
    pause(handheld, "Other game")
    choose(handheld, "FreeCell")
    assert handheld.app.page is handheld.app.table


@pytest.mark.parametrize("slot", range(len(GAME_IDS)))
def test_every_name_is_in_the_picker(slot):
    for name in games.names(slot):
        handheld = Handheld()
        handheld.press("up a")
        choose(handheld, name)
        handheld.press("a")
        assert handheld.app.store.slot == slot


@every_game
def test_help_shows_every_word(game_id):
    handheld = Handheld(slot=GAME_IDS.index(game_id), number=1)
    pause(handheld, "How to play")
    words = []
    while "/" in handheld.board.screen.lines()[0]:
        words += " ".join(handheld.board.screen.lines()[1:]).split()
        handheld.press("right")
    text = games.help_text(GAME_IDS.index(game_id))
    assert len(text) > 20
    assert words[: len(text.split())] == text.split()
    assert "undo" in shown(handheld)
    assert max(map(len, wrap(text, 21))) <= 21


def test_undo_redo_and_restart_from_the_menu():
    handheld = Handheld(slot=0, number=5)
    session = handheld.app.session
    opening = bytes(session.game.cells)
    handheld.press("down down")
    later = bytes(session.game.cells)
    pause(handheld, "Undo")
    assert session.moves == 1
    pause(handheld, "Redo")
    assert session.game.cells == later
    pause(handheld, "Restart")
    handheld.press("b")
    assert session.game.cells == later
    pause(handheld, "Restart")
    handheld.press(GIVE_UP)
    assert (session.game.cells, session.game.number) == (opening, 5)


def test_deal_by_number_refuses_what_is_out_of_range():
    handheld = Handheld(slot=0, number=1)
    pause(handheld, "Deal by number")
    handheld.press("down a")
    assert "Use 1 to 2147483647" in shown(handheld)
    handheld.press("right up up up a")
    assert "Use 1 to" in shown(handheld)
    handheld.press("down left down a")
    assert handheld.app.session.game.number == 2_000_000_009


def test_winnable_deals_do_not_repeat_until_used_up_even_across_power_cuts():
    storage = MemoryStorage()
    proven = read_proofs("golf")
    dealt = [Handheld(storage, GOLF).app.session.game.number]
    while len(dealt) <= len(proven):
        handheld = Handheld(storage)
        for _ in range(min(40, len(proven) + 1 - len(dealt))):
            handheld.press("hold-a down down down a")
            assert handheld.app.table.grade
            dealt.append(handheld.app.session.game.number)
    assert sorted(dealt[:-1]) == sorted(proven)
    assert dealt[-1] == dealt[0]


def test_settings_persist_and_any_deal_is_not_marked():
    storage = MemoryStorage()
    handheld = Handheld(storage, GOLF)
    handheld.press("hold-a")
    assert "winnable" in shown(handheld)
    choose(handheld, "Settings")
    assert [line.split()[-1] for line in handheld.board.screen.lines()[1:4]] == ["on", "off", "off"]
    handheld.press("a down down a")
    handheld = Handheld(storage)
    assert handheld.app.table.cursor.assist
    handheld.board.entropy = lambda: 777_776
    pause(handheld, "New deal")
    handheld.press("hold-a")
    assert handheld.board.screen.lines()[0] == "#777777"


def test_power_on_returns_to_the_game_and_writes_nothing():
    storage = MemoryStorage()
    first = Handheld(storage, GOLF, 1)
    first.press("a wait-20 down")
    stored = bytes(storage.data)
    again = Handheld(storage)
    again.wait(1)
    session = again.app.session
    assert storage.data == stored
    assert (session.game.cells, session.game.score()) == (first.app.session.game.cells, 36)
    assert session.seconds in (20, 21)


def test_other_games_keep_their_positions():
    handheld = Handheld(slot=GOLF, number=1)
    handheld.press("down a")
    left = (bytes(handheld.app.session.game.cells), handheld.app.session.game.score())
    pause(handheld, "Other game")
    choose(handheld, "Pyramid")
    handheld.press("a down")
    pause(handheld, "Other game")
    choose(handheld, "Golf")
    assert (handheld.app.session.game.cells, handheld.app.session.game.score()) == left


def test_a_win_is_counted_once_and_resetting_asks_first():
    storage = MemoryStorage()
    number, moves = min(read_proofs("golf").items())
    handheld = Handheld(storage, GOLF, number)
    play_line(handheld, moves)
    handheld.wait(4)
    stored = bytes(storage.data)
    handheld = Handheld(storage)
    assert "Won 1 of 1" in shown(handheld)
    assert storage.data == stored
    handheld.press("b b a")
    pause(handheld, "Statistics")
    handheld.press("down")
    assert handheld.board.screen.lines()[2].split() == ["Best", "score", "0"]
    handheld.press("up a b")
    assert "1 of 1" in shown(handheld)
    handheld.press("a " + ERASE)
    assert "0 of 0" in shown(handheld)


def test_foreign_data_is_kept_unless_the_player_erases_it():
    noise = bytes(range(256)) * 16
    storage = MemoryStorage(noise)
    handheld = Handheld(storage, 0, 1)
    assert "another" in shown(handheld)
    handheld.press("left b down hold-a b wait-200")
    assert (handheld.app.session.moves, storage.data) == (1, noise)
    Handheld(storage, 0, 1).press(f"a {ERASE} down")
    assert Handheld(storage).app.session.moves == 1


def test_failing_storage_gives_one_notice_and_the_game_plays_on():
    class Failing(MemoryStorage):
        broken = False

        def append(self, start, data):
            if self.broken:
                raise OSError(5, "worn out")
            super().append(start, data)

    storage = Failing()
    handheld = Handheld(storage, 0, 1)
    storage.broken = True
    handheld.press("down")
    assert "Cannot save" in shown(handheld)
    handheld.press("a down down wait-1")
    assert (handheld.app.session.moves, shown(handheld)) == (3, "")


def test_missing_storage_gives_one_notice():
    handheld = Handheld()
    handheld.board.storage = None
    handheld.app = App(handheld.board, games)
    handheld.app.start(0, 1)
    assert "Cannot save" in shown(handheld)
    handheld.press("a down down wait-1")
    assert (handheld.app.session.moves, shown(handheld)) == (2, "")


def test_a_press_made_before_the_question_does_not_answer_it():
    noise = bytes(range(256)) * 16
    board = DesktopBoard(MemoryStorage(noise))
    for pressed in (True, False):
        board.buttons.push(A, pressed, 0)
    app = App(board, games)
    app.start()
    for _ in range(5):
        app.step()
    assert "Storage in use" in board.screen.lines()


def test_new_deal_asks_when_it_would_end_a_streak_even_with_every_move_undone():
    handheld = Handheld(slot=GOLF, number=1)
    handheld.press("down b")
    pause(handheld, "New deal")
    assert "count" in shown(handheld)


@pytest.mark.parametrize("grade", [1, 2, 3])
def test_the_setting_picks_the_grade_and_the_menu_shows_it(grade):
    handheld = Handheld(slot=GOLF, number=1)
    pause(handheld, "Settings")
    point_at(handheld, "Grade")
    handheld.press("a " * grade + "b b")
    for _ in range(5):
        pause(handheld, "New deal")
        number = handheld.app.session.game.number
        assert games.grade(GOLF, number) == grade
    handheld.press("hold-a")
    assert shown(handheld).startswith(f"#{number} " + ("easy", "medium", "hard")[grade - 1])


def test_redo_repeats_by_taps_by_a_held_a_and_by_its_own_button():
    handheld = Handheld(slot=0, number=1)
    session = handheld.app.session
    handheld.press("down " * 20 + "b " * 20)
    pause(handheld, "Redo")
    handheld.press("a a")
    assert session.moves == 3
    handheld.press("hold-a")
    point_at(handheld, "Redo")
    handheld.press("hold-a")
    assert session.moves == 8
    handheld.press("b hold-redo")
    assert session.moves == 14
    handheld.press("hold-redo hold-redo hold-redo")
    assert (session.moves, at_table(handheld)) == (20, True)


def test_a_held_a_that_opens_the_menu_or_takes_a_hint_does_nothing_more():
    handheld = Handheld(slot=0, number=1)
    handheld.press("hold-a hold-a")
    assert handheld.app.session.moves == 0


def test_the_spare_buttons_open_and_close_the_menu_and_give_a_hint():
    handheld = Handheld(slot=0, number=1)
    handheld.press("menu")
    assert "Hint" in shown(handheld)
    handheld.press("menu hint a")
    assert (handheld.app.session.moves, handheld.app.session.helped) == (1, True)


@pytest.mark.parametrize("count", [0, 9_999, 99_999, 100_000, 360_000, 9_999_999, 10**7, 2**30 - 1])
def test_the_largest_counts_fit_the_win_and_the_menu(count):
    number, moves = min(read_proofs("golf").items())
    handheld = Handheld(slot=GOLF, number=number)
    play_line(handheld, moves[:-1])
    session = handheld.app.session
    session.moves = session.seconds = session.game.penalty = max(0, count - 10)
    play_line(handheld, moves[-1:])
    handheld.wait(4)
    for each in (handheld, Handheld(handheld.board.storage)):
        session = each.app.session
        assert f"{tally(session.moves)} moves  {clock(session.seconds)}" in shown(each)
        assert f"Score {tally(session.game.score())}" in shown(each)


def test_counts_are_shortened_but_never_cut():
    assert [tally(n) for n in (99_999, 100_000, 9_999_999, 2**32 - 1)] == [
        "99999",
        "100k",
        "9999k",
        "4294M",
    ]
    assert [clock(n) for n in (59, 3600, 359_999, 360_000)] == [
        "0:59",
        "1:00:00",
        "99:59:59",
        "100h",
    ]


def test_a_refused_redo_leaves_a_to_play():
    handheld = Handheld(slot=0, number=4)
    pause(handheld, "Redo")
    handheld.press("a a a")
    assert handheld.app.session.moves == 3


def test_a_does_not_redo_a_shuffle_that_it_cannot_show():
    handheld = Handheld(slot=GAME_IDS.index("montana"), number=1)
    game = handheld.app.session.game
    play_line(handheld, [max(game.moves()), game.shuffle])
    handheld.press("b b")
    pause(handheld, "Redo")
    handheld.press("a")
    assert game.cells[-1] == 2


def test_no_heap_for_loading_ahead_is_no_fault(monkeypatch):
    def short_of_heap(game):
        raise MemoryError

    monkeypatch.setattr(games, "prepare_hints", short_of_heap)
    handheld = Handheld(slot=0, number=1)
    handheld.press("wait-1 down hold-a a a")
    assert handheld.app.session.moves == 2


def test_the_picker_starts_with_the_games_in_progress_and_the_best_known():
    storage = MemoryStorage()
    for game_id in ("golf", "canfield"):
        Handheld(storage, GAME_IDS.index(game_id), 1).press("down")
    handheld = Handheld(storage)
    pause(handheld, "Other game")
    labels = [item[0] for item in handheld.app.page.items]
    assert labels[:8] == [
        *("Canfield", "Golf", "Klondike", "Spider 1 Suit", "FreeCell", "Pyramid", "TriPeaks"),
        "Klondike games",
    ]
    assert "Clear the reserve" in shown(handheld)
    handheld.wait(2)
    assert "Won 0 of 1" in shown(handheld)


def test_statistics_have_a_total_and_pass_over_games_never_played():
    storage = MemoryStorage()
    for game_id in ("golf", "canfield"):
        Handheld(storage, GAME_IDS.index(game_id), 1).press("down")
    handheld = Handheld(storage)
    pause(handheld, "Statistics")
    handheld.press("right")
    assert shown(handheld).startswith("Golf")
    handheld.press("right a")
    assert shown(handheld).startswith("All games") and "0 of 2" in shown(handheld)


@every_game
def test_help_breaks_between_sentences(game_id):
    for page in paginate(games.help_text(GAME_IDS.index(game_id)), 21, 4):
        assert page[-1].endswith("."), page
