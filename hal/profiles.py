"""The handhelds that the firmware knows, as data. Imports no hardware, so a desktop can read it.

`patience flash` installs only the row that a board needs.
"""

from __future__ import annotations

from hal.profile import BUTTONS, SPARES, Profile, Supply

__all__ = ["BUTTONS", "PROFILES", "Profile", "default_profile"]

PROFILES: dict[str, Profile] = {}


def _pins(roles: tuple[str, ...], prefix: str, *ends: int | str | None) -> dict[str, str | None]:
    return {role: None if end is None else prefix + str(end) for role, end in zip(roles, ends)}


def default_profile(board_id: str) -> str | None:
    """The name of the plainest profile for a board, which is the shortest, or None."""
    names = [name for name in PROFILES if board_id in PROFILES[name].board_ids]
    return min(names, key=len) if names else None


# Boards that the owner wires to an OLED.

_KEYS = BUTTONS + SPARES
_I2C = ("SDA", "SCL", "RESET")
_SPI = ("SCK", "MOSI", "CS", "DC", "RESET")
_PICO_IDS = (
    "raspberry_pi_pico",
    "raspberry_pi_pico_w",
    "raspberry_pi_pico2",
    "raspberry_pi_pico2_w",
)
_PICO_HEADER = tuple("GP%d" % number for number in range(29) if not 23 <= number <= 25)
_PICO_SUPPLY = Supply("VOLTAGE_MONITOR", 3, "VBUS_SENSE", drop=250)
_PICO_KEYS = (10, 11, 12, 13, 14, 15, None, None, None)
_PICO_PINS = {
    "i2c": _pins(_I2C + _KEYS, "GP", 4, 5, None, *_PICO_KEYS),
    "spi": _pins(_SPI + _KEYS, "GP", 18, 19, 17, 20, 21, *_PICO_KEYS),
}
_CUSTOM_IDS = ("adafruit_feather_rp2040", "seeeduino_xiao_rp2040", "waveshare_rp2040_zero")
_CUSTOM_PINS: dict[str, dict[str, str | None]] = {
    "i2c": dict(dict.fromkeys(_I2C + _KEYS), SDA="SDA", SCL="SCL"),
    "spi": dict(dict.fromkeys(_SPI + _KEYS), SCK="SCK", MOSI="MOSI"),
}

for _suffix, _display, _bus in (
    ("", "ssd1306", "i2c"),
    ("-spi", "ssd1306", "spi"),
    ("-sh1106", "sh1106", "i2c"),
    ("-sh1106-spi", "sh1106", "spi"),
):
    _wired_to = ", %s on %s" % (_display.upper(), _bus.upper())
    for _name, _title, _ids in (
        ("pico", "Raspberry Pi Pico", _PICO_IDS[:1]),
        ("pico-w", "Raspberry Pi Pico W", _PICO_IDS[1:2]),
        ("pico-2", "Raspberry Pi Pico 2", _PICO_IDS[2:]),
    ):
        PROFILES[_name + _suffix] = Profile(
            _title + _wired_to,
            _ids,
            _display,
            _bus,
            _PICO_PINS[_bus],
            _PICO_HEADER,
            supply=_PICO_SUPPLY,
            cells="alkaline",
        )
    # With no free pins listed, settings.toml may name any.
    PROFILES["custom" + _suffix] = Profile(
        "Any RP2040 or RP2350 board" + _wired_to,
        _CUSTOM_IDS,
        _display,
        _bus,
        _CUSTOM_PINS[_bus],
        (),
    )

# Waveshare's hats. Deep sleep would let go of the backlight's pin, which could light it.

_HAT = _SPI + ("BACKLIGHT",) + _KEYS
PROFILES["pico-lcd-1.3"] = Profile(
    "Raspberry Pi Pico with Waveshare's Pico-LCD-1.3",
    _PICO_IDS,
    "st7789",
    "spi",
    _pins(_HAT, "GP", 10, 11, 9, 8, 12, 13, 2, 18, 16, 20, 15, 17, 21, 19, 3),
    _PICO_HEADER,
    size=(240, 240),
    mount=(0, 80, 270),
    hibernates=False,
    supply=_PICO_SUPPLY,
    cells="alkaline",
)
PROFILES["pico-lcd-1.14"] = Profile(
    "Raspberry Pi Pico with Waveshare's Pico-LCD-1.14",
    _PICO_IDS,
    "st7789",
    "spi",
    _pins(_HAT, "GP", 10, 11, 9, 8, 12, 13, 2, 18, 16, 20, 15, 17, 3, None, None),
    _PICO_HEADER,
    size=(240, 135),
    mount=(53, 40, 270),
    hibernates=False,
    supply=_PICO_SUPPLY,
    cells="alkaline",
)

# Ready-made boards.

PROFILES["macropad"] = Profile(
    "Adafruit MacroPad RP2040",
    ("adafruit_macropad_rp2040",),
    "sh1106",
    "builtin",
    _pins(_KEYS, "KEY", 2, 5, 4, 6, 12, 10, 1, 3, 11),
    tuple("KEY%d" % number for number in range(1, 13)),
)
PROFILES["picosystem"] = Profile(
    "Pimoroni PicoSystem",
    ("pimoroni_picosystem",),
    "st7789",
    "builtin",
    _pins(_KEYS, "SW_", "UP", "DOWN", "LEFT", "RIGHT", "A", "B", "Y", "X", None),
    (),
    size=(240, 240),
    scan=0x04,
    straps=("SW_X",),
    supply=Supply("BAT_SENSE", 3, "VBUS_DETECT"),
)
PROFILES["thumby-color"] = Profile(
    "TinyCircuits Thumby Color",
    ("tinycircuits_thumby_color",),
    "gc9107",
    "builtin",
    _pins(_KEYS, "BUTTON_", *(BUTTONS + ("MENU", "BUMPER_LEFT", "BUMPER_RIGHT"))),
    (),
    size=(128, 128),
    scan=0x00,
    supply=Supply("VOLTAGE_MONITOR", 2),
)
PROFILES["ugame22"] = Profile(
    "uGame 22",
    ("ugame22",),
    "ili9341",
    "builtin",
    _pins(_KEYS, "BUTTON_", "UP", "DOWN", "LEFT", "RIGHT", "O", "X", "Z", None, None),
    (),
    size=(320, 240),
    scan=0x38,
    dims=False,
)
_BADGE_PINS = _pins(("CLOCK", "DATA", "LATCH"), "BUTTON_", "CLOCK", "OUT", "LATCH")
PROFILES["pybadge"] = Profile(
    "Adafruit PyBadge, PyBadge LC or EdgeBadge",
    ("pybadge",),
    "st7735",
    "builtin",
    _BADGE_PINS,
    (),
    size=(160, 128),
    scan=0xA0,
    register=("B", "A", "MENU", "HINT", "RIGHT", "DOWN", "UP", "LEFT"),
    always_erases=True,
    supply=Supply("A6", 2),
)
PROFILES["pygamer"] = Profile(
    "Adafruit PyGamer",
    ("pygamer",),
    "st7735",
    "builtin",
    _BADGE_PINS,
    (),
    size=(160, 128),
    scan=0xA0,
    register=("B", "A", "MENU", "HINT"),
    stick=("JOYSTICK_X", "JOYSTICK_Y"),
    always_erases=True,
    supply=Supply("A6", 2),
)
