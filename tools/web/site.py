"""The files of the web page, by name. All lie in one folder, and refer to each other by name."""

import hashlib
import io
import json

import games
from hal.profiles import PROFILES
from sim import case, keys, node
from sim.headless import BUTTON_WORDS
from tools.flash.image import ROOT, portable_files
from tools.lookup import LAST_DEAL, game_spellings
from tools.version import version

_PAGE = ROOT / "sim/web/page"
_HAL = (
    "sim/__init__.py",
    "sim/frame.py",
    "sim/pointer.py",
    "sim/portable.py",
    "sim/transfer.py",
    "sim/web/__init__.py",
    "sim/web/board.py",
)
_WORKER = "offline.js"


def build_site(profile: str) -> dict[str, bytes]:
    """`profile` has the screen that a visitor sees first."""
    interpreter = node.micropython()
    files = {file.name: file.read_bytes() for file in _PAGE.glob("[!.]*.*")}
    # Some hosts do not know that .mjs is JavaScript.
    files["micropython.js"] = interpreter.read_bytes()
    files["micropython.wasm"] = interpreter.with_suffix(".wasm").read_bytes()
    files["firmware.bin"] = _bundle(portable_files(_HAL))
    files["site.js"] = f"export default {json.dumps(_facts(profile), indent=1)};\n".encode()
    files["icon.png"] = _icon()
    worker = files.pop(_WORKER)
    edition = hashlib.sha256(_bundle(files)).hexdigest()[:12]
    head = f'const FILES = {json.dumps(sorted(files))};\nconst EDITION = "{edition}";\n'
    return files | {_WORKER: head.encode() + worker}


def _bundle(files: dict[str, bytes]) -> bytes:
    """One download for many files, as `unpack` in firmware.js reads it."""
    paths = sorted(files)
    index = json.dumps({path: len(files[path]) for path in paths})
    return b"".join([index.encode(), b"\n", *(files[path] for path in paths)])


def _screen_name(profile: str) -> str:
    width, height = PROFILES[profile].size
    kind = "One-bit" if PROFILES[profile].colours == 2 else "Colour"
    return f"{kind} {width}\N{MULTIPLICATION SIGN}{height}"


def _facts(profile: str) -> dict[str, object]:
    """What the page would otherwise have to say again."""
    screens = {(known.colours, *known.size): name for name, known in PROFILES.items()}
    return {
        "version": version(),
        "screens": [
            {"name": _screen_name(name), "width": width, "height": height, "colours": colours}
            for (colours, width, height), name in sorted(screens.items())
        ],
        "firstScreen": _screen_name(profile),
        "buttons": {word: number for number, word in enumerate(BUTTON_WORDS)},
        "keys": {name: action for name, action in keys.KEYS.items() if action in keys.BUTTONS},
        "legend": keys.BUTTON_LEGEND,
        "games": {"ids": games.ids(), "spellings": game_spellings(), "lastDeal": LAST_DEAL},
    }


def _icon() -> bytes:
    file = io.BytesIO()
    case.icon().save(file, "PNG")
    return file.getvalue()
