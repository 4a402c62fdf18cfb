"""A colour LCD's controller, such as the ST7789: bytes in, a picture out."""

from __future__ import annotations

_SIDE = 320  # Addresses run this far either way, as rows and columns can be exchanged.
_MIRROR_ROWS, _MIRROR_COLUMNS, _EXCHANGE, _BGR = 0x80, 0x40, 0x20, 0x08  # Bits of MADCTL.


class Lcd:
    fastest_kilohertz = 80_000

    def __init__(
        self,
        width: int,
        height: int,
        left: int = 0,
        top: int = 0,
        upright: int = 0,
        columns: int = 240,
        rows: int = 320,
    ) -> None:
        """The player sees this rectangle of addresses, when MADCTL is `upright`.

        `columns` and `rows` are those of the controller's memory.
        """
        self.columns, self.rows = columns, rows
        self.glass = (left, top, width, height)
        self.upright = upright
        self.backlight = 1.0  # Until a pin takes it over.
        self.ram = bytearray()
        self.command = 0
        self.values = b""
        self.window = [0, 0, 0, 0]
        self.column = self.row = 0  # The next byte's place. A pixel has two.
        self._reset()

    def _reset(self) -> None:
        self.awake = self.on = self.inverse = self.sixteen_bits = False
        self.madctl = 0

    def receive(self, data: bytes | bytearray, is_data: bool) -> None:
        if not is_data:
            for command in data:
                self._begin(command)
        elif self.command == 0x2C:
            self._store(data)
        else:
            self.values += bytes(data)
            self._set(self.values)

    def _begin(self, command: int) -> None:
        self.command, self.values = command, b""
        if command == 0x01:
            self._reset()
        elif command in (0x10, 0x11):
            self.awake = command == 0x11
        elif command in (0x20, 0x21):
            self.inverse = command == 0x21
        elif command in (0x28, 0x29):
            self.on = command == 0x29
        elif command == 0x2C:
            self.column, self.row = 2 * self.window[0], self.window[2]

    def _set(self, values: bytes) -> None:
        if self.command in (0x2A, 0x2B) and len(values) == 4:
            at = 2 * (self.command - 0x2A)
            self.window[at] = min(values[0] << 8 | values[1], _SIDE - 1)
            self.window[at + 1] = min(values[2] << 8 | values[3], _SIDE - 1)
        elif self.command == 0x36 and values:
            self.madctl = values[0]
        elif self.command == 0x3A and values:
            self.sixteen_bits = values[0] & 7 == 5

    def _memory(self) -> bytearray:
        if not self.ram:  # Left until now, for runs that measure the heap and draw nothing.
            self.ram = bytearray(b"\xa5\x5a\x33\xcc" * (_SIDE * _SIDE // 2))  # Power-on's noise.
        return self.ram

    def _store(self, data: bytes | bytearray) -> None:
        ram = self._memory()
        left, right, top, bottom = self.window
        at = 0
        while at < len(data) and left <= right:
            count = min(len(data) - at, 2 * right + 2 - self.column)
            start = 2 * _SIDE * self.row + self.column
            ram[start : start + count] = data[at : at + count]
            at += count
            self.column += count
            if self.column > 2 * right + 1:
                self.column = 2 * left
                self.row = self.row + 1 if self.row < bottom else top

    @property
    def lit(self) -> bool:
        return self.on and self.awake and self.backlight > 0

    def picture(self) -> list[list[int]]:
        """What the glass shows: rows of colours in 5, 6 and 5 bits. It is black when unlit."""
        left, top, width, height = self.glass
        if not self.lit:
            return [[0] * width for _ in range(height)]
        if not self.sixteen_bits or (self.madctl ^ self.upright) & _BGR:
            raise NotImplementedError("only 16-bit colour in the glass's own order is modelled")
        ram = self._memory()
        flip = 0 if self.inverse else 0xFFFF  # An IPS glass shows the negative otherwise.
        step = self._address(left + 1, top) - self._address(left, top)
        starts = [self._address(left, top + y) for y in range(height)]
        return [
            [(ram[at] << 8 | ram[at + 1]) ^ flip for at in range(start, start + step * width, step)]
            for start in starts
        ]

    def _address(self, x: int, y: int) -> int:
        """From the player's view to the controller's own cell, and on to where it was written."""
        column, row = (y, x) if self.upright & _EXCHANGE else (x, y)
        differs = self.upright ^ self.madctl
        if differs & _MIRROR_COLUMNS:
            column = self.columns - 1 - column
        if differs & _MIRROR_ROWS:
            row = self.rows - 1 - row
        if self.madctl & _EXCHANGE:
            column, row = row, column
        return 2 * (_SIDE * row + column)
