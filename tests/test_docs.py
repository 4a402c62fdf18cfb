"""The documentation's example runs, and its links and pictures are there."""

import re
import sys
import types

import pytest
from PIL import Image

import games
from sim.headless import Handheld
from sim.player import reachable
from support import GAME_IDS, ROOT
from tools.commands.pictures import pictures
from tools.lookup import find_game
from variants import SHIPPED

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_the_example_game_plays_and_resumes(monkeypatch):
    page = (ROOT / "docs" / "adding-a-game.md").read_text(encoding="utf-8")
    source, entry = re.findall(r"```\w+\n(.*?)\n```", page, re.DOTALL)
    module = types.ModuleType("games.alleys")
    exec(source, vars(module))
    monkeypatch.setitem(sys.modules, module.__name__, module)
    catalogue = [*games._pieces(), entry.encode().splitlines()]
    monkeypatch.setattr(games, "_pieces", lambda: catalogue)
    monkeypatch.setattr(games, "_ENTRIES", [*games._ENTRIES, entry.splitlines()[0]])

    handheld = Handheld(slot=find_game("Back Alleys"), number=3)
    game = handheld.app.session.game
    assert games.help_text(len(GAME_IDS)).startswith("Send each suit home.")
    assert set(reachable(handheld.app.table)) == set(game.moves())
    assert any(move >> 12 > 1 for move in game.moves())
    handheld.press("hold-a a a")
    resumed = Handheld(handheld.board.storage).app.session
    assert (resumed.moves, resumed.game.cells) == (1, game.cells)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target in re.findall(r"\]\(([^)#]+)", page.read_text(encoding="utf-8")):
        assert "://" in target or (page.parent / target).exists(), target


def test_each_games_picture_is_what_the_firmware_draws_today():
    for name, picture in pictures():
        if name not in SHIPPED:
            break
        with Image.open(ROOT / "docs" / "pictures" / f"{name}.png") as kept:
            assert kept.tobytes() == picture.tobytes(), "run ./patience pictures"
        assert f"pictures/{name}.png" in (ROOT / "docs" / "games.md").read_text(encoding="utf-8")
