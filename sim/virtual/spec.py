"""Describes a handheld's hardware in plain data, which either interpreter can be given."""

import functools
import importlib.util
import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from hal.config import SetupError, read_config
from hal.profiles import PROFILES, Profile, default_profile
from hal.storage import PATH
from sim.board_saves import blank_file
from sim.virtual.builds import BUILDS, HATS, Build
from sim.virtual.native.chip import make_panel
from sim.virtual.native.lcd import Lcd
from sim.virtual.native.panel import Panel

LIBRARIES = (
    "adafruit_display_text",
    "adafruit_displayio_sh1106",
    "adafruit_displayio_ssd1306",
    "adafruit_st7789",
)
_BLANK = b"blank"


def describe(
    folder: Path,
    profile: str,
    *,
    settings: str | None = None,
    wires: Mapping[str, int] | None = None,
    pressed_high: bool | None = None,
    address: int = 0x3C,
    panel: bool = True,
    held: str = "",
    nvm: bytes | None = _BLANK,
    file: bytes | None = None,
    file_pieces: int = 1,
    computer: bool = False,
    volts: float = 0,
    usb: bool = False,
    version: tuple[int, int, int] = (9, 2, 8),
    board_id: str = "",
    font: bool = True,
    draws: bool = True,
    seed: int = 1,
) -> dict[str, Any]:
    """The hardware of a profile, with changes.

    `settings` is the text of settings.toml, in place of the folder's. `wires` moves roles, such
    as "SDA" or "A", to other GPIO numbers, and `pressed_high` wires the buttons to 3.3 V. A
    `custom` board is otherwise wired as its settings say. `held` names buttons that are down at
    power-on. `volts` fits a battery, and `usb` plugs a charger in too. Some languages' builds have
    no `font`. `nvm` and `file` hold the saves; the folder's own file is read and never written.
    A `computer` has the drive mounted.
    """
    if settings is None:
        settings = _text(folder / "settings.toml")
    environment = _environment(settings, version)
    hardware = PROFILES[profile]
    if profile.startswith("custom"):
        with suppress(SetupError):
            hardware = read_config(lambda key: environment.get(key), profile)
    board_id = board_id or _board_id(folder, hardware)
    build = BUILDS.get(board_id) or _imagined(hardware)
    hat_wires, glass = HATS.get(profile, ({}, build.glass))
    if nvm is _BLANK:
        nvm = b"\xff" * (4096 if build.chip.startswith("rp2") else 8192)
    if file is None and is_flashed(folder):
        saves = folder / PATH.lstrip("/")
        file = saves.read_bytes() if saves.exists() else b""
    elif file is None:
        file = blank_file(not build.chip.startswith("rp2"))
    needs_telling = not is_flashed(folder) and profile != default_profile(hardware.board_ids[0])
    return {
        "address": address,
        "board_id": board_id,
        "builtin_display": hardware.bus == "builtin",
        "chip": build.chip,
        "computer": computer,
        "draws": draws,
        "file": file.rstrip(b"\xff").hex(),
        "file_pieces": file_pieces,
        "file_size": len(file),
        "font": _font() if draws else "",
        "glass": glass or (hardware.size if hardware.colours > 2 else ()),
        "held": held.split(),
        "installed": profile if needs_telling else "",
        "lacks": build.lacks + (() if font else ("fontio", "terminalio")),
        "nvm": nvm.hex() if nvm else "",
        "panel": hardware.display if panel else "",
        "pins": build.pins,
        "pressed_high": hardware.pressed if pressed_high is None else pressed_high,
        "register": build.register,
        "seed": seed,
        "sensing": build.sensing,
        "settings": environment,
        "settings_text": settings,
        "usb": usb,
        "version": version,
        "volts": volts,
        "wires": {**_wired(hardware, build), **build.wires, **hat_wires, **(wires or {})},
    }


def panel_for(profile: str) -> Panel | Lcd:
    """The model of a profile's display, for bytes that come from elsewhere."""
    return make_panel(describe(Path(), profile, settings="", draws=False))


def _text(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace") if path.exists() else ""


def _board_id(folder: Path, hardware: Profile) -> str:
    """The drive's own, if the profile is for that board."""
    found = re.search(r"Board ID:(\S+)", _text(folder / "boot_out.txt"))
    return found[1] if found and found[1] in hardware.board_ids else hardware.board_ids[0]


def _imagined(hardware: Profile) -> Build:
    """An RP2040 board that has just the pins which its profile names."""
    names = {*hardware.free_pins, *filter(None, hardware.pins.values())}
    pins = {name: int(digits[0]) for name in names if (digits := re.findall(r"\d+", name))}
    spare = [number for number in range(30) if number not in pins.values()]
    pins |= dict(zip(sorted(names - set(pins)), spare, strict=False))
    builtin = {"SCK": 34, "MOSI": 35, "DC": 36, "CS": 37, "BACKLIGHT": 38}
    return Build("rp2040", pins, builtin if hardware.bus == "builtin" else {})


def _wired(hardware: Profile, build: Build) -> dict[str, int]:
    pins = {f"GP{number}": number for number in range(30)} | build.pins
    return {role: pins[name] for role, name in hardware.pins.items() if name and name in pins}


def is_flashed(folder: Path) -> bool:
    return (folder / "boot_out.txt").exists()


def installed(name: str) -> Path:
    """The file or folder of a package on this computer, without importing it."""
    found = importlib.util.find_spec(name)
    if not found or not found.origin:
        raise ImportError(f"{name} is not installed")
    return Path(found.origin).parent if found.submodule_search_locations else Path(found.origin)


def _environment(text: str, version: tuple[int, int, int]) -> dict[str, str | int]:
    """What `os.getenv` gives for each key before the first table. False stands for an error."""
    values: dict[str, str | int] = {}
    for line in re.split(r"(?m)^\s*\[", text)[0].splitlines():
        if pair := re.fullmatch(r'\s*(\w+)\s*=\s*(?:"(.*?)"|(.*?))\s*(?:#.*)?', line):
            key, quoted, bare = pair.groups()
            if quoted is not None or version >= (10, 2):
                values.setdefault(key, bare if quoted is None else quoted)
            else:
                whole = re.fullmatch(r"[+-]?(0|[1-9]\d*|0x[0-9a-fA-F]+)", bare)
                values.setdefault(key, int(bare, 0) if whole else False)
    return values


@functools.cache
def _font() -> str:
    """ASCII side by side, a byte a pixel, in hex. Boards are built from the same file."""
    text = (installed("displayio") / "resources" / "ter-u12n.bdf").read_text(encoding="latin-1")
    rows = [bytearray(95 * 6) for _ in range(12)]
    for code, lines in re.findall(r"(?s)ENCODING (\d+).*?BITMAP\s(.*?)ENDCHAR", text):
        if 0x20 <= int(code) <= 0x7E:
            left = 6 * (int(code) - 0x20)
            for row, line in zip(rows, lines.split(), strict=True):
                row[left : left + 6] = (int(line, 16) >> 7 - x & 1 for x in range(6))
    return b"".join(rows).hex()
