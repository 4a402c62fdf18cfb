"""What the app may rely on from a board. Only type checkers import this file.

`hal/` keeps the contract on CircuitPython and `sim/` on a desktop.
"""

from __future__ import annotations

from io import BufferedReader
from typing import Protocol


class Screen(Protocol):
    """Pixels, each holding an ink: a number below `colours`. It is one of the two kinds below."""

    width: int
    height: int
    colours: int  # 2 or 16.
    dims: bool  # Whether the light has levels between off and full.
    brightness: int  # The percent that `light(2)` gives, from its next call on.

    def set_art(self, file: BufferedReader) -> bytes:
        """Take a file of pictures, and give its index: a record for each, counted by a first byte.

        A record starts with a width and a height, and ends with an offset in the file, high byte
        first. The screen closes the file. A board reads it as it draws, to spare its heap.
        """

    def set_font(self, file: BufferedReader) -> bytes:
        """Take the 95 letters from " " to "~" likewise, and give their cell's width and height."""

    def fill(self, x: int, y: int, width: int, height: int, ink: int) -> None:
        """Paint a rectangle. Like all painting, it is clipped on all sides. Never allocates."""

    def write(self, text: str, x: int, y: int, ink: int) -> None:
        """Paint a line from its first cell's top left corner. A letter the font lacks is a "?"."""

    def show(self) -> None:
        """The picture is complete. The panel is dark until the first one."""

    def light(self, level: int) -> None:
        """0 turns the panel off, 1 dims it and 2 is `brightness`. The picture is kept."""


class MonoScreen(Screen, Protocol):
    """A whole frame. `show` sends one rectangle around all that was painted since the last.

    A picture is pixels as `stamp` takes them. Its record has four bytes, and the largest is last.
    A font has no index: after a cell's width and height comes each letter in ink 0 and then in 1.
    """

    def clear(self, ink: int = 0) -> None:
        """Paint every pixel, and take the headline away."""

    def stamp(self, pixels: bytes, x: int, y: int, width: int, height: int) -> None:
        """Paint the first `width` x `height` bytes, column by column: an ink, or 255 to skip.

        Never allocates, but is slow if any edge but the right one clips it.
        """

    def sprite(self, index: int, x: int, y: int) -> None:
        """Stamp a picture."""

    def headline(self, text: str, x: int, y: int, ink: int, scale: int) -> None:
        """Float one enlarged line over the pixels. It replaces the one before.

        A board with heap to spare loads `adafruit_display_text` for it, which takes 90 ms.
        """

    def keep(self) -> None:
        """Copy the pixels aside."""

    def restore(self) -> None:
        """Like `clear`, but to the pixels last kept."""


class ColourScreen(Screen, Protocol):
    """No frame, but one small tile: `begin` it, paint in the screen's coordinates, and `send` it.

    A picture or a letter is a shape: rectangles, painted in order, which the third of its record's
    five bytes counts. Each is a left, top, right, bottom and ink, where 16 is the caller's ink.
    If the byte after the index is 1, copies of some shapes follow their rectangles: rows of RGB565
    with the high byte first, in which 0 is clear.
    """

    animates: bool  # Somebody is watching, so motion is worth its time.
    finger: int  # The height that a menu's row needs if it is to be tapped, or 0.

    def set_palette(self, colours: tuple[int, ...]) -> None:
        """Give each ink its 0xRRGGBB."""

    def set_tile(self, width: int) -> int:
        """Choose the tile's width, which is even, and learn the most rows that it can have now."""

    def begin(self, x: int, y: int, height: int, ink: int) -> None:
        """Lay the tile down, wholly on the screen, and fill it."""

    def stripes(self, x: int, y: int, width: int, height: int, step: int, ink: int) -> None:
        """Paint a rectangle's first row, and each `step` rows after it."""

    def shape(self, index: int, x: int, y: int, ink: int, rows: int = 255) -> None:
        """Paint a picture, or its top rows. Never allocates."""

    def picture(self, index: int, x: int, y: int, ink: int, copy: int, rows: int = 255) -> None:
        """The same but quicker, given which of its copies, from 0, is in this ink."""

    def send(self) -> None:
        """Put the tile on the panel."""

    def flood(self, x: int, y: int, width: int, height: int, ink: int) -> None:
        """Fill a rectangle of the panel itself, wholly on the screen. The tile is lost."""

    def headline(self, text: str, x: int, y: int, ink: int, scale: int, paper: int) -> None:
        """Put one enlarged line on the panel itself. It is as slow as a `MonoScreen`'s."""


class Buttons(Protocol):
    """Buttons are numbered 0 to 5: up, down, left, right, A, B. Events arrive debounced.

    Spare buttons, where a board has them, are 6 for the menu, 7 for a hint and 8 for redo.
    """

    when: int  # `Board.ticks` at which the event last polled happened.

    def poll(self) -> int:
        """The oldest unread event. Never waits or allocates.

        A press is the button's number and a release is that plus 16. -1 means that there is
        none. -2 means that events were lost: take all buttons as released.
        """


class Pointer(Protocol):
    """One finger, or a mouse and its main button."""

    def poll(self) -> tuple[int, int, int] | None:
        """The oldest unread event, if any: a kind, and then x and y in the screen's pixels.

        0 is a press, 1 a move while pressed, which may leave the screen, and 2 a release. 3 ends a
        press that is to do nothing. 4 is a turn of a wheel, with a y of 1 for down or -1 for up.
        """


class Storage(Protocol):
    """A journal of 4,096 bytes or more, where unwritten ones read 0xFF, and two banks of 56 KB.

    A write that returns has been read back. One that fails raises OSError: with EROFS while a
    computer has the drive, and ENOENT if the drive has not been prepared. A power cut in a write
    can spoil only what is said here.
    """

    def journal(self) -> bytes | bytearray: ...

    def append(self, start: int, data: bytes) -> None:
        """Add to the journal, over unwritten bytes only. A cut can spoil any part of `data`."""

    def begin_journal(self, data: bytes) -> None:
        """Replace the journal with one that holds only `data`. A cut can spoil both."""

    def unlock(self) -> None:
        """Get ready for `write`."""

    def read(self, bank: int, start: int, end: int) -> bytes:
        """What was never written may come back short, or as any bytes."""

    def write(self, bank: int, start: int, data: bytes | memoryview) -> None:
        """Whole blocks of 512 bytes. A cut can spoil that bank. What is there is not rewritten."""


class Board(Protocol):
    cold_start: bool  # Power has just come on: this is no reload, and no waking.
    version: str  # The firmware's.

    @property
    def screen(self) -> Screen: ...

    @property
    def buttons(self) -> Buttons: ...

    @property
    def pointer(self) -> Pointer | None: ...

    @property
    def storage(self) -> Storage | None:
        """None where there is nowhere to save."""

    def ticks(self) -> int:
        """Milliseconds, wrapping at 2**29, and 65,536 short of it at power-on. Never allocates."""

    def entropy(self) -> int:
        """Thirty unpredictable bits."""

    def rest(self) -> None:
        """Let some 10 ms pass: the app has nothing to do."""

    def sleep(self) -> None:
        """Save power until a button is pressed; it may return sooner.

        The press that ends a sleep is polled like any other, even if it was very short.
        """

    def hibernate(self) -> None:
        """Sleep deeply until a press resets the board. One that could not wake returns at once."""

    def withholds_drive(self) -> bool:
        """Whether a computer is attached, and may only read the drive."""

    def hand_over_drive(self) -> None:
        """Stop the game, and let a computer write the drive. Returns only if none is attached."""

    def take_drive(self) -> None:
        """Restart, with the drive kept from any computer."""

    def battery(self) -> int:
        """The charge left, in percent, or -1 where it is unknown."""

    def free_heap(self) -> int:
        """Bytes free, which are fewer until garbage is collected, or 0 where that means nothing."""

    def report(self, error: BaseException) -> None:
        """Print an unexpected exception on the console."""
