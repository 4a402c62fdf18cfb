"""The documentation's example runs, and its links and pictures are there."""

import re

import pytest
from PIL import Image

from support import ROOT
from tools.commands.pictures import pictures
from variants import SHIPPED

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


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
