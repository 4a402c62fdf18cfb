"""Slips in the catalogue, which every command checks first."""

import pytest

from commands import error_of, patience
from drives import make_drive
from games.freecell import FreeCell
from tools import catalogue
from tools.errors import UserError
from tools.solver import proofs
from variants import SHIPPED

SOUND = b"# Games\n\ngolf | golf.Golf | Golf\n    Its help.\n"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b"putt | golf.Golf", "an entry is"),
        (b"putt|golf.Golf|Putt", "an entry is"),
        (b"More help, not indented.", "its help is indented"),
        (b"  putt | golf.Golf | Putt", "is not indented"),
        (b"9-holes | golf.Golf | Nine", "an entry is"),
        (b"putt | Golf | Putt", "an entry is"),
        (b"golf | golf.Golf | Golf", "the id golf is taken"),
        (b"putt | putt.Golf | Putt", "no file games/putt.py"),
        (b"putt | golf.golf | Putt", "has no game called golf"),
        (b"putt | golf.Golf | R\xe9ussite", "not UTF-8"),
        (b"# More\rputt | golf.Golf | Putt", "not in CR alone"),
    ],
)
def test_a_slip_is_named_with_its_line(tmp_path, line, cause):
    (tmp_path / "catalogue.txt").write_bytes(SOUND + line)
    with pytest.raises(UserError, match=f"line 5: .*{cause}"):
        catalogue.check(tmp_path / "catalogue.txt")


def test_an_empty_catalogue_is_refused(tmp_path):
    (tmp_path / "catalogue.txt").touch()
    with pytest.raises(UserError, match="lists no game"):
        catalogue.check(tmp_path / "catalogue.txt")


def test_a_command_checks_first_and_takes_what_notepad_writes(tmp_path, monkeypatch):
    path = tmp_path / "catalogue.txt"
    path.write_bytes(b"\xef\xbb\xbf" + SOUND.replace(b"\n", b"\r\n") + b"\tTabbed.\r\nslip\r\n")
    monkeypatch.setattr(catalogue.check, "__defaults__", (path,))
    assert "games/catalogue.txt, line 6" in error_of("games")


@pytest.mark.parametrize(
    ("slip", "cause"),
    [
        ("groups = = True", "invalid syntax"),
        ("suits = SAME_SUITS", "NameError: name 'SAME_SUITS'"),
        ("from games.colums import Columns", "ModuleNotFoundError"),
    ],
)
def test_a_slip_in_a_games_file_is_named_with_its_line(tmp_path, monkeypatch, slip, cause):
    (tmp_path / "catalogue.txt").write_text("putt | putt.Putt | Putt\n")
    (tmp_path / "putt.py").write_text(f"import games\n{slip}\n")
    monkeypatch.setattr(catalogue, "FILE", tmp_path / "catalogue.txt")
    monkeypatch.setattr("games.__path__", [str(tmp_path)])
    with pytest.raises(UserError, match=f"games/putt.py, line 2: {cause}"):
        catalogue.check(catalogue.FILE)


def test_the_ids_that_are_promised_to_users_are_left_to_them():
    assert not [game_id for game_id in SHIPPED if game_id.startswith("my-")]


def test_proofs_that_were_made_under_other_rules_are_refused(monkeypatch):
    monkeypatch.setattr(FreeCell, "kings_only", True)
    monkeypatch.setattr(proofs, "_wins", proofs._wins.__wrapped__)
    assert "`patience prove freecell --fresh`" in error_of("press", "", "--game", "golf")


@pytest.mark.parametrize("option", ["--remove", "--unlock"])
def test_outgrown_proofs_do_not_stand_in_the_way_of_getting_a_drive_back(
    monkeypatch, tmp_path, option
):
    monkeypatch.setattr(FreeCell, "kings_only", True)
    monkeypatch.setattr(proofs, "_wins", proofs._wins.__wrapped__)
    drive = make_drive(tmp_path / "CIRCUITPY")
    assert "prove" in error_of("flash", drive)
    assert "prove" not in patience("flash", drive, option).err
