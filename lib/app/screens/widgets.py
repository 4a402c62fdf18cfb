"""What every page starts from, and the menu."""

from __future__ import annotations

from app.keys import DOWN, HOLD_A, LEFT, MENU, REPEAT, RIGHT, UP, A, B
from app.routes import Page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.look.skin import Skin
    from app.routes import Route

    Choice = tuple[str, Route]
    Item = tuple[str, str, Route]  # A label, what stands at the other end of its row, and a route.


def wrap(text: str, columns: int) -> list[str]:
    lines: list[str] = []
    for paragraph in text.split("\n"):
        line = ""
        for word in paragraph.split():
            if line and len(line) + len(word) >= columns:
                lines.append(line)
                line = ""
            line = line + " " + word if line else word[:columns]
        lines.append(line)
    return lines


class TextPage(Page):
    def __init__(self, skin: Skin) -> None:
        self.skin = skin
        self.sheet = skin.sheet


class Menu(TextPage):
    """A list in pages. Up and Down choose, Left and Right leap."""

    touched_as = "menu"
    leap = 4  # A page of the smallest screen, so that the same keys do the same on every board.

    def __init__(self, skin: Skin, items: list[Item], back: Route | None) -> None:
        super().__init__(skin)
        self.items, self.back = items, back
        self.rows = self.sheet.rows
        self.index = 0

    def draw_heading(self, page: int) -> None:
        raise NotImplementedError

    def draw_item(self, index: int) -> None:
        label, aside, _ = self.items[index]
        self.sheet.item(index % self.rows, label, aside, index == self.index)

    def show(self) -> None:
        self.sheet.show()

    def open_on(self, label: str) -> None:
        self.index = [item[0] for item in self.items].index(label)

    def draw(self) -> None:
        rows, count = self.rows, len(self.items)
        page = self.index // rows
        self.draw_heading(page)
        for index in range(page * rows, min(page * rows + rows, count)):
            self.draw_item(index)
        if count > rows:
            self.sheet.scrollbar(page, (count + rows - 1) // rows, rows)
        self.show()

    def press(self, key: int) -> Route | None:
        was, count = self.index, len(self.items)
        direction = key % REPEAT
        if direction in (UP, DOWN):
            self.move_to((was + (1 if direction == DOWN else -1)) % count)
        elif direction in (LEFT, RIGHT):
            leap = self.leap
            span = (count + leap - 1) // leap * leap
            self.move_to(min((was + (leap if direction == RIGHT else -leap)) % span, count - 1))
        elif key in (B, MENU):
            return self.back
        elif key in (A, HOLD_A):
            return self.items[was][2]
        return None

    def move_to(self, index: int) -> None:
        was, self.index = self.index, index
        if was // self.rows != index // self.rows:
            self.draw()
        elif was != index:
            # From the top row to the bottom one, two small updates are quicker than one large.
            self.draw_item(was)
            if abs(was - index) > 1:
                self.sheet.show()
            self.draw_item(index)
            self.show()
