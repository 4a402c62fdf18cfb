"""Chooses what a board is to get, and makes every check that needs no room on its drive."""

import argparse
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from hal.profiles import PROFILES, Profile
from tools.errors import UserError
from tools.flash.compiler import Compiler, NoCompiler, bundled, named
from tools.flash.fit import has_heap_to_spare, own_twin
from tools.flash.identity import NEWEST, Identity
from tools.flash.image import build_image
from tools.flash.pins import check_pins, pin_notes
from tools.flash.profile import choose_profile
from tools.flash.settings import check_settings, settings_notes
from tools.version import version

_NO_ROOM_FOR_SOURCE = "this board's heap is too small to run from source, which takes an RP2350"


class Order(NamedTuple):
    image: dict[str, bytes]
    in_ring: bool  # The save file holds the journal too.
    facts: list[str]
    notes: list[str]


def order_for(drive: Path, identity: Identity, args: argparse.Namespace) -> Order:
    name, reason = choose_profile(args.board, drive, identity)
    wiring = check_settings(drive, name, identity.version)
    check_pins(wiring, identity)
    is_roomy = has_heap_to_spare(identity.chip)
    compiler, notes = _compiler(args, identity, is_roomy)
    if compiler and is_roomy:
        compiler = compiler.with_lines()
    image = build_image(name, compiler)
    facts = [
        f"Drive    {drive}",
        f"Board    {identity.board_id or 'unknown'}, CircuitPython {identity.release}",
        f"Profile  {name} ({reason})",
        f"Wiring   {', '.join(_wiring(wiring))}",
        f"Firmware {version()}, {'compiled' if compiler else 'as source'}",
    ]
    notes += [
        *_board_notes(identity, name),
        *pin_notes(wiring, identity),
        *settings_notes(drive),
    ]
    return Order(image, PROFILES[name].always_erases, facts, notes)


def _compiler(
    args: argparse.Namespace, identity: Identity, source_fits: bool
) -> tuple[Compiler | None, list[str]]:
    """None is for source, with a note unless that was asked for."""
    if args.source and not source_fits:
        raise UserError(f"{_NO_ROOM_FOR_SOURCE}; leave out --source")
    if args.source:
        return None, []
    if args.mpy_cross is not None:
        return named(args.mpy_cross), []
    if identity.version[0] > NEWEST:
        reason = f"CircuitPython {identity.release} may not load our compiled files"
    else:
        try:
            return bundled(), []
        except NoCompiler as error:
            reason = str(error)
    if not source_fits:
        raise UserError(
            f"{reason}, and {_NO_ROOM_FOR_SOURCE}; give CircuitPython's own compiler to --mpy-cross"
        )
    return None, [f"{reason}, so this is source, which starts more slowly; see --mpy-cross"]


def _wiring(profile: Profile) -> Iterator[str]:
    yield profile.display.upper() + (f" at 0x{profile.address:X}" if profile.bus == "i2c" else "")
    if profile.rotation:
        yield f"turned {profile.rotation}"
    yield from (f"{role} {pin}" for role, pin in profile.pins.items() if pin)
    if profile.pressed and profile.bus != "builtin":
        yield "high when pressed"


def _board_notes(identity: Identity, name: str) -> Iterator[str]:
    if PROFILES[name].free_pins and identity.board_id not in PROFILES[name].board_ids:
        twin = own_twin(name, identity.board_id)
        note = f"{name} is made for another board, and runs only if this one has the same pins"
        yield note + (f"; this board's own is --board {twin}" if twin else "")
    if identity.version[0] > NEWEST:
        yield f"the firmware is written for CircuitPython up to {NEWEST}"
