"""Runs on the emulated Pico what `patience flash` would put on a real one."""

from dataclasses import replace
from pathlib import Path

from sim import node
from sim.board_saves import from_board
from sim.emulator.memory import flash_contents, saves_in
from sim.emulator.pico import Pico, power_on
from sim.emulator.uf2 import read_uf2
from sim.emulator.wiring import button_pins, require_pico
from sim.portable import MemoryStorage
from sim.transfer import copy_saves, opened
from tools.errors import UserError
from tools.flash.compiler import NoCompiler, bundled
from tools.flash.image import build_image

_RUN = b".run()"


def default_files(board: str, keeps_names: bool = False) -> dict[str, bytes]:
    try:
        return build_image(board, replace(bundled(), keeps_names=keeps_names))
    except NoCompiler:
        return build_image(board)


def starting_at(files: dict[str, bytes], slot: int, number: int) -> dict[str, bytes]:
    """The same drive, but for a code.py that goes straight to a game's table."""
    if slot < 0:
        return files
    if files["code.py"].count(_RUN) != 1:
        raise UserError(f"--game needs a code.py that calls the app's {_RUN.decode()} once")
    return files | {"code.py": files["code.py"].replace(_RUN, b".run(%d, %d)" % (slot, number))}


def run_keys(
    uf2: Path, board: str, storage: MemoryStorage, slot: int, number: int, keys: str
) -> Pico:
    """One power-on, with the saves of `storage`."""
    python = read_uf2(uf2)
    require_pico(board)
    for word in keys.split():
        button = word.removeprefix("hold-")
        if not word.startswith("wait-") and button not in button_pins(board):
            raise UserError(f"{board} has no {button} button for the emulator to press")
    node.program()
    flash = flash_contents(python, starting_at(default_files(board), slot, number), storage.data)
    before = saves_in(flash)
    with power_on(flash, board) as pico:
        pico.press(keys)
    if saves_in(flash) != before:
        copy_saves(opened(MemoryStorage(from_board(saves_in(flash)))), storage)
    return pico
