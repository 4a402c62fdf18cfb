"""What was played is what comes back."""

import copy
import random

import pytest

import games
from engine.game import Game
from engine.history import CAPACITY
from engine.moves import AUTOMATIC, make_move
from engine.saves import records
from engine.store import SOUND, Store
from engine.table import pack_table
from saves_support import (
    RULES,
    SLOTS,
    Flash,
    Names,
    Player,
    all_in_progress,
    compact,
    redo_trail,
    slot_of,
    snapshot,
    stored,
    undo_trail,
)

every_slot = pytest.mark.parametrize("slot", SLOTS)
KLONDIKE, GOLF, MONTANA = map(slot_of, ("klondike", "golf", "montana"))


def rebooted(player):
    again = Player(Flash(player.storage.data))
    assert again.store.verdict == SOUND
    assert not again.storage.appends and not again.storage.erases
    return again


def assert_resumes(player, undos=0):
    again = rebooted(player)
    assert again.store.slot == player.store.slot
    assert snapshot(again.session) == snapshot(player.session)
    if undos:
        expected = undo_trail(copy.deepcopy(player.session), undos)
        assert undo_trail(again.session, undos) == expected
        expected = redo_trail(copy.deepcopy(player.session), undos)
        assert redo_trail(rebooted(player).session, undos)[: len(expected)] == expected


def test_blank_flash_is_sound_and_a_boot_leaves_it_blank():
    assert stored(b"") == {"verdict": SOUND, "slot": -1, "settings": bytes(16)}


@every_slot
def test_every_press_resumes_with_its_undo(slot):
    player = Player(Flash(), slot)
    player.deal(slot, 7)
    for press in range(60):
        player.wander(1)
        assert_resumes(player, 200 if press % 10 == 9 else 0)


@every_slot
def test_play_goes_on_across_reboots(slot):
    flash = Flash()
    unbroken = Player(None, slot)
    for player in (unbroken, Player(flash)):
        player.deal(slot, 11)
    for run in range(25):
        player = Player(flash)
        for each in (player, unbroken):
            each.chooser.seed(run)
            each.wander(7)
            each.undo()
        assert snapshot(player.session) == snapshot(unbroken.session)


def test_200_moves_stay_undoable_through_a_long_run_of_undos():
    player = Player(Flash())
    player.deal(KLONDIKE, 3)
    for _ in range(1200):  # Past the end of the ring in RAM.
        player.move()
    for undone in range(900):
        player.undo()
        if undone % 23 == 0:
            assert_resumes(player, 200)


@pytest.mark.parametrize("game_id", ["montana", "gaps"])
def test_both_shuffles_can_be_undone_after_a_reboot(game_id):
    player = Player(Flash())
    player.deal(slot_of(game_id), 5)
    for _ in range(2):
        player.move(player.session.game.moves()[-1])
        player.move(player.session.game.shuffle)
    assert len(undo_trail(rebooted(player).session, 9)) == 4
    assert_resumes(player, 4)


def test_the_second_shuffle_can_be_undone_when_the_first_has_been_forgotten():
    player = Player(Flash())
    player.deal(MONTANA, 5)
    player.move(player.session.game.shuffle)
    player.deal(KLONDIKE, 1)
    while not player.storage.erases:
        player.move()
    player.switch(MONTANA)
    player.move(player.session.game.shuffle)
    assert_resumes(player, 1)


@pytest.mark.parametrize("seed", range(4))
def test_any_mix_of_calls_resumes(seed):
    chooser = random.Random(seed)
    player = Player(Flash(), seed)
    player.deal(KLONDIKE, 1)
    left = {}
    for _ in range(80):
        store, session = player.store, player.session
        action = chooser.randrange(14)
        slot = chooser.choice(SLOTS)
        if action == 0:
            left[store.slot] = snapshot(session)
            assert player.switch(slot) == (slot in left)
            if slot in left:
                assert snapshot(session) == left[slot]
            else:
                player.deal(slot, chooser.randrange(1, 2**31))
        elif action == 1:
            player = Player(player.storage, chooser.random())
        elif action == 2:
            store.settings[slot % 16] ^= 1
            store.save_settings()
        elif action == 3:
            compact(store)
        elif action == 4:
            session.seconds += chooser.choice((1, 255, 256, 70_000))
            session.game.penalty += chooser.choice((1, 1, 2))
            session.assisted = chooser.random() < 0.2
            store.record(session)
        elif action == 5:  # Several changes in one press, some of them automatic.
            for _ in range(chooser.choice((2, 3, 40, 150))):
                moves = session.game.moves()
                if moves and chooser.random() < 0.8:
                    automatic = session.moves and session.history.done and chooser.random() < 0.1
                    session.apply(chooser.choice(moves) | AUTOMATIC * automatic)
                elif seed % 2:
                    session.undo()
            store.record(session)
        elif action == 6:
            for _ in range(chooser.randrange(60)):
                player.undo()
        elif action == 7:
            for _ in range(chooser.randrange(9)):
                session.redo()
                store.record(session)
        else:
            player.wander(chooser.randrange(30))
        assert not player.store.trouble
        assert_resumes(player, 200)
        assert rebooted(player).store.settings == player.store.settings


def test_a_press_costs_the_same_at_move_2000_as_at_move_200():
    player = Player(Flash())
    player.deal(KLONDIKE, 3)
    sizes = []
    for _ in range(2200):
        player.storage.appends.clear()
        player.move()
        assert len(player.storage.appends) <= 2
        sizes += [size for _, size in player.storage.appends] or [0]
    assert sum(sizes[2000:]) <= sum(sizes[200:400]) + 2 * max(sizes[200:400])
    assert sorted(sizes)[len(sizes) // 2] == 7


@every_slot
def test_a_resume_replays_few_steps(slot):
    player = Player(Flash())
    player.deal(slot, 2)
    for _ in range(12):
        player = Player(player.storage)
        player.wander(19)
        position = player.store.keeper.log.position(games.ids()[slot].encode())
        assert position.distance() < 64


def test_nothing_is_written_when_nothing_has_changed():
    player = Player(Flash())
    player.deal(GOLF, 3)
    player.move()
    player.storage.appends.clear()
    player.store.record(player.session)
    player.store.save_settings()
    assert not player.storage.appends and not player.storage.erases


def test_a_forgotten_game_stays_forgotten_and_keeps_its_statistics():
    player = Player(Flash())
    for slot in (GOLF, KLONDIKE):
        player.deal(slot, 3)
        player.move()
    player.store.forget(KLONDIKE)
    player.move()
    compact(player.store)
    again = rebooted(player)
    assert again.store.slot == -1
    assert again.store.saved_slots() == [GOLF]
    assert again.statistics(KLONDIKE)[0] == 1


def test_later_settings_and_a_game_that_this_catalogue_lacks_survive_compaction():
    theirs = Player(Flash(), catalogue=Names(["their-own"]), rules=[RULES[GOLF]])
    theirs.deal(0, 9)
    theirs.wander(9)
    theirs.store.keeper.add(records.frame(records.SETTINGS, b"", bytes(range(20))))
    player = Player(theirs.storage)
    assert (player.verdict, player.store.slot, player.statistics(0)[0]) == (SOUND, -1, 0)
    player.store.settings[0] = 7
    player.store.save_settings()
    player.deal(KLONDIKE, 3)
    player.wander(600)
    assert player.storage.erases
    again = Player(
        player.storage, catalogue=Names(["klondike", "their-own"]), rules=[RULES[0], RULES[GOLF]]
    )
    assert again.store.keeper.log.settings == b"\7" + bytes(range(1, 20))
    assert again.switch(1) and snapshot(again.session) == snapshot(theirs.session)


@pytest.mark.parametrize("ids", [["freecell", "klondike"], ["golf", "freecell", "klondike"]])
def test_a_win_stays_with_its_game_when_the_catalogue_is_reordered_or_trimmed(ids):
    player = Player(Flash())
    player.win(KLONDIKE)
    again = Player(player.storage, catalogue=Names(ids), rules=[RULES[slot_of(it)] for it in ids])
    assert [again.statistics(slot)[1] for slot in range(len(ids))] == [0] * (len(ids) - 1) + [1]
    assert (again.store.slot, again.session.game.won()) == (len(ids) - 1, True)


def test_looking_at_other_games_costs_no_undo_or_redo():
    player = Player(Flash())
    all_in_progress(player)
    player.switch(KLONDIKE)
    for _ in range(60):
        player.move()
    for _ in range(20):
        player.undo()
    kept = copy.deepcopy(player.session)
    for slot in [*SLOTS[1:]] * 2:
        player.switch(slot)
        player.wander(3)
        player.switch(KLONDIKE)
        assert (player.session.history.done, player.session.history.undone) == (
            kept.history.done,
            kept.history.undone,
        )
    assert player.storage.erases
    assert undo_trail(player.session, 99) == undo_trail(kept, 99)


def test_48_games_keep_200_moves_each_with_their_statistics():
    ids = [f"a-game-of-your-own-{number}" for number in range(48)]
    rules = [RULES[KLONDIKE], Endless] * 24
    player, sessions = Player(Flash(), 1, Names(ids), rules), []
    for slot in range(48):
        player.deal(slot, 1 + slot, cursor=bytes(8))
        tally = player.store.statistics(slot)
        tally.known = list(range(1000, 1008))
        player.store.keeper.log.tallies[ids[slot].encode()] = tally.payload()
        while player.session.moves < 330:
            player.session.apply(player.chooser.choice(player.session.game.moves()))
        for _ in range(slot % 3 * 100):
            player.session.undo()
        player.store.record(player.session)
        sessions.append(copy.deepcopy(player.session))
    compact(player.store)
    again = Player(Flash(player.storage.data), 1, Names(ids), rules)
    assert (player.store.trouble, again.store.saved_slots()) == (0, list(range(48)))
    for slot, session in enumerate(sessions):
        assert again.store.resume(again.session, slot, rules[slot])
        assert (snapshot(again.session), again.statistics(slot)[0]) == (snapshot(session), 1)
        back = undo_trail(copy.deepcopy(again.session), 999)
        onward = redo_trail(again.session, 999)
        assert back == undo_trail(copy.deepcopy(session), len(back))
        assert onward == redo_trail(session, len(onward))
        assert len(back) + len(onward) >= 300


class Endless(Game):
    """Two packs on as many piles as a game can have, where any top card goes to the next."""

    places = 24

    def pack(self):
        return super().pack() * 2

    def lay_out(self, pack):
        return pack_table([pack[pile::24] for pile in range(24)], [], 0)

    def moves(self):
        return [make_move(pile, (pile + 1) % 24, 1) for pile in range(24) if self.table.size(pile)]

    def won(self):
        return False

    def name(self, place):
        return f"t{place + 1}"


@pytest.mark.parametrize("mark", ["assisted", "helped", "guided"])
def test_a_mark_is_saved_with_no_move_and_lasts_through_moves(mark):
    player = Player(Flash())
    player.deal(KLONDIKE, 3)
    for value in (True, False):
        setattr(player.session, mark, value)
        player.store.record(player.session)
        assert getattr(rebooted(player).session, mark) is value
        player.move()
        assert getattr(rebooted(player).session, mark) is value


def test_a_whole_ring_of_undos_in_one_record_is_saved():
    player = Player(Flash())
    player.deal(KLONDIKE, 3)
    for _ in range(CAPACITY + 200):
        player.move()
    while player.session.undo():
        pass
    player.store.record(player.session)
    assert_resumes(player, 200)


def test_a_game_that_is_only_looked_at_is_not_saved_over_the_one_in_play():
    player = Player(Flash())
    for slot in (GOLF, KLONDIKE):
        player.deal(slot, 3)
        player.move()
    before = stored(player.storage.data)
    assert player.store.resume(player.session, GOLF, RULES[GOLF])
    assert stored(player.storage.data) == before


@pytest.mark.parametrize("stages", range(9))
@pytest.mark.parametrize("then", ["move", "switch", "survey", "setting"])
def test_anything_can_come_between_the_stages_of_a_compaction(stages, then):
    player = Player(Flash())
    for slot in (GOLF, KLONDIKE):
        player.deal(slot, 3)
        player.move()
    store = player.store
    store.keeper.plan()
    for _ in range(stages):
        store.upkeep()
    if then == "switch":
        assert player.switch(GOLF)
    elif then == "survey":
        assert store.survey() == SOUND and player.resume(KLONDIKE)
    elif then == "setting":
        store.settings[0] = 1
        Store.save_settings(store)
    for _ in range(3):
        player.session.apply(player.session.game.moves()[0])
        Store.record(store, player.session)
        assert_resumes(player, 9)
    assert rebooted(player).store.settings[0] == (then == "setting")


def test_with_no_idle_time_no_press_waits_to_be_stored():
    player = Player(Flash())
    player.deal(KLONDIKE, 3)
    for _ in range(1000):
        player.session.apply(player.chooser.choice(player.session.game.moves()))
        Store.record(player.store, player.session)
        if not 200 < player.store.keeper.end < 4000:
            assert_resumes(player)
    assert player.storage.erases >= 2
