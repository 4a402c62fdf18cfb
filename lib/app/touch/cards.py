"""What a pointer does to the cards."""

from __future__ import annotations

from app.keys import A
from app.look import REFUSED
from app.routes import to, to_table
from app.touch import choice, hits
from app.touch.hand import ColourHand, MonoHand
from app.touch.pages import Gesture
from engine.cards import NO_CARD
from engine.moves import NO_MOVE, source_of, target_of
from engine.places import COLUMN, REDEALS, SLOT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from app.look.skin import Skin
    from app.routes import Page, Route
    from app.table import TableScreen


def _far_end(move: int, place: int) -> int:
    return source_of(move) if target_of(move) == place else target_of(move)


def _finish(table: TableScreen) -> Route | None:
    table.restart_beats()
    table.update()
    return table.way_stopped()


def _make(table: TableScreen, move: int) -> None:
    if move != table.cursor.ready:
        table.put_down()
        table.play(move)
    elif table.redoing:
        table.redo()
    else:
        table.play(move)


def tap_cards(table: TableScreen, place: int, cards: int) -> None:
    """Play them if that is plainly meant, and else pick them up."""
    game, cursor = table.game, table.cursor
    offers = choice.tapped(game, cursor.moves, place, cards)
    move = (
        cursor.ready
        if cursor.ready in offers
        else offers and choice.sensible(table.session, offers)
    )
    if move:
        _make(table, move)
    elif offers:
        table.put_down()
        cursor.offer(place, cards, offers)
    elif game.card(place):
        table.flash = (place, REFUSED, cards)
        if game.kind(place) == COLUMN and cards == 1:
            table.fine()


class Cards(Gesture):
    page: TableScreen

    def __init__(self, table: TableScreen, skin: Skin, x: int, y: int) -> None:
        super().__init__(table, skin, x, y)
        self.hand: ColourHand | MonoHand | None = None
        self.place: int | None = None
        self.cards = 1

    def press(self) -> None:
        table, game = self.page, self.page.game
        was_moving = table.moving
        table.settle()  # A card that is on its way counts as there.
        place = hits.place_at(table.view, self.x, self.y)
        seen = self._card_at(place)
        if was_moving or table.homing:
            table.catch_up()
            table.paint(False)
            table.update()
        if place is not None and not game.won() and self._card_at(place) == seen:
            self.place = place  # Unless that has sent home the card that was touched.
        if self.place is not None:
            self.cards = hits.cards_at(table.view, self.place, self.y)

    def _card_at(self, place: int | None) -> int:
        game = self.page.game
        return NO_CARD if place is None or game.kind(place) > SLOT else game.card(place)

    def tap(self) -> Route | None:
        table, place = self.page, self.place
        game, cursor = table.game, table.cursor
        table.flash = ()
        if game.low_score_wins and not cursor.moves:
            return table.press(A)
        move = self._awaited(place)
        is_counter = place is not None and game.kind(place) == REDEALS
        if move:
            _make(table, move)
        elif place is None or (cursor.offers and (place, self.cards) == cursor.held):
            if not table.session.guided:
                table.put_down()
        elif is_counter and game.shuffle in cursor.moves:
            return to("questions.shuffle")
        elif place == game.stock or (is_counter and game.stock < game.places):
            if cursor.deal:
                _make(table, cursor.deal)
            else:
                table.flash = (game.stock, REFUSED)
        elif self.cards == hits.FOLDED:
            table.put_down()
            cursor.settle(place, cursor.ring)
            return to("pile.show", place)
        elif game.kind(place) <= SLOT:
            cursor.offers.clear()
            tap_cards(table, place, self.cards)
        return _finish(table)

    def _awaited(self, place: int | None) -> int:
        """The move, picked up or held ready, that a tap here would complete."""
        game, cursor = self.page.game, self.page.cursor
        if cursor.offers:
            return choice.leading_to(game, cursor.offers, cursor.held[0], place)
        if cursor.ready and not game.deals(cursor.ready):
            return choice.leading_to(game, [cursor.ready], source_of(cursor.ready), place)
        return NO_MOVE

    def drag(self, x: int, y: int) -> None:
        hand = self.hand = self.hand or self._lift()
        if hand:
            hand.move(hand.origin[0] + x - self.x, hand.origin[1] + y - self.y)

    def _lift(self) -> ColourHand | MonoHand | None:
        table, place, cards = self.page, self.place, self.cards
        game, cursor = table.game, table.cursor
        if place is None or place == game.stock or cards == hits.FOLDED:
            return None
        self.offers = choice.moves_of(game, cursor.moves, place, cards)
        is_free = cards == 1 and (place in game.stops() or game.fills_gaps)
        if game.kind(place) > SLOT or not game.card(place) or not (self.offers or is_free):
            return None
        cursor.offers.clear()
        targets = [_far_end(move, place) for move in self.offers]
        return (ColourHand if self.skin.colour else MonoHand)(table, place, cards, targets)

    def drop(self, x: int, y: int) -> Route | None:
        table, hand, place = self.page, self.hand, self.place
        if not hand or place is None:
            return self.tap() if place == table.game.stock else None
        hand.put_back()
        # The card's middle counts if the pointer itself has missed.
        left, top = hand.origin[0] + x - self.x, hand.origin[1] + y - self.y
        move = NO_MOVE
        for point in ((x, y), (left + hand.size[0] // 2, top + hand.size[1] // 2)):
            end = hits.place_at(table.view, *point)
            move = move or choice.leading_to(table.game, self.offers, place, end)
        if move:
            _make(table, move)
            hand.fly_on()
        return _finish(table)

    def cancel(self) -> None:
        if self.hand:
            self.hand.put_back()
            self.page.update()

    def scroll(self, step: int) -> Route | None:
        return None


class Spread(Gesture):
    """The whole of a folded pile. A tap on a card is a tap on it at the table."""

    def tap(self) -> Route:
        pile, scenes = self.page.pile, self.skin.card_scenes
        game = self.page.cursor.game
        spots = scenes.spots(game.cells[game.cells[pile] : game.cells[pile + 1]])
        under = [
            at
            for at, (x, y) in enumerate(spots)
            if 0 <= self.x - x < scenes.cards.width and y <= self.y
        ]

        def take(parts: Any) -> Page | Route:
            tap_cards(parts.table, pile, len(spots) - under[-1])
            return to_table

        return take if under else to_table
