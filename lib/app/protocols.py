"""What the loop needs from a page and from `games`. Only type checkers import this."""

from collections.abc import Callable, Iterator
from typing import Protocol, TypeAlias

from app.loop import App
from engine.game import Game
from engine.session import Session


class Page(Protocol):
    def draw(self) -> None:
        """Draw and show the whole screen."""

    def press(self, key: int) -> None:
        """Take one of `app.keys`, and show what that changed."""

    def idle(self, elapsed: int) -> bool:
        """No key came in `elapsed` ms. Do one short piece of work, or return False."""


# Gives the page to show, or the next route. Returning that, not calling it, spares the stack.
Route: TypeAlias = Callable[[App], "Page | Route"]


class Way(Protocol):
    """A proven deal's winning line."""

    def read_ahead(self) -> bool:
        """Read a little more of the line, which the others need whole. False once it is read."""

    def exists(self) -> bool: ...

    def rejoin(self, session: Session) -> bool:
        """Undo to the latest position that lies on the line. False if the history has none."""

    def next_move(self, session: Session) -> int:
        """NO_MOVE off the line."""


class Catalogue(Protocol):
    """`games/__init__.py` says what each does."""

    def count(self) -> int: ...

    def ids(self) -> list[str]: ...

    def names(self, slot: int) -> list[str]: ...

    def help_text(self, slot: int) -> str: ...

    def rules(self, slot: int) -> type[Game]: ...

    def forget_rules(self) -> None: ...

    def prepare_hints(self, game: Game) -> Iterator[None]: ...

    def forget_hints(self, game: Game) -> None: ...

    def hint(self, session: Session) -> int: ...

    def grade(self, slot: int, number: int) -> int: ...

    def next_deal(self, slot: int, grade: int, cursor: bytes, luck: int) -> tuple[int, bytes]: ...

    def way(self, slot: int, game: Game) -> Way: ...
