"""What a pointer does on the pages. Each object lasts from a press to its release."""

from __future__ import annotations

from app.keys import DOWN, LEFT, RIGHT, UP, A, B
from engine.modules import load

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from app.look.skin import Skin
    from app.routes import Page, Route

_GESTURES = "Tap a card to play it, or drag it. Tap the stock to deal."


def for_pointer(page: Any) -> Page:
    """A pocket has no pointer, so a guard becomes a plain question."""
    found: Page = page
    if page.touched_as not in ("guard", "controls"):
        return found
    notice: Callable[..., Page] = load("app.screens.notices").Notice
    if page.touched_as == "guard":
        found = notice(page.skin, page.title, page.text, ("Yes", page.onward), ("No", page.back))
    else:
        found = notice(page.skin, "How to play", _GESTURES, ("Play", page.onward))
    found.unasked = page.unasked
    return found


class Gesture:
    """A soft key is its button, a swipe or the wheel a direction, and any other tap is Right."""

    def __init__(self, page: Any, skin: Skin, x: int, y: int) -> None:
        self.page, self.skin, self.x, self.y = page, skin, x, y

    def press(self) -> None:
        """The pointer has come down."""

    def drag(self, x: int, y: int) -> None:
        """It has moved further than a tap does."""

    def cancel(self) -> None:
        """Nothing is to come of it."""

    def key(self, key: int) -> Route | None:
        route: Route | None = self.page.press(key)
        return route

    def soft_key(self) -> int | None:
        """The nearest along the foot, so that each is as large as can be."""
        sheet = self.skin.sheet
        if self.y < sheet.foot - sheet.inset or not sheet.soft_keys:
            return None
        return min(
            [(max(left - self.x, self.x - right), key) for key, left, right in sheet.soft_keys]
        )[1]

    def tap(self) -> Route | None:
        key = self.soft_key()
        if key == A and self.page.touched_as == "guard":  # It was drawn for the buttons.
            onward: Route = self.page.onward
            return onward
        return self.key(RIGHT if key is None else key)

    def drop(self, x: int, y: int) -> Route | None:
        across, down = x - self.x, y - self.y
        if max(abs(across), abs(down)) < self.skin.sheet.pitch:
            return self.tap()
        if abs(across) > abs(down):
            return self.key(LEFT if across > 0 else RIGHT)
        return self.key(UP if down > 0 else DOWN)

    def scroll(self, step: int) -> Route | None:
        return self.key(DOWN if step > 0 else UP)


class Rows(Gesture):
    """A row lights at a press and acts at the release. A drag turns pages; the title goes back."""

    def index(self) -> int | None:
        menu, sheet = self.page, self.skin.sheet
        row = (self.y - sheet.top) // sheet.pitch
        index: int = menu.index // menu.rows * menu.rows + row
        return index if 0 <= row < menu.rows and index < len(menu.items) else None

    def on_bar(self) -> bool:
        sheet = self.skin.sheet
        right = sheet.left + sheet.letter * sheet.columns - sheet.letter // 2
        return self.x >= right and len(self.page.items) > self.page.rows

    def press(self) -> None:
        index = self.index()
        if index is not None and not self.on_bar():
            self.page.move_to(index)

    def tap(self) -> Route | None:
        sheet, menu = self.skin.sheet, self.page
        if self.y < sheet.top:
            return self.key(B)
        if self.on_bar():
            pointed = (self.y - sheet.top) * len(menu.items) // (sheet.pitch * menu.rows)
            self.turn(-1 if pointed < menu.index // menu.rows * menu.rows else 1)
            return None
        return None if self.index() is None else self.key(A)

    def drag(self, x: int, y: int) -> None:
        """The first page turns at once, and more as the drag goes on."""
        pitch = self.skin.sheet.pitch
        pages = (abs(y - self.y) + 2 * pitch) // (3 * pitch) * (-1 if y > self.y else 1)
        self.turn(pages - self.turned)
        self.turned = pages

    turned = 0

    def drop(self, x: int, y: int) -> Route | None:
        return None

    def turn(self, pages: int) -> None:
        menu = self.page
        first = (menu.index // menu.rows + pages) * menu.rows
        if pages and 0 <= first < len(menu.items):
            menu.move_to(first)

    def scroll(self, step: int) -> Route | None:
        self.page.move_to(max(0, min(self.page.index + step, len(self.page.items) - 1)))
        return None


class Dial(Gesture):
    """A tap on or above a digit turns it up, and one below turns it down."""

    def press(self) -> None:
        sheet, digits = self.skin.sheet, len(self.page.digits)
        if self.soft_key() is None:
            index = (self.x - (sheet.screen.width - sheet.letter * digits) // 2) // sheet.letter
            self.page.index = max(0, min(index, digits - 1))

    def tap(self) -> Route | None:
        sheet, key = self.skin.sheet, self.soft_key()
        if key is None:
            key = UP if self.y < (sheet.top + sheet.foot) // 2 else DOWN
        return self.key(key)
