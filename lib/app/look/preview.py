"""The foot of a colour picker: a game's table in miniature, and two remarks."""

from __future__ import annotations

from app.look import art_file
from app.look.inks import BLACK, BLUE, FELT, GREY, LIGHT_FELT, RED, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from app.look.sheet import Sheet

# A thumbnail is a card's width and height, and then for each pile its left and top, its face-down
# cards and its face-up ones. Lengths are in units of which the table has so many.
ACROSS = 120
DOWN = 80


def preview(sheet: Sheet, rows: int, game: str, remarks: list[str]) -> None:
    """Takes the last `rows`, of which the first remark has one. The other is beside the picture."""
    screen: Any = sheet.screen
    top = sheet.foot - sheet.pitch * (rows - 1) + sheet.thick
    sheet.foot_bar(top, True)
    screen.write(remarks[0][: sheet.columns], sheet.left, sheet.foot + sheet.inset, 1)
    y, height = top + 3 * sheet.thick, sheet.foot - top - sheet.thick
    x, width = sheet.left, height * ACROSS // DOWN
    if thumbnail := _thumbnail(game.encode()):
        box = (x, y, x + width, y + height)
        screen.add(box + (0, lambda: _paint(screen.screen, thumbnail, sheet.left, y, height)))
        x += width + sheet.letter
    for remark in remarks[1:]:
        word, _, rest = remark.partition(" ")
        screen.write(word, x, y + height // 2 - sheet.tall, sheet.accent)
        screen.write(rest, x, y + height // 2, sheet.accent)


def _thumbnail(game: bytes) -> bytes:
    """The file has, for each game, the sizes of its id and of its thumbnail, and then those."""
    with art_file("thumbnails") as file:
        while sizes := file.read(2):
            name, thumbnail = file.read(sizes[0]), file.read(sizes[1])
            if name == game:
                return thumbnail
    return b""


def _paint(screen: Any, thumbnail: bytes, left: int, top: int, size: int) -> None:
    fill = screen.fill
    fill(left, top, size * ACROSS // DOWN, size, FELT)
    width, height = max(2, thumbnail[0] * size // DOWN), max(3, thumbnail[1] * size // DOWN)
    for at in range(2, len(thumbnail), 4):
        x, y = left + thumbnail[at] * size // DOWN, top + thumbnail[at + 1] * size // DOWN
        down, up = thumbnail[at + 2], thumbnail[at + 3]
        step = min(1 + size // 20, max(1, (top + size - y - height - down) // max(1, up)))
        fill(x, y, width, height + max(0, down - 1), BLUE if down else LIGHT_FELT)
        for card in range(up):
            edge = y + down + step * card
            fill(x, edge, width, height, WHITE)
            if step > 1:
                fill(x, edge - 1, width, 1, GREY if card else FELT)
        if up and width > 3:
            fill(x + width // 2 - 1, edge + height // 2 - 1, 2, 2, RED if at % 3 else BLACK)
