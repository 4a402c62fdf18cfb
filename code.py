"""What CircuitPython runs: open the board, then play."""

import os
import sys

if __name__ == "__main__" or sys.implementation.name != "cpython":
    import gc

    # CircuitPython adds to its heap in pieces, and collects garbage before each. One large piece
    # is quicker to collect, and has larger holes. It would be given back if it held nothing.
    # It comes in whole 4 KB, of which the collector's tables take a 32nd.
    size = min(160, gc.mem_free() // 4096 * 4 - 8) * 1024  # type: ignore[attr-defined]
    try:
        piece = [0] * 64 * ((size - size // 32) // 256 - 1)
        piece.clear()
        held = bytearray(8192)  # Too large for the first piece.
    except MemoryError:
        held = bytearray()
    from hal import start

    del held
    board = start.open_board()  # First, so that its bitmaps get the heap in one piece.
    del start

    import games
    from app.loop import App

    app = App(board, games)
    app.run()
else:
    # On a desktop this file hides the standard library's `code`, which pdb needs: become that.
    __file__ = os.__file__[: -len("os.py")] + "code.py"
    with open(__file__, "rb") as source:
        exec(compile(source.read(), __file__, "exec"))
