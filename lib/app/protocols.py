"""What the app needs from `games`. Only type checkers import this."""

from collections.abc import Iterator
from typing import Protocol

from engine.game import Game
from engine.session import Session


class Way(Protocol):
    """A proven deal's winning line."""

    def read_ahead(self) -> bool:
        """Read a little more of the line, which the others need whole. False once it is read."""

    def exists(self) -> bool: ...

    def moves_back(self, session: Session) -> Iterator[int]:
        """Yield -1 after each slice of work, and then the moves to undo, if any reach the line."""

    def next_move(self, session: Session) -> int:
        """NO_MOVE off the line."""


class Catalogue(Protocol):
    """`games/__init__.py` says what each does."""

    def count(self) -> int: ...

    def keys(self) -> list[bytes]: ...

    def old_slots(self) -> list[str]: ...

    def names(self, slot: int) -> list[str]: ...

    def best_known(self) -> list[int]: ...

    def families(self) -> list[str]: ...

    def about(self, slot: int) -> str: ...

    def help_text(self, slot: int) -> str: ...

    def rules(self, slot: int) -> type[Game]: ...

    def forget_rules(self) -> None: ...

    def prepare_hints(self, game: Game) -> Iterator[None]: ...

    def forget_hints(self, game: Game) -> None: ...

    def think_ahead(self, session: Session) -> bool: ...

    def hint(self, session: Session) -> int: ...

    def grade(self, slot: int, number: int) -> int: ...

    def next_deal(self, slot: int, grade: int, cursor: bytes, luck: int) -> tuple[int, bytes]: ...

    def way(self, slot: int, game: Game) -> Way: ...
