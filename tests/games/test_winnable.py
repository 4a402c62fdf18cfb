"""The device's table of proven deals: their grades, and the order in which a player gets them."""

import hashlib
import random
from collections import Counter

import pytest

from games import winnable
from games.winnable import EASY, HARD, MEDIUM, grade, next_deal, usual_count
from support import GAME_IDS, ROOT, every_game, new_game
from tools.solver import proofs
from tools.solver.hunt import usual_goal
from tools.solver.plain import plain_line
from variants import every_shipped_game

GRADES = EASY, MEDIUM, HARD
FIRST_RELEASE = GAME_IDS[:15]


def grades_of(game_id):
    return {number: proof.grade for number, proof in proofs.load(game_id).deals.items()}


def deals(game_id, choices, cursor=b"", entropy=7):
    """The deals that a player gets who asks for each of these grades in turn."""
    numbers = []
    for wanted in choices:
        number, cursor = next_deal(game_id, wanted, cursor, entropy)
        assert len(cursor) <= 8
        numbers.append(number)
    return numbers


@every_game
def test_the_device_reads_each_grade_and_none_for_other_deals(game_id):
    known = grades_of(game_id)
    near = {number + step for number in known for step in (-1, 0, 1)} | {0x10000 + 4}
    assert {number: grade(game_id, number) for number in near} == {n: known.get(n, 0) for n in near}


@every_shipped_game
def test_there_are_enough_deals_of_each_grade(game_id):
    have = Counter(grades_of(game_id).values())
    goal = usual_goal(game_id)
    assert have.total() >= goal.count >= (40 if game_id == "spider" else 100)
    assert min(have[wanted] for wanted in GRADES) >= goal.each


@every_game
def test_grades_follow_their_measure(game_id):
    """A table keeps its grades when the hints change, so only plain play's part is sure."""
    known = grades_of(game_id)
    for wanted in EASY, HARD:
        for number in [number for number in known if known[number] == wanted][:3]:
            assert bool(plain_line(new_game(game_id, number))) == (wanted == EASY), number


def test_all_the_tables_fit_210_kb():
    assert sum(path.stat().st_size for path in (ROOT / "games/deals").iterdir()) <= 210_000


def test_each_table_opens_with_the_deals_that_an_older_save_counts_through():
    openings = [list(grades_of(game_id))[: usual_count(game_id)] for game_id in FIRST_RELEASE]
    assert hashlib.sha256(repr(openings).encode()).hexdigest().startswith("688eda850ba0655b")


@pytest.mark.parametrize("wanted", [0, *GRADES])
@pytest.mark.parametrize("game_id", ["golf", "klondike", "freecell"])
def test_a_round_gives_every_deal_of_the_grade_once_and_then_starts_again(game_id, wanted):
    expected = [number for number, found in grades_of(game_id).items() if wanted in (0, found)]
    had = deals(game_id, [wanted] * 4 * len(expected))
    assert sorted(had[: len(expected)]) == expected
    assert had == had[: len(expected)] * 4


@pytest.mark.parametrize("seed", range(4))
def test_changing_the_grade_repeats_no_deal_until_that_grade_is_used_up(seed):
    known = grades_of("golf")
    choices = random.Random(seed).choices([0, *GRADES], k=len(known))
    had = set()
    for wanted, number in zip(choices, deals("golf", choices, entropy=99 * seed), strict=True):
        assert wanted in (0, known[number])
        if number in had:
            assert had >= {other for other in known if wanted in (0, known[other])}
        had.add(number)


@pytest.mark.parametrize("wanted", [0, *GRADES])
@pytest.mark.parametrize("cursor", [1, 30, 200, 256])
def test_the_deals_before_a_two_byte_cursor_come_last(cursor, wanted):
    known = grades_of("golf")
    had = {list(known)[(cursor - back) % 256] for back in range(1, 101)}
    fresh = [number for number in known if wanted in (0, known[number]) and number not in had]
    assert sorted(deals("golf", [wanted] * len(fresh), cursor.to_bytes(2, "little"))) == fresh


def test_new_players_start_at_different_deals():
    assert len({deals("golf", [EASY], entropy=7 * seed)[0] for seed in range(20)}) > 10


@pytest.fixture
def table(tmp_path, monkeypatch):
    """Where the device looks for the table of a game called "mine"."""
    monkeypatch.setattr(winnable, "__file__", str(tmp_path / "games" / "winnable.py"))
    path = proofs.table_path("mine", tmp_path)
    path.parent.mkdir(parents=True)
    return path


@pytest.mark.parametrize("count", [1, 5, 600])
def test_a_table_of_any_size_is_gone_through_though_it_lacks_the_grade(table, count):
    numbers = list(range(1, count + 1))
    only_hard = proofs.Proofs(count, dict.fromkeys(numbers, proofs.Proof(HARD, b"")))
    proofs.save("mine", only_hard, table.parents[2])
    assert sorted(deals("mine", [EASY] * count)) == numbers


def test_a_table_that_is_missing_or_of_another_format_has_no_deals(table):
    for content in None, b"", b"\0\1\0\2\0\3" * 50:
        if content is not None:
            table.write_bytes(content)
        assert (grade("mine", 1), winnable.packed_line("mine", 1)) == (0, None)
        assert next_deal("mine", EASY, b"\5\0", 1) == (0, b"\5\0")


def test_no_damage_to_a_table_raises_or_hangs(table):
    whole, chooser = proofs.table_path("golf").read_bytes(), random.Random(1)
    for _ in range(200):
        damaged = bytearray(whole[: chooser.choice((len(whole), chooser.randrange(1500)))])
        at = chooser.choice((4, chooser.randrange(1200)))
        damaged[at : at + 300] = chooser.randbytes(len(damaged[at : at + 300]))
        table.write_bytes(damaged)
        number, _ = next_deal("mine", chooser.randrange(4), chooser.randbytes(8), 0)
        assert grade("mine", number) in (0, *GRADES)
        assert len(winnable.packed_line("mine", number) or b"") < 256


@pytest.mark.parametrize("name", ["games/winnable.mpy", "/games/winnable.py", "winnable.mpy"])
def test_the_table_is_found_beside_the_module_wherever_that_is(monkeypatch, name):
    monkeypatch.setattr(winnable, "__file__", name)
    assert winnable.path("golf") == name.split("winnable")[0] + "deals/golf.bin"
