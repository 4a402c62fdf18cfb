"""A display's light: an OLED's contrast, or an LCD's backlight. Each screen starts from this."""

from __future__ import annotations

import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busdisplay import BusDisplay

    from hal.profile import Profile

# Not the drivers' sleep(): a built-in display has none, and the SH1106's passes a list where a
# board wants bytes.
_OLED_OFF = 0xAE
_OLED_ON = 0xAF
_SSD1306_PUMP = b"\x8d\x10\x14"  # The command, and its values for off and on.
_SH1106_PUMP = b"\xad\x8a\x8b"
_LCD_SLEEP = 0x10
_LCD_WAKE = 0x11
_DIM_PERCENT = 3

LETTERS = 95  # In a font, from the space on.
QUERY = 31  # The one that stands for any other.


def codes_of(text: str) -> bytes:
    """A byte for each letter. A board would keep each one-letter string for good."""
    codes = text.encode()
    return codes if len(codes) == len(text) else bytes([min(ord(each), 127) for each in text])


class Lamp:
    def __init__(self, display: BusDisplay, profile: Profile) -> None:
        self.display = display
        display.root_group = None  # type: ignore[assignment]
        self.width = display.width
        self.height = display.height
        self.colours = profile.colours
        self.dims = profile.dims
        self.brightness = 100
        self.level = 2
        self.pump = _SH1106_PUMP if profile.display == "sh1106" else _SSD1306_PUMP
        self.awake: bool | None = None  # A reload can find the panel in either state.
        self.blank = True  # It stays dark while the panel holds noise or the console.
        if self.colours == 2:
            self._run_oled(self.pump[1])
        elif self.dims:
            display.brightness = 0

    def show(self) -> None:
        if self.blank:
            self.blank = False
            self.light(self.level)

    def light(self, level: int) -> None:
        self.level = level
        if self.blank:
            return
        if self.dims:
            percent = self.brightness if level == 2 else level * _DIM_PERCENT
            self.display.brightness = percent / 100
        if self.awake == (level > 0):
            return
        self.awake = level > 0
        if self.colours > 2:
            self.display.bus.send(_LCD_WAKE if level else _LCD_SLEEP, b"")
            time.sleep(0.005 if level else 0.12)  # It takes no command sooner.
        elif level:
            self._run_oled(self.pump[2])
        else:
            self.display.bus.send(_OLED_OFF, b"")

    def _run_oled(self, pump: int) -> None:
        """Without its charge pump, it runs dark. The pump may change only while it is off."""
        for command in (_OLED_OFF, self.pump[0], pump, _OLED_ON):
            self.display.bus.send(command, b"")
