"""hal/contract.py, held against the simulator and against the board, on either displayio."""

import random
from io import BytesIO

import pytest

from boards import RELEASE, WORDS, events, opened
from sim.headless import DesktopBoard
from sim.portable import MemoryStorage
from sim.screen import Screen
from tools.art import build, fonts

FONT = fonts.mono_font(6)
DIAGONAL = bytes(1 if x == y else 255 for y in range(7) for x in range(7))


class Simulator:
    def __init__(self):
        self.board = DesktopBoard(MemoryStorage())

    def picture(self):
        return self.board.screen.panel if self.board.screen.level else [0] * 64

    def move(self, button, down):
        self.board.buttons.push(button, down, self.board.ticks())
        self.board.elapsed += 40


class Hardware:
    def __init__(self, profile, blinka):
        self.device = opened(profile, blinka=blinka)
        self.board = self.device.board
        self.picture = self.device.picture

    def move(self, button, down):
        self.device.move(WORDS[button], down)
        self.device.wait(40)


@pytest.fixture(params=["simulator", "pico", "pico on Blinka", "pico-2-spi", "macropad"])
def side(request):
    name = request.param
    side = Simulator() if name == "simulator" else Hardware(name.split()[0], "Blinka" in name)
    side.board.screen.set_font(BytesIO(FONT))
    return side


def lit(side):
    side.board.screen.show()
    return {(x, y) for y, row in enumerate(side.picture()) for x in range(128) if row >> x & 1}


def box(xs, ys):
    return {(x, y) for x in xs for y in ys}


def test_nothing_reaches_the_panel_before_show(side):
    side.board.screen.fill(3, 4, 2, 1, 1)
    side.board.screen.write("Hi", 0, 20, 1)
    assert not any(side.picture())
    assert {(3, 4), (4, 4)} < lit(side)
    side.board.screen.clear()
    assert any(side.picture())
    assert not lit(side)


def test_fill_is_clipped_on_every_side(side):
    screen = side.board.screen
    screen.fill(-5, -5, 7, 8, 1)
    screen.fill(126, 61, 50, 50, 1)
    for nothing in ((130, 5, 4, 4), (5, 70, 4, 4), (-9, 5, 4, 4), (9, 9, 0, 4), (9, 9, -3, -3)):
        screen.fill(*nothing, 1)
    assert lit(side) == box(range(2), range(3)) | box((126, 127), (61, 62, 63))


def test_a_stamp_skips_its_clear_pixels_and_is_clipped_on_every_side(side):
    screen = side.board.screen
    screen.fill(10, 10, 7, 7, 1)
    screen.stamp(DIAGONAL.replace(b"\1", b"\0"), 10, 10, 7, 7)
    for x, y in ((125, 62), (-5, -5), (200, 3), (3, 70), (-9, 3)):
        screen.stamp(DIAGONAL, x, y, 7, 7)
    screen.stamp(DIAGONAL, 40, 0, 2, 7)
    diagonal = {(at, at) for at in range(10, 17)}
    clipped = {(125, 62), (126, 63), (0, 0), (1, 1), (40, 0), (41, 1)}
    assert lit(side) == box(range(10, 17), range(10, 17)) - diagonal | clipped


def test_letters_are_painted_in_their_cells_in_either_ink(side):
    screen = side.board.screen
    screen.write("Tg", 20, 30, 1)
    letters = lit(side)
    assert box(range(20, 25), [30]) < letters < box(range(20, 32), range(30, 40))
    screen.fill(20, 30, 12, 10, 1)
    screen.write("Tg", 20, 30, 0)
    assert lit(side) == box(range(20, 32), range(30, 40)) - letters


def test_a_headline_floats_until_the_screen_is_cleared_or_restored(side):
    screen = side.board.screen
    screen.fill(0, 0, 1, 1, 1)
    screen.keep()
    screen.headline("T", 20, 30, 1, 2)
    screen.fill(0, 0, 128, 64, 0)
    assert box(range(20, 30), [30, 31]) < lit(side) < box(range(20, 32), range(30, 50))
    screen.restore()
    assert lit(side) == {(0, 0)}
    screen.headline("T", 20, 30, 1, 1)
    screen.clear()
    assert not lit(side)


def test_a_short_heap_gets_the_same_headline_without_the_library():
    pictures = []
    for free in (100_000, 40_000):
        device = opened("pico", blinka=False)
        device.python.importer.load("gc").mem_free = lambda free=free: free
        screen = device.board.screen
        screen.set_font(BytesIO(FONT))
        screen.headline("You win!", 9, 9, 1, 2)
        screen.show()
        pictures.append(device.picture())
        assert ("adafruit_display_text.label" in device.python.imported) == (free > 64_000)
    assert pictures[0] == pictures[1] != [0] * 64


def test_a_fault_in_the_set_up_is_explained_with_no_font_from_the_app():
    device = opened("pico", blinka=False)
    device.board.screen.explain("No display at 0x3C: check its wires " * 9)
    assert all(any(device.picture()[12 * row : 12 * row + 12]) for row in range(5))


def test_the_picture_is_kept_while_the_panel_is_off(side):
    side.board.screen.fill(1, 1, 1, 1, 1)
    for level, expected in ((1, {(1, 1)}), (0, set()), (2, {(1, 1)})):
        side.board.screen.light(level)
        assert lit(side) == expected


def scribble(screen, model):
    """Make the same random calls on both, some off the edges. Yields after each `show`."""
    chooser = random.Random(1)
    model.set_font(BytesIO(FONT))
    for each in (model, screen):
        sprites = len(each.set_art(BytesIO((build.FOLDER / "mono.bin").read_bytes()))) // 4
    for _ in range(120):
        x, y = chooser.randrange(-9, model.width + 9), chooser.randrange(-9, model.height + 9)
        ink = chooser.randrange(model.colours)
        text = "".join(chooser.choices("Wgj ~\n\té1", k=chooser.choice([0, 3, 9, 500])))
        calls = [
            ("fill", x, y, chooser.randrange(40), chooser.randrange(30), ink),
            ("stamp", DIAGONAL.replace(b"\1", bytes([ink])), x, y, 7, chooser.randrange(8)),
            ("sprite", chooser.randrange(sprites), x, y),
            ("write", text, x, y, ink & 1),
            ("headline", text, x, y, ink, chooser.choice([1, 2])),
            ("show",),
            ("clear", ink),
        ]
        name, *arguments = chooser.choices(calls, [4, 4, 4, 6, 2, 4, 1])[0]
        for each in (model, screen):
            getattr(each, name)(*arguments)
        if name == "show":
            yield


def test_any_drawing_gives_the_simulators_picture(side):
    model = Screen()
    for _ in scribble(side.board.screen, model):
        assert side.picture() == model.panel


def test_events_come_in_order_with_their_times(side):
    board = side.board
    assert board.buttons.poll() == -1
    start = board.ticks()
    for button in range(6):
        side.move(button, True)
    side.move(2, False)
    for count, event in enumerate([0, 1, 2, 3, 4, 5, 2 + RELEASE]):
        assert board.buttons.poll() == event
        assert 0 <= board.buttons.when - start - 40 * count <= 20
    assert not events(board)


def test_a_press_that_waits_is_not_slept_through(side):
    side.move(3, True)
    side.move(3, False)
    side.board.sleep()
    assert events(side.board) == [3, 3 + RELEASE]


def test_the_clock_moves_at_rest_and_wraps_after_a_minute(side):
    board = side.board
    start = board.ticks()
    for _ in range(6600):
        board.rest()
    assert board.ticks() < start < 2**29
    assert (board.ticks() - start) % 2**29 == 66_000


def test_entropy_is_thirty_bits(side):
    draws = {side.board.entropy() for _ in range(40)}
    assert len(draws) > 38
    assert max(draws).bit_length() == 30


def test_storage_has_a_journal_to_add_to_and_two_banks(side):
    storage = side.board.storage
    assert storage.journal() == b"\xff" * 4096
    storage.append(250, b"0123456789")
    storage.append(260, b"ab")
    assert storage.journal()[249:263] == b"\xff0123456789ab\xff"
    storage.begin_journal(b"new")
    storage.unlock()
    for bank, letter in enumerate((b"x", b"y")):
        storage.write(bank, 512, letter * 512)
    assert [storage.read(bank, 1020, 1024) for bank in (0, 1)] == [b"xxxx", b"yyyy"]
    assert storage.journal()[:300] == b"new".ljust(300, b"\xff")
