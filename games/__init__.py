"""The games that `catalogue.txt` lists, and all that the app asks about them.

Only the game in play is imported. Help is read from the file when it is wanted.
"""

from __future__ import annotations

from engine.modules import load, unload

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.game import Game
    from engine.session import Session
    from games.ways import Way

_PIECE = 256
_BEST_KNOWN = "klondike spider-1 freecell pyramid tripeaks"


def _pieces() -> Iterator[list[bytes]]:
    """The lines, by pieces: a board reads a line one byte at a time, and may lack a large hole."""
    rest = b""
    with open(__file__[: __file__.rfind("__init__")] + "catalogue.txt", "rb") as file:
        while piece := file.read(_PIECE):
            lines = (rest + piece).splitlines()
            rest = b"" if piece.endswith(b"\n") else lines.pop()
            yield lines
    yield [rest]


def _bodies() -> Iterator[tuple[int, bytes]]:
    """Each indented line, with the slot of its entry."""
    slot = -1
    for lines in _pieces():
        for line in lines:
            if line[:1].isalpha():
                slot += 1
            elif line[:1] in (b" ", b"\t"):
                yield slot, line.strip()


# Those that start with a letter. Slicing each line to ask would slow every power-on.
_ENTRIES = [line.strip().decode() for lines in _pieces() for line in lines if b"A" <= line < b"{"]


def _entry(slot: int) -> list[str]:
    """The id, the class and the names."""
    return _ENTRIES[slot].split(" | ")


def count() -> int:
    return len(_ENTRIES)


def ids() -> list[str]:
    return [entry.split()[0] for entry in _ENTRIES]


def old_slots() -> list[str]:
    from games.renumbering import by_old_slot

    return by_old_slot(ids())


def names(slot: int) -> list[str]:
    return _entry(slot)[2:]


def every_name() -> list[list[str]]:
    return list(map(names, range(count())))


def best_known() -> list[int]:
    listed = ids()
    return [listed.index(game_id) for game_id in _BEST_KNOWN.split() if game_id in listed]


def _summaries() -> Iterator[tuple[int, bytes]]:
    """Each line in brackets that comes straight after its entry's, with that entry's slot."""
    slot, is_next = -1, False
    for lines in _pieces():
        for line in lines:
            if b"A" <= line < b"{":
                slot, is_next = slot + 1, True
            elif is_next and (line := line.strip()):
                is_next = False
                if line.startswith(b"[") and b"]" in line:
                    yield slot, line[1:]


def families() -> list[str]:
    """By slot. Few strings are kept, since each would pin a piece of a board's heap."""
    found = ["Other"] * count()
    for slot, line in _summaries():
        family = line[: line.find(b"]")].strip().decode()
        found[slot] = found[found.index(family)] if family in found else family
    return found


def about(slot: int) -> str:
    """One line."""
    for owner, line in _summaries():
        if owner >= slot:
            return line[line.find(b"]") + 1 :].strip().decode() if owner == slot else ""
    return ""


def help_text(slot: int) -> str:
    lines = []
    for owner, line in _bodies():
        if owner > slot:
            break
        if owner == slot and not (line.startswith(b"[") and b"]" in line):
            lines.append(line)
    return " ".join(b" ".join(lines).decode().split())


def rules(slot: int) -> type[Game]:
    module, name = _entry(slot)[1].split(".")
    found: type[Game] = getattr(load("games." + module), name)
    return found


def forget_rules() -> None:
    """Give back the heap of the game that is being left, and of its hints."""
    unload("games.")


def prepare_hints(game: Game) -> Iterator[None]:
    """In two pieces, so that the keys are read between them."""
    from games import hints

    load("games.hints.search")
    yield
    hints.prepare(game)


def forget_hints(game: Game) -> None:
    game.advise = game.think = None
    unload("games.hints")


def think_ahead(session: Session) -> bool:
    """Do a slice of the next hint's work, if the hints are loaded. False if there is none left."""
    think = session.game.think
    try:
        return bool(think and think(session))
    except MemoryError:  # Nobody has asked yet.
        forget_hints(session.game)
        return False


def hint(session: Session) -> int:
    """A legal move, or NO_MOVE if none is of any use."""
    from games import hints

    return hints.hint(session)


def grade(slot: int, number: int) -> int:
    """1 to 3 for easy, medium and hard; 0 unless the deal is proved winnable."""
    from games import winnable

    unload("games.winnable")  # It is wanted once a deal.
    return winnable.grade(_entry(slot)[0], number)


def next_deal(slot: int, grade: int, cursor: bytes, luck: int) -> tuple[int, bytes]:
    """The next proven deal of a grade, or of any for 0, and the cursor after it. 0 if none."""
    from games import winnable

    return winnable.next_deal(_entry(slot)[0], grade, cursor, luck)


def way(slot: int, game: Game) -> Way:
    from games.ways import Way

    return Way(_entry(slot)[0], game)
