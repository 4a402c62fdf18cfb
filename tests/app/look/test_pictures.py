"""What a player can read, proved from the pixels."""

from collections import Counter

import pytest

from app.look import CURSOR, PICKED, REFUSED, TARGET, UNSAVED, inks
from engine.cards import FACE_DOWN
from engine.places import COLUMN, FOUNDATION
from games.castle import Streets
from games.freecell import FreeCell
from games.klondike import DrawThree
from pixels import COLOUR_SIZES, ONE_BIT, cards_on, drawn, every_size, screen_of
from positions import RANKS, arranged, run_of
from sim.headless import Handheld
from support import GAME_IDS, every_game, new_game
from tools.notation import position

SHIPPED = 16


def face_up(text):
    return [card for card in text.split() if card[1].isupper()]


def place_of(game, name):
    return next(place for place in range(game.places) if game.name(place) == name)


@every_size
@every_game
def test_every_face_up_card_of_the_opening_can_be_read_at_once(game_id, size):
    game = new_game(game_id, 7)
    view = drawn(game, size, [(game.stops()[0], CURSOR, 1)])
    cards = Counter(face_up(" ".join(position(game).values())))
    if game_id in GAME_IDS[:SHIPPED] or not any(view.folds):  # A variant may deal longer piles.
        assert Counter(cards_on(view.screen)) == cards
    else:
        assert Counter(cards_on(view.screen)) < cards


@every_size
@every_game
def test_no_opening_loses_anything_to_the_badge(game_id, size):
    for number in (1, 7):
        plain, badged = (
            drawn(new_game(game_id, number), size, (), badge) for badge in (0, UNSAVED)
        )
        pairs = zip(plain.screen.shown, badged.screen.shown, strict=True)
        covered = {was for was, now in pairs if was != now}
        is_full = (game_id, size) == ("eight-off", (240, 135))  # A warning then lies over a card.
        assert (covered == {0 if size == ONE_BIT else inks.FELT}) != is_full
        columns = [plain.boxes[place] for place in plain.places(COLUMN)]
        assert plain.tiers or len({height for *_, height in columns}) <= 1


def test_the_status_line_follows_the_game():
    handheld = Handheld(slot=GAME_IDS.index("golf"), number=1, screen=screen_of((240, 240)))
    handheld.press("down down wait-7")
    score, view = handheld.app.session.game.score(), drawn(new_game("golf"), (240, 240))
    lines = []
    for values in ((score, 2, 7), (score + 1, 2, 7), (score, 3, 7), (score, 2, 4000)):
        view.tell(*values)
        view.update()
        lines.append(view.screen.shown[240 * view.floor :])
    assert len(set(lines)) == 4
    assert handheld.board.screen.shown.endswith(lines[0])


DOWN_TO_ACE = " ".join(rank + "SH"[n % 2] for n, rank in enumerate(RANKS[::-1]))
HIDDEN = "2c 3c 4c 5c 6c 7c "
PACK = [rank + suit for suit in "CDHS" for rank in RANKS]
# Every card but the six that stay face down can end up in one Yukon pile.
YUKON_PILE = HIDDEN + " ".join(card for card in PACK[::-1] if card.lower() not in HIDDEN)
LONGEST = [
    ("klondike", {"t7": HIDDEN + DOWN_TO_ACE}),
    ("yukon", {"t7": YUKON_PILE}),
    ("bakers-dozen", {"t1": "KC KD 5C " + DOWN_TO_ACE, "t8": "9C TC 2C " + run_of("D", last="Q")}),
    ("bakers-dozen", {"t8": "KC KD 5C " + DOWN_TO_ACE, "t1": "9C TC 2C " + run_of("D", last="Q")}),
    ("streets-and-alleys", {"t1": "2C 9C 4C JC 6C 8D " + DOWN_TO_ACE}),
    ("freecell", {"t1": "2C 9C 4C JC 6C 8D " + DOWN_TO_ACE}),
    ("chessboard", {"t10": "2C 9C 4C JC 6C " + run_of("H")}),
]


@every_size
@pytest.mark.parametrize(("game_id", "places"), LONGEST)
def test_the_longest_pile_can_be_read_by_climbing_and_spread_out(game_id, places, size):
    game = arranged(game_id, **places).game
    name, text = next(iter(places.items()))
    pile, cards = place_of(game, name), face_up(text)
    view = drawn(game, size)
    for depth in range(1, len(cards) + 1, 1 if size == ONE_BIT else 7):
        view.mark(pile, CURSOR, depth)
        view.update()
        assert {cards[-depth], cards[-1]} <= set(cards_on(view.screen))
    assert view.folded(pile) != (set(cards) <= set(cards_on(view.screen)))
    view.skin.card_scenes.spread(view.piles[pile])
    view.skin.sheet.show()
    assert sorted(cards_on(view.screen)) == sorted(cards)


@pytest.mark.parametrize("down", [0, 6])
def test_eighteen_face_up_cards_need_no_fold_at_240(down):
    cards = PACK[-18:]
    game = arranged("yukon", t7=HIDDEN[: 3 * down] + " ".join(cards)).game
    view = drawn(game, (240, 240), [(6, CURSOR, 9)])
    assert not view.folded(6)
    assert sorted(cards_on(view.screen)) == sorted(cards)


@every_size
@pytest.mark.parametrize(
    ("rules", "columns"),
    [(Streets, count) for count in (1, 6, 9, 11, 16, 20)]
    + [(DrawThree, count) for count in (3, 8, 9)]
    + [(FreeCell, count) for count in (4, 10, 12)],
)
def test_any_number_of_columns_shows_every_place(rules, columns, size):
    game = type("Variant", (rules,), {"columns": columns})(3)
    for suit in range(4):
        home = game.columns + suit
        ace = next(
            at for at in range(game.cells[0], game.cells[0] + 52) if game.cells[at] & 63 == 4 + suit
        )
        source = max(pile for pile in range(game.places) if game.cells[pile] <= ace)
        top = game.cells[source + 1] - 1
        game.cells[ace], game.cells[top] = game.cells[top] | game.cells[ace] & FACE_DOWN, 4 + suit
        game.table.transfer(source, home, 1)
    for place in range(game.columns):
        if game.table.size(place):
            game.cells[game.cells[place + 1] - 1] &= ~FACE_DOWN
    view = drawn(game, size)
    shown = [p for p in range(game.places) if game.kind(p) in (COLUMN, FOUNDATION) and game.card(p)]
    tops = {position(game)[game.name(place)].split()[-1] for place in shown}
    assert tops <= set(cards_on(view.screen))


@every_size
def test_cells_and_the_last_three_cards_dealt_can_be_read(size):
    game = arranged("freecell", t1="KS", c1="TH", c2="2C", c4="QD").game
    view = drawn(game, size, [(place_of(game, "c2"), CURSOR, 1)])
    assert sorted(cards_on(view.screen)) == ["2C", "KS", "QD", "TH"]
    game = arranged("klondike-3", w="5S TD TC 9H").game
    assert sorted(cards_on(drawn(game, size).screen)) == ["9H", "TC", "TD"]


@every_size
@pytest.mark.parametrize("game_id", ["klondike", "klondike-3", "freecell", "golf", "pyramid"])
def test_a_cursor_a_pick_and_a_target_each_show_on_any_place(game_id, size):
    game = new_game(game_id)
    plain = drawn(game, size).screen.shown
    for place in range(min(game.places, game.first_slot)):
        if game.name(place):
            marks = (CURSOR, PICKED) if place == game.stock else (CURSOR, PICKED, REFUSED, TARGET)
            for mark in marks:
                assert drawn(game, size, [(place, mark, 1)]).screen.shown != plain, (place, mark)


def test_red_pips_are_hollow_and_black_ones_solid():
    def ink(card):
        panel = drawn(arranged("golf", t1="9C", t2=card, w="5H").game, ONE_BIT).screen.panel
        return sum(not panel[y] >> x & 1 for x in range(40, 47) for y in range(9, 16))

    assert max(ink("2D"), ink("2H")) * 1.5 < min(ink("2C"), ink("2S"))


@pytest.mark.parametrize("size", COLOUR_SIZES)
def test_court_cards_have_pictures(size):
    def skin_shows(card):
        return inks.PEACH in drawn(arranged("klondike", t1=card).game, size).screen.shown

    assert [skin_shows(card) for card in ("TS", "JS", "QH", "KD")] == [False, True, True, True]


@pytest.mark.parametrize("game_id", ["golf", "pyramid", "montana", "klondike"])
def test_the_screen_comes_to_rest_after_a_press(game_id):
    handheld = Handheld(slot=GAME_IDS.index(game_id), number=1)
    handheld.press("right wait-2")
    shows = []
    handheld.board.screen.show = lambda: shows.append(1)
    handheld.wait(30)
    assert not shows


@pytest.mark.parametrize("game_id", ["golf", "tripeaks"])
@every_size
def test_a_score_is_on_the_table_or_in_the_status_line_but_not_both(game_id, size):
    game, view = new_game(game_id), drawn(new_game(game_id), size)
    game.score = lambda: 77
    assert (drawn(game, size).screen.shown == view.screen.shown) == bool(view.status)
