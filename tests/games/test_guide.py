"""The games in docs/adding-a-game.md work just as they are written there."""

import re
import sys
import types

import pytest

import games
from games.hints import hint
from games.ways import unpack_line
from sim.headless import Handheld
from sim.player import play_line, reachable
from support import ROOT
from tools.descriptions import fault
from tools.lookup import find_game
from tools.solver import hunt, proofs
from variants import add_to_catalogue

PAGE = (ROOT / "docs" / "adding-a-game.md").read_text(encoding="utf-8")
SOURCES = re.findall(r"```python\n(.*?)\n```", PAGE, re.DOTALL)
ENTRIES = re.findall(r"```text\n(.*?)\n```", PAGE, re.DOTALL)

RELEASED_SOURCE = """
from games.castle import Streets
from games.columns import OTHER_COLOUR


class BackAlleys(Streets):
    suits = OTHER_COLOUR
    groups = True
"""
RELEASED_ENTRY = """back-alleys | alleys.BackAlleys | Back Alleys
    Send each suit home. Build down, red on black. A card moves with all that lies on it."""


def listed(source, entry, monkeypatch, folder):
    game_id, where, name = entry.splitlines()[0].split(" | ")
    module = types.ModuleType("games." + where.split(".")[0])
    exec(source, vars(module))
    monkeypatch.setitem(sys.modules, module.__name__, module)
    add_to_catalogue(entry, monkeypatch, folder)
    proofs.rules_of.cache_clear()
    return game_id, find_game(name)


@pytest.mark.parametrize(
    ("source", "entry"),
    [*zip(SOURCES, ENTRIES, strict=True), (RELEASED_SOURCE, RELEASED_ENTRY)],
    ids=["variant", "family", "released"],
)
def test_it_is_hinted_proved_resumed_and_won_by_buttons(source, entry, monkeypatch, tmp_path):
    game_id, slot = listed(source, entry, monkeypatch, tmp_path)
    assert fault(games.rules(slot)) is None
    assert " ".join(entry.split()).endswith(" " + games.help_text(slot))
    family, line = games.families()[slot], games.about(slot)
    assert f"[{family}] {line}" in entry or (family, line, source) == ("Other", "", RELEASED_SOURCE)

    tries = ((number, hunt.prove_deal(game_id, hunt.ANY_GRADE, number)) for number in range(1, 50))
    number, proof = next((number, proof) for number, proof in tries if proof)
    way = list(unpack_line(games.rules(slot)(number), proof.packed))
    handheld = Handheld(slot=slot, number=number)
    session = handheld.app.session
    assert set(reachable(handheld.app.table)) == set(session.game.moves())
    assert hint(session) in session.game.moves()
    play_line(handheld, way[:8])

    resumed = Handheld(handheld.board.storage)
    assert (resumed.app.session.moves, resumed.app.session.game.cells) == (8, session.game.cells)
    play_line(resumed, way[8:])
    resumed.press("wait-5")
    assert resumed.app.session.game.won()
