"""The table of a board's native modules. The smallest are made here."""

from __future__ import annotations

import os

from . import alarm, analogio, bitmaptools, busdisplay, busio, digitalio, displayio, fontio, keypad
from .chip import Pin, Reset, chip
from .displaybus import FourWire, I2CDisplayBus

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

SAVES = "/pocket-patience/saves.dat"

# Enough of what a board sends its own display before any Python runs: upright, and on.
_OLED_INIT = b"\xa1\x00\xc8\x00\xaf\x00"
_LCD_INIT = b"\x11\x00\x3a\x01\x55\x21\x00\x29\x00"


class Module:
    def __init__(self, **members: object) -> None:
        for name, member in members.items():
            setattr(self, name, member)


def display_modules(spec: dict[str, Any]) -> dict[str, Any]:
    return {
        "bitmaptools": bitmaptools,
        "busdisplay": busdisplay,
        "displayio": displayio,
        "fontio": fontio,
        "fourwire": Module(FourWire=FourWire),
        "i2cdisplaybus": Module(I2CDisplayBus=I2CDisplayBus),
        "terminalio": Module(FONT=fontio.BuiltinFont(spec["font"])),
    }


def hardware_modules(spec: dict[str, Any]) -> dict[str, Any]:
    seed = [spec["seed"]]

    def urandom(count: int) -> bytes:
        noise = bytearray(count)
        for index in range(count):
            seed[0] = (seed[0] * 75 + 74) % 65537
            noise[index] = seed[0] & 255
        return bytes(noise)

    def getenv(key: str, default: object = None) -> object:
        value = spec["settings"].get(key, default)
        if value is False:
            raise ValueError("invalid syntax for integer")
        return value

    def stat(path: str) -> Any:
        if path != SAVES:
            return os.stat(path)
        with chip.drive.open("rb"):
            return (0, 0, 0, 0, 0, 0, chip.drive.size)

    def reset() -> None:
        raise Reset

    alarm.sleep_memory = chip.sleep_memory
    gpio = {number: Pin(f"GPIO{number}", number) for number in range(30 * chip.is_rp2)}
    chip_pins = Module(**{pin.name: pin for pin in gpio.values()})
    named = {}
    for name, number in spec["pins"].items():
        named[name] = gpio.setdefault(number, Pin(name, number))
        if named[name].name.startswith("GPIO"):
            named[name].name = name
    return {
        "__future__": Module(annotations=True),
        "alarm": alarm,
        "analogio": analogio,
        "board": Module(board_id=spec["board_id"], **named),
        "busio": busio,
        "digitalio": digitalio,
        "keypad": keypad,
        "microcontroller": Module(
            Pin=Pin,
            pin=chip_pins,
            nvm=chip.nvm,
            reset=reset,
            on_next_reset=lambda mode: setattr(chip, "next_mode", mode),
            RunMode=Module(SAFE_MODE="SAFE_MODE"),
        ),
        "os": Module(
            getenv=getenv,
            urandom=urandom,
            stat=stat,
            listdir=os.listdir,
            sep="/",
            sync=chip.drive.sync,
        ),
        "storage": Module(getmount=lambda path: chip.drive, remount=chip.drive.remount),
        "supervisor": Module(
            ticks_ms=chip.ticks_ms,
            runtime=Module(run_reason="STARTUP", autoreload=True, usb_connected=False),
            RunReason=Module(STARTUP="STARTUP", AUTO_RELOAD="AUTO_RELOAD"),
        ),
        "time": Module(sleep=chip.sleep, monotonic=lambda: (chip.now - chip.started) / 1000),
        "usb_hid": Module(disable=lambda: None),
        "usb_midi": Module(disable=lambda: None),
    }


def builtin_display(modules: dict[str, Any], glass: list[int]) -> object:
    """`board.DISPLAY`: an LCD with this glass, or else a MacroPad's SH1106."""
    pins = {role: Pin(role, number) for role, number in chip.wires.items()}
    spi = busio.SPI(pins["SCK"], pins["MOSI"])
    bus = modules["fourwire"].FourWire(
        spi,
        command=pins["DC"],
        chip_select=pins["CS"],
        baudrate=24_000_000 if glass else 10_000_000,
    )
    if glass:
        return modules["busdisplay"].BusDisplay(
            bus,
            b"\x36\x01" + bytes(glass[4:5] or [0]) + _LCD_INIT,
            width=glass[0],
            height=glass[1],
            backlight_pin=pins.get("BACKLIGHT"),
        )
    return modules["busdisplay"].BusDisplay(
        bus,
        _OLED_INIT,
        width=128,
        height=64,
        colstart=2,
        color_depth=1,
        grayscale=True,
        pixels_in_byte_share_row=False,
        data_as_commands=True,
        single_byte_bounds=True,
        brightness_command=0x81,
        SH1107_addressing=True,
    )
