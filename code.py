"""What CircuitPython runs: open the board, then play."""

import os
import sys

if __name__ == "__main__" or sys.implementation.name != "cpython":
    from hal import start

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
