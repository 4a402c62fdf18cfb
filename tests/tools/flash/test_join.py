"""A part is joined to its importer only where that cannot change what the code means."""

import pytest

from tools.emulation import default_files
from tools.flash.image import build_image
from tools.flash.join import PARTS, join

PART = "lib/app/cursor.py"
USER = "lib/app/table.py"
CURSOR = "import math\n_STEP = 2\ndef step(at):\n\treturn math.floor(at) + _STEP\n"
IMPORT = "from app.cursor import step\n"


def test_a_part_takes_the_place_of_its_import():
    joined = join({PART: CURSOR, USER: "import math\n" + IMPORT + "found = step(3.5)\n"})
    space = {}
    exec(joined.pop(USER), space)
    assert (space["found"], joined) == (5, {})


@pytest.mark.parametrize(
    "user",
    [
        IMPORT + "_STEP = 3\n",
        IMPORT + "def math():\n\tpass\n",
        IMPORT + "from os import path as math\n",
        IMPORT + "def min():\n\tpass\n",
        IMPORT + "from os import *\n",
        "def late():\n\t" + IMPORT,
        "from app.cursor import step as stride\n",
        "from app import cursor\n",
        "import app.cursor\n",
    ],
)
def test_a_part_stays_apart_if_its_importer_is_in_doubt(user):
    sources = {PART: CURSOR, USER: user}
    assert join(sources) == sources


def test_a_part_stays_apart_if_a_maker_imports_it_too():
    sources = {PART: CURSOR, USER: IMPORT, "games/mine.py": IMPORT}
    assert join(sources) == sources


@pytest.mark.parametrize("part", PARTS)
def test_each_part_is_joined_when_compiled_and_only_then(part):
    def holds(files):
        return any(path.partition(".")[0].endswith(part.replace(".", "/")) for path in files)

    boards = ("pico", "pico-lcd-1.3")
    assert not any(holds(default_files(board)) for board in boards)
    assert any(holds(build_image(board, short_names=True)) for board in boards)
