"""The files of the web page, by name. All lie in one folder, and refer to each other by name."""

import hashlib
import io
import json
import re

import games
from hal.profiles import PROFILES
from sim import case, keys, node, pointer
from sim.headless import BUTTON_WORDS
from sim.storage import LARGEST_SAVE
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
_INDEX = "index.html"
_LASTING = (_INDEX, "licences.txt", "manifest.json")  # Their addresses are kept outside the site.
_REFERENCE = re.compile(rb'(?<="\./)[\w.-]+(?=")')

_TABLE = "Card table"
# A width, a height, and how many pixels make 44 px in the smallest browser of that shape.
_TABLE_SIZES = {"upright": (240, 240, 33), "sideways": (320, 240, 36), "low": (240, 135, 26)}


def build_site(profile: str | None = None) -> dict[str, bytes]:
    """A visitor first sees the card table, or the handheld with `profile`'s screen."""
    interpreter = node.micropython()
    # As text, so that a checkout with CRLF makes the same edition.
    own = {file.name: file.read_text("utf-8").encode() for file in _PAGE.glob("[!.]*.*")}
    worker = own.pop(_WORKER)
    code = {
        "micropython.js": interpreter.read_bytes(),  # Some hosts do not know .mjs.
        "micropython.wasm": interpreter.with_suffix(".wasm").read_bytes(),
        "firmware.bin": _bundle(portable_files(_HAL)),
        "site.js": f"export default {json.dumps(_facts(profile), indent=1)};\n".encode(),
    }
    icons = {f"icon-{side}.png": _icon(side) for side in (192, 512)}
    edition = hashlib.sha256(_bundle(own | code | icons) + worker).hexdigest()[:12]

    # With the edition in their names, no cache on the way can mix the files of two.
    def stamped(name: str) -> str:
        return name if name in _LASTING else f"{edition}-{name}"

    for name, text in own.items():
        code[name] = _REFERENCE.sub(lambda found: stamped(found[0].decode()).encode(), text)
    files = {stamped(name): content for name, content in code.items()} | icons
    copied = json.dumps(sorted(files.keys() - {_INDEX}))
    head = f'const FILES = {copied};\nconst EDITION = "{edition}";\n'
    # These go last, so that a host has all that they name before it has them.
    index = files.pop(_INDEX)
    return files | {_INDEX: index, _WORKER: head.encode() + worker}


def _bundle(files: dict[str, bytes]) -> bytes:
    """One download for many files, as `unpack` in firmware.js reads it."""
    paths = sorted(files)
    index = json.dumps({path: len(files[path]) for path in paths})
    return b"".join([index.encode(), b"\n", *(files[path] for path in paths)])


def _screen_name(profile: str) -> str:
    width, height = PROFILES[profile].size
    kind = "One-bit" if PROFILES[profile].colours == 2 else "Colour"
    return f"{kind} {width}\N{MULTIPLICATION SIGN}{height}"


def _facts(profile: str | None) -> dict[str, object]:
    """What the page would otherwise have to say again."""
    screens = {(known.colours, *known.size): name for name, known in PROFILES.items()}
    return {
        "version": version(),
        "screens": [
            {"name": _screen_name(name), "width": width, "height": height, "colours": colours}
            for (colours, width, height), name in sorted(screens.items())
        ],
        "table": {"name": _TABLE}
        | {
            shape: {"width": width, "height": height, "colours": 16, "finger": finger}
            for shape, (width, height, finger) in _TABLE_SIZES.items()
        },
        "firstView": _screen_name(profile) if profile else _TABLE,
        "largestSave": LARGEST_SAVE,
        "pointer": {
            name.lower(): getattr(pointer, name)
            for name in ("PRESSED", "MOVED", "RELEASED", "CANCELLED", "SCROLLED")
        },
        "buttons": {word: number for number, word in enumerate(BUTTON_WORDS)},
        "keys": {name: action for name, action in keys.KEYS.items() if action in keys.BUTTONS},
        "legend": keys.BUTTON_LEGEND,
        "games": {
            "names": [names[0] for names in games.every_name()],
            "spellings": game_spellings(),
            "lastDeal": LAST_DEAL,
        },
    }


def _icon(side: int) -> bytes:
    file = io.BytesIO()
    case.icon(side).save(file, "PNG")
    return file.getvalue()
