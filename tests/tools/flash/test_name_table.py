"""A board's table of names must not double in play. docs/design.md says why."""

import io

import pytest

from tools.flash.borrowing import BUILT_IN
from tools.flash.compiler import bundled
from tools.flash.image import build_image

# Counted as below. In the emulator, a tour of every game then uses 555 of the table's 620 entries.
WHEN_LAST_TOURED = 748
SPARE = 620 - 555


def number(file):
    value = 0
    while True:
        (byte,) = file.read(1)
        value = value << 7 | byte & 127
        if byte < 128:
            return value


def names_in(compiled):
    """An .mpy starts with them. One that every interpreter has is only a number."""
    file = io.BytesIO(compiled[4:])
    count, _ = number(file), number(file)
    heads = (number(file) for _ in range(count))
    return {file.read(head // 2 + 1)[:-1].decode() for head in heads if head % 2 == 0}


def test_the_names_of_a_compiled_module_are_read():
    compiled = bundled().compile("hal/a.py", "quite_a_new_name = len('short')")
    assert {"quite_a_new_name", "short"} <= names_in(compiled)


@pytest.mark.parametrize("profile", ["pico", "pico-lcd-1.3"])
def test_the_firmware_has_not_outgrown_the_table(profile):
    image = build_image(profile, bundled())
    modules = [content for path, content in image.items() if path.endswith(".mpy")]
    names = set().union(*map(names_in, modules)).difference(BUILT_IN)
    # An import adds the module's path, and its name within its package.
    assert len(names) + 2 * len(modules) <= WHEN_LAST_TOURED + SPARE
