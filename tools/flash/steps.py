"""The changes that a flash can make to a drive, and the drafting of a list of them."""

from dataclasses import dataclass
from enum import Enum
from itertools import count
from pathlib import Path, PurePosixPath

from tools.flash.image import FOLDERS
from tools.flash.manifest import MANIFEST, Manifest
from tools.flash.stub import EVERY_STUB
from tools.flash.volume import PART, Volume, sidecar

CODE = "code.py"
SAVES_FOLDER = "pocket-patience"
FILLER = "lib/.patience-filler"

_LEFTOVERS = (PART, FILLER, ".patience-part")  # Of a run that was cut short.


class Action(Enum):
    PAUSE = "pause"  # Put the stub in the place of code.py.
    BACK_UP = "back up"
    REMOVE = "remove"
    MAKE_FOLDER = "create"
    RECORD = "record"
    COPY = "copy"
    RESERVE = "reserve"  # Room for the saves.
    PUT_BACK = "put back"  # A backup, under its own name.


@dataclass(frozen=True)
class Step:
    action: Action
    path: str
    content: bytes = b""
    new_path: str = ""
    old: bytes | None = None  # The file that it replaces or removes.

    def __str__(self) -> str:
        return f"{self.action.value} {self.path}" + (
            f" as {self.new_path}" if self.new_path else ""
        )

    def take(self, volume: Volume) -> None:
        if self.action not in (Action.BACK_UP, Action.PUT_BACK, Action.MAKE_FOLDER):
            volume.expect(self.path, self.old)
        match self.action:
            case Action.BACK_UP | Action.PUT_BACK:
                volume.rename(self.path, self.new_path)
            case Action.REMOVE:
                volume.remove(self.path)
            case Action.MAKE_FOLDER:
                volume.make_folder(self.path)
            case _:
                volume.write(self.path, self.content)


class Draft:
    """What is on a drive, and the steps so far. Paths are in lower case. Nothing here writes."""

    def __init__(self, volume: Volume) -> None:
        self.root = volume.root
        self.present = volume.survey((*FOLDERS, SAVES_FOLDER))
        self.recorded = self.read(MANIFEST) if self.is_file(MANIFEST) else b""
        self.manifest = Manifest(self.recorded)
        self.ours = {
            path
            for path in self.present.keys() & {*self.manifest.paths, CODE}
            if self.is_file(path) and self._is_ours(path, self.read(path))
        }
        self.steps: list[Step] = []
        for path in filter(self.is_file, _LEFTOVERS):
            self.remove(path)

    def _is_ours(self, path: str, content: bytes) -> bool:
        return (path == CODE and content in EVERY_STUB) or self.manifest.owns(path, content)

    def read(self, path: str) -> bytes:
        return Path(self.present[path]).read_bytes()

    def is_folder(self, path: str) -> bool:
        return path in self.present and self.present[path].is_dir(follow_symlinks=False)

    def is_file(self, path: str) -> bool:
        return path in self.present and self.present[path].is_file(follow_symlinks=False)

    def spelling(self, path: str) -> str:
        return Path(self.present[path]).relative_to(self.root).as_posix()

    def content(self, path: str) -> bytes | None:
        """Of the file at `path`, after the steps so far."""
        for step in reversed(self.steps):
            if step.path.lower() == path:
                return None if step.action in (Action.BACK_UP, Action.REMOVE) else step.content
        return self.read(path) if self.is_file(path) else None

    def with_emptied_folders(self, files: list[str], kept: set[str]) -> list[str]:
        """The files, and then those of our folders that are empty without them, but for `kept`."""
        going = list(files)
        for folder in sorted(parents(self.manifest.paths) - kept, reverse=True):
            inside = {path for path in self.present if path.startswith(folder + "/")}
            is_empty = inside <= {*going, *map(sidecar, going)}
            if folder.split("/")[0] in FOLDERS and self.is_folder(folder) and is_empty:
                going.append(folder)
        return going

    def write(self, action: Action, path: str, content: bytes) -> None:
        self.steps.append(Step(action, path, content, old=self.content(path)))

    def make_folder(self, path: str) -> None:
        self.steps.append(Step(Action.MAKE_FOLDER, path))

    def remove(self, path: str) -> None:
        name = self.spelling(path) if path in self.present else path
        self.steps.append(Step(Action.REMOVE, name, old=self.content(path)))

    def back_up(self, path: str) -> None:
        name = self.spelling(path)
        self.steps.append(Step(Action.BACK_UP, name, new_path=name + self.backup_endings(path)[-1]))

    def backup_endings(self, path: str) -> list[str]:
        """Those of the file's backups, oldest first, and then the one for the next."""
        last = next(number for number in count(1) if path + _ending(number) not in self.present)
        return [_ending(number) for number in range(1, last + 1)]


def _ending(number: int) -> str:
    return ".bak" if number == 1 else f".{number}.bak"


def parents(paths: set[str]) -> set[str]:
    return {str(folder) for path in paths for folder in PurePosixPath(path).parents} - {"."}
