"""Colour cards of one width, with the counters and pointers that go with them."""

from __future__ import annotations

from app.look.inks import (
    BLACK,
    BLUE,
    DARK_FELT,
    DECK_BYTES,
    DECKS,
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
    widest_card,
)
from engine.cards import FACE_DOWN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from app.look import Stage
    from hal.contract import ColourScreen

# Shapes, as tools/art/colour.py orders them. The big pips come first. A rank or a court has a
# black copy and then a red one. A pip or a pointer has a copy in its usual ink, and a small pip
# another for a well.
_COURTS = 4
HAND = 7
_ARROW = 8
_ARROW_DOWN = 9
_CROSS = 10
BADGES = 11  # Four, of one width.
REDEAL = 15
FLAG = 16
BASE_LABEL = 17
_DIGITS = 18  # With a plus.
QUERY = 29
SMALL_DIGITS = 30  # With a plus.
RANKS = 41  # Then for each of three sizes: 13 ranks and 4 pips.
PIPS = 54
_SIZE_SPAN = 17

# A card's style is the mark that is on it, or this.
COVERED = 5
_PAPERS = bytes((WHITE, MINT, YELLOW, SKY, PEACH, SHADE))
_RIMS = bytes((0, 0, GOLD, BLUE, RED, 0))
_WELL_RIMS = bytes((LIGHT_FELT, MINT, YELLOW, SKY, PEACH))
_POINTERS = bytes((0, _ARROW, HAND, 0, _CROSS))
_SUIT_INKS = bytes((BLACK, RED, RED, BLACK))

# Which edges of a card show.
LIES_ON = 1  # It lies on another, so a line parts them.
HEAD = 2  # It is the first under a mark.
FOOT = 4
WHOLE = HEAD | FOOT

PLEAT = 128  # With a count, in place of a card.
_JACK = 11


class Deck:
    def __init__(self, stage: Stage, width: int, room: int) -> None:
        """It has the largest art that suits a card `room` wide."""
        screen: ColourScreen = stage.screen
        room = min(room, widest_card(screen.width, screen.height))
        self.art = DECK_BYTES * max(0, len([each for each in DECKS if each <= room]) - 1)
        self.index = stage.use("decks", self.art)
        self.fill, self.stripes = screen.fill, screen.stripes
        self.shape, self.picture = screen.shape, screen.picture
        self.width = width
        self.height = max(19, width * 11 // 8)
        sizes = range(RANKS, RANKS + 3 * _SIZE_SPAN, _SIZE_SPAN)
        self.talls = bytes([self.high(first) for first in sizes if self.high(first)])  # Of ranks.
        self.rim = 1 + (width >= 22)
        self.lift = 2 + (self.talls[0] > 9)  # From a card's top to its rank, given room.
        self.step = self.talls[0] + self.lift + self.rim  # Between cards, given room.
        self.hand = self.high(HAND) + 1
        self.reaches = bytes([each and self.high(each) + 1 for each in _POINTERS])  # By mark.
        self.badge_height = max([self.high(BADGES + each) for each in range(4)])
        self.slack = width - self.wide(RANKS + 9) - self.wide(PIPS)
        self.inset = max(1, min(3, self.slack // 2))
        self.side = min(self.rim, self.inset - 1)  # Of a mark's rim. It must not touch the rank.
        self.upright = self.slack < 2  # The pip must go under the rank.

    def wide(self, shape: int) -> int:
        return self.index[5 * shape]

    def high(self, shape: int) -> int:
        return self.index[5 * shape + 1]

    def put(self, shape: int, centre: int, y: int, ink: int = WHITE, copy: int = -1) -> None:
        x = centre - self.index[5 * shape] // 2
        if copy < 0:
            self.shape(shape, x, y, ink)
        else:
            self.picture(shape, x, y, ink, copy)

    def slab(
        self, x: int, y: int, width: int, height: int, ink: int, edges: int, side: int = -1
    ) -> None:
        """A rectangle whose top corners are round, and with FOOT its others too.

        Given the width of a `side`, it leaves out what lies between them, for the caller to fill.
        Otherwise it is paper, and its last row is in shade.
        """
        fill, head, foot = self.fill, self.rim, self.rim if edges & FOOT else 0
        if edges & LIES_ON:
            head = 1
            fill(x, y, width, 1, GREY)
        else:
            fill(x + head, y, width - 2 * head, 1, ink)
            if head > 1:
                fill(x + 1, y + 1, width - 2, 1, ink)
        if side < 0:
            fill(x, y + head, width, height - head - foot, ink)
        elif side:
            fill(x, y + head, side, height - head - foot, ink)
            fill(x + width - side, y + head, side, height - head - foot, ink)
        if foot:
            fill(x + foot, y + height - 1, width - 2 * foot, 1, SHADE if side < 0 else ink)
            if foot > 1:
                fill(x + 1, y + height - 2, width - 2, 1, ink)

    def paper(self, x: int, y: int, height: int, style: int, edges: int) -> None:
        width, rim = self.width, self.rim
        if not _RIMS[style]:
            self.slab(x, y, width, height, _PAPERS[style], edges)
            return
        side, foot = self.side, rim if edges & FOOT else 0
        top = rim if edges & HEAD and height >= self.step and self.lift > rim else 1
        self.slab(x, y, width, height, _RIMS[style], edges & FOOT, side)
        self.fill(x + side, y + top, width - 2 * side, height - top - foot, _PAPERS[style])

    def card(
        self, card: int, x: int, y: int, height: int, style: int, edges: int, size: int = 0
    ) -> None:
        """As much of a card as `height` shows. `size` counts down from the largest ranks."""
        if card > PLEAT:
            self.pleat(card - PLEAT, x, y, height)
            return
        if card & FACE_DOWN:
            self.back(x, y, self.width, height)
            return
        self.paper(x, y, height, style, edges)
        if self.upright:
            self._upright(card, x, y, height)
            return
        top = self._corners((card,), x, y, height, size)
        if edges & FOOT:
            self._body(card, x + self.width // 2, top, y + height - self.rim - top, size)

    def strips(self, cards: list[int], x: int, y: int, step: int, style: int, size: int) -> None:
        """Cards in the midst of a pile. They share one paper, which is much quicker."""
        fill, rim = self.fill, _RIMS[style]
        width, height = self.width, step * len(cards)
        side = self.side if rim else 0
        fill(x + side, y, width - 2 * side, height, _PAPERS[style])
        if side:
            fill(x, y, side, height, rim)
            fill(x + width - side, y, side, height, rim)
        self.stripes(x, y, width, height, step, rim or GREY)
        if not self.upright:
            self._corners(cards, x, y, step, size)
            return
        for row in range(len(cards)):
            self._upright(cards[row], x, y + step * row, step)

    def _corners(self, cards: Sequence[int], x: int, y: int, step: int, size: int) -> int:
        """Each one's rank and pip. Gives the y under the first's."""
        index, picture, tall = self.index, self.picture, self.talls[size]
        ranks, pips, lift = RANKS - 1 + _SIZE_SPAN * size, PIPS + _SIZE_SPAN * size, self.lift
        top = first = y + (lift if step - tall >= 2 * lift else step - tall + 1 >> 1)
        left, right = x + self.inset, x + self.width - self.inset
        for card in cards:
            ink = _SUIT_INKS[card & 3]
            picture(ranks + (card >> 2), left, top, ink, ink == RED)
            top += step
        top = first
        for card in cards:  # Apart from the ranks, since the pips lie together on the drive.
            pip = pips + (card & 3)
            drop = tall - index[5 * pip + 1] + 1 >> 1
            picture(pip, right - index[5 * pip], top + drop, _SUIT_INKS[card & 3], 0)
            top += step
        return first + tall + 1

    def _body(self, card: int, centre: int, top: int, room: int, size: int) -> None:
        """A court, or the largest pip that fits."""
        index, shape, ink = self.index, _COURTS + (card >> 2) - _JACK, _SUIT_INKS[card & 3]
        if shape >= _COURTS and 0 < 5 * index[5 * shape + 1] <= 8 * room:
            left, top = centre - index[5 * shape] // 2, top + max(0, room - index[5 * shape + 1])
            self.picture(shape, left, top, ink or BLUE, ink == RED, room)
            return
        shape = card & 3
        if room < index[5 * shape + 1]:
            shape += PIPS + _SIZE_SPAN * size
        room -= index[5 * shape + 1]
        if room >= 0:
            self.picture(shape, centre - index[5 * shape] // 2, top + room // 2, ink, 0)

    def _upright(self, card: int, x: int, y: int, height: int) -> None:
        """The rank over the largest pip that fits."""
        index, centre = self.index, x + self.width // 2
        rank, pip = RANKS - 1 + (card >> 2), card & 3
        ink, top = _SUIT_INKS[pip], self.lift + self.talls[0] + 1
        self.picture(rank, centre - index[5 * rank] // 2, y + self.lift, ink, ink == RED)
        room = height - self.rim - top
        if index[5 * pip] > self.width - 2 or index[5 * pip + 1] > room:
            pip += PIPS
        y += top + (room - index[5 * pip + 1]) // 2
        self.picture(pip, centre - index[5 * pip] // 2, y, ink, 0)

    def sliver(self, card: int, x: int, y: int, width: int, height: int) -> None:
        """A card that is partly hidden, or half turned: its rank over its pip, if they fit."""
        self.slab(x, y, width, height, WHITE, FOOT)
        if 3 * width >= self.width:
            centre, ink = x + width // 2, _SUIT_INKS[card & 3]
            self.put(RANKS + (card >> 2) - 1, centre, y + self.lift, ink, ink == RED)
            self.put(PIPS + (card & 3), centre, y + self.step + 1, ink, 0)

    def back(self, x: int, y: int, width: int, height: int) -> None:
        """A check inside a white border."""
        fill, square = self.fill, 2 + 2 * self.rim
        self.slab(x, y, width, height, WHITE, FOOT, 1)
        x, y = x + 1, y + 1
        width, height = width - 2, height - 2
        fill(x, y, width, height, BLUE)
        line = (width - 1) // 2 % square or square
        while line < width - 1:
            fill(x + line, y, 1, height, NAVY)
            line += square
        line = (height - 1) // 2 % square or square
        self.stripes(x, y + line, width, height - 1 - line, square, NAVY)

    def backs(self, x: int, y: int, count: int, step: int) -> None:
        """The tops of face-down cards."""
        width, height = self.width, count * step
        self.fill(x, y + 1, width, height - 1, WHITE)
        self.fill(x + 1, y + 1, width - 2, height - 1, BLUE)
        self.stripes(x + 1, y, width - 2, height, step, WHITE)

    def pleat(self, hidden: int, x: int, y: int, height: int) -> None:
        """A row that stands for the cards that it hides."""
        self.fill(x, y, self.width, height, NAVY)
        top = y + (height - self.high(SMALL_DIGITS)) // 2
        self.number(hidden, x + self.width // 2, top, True, SMALL_DIGITS)

    def well(self, x: int, y: int, height: int, mark: int, icon: int = 0) -> None:
        """An empty place that takes cards. It holds an icon, or else its mark's pointer."""
        thick = self.rim + (self.width > 12) if mark else 1
        self.slab(x, y, self.width, height, _WELL_RIMS[mark], FOOT, thick)
        if thick > self.rim:
            self.fill(x, y + self.rim, self.width, 1, _WELL_RIMS[mark])
            self.fill(x, y + height - thick, self.width, 1, _WELL_RIMS[mark])
        self.fill(x + thick, y + thick, self.width - 2 * thick, height - 2 * thick, DARK_FELT)
        copy = 0 if not icon else 1 if icon >= PIPS else -1
        icon = icon or _POINTERS[mark]
        if icon:
            top = y + (height - self.high(icon)) // 2
            self.put(icon, x + self.width // 2, top, LIGHT_FELT, copy)

    def stock(self, count: int, x: int, y: int, height: int, mark: int) -> None:
        """A back with its count, over the arrow that stands for Down."""
        width = self.width
        self.back(x, y, width, height)
        tall = self.talls[0] + self.high(_ARROW_DOWN) + 2 + 2 * self.rim
        top, centre = y + (height - tall) // 2, x + width // 2
        side = max(1, (width - 2 * self.wide(_DIGITS) - 6) // 2)
        self.fill(x + side, top, width - 2 * side, tall, NAVY)
        if mark:
            ink, thick = _WELL_RIMS[mark], self.rim + 1
            self.slab(x, y, width, thick, ink, 0)
            self.fill(x + 1, y + height - thick, width - 2, thick, ink)
            self.fill(x, y + thick, self.rim, height - thick - self.rim, ink)
            self.fill(x + width - self.rim, y + thick, self.rim, height - thick - self.rim, ink)
        self.number(count, centre, top + self.rim)
        self.put(_ARROW_DOWN, centre, top + self.rim + self.talls[0] + 2)

    def pointer(self, x: int, y: int, room: int, mark: int) -> None:
        """Under a marked card, if `room` holds it."""
        shape = _POINTERS[mark]
        if shape and room >= self.reaches[mark]:
            self.picture(shape, x + self.width // 2 - self.index[5 * shape] // 2, y + 1, WHITE, 0)

    def number(
        self, value: int, centre: int, y: int, plus: bool = False, first: int = _DIGITS
    ) -> None:
        """In white, up to 999, and centred."""
        if value > 99:  # Three large digits are wider than a card.
            first = SMALL_DIGITS
        value, pitch = max(0, min(value, 999)), self.wide(first) + 1
        count = 1 + (value > 9) + (value > 99)
        x = centre + (count + plus - 1) * pitch // 2
        for _ in range(count):
            self.put(first + value % 10, x, y)
            value //= 10
            x -= pitch
        if plus:
            self.put(first + 10, x, y)
