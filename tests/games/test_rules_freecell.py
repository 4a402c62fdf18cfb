"""FreeCell's cells, runs and controls."""

import pytest

from engine.outlook import winning_line
from positions import arranged, run_of
from support import new_game, play
from tools.notation import legal_moves, move_text, position

RUN = "QS JH TS 9H 8S 7H 6S 5H 4S 3H"


def table(free, spaces, **places):
    """So many empty cells and columns; the other cells and t3 to t8 hold cards that take none."""
    full = {f"c{cell + 1}": "K" + "CDHS"[cell] for cell in range(4 - free)}
    full |= {f"t{3 + pile}": "4c AC" for pile in range(6 - spaces)}
    return arranged("freecell", **full | places)


def test_the_deal_is_the_well_known_one():
    start = position(new_game("freecell", 1))
    assert [start[f"t{pile}"][:2] for pile in (1, 2, 3)] == ["JD", "2D", "9H"]
    assert [len(start[f"t{pile}"].split()) for pile in range(1, 9)] == [7] * 4 + [6] * 4


@pytest.mark.parametrize(
    ("free", "spaces", "most"), [(0, 0, 1), (1, 0, 2), (4, 0, 5), (0, 1, 2), (2, 1, 6), (1, 2, 8)]
)
def test_a_run_moves_if_single_moves_could_carry_it(free, spaces, most):
    cards = ["KH", *RUN.split()]
    for count in range(1, 10):
        holder = cards[-count - 1].replace("H", "D").replace("S", "C")
        moves = legal_moves(table(free, spaces, t1=RUN, t2=holder).game)
        suffix = f" {count}" * (count > 1)
        assert ("t1 t2" + suffix in moves) == (count <= most)
        assert ("t1 t8" + suffix in moves) == (count <= most // 2 and spaces > 0)


def test_cards_out_of_order_do_not_move_together():
    assert "t1 t2 2" not in legal_moves(table(4, 2, t1="8S 7C", t2="9D").game)


def test_a_card_takes_the_first_empty_cell_and_leaves_for_a_column_or_home():
    session = arranged("freecell", t1="5H 8S", t2="9D", c1="AC", c3="KD")
    play(session, "t1 c")
    assert position(session.game)["c2"] == "8S"
    moves = set(legal_moves(session.game))
    assert {"c1 f", "c2 t2", "c3 t3"} <= moves
    assert not {"c3 c", "c3 t2"} & moves
    play(session, "c1 f", "t1 c", "t2 c")
    assert [position(session.game)[f"c{cell}"] for cell in range(1, 5)] == ["5H", "8S", "KD", "9D"]


def test_full_cells_take_nothing_and_no_card_comes_back_from_home():
    moves = legal_moves(table(0, 0, t1="3S", t2="9D", fH="AH 2H").game)
    assert not {"t1 c", "fH t1"} & set(moves)


def test_the_cursor_visits_the_full_cells_and_then_the_columns():
    game = arranged("freecell", t2="5H", t7="9D", c1="KC", c4="KD").game
    assert " ".join(map(game.name, sorted(game.stops(), key=game.order))) == "c1 c4 t2 t7"


@pytest.mark.parametrize(
    ("places", "first"),
    [
        ({"t1": "5C AH", "t2": "2S"}, "t1 f"),
        ({"t1": "5C 9H 8S", "t2": "9D"}, "t1 t2"),
        ({"t1": "5C 9H 8S", "t2": "2D"}, "t1 t3 2"),
        ({"t1": "5C 8S", "t2": "2D"}, "t1 c"),
        ({"t1": "9H 8S", "t2": "2D"}, "t1 c"),
    ],
)
def test_a_choice_opens_on_the_likeliest_move(places, first):
    game = arranged("freecell", **places).game
    moves = [move for text, move in legal_moves(game).items() if text.startswith("t1")]
    assert move_text(game, max(moves, key=game.priority)) == first


@pytest.mark.parametrize(("column", "finishes"), [("KS QS", True), ("QS KS", False)])
def test_it_finishes_by_itself_once_every_card_can_go_straight_home(column, finishes):
    homes = {"fC": run_of("C"), "fD": run_of("D"), "fH": run_of("H"), "fS": run_of("S", last="T")}
    assert any(winning_line(arranged("freecell", t1=column, c2="JS", **homes).game)) is finishes
