"""What the firmware must know about a handheld. `hal.profiles` has a row of this for each."""

from __future__ import annotations

BUTTONS = ("UP", "DOWN", "LEFT", "RIGHT", "A", "B")  # In the order of the contract's numbers.
SPARES = ("MENU", "HINT", "REDO")  # They follow on.


class SetupError(Exception):
    """The hardware cannot be opened as described. Its text is for the owner to read."""

    key = ""  # The key of settings.toml to blame, if there is one.


class Supply:
    """How a board senses its battery."""

    def __init__(self, pin: str, divider: int, usb_pin: str = "", drop: int = 0) -> None:
        self.pin = pin  # An analog input, which sees the voltage over `divider`.
        self.divider = divider
        self.usb_pin = usb_pin  # High on USB power.
        self.drop = drop  # Millivolts lost in a diode on the way.


class Profile:
    """A board and what is wired to it. Pins are named as in CircuitPython's `board` module."""

    # Only settings.toml changes these.
    address = 0x3C
    rotation = 0
    pressed = False  # The level of a button's pin while it is down.

    def __init__(
        self,
        title: str,
        board_ids: tuple[str, ...],
        display: str,
        bus: str,
        pins: dict[str, str | None],
        free_pins: tuple[str, ...],
        *,
        size: tuple[int, int] = (128, 64),
        mount: tuple[int, int, int] = (0, 0, 0),
        scan: int | None = None,
        dims: bool = True,
        register: tuple[str, ...] = (),
        stick: tuple[str, ...] = (),
        always_erases: bool = False,
        hibernates: bool = True,
        straps: tuple[str, ...] = (),
        supply: Supply | None = None,
        cells: str = "lithium",
    ) -> None:
        self.title = title
        self.board_ids = board_ids  # As in boot_out.txt.
        self.display = display  # The controller.
        self.bus = bus  # "i2c", "spi", or "builtin" where CircuitPython sets the display up.
        self.pins = pins  # By role: BUTTONS, SPARES and the bus's. None is not wired.
        self.free_pins = free_pins  # What settings.toml may choose from.
        self.size = size
        self.mount = mount  # The glass's first column and row in the controller, and its turn.
        self.scan = scan  # The MADCTL that board.c gives a built-in LCD, for turning it over.
        self.dims = dims
        self.register = (
            register  # The button at each bit of a shift register on CLOCK, DATA, LATCH.
        )
        self.stick = stick  # The analog pins that rise to the right, and downwards.
        self.always_erases = always_erases  # Whether every write to nvm does.
        self.hibernates = hibernates  # Whether deep sleep is wanted, where the chip has it.
        self.straps = straps  # Pins that start the bootloader if they are pressed at a reset.
        self.supply = supply
        self.cells = cells

    @property
    def colours(self) -> int:
        return 2 if self.display in ("ssd1306", "sh1106") else 16

    @property
    def driver(self) -> str | None:
        """The Adafruit library that the display needs, if any."""
        if self.bus == "builtin":
            return None
        return ("adafruit_displayio_" if self.colours == 2 else "adafruit_") + self.display
