"""One-bit cards, counters and marks. A call that draws a place erases it first."""

from __future__ import annotations

from app.look import CURSOR, PICKED, REFUSED, TARGET

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Game
    from hal.contract import MonoScreen

# Glyphs, as tools/art/mono.txt orders them. Small ranks start at 0.
_ROUND_TEN = 14
BIG_RANKS = 15
_BIG_ONE = 29
_BIG_PIPS = 30
_WIDE_PIPS = 34
_NARROW_PIPS = 38
_DIGITS = 42
_HAND = 53
ARROW = 54
_CROSS = 60
KEYS = 61  # Left, right and B.
BADGES = 64
_LAST_BADGE = 67
# After the glyphs' pairs of inks comes each card's slip, ready made for the games of ten columns.
_SLIPS = 2 * (_LAST_BADGE + 1)
_SLIP_WIDTH = 12
_FIRST_CARD = 4

CHIP = 13  # The width of what stands beside or above the columns.
FACE = 17  # The height of a whole card.

_DOTS = (b"\0\xff" * 64, b"\1\xff" * 64)
_SOLID = b"\1" * 64
_DASHES = b"\1\1\xff\xff" * 16


class Painter:
    PLUS = _DIGITS + 10
    REDEAL = 56
    FLAG = 57
    BASE = 58

    game: Game
    slip = b""

    def __init__(self, screen: MonoScreen) -> None:
        self.fill = screen.fill
        self.stamp = screen.stamp
        self.sprite = screen.sprite
        self.floor = screen.height
        self.blank = False  # The screen has just been cleared, so nothing needs erasing.
        self.mark = 0  # On the place being drawn.
        self.place = 0
        # The frames on the screen: the place of each, or -1, and its mark, sides, top and foot.
        self.frames = [[-1] * 6 for _ in range(3)]
        self.faint = False  # The last frame drawn is round a small card, with no hand.

    def prepare(self, width: int) -> None:
        """Make the paper for the commonest card, which is then one call to draw."""
        edge = b"\xff\1\1\1\1\1\xff"
        self.slip = edge + b"\1" * (7 * (width - 2)) + edge

    def glyph(self, index: int, x: int, y: int, ink: int) -> None:
        self.sprite(2 * index + ink, x, y)

    def erase(self, x: int, y: int, width: int, height: int) -> None:
        if not self.blank:
            self.fill(x, y, width, height, 0)
            self.mend(x, y, x + width, y + height)

    def mend(self, left: int, top: int, right: int, bottom: int) -> None:
        """Light the frames' uprights within an area. Neighbours share those pixels."""
        for frame in self.frames:
            if frame[0] < 0:
                continue
            y = frame[4] + (max(0, top - frame[4]) & ~3)  # In step with the dashes.
            height = min(bottom, frame[5]) - y
            for side in range(2, 4):
                if max(0, left) <= frame[side] < right and height > 0:
                    pattern = _DASHES if frame[1] == PICKED else _SOLID
                    self.stamp(pattern, frame[side], y, 1, height)

    def face(self, card: int, x: int, y: int, width: int, height: int, ink: int) -> None:
        if not ink:
            if height == 7 and width == _SLIP_WIDTH:
                self.sprite(_SLIPS + (card & 63) - _FIRST_CARD, x, y)
                return
            if height == 7 and 7 * width == len(self.slip):  # Long piles are made of slips.
                self.stamp(self.slip, x, y, width, 7)
            else:
                self.fill(x + 1, y, width - 2, height, 1)
                self.fill(x, y + 1, 1, height - 2, 1)
                self.fill(x + width - 1, y + 1, 1, height - 2, 1)
        elif self.mark == REFUSED:
            self.glyph(_CROSS, x + width // 2 - 2, y + height // 2 - 2, 1)
            return
        # Sprites come in pairs of inks, so these count in twos.
        rank, suit, sprite = (card >> 1 & 30) + ink, 2 * (card & 3) + ink, self.sprite
        ten = rank >> 1 == 10
        if height > 15:
            aside = ink and self.mark == PICKED and not ten  # Dashes would read as its strokes.
            sprite(2 * BIG_RANKS + rank, x + 1 + aside, y + 1 + ink)
            sprite(2 * _BIG_PIPS + suit, x + width - 8, y + height - 8)
        elif height > 9:
            sprite(rank if ten else 2 * BIG_RANKS + rank, x + 1, y + 1 + ten)
            sprite(2 * _NARROW_PIPS + suit, x + 2, y + 9)
        elif height > 7:
            sprite(2 * BIG_RANKS + rank, x + 1, y + 1)
            sprite(2 * _NARROW_PIPS + suit, x + width - 6, y + 2)
        elif width > 14:
            sprite(rank, x + 1, y + 1)
            sprite(2 * _WIDE_PIPS + suit, x + 7, y + 1)
        else:
            sprite(2 * _ROUND_TEN + ink if ten and width < 13 else rank, x + 1, y + 1)
            sprite(2 * _NARROW_PIPS + suit, x + width - 6, y + 1)

    def card(self, card: int, x: int, y: int, width: int, height: int, room: int) -> None:
        mark = self.mark
        self.erase(x - 1, y, width + 2, height + min(room, 10))
        if card:
            self.face(card, x, y, width, height, mark >= CURSOR)
        elif mark < CURSOR:
            inset = height < 9  # Small ones in a row would run together.
            self.outline(x + inset, y, width - 2 * inset, height)
        if mark == TARGET and not card and room < 4:
            self.glyph(ARROW, x + width // 2 - 2, y + height // 2 - 1, 1)
        # In a grid, a frame would run into the white cards on either side.
        elif mark == TARGET or (mark and width > 8):
            self.point(x, y, width, height, room, height > 15 or not card)

    def point(self, x: int, y: int, width: int, height: int, room: int, lid: bool) -> None:
        """Draw the mark around a box. A lid needs a spare row inside the box."""
        mark, bottom = self.mark, y + height
        if mark == TARGET:
            if room > 3:
                self.glyph(ARROW, x + width // 2 - 2, bottom + 1, 1)
            else:
                self.dots(x + 1, bottom - 1, width - 2, 1, 0)
            return
        for frame in self.frames:
            if frame[0] < 0:
                break
        else:
            frame = [-1] * 6
            self.frames.append(frame)
        frame[0], frame[1], frame[2] = self.place, mark, x - 1
        frame[3], frame[4], frame[5] = x + width, y, bottom + (room > 0)
        self.mend(x - 1, y, x + width + 1, bottom + 1)
        if mark == PICKED:
            self.stamp(_DASHES, x, y, width, lid)
            self.stamp(_DASHES, x, bottom, width, room > 0)
            return
        self.fill(x, y, width, lid, 1)
        self.fill(x, bottom, width, room > 0, 1)
        hand = room > 8 or 6 < room == self.floor - bottom  # The screen's edge may take its cuff.
        if hand:
            self.glyph(_HAND, x + width // 2 - 3, bottom + 2, 1)
        self.faint = not hand and height < 9

    def dots(self, x: int, y: int, width: int, height: int, ink: int) -> None:
        self.stamp(_DOTS[ink], x, y, min(width, 128), min(height, 128))

    def outline(self, x: int, y: int, width: int, height: int) -> None:
        self.dots(x, y, width, 1, 1)
        self.dots(x, y + height - 1, width, 1, 1)
        self.dots(x, y, 1, height, 1)
        self.dots(x + width - 1, y, 1, height, 1)

    def gap(self, x: int, y: int, width: int, height: int, live: bool) -> None:
        self.erase(x - 1, y, width + 2, height + 1)
        if self.mark >= CURSOR:
            self.glyph(_CROSS if self.mark == REFUSED else _HAND, x + 1, y + 4, 1)
        elif self.mark:  # A hint's card goes here: a large arrow.
            self.fill(x + 3, y + 2, 3, 6, 1)
            self.fill(x + 1, y + 8, 7, 1, 1)
            self.glyph(ARROW + 1, x + 2, y + 9, 1)
        elif live:
            self.outline(x + 1, y + 2, width - 1, height - 4)

    def foundation(self, top: int, suit: int, x: int, y: int, width: int = CHIP) -> None:
        ink = self.mark < CURSOR
        self.fill(x, y, width, 7, not ink)
        if top:
            rank = top >> 2 & 15
            self.glyph(_ROUND_TEN if rank == 10 and width < CHIP else rank, x + 1, y + 1, ink)
            suit = top & 3
        else:
            self.fill(x + 2, y + 3, 3, 1, ink)
        self.glyph(_NARROW_PIPS + suit, x + width - 6, y + 1, ink)
        if self.mark == TARGET:
            self.dots(x, y + 6, width, 1, 1)

    def runs(self, pile: bytearray, count: int, x: int, y: int, width: int) -> None:
        """A pip for each finished run, and a dot for each of the `count` that is not."""
        across = width // 6
        for run in range(count):
            left, top = x + 6 * (run % across), y + 1 + 7 * (run // across)
            self.fill(left, top, 5, 5, 0)
            if 13 * run < len(pile):
                self.glyph(_NARROW_PIPS + (pile[13 * run] & 3), left, top, 1)
            else:
                self.fill(left + 2, top + 2, 1, 1, 1)

    def back(self, x: int, y: int, width: int) -> None:
        """The top of a face-down card that others lie on."""
        self.fill(x + 1, y, width - 2, 1, 1)
        self.fill(x, y + 1, 1, 5, 1)
        self.fill(x + width - 1, y + 1, 1, 5, 1)
        self.dots(x + 2, y + 2, width - 3, 1, 1)
        self.dots(x + 3, y + 4, width - 5, 1, 1)

    def stock(self, count: int, x: int, y: int, refills: bool) -> None:
        if y + 14 > self.floor:
            self.tally(count, x, y, refills)
            return
        ink = self.mark < CURSOR
        self.fill(x, y, 13, 9, count > 0)
        self.fill(x + 1, y + 1, 11, 7, not ink)
        self.glyph(ARROW + 1, x + 1, y + 10, count > 0 or refills)
        self._count(count, x + 6, y + 2, refills)

    def tally(self, count: int, x: int, y: int, refills: bool) -> None:
        """A stock where there is room only for its count."""
        self.fill(x, y + 1, 8, 6, self.mark >= CURSOR)
        if count and self.mark >= CURSOR:  # Dark digits would fill the box.
            self.glyph(ARROW + 1, x + 1, y + 3, 0)
        else:
            self._count(count, x + 3, y + 2, refills)

    def _count(self, count: int, centre: int, y: int, refills: bool) -> None:
        if count:
            self.digits(count, centre, y, self.mark < CURSOR)
        elif refills:
            self.glyph(self.REDEAL, centre - 3, y, self.mark < CURSOR)

    def digits(self, value: int, centre: int, y: int, ink: int) -> None:
        x = centre - 1 + 2 * (value > 9) + 2 * (value > 99)
        while True:
            self.glyph(_DIGITS + value % 10, x, y, ink)
            value //= 10
            x -= 4
            if value <= 0:
                return

    def number(self, value: int, x: int, y: int, width: int) -> None:
        self.erase(x, y, width, 7)
        if value > (99 if width > 12 else 9):
            self.digits(min(value, 999 if width > 10 else 99), x + width // 2, y + 1, 1)
            return
        x += (width - (13 if value > 9 else 6)) // 2
        for digit in divmod(value, 10) if value > 9 else (max(value, 0),):
            self.glyph(_BIG_ONE if digit == 1 else BIG_RANKS + digit, x, y, 1)
            x += 7
