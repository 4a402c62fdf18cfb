"""The games: those in progress and the best known, then the families, then every name."""

from __future__ import annotations

from app.routes import to, to_table
from app.screens.widgets import Menu
from app.screens.wording import won_of
from app.settings import CONTROLS_SEEN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.heap import Heap
    from app.look.skin import Skin
    from app.parts import Parts
    from app.protocols import Catalogue
    from app.routes import Page, Route
    from app.screens.widgets import Item
    from engine.store import Store

    Entry = tuple[str, int]  # A label and its game's slot, or _LIST for a list of that name.

IN_PROGRESS = "In progress"
EVERY_NAME = "All names, A to Z"

_LIST = -1
_MOST_BEGUN = 4  # More would push the best known out of sight, so they get a list of their own.
_PANEL_ROWS = 3
_READING_MS = 2000


def choose(parts: Parts) -> Page:
    back = None
    if parts.table:
        back = to("win.result") if parts.session.game.won() else to_table
    shelf = _Shelf(parts.games, parts.store, parts.heap)
    return Picker(parts.skin, shelf, "", shelf.front(), back)


def take(parts: Parts, slot: int) -> Route:
    store, onward = parts.store, to("dealing.switch", slot)
    if store.settings[CONTROLS_SEEN]:
        return onward
    store.settings[CONTROLS_SEEN] = 1
    store.save_settings()
    return to("help.controls", onward)


class _Shelf:
    """What the lists hold."""

    def __init__(self, games: Catalogue, store: Store, heap: Heap) -> None:
        self.games, self.store, self.heap = games, store, heap
        self.begun = store.saved_slots()
        self.families = games.families()

    def front(self) -> list[Entry]:
        in_play, crowded = self.store.slot, len(self.begun) > _MOST_BEGUN
        slots = [in_play] * (in_play >= 0)
        for slot in ([] if crowded else self.begun) + self.games.best_known():
            slots += [slot] * (slot not in slots)
        entries = self._of(slots)
        if crowded:
            entries.insert(int(in_play >= 0), (IN_PROGRESS, _LIST))
        for family in self.families:
            entry = (family + " games", _LIST)
            entries += [entry] * (entry not in entries)
        return entries + [(EVERY_NAME, _LIST)]

    def listed(self, name: str) -> list[Entry]:
        slots = range(self.games.count())
        if name == EVERY_NAME:
            names = self.games.every_name()
            return sorted([(each, slot) for slot in slots for each in names[slot]])
        if name == IN_PROGRESS:
            return self._of(self.begun)
        return self._of([slot for slot in slots if self.families[slot] + " games" == name])

    def _of(self, slots: list[int]) -> list[Entry]:
        return [(names[0], slot) for names, slot in zip(self.games.every_name(slots), slots)]

    def remarks(self, label: str, slot: int) -> list[str]:
        if label == EVERY_NAME:
            return ["Other names too"]
        if slot == _LIST:
            count = len(self.listed(label))
            return ["%d game%s" % (count, "s" * (count > 1))]
        self.heap.littered = True
        name, record = self.games.names(slot)[0], self.store.statistics(slot)
        first = self.games.about(slot) if label == name else "Is " + name
        return [first] + [won_of(record.won, record.played)] * (record.played > 0)


class Picker(Menu):
    """Below the list is more about the chosen entry, which is drawn once the cursor has moved."""

    def __init__(
        self, skin: Skin, shelf: _Shelf, name: str, entries: list[Entry], back: Route | None
    ) -> None:
        self.shelf, self.name, self.entries = shelf, name, entries
        items: list[Item] = [
            (label, ">" if slot == _LIST else "*" * (slot in shelf.begun), self.open)
            for label, slot in entries
        ]
        super().__init__(skin, items, back)
        self.has_panel = self.rows >= 2 * _PANEL_ROWS
        self.rows -= _PANEL_ROWS if self.has_panel else 1
        self.remarks: list[str] = []  # Those being shown in turn. None are yet, if it is empty.
        self.waited = 0

    def open(self, parts: Parts) -> Page | Route:
        label, slot = self.entries[self.index]
        if slot != _LIST:
            return to("picker.take", slot)
        return Picker(self.skin, self.shelf, label, self.shelf.listed(label), self.again)

    def draw_heading(self, page: int) -> None:
        first = page * self.rows
        if self.name:
            self.sheet.heading(self.name)
        elif "*" in [aside for _, aside, _ in self.items[first : first + self.rows]]:
            self.sheet.heading("Games", "* in progress")
        elif page or self.back:
            self.sheet.heading("Pocket Patience")
        else:
            self.sheet.title("Pocket Patience")

    def show(self) -> None:
        self.sheet.show()
        self.remarks = []

    def idle(self, elapsed: int) -> bool:
        self.waited += elapsed
        label, slot = self.entries[self.index]
        if not self.remarks:
            self.remarks = self.shelf.remarks(label, slot)
        elif self.has_panel or len(self.remarks) == 1 or self.waited < _READING_MS:
            return False
        else:
            self.remarks.reverse()
        self.waited = 0
        if self.has_panel:
            from app.look.preview import preview

            game = "" if slot == _LIST else self.shelf.games.keys()[slot].decode()
            preview(self.sheet, _PANEL_ROWS, game, self.remarks)
        else:
            self.sheet.note(self.remarks[0])
        self.sheet.show()
        return True
