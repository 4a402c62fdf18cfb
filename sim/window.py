"""The handheld in a window. It takes keys, and clicks on its screen, buttons and key caps."""

from __future__ import annotations

import contextlib
import os
import sys
import time
from collections.abc import Iterator
from typing import TYPE_CHECKING

from PIL import Image

from sim import case, pointer
from sim.keys import QUIT, WINDOW_KEYS
from sim.live import Event, FrontEndError, KeyEvent, PointerEvent

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.setdefault("SDL_NO_SIGNAL_HANDLERS", "1")
os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "pocket-patience")

import pygame

if TYPE_CHECKING:
    from sim.screen import Screen

_USUAL_SCALE = 5
_UNSEEN_DRIVERS = ("dummy", "offscreen", "evdev")
_MOUSE = -1  # Stands beside the key codes as one more thing that can hold a button down.
_SHORTCUT_KEYS = pygame.KMOD_CTRL | pygame.KMOD_ALT | pygame.KMOD_GUI
_PLACES = {getattr(pygame, f"KSCAN_{name.upper()}"): name for name in WINDOW_KEYS if len(name) == 1}
_SIGNS_ON_Q = ";/"  # Greek and Hebrew have these there.
_NAMES = {
    pygame.K_RETURN: "return",
    pygame.K_KP_ENTER: "return",
    # SDL calls the number pad's arrows by their digits, even with Num Lock off.
    pygame.K_KP_8: "up",
    pygame.K_KP_2: "down",
    pygame.K_KP_4: "left",
    pygame.K_KP_6: "right",
}


def _surface(image: Image.Image) -> pygame.Surface:
    return pygame.image.frombytes(image.tobytes(), image.size, "RGBX")


def _action_of(event: pygame.event.Event) -> int | None:
    """By the key's Latin letter, or by its place if it has none: a Russian layout has no B."""
    if event.key in _NAMES:
        return WINDOW_KEYS[_NAMES[event.key]]
    place = _PLACES.get(getattr(event, "scancode", 0))
    is_foreign = not 0 < event.key < 128 or (place == "q" and chr(event.key) in _SIGNS_ON_Q)
    return WINDOW_KEYS.get(place if place and is_foreign else pygame.key.name(event.key))


def _holder(event: pygame.event.Event) -> int:
    """The place, since the layout can change while a key is down."""
    return int(getattr(event, "scancode", 0) or event.key)


class Window:
    def __init__(self, scale: int | None, size: case.Size) -> None:
        pygame.display.set_caption("Pocket Patience")
        pygame.display.set_icon(_surface(case.icon()))
        self._usual_scale = scale or _USUAL_SCALE
        self._fit_round(size, scale)
        pygame.key.stop_text_input()  # Or holding A offers accents on a Mac.
        self._corner = (0, 0)
        self._holders: dict[int, int] = {}  # The action of each key that is down.
        self._is_pointing = False  # The mouse went down on the screen.
        self._scrolled = 0.0

    def _fit_round(self, size: case.Size, scale: int | None = None) -> None:
        self._screen_size = size
        self._shape = shape = case.Shape(size)
        self._width, self._height = shape.width, shape.height + shape.legend_height
        if scale is None:
            width, height = pygame.display.get_desktop_sizes()[0]
            scale = min(self._usual_scale, self._largest_scale(width * 0.95, height * 0.85))
        self._case = case.Case(scale, size)
        self._surface = pygame.display.set_mode(
            (self._width * scale, self._height * scale), pygame.RESIZABLE
        )
        self._layout_shown: object = None
        self._picture_shown: object = None

    def show(self, screen: Screen, held: frozenset[int], notice: str) -> None:
        if (screen.width, screen.height) != self._screen_size:
            self._fit_round((screen.width, screen.height))
        layout = (self._surface.get_size(), notice)
        if layout != self._layout_shown:
            self._lay_out(notice)
            self._layout_shown, self._picture_shown = layout, None
        picture = (screen.shown, screen.level, held)
        if picture != self._picture_shown:
            self._picture_shown = picture
            self._surface.blit(_surface(self._case.picture(screen, held)), self._corner)
            pygame.display.flip()

    def _largest_scale(self, width: float, height: float) -> int:
        return max(1, int(min(width / self._width, height / self._height)))

    def _lay_out(self, notice: str) -> None:
        width, height = self._surface.get_size()
        scale = self._largest_scale(width, height)
        if scale != self._case.scale:
            self._case = case.Case(scale, self._screen_size)
        left, top = (width - self._width * scale) // 2, (height - self._height * scale) // 2
        self._corner = left, top
        self._surface.fill(case.BACKDROP)
        legend = _surface(case.legend(notice, scale, self._screen_size))
        self._surface.blit(legend, (left, top + self._shape.height * scale))

    def events(self, wait_seconds: float) -> list[Event]:
        if wait_seconds and not pygame.event.peek():
            time.sleep(min(wait_seconds, 0.05))  # pygame's own wait polls every millisecond.
        return [key for event in pygame.event.get() for key in self._translate(event)]

    def _translate(self, event: pygame.event.Event) -> list[Event]:
        match event.type:
            case pygame.QUIT:
                return [KeyEvent(QUIT, True)]
            case pygame.KEYDOWN if not event.mod & _SHORTCUT_KEYS or _action_of(event) == QUIT:
                return self._press(_holder(event), _action_of(event))
            case pygame.KEYUP:
                return self._release(_holder(event))
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                return self._click(event.pos)
            case pygame.MOUSEMOTION if self._is_pointing:
                return [PointerEvent(pointer.MOVED, *self._pixel_at(event.pos))]
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                return self._release(_MOUSE) + self._stop_pointing(pointer.RELEASED, event.pos)
            case pygame.MOUSEWHEEL:
                return self._scroll(event.precise_y)
            case pygame.WINDOWFOCUSLOST:  # Their releases will go to another window.
                keys = [key for holder in list(self._holders) for key in self._release(holder)]
                return keys + self._stop_pointing(pointer.CANCELLED, self._corner)
            case pygame.WINDOWEXPOSED | pygame.WINDOWSIZECHANGED:
                self._layout_shown = None
        return []

    def _pixel_at(self, spot: tuple[int, int]) -> tuple[int, int]:
        """From the screen's corner. It may be off the screen."""
        (x, y), (left, top), scale = spot, self._corner, self._case.scale
        corner = self._shape.corner
        return (x - left) // scale - corner[0], (y - top) // scale - corner[1]

    def _click(self, spot: tuple[int, int]) -> list[Event]:
        (x, y), (width, height) = self._pixel_at(spot), self._screen_size
        if 0 <= x < width and 0 <= y < height:
            self._is_pointing = True
            return [PointerEvent(pointer.PRESSED, x, y)]
        (x, y), (left, top), scale = spot, self._corner, self._case.scale
        return self._press(_MOUSE, self._shape.action_at((x - left) / scale, (y - top) / scale))

    def _stop_pointing(self, kind: int, spot: tuple[int, int]) -> list[Event]:
        was_pointing, self._is_pointing = self._is_pointing, False
        return [PointerEvent(kind, *self._pixel_at(spot))] if was_pointing else []

    def _scroll(self, upwards: float) -> list[Event]:
        """A touchpad gives parts of a notch."""
        self._scrolled -= upwards
        notches = int(self._scrolled)
        self._scrolled -= notches
        return [PointerEvent(pointer.SCROLLED, 0, 1 if notches > 0 else -1)] * abs(notches)

    def _press(self, holder: int, action: int | None) -> list[Event]:
        if action is None or holder in self._holders:
            return []
        self._holders[holder] = action
        return [KeyEvent(action, True)]

    def _release(self, holder: int) -> list[Event]:
        action = self._holders.pop(holder, None)
        if action is None or action in self._holders.values():
            return []
        return [KeyEvent(action, False)]


@contextlib.contextmanager
def _quiet_stderr() -> Iterator[None]:
    """The C libraries that SDL tries in turn each print why they will not do."""
    sys.stderr.flush()
    kept = os.dup(2)
    try:
        with open(os.devnull, "wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)


@contextlib.contextmanager
def open_window(scale: int | None = None, size: case.Size = (128, 64)) -> Iterator[Window]:
    try:
        try:
            with _quiet_stderr():
                pygame.display.init()
            if pygame.display.get_driver() in _UNSEEN_DRIVERS and not os.getenv("SDL_VIDEODRIVER"):
                raise pygame.error("no desktop found")
            window = Window(scale, size)
        except pygame.error as error:
            advice = "`patience play --terminal` needs none"
            raise FrontEndError(f"no display to open a window on ({error}); {advice}") from None
        yield window
    finally:
        pygame.display.quit()
