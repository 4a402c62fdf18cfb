"""Long runs over many deals: proving and grading them, and counting verdicts."""

import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass
from functools import partial

import games
from engine.game import Game
from games.renumbering import by_old_slot
from games.ways import unpack_line
from games.winnable import HARD, usual_count
from tools.solver.grades import GRADE_NAMES, grade_by, hinted_line, measure_grade
from tools.solver.packing import pack_line, with_free_ending
from tools.solver.plain import plain_line
from tools.solver.proofs import LAST_TABLE_DEAL, MOST_PACKED, Proof, Proofs, rules_of
from tools.solver.search import Limits, Verdict, find_easy_win, shortened, solve
from tools.solver.strategy import wins
from tools.solver.workers import search_deals

ANY_GRADE = frozenset(GRADE_NAMES)


@dataclass(frozen=True)
class Goal:
    count: int  # Deals in all.
    each: int  # Deals of each grade.

    def wanted(self, proofs: Proofs) -> frozenset[int]:
        """The grades of which another deal is wanted."""
        if len(proofs.deals) < self.count:
            return ANY_GRADE
        have = proofs.by_grade()
        return frozenset(grade for grade in ANY_GRADE if have[grade] < self.each)


def usual_goal(game_id: str) -> Goal:
    """The later games have fewer proofs, so that all fit a small drive."""
    ids = games.ids()
    if game_id in ids and game_id not in by_old_slot(ids):
        return Goal(40 if game_id == "spider" else 100, 0)
    return Goal(usual_count(game_id), 40)


def packed_proof(game: Game, line: list[int]) -> bytes | None:
    """The winning line as the device keeps it; None if it is too long for that."""
    packed = pack_line(game, with_free_ending(game, line))
    return packed if len(packed) <= MOST_PACKED and still_wins(game, packed) else None


def still_wins(game: Game, packed: bytes) -> bool:
    return wins(game, list(unpack_line(game.copy(), packed)))


def prove_deal(game_id: str, wanted: frozenset[int], number: int) -> Proof | None:
    """A proof, if the deal is soon won and has a wanted grade. The cheaper tests come first."""
    game = rules_of(game_id)(number)
    plain = plain_line(game)
    best = HARD - bool(plain) - 1  # Its grade if the hints win; else it has the next.
    if not wanted & {best, best + 1}:
        return None
    line = []
    if not plain and HARD in wanted:
        line = find_easy_win(game)
        if not line:
            return None
    hinted = hinted_line(game)
    grade = grade_by(plain, hinted)
    if grade not in wanted:
        return None
    played = min(filter(None, (plain, hinted)), key=len, default=[])
    packed = packed_proof(game, line or find_easy_win(game) or shortened(game, played))
    return None if packed is None else Proof(grade, packed)


def extend(
    game_id: str, proofs: Proofs, goal: Goal, seconds: float, jobs: int, report: Callable[[], None]
) -> None:
    """Try the next deals in order until `proofs` meets the goal or the time is up."""
    deadline = time.monotonic() + seconds
    while (wanted := goal.wanted(proofs)) and proofs.tried < LAST_TABLE_DEAL:
        numbers = range(proofs.tried + 1, LAST_TABLE_DEAL + 1)
        with closing(search_deals(partial(prove_deal, game_id, wanted), numbers, jobs)) as results:
            for number, proof in results:
                if proof:
                    proofs.deals[number] = proof
                proofs.tried = number
                report()
                if time.monotonic() >= deadline:
                    return
                if proof and goal.wanted(proofs) != wanted:
                    break


def mend(game_id: str, proofs: Proofs) -> Iterator[int]:
    """Prove again each deal whose line no longer wins. Yields those that had to be dropped."""
    for number, proof in list(proofs.deals.items()):
        if not still_wins(rules_of(game_id)(number), proof.packed):
            del proofs.deals[number]
            if again := prove_deal(game_id, ANY_GRADE, number):
                proofs.deals[number] = again
            else:
                yield number


def _grade(game_id: str, number: int) -> int:
    return measure_grade(rules_of(game_id)(number))


def regrade(game_id: str, proofs: Proofs, jobs: int, report: Callable[[int], None]) -> None:
    with closing(search_deals(partial(_grade, game_id), list(proofs.deals), jobs)) as results:
        for done, (number, grade) in enumerate(results, 1):
            proofs.deals[number] = proofs.deals[number]._replace(grade=grade)
            report(done)


def _verdict(game_id: str, positions: int, number: int) -> Verdict:
    return solve(rules_of(game_id)(number), Limits(positions=positions)).verdict


def survey(
    game_id: str, deals: int, positions: int, jobs: int, report: Callable[[int], None]
) -> Counter[Verdict]:
    """The verdicts on deals 1 to `deals`, searching each for at most `positions`."""
    verdicts: Counter[Verdict] = Counter()
    task = partial(_verdict, game_id, positions)
    for number, verdict in search_deals(task, range(1, deals + 1), jobs):
        verdicts[verdict] += 1
        report(number)
    return verdicts
