"""Colour cards of one width, with the counters and pointers that go with them."""

from __future__ import annotations

from app.look.inks import (
    BLUE,
    DARK_FELT,
    FELT,
    GOLD,
    GREY,
    LIGHT_FELT,
    MINT,
    NAVY,
    PEACH,
    RED,
    SHADE,
    SKY,
    WHITE,
    YELLOW,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hal.contract import Screen

# Sprites, as tools/art/colour.py orders them. The big pips come first.
_COURTS = 4
GHOST_PIPS = 10
_DIGITS = 14  # With a plus.
QUERY = 25
HAND = 26
_ARROW = 27
_ARROW_DOWN = 28
_CROSS = 29
TICK = 30  # The other badges follow, all of one size.
REDEAL = 34
FLAG = 35
BASE_LABEL = 36
_SMALL_DIGITS = 37  # With a plus.
INDEXES = 48  # Then for each size: 13 black ranks, 13 red ones and 4 pips.
INDEX_SPAN = 30
_INDEX_PIPS = 26

# A card's style is the mark that is on it, or this.
COVERED = 5
_PAPERS = bytes((WHITE, MINT, YELLOW, SKY, PEACH, SHADE))
_RIMS = bytes((0, 0, GOLD, BLUE, RED, 0))
_WELL_RIMS = bytes((LIGHT_FELT, MINT, YELLOW, SKY, PEACH))
_POINTERS = bytes((0, _ARROW, HAND, 0, _CROSS))

# Which edges of a card show.
LIES_ON = 1  # It lies on another, so a line parts them.
HEAD = 2  # It is the first under a mark.
FOOT = 4
WHOLE = HEAD | FOOT

_JACK = 11


class Deck:
    def __init__(self, screen: Screen, index: bytes, width: int) -> None:
        """`index` is that of the sprites that the screen holds."""
        self.fill = screen.fill
        self.stamp = screen.stamp
        self.sprite = screen.sprite
        self.index = index
        self.width = width
        self.height = max(19, width * 11 // 8)
        # The height of the ranks, in each size.
        self.talls = bytes(map(self.high, range(INDEXES, len(index) // 4 - 1, INDEX_SPAN)))
        self.rim = 1 + (width >= 22)
        self.lift = 2 + (self.talls[0] > 9)  # From a card's top to its rank, given room.
        self.step = self.talls[0] + self.lift + self.rim  # Between cards, given room.
        self.hand = self.high(HAND) + 1
        ten, pip = self.wide(INDEXES + 9), self.wide(INDEXES + _INDEX_PIPS)
        self.slack = width - ten - pip
        self.inset = max(1, min(3, self.slack // 2))
        self.upright = self.slack < 2  # The pip must go under the rank.
        felt, clear = bytes((FELT,)), b"\xff"
        rows = [felt * cut + clear * (width - 2 * cut) + felt * cut for cut in (self.rim, 1)]
        self.top_corners = b"".join(rows[: self.rim])
        self.foot_corners = rows[1] * (self.rim - 1) + rows[0]
        self._weave()

    def _weave(self) -> None:
        """A card's back: diagonals that cross in the middle, inside a white border."""
        inside, border = self.width - 2, bytes((WHITE,))
        size = 4 + 2 * self.rim
        rows = []
        for phase in range(size):
            tile = bytes([SKY if x in (phase, -phase % size) else BLUE for x in range(size)])
            start = -(inside // 2) % size
            row = (tile * (inside // size + 2))[start : start + inside - 2]
            rows.append(border + bytes((NAVY,)) + row + bytes((NAVY,)) + border)
        self.lattice = b"".join(rows)
        self.back = (
            border * (self.width + 1) + bytes((NAVY,)) * inside + border + b"".join(rows[:3])
        )

    def wide(self, sprite: int) -> int:
        return self.index[4 * sprite]

    def high(self, sprite: int) -> int:
        return self.index[4 * sprite + 1]

    def put(self, index: int, centre: int, y: int) -> None:
        self.sprite(index, centre - self.wide(index) // 2, y)

    def corners(self, x: int, y: int, height: int, edges: int) -> None:
        self.stamp(self.top_corners, x, y, self.width, self.rim)
        if edges & FOOT:
            self.stamp(self.foot_corners, x, y + height - self.rim, self.width, self.rim)

    def paper(self, x: int, y: int, height: int, style: int, edges: int) -> None:
        fill, width, rim = self.fill, self.width, _RIMS[style]
        fill(x, y, width, height, _PAPERS[style])
        if edges & LIES_ON:
            fill(x, y, width, 1, rim or GREY)
        if rim:
            self._rim(x, y, height, rim, edges)
        elif edges & FOOT:
            fill(x, y + height - 1, width, 1, SHADE)
        self.corners(x, y, height, edges)

    def _rim(self, x: int, y: int, height: int, ink: int, edges: int) -> None:
        fill, width = self.fill, self.width
        side = min(self.rim, self.inset - 1)  # It must not touch the rank.
        fill(x, y, side, height, ink)
        fill(x + width - side, y, side, height, ink)
        if edges & HEAD:
            fill(x, y, width, self.lift - 1 if height >= self.step else 1, ink)
        if edges & FOOT:
            fill(x, y + height - self.rim, width, self.rim, ink)

    def card(
        self, card: int, x: int, y: int, height: int, style: int, edges: int, size: int = 0
    ) -> None:
        """As much of a card as `height` shows. `size` counts down from the largest ranks."""
        self.paper(x, y, height, style, edges)
        if self.upright:
            self._upright(card, x, y, height)
            return
        first, tall = INDEXES + INDEX_SPAN * size, self.talls[size]
        value, suit = card >> 2 & 15, card & 3
        red = 0 < suit < 3
        top = y + min(self.lift, (height - tall + 1) // 2)
        pip = first + _INDEX_PIPS + suit
        self.sprite(first + 13 * red + value - 1, x + self.inset, top)
        left = x + self.width - self.inset - self.wide(pip)
        self.sprite(pip, left, top + (tall - self.high(pip) + 1) // 2)
        if not edges & FOOT:
            return
        top += tall + 1
        room, centre = y + height - self.rim - top, x + self.width // 2
        court = _COURTS + 3 * red + value - _JACK
        if value >= _JACK and 0 < 5 * self.high(court) <= 8 * room:
            rows = min(room, self.high(court))
            self.sprite(court, centre - self.wide(court) // 2, top + room - rows, rows)
            return
        if room >= self.high(suit):
            pip = suit
        if room >= self.high(pip):
            self.put(pip, centre, top + (room - self.high(pip)) // 2)

    def _upright(self, card: int, x: int, y: int, height: int) -> None:
        """The rank over the largest pip that fits."""
        suit, centre = card & 3, x + self.width // 2
        self.put(INDEXES + 13 * (0 < suit < 3) + (card >> 2 & 15) - 1, centre, y + self.lift)
        top = self.lift + self.talls[0] + 1
        room = height - self.rim - top
        if self.wide(suit) > self.width - 2 or self.high(suit) > room:
            suit += INDEXES + _INDEX_PIPS
        self.put(suit, centre, y + top + (room - self.high(suit)) // 2)

    def strip(self, card: int, x: int, y: int, height: int) -> None:
        self.card(card, x, y, min(height, self.height), 0, LIES_ON | FOOT * (height > self.step))

    def back_strip(self, x: int, y: int) -> None:
        self.stamp(self.back, x, y, self.width, 2)

    def sliver(self, card: int, x: int, y: int, width: int, height: int) -> None:
        """A card that shows only its left edge."""
        suit, centre = card & 3, x + width // 2
        self.fill(x, y, width - 1, height, WHITE)
        self.fill(x + width - 1, y, 1, height, GREY)
        self.put(INDEXES + 13 * (0 < suit < 3) + (card >> 2 & 15) - 1, centre, y + self.lift)
        self.put(INDEXES + _INDEX_PIPS + suit, centre, y + self.step + 1)

    def pleat(self, hidden: int, x: int, y: int, height: int) -> None:
        """A row that stands for the cards that it hides."""
        self.fill(x, y, self.width, height, NAVY)
        top = y + (height - self.high(_SMALL_DIGITS)) // 2
        self.number(hidden, x + self.width // 2, top, True, _SMALL_DIGITS)

    def well(self, x: int, y: int, height: int, mark: int, icon: int = 0) -> None:
        """An empty place that takes cards. It holds an icon, or else its mark's pointer."""
        thick = self.rim + (self.width > 12) if mark else 1
        self.fill(x, y, self.width, height, _WELL_RIMS[mark])
        self.fill(x + thick, y + thick, self.width - 2 * thick, height - 2 * thick, DARK_FELT)
        icon = icon or _POINTERS[mark]
        if icon:
            self.put(icon, x + self.width // 2, y + (height - self.high(icon)) // 2)
        self.corners(x, y, height, WHOLE)

    def stock(self, count: int, x: int, y: int, height: int, mark: int) -> None:
        """A back with its count, over the arrow that stands for Down."""
        self.stamp(self.back, x, y, self.width, 2)
        size = len(self.lattice) // self.width
        for row in range(2, height - 2, size):
            self.stamp(self.lattice, x, y + row, self.width, min(size, height - 2 - row))
        self.fill(x, y + height - 2, self.width, 2, WHITE)
        self.fill(x + 1, y + height - 2, self.width - 2, 1, NAVY)
        tall = self.talls[0] + self.high(_ARROW_DOWN) + 2 + 2 * self.rim
        top, centre = y + (height - tall) // 2, x + self.width // 2
        side = max(1, (self.width - 2 * self.wide(_DIGITS) - 6) // 2)
        self.fill(x + side, top, self.width - 2 * side, tall, NAVY)
        if mark:
            ink, thick = _WELL_RIMS[mark], self.rim + 1
            self.fill(x, y, self.width, thick, ink)
            self.fill(x, y + height - thick, self.width, thick, ink)
            self.fill(x, y, self.rim, height, ink)
            self.fill(x + self.width - self.rim, y, self.rim, height, ink)
        self.number(count, centre, top + self.rim)
        self.put(_ARROW_DOWN, centre, top + self.rim + self.talls[0] + 2)
        self.corners(x, y, height, WHOLE)

    def pointer(self, x: int, y: int, room: int, mark: int) -> None:
        """Under a marked card, if `room` holds it."""
        index = _POINTERS[mark]
        if index and room > self.high(index):
            self.put(index, x + self.width // 2, y + 1)

    def pointer_rows(self, mark: int) -> int:
        """The most felt that a mark's pointer covers."""
        return self.hand if _POINTERS[mark] else 0

    def number(
        self, value: int, centre: int, y: int, plus: bool = False, first: int = _DIGITS
    ) -> None:
        """In white, up to 999, and centred."""
        if value > 99:  # Three large digits are wider than a card.
            first = _SMALL_DIGITS
        value, pitch = max(0, min(value, 999)), self.wide(first) + 1
        count = 1 + (value > 9) + (value > 99)
        x = centre + (count + plus - 1) * pitch // 2
        for _ in range(count):
            self.put(first + value % 10, x, y)
            value //= 10
            x -= pitch
        if plus:
            self.put(first + 10, x, y)
