"""The list of games, followed by their other names."""

from __future__ import annotations

from app.routes import to, to_table
from app.screens.widgets import Menu
from app.settings import CONTROLS_SEEN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.look.skin import Skin
    from app.parts import Parts
    from app.protocols import Catalogue
    from app.routes import Page, Route
    from app.screens.widgets import Item


def choose(parts: Parts) -> Page:
    back = None
    if parts.table:
        back = to("win.result") if parts.session.game.won() else to_table
    return Picker(parts.skin, parts.games, parts.store.saved_slots(), parts.store.slot, back)


def take(parts: Parts, slot: int) -> Route:
    store, onward = parts.store, to("dealing.switch", slot)
    if store.settings[CONTROLS_SEEN]:
        return onward
    store.settings[CONTROLS_SEEN] = 1
    store.save_settings()
    return to("help.controls", onward)


class Picker(Menu):
    def __init__(
        self, skin: Skin, games: Catalogue, saved: list[int], in_play: int, back: Route | None
    ) -> None:
        self.games = games.count()
        firsts: list[Item] = []
        others: list[Item] = []
        for slot in range(self.games):
            route = to("picker.take", slot)
            items = [(name, "*" * (slot in saved), route) for name in games.names(slot)]
            firsts += items[:1]
            others += items[1:]
        super().__init__(skin, firsts + others, back)
        self.index = in_play if 0 <= in_play < self.games else 0

    def draw_heading(self, page: int) -> None:
        first = page * self.rows
        if first >= self.games:
            self.sheet.heading("Their other names")
        elif any(aside for _, aside, _ in self.items[first : first + self.rows]):
            self.sheet.heading("Games", "* in progress")
        elif page or self.back:
            self.sheet.heading("Pocket Patience")
        else:
            self.sheet.title("Pocket Patience")
