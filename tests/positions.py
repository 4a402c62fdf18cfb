"""Constructed positions, written in the command line's notation."""

from app.routes import to_table
from app.table import TableScreen
from engine.cards import FACE_DOWN, REMOVED
from engine.session import Session
from engine.store import Store
from engine.table import pack_table
from sim.headless import Handheld
from sim.portable import MemoryStorage
from support import GAME_IDS, new_game

RANKS = "A23456789TJQK"


def card_from(text):
    card = RANKS.index(text[0].upper()) + 1 << 2 | "CDHS".index(text[1].upper())
    return card | FACE_DOWN if text[1].islower() else card


def run_of(suit, first="A", last="K"):
    return " ".join(rank + suit for rank in RANKS[RANKS.index(first) : RANKS.index(last) + 1])


def arranged(game_id, redeals=None, **places):
    """A session on a table that holds only the cards given. Write the stock face up."""
    game = new_game(game_id)
    names = [game.name(place) for place in range(game.places)]
    assert set(places) <= set(names)
    cards = [[card_from(text) for text in places.get(name, "").split()] for name in names]
    slots = cards[game.first_slot :]
    piles = cards[: game.cells[0] - 1 - len(slots)]
    empty = 0 if game.fills_gaps else REMOVED
    cells = pack_table(
        piles,
        [slot[0] if slot else empty for slot in slots],
        game.cells[-1] if redeals is None else redeals,
    )
    session = Session()
    session.start(type(game)(game.number, cells))
    return session


def grid(game_id, *rows, redeals=2):
    """Montana from four rows of thirteen words, with -- for a gap."""
    places = {
        f"r{row}c{column}": text
        for row, line in enumerate(rows, 1)
        for column, text in enumerate(line.split(), 1)
        if text != "--"
    }
    assert len(set(places.values())) == 48
    return arranged(game_id, redeals, **places)


def seated(game_id, session, settings=()):
    """A handheld at a constructed table."""
    handheld = Handheld(slot=GAME_IDS.index(game_id), number=1)
    app = handheld.app
    app.store = Store(MemoryStorage(), app.games)
    app.store.survey()
    app.store.deal(session, GAME_IDS.index(game_id))
    for setting in settings:
        app.store.settings[setting] = 1
    app.session = session
    app.table = TableScreen(app.session, app.store, app.games, app.skin, app.keys, app.heap)
    app.route = to_table
    app.step()
    return handheld
