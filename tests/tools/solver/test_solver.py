"""The solver's verdicts are true: wins replay, and losses match a search that prunes nothing."""

import random
import tracemalloc
from collections import Counter

import pytest

from engine.cards import FACE_DOWN, KING, REMOVED, rank, suit
from engine.game import Game
from engine.moves import make_move, source_of
from engine.table import pack_table
from games.aces_up import AcesUp
from games.castle import Streets
from games.columns import OTHER_COLOUR, WHOLE_SUITS, Columns
from games.freecell import FreeCell
from games.golf import Chains, Golf
from games.klondike import Klondike
from games.montana import Montana
from games.tripeaks import TriPeaks
from games.ways import unpack_line
from games.yukon import Yukon
from small import aces_cells, chains_cells, column_cells, last_suit, peaks_cells
from support import every_game, new_game, new_session, random_play, reference
from tools.solver.families import passes_for, strategy_for
from tools.solver.hunt import packed_proof
from tools.solver.proofs import load
from tools.solver.search import Limits, Verdict, find_easy_win, solve
from tools.solver.shorten import cut_detours
from tools.solver.strategy import advance, wins
from variants import SHIPPED


def plain_search(start, most):
    """Whether any sequence of legal moves wins; None if there are over `most` positions."""
    game = start.copy()
    waiting = [bytes(game.cells)]
    seen = set(waiting)
    while waiting and len(seen) <= most:
        game.cells[:] = here = waiting.pop()
        if game.won():
            return True
        for move in game.moves():
            game.cells[:] = here
            advance(game, move)
            if bytes(game.cells) not in seen:
                seen.add(bytes(game.cells))
                waiting.append(bytes(game.cells))
    return None if waiting else False


def cards(text):
    """Cards in the command line's notation, lower case for face down."""
    return [
        " A23456789TJQK".index(word[0].upper()) << 2
        | "CDHS".index(word[1].upper())
        | FACE_DOWN * word[1].islower()
        for word in text.split()
    ]


def column_position(rules, columns, talon=(), base=1, reserve=()):
    """A table with these columns and this stock, and every other card at home."""
    bare = rules(1, bytes(1))
    return rules(1, column_cells(bare, columns, talon, reserve, base))


def small_columns(rules, chooser):
    base = chooser.randint(1, 13) if rules.wraps else 1
    left = [chooser.randint(1, 4) for _ in range(3)] + [chooser.choice((2, 3, 4, 5, 13))]
    if rules.groups and chooser.random() < 0.2:  # Aces and Twos are special here.
        left[0] = 12
    if rules.packs > 1:
        left = [chooser.randint(0, 3) for _ in range(8)]
    chooser.shuffle(left)
    pack = [
        (base - 2 - back) % 13 + 1 << 2 | home & 3
        for home, count in enumerate(left)
        for back in range(count)
    ]
    chooser.shuffle(pack)
    if rules.home == WHOLE_SUITS:
        pack = last_suit(chooser)
    talon = [pack.pop() for _ in range(len(pack) // 3 if rules.draws else 0)]
    reserve = [pack.pop() for _ in range(len(pack) // 3 if rules.reserve_cards else 0)]
    columns = [pack[pile :: rules.columns] for pile in range(rules.columns)]
    if rules.hidden or rules.reserve_cards:
        shown = 1 if rules.restocks or rules.packs > 1 else 2
        columns = [[c | FACE_DOWN for c in pile[:-shown]] + pile[-shown:] for pile in columns]
    return column_position(rules, columns, talon, base, reserve)


def small_golf(rules, chooser):
    first = chooser.randrange(13)  # A few neighbouring ranks, at times across King and Ace.
    pack = [(first + step) % 13 + 1 << 2 | home for step in range(5) for home in range(4)]
    chooser.shuffle(pack)
    columns = [pack[pile:10:4] for pile in range(4)]
    return rules(1, chains_cells(rules, columns, pack[10], pack[11 : chooser.randint(11, 15)]))


def small_pyramid(rules, chooser):
    pack = [52]
    for _ in range(5):
        value = chooser.randint(1, 4)
        pack += [value << 2 | chooser.randrange(4), 13 - value << 2 | chooser.randrange(4)]
    chooser.shuffle(pack)
    slots = pack[:6] + [4 | REMOVED] * (rules(1).places - rules.first_slot - 6)
    game = rules(1, pack_table([pack[6:], [], [], []], slots, chooser.randint(0, 2)))
    advance(game, game.forced(0))
    return game


def small_montana(rules, chooser):
    rows = [[value << 2 | home for value in range(2, 14)] + [0] for home in range(4)]
    tails = [card for row in rows for card in row[-3:]]
    chooser.shuffle(tails)
    slots = [card for row in rows for card in row[:-3] + [tails.pop() for _ in range(3)]]
    return rules(1, pack_table([], slots, int(chooser.random() < 0.3)))


def small_position(rules, chooser):
    for family, make in (Columns, small_columns), (Chains, small_golf), (Montana, small_montana):
        if issubclass(rules, family):
            return make(rules, chooser)
    for family, cells in (TriPeaks, peaks_cells), (AcesUp, aces_cells):
        if issubclass(rules, family):
            return rules(1, cells(rules(1), chooser))
    return small_pyramid(rules, chooser)


def narrowed(game_id, monkeypatch):
    """The rules on few columns: with all its spaces, a small position is seldom lost."""
    rules = type(new_game(game_id))
    if issubclass(rules, Columns):
        monkeypatch.setattr(rules, "columns", 3 if rules.home == WHOLE_SUITS else 4 - rules.packs)
        monkeypatch.setattr(rules, "free_cells", min(1, rules.free_cells))
    return rules


@every_game
def test_small_positions_agree_with_a_search_that_prunes_nothing(game_id, monkeypatch):
    rules = narrowed(game_id, monkeypatch)
    chooser = random.Random(game_id)
    checked = Counter()
    for _ in range(60 * getattr(rules, "packs", 1)):
        game = small_position(rules, chooser)
        result = solve(game, Limits(positions=300))
        if result.verdict is Verdict.WINNABLE:
            assert wins(game, result.line)
            checked[True] += 1
        elif result.verdict is Verdict.UNWINNABLE:
            winnable = plain_search(game, 400 * getattr(rules, "packs", 1) ** 2)
            assert not winnable, list(game.cells)
            checked[winnable] += 1
    assert min(checked[True], checked[False]) >= 3 * (game_id in SHIPPED), checked


@pytest.mark.parametrize(
    ("game_id", "columns", "stock", "base"),
    [
        # A card must stay to hold a group, though the group's head is next to go home.
        ("yukon", "qc kd TC KC / jc JH QS / qh KS KH", "", 1),
        ("yukon", "kd jc QH QD / kh qs TD KC / ks jd QC JH", "", 1),
        # The base card must stay to hold the last card of its suit.
        ("chessboard", "4C / KC QC JC 9C 8C 3C 2C / AC TC 7C 6C 5C 4D", "", 5),
        # A card must come down from a foundation.
        ("klondike", "ts JS / ks QS / kc KD", "KH QC", 1),
        ("klondike-3", "td JD / kc 9D / kd KS", "KH QH QD", 1),
    ],
)
def test_wins_that_a_tempting_shortcut_would_lose(game_id, columns, stock, base, monkeypatch):
    piles = [cards(column) for column in columns.split("/")]
    game = column_position(narrowed(game_id, monkeypatch), piles, cards(stock), base)
    assert wins(game, solve(game, Limits()).line)


def test_a_win_that_needs_a_shuffle_while_moves_are_left():
    tails = ["KD QD KH", "", "KS QC KC", "QH"]
    slots = []
    for home, tail in enumerate(tails):
        slots += [*range(8 + home, 48, 4), *cards(tail), 0, 0, 0][:13]
    slots[-1:] = cards("QS")
    game = type(new_game("gaps"))(1, pack_table([], slots, 1))
    assert wins(game, solve(game, Limits()).line)


@every_game
def test_no_position_on_a_proof_is_given_up_as_lost(game_id):
    for number, proof in list(load(game_id).deals.items())[:10]:
        line = list(unpack_line(new_game(game_id, number), proof.packed))
        strategy = strategy_for(new_game(game_id, number))
        for move in line[:-1]:
            advance(strategy.game, move)
            strategy.key()
            assert not strategy.lost()


@pytest.mark.parametrize("game_id", ["klondike", "klondike-3"])
def test_klondike_steps_hold_every_play_that_dealing_allows(game_id):
    session = new_session(game_id, 4)
    for _ in random_play(session, 30):
        game = session.game.copy()
        expected = set()
        for _ in range(50):
            for move in game.moves():
                after = strategy_for(game)
                if not game.deals(move) and move & 63 == game.waste:
                    advance(after.game, move)
                    after.send_spare_cards_home()
                    expected.add(after.key())
            advance(game, game.stock_move())
        strategy = strategy_for(session.game)
        assert expected <= {strategy.key() for _ in strategy.steps(True)}


def test_quick_verdicts_match_other_solvers():
    """The whole file takes minutes, so this gives each tenth deal a small search."""
    decided = Counter()
    for record in reference("verdicts")[::10] + reference("freecell-verdicts")[::4]:
        result = solve(new_game(record["game"], record["deal"]), Limits(positions=400))
        if result.verdict is not Verdict.UNKNOWN:
            assert (result.verdict is Verdict.WINNABLE) == record["winnable"], record
            decided[record["winnable"]] += 1
    assert min(decided[True], decided[False]) >= 2


@every_game
def test_the_last_pass_prunes_nothing(game_id):
    game = new_game(game_id)
    *_, (strategy, _) = passes_for(game)
    tried = []
    for (move,) in strategy.steps(True):
        tried.append(move)
        assert (strategy.key(), strategy.lost()) == (bytes(strategy.game.cells), False)
    assert tried == game.moves()


def test_no_pruning_decides_a_game_whose_own_rule_belies_it():
    class HomeFromTheLast(Streets):
        columns = 3

        def moves(self):
            return [move for move in super().moves() if move & 63 == 2 or not self.raises(move)]

    class Uphill(Golf):
        def moves(self):
            return [make_move(pile, self.columns, 1) for pile in self.stops()]

    stranded = pack_table([cards("5C"), *[[]] * 6, cards("9D"), []], [], 0)
    for game in Uphill(1, stranded), column_position(HomeFromTheLast, [cards("KC")]):
        assert wins(game, solve(game, Limits()).line)


@pytest.mark.parametrize(("game_id", "number"), [("yukon", 4), ("golf-wrap", 3), ("pyramid", 1)])
def test_a_game_that_the_solver_has_never_heard_of_is_solved(game_id, number):
    game = type("Variant", (type(new_game(game_id)),), {})(number)
    assert wins(game, solve(game, Limits(positions=5000)).line)


def founds_downwards(game, card):
    return KING - rank(card) == game.table.size(game.columns + suit(card))


def moves_but_no_kings_home_early(game):
    """Breaks what the solver assumes of a card that no other needs."""
    early = game.cells[game.columns + 4] - game.cells[game.columns] < 48
    return [
        move
        for move in Columns.moves(game)
        if not (early and game.raises(move) and rank(game.table.top(source_of(move))) == KING)
    ]


@pytest.mark.parametrize(
    ("base", "switches"),
    [
        (Streets, {"suits": OTHER_COLOUR, "groups": True}),
        (Streets, {"columns": 11}),
        (Streets, {"steps": (-1, 1)}),
        (Streets, {"columns": 12, "steps": (1,), "founds": founds_downwards}),
        (Streets, {"columns": 13, "moves": moves_but_no_kings_home_early}),
        (Streets, {"columns": 10, "movable": lambda game, pile: min(2, game.table.size(pile))}),
        (Yukon, {"wraps": True}),
        (Klondike, {"kings_only": False}),
        (Klondike, {"draws": 2, "opens": lambda game, card: rank(card) > 6}),
        (FreeCell, {"free_cells": 3}),
    ],
    ids=lambda value: getattr(value, "__name__", None) or "+".join(value),
)
def test_a_variant_for_each_switch_gets_a_proof_that_the_device_can_read(base, switches):
    deals = map(type("Variant", (base,), switches), range(1, 6))
    game, line = next((game, line) for game in deals if (line := find_easy_win(game)))
    assert wins(game, list(unpack_line(game.copy(), packed_proof(game, line))))


def test_a_game_of_a_new_family_is_solved_or_refuted():
    class Countdown(Game):
        def lay_out(self, pack):
            return bytearray([self.number])

        def moves(self):
            return [take for take in (3, 5) if take <= self.cells[0]]

        def play(self, move):
            self.cells[0] -= move

        def won(self):
            return not self.cells[0]

    assert sorted(solve(Countdown(11), Limits()).line) == [3, 3, 5]
    assert solve(Countdown(7), Limits()).verdict is Verdict.UNWINNABLE


def test_solving_leaves_the_position_alone_and_a_won_one_needs_no_moves():
    game = new_game("fortress", 2)
    line = solve(game, Limits()).line
    assert game.cells == new_game("fortress", 2).cells
    for move in line:
        advance(game, move)
    assert (solve(game, Limits()).verdict, solve(game, Limits()).line) == (Verdict.WINNABLE, [])


def test_needless_trips_are_cut_from_a_line():
    game = column_position(Streets, [cards("KC"), cards("KD QC"), cards("KH")])
    # The Queen visits a space and a King before she goes home.
    moves = [(1, 3), (3, 2), (2, 8), (0, 8), (1, 9), (2, 10)]
    line = [source | target << 6 | 1 << 12 for source, target in moves]
    assert wins(game, line)
    for shorter in cut_detours(game, line), strategy_for(game).shorten(line):
        assert len(shorter) == 4
        assert wins(game, shorter)


@pytest.mark.parametrize(("game_id", "number"), [("streets-and-alleys", 5), ("golf", 31)])
def test_a_search_stays_within_its_memory_and_then_says_unknown(game_id, number):
    game = new_game(game_id, number)
    tracemalloc.start()
    try:
        result = solve(game, Limits(megabytes=1))
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert (result.verdict, result.limit) == (Verdict.UNKNOWN, "memory")
    assert 2**18 < peak < 2**20
