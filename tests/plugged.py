"""A board on a cable: a folder for its drive, and a raw REPL that runs on CPython."""

import binascii
import builtins
import errno
import io
from contextlib import redirect_stdout
from types import SimpleNamespace

from hal.storage import MARK
from sim.board_saves import Places, from_board, onto_board
from tools.board import console
from tools.flash.reserve import SAVES_FILE

BANNER = b"raw REPL; CTRL-B to exit\r\n>"


class Reset(BaseException):
    pass


class Plugged:
    """It is its own port."""

    def __init__(self, drive, monkeypatch, nvm_size=4096):
        self.drive, self.nvm = drive, bytearray(b"\xff" * nvm_size)
        self.pieces = [1]  # Of the save file, each time that it is asked about. The last stays.
        self.safe_mode = self.is_raw = self.holds_drive = False
        self.is_listed = self.is_running = True
        self.resets = self._heap = 0
        self._typed = self._said = b""
        port = SimpleNamespace(serial_number="e66130000000002a", device="COM9")
        monkeypatch.setattr(console, "repl_comports", lambda: [port] * self.is_listed)
        monkeypatch.setattr(console, "open_port", lambda name: self)

    @property
    def save(self):
        return from_board(Places(bytes(self.nvm), (self.drive / SAVES_FILE).read_bytes()))

    def play(self, save):
        """Hold this save, as after a power-on."""
        self.nvm[:], file = onto_board(save)
        (self.drive / SAVES_FILE).write_bytes(file)
        self.boot()

    def boot(self, safe_mode=False):
        self.safe_mode, self.is_raw, self.is_running = safe_mode, False, not safe_mode
        is_ours = (self.drive / "boot.py").exists() and MARK in (
            self.drive / "boot.py"
        ).read_bytes()
        self.holds_drive = is_ours and self.nvm.startswith(MARK) and not safe_mode
        self.drive.chmod(0o555 if self.holds_drive else 0o755)

    def close(self):
        self._said = b""

    def read_until(self, ending):
        head, found, self._said = self._said.partition(ending)
        return head + found

    def write(self, data):
        for key in (bytes([byte]) for byte in data):
            if key == b"\x03":
                self.is_running, self._said = False, self._said + b"\r\n>>> "
            elif key in b"\x01\x02":
                self.is_raw, self._typed, self._names = key == b"\x01", b"", {}
                self._said += BANNER * self.is_raw
            elif key == b"\x04" and self.is_raw:
                self._run()
            elif key == b"\x04":
                self.is_running = not self.safe_mode
            else:
                self._typed += key

    def _run(self):
        program, self._typed, printed = self._typed.decode(), b"", io.StringIO()
        self._next_mode = None
        self._names["__builtins__"] = vars(builtins) | {
            "open": self._open,
            "__import__": lambda name, *rest: self._modules()[name],
        }
        try:
            with redirect_stdout(printed):
                exec(program, self._names)
        except Reset:
            self.resets += 1
            self.boot(self._next_mode == "safe")
        else:
            self._said += b"OK" + printed.getvalue().encode() + b"\x04\x04>"

    def _open(self, path, mode):
        if mode != "rb" and not self.holds_drive:
            raise OSError(errno.EROFS, "Read-only filesystem")
        if path.endswith(SAVES_FILE):
            self._heap += 16 * (self.pieces[0] - 1)
            self.pieces = self.pieces[1:] or self.pieces
        return (
            io.BytesIO((self.drive / path.lstrip("/")).read_bytes())
            if mode == "rb"
            else _Written(self.drive / path.lstrip("/"))
        )

    def _modules(self):
        def reset():
            raise Reset

        return {
            "binascii": binascii,
            "gc": SimpleNamespace(collect=int, mem_alloc=lambda: self._heap),
            "os": SimpleNamespace(sync=int),
            "microcontroller": SimpleNamespace(
                nvm=self.nvm,
                reset=reset,
                RunMode=SimpleNamespace(SAFE_MODE="safe"),
                on_next_reset=lambda mode: setattr(self, "_next_mode", mode),
            ),
            "storage": SimpleNamespace(
                getmount=lambda path: SimpleNamespace(readonly=not self.holds_drive)
            ),
            "supervisor": SimpleNamespace(
                runtime=SimpleNamespace(safe_mode_reason=self.safe_mode),
                SafeModeReason=SimpleNamespace(NONE=False),
            ),
        }


class _Written(io.BytesIO):
    def __init__(self, path):
        super().__init__(path.read_bytes())
        self._path = path

    def write(self, data):
        super().write(data)
        self._path.write_bytes(self.getvalue())
