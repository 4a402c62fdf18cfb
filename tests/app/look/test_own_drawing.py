"""Games that draw for themselves, written as the first release's guide has them."""

import pytest

from app.look import CURSOR, PICKED
from engine.game import Game
from engine.moves import make_move
from engine.table import pack_table
from games.castle import Streets
from games.klondike import Klondike
from pixels import COLOUR_SIZES, ONE_BIT, cards_on, drawn
from support import new_game


class Heaps(Game):
    """Two piles, and a count of the second."""

    places = 3
    badge = (120, 2)

    def lay_out(self, pack):
        return pack_table([pack[:3], []], [], 0)

    def moves(self):
        return [make_move(0, 1, 1)] * bool(self.table.size(0))

    def name(self, place):
        return ("t1", "t2", "")[place]

    def look(self, place):
        return 1 + self.table.size(1) if place == 2 else super().look(place)

    def decorate(self, canvas):
        canvas.glyph(canvas.FLAG, 90, 0, 1)

    def draw(self, canvas, place):
        if place == 2:
            canvas.number(self.table.size(1), 86, 10, 13)
        else:
            canvas.pile(place, 40 + 16 * place, 5, 15, 50, 8)


class Counted(Klondike):
    """Shows how many cards are home where the stock's count would be."""

    def draw(self, canvas, place):
        if place == self.stock:
            canvas.number(sum(map(self.table.size, range(7, 11))), 0, 50, 13)
        else:
            super().draw(canvas, place)


class Narrow(Streets):
    columns = 9
    places = 13
    pitch = 12


def lit(view, xs, ys):
    return sum(view.screen.panel[y] >> x & 1 for x in xs for y in ys)


def test_a_family_draws_its_places_its_decoration_and_its_badge():
    game = Heaps(1)
    view = drawn(game, ONE_BIT, [(0, CURSOR, 1)])
    assert len(cards_on(view.screen)) == 3
    assert lit(view, range(90, 95), range(7)) == 15
    assert lit(view, range(120, 125), range(2, 7)) == 10
    while game.moves():
        game.play(game.moves()[0])
        view.look_again()
        marks = [(0, PICKED, 1), (1, CURSOR, 1)]
        for mark in marks:
            view.mark(*mark)
        view.update()
        assert view.screen.shown == drawn(game, ONE_BIT, marks).screen.shown


def test_a_variant_leaves_the_other_places_to_its_family():
    ours, plain = (drawn(game, ONE_BIT).screen.panel for game in (Counted(1), new_game("klondike")))
    assert ours[:50] == plain[:50]
    assert ours[50:] != plain[50:]


def test_a_pitch_is_kept():
    view = drawn(Narrow(1), ONE_BIT)
    edges = [x for x in range(16, 127) if view.screen.panel[1] >> x & 3 == 2 and x % 12 == 4]
    assert edges == list(range(16, 16 + 9 * 12, 12))


@pytest.mark.parametrize("size", COLOUR_SIZES)
def test_a_larger_screen_shows_the_same_picture_in_its_middle(size):
    view = drawn(Counted(1), size, [(6, CURSOR, 1)])
    view.skin.card_scenes.spread(view.piles[6])
    view.skin.sheet.show()
    view.clear(True)
    view.mark(6, CURSOR)
    view.update()
    left, top = (size[0] - 128) // 2, (size[1] - 64) // 2
    middle = b"".join(
        view.skin.screen.shown[y * size[0] + left :][:128] for y in range(top, top + 64)
    )
    assert middle == drawn(Counted(1), ONE_BIT, [(6, CURSOR, 1)]).screen.shown
