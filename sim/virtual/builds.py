"""Real boards, as CircuitPython builds them and as their makers wire them.

These facts are kept apart from `hal.profiles`, so that a wrong row there fails a test. A pin is
its GPIO number; on a SAMD51, port B counts on from 32. Pins for sound, lights and expansion are
left out of the ready-made handhelds.
"""

from dataclasses import dataclass, field, replace


@dataclass(frozen=True)
class Build:
    chip: str
    pins: dict[str, int]  # What the `board` module names.
    wires: dict[str, int] = field(default_factory=dict)  # What is soldered on, by role.
    glass: tuple[int, ...] = ()  # An LCD's, as `Lcd` takes it, from the build's board.c.
    register: tuple[str, ...] = ()
    sensing: tuple[float, int] = (0, 1)  # A diode's drop and a divider, from the battery to SUPPLY.
    lacks: tuple[str, ...] = ()  # Of the modules that the virtual board can stand in for.


def _table(text: str) -> dict[str, int]:
    return {name: int(number) for name, number in (pair.split("=") for pair in text.split())}


def _gp(*numbers: int) -> dict[str, int]:
    return {f"GP{number}": number for number in numbers}


_ANALOG = _table("A0=26 A1=27 A2=28 A3=29")
_PICO = Build(
    "rp2040",
    _gp(*range(29)) | _ANALOG | _table("VBUS_SENSE=24 LED=25 VOLTAGE_MONITOR=29"),
    _table("SUPPLY=29 VBUS=24"),
    sensing=(0.25, 3),
)
_PICO_W = replace(  # The radio has the last two pins.
    _PICO,
    pins=_gp(*range(23), 26, 27, 28) | _ANALOG | _table("VOLTAGE_MONITOR=29 LED=32 VBUS_SENSE=34"),
    wires=_table("SUPPLY=29 VBUS=34"),
)
_BADGE_PINS = _table("A6=33 BUTTON_LATCH=32 BUTTON_OUT=62 BUTTON_CLOCK=63 TFT_LITE=1")
_BADGE_WIRES = _table("SUPPLY=33 LATCH=32 DATA=62 CLOCK=63 BACKLIGHT=1 SCK=45 MOSI=47 DC=37")
_PYBADGE = Build(
    "samd51j19",
    _BADGE_PINS,
    _BADGE_WIRES | _table("CS=39"),
    glass=(160, 128, 0, 0, 0xA0, 128, 160),
    register=("B", "A", "MENU", "HINT", "RIGHT", "DOWN", "UP", "LEFT"),
    sensing=(0, 2),
    lacks=("i2cdisplaybus",),
)

BUILDS = {
    "raspberry_pi_pico": _PICO,
    "raspberry_pi_pico_w": _PICO_W,
    "raspberry_pi_pico2": replace(_PICO, chip="rp2350a", lacks=("alarm",)),
    "raspberry_pi_pico2_w": replace(_PICO_W, chip="rp2350a", lacks=("alarm",)),
    "adafruit_feather_rp2040": Build(
        "rp2040",
        _ANALOG
        | _table("D24=24 D25=25 SCK=18 MOSI=19 MISO=20 D0=1 RX=1 D1=0 TX=0 D4=6 SDA=2 SCL=3")
        | _table("D5=7 D6=8 D9=9 D10=10 D11=11 D12=12 D13=13 LED=13"),
    ),
    "seeeduino_xiao_rp2040": Build(
        "rp2040",
        _ANALOG
        | _table("D0=26 D1=27 D2=28 D3=29 SDA=6 D4=6 SCL=7 D5=7 TX=0 D6=0 RX=1 D7=1")
        | _table("SCK=2 D8=2 MISO=4 D9=4 MOSI=3 D10=3"),
    ),
    "waveshare_rp2040_zero": Build("rp2040", _gp(*range(30)) | _ANALOG | _table("TX=0 RX=1")),
    "adafruit_macropad_rp2040": Build(
        "rp2040",
        {f"KEY{number}": number for number in range(1, 13)},
        _table("CS=22 DC=24 SCK=26 MOSI=27"),
    ),
    "pimoroni_picosystem": Build(
        "rp2040",
        _table("SW_Y=16 SW_X=17 SW_A=18 SW_B=19 SW_DOWN=20 SW_RIGHT=21 SW_LEFT=22 SW_UP=23")
        | _table("VBUS_DETECT=2 BACKLIGHT=12 CHARGE_STAT=24 BAT_SENSE=26"),
        _table("UP=23 DOWN=20 LEFT=22 RIGHT=21 A=18 B=19 MENU=16 HINT=17")
        | _table("CS=5 SCK=6 MOSI=7 DC=9 BACKLIGHT=12 SUPPLY=26 VBUS=2"),
        glass=(240, 240, 0, 0, 0x04),
        sensing=(0, 3),
    ),
    "tinycircuits_thumby_color": Build(
        "rp2350a",
        _table("BUTTON_UP=1 BUTTON_LEFT=0 BUTTON_DOWN=3 BUTTON_RIGHT=2 BUTTON_A=21 BUTTON_B=25")
        | _table("BUTTON_BUMPER_LEFT=6 BUTTON_BUMPER_RIGHT=22 BUTTON_MENU=26")
        | _table("CHARGE_STAT=24 VOLTAGE_MONITOR=29"),
        _table("UP=1 DOWN=3 LEFT=0 RIGHT=2 A=21 B=25 MENU=26 HINT=6 REDO=22")
        | _table("DC=16 CS=17 SCK=18 MOSI=19 BACKLIGHT=7 SUPPLY=29"),
        glass=(128, 128, 0, 0, 0x00, 128, 160),
        sensing=(0, 2),
        lacks=("alarm",),
    ),
    "ugame22": Build(
        "rp2040",
        _table("BUTTON_Z=0 BUTTON_X=6 BUTTON_DOWN=7 BUTTON_O=8 BUTTON_RIGHT=9 BUTTON_UP=10")
        | _table("BUTTON_LEFT=11"),
        _table("UP=10 DOWN=7 LEFT=11 RIGHT=9 A=8 B=6 MENU=0 SCK=2 MOSI=3 DC=4 CS=5"),
        glass=(320, 240, 0, 0, 0x38),
    ),
    "pybadge": _PYBADGE,
    "pygamer": replace(
        _PYBADGE,
        pins=_BADGE_PINS | _table("JOYSTICK_X=39 JOYSTICK_Y=38"),
        wires=_BADGE_WIRES | _table("CS=44 X=39 Y=38"),
        register=_PYBADGE.register[:4],
    ),
}

# Waveshare's own programs hold these upright with MADCTL at 0x70.
_HAT = _table(
    "SCK=10 MOSI=11 CS=9 DC=8 RESET=12 BACKLIGHT=13 UP=2 DOWN=18 LEFT=16 RIGHT=20 A=15 B=17"
)
HATS = {
    "pico-lcd-1.3": (_HAT | _table("HINT=19 MENU=21 REDO=3"), (240, 240, 0, 0, 0x70)),
    "pico-lcd-1.14": (_HAT | _table("MENU=3"), (240, 135, 40, 53, 0x70)),
}
