"""The beam search that the advisors share.

It goes through sketches of the table, which leave out the unseen cards.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import TypeVar

    Sketch = TypeVar("Sketch")

PROGRESS = 1 << 18  # Set on an offered move that undo alone could take back.

# A position's key is the sum of SALT[card] * where the card is, modulo KEYS.
KEYS = 261101
SALT = [1021] * 65
for _card in range(64):
    SALT[_card + 1] = SALT[_card] * 1021 % KEYS

_MOVE = PROGRESS - 1
_PARENT = 19  # A step is a move, PROGRESS, and above this bit the position that it is made from.
_SLOTS = 1023  # A key's low 10 bits are its slot in `seen`, and a rating's count the offers.
_STEPS = 255  # So many are kept, and three rounds' sketches. That bounds the heap.
_RETURN = 60  # The cost of going back to where the player has just been.


def _with_room(items: list[int]) -> list[int]:
    """A list that need not grow. To find it more room in mid-search takes a board a collection."""
    roomy = [0] * 128
    roomy[:] = items
    return roomy


class Beam:
    """One search. `budget` sets the time that it takes, and must allow under 1,000 offers.

    An offer takes 1 of it. Each round opens the `width` cheapest positions, each for `opening`.
    Any move costs `step`. Positions whose keys are `recent` are avoided. The root's key and cost
    are 0.
    """

    def __init__(self, width: int, budget: int, opening: int, step: int) -> None:
        self.width, self.left, self.opening, self.step = width, budget, opening, step
        self.recent: set[int] = set()
        self.hurried = False
        self.tidy = 0  # A line that makes no progress must cost less than this.
        # Flat lists of ints, since a tuple for each offer would fill the heap with garbage.
        self.pool = _with_room([0])  # Ratings: cost << 10 | the offer's number.
        self.steps = [0] * (_STEPS + 1)
        self.keys = [0] * (_STEPS + 1)
        self.seen = bytearray(_SLOTS + 1)
        self.seen[0] = 1
        self.line: list[int] = []
        self.last = 0  # The move that led to the open position.
        self.origin = self.key = self.cost = self.best = self.offered = self.count = 0
        self.least = 1 << 18  # The cost of the best line.

    def hurry(self) -> None:
        """Look only for the shortest way to progress."""
        self.hurried, self.recent, self.tidy = True, set(), -self.least
        self.width, self.left = 2 * self.width, self.left // 2

    def offer(self, move: int, change: int, link: int) -> None:
        """A move from the open position, with the changes in cost and in key that it makes."""
        self.left -= 1
        key = (self.key + link) % KEYS
        if self.seen[key & _SLOTS] == (key >> 10) + 1:
            return
        self.seen[key & _SLOTS] = (key >> 10) + 1
        cost = self.cost + change
        if key in self.recent:
            cost += _RETURN
        move |= self.origin
        self.offered |= move
        if cost < self.least and (move & PROGRESS or cost < self.tidy):
            self.least, self.best = cost, move
        self.count = count = self.count + 1
        self.pool.append(cost << 10 | count)
        self.steps[count & _STEPS] = move
        self.keys[count & _STEPS] = key

    def plan(
        self,
        root: Sketch,
        expand: Callable[[Sketch, Beam], None],
        after: Callable[[Sketch, int], Sketch],
    ) -> list[int]:
        """The best line found. `expand` offers a sketch's moves, and `after` makes one."""
        for _ in self.search(root, expand, after):
            pass
        return self.line

    def search(
        self,
        root: Sketch,
        expand: Callable[[Sketch, Beam], None],
        after: Callable[[Sketch, int], Sketch],
    ) -> Iterator[None]:
        """The same, a position at a time. It leaves its answer in `line`."""
        width, pool = self.width, self.pool
        kept = 3 * width
        sketches = [root] * kept
        trail = _with_room([])  # The step that led to each opened position.
        whole = True  # No position has been passed over.
        while pool and self.left > 0 and not (self.hurried and self.best):
            pool.sort()
            whole = whole and len(pool) <= kept
            cheapest, pool[:] = pool[:width], pool[width:kept]
            for rating in cheapest:
                step = self.steps[rating & _STEPS]
                parent, opened = step >> _PARENT, len(trail)
                forgotten = opened - parent > kept or self.count - (rating & _SLOTS) > _STEPS
                if forgotten or self.left <= 0:
                    whole = False
                    continue
                self.last = step & _MOVE
                sketch = after(sketches[parent % kept], self.last) if opened else root
                sketches[opened % kept] = sketch
                trail.append(step)
                self.origin = opened << _PARENT | step & PROGRESS
                self.key, self.cost = self.keys[rating & _STEPS], (rating >> 10) + self.step
                self.left -= self.opening
                expand(sketch, self)
                yield
        # Tidying is of no use once every position has been opened and none makes progress.
        step = self.best if self.offered & PROGRESS or pool or not whole else 0
        while step:
            self.line.insert(0, step & _MOVE)
            step = trail[step >> _PARENT]
