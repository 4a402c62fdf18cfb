"""A frame that is sent past displayio is the one that displayio would have sent."""

import random

import pytest

from boards import custom_settings, opened
from hal.profiles import PROFILES

ONE_BIT = [name for name, profile in PROFILES.items() if profile.colours == 2]


def scribble(screen):
    """Many small updates, with edges in every position."""
    chooser = random.Random(1)
    screen.show()
    for _ in range(40):
        x, y = chooser.randrange(-4, 128), chooser.randrange(-4, 64)
        screen.fill(x, y, chooser.randint(1, 30), chooser.randint(1, 20), chooser.randrange(2))
        screen.show()


@pytest.mark.parametrize("rotation", [0, 180])
@pytest.mark.parametrize(
    ("profile", "version"), [*((name, (9, 2, 8)) for name in ONE_BIT), ("pico", (9, 1, 4))]
)
def test_the_controller_gets_the_same_picture_either_way(profile, version, rotation):
    settings = custom_settings(profile) + f"PATIENCE_ROTATION = {rotation}"
    device = opened(profile, settings=settings, version=version)
    screen, panel, displayio = (
        device.board.screen,
        device.chip.panel,
        device.python.load("displayio"),
    )
    noise = bytes(panel.ram)
    scribble(screen)
    direct = bytes(panel.ram)
    assert any(device.picture())
    panel.ram[:] = noise
    screen.display.root_group = device.python.load("hal.labels").over(
        screen.frame, displayio.Group()
    )
    screen.display.refresh()
    assert panel.ram == direct


def test_a_loose_wire_does_not_stop_the_game():
    device = opened("pico")
    screen, address = device.board.screen, device.chip.address
    screen.show()
    device.chip.address = None
    screen.fill(0, 0, 8, 8, 1)
    screen.show()
    device.chip.address = address
    screen.fill(8, 0, 1, 1, 1)
    screen.show()
    assert device.picture()[0] == 1 << 8
