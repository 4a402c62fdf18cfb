"""Names that are borrowed for the compiled firmware. test_flash_boot.py plays that firmware."""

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
