"""The art files are their source's, and a board's share of them is enough."""

from struct import iter_unpack

import pytest

from app import look
from app.look import inks, mono_cards
from engine.cards import suited_packs
from pixels import ONE_BIT, drawn, every_size
from support import GAME_IDS, new_game
from tools.art import build, colour, fonts
from tools.art.needs import unneeded
from tools.art.shapes import shape
from tools.art.source import blocks
from tools.art.thumbnails import thumbnails


def test_the_files_are_built_from_their_source():
    committed = {path.name: path.read_bytes() for path in build.FOLDER.glob("*.bin")}
    # Games that have been added since do without a thumbnail.
    assert thumbnails().startswith(committed.pop("thumbnails.bin"))
    assert committed == build.files(), "rebuild them, as docs/screens.md says"
    assert tuple(colour.DECKS) == inks.DECKS
    assert {2 + 5 * len(colour.deck(width)) for width in inks.DECKS} == {inks.DECK_BYTES}


@pytest.mark.parametrize("width", fonts.SIZES)
def test_no_two_letters_look_alike(width):
    # But for 0 and O: a dot or a slash makes so small a 0 look like an 8.
    assert len({fonts.picture(chr(code), width) for code in range(32, 127) if code != 48}) == 94


def test_a_shapes_rectangles_paint_its_picture():
    for file in ("courts.txt", "pips.txt", "ranks.txt", "icons.txt"):
        for picture in (each for block in blocks(file).values() for each in block):
            rows = [[None] * len(row) for row in picture]
            for left, top, right, bottom, ink in iter_unpack("5B", shape(picture, colour.INKS)[2]):
                for row in rows[top:bottom]:
                    row[left:right] = [ink] * (right - left)
            assert rows == [[colour.INKS.get(mark) for mark in row] for row in picture]


def test_a_panel_shows_the_palette_exactly():
    for rgb in inks.PALETTE:
        red, green, blue = rgb.to_bytes(3)
        assert (red & 7, green & 3, blue & 7) == (red >> 5, green >> 6, blue >> 5)


@every_size
def test_a_board_carries_one_skin_and_all_the_art_that_it_opens(size, monkeypatch):
    left_out = unneeded(size, 2 if size == ONE_BIT else 16)
    other = "colour_table.py" if size == ONE_BIT else "mono_table.py"
    assert "lib/app/look/" + other in left_out
    opened = set()

    def note(path, mode):
        opened.add("lib/" + path.split("/lib/")[-1].removeprefix("lib/"))
        return open(path, mode)

    monkeypatch.setattr(look, "open", note, raising=False)
    for game_id in GAME_IDS[:16]:
        drawn(new_game(game_id), size).skin.card_scenes.spread(bytearray([4]))
    assert len(opened) >= 2
    assert not opened & left_out


def test_a_ready_made_slip_is_the_one_that_the_painter_would_put_together(monkeypatch):
    def slips():
        view = drawn(new_game("spider"), ONE_BIT)
        view.screen.clear()
        for index, card in enumerate(suited_packs(1, "CDHS")):
            view.painter.face(card, 13 * (index % 9), 8 * (index // 9), 12, 7, 0)
        view.screen.show()
        return view.screen.shown

    ready_made = slips()
    monkeypatch.setattr(mono_cards, "_SLIP_WIDTH", 0)
    assert slips() == ready_made
