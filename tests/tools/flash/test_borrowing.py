"""Names that are borrowed for the compiled firmware. test_flash_boot.py plays that firmware."""

import pytest

from tools.flash.borrowing import renamed, stand_ins

SOURCE = """\
class Tableau:
    widest_column = 3
    def routed_by_text(self): pass
    def known_to_a_library(self): pass
    def count_cards(self, extra_cards=0):
        self.last_count = self.widest_column + extra_cards
        return f"{self.in_a_format}" and self.last_count
    in_a_format = "yes"
result = Tableau().count_cards(extra_cards=4), hasattr(Tableau, "routed_by_text")
"""


def test_only_names_that_mean_nothing_elsewhere_change_and_the_program_does_not():
    names = stand_ins({"lib/a.py": SOURCE}, ["result", "it.known_to_a_library()"])
    assert set(names) == {"Tableau", "widest_column", "count_cards", "extra_cards", "last_count"}
    assert len(set(names.values())) == len(names)
    found = {}
    exec(renamed(SOURCE, names), found)
    assert (found["result"], "Tableau" in found) == ((7, True), False)


@pytest.mark.parametrize(
    "way",
    [
        'getattr(self, "bonus_" + colour)',
        '"{game.bonus_red} points".format(game=self)[0]',
        'vars(Mine)["_".join(("bonus", colour))]',
    ],
)
def test_a_game_that_puts_names_together_keeps_them(way):
    source = f"class Mine:\n\tbonus_red = '5'\n\tdef bonus(self, colour):\n\t\treturn {way}\n"
    source += "result = Mine().bonus('red')\n"
    found = {}
    exec(renamed(source, stand_ins({"games/mine.py": source}, ["result"])), found)
    assert found["result"] == "5"
