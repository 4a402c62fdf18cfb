"""What CircuitPython runs: open the board, then play."""

import os
import sys

if __name__ == "__main__" or sys.implementation.name != "cpython":
    import gc

    # CircuitPython adds to its heap in pieces, and collects garbage before each. One large piece
    # is quicker to collect, and has larger holes. It would be given back if it held nothing.
    try:
        piece = [0] * 250 * min(160, gc.mem_free() // 1000 - 13)  # type: ignore[attr-defined]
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
