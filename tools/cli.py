"""The `patience` command: finds the subcommand, and turns each way of ending into a status."""

import argparse
import contextlib
import difflib
import importlib
import io
import os
import sys
from typing import NoReturn

from tools import catalogue, interrupts
from tools.errors import Stopped, UserError

_SHOW_GRADES = ("play", "web", "flash", "press", "pictures", "replay")
COMMANDS = {
    "play": "play in the simulator (the default)",
    "web": "play in a browser, or write the page for a web host",
    "games": "list the games",
    "deal": "print a deal's opening position",
    "press": "press buttons on a headless handheld and print the position",
    "replay": "check recorded games, JSON Lines in and out",
    "stats": "show the statistics of the simulator, a save file or a board",
    "solve": "search for a way to win a deal or a saved game",
    "prove": "prove and grade winnable deals",
    "flash": "install the firmware on a board",
    "backup": "copy a board's saves into a file",
    "restore": "put a save file on a board, or into the simulator",
    "bench": "measure memory, bus traffic, speed and presses",
    "pictures": "redraw the documentation's pictures",
}

USER_ERROR = 2
BROKEN_PIPE = 141  # As shells report SIGPIPE.


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UserError(f"{message[:300]} (see `{self.prog} --help`)")

    def print_help(self, file: object = None) -> None:
        print(self.format_help(), end="")  # argparse's own hides a failure to write.


def _overview() -> str:
    commands = "\n".join(f"  {name:10}{summary}" for name, summary in COMMANDS.items())
    return (
        "usage: patience [COMMAND] [ARGUMENTS]\n\n"
        "Solitaire for a CircuitPython handheld, and its desktop simulator.\n\n"
        f"commands:\n{commands}\n\n"
        "`patience COMMAND --help` explains a command; `patience --version` prints the version."
    )


def _unknown_command(name: str) -> UserError:
    import games
    from tools.lookup import find_game

    advice = "`patience --help` lists them"
    try:
        advice = f"did you mean `patience play {games.ids()[find_game(name)]}`?"
    except UserError:
        for near in difflib.get_close_matches(name[:40].lower(), COMMANDS, n=1):
            advice = f"did you mean {near}?"
    return UserError(f"unknown command {name[:40]!r}; {advice}")


def _dispatch(words: list[str]) -> int:
    name, *rest = words or ["play"]
    if name == "help" and rest:
        name, rest = rest[0], ["--help"]
    if name in ("help", "-h", "--help"):
        print(_overview())
        return 0
    if name in ("-V", "--version"):
        from tools.version import version

        print(f"Pocket Patience {version()}")
        return 0
    if name.startswith("-"):
        if words[-1] in COMMANDS and words[-2] != "--state":
            raise UserError(f"put the command first: `patience {words[-1]} ...`")
        name, rest = "play", words
    catalogue.check()
    if name not in COMMANDS:
        raise _unknown_command(name)
    command = importlib.import_module(f"tools.commands.{name}")
    parser = _Parser(prog=f"patience {name}", description=COMMANDS[name])
    command.add_arguments(parser)
    args = parser.parse_args(rest)
    if name in _SHOW_GRADES and not (name == "flash" and (args.remove or args.unlock)):
        from tools.solver import proofs

        proofs.check_all()
    with interrupts.raised():
        return int(command.run(args))


def _complain(message: str) -> int:
    # A file's name can hold a line break or a terminal's escape code.
    line = "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in message)
    if sys.stderr:
        with contextlib.suppress(OSError):
            print(f"patience: {line}", file=sys.stderr)
    return USER_ERROR


def _abandon_failed_streams() -> None:
    """Python flushes them on its way out, and would report the same failure again."""
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _status_of_stop(error: BaseException | None) -> int | None:
    """Looks at what led to the error too: rich, for one, makes a closed pipe a SystemExit(1)."""
    status = None
    while error:
        match error:
            case KeyboardInterrupt():
                status = interrupts.STATUS
            case Stopped():
                status = error.status
            case BrokenPipeError():
                status = BROKEN_PIPE
            case UserError():  # It has judged its own cause, which may be a pipe to a child.
                break
        error = error.__context__
    return status


def main(argv: list[str] | None = None) -> int:
    if sys.stdout is None:
        return _complain("standard output is closed")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        try:
            return _dispatch(sys.argv[1:] if argv is None else argv)
        finally:
            sys.stdout.flush()
    except BaseException as error:
        if status := _status_of_stop(error):
            return status
        if isinstance(error, UserError):
            return _complain(str(error))
        if isinstance(error, OSError):
            cause = error.strerror or str(error)
            return _complain(f"{error.filename}: {cause}" if error.filename else cause)
        raise
    finally:
        _abandon_failed_streams()
