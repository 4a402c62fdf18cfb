"""A description is all that a game of columns needs, and one that cannot work is refused."""

import textwrap

import pytest

import games
from games.castle import Streets
from games.columns import A_ROW, FROM_CHOSEN_RANK, REST, STAIRS, WHOLE_SUITS, Columns, Scores
from games.hints import hint
from games.klondike import Klondike
from games.spider import Spider, Spiderette
from games.ways import unpack_line
from hal.profiles import PROFILES
from positions import arranged, run_of
from sim.headless import Handheld
from sim.player import play_line
from sim.screen import Screen
from support import GAME_IDS, new_game, new_session, play
from tools.descriptions import fault
from tools.notation import legal_moves, position
from tools.solver import hunt, proofs
from variants import SHIPPED, VARIANTS, game_id  # noqa: F401 (a fixture)


def test_every_shipped_game_of_columns_is_a_description_with_no_method():
    described = [type(game) for game in map(new_game, SHIPPED) if isinstance(game, Columns)]
    assert len(described) == 23
    for rules in described:
        for parent in rules.__mro__[: rules.__mro__.index(Columns)]:
            assert not any(map(callable, vars(parent).values())), parent


@pytest.mark.parametrize("name", VARIANTS)
def test_no_working_variant_is_refused(name):
    assert fault(VARIANTS[name]) is None


@pytest.mark.parametrize(
    ("base", "words", "reason"),
    [
        (Streets, {"colums": 9}, "`colums` means nothing; did you mean `columns`?"),
        (Streets, {"columns": "9"}, "`columns` must be a whole number"),
        (Streets, {"columns": 60}, "it has 64 places"),
        (Streets, {"columns": 25, "groups": True}, "does not fit a save"),
        (Streets, {"packs": 3}, "`packs` must be 1 or 2"),
        (Streets, {"steps": -1}, "`steps` must be a tuple"),
        (Streets, {"suits": "red"}, "`suits` must be SAME_SUIT"),
        (Streets, {"groups": "yes"}, "`groups` must be True or False"),
        (Streets, {"dealt": 4}, "`dealt` must be a tuple"),
        (Streets, {"dealt": (4,)}, "the deal leaves 20 cards, and there is no stock"),
        (Streets, {"dealt": (STAIRS, 4)}, "the deal takes 60 cards, and there are only 52"),
        (Streets, {"dealt": (REST, REST)}, "only one stage"),
        (Streets, {"draws": 1}, "leaves no card for the stock"),
        (Streets, {"restocks": True}, "`restocks` needs a waste"),
        (Streets, {"pack_suits": "CCHH"}, "only for WHOLE_SUITS"),
        (Streets, {"aces_home": True, "home": FROM_CHOSEN_RANK}, "`aces_home` needs"),
        (Klondike, {"draws": A_ROW}, "`restocks` needs a waste"),
        (Klondike, {"packs": 2}, "a move of 76 cards"),
        (Klondike, {"home": WHOLE_SUITS}, "WHOLE_SUITS has none"),
        (Klondike, {"scores": Scores(restock=-7)}, "are fines"),
        (Spider, {"suits": (1, 2)}, "the next higher of its suit"),
        (Spiderette, {"draws": 1}, "only for `draws = A_ROW`"),
    ],
)
def test_a_description_that_cannot_work_is_refused_with_the_reason(base, words, reason):
    assert reason in fault(type("Variant", (base,), words))


@pytest.mark.parametrize(
    "game_id", ["scorpionette", "spider-cells", "canfield-chosen", "thieves-runs"], indirect=True
)
def test_a_game_that_nobody_planned_for_gets_hints_proofs_and_every_screen(game_id):
    tries = ((number, hunt.prove_deal(game_id, hunt.ANY_GRADE, number)) for number in range(1, 400))
    number, proof = next((number, proof) for number, proof in tries if proof)
    proofs.rules_of.cache_clear()
    assert hint(new_session(game_id, number))
    slot = GAME_IDS.index(game_id)
    handheld = Handheld(slot=slot, number=number)
    play_line(handheld, list(unpack_line(new_game(game_id, number), proof.packed)))
    handheld.press("wait-5")
    assert handheld.app.session.game.won()
    for size, colours in {(profile.size, profile.colours) for profile in PROFILES.values()}:
        handheld = Handheld(slot=slot, number=number, screen=Screen(*size, colours))
        before = handheld.board.screen.image().tobytes()
        handheld.press("down")
        assert handheld.board.screen.image().tobytes() != before, size


def test_spider_deals_onto_spaces_only_when_too_few_cards_are_left_to_fill_them():
    stock = run_of("H", last="T")
    assert "deal" not in legal_moves(arranged("spider", t1=run_of("C", last="T"), s=stock).game)
    assert "deal" in legal_moves(arranged("spider", t1=run_of("C", last="9"), s=stock).game)


def test_one_deal_can_finish_two_suits_and_one_undo_brings_both_back():
    clubs, hearts = (" ".join(run_of(suit, first="2").split()[::-1]) for suit in "CH")
    session = arranged("scorpion", t1="5d " + clubs, t2=hearts, s="9S AH AC")
    before = position(session.game)
    play(session, "deal")
    after = position(session.game)
    assert (after["t1"], after["t2"], len(after["f"].split())) == ("5D", "", 26)
    session.undo()
    assert position(session.game) == before


def test_the_catalogue_gives_each_game_a_family_and_a_line():
    summaries = [(games.families()[slot], games.about(slot)) for slot in range(len(SHIPPED))]
    assert all(family and 0 < len(line) <= 21 for family, line in summaries)
    assert summaries[GAME_IDS.index("spiderette")] == ("Spider", "Spider with one pack")
    assert [games.names(slot)[0].split()[0] for slot in games.best_known()] == [
        *("Klondike", "Spider", "FreeCell", "Pyramid", "TriPeaks")
    ]


@pytest.mark.parametrize("name", SHIPPED)
def test_each_sentence_of_help_fits_a_page(name):
    text = games.help_text(GAME_IDS.index(name))
    assert text[0].isupper()
    for sentence in text.split(". "):
        assert len(textwrap.wrap(sentence.rstrip(".") + ".", 21)) <= 4, sentence
