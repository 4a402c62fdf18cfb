"""The list of names that a board learns before it compiles the firmware."""

from tools.flash.compiler import bundled
from tools.flash.image import build_image
from tools.flash.names import NAMES_FILE, list_names


def test_it_lists_what_the_compiler_would_keep():
    source = 'def turn(card):\n\treturn card or "short", "two words", "longer_than_ten", "é"\n'
    names = list_names({"lib/app/turning.py": source, "games/golf.py": "", "hal/lamp.py": "glow"})
    assert names.split() == [
        "/lib/app/turning.py",
        "app.turning",
        "card",
        "games.golf",
        "games/golf.py",
        "short",
        "turn",
    ]


def test_only_a_drive_of_source_has_the_list():
    assert "TableScreen" in build_image("pico")[NAMES_FILE].decode().split()
    assert NAMES_FILE not in build_image("pico", bundled())
