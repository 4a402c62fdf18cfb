"""What a route may choose from, to give a page what it needs. Only type checkers import this."""

from typing import Protocol

from app.heap import Heap
from app.keys import Keys
from app.look.skin import Skin
from app.power import Battery, Light
from app.protocols import Catalogue
from app.table import TableScreen
from engine.session import Session
from engine.store import Store
from hal.contract import Board


class Parts(Protocol):
    board: Board
    games: Catalogue
    store: Store
    session: Session
    skin: Skin
    keys: Keys
    heap: Heap
    light: Light
    battery: Battery
    table: TableScreen | None  # None until a game has been chosen, and after a fault.
    loading: int  # The slot whose save is being opened, to blame if that fails; else -1.
