"""What counts as played and won, and the bests."""

import pytest

from engine.moves import AUTOMATIC
from saves_support import SLOTS, Flash, Player, compact, proofs_of, slot_of, winning_line

KLONDIKE, GOLF, MONTANA = map(slot_of, ("klondike", "golf", "montana"))
NOTHING = (0, 0, 0, 0, None, None, None)


@pytest.fixture
def player():
    return Player(Flash())


def test_a_deal_is_played_from_its_first_move(player):
    player.deal(GOLF, 1)
    player.session.game.penalise()
    player.session.seconds = 9
    player.store.record(player.session)
    assert player.statistics(GOLF) == NOTHING
    assert player.store.saved_slots() == []
    player = Player(player.storage)
    for _ in range(3):
        player.move()
        player.undo()
        assert player.statistics(GOLF) == (1, *NOTHING[1:])
    assert player.store.saved_slots() == [GOLF]


def test_an_automatic_move_does_not_make_a_deal_played(player):
    player.deal(KLONDIKE, 1)
    player.move(player.session.game.moves()[0] | AUTOMATIC)
    assert player.statistics(KLONDIKE) == NOTHING


@pytest.mark.parametrize("slot", SLOTS)
def test_a_win_is_counted_once(player, slot):
    moves = player.win(slot)
    expected = (1, 1, 1, 1, 2 * moves, moves, player.session.game.score())
    assert player.statistics(slot) == expected
    player = Player(player.storage)
    assert player.session.game.won()
    assert player.store.saved_slots() == []
    player.move(player.undo())
    compact(player.store)
    player.win(slot, restart=True)
    assert player.statistics(slot) == expected


def test_only_abandoning_a_played_deal_ends_the_streak(player):
    player.win(GOLF)
    player.deal(GOLF, 5)  # Looked at and passed over.
    player.win(GOLF, 1)
    player.deal(GOLF, proofs_of(GOLF)[2][0])
    player.move()
    player.deal(KLONDIKE, 1)  # Another game leaves it in progress.
    player.switch(GOLF)
    player.win(GOLF, 2, restart=True)
    assert player.statistics(GOLF)[:4] == (3, 3, 3, 3)
    player.deal(GOLF, 5)
    player.move()
    player.deal(GOLF, 5, restart=True)
    player = Player(player.storage)
    player.deal(GOLF, 6)
    assert player.statistics(GOLF)[:4] == (4, 3, 0, 3)
    player.win(GOLF, 3)
    assert player.statistics(GOLF)[:4] == (5, 4, 1, 3)


def test_the_best_time_is_the_shortest(player):
    moves = [player.win(GOLF, nth, seconds=seconds) for nth, seconds in enumerate((500, 100, 300))]
    assert player.statistics(GOLF)[4] == 100 + 2 * moves[1]


def test_an_assisted_golf_score_is_marked_and_loses_a_tie(player):
    for nth, (penalty, assisted, best) in enumerate(
        [
            (3, False, (3, False)),
            (3, True, (3, False)),
            (1, True, (1, True)),
            (2, False, (1, True)),
            (1, False, (1, False)),
        ]
    ):
        player.win(GOLF, nth, penalty=penalty, assisted=assisted)
        compact(player.store)
        found = player.store.statistics(GOLF)
        assert (found.best_score, found.best_score_assisted) == best


def test_a_round_of_golf_that_is_played_out_scores_without_a_win(player):
    player.deal(GOLF, 1)
    while player.session.game.moves():
        assert player.statistics(GOLF)[-1] is None
        player.move()
    assert player.session.game.score() > 0
    assert player.statistics(GOLF) == (1, 0, 0, 0, None, None, player.session.game.score())


def test_the_best_bonus_is_the_highest(player):
    scores = []
    for number, line in proofs_of(MONTANA):
        player.deal(MONTANA, number)
        for move in line:
            player.move(move)
        scores.append(player.session.game.score())
    assert player.statistics(MONTANA)[-1] == max(scores)


def test_a_win_after_a_reset_in_mid_deal_is_one_of_one(player):
    number, line = winning_line(GOLF)
    player.deal(GOLF, number)
    player.move(line[0])
    player.store.reset_statistics(GOLF)
    for move in line[1:]:
        player.move(move)
    assert player.statistics(GOLF)[:2] == (1, 1)


def test_a_first_move_that_is_undone_at_once_still_counts_after_a_reboot(player):
    player.deal(KLONDIKE, 1)
    player.move(player.session.game.moves()[0] | AUTOMATIC)
    player.move()
    player.undo()
    assert Player(player.storage).statistics(KLONDIKE)[0] == 1


# Help


def bests(player, slot):
    """From a new boot: the helped wins, and each best with its mark."""
    found = Player(player.storage).store.statistics(slot)
    return (
        found.helped_wins,
        (found.best_time, found.best_time_helped),
        (found.fewest_moves, found.fewest_moves_helped),
        (found.best_score, found.best_score_helped),
    )


def test_a_helped_round_of_golf_that_is_lost_is_marked_too(player):
    player.deal(GOLF, 1)
    player.session.helped = True
    while player.move():
        pass
    compact(player.store)
    assert bests(player, GOLF)[::3] == (0, (player.session.game.score(), True))


def test_a_restart_keeps_a_mark_that_was_never_recorded(player):
    player.deal(GOLF, 4)
    opening = bytes(player.session.game.cells)
    player.move()
    player.session.helped = True
    player.session.restart()
    player.store.restart(player.session)
    again = Player(player.storage).session
    assert (again.helped, again.moves, again.game.cells) == (True, 0, opening)


def test_a_restart_after_a_helped_win_is_still_helped(player):
    player.win(GOLF, helped=True, penalty=3)
    player.win(GOLF, restart=True)
    assert bests(player, GOLF)[::3] == (1, (0, True))


def test_a_reset_clears_the_marks(player):
    player.win(GOLF, helped=True)
    player.store.reset_statistics(GOLF)
    assert bests(player, GOLF) == (0, *[(None, False)] * 3)


@pytest.mark.parametrize("compacting", [False, True])
def test_a_helped_win_counts_but_any_unhelped_one_takes_its_records(player, compacting):
    rounds = [(5, True, 1, 5), (6, True, 2, 5), (4, True, 3, 4)]
    rounds += [(9, False, 3, 9), (0, True, 4, 9), (8, False, 4, 8)]
    for nth, (handicap, helped, helped_wins, best) in enumerate(rounds):
        line = len(proofs_of(GOLF)[nth][1])
        start = {"seconds": 200 + handicap - 2 * line, "moves": 100 + handicap - line}
        player.win(GOLF, nth, penalty=handicap, helped=helped, **start)
        if compacting:
            compact(player.store)
        expected = [(base + best, nth < 3) for base in (200, 100, 0)]
        assert bests(player, GOLF) == (helped_wins, *expected)
    assert player.statistics(GOLF)[:4] == (6, 6, 6, 6)


# Deals that are dealt again


@pytest.mark.parametrize("helped", [False, True])
def test_a_deal_that_is_won_again_takes_no_unmarked_record_and_adds_no_streak(player, helped):
    moves = player.win(KLONDIKE, seconds=900, helped=helped)
    for _ in range(5):
        player = Player(player.storage)
        player.win(KLONDIKE)
        assert (player.session.repeat, player.session.helped) == (True, helped)
    assert player.statistics(KLONDIKE)[:4] == (6, 6, 1, 1)
    assert bests(player, KLONDIKE)[1] == (2 * moves + 900 * (not helped), helped)


@pytest.mark.parametrize("storage", [Flash, lambda: None])
def test_the_last_eight_helped_or_won_deals_are_remembered(storage):
    player = Player(storage())
    for number in range(1, 9):
        player.deal(GOLF, 1000 + number)
        player.session.helped = True
        player.store.record(player.session)
        player.deal(GOLF, 2000 + number)  # Neither helped nor won, so it pushes none out.
        player.move()
    player.store.reset_statistics(GOLF)
    compact(player.store)
    for number, known in [(2008, False)] + [(1000 + number, True) for number in range(1, 9)]:
        player.deal(GOLF, number)
        assert (player.session.repeat, player.session.helped) == (known, known)


def test_the_clock_runs_on_when_the_deal_in_play_is_dealt_again(player):
    player.deal(GOLF, 4)
    player.session.seconds = 1800
    player.move()
    player.deal(GOLF, 4)
    assert player.session.seconds == 1802


# Deal cursors


def test_a_reset_clears_one_game_and_keeps_its_deal_cursor(player):
    for slot in (GOLF, MONTANA):
        player.deal(slot, 9, cursor=b"12345678")
        player.win(slot)
    player.store.reset_statistics(GOLF)
    player = Player(player.storage)
    assert (player.statistics(GOLF), player.statistics(MONTANA)[1]) == (NOTHING, 1)
    assert player.store.statistics(GOLF).deal_cursor == b"12345678"


@pytest.mark.parametrize("cursor", [b"\0", b"\0\0", b"\1\0", b"abc", b"\xff" * 8, b""])
def test_a_deal_cursor_comes_back_as_it_was_given(player, cursor):
    for each in (b"earlier", cursor):
        player.deal(GOLF, 9, cursor=each)
    player.win(GOLF, helped=True)
    compact(player.store)
    assert Player(player.storage).store.statistics(GOLF).deal_cursor == cursor
