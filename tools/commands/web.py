"""`patience web`: the game in a browser."""

import argparse
import errno
import re
import sys

from tools import options
from tools.errors import UserError
from tools.web.folder import write_site
from tools.web.server import Server
from tools.web.site import build_site

USUAL_PORT = 8052  # A browser keeps saves by address, so the port must not change between runs.
_LAST_PORT = 65535


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_board(parser)
    parser.set_defaults(board=None)
    where = parser.add_mutually_exclusive_group()
    where.add_argument(
        "--port", metavar="N", type=_port, help=f"default {USUAL_PORT}; 0 is any that is free"
    )
    where.add_argument(
        "--out", metavar="DIR", type=options.state_folder, help="write a folder for any web host"
    )


def run(args: argparse.Namespace) -> int:
    files = build_site(args.board)
    if args.out:
        write_site(files, args.out)
        size = sum(map(len, files.values()))
        print(f"Wrote {len(files)} files, {size // 1024} KB, to {args.out}")
        return 0
    with _listen(files, args.port) as server:
        print(f"Play at {server.url} (Ctrl-C stops the server)", flush=True)
        server.serve_forever()
    return 0


def _port(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,5}", text) or int(text) > _LAST_PORT:
        raise argparse.ArgumentTypeError(f"use a whole number from 0 to {_LAST_PORT}")
    return int(text)


def _listen(files: dict[str, bytes], asked: int | None) -> Server:
    port = USUAL_PORT if asked is None else asked
    try:
        return Server(files, port)
    except OSError as error:
        if asked is not None or error.errno != errno.EADDRINUSE:
            raise UserError(f"cannot use port {port}: {error.strerror}; try --port 0") from None
    print(f"patience: port {port} is in use; another port has saves of its own", file=sys.stderr)
    return Server(files, 0)
