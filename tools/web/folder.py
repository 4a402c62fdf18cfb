"""Write the site into a folder, replacing only files that an earlier run wrote there."""

import os
from pathlib import Path

from tools.errors import UserError
from tools.flash.manifest import MANIFEST, Manifest, listing


def write_site(files: dict[str, bytes], folder: Path) -> None:
    record = folder / MANIFEST
    manifest = Manifest(record.read_bytes() if record.is_file() else b"")
    folder.mkdir(parents=True, exist_ok=True)
    ours = {
        file.name: content
        for file in folder.iterdir()
        if file.name in manifest.paths | files.keys() and file.is_file() and not file.is_symlink()
        for content in [file.read_bytes()]
        if any(
            manifest.owns(file.name, form) or form == files.get(file.name)
            for form in _line_end_forms(content)
        )
    }
    for name in sorted(files.keys() - ours.keys()):
        if os.path.lexists(folder / name):
            raise UserError(
                f"{folder / name} is in the way, and is not as patience web wrote it; "
                "move it, or give --out another folder"
            )
    # Both editions are listed meanwhile, so that a run which is cut short can be run again.
    record.write_bytes(listing([*files.items(), *ours.items()]))
    for name, content in files.items():
        part = folder / ".patience-part"
        part.write_bytes(content)
        part.replace(folder / name)
    for name in ours.keys() - files.keys():
        (folder / name).unlink()
    record.write_bytes(listing(files.items()))


def _line_end_forms(content: bytes) -> set[bytes]:
    """What a file may have been before git changed its line ends."""
    unix = content.replace(b"\r\n", b"\n")
    return {content, unix, unix.replace(b"\n", b"\r\n")}
