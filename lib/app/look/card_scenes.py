"""The pages that show cards: a whole pile, and a win."""

from __future__ import annotations

from app.keys import RIGHT
from engine.cards import FACE_DOWN, KING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from app.look.sheet import Sheet

_BEATS = 16  # Frames for each King of the fountain.


class CardScenes:
    """Draws on a sheet, whose `show` sends the result."""

    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self.screen = sheet.screen
        self.cards = sheet.cards()

    def spots(self, pile: bytearray) -> list[tuple[int, int]]:
        """Where `spread` puts each face-up card."""
        screen, cards = self.screen, self.cards
        faces = len([card for card in pile if not card & FACE_DOWN])
        top = 1 + 2 * (len(pile) - faces)
        most = (screen.height - top - cards.height) // cards.step + 1
        count = max(1, min(-(-faces // most), screen.width // (cards.width + self.sheet.letter)))
        rows = max(1, -(-faces // count))
        self.step = step = min(cards.step, (screen.height - top - 1) // rows)
        self.pitch = pitch = min(2 * cards.width, screen.width // count)
        left = (screen.width - pitch * (count - 1) - cards.width) // 2
        return [(left + pitch * (at // rows), top + step * (at % rows)) for at in range(faces)]

    def spread(self, pile: bytearray) -> None:
        """Every card of a pile, in columns from the left."""
        sheet, cards, spots = self.sheet, self.cards, self.spots(pile)
        sheet.clear()
        left, top = spots[0]
        for y in range(1, top, 2):
            cards.back_strip(left, y)
        for index, (x, y) in enumerate(spots, len(pile) - len(spots)):
            height = self.step if index + 1 < len(pile) else self.screen.height - y
            cards.strip(pile[index], x, y, height)
            if x > left and y == top:
                sheet.triangle(RIGHT, x - (self.pitch - cards.width + 1) // 2, y + 4, sheet.accent)

    def result(self, lines: list[str]) -> None:
        """A win, over a footer. Four lines, of which the first two have up to 15 letters.

        The first is left for `crown`, because a headline can take as long as all the rest.
        """
        sheet, cards, width, title = self.sheet, self.cards, self.screen.width, lines[0][:15]
        sheet.clear()
        line, pitch = sheet.tall + 2 * sheet.thick - 1, cards.width + sheet.thick
        span = sheet.letter * len(title)
        scale = 1 + (2 * span <= width)
        spare = sheet.foot - cards.height - 3 * line
        if spare - scale * sheet.tall >= 8:
            gap = (spare - scale * sheet.tall) // 4
            left = (width + sheet.thick) // 2 - 2 * pitch
            kings = [left + suit * pitch for suit in range(4)]
            y = cards.height + 2 * gap
        else:  # A low screen has the Kings at the title's sides.
            gap, scale = max(1, spare // 3), 1
            kings = [sheet.thick, width - pitch]
            if span < width - 4 * pitch:
                kings = [sheet.thick, sheet.thick + pitch, width - 2 * pitch, width - pitch]
            y = gap + (cards.height - sheet.tall) // 2
        for suit, x in enumerate(kings):
            cards.strip(KING << 2 | 3 - suit, x, gap, cards.height)
        self.title = (title, (width - scale * span) // 2, y, sheet.accent, scale)
        for row in range(1, len(lines)):
            sheet.centred(lines[row], sheet.foot - gap - line * (len(lines) - row) + sheet.thick)

    def crown(self) -> None:
        self.screen.headline(*self.title)

    def fountain(self) -> Iterator[None]:
        """The one-bit celebration. Each step shows a frame."""
        width, height = self.cards.width, self.cards.height
        middle, floor = (self.screen.width - width) // 2, self.screen.height - height
        self.sheet.clear()
        for frame in range(4 * _BEATS):
            self.sheet.show()
            yield
            # Each King bounces out from the middle and leaves a trail: a fall, then a lower arc.
            suit, beat = divmod(frame, _BEATS)
            reach = middle * beat * (4 + suit // 2 * 3) // (7 * _BEATS)
            drop = beat * beat if beat <= 8 else 28 + (beat - 14) ** 2
            x, y = middle + (reach if suit % 2 else -reach), floor * drop // 64
            self.screen.fill(x - 1, y - 1, width + 2, height + 2, self.sheet.paper)
            self.cards.strip(KING << 2 | suit, x, y, height)
