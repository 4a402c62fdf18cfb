"""A virtual board, which boots the real boot.py and code.py with the real Adafruit libraries.

`folder` is a flashed drive, which must hold all that it imports, or a checkout, which borrows
the installed libraries. `profile` names the hardware, from `hal.profiles.PROFILES`.

On CPython, in this process, with Blinka's displayio (or `blinka=False` for the strict one):

    device = power_on(folder, "pico")
    device.press("a right hold-a wait-2")   # Also: menu, hint, redo, reload, shot, deal-0-1.
    device.picture()                        # From the bus: 64 ints, or rows of RGB565.
    device.app, device.board, device.console, device.chip.nvm.erases, device.chip.bus_bytes
    device.chip.volts = 3.3; device.chip.panel.lit, device.chip.deep_sleeps
    device.chip.drive.contents              # The save file; with nvm, all that a cut leaves.
    device.python.imported                  # Name to file, or to None for a native module.

An import that a board could not make raises ImportError. Only the newest device is live.
For an .mpy, CPython runs the source that compiles to those bytes, and refuses any other file.

On MicroPython, in another process, with the strict stand-ins (`wasm=True` for 32 bits):

    result = run_script(folder, "pico", "a shot right shot")
    result.shots, result.console, result.won, result.nvm

    run_programs(folder, "pico", ["device.boot()", "device.app.step(); say(42)"])   # [42]

Programs run one after another in one namespace, which has a `device` that is not yet booted.
With `draws=False` the stand-ins keep no pixels and, between texts, allocate nothing, but they
still count the bytes on the bus. `spec.describe` lists the options that all three take:
settings, wiring, buttons held at power-on, the battery, nvm, CircuitPython's version.
"""

from sim.virtual.cpython import power_on
from sim.virtual.micropython import find_micropython, find_wasm, run_programs, run_script

__all__ = ["find_micropython", "find_wasm", "power_on", "run_programs", "run_script"]
