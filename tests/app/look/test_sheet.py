"""The pages' parts, at every size."""

import pytest

from app.keys import DOWN, LEFT, RIGHT, UP, A, B
from app.look.skin import Skin
from pixels import cards_on, drawn, every_size, screen_of
from support import new_game


@every_size
@pytest.mark.parametrize("text", ["", "W" * 22, "long " * 400, "naïve\n\t\0"])
def test_no_text_can_fault_a_page_or_run_off_it(size, text):
    screen = screen_of(size)
    skin = Skin(screen)
    sheet, scenes = skin.sheet, skin.scenes
    legends = [(A, text), (UP, text), (B, text)]
    for draw in (
        lambda: sheet.heading(text, text, 100),
        lambda: sheet.title(text),
        lambda: sheet.line(0, text, text),
        lambda: sheet.item(0, text, text, True),
        lambda: sheet.field(0, text, text, True),
        lambda: sheet.note(text),
        lambda: sheet.footer(legends),
        lambda: sheet.banner(text, legends),
        lambda: scenes.controls([((UP, DOWN), text)] * 5),
        lambda: scenes.dial("0" * 10, 9, text),
        lambda: (skin.card_scenes.result([text] * 4), skin.card_scenes.crown()),
        lambda: scenes.pattern(0, [text] * 3),
    ):
        sheet.clear()
        draw()
        sheet.show()
        assert all(len(line) <= sheet.columns for line in screen.lines())


@every_size
def test_a_line_holds_21_letters_and_a_page_four_rows(size):
    screen = screen_of(size)
    sheet = Skin(screen).sheet
    sheet.heading("Statistics", "1/2")
    sheet.line(0, "Twenty-one letters: W")
    sheet.line(2, "Streak", "12")
    sheet.footer([(A, "New deal"), (B, "Games")])
    sheet.show()
    words = [line.split() for line in screen.lines()]
    assert words[:3] == [["Statistics", "1/2"], ["Twenty-one", "letters:", "W"], ["Streak", "12"]]
    assert [word for word in words[3] if len(word) > 1] == ["New", "deal", "Games"]
    assert sheet.left >= 0
    assert sheet.rows >= 4


@every_size
def test_what_is_drawn_again_leaves_nothing_behind(size):
    def page(*states):
        skin = Skin(screen_of(size))
        sheet, pictures = skin.sheet, []
        sheet.heading("Settings")
        for chosen, value, note in states:
            sheet.item(0, note, value, chosen)
            sheet.field(1, "Grade", value, chosen)
            sheet.note(note)
        sheet.show()
        pictures.append(skin.screen.shown)
        sheet.heading("Deal by number")
        sheet.footer([(LEFT, ""), (RIGHT, "")])
        for chosen, _, note in states:
            skin.scenes.dial("8" * 10 if chosen else "1" * 10, 9 * chosen, note * chosen)
        sheet.show()
        return [*pictures, skin.screen.shown]

    last = (False, "on", "Short")
    assert page((True, "medium", "Jumpy glyphs, quite long"), last) == page(last)


def test_a_colour_page_does_not_grow_as_it_is_used():
    skin = Skin(screen_of((240, 240)))
    sheet, sizes = skin.sheet, []
    sheet.heading("Settings")
    for step in range(12):
        sheet.item(0, "Label", "", step % 2)
        sheet.field(1, "Grade", "any", step % 2)
        sheet.note("A remark")
        skin.scenes.dial("0123456789", step % 2, "Too large" * (step % 2))
        sheet.show()
        sizes.append(len(sheet.screen.layers))
    assert sizes[-2:] == sizes[2:4]


@every_size
def test_a_banner_leaves_the_top_of_the_table_to_be_read(size):
    view = drawn(new_game("klondike", 7), size)
    before = sorted(cards_on(view.screen))
    view.skin.sheet.banner("Cannot be won", [(A, "Menu"), (B, "Undo")])
    view.skin.sheet.show()
    assert sorted(cards_on(view.screen)) == before
    assert view.screen.lines()[0] == "Cannot be won"
