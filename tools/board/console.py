"""CircuitPython's raw REPL, on the serial port of a board."""

import argparse
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Protocol

import serial
from adafruit_board_toolkit.circuitpython_serial import repl_comports

from tools.errors import UserError

_BAUD = 115_200  # Closing the port at 1200 would start the bootloader.
_PIECE = 256
_TRIES = 5
_SHORT_SECONDS = 1
_LONG_SECONDS = 10
_BANNER = b"raw REPL; CTRL-B to exit\r\n>"  # No build translates it.
_END = b"\x04"

# The game takes the drive only in boot.py, and safe mode too lasts until a reset.
_RESUME = """\
import microcontroller, storage, supervisor
played = microcontroller.nvm and microcontroller.nvm[:4] == b"PPat"
safe = supervisor.runtime.safe_mode_reason != supervisor.SafeModeReason.NONE
print(int(bool(safe or played and storage.getmount("/").readonly)))"""
_RESET = "import microcontroller\nmicrocontroller.reset()"
_SAFE_MODE = "import microcontroller as m\nm.on_next_reset(m.RunMode.SAFE_MODE)\nm.reset()"


class NoPort(UserError):
    """The port cannot be opened, or no CircuitPython answers there."""


class Port(Protocol):
    timeout: float | None

    def write(self, data: bytes, /) -> object: ...

    def read_until(self, expected: bytes, /) -> bytes: ...

    def close(self) -> None: ...


def add_port(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", help="the board's serial port (default: find it)")


def find_port(uid: str) -> str | None:
    """The console of the board with this UID, which is its USB serial number too."""
    ports = [port for port in repl_comports() if uid and (port.serial_number or "").upper() == uid]
    return str(ports[0].device) if ports else None


def open_port(name: str) -> Port:
    try:
        return serial.Serial(name, _BAUD, write_timeout=_LONG_SECONDS, exclusive=True)
    except (OSError, ValueError) as error:
        raise NoPort(
            f"cannot open the board's port {name} ({error}); close any serial terminal, "
            "and on Linux join the group that owns the port"
        ) from None


class Console:
    """Get one from `stopped`."""

    def __init__(self, name: str, port: Port) -> None:
        self._name, self._port = name, port
        self.is_reset = False  # The port has gone with the board.

    def interrupt(self) -> None:
        for _ in range(_TRIES):
            # Ctrl-C throws away what comes with it, and the next key only wakes the prompt.
            for keys, answer in ((b"\r\x03", b">>> "), (b"\r\x01", _BANNER)):
                self._send(keys)
                found = self._receive(answer, _SHORT_SECONDS)
            if found.endswith(_BANNER):
                return
        raise NoPort(f"no CircuitPython answers on {self._name}; replug the board")

    def run(self, program: str) -> str:
        """What the program prints. An OSError on the board is raised here."""
        indented = program.replace("\n", "\n ")
        self._send(f"try:\n {indented}\nexcept OSError as e:\n print('!', e.errno)".encode() + _END)
        reply = self._receive(_END + b">", _LONG_SECONDS)
        if not reply.endswith(_END + b">"):
            raise UserError(f"the board on {self._name} stopped answering; replug it")
        printed, _, error = reply[:-2].partition(b"OK")[2].decode(errors="replace").partition("\4")
        if error.strip():
            raise UserError(f"the board on {self._name} failed: {error.split(chr(10))[-2].strip()}")
        if printed.startswith("! "):
            raise OSError(int(printed[2:]), "the board's drive refused")
        return printed.strip()

    def hand_over_drive(self) -> None:
        """Restart in safe mode, which skips boot.py."""
        self._reset(_SAFE_MODE)

    def resume(self) -> None:
        if self.run(_RESUME) == "1":
            self._reset(_RESET)
        else:
            self._send(b"\x02\x04")

    def _reset(self, program: str) -> None:
        self._send(program.encode() + _END)
        self.is_reset = True
        with suppress(UserError):  # It may go before it has answered.
            self._receive(b"OK", _SHORT_SECONDS)

    def _send(self, data: bytes) -> None:
        with self._unplugging_told():
            for at in range(0, len(data), _PIECE):
                self._port.write(data[at : at + _PIECE])

    def _receive(self, ending: bytes, seconds: float) -> bytes:
        with self._unplugging_told():
            self._port.timeout = seconds
            return self._port.read_until(ending)

    @contextmanager
    def _unplugging_told(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise UserError(f"lost the board on {self._name} ({error}); replug it") from None


@contextmanager
def stopped(name: str) -> Iterator[Console]:
    """Stop the board's program, and start it again afterwards."""
    port = open_port(name)
    try:
        console = Console(name, port)
        console.interrupt()
        try:
            yield console
        finally:
            if not console.is_reset:
                with suppress(UserError):  # The work is done, or its own error says more.
                    console.resume()
    finally:
        with suppress(OSError):
            port.close()
