"""From a profile to pins, a bus and a screen. Needed only at boot."""

from __future__ import annotations

import board
import busio
import displayio
import microcontroller

from hal.profile import BUTTONS, SPARES, SetupError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busdisplay import BusDisplay
    from fourwire import FourWire
    from i2cdisplaybus import I2CDisplayBus
    from microcontroller import Pin

    from hal.colour_screen import ColourScreen
    from hal.mono_screen import MonoScreen
    from hal.profile import Profile

_SET_SCAN = 0x36  # An LCD's MADCTL, with these bits.
_MIRROR_ROWS = 0x80
_MIRROR_COLUMNS = 0x40
_EXCHANGE = 0x20
_DRIVERS_SCAN = 0xC0  # As adafruit_st7789 leaves it.
_SMALL_MEMORIES = ("st7735", "gc9107")  # These hold 128 x 160 pixels, and the others 240 x 320.


def button_pins(profile: Profile) -> dict[str, Pin]:
    """By role, the pins that the buttons are read through."""
    roles = ("CLOCK", "DATA", "LATCH") if profile.register else BUTTONS + SPARES
    pins = {role: _pin(profile, role) for role in roles if profile.pins.get(role)}
    if not profile.free_pins:  # One pin can have two names, which only the board knows.
        seen: list[Pin] = []
        used = [role for role in profile.pins if profile.pins[role]]
        for role in used:
            pin = _pin(profile, role)
            if pin in seen:
                other = used[seen.index(pin)]
                raise SetupError("PATIENCE_%s and PATIENCE_%s name one pin" % (other, role))
            seen.append(pin)
    return pins


def _pin(profile: Profile, role: str) -> Pin:
    name = profile.pins[role] or ""
    found = getattr(board, name, None)
    if not found and name.startswith("GP"):  # Most boards do not list the chip's own names.
        found = getattr(microcontroller.pin, "GPIO" + name[2:], None)  # type: ignore[attr-defined]
    if not isinstance(found, microcontroller.Pin):
        problem = "is %s, which this board lacks" % name if name else "is not set"
        raise SetupError("PATIENCE_%s %s" % (role, problem))
    return found


def _optional_pin(profile: Profile, role: str) -> Pin | None:
    return _pin(profile, role) if profile.pins.get(role) else None


def open_screen(profile: Profile) -> MonoScreen | ColourScreen:
    if profile.colours == 2:
        from hal.mono_screen import MonoScreen
        from hal.oled import SH1106_MARGIN

        margin = {"colstart": SH1106_MARGIN} if profile.display == "sh1106" else {}
        display, i2c = _open_display(profile, **margin)
        display.rotation = (profile.mount[2] + profile.rotation) % 360
        return MonoScreen(display, profile, i2c)
    from hal.colour_screen import ColourScreen

    column, row, scan = _addressing(profile)
    lamp = _optional_pin(profile, "BACKLIGHT")
    display, _ = _open_display(
        profile, colstart=column, rowstart=row, backlight_pin=lamp, brightness=0
    )
    if scan is not None:
        display.bus.send(_SET_SCAN, bytes((scan,)))
    return ColourScreen(display, profile, (column, row))


def _addressing(profile: Profile) -> tuple[int, int, int | None]:
    """The first column and row, and the scan order, with which the controller turns the picture.

    displayio turns it in software, which pixels that are sent past it cannot afford.
    """
    column, row, turn = profile.mount
    turn = (turn + profile.rotation) % 360
    scan = _DRIVERS_SCAN if profile.driver else profile.scan
    if not turn:
        return column, row, scan
    if scan is None:
        raise SetupError("PATIENCE_ROTATION needs the profile to state its display's scan")
    columns, rows = (128, 160) if profile.display in _SMALL_MEMORIES else (240, 320)
    across, down = _MIRROR_COLUMNS, _MIRROR_ROWS
    if scan & _EXCHANGE:
        columns, rows, across, down = rows, columns, down, across
    width, height = profile.size
    if turn != 180:
        width, height, scan = height, width, scan ^ _EXCHANGE
    if turn != 270:
        column, scan = columns - width - column, scan ^ across
    if turn != 90:
        row, scan = rows - height - row, scan ^ down
    return (column, row, scan) if turn == 180 else (row, column, scan)


def _open_display(profile: Profile, **options: object) -> tuple[BusDisplay, busio.I2C | None]:
    """It sends no frame, and refreshes only when asked. `options` are for a driver."""
    if not profile.driver:
        return _builtin_display(), None
    try:
        library = __import__(profile.driver)
    except ImportError:
        raise SetupError("%s is missing: run patience flash again" % profile.driver)
    if profile.display == "st7789" and hasattr(library, "_INIT_SEQUENCE"):
        # It waits 150 ms after a reset, and 500 after waking the panel and after turning it on.
        # The chip needs 120 and 5.
        quicker = library._INIT_SEQUENCE.replace(b"\x80\x96", b"\x80\x78")
        library._INIT_SEQUENCE = quicker.replace(b"\x80\xff", b"\x80\x0a")  # type: ignore[attr-defined]
    displayio.release_displays()  # A display outlives a reload, with its bus and its pins.
    # The collector sees `wires` through a finished display, but not through its bus. This frame
    # must hold it until the driver returns, or a collection closes it and the driver hangs.
    try:
        wires, bus = _i2c(profile) if profile.bus == "i2c" else _spi(profile)
    except (TypeError, ValueError) as error:  # 9.0 cannot do without CS.
        raise SetupError("Cannot open the display's pins: %s" % error)
    display: BusDisplay = getattr(library, profile.display.upper())(
        bus, width=profile.size[0], height=profile.size[1], auto_refresh=False, **options
    )
    return display, wires if isinstance(wires, busio.I2C) else None


def _builtin_display() -> BusDisplay:
    """Never released, as only a hard reset would bring it back."""
    display: BusDisplay | None = getattr(board, "DISPLAY", None)
    if not display:
        raise SetupError("No built-in display: reset the board, or flash another profile")
    display.auto_refresh = False
    return display


def _i2c(profile: Profile) -> tuple[busio.I2C, I2CDisplayBus]:
    from i2cdisplaybus import I2CDisplayBus

    names = "SDA on %s and SCL on %s" % (profile.pins["SDA"], profile.pins["SCL"])
    try:
        i2c = busio.I2C(_pin(profile, "SCL"), _pin(profile, "SDA"), frequency=400_000)
    except RuntimeError:  # Nothing pulls the lines up, as a powered display would.
        raise SetupError("No display: check its power, " + names)
    try:
        reset = _optional_pin(profile, "RESET")
        return i2c, I2CDisplayBus(i2c, device_address=profile.address, reset=reset)
    except ValueError:
        other = profile.address ^ 1
        i2c.try_lock()
        advice = (
            'set PATIENCE_ADDRESS = "0x%X"' % other if other in i2c.scan() else "check " + names
        )
        i2c.deinit()
        raise SetupError("No display at 0x%X: %s" % (profile.address, advice))


def _spi(profile: Profile) -> tuple[busio.SPI, FourWire]:
    from fourwire import FourWire

    spi = busio.SPI(_pin(profile, "SCK"), MOSI=_pin(profile, "MOSI"))
    return spi, FourWire(
        spi,
        command=_pin(profile, "DC"),
        chip_select=_optional_pin(profile, "CS"),
        reset=_optional_pin(profile, "RESET"),
        # The default, 24 MHz, is too fast for an OLED. An ST7789 takes a write every 16 ns.
        baudrate=4_000_000 if profile.colours == 2 else 62_500_000,
    )
