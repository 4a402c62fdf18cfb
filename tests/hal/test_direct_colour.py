"""Pixels that are sent past displayio land where displayio would have put them."""

import random
from io import BytesIO
from itertools import product
from unittest.mock import patch

import pytest

from app.look import Stage, art_file
from app.look.colour_cards import PIPS, WHOLE, Deck
from app.look.inks import DECK_BYTES, DECKS, PALETTE
from boards import booted, opened
from hal.profiles import PROFILES
from sim.screen import Screen
from sim.virtual.native.busdisplay import rgb565
from tools.art import build
from tools.art.shapes import without_copies

COLOUR = [name for name, profile in PROFILES.items() if profile.colours > 2]
# What users of Waveshare's hats give the Adafruit driver, which then turns the picture in software.
HATS = {
    "pico-lcd-1.3": {"width": 240, "height": 240, "rowstart": 80},
    "pico-lcd-1.14": {"width": 240, "height": 135, "rowstart": 40, "colstart": 53},
}


def scribble(screen):
    """Random tiles with every kind of painting in them, much of it cut by their edges."""
    chooser = random.Random(1)
    screen.set_palette(PALETTE)
    screen.set_font(art_file("font-10"))
    shapes = len(screen.set_art(art_file("decks"))) // 5
    screen.flood(0, 0, screen.width, screen.height, 2)
    for _ in range(40):
        width = chooser.choice([8, 34, 60])
        height = chooser.randint(1, min(60, screen.set_tile(width)))
        left = chooser.choice([0, screen.width - width, chooser.randrange(screen.width - width)])
        top = chooser.choice([0, screen.height - height, chooser.randrange(screen.height - height)])
        screen.begin(left, top, height, chooser.randrange(16))
        for _ in range(4):
            x, y = left + chooser.randrange(-15, width), top + chooser.randrange(-15, height)
            screen.fill(
                x, y, chooser.randrange(-2, 40), chooser.randrange(30), chooser.randrange(16)
            )
            screen.shape(chooser.randrange(shapes), x, y, chooser.randrange(16))
            screen.write(
                "".join(chooser.choices("Wgj ~\né1", k=9)), x - 20, y, chooser.randrange(16)
            )
        screen.send()
    screen.flood(5, 3, 1, screen.height - 9, 9)
    screen.headline("You win, and run off the screen", 9, 20, 8, 2, 3)
    screen.show()


def through_displayio(profile, rotation, model):
    """The same picture as a bitmap, on a board that the firmware has not touched."""
    device = booted(profile, boot=False)
    load = device.python.load
    board, displayio = load("board"), load("displayio")
    if profile in HATS:
        spi = load("busio").SPI(board.GP10, board.GP11)
        bus = load("fourwire").FourWire(spi, command=board.GP8, chip_select=board.GP9)
        display = load("adafruit_st7789").ST7789(
            bus, rotation=(270 + rotation) % 360, **HATS[profile]
        )
    else:
        display = board.DISPLAY
        display.rotation = rotation
    display.auto_refresh = False
    bitmap, palette = displayio.Bitmap(model.width, model.height, 16), displayio.Palette(16)
    load("bitmaptools").arrayblit(bitmap, model.shown, 0, 0, model.width, model.height)
    for ink, colour in enumerate(PALETTE):
        palette[ink] = colour
    display.root_group = displayio.Group()
    display.root_group.append(displayio.TileGrid(bitmap, pixel_shader=palette))
    display.refresh()
    return device.picture()


@pytest.mark.parametrize("rotation", [0, 180])
@pytest.mark.parametrize("profile", COLOUR)
def test_the_controller_gets_the_same_picture_either_way(profile, rotation):
    model = Screen(*PROFILES[profile].size, 16)
    scribble(model)
    device = opened(profile, settings=f"PATIENCE_ROTATION = {rotation}")
    scribble(device.board.screen)
    direct = device.picture()
    assert direct == through_displayio(profile, rotation, model)
    pixels = [pixel for row in direct for pixel in row]
    assert pixels[:: -1 if rotation else 1] == [rgb565(PALETTE[ink]) for ink in model.shown]


@pytest.mark.parametrize("lean", [False, True])
@pytest.mark.parametrize("deck", range(len(DECKS)))
def test_a_copy_in_pixels_is_the_picture_that_its_rectangles_are(deck, lean):
    """Wherever the tile's edges cut it, and on a Pico W, whose art has no copies."""
    file = (build.FOLDER / "decks.bin").read_bytes()
    file = without_copies(file, len(DECKS)) if lean else file
    device, model = opened("pybadge"), Screen(160, 128, 16)
    for screen in (device.board.screen, model):
        screen.set_palette(PALETTE)
        stage, chooser = Stage(screen, "font-7"), random.Random(deck)
        art = BytesIO(file)
        art.seek(deck * DECK_BYTES)
        stage.art, stage.index = ("decks", deck * DECK_BYTES), screen.set_art(art)
        with patch("app.look.colour_cards.widest_card", lambda *size: 99):
            cards = Deck(stage, DECKS[deck] + 2, DECKS[deck])
        screen.flood(0, 0, 160, 128, 2)
        screen.set_tile(32)
        for left, top in product(range(0, 160, 32), range(0, 128, 32)):
            screen.begin(left, top, 32, 2)
            x, y = left + chooser.choice([0, 0, -7, 9]), top + chooser.choice([0, -4, -20, 9])
            card, size = chooser.randrange(4, 56), chooser.randrange(len(cards.talls))
            cards.well(x, y, cards.height, chooser.randrange(5), chooser.choice([0, PIPS + 1]))
            if chooser.random() < 0.8:
                cards.card(card, x, y, cards.height - chooser.randrange(9), 2, WHOLE, size)
            cards.stripes(x, y, 9, 30, 7, 5)
            screen.send()
        screen.show()
    pixels = [pixel for row in device.picture() for pixel in row]
    assert pixels == [rgb565(PALETTE[ink]) for ink in model.shown]


def test_a_built_in_display_is_turned_back_when_the_setting_goes():
    device = booted("picosystem", settings="PATIENCE_ROTATION = 180")
    turned = device.picture()
    device.spec["settings"].clear()
    device.reload()
    assert device.picture() == [row[::-1] for row in turned[::-1]]


def test_a_heap_in_pieces_gets_a_smaller_tile_and_the_same_picture():
    pictures = []
    for most in (2040, 400):
        device = booted("pybadge")
        module = device.python.load("hal.colour_screen")

        def bitmap(width, height, colours, most=most, real=module.Bitmap):
            if width * height > most:
                raise MemoryError
            return real(width, height, colours)

        module.Bitmap = bitmap
        device.press("deal-0-1 shot hold-a shot")
        tile = device.board.screen.tile
        assert (device.console, most // 2 < tile.width * tile.height <= most) == ([], True)
        pictures.append(device.shots)
    assert pictures[0] == pictures[1]


def test_a_tile_is_sent_once_and_whole():
    device = opened("pybadge")
    screen, before = device.board.screen, device.chip.bus_bytes
    screen.set_tile(16)
    screen.begin(16, 8, 12, 1)
    screen.fill(0, 0, 20, 20, 2)
    assert device.chip.bus_bytes == before
    screen.send()
    assert device.chip.bus_bytes - before == 11 + 2 * 16 * 12  # The window, then the pixels.


@pytest.mark.parametrize("profile", ["pico-lcd-1.3", "picosystem"])
def test_a_bad_setting_is_explained_on_a_turned_screen(profile):
    settings = 'PATIENCE_A = "x"\n'
    upright = booted(profile, settings=settings).picture()
    assert {pixel for row in upright for pixel in row} == {0, 0xFFFF}
    turned = booted(profile, settings=settings + "PATIENCE_ROTATION = 180").picture()
    assert turned == [row[::-1] for row in upright[::-1]]
