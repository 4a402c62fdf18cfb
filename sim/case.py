"""A picture of the handheld. Needs no display: the window only shows what is drawn here.

Lengths are in pixels of the screen, or in pairs of them round a tall one, so that the whole
picture scales by whole numbers.
"""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont

from app.keys import DOWN, LEFT, RIGHT, UP, A, B
from sim.keys import CAPS, WINDOW_LEGEND

if TYPE_CHECKING:
    from sim.screen import Screen

Box = tuple[float, float, float, float]
Point = tuple[float, float]
Size = tuple[int, int]

BACKDROP = "#15181d"

_SMALLEST = (128, 64)
_ARMS = {UP: (0, -1), DOWN: (0, 1), LEFT: (-1, 0), RIGHT: (1, 0)}
_GOLD = "#ecd9a0"
_LIT = ("#04060a", "#3d4d5a", "#e4f4ff")  # A lit pixel at each of the screen's levels.
_DIMMED = 0.3


def _around(centre: Point, half_width: float, half_height: float | None = None) -> Box:
    (x, y), half_height = centre, half_height or half_width
    return x - half_width, y - half_height, x + half_width, y + half_height


def _lowered(box: Box, by: float) -> Box:
    return box[0], box[1] + by, box[2], box[3] + by


def _holds(box: Box, x: float, y: float) -> bool:
    return box[0] <= x < box[2] and box[1] <= y < box[3]


def _arrow(button: int, size: float = 1) -> list[Point]:
    dx, dy = (size * part for part in _ARMS[button])
    return [(2.4 * dx, 2.4 * dy), (2.3 * dy - dx, 2.3 * dx - dy), (-2.3 * dy - dx, -2.3 * dx - dy)]


class Shape:
    """Where the parts lie round a screen. Its attributes and `action_at` are in screen pixels."""

    def __init__(self, size: Size = _SMALLEST) -> None:
        self.unit = 2 if size[1] > 200 else 1
        wide, high = size[0] // self.unit, size[1] // self.unit
        self.width, self.height = (wide + 112) * self.unit, (high + 48) * self.unit
        self.legend_height = 22 * self.unit
        self.corner = (56 * self.unit, 17 * self.unit)  # The screen's.
        self.glass = (54, 15, wide + 58, high + 19)
        self.bezel = (51, 11, wide + 61, high + 23)
        self.body = (5, 4, wide + 107, high + 39)
        x, y = self.pad = (28, 18 + high / 2)
        self.centres: dict[int, Point] = {
            **{button: (x + 10 * dx, y + 10 * dy) for button, (dx, dy) in _ARMS.items()},
            A: (wide + 93.5, y - 6),
            B: (wide + 75, y + 6),
        }
        step = (wide + 104) / len(WINDOW_LEGEND)
        self.entries = [4 + step * (index + 0.5) for index in range(len(WINDOW_LEGEND))]
        self.caps: dict[int, tuple[str, Box]] = {}  # By action, from the legend's corner.
        for middle, (keys, _) in zip(self.entries, WINDOW_LEGEND, strict=True):
            width = (step - 1) / len(CAPS[keys])
            for index, (word, action) in enumerate(CAPS[keys]):
                left = middle - (step - 1) / 2 + index * width
                self.caps[action] = word, (left + 0.4, 0.3, left + width - 0.4, 6.7)

    def reach(self, button: int) -> Box:
        """Where a click finds the button, and all that changes when it is pressed."""
        x, y = self.centres[button]
        return _around((x * self.unit, y * self.unit), (5 if button in _ARMS else 9) * self.unit)

    def action_at(self, x: float, y: float) -> int | None:
        """That of a button, or of a key cap in the legend."""
        for button in self.centres:
            if _holds(self.reach(button), x, y):
                return button
        spot = x / self.unit, (y - self.height) / self.unit
        return next((action for action, (_, box) in self.caps.items() if _holds(box, *spot)), None)


class _Pen:
    """Draws at twice the final size, since Pillow's shapes have hard edges."""

    def __init__(self, image: Image.Image, scale: int) -> None:
        self.image = image
        self.unit = 2 * scale
        self.draw = ImageDraw.Draw(image)

    def rounded(self, box: Box, radius: float, colour: str) -> None:
        edges = [round(edge * self.unit) for edge in box]
        self.draw.rounded_rectangle(edges, round(radius * self.unit), colour)

    def disc(self, centre: Point, radius: float, colour: str) -> None:
        self.draw.ellipse([edge * self.unit for edge in _around(centre, radius)], colour)

    def polygon(self, origin: Point, corners: Sequence[Point], colour: str) -> None:
        x, y = origin
        self.draw.polygon(
            [((x + dx) * self.unit, (y + dy) * self.unit) for dx, dy in corners], colour
        )

    def text(self, at: Point, text: str, size: float, colour: str, bold: bool = False) -> None:
        font = ImageFont.load_default(size * self.unit)
        spot = (at[0] * self.unit, at[1] * self.unit)
        self.draw.text(spot, text, colour, font, "mm", stroke_width=self.unit // 7 * bold)

    def finished(self) -> Image.Image:
        return self.image.reduce(2)


def _new_pen(shape: Shape, height: int, scale: int, colour: str) -> _Pen:
    image = Image.new("RGBA", (shape.width * 2 * scale, height * 2 * scale), colour)
    return _Pen(image, scale * shape.unit)


def _draw_suit(pen: _Pen, suit: str, x: float, y: float, colour: str = _GOLD) -> None:
    if suit == "diamond":
        pen.polygon((x, y), [(0, -2.3), (1.8, 0), (0, 2.3), (-1.8, 0)], colour)
        return
    if suit == "club":
        for dx, dy in ((0, -1.1), (-1.1, 0.5), (1.1, 0.5), (0, 0)):
            pen.disc((x + dx, y + dy), 1.05, colour)
    else:
        down = 1 if suit == "heart" else -0.9
        for dx in (-1, 1):
            pen.disc((x + dx, y - 0.8 * down), 1.1, colour)
        pen.polygon(
            (x, y),
            [(-1.9, -0.1 * down), (0, -0.8 * down), (1.9, -0.1 * down), (0, 2.3 * down)],
            colour,
        )
    if suit != "heart":
        pen.polygon((x, y), [(0, 0), (0.8, 2.4), (-0.8, 2.4)], colour)


def _draw_body(pen: _Pen, shape: Shape) -> None:
    left, top, right, bottom = shape.body
    middle = (left + right) / 2
    pen.rounded(_lowered(shape.body, 3), 20, "#0a3527")
    pen.rounded(shape.body, 20, "#3b9a78")
    pen.rounded((left + 0.3, top + 0.8, right - 0.3, bottom), 20, "#17694e")
    pen.rounded(_lowered(shape.bezel, 0.7), 5, "#3b9a78")
    pen.rounded(shape.bezel, 5, "#10141a")
    pen.rounded(shape.glass, 1, _LIT[0])
    pen.text((middle, bottom - 8), "P O C K E T    P A T I E N C E", 4.6, _GOLD, bold=True)
    for suit, x in (("club", -52), ("diamond", -45), ("heart", 45), ("spade", 52)):
        _draw_suit(pen, suit, middle + x, bottom - 8)
    pen.disc(shape.pad, 19, "#125840")
    for button in (A, B):
        pen.disc(shape.centres[button], 9.6, "#125840")
    for x in (left + 15, right - 15):
        for y in (top + 13, bottom - 13):
            pen.disc((x, y), 1.7, "#0d4533")
            pen.rounded(_around((x, y), 1.1, 0.2), 0, "#3b9a78")


def _draw_buttons(pen: _Pen, shape: Shape, pressed: bool) -> None:
    for drop, colour in ((1.3, "#090b0e"), (0, "#272c34")):
        for half_sizes in ((15, 5), (5, 15)):
            pen.rounded(_lowered(_around(shape.pad, *half_sizes), drop), 1.6, colour)
    pen.disc(shape.pad, 2.6, "#1d2127")
    for button in _ARMS:
        if pressed:
            pen.rounded(_around(shape.centres[button], 4.6), 1.4, "#0e1014")
        pen.polygon(shape.centres[button], _arrow(button), "#ffd34d" if pressed else "#aab2bf")
    for button, letter in ((A, "A"), (B, "B")):
        x, y = shape.centres[button]
        pen.disc((x, y + 0.7), 7.8, "#5e1418")
        face = (x, y + (0.6 if pressed else -0.6))
        pen.disc(face, 7.6, "#8f1f25" if pressed else "#ea6a68")
        pen.disc((x, face[1] + 0.3), 7.2, "#8f1f25" if pressed else "#cf3a3f")
        pen.text(face, letter, 8, "#ffd34d" if pressed else "#fff4ec", bold=True)


class Case:
    """The handheld at one scale. All but the screen is drawn once."""

    def __init__(self, scale: int, size: Size = _SMALLEST, backdrop: str = BACKDROP) -> None:
        self.scale = scale
        self.shape = shape = Shape(size)
        pen = _new_pen(shape, shape.height, scale, backdrop)
        _draw_body(pen, shape)
        faces = []
        for pressed in (False, True):
            layer = _Pen(pen.image.copy(), scale * shape.unit)
            _draw_buttons(layer, shape, pressed)
            faces.append(layer.finished())
        self._released, self._pressed = faces

    def _oled(self, screen: Screen) -> Image.Image:
        pixels = screen.image().convert("L")
        size = (screen.width * self.scale, screen.height * self.scale)
        glow = pixels.filter(ImageFilter.BoxBlur(1)).point(lambda value: value // 12)
        light = ImageChops.lighter(
            pixels.resize(size, Image.Resampling.NEAREST),
            glow.resize(size, Image.Resampling.BILINEAR),
        )
        oled = Image.new("RGBA", size, _LIT[0])
        oled.paste(_LIT[screen.level], mask=light)
        return oled

    def _lcd(self, screen: Screen) -> Image.Image:
        backlight = (0, _DIMMED, 1)[screen.level]
        return screen.image(self.scale).point(lambda value: round(value * backlight))

    def picture(self, screen: Screen, held: Collection[int] = ()) -> Image.Image:
        image = self._released.copy()
        for button in self.shape.centres.keys() & held:  # The case has no spare buttons.
            left, top, right, bottom = (
                round(edge * self.scale) for edge in self.shape.reach(button)
            )
            image.paste(self._pressed.crop((left, top, right, bottom)), (left, top))
        panel = self._oled(screen) if screen.colours == 2 else self._lcd(screen)
        image.paste(panel, (self.shape.corner[0] * self.scale, self.shape.corner[1] * self.scale))
        return image


def legend(notice: str, scale: int, size: Size = _SMALLEST) -> Image.Image:
    """The strip under the handheld: key caps over their meanings, then a line for news."""
    shape = Shape(size)
    pen, width = _new_pen(shape, shape.legend_height, scale, BACKDROP), shape.width / shape.unit
    for action, (word, box) in shape.caps.items():
        middle = ((box[0] + box[2]) / 2, 3.5)
        pen.rounded(box, 1.5, "#2b313b")
        if word:
            pen.text(middle, word, 3.5, "#f2f4f8")
        else:
            pen.polygon(middle, _arrow(action, 0.65), "#f2f4f8")
    for x, (_, meaning) in zip(shape.entries, WINDOW_LEGEND, strict=True):
        pen.text((x, 10), meaning, 3.3, "#a9b2c0")
    pen.text((width / 2, 17.5), notice, 3.3, "#ffd34d")
    return pen.finished()


def icon(side: int = 64) -> Image.Image:
    """A card on felt, within the middle circle that a home screen may cut out."""
    pen = _Pen(Image.new("RGBA", (1024, 1024), "#18794a"), 32)
    pen.rounded((4.5, 3.5, 11.9, 13.1), 0.9, "#085131")
    pen.rounded((4.3, 3.2, 11.7, 12.8), 0.9, "#ffffff")
    _draw_suit(pen, "spade", 8, 7.9, "#101018")
    return pen.image.resize((side, side), Image.Resampling.BOX)


def portrait(screen: Screen, scale: int = 4) -> Image.Image:
    """The handheld showing `screen`, on a clear background."""
    return Case(scale, (screen.width, screen.height), "#00000000").picture(screen)
