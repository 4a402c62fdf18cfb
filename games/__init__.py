"""The games that `catalogue.txt` lists, and all that the app asks about them.

Only the game in play is imported. Names and help are read from the file when they are wanted.
"""

from __future__ import annotations

from engine.modules import load, unload

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import BinaryIO

    from engine.game import Game
    from engine.session import Session
    from games.ways import Way

_BEST_KNOWN = b"klondike spider-1 freecell pyramid tripeaks"
_PATH = __file__[: __file__.rfind("__init__")] + "catalogue.txt"


def _index() -> tuple[bytes, list[int]]:
    """The ids with spaces between, and where each entry's line starts in the file."""
    with open(_PATH, "rb") as file:
        text = file.read() + b"\n"
    found, starts, end = [], [], 0
    while (at := text.find(b" | ", end)) >= 0:
        start, end = text.rfind(b"\n", 0, at) + 1, text.find(b"\n", at)
        if text[start : start + 1].isalpha():
            found.append(text[start:at])
            starts.append(start)
    return b" ".join(found), starts + [len(text)]


_KEYS, _STARTS = _index()


def _fields(file: BinaryIO, slot: int) -> list[str]:
    """The id, the class and the names."""
    file.seek(_STARTS[slot])
    return file.readline().strip().decode().split(" | ")


def _entry(slot: int) -> list[str]:
    with open(_PATH, "rb") as file:
        fields = _fields(file, slot)
    return fields


def _under(file: BinaryIO, slot: int) -> tuple[bytes, bytes]:
    """An entry's family, if it has one in brackets, and the text from there to the next."""
    file.seek(_STARTS[slot])
    text = file.read(_STARTS[slot + 1] - _STARTS[slot])
    text = text[(text + b"\n").find(b"\n") :]
    start, end = text.find(b"["), text.find(b"]")
    if 0 < start < end and text[:start].isspace():
        return text[start + 1 : end].strip() or b"Other", text[end + 1 :]
    return b"Other", text


def count() -> int:
    return len(_STARTS) - 1


def keys() -> list[bytes]:
    """The ids as saves hold them. A board makes bytes several times as fast as strings."""
    return _KEYS.split()


def ids() -> list[str]:
    return [key.decode() for key in keys()]


def old_slots() -> list[str]:
    from games.renumbering import by_old_slot

    return by_old_slot(ids())


def names(slot: int) -> list[str]:
    return _entry(slot)[2:]


def every_name(slots: list[int] | None = None) -> list[list[str]]:
    """Those of each game, or of some. To open the file for each would take a board 4 ms."""
    with open(_PATH, "rb") as file:
        found = [_fields(file, slot)[2:] for slot in (range(count()) if slots is None else slots)]
    return found


def best_known() -> list[int]:
    listed = keys()
    return [listed.index(key) for key in _BEST_KNOWN.split() if key in listed]


def families() -> list[str]:
    """By slot. Few strings are kept, since each would pin a piece of a board's heap."""
    found, names = [], {}
    with open(_PATH, "rb") as file:
        for slot in range(count()):
            family = _under(file, slot)[0]
            if family not in names:
                names[family] = family.decode()
            found.append(names[family])
    return found


def _lines(slot: int) -> list[bytes]:
    """The line about a game, which may be empty, and then those that follow it."""
    with open(_PATH, "rb") as file:
        return _under(file, slot)[1].split(b"\n")


def about(slot: int) -> str:
    return _lines(slot)[0].strip().decode()


def help_text(slot: int) -> str:
    indented = [line for line in _lines(slot)[1:] if line[:1].isspace()]
    return b" ".join(b" ".join(indented).split()).decode()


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


def moment(session: Session) -> object:
    """All that a hint depends on."""
    return bytes(session.game.cells + session.lowered), session.history.head, session.moves


def knows_hint(session: Session) -> bool:
    """Whether it has been thought out. The answer outlasts the code that found it."""
    return session.game.hinted[0] == moment(session)


def think_ahead(session: Session) -> bool:
    """Do a slice of the next hint's work, if the hints are loaded. False if there is none left."""
    game = session.game
    try:
        if not game.think or knows_hint(session):
            return False
        if not game.think(session):
            game.hinted = moment(session), hint(session)
    except MemoryError:  # Nobody has asked yet.
        forget_hints(game)
        return False
    return True


def hint(session: Session) -> int:
    """A legal move, or NO_MOVE if none is of any use."""
    if knows_hint(session):
        return session.game.hinted[1]
    from games import hints

    return hints.hint(session)


def grade(slot: int, number: int) -> int:
    """1 to 3 for easy, medium and hard; 0 unless the deal is proved winnable."""
    from games import winnable

    unload("games.winnable")  # It is wanted once a deal.
    return winnable.grade(keys()[slot].decode(), number)


def next_deal(slot: int, grade: int, cursor: bytes, luck: int) -> tuple[int, bytes]:
    """The next proven deal of a grade, or of any for 0, and the cursor after it. 0 if none."""
    from games import winnable

    return winnable.next_deal(keys()[slot].decode(), grade, cursor, luck)


def way(slot: int, game: Game) -> Way:
    from games.ways import Way

    unload("games.ways")  # Its code lasts as long as the line.
    return Way(keys()[slot].decode(), game)
