"""Decide what a flash does, and in which order. Nothing here writes.

The order keeps two promises after every step. The real code.py is on the drive only beside a whole
tree, old or new. And the manifest lists every file of ours that is there, so the next run can
carry on from any cut.
"""

from tools.errors import UserError
from tools.flash.image import PROFILE_FILE
from tools.flash.manifest import MANIFEST, Manifest, listing
from tools.flash.reserve import SAVES_FILE, Reservation
from tools.flash.steps import CODE, SAVES_FOLDER, Action, Draft, Step, parents
from tools.flash.stub import STUB
from tools.flash.volume import PART, STAGING, Volume


def plan(
    volume: Volume, image: dict[str, bytes], saves: Reservation, afresh: bool = False
) -> list[Step]:
    """The steps that bring the drive to `image`: none, if it is there already.

    `afresh` first takes away the files that we installed, which needs the least room.
    """
    return _Installation(volume, image).planned(saves, afresh)


class _Installation(Draft):
    def __init__(self, volume: Volume, image: dict[str, bytes]) -> None:
        super().__init__(volume)
        self._free = volume.free_bytes()
        self._image = image
        self._folders = parents({*image, PART})
        self._refuse_obstacles()

    def planned(self, saves: Reservation, afresh: bool) -> list[Step]:
        kept = {CODE, PROFILE_FILE} if afresh else set(self._image)
        unwanted = sorted(path for path in self.ours - kept if "/" in path)
        stale = self.with_emptied_folders(unwanted, parents({*kept, PART}))
        self._refuse_shadows(stale)
        changed = [
            path
            for path, content in self._image.items()
            if path in stale or self.content(path) != content
        ]
        foreign = [path for path in changed if self.is_file(path) and path not in self.ours]
        foreign += [path for path in self._outranking() if path not in stale]
        # The profile goes first, so that a run without --board carries on with the same one.
        tree = sorted(set(changed) - {CODE}, key=lambda path: (path != PROFILE_FILE, path))

        if STAGING not in self.present:
            self.make_folder(STAGING)
        if not (changed or stale or foreign):
            saves.add_steps(self, self._free)
            self._record([])
            return self.steps
        if CODE in foreign:
            self.back_up(CODE)
        if self.content(CODE) != STUB:
            self.write(Action.PAUSE, CODE, STUB)
        for path in foreign:
            if path != CODE:
                self.back_up(path)
        if not afresh:  # Before any removal, while the free room has few holes.
            saves.add_steps(self, self._free)
        for path in stale:
            self.remove(path)
        if afresh:
            saves.add_steps(self, self._free + sum(len(self.read(path)) for path in unwanted))
        self._record([(path, self.read(path)) for path in tree if path in self.ours - {*stale}])
        for folder in sorted(self._folders - (self.present.keys() - stale) - {STAGING}):
            self.make_folder(folder)
        for path in tree:
            self.write(Action.COPY, path, self._image[path])
        self._record([])
        self.write(Action.COPY, CODE, self._image[CODE])
        return self.steps

    def _outranking(self) -> list[str]:
        return [path for path in outranking(set(self._image)) if path in self.present]

    def _refuse_obstacles(self) -> None:
        folders, files = {*self._folders, SAVES_FOLDER}, {*self._image, MANIFEST, PART, SAVES_FILE}
        for path in sorted(self.present.keys() & (folders | files)):
            if not (self.is_folder(path) if path in folders else self.is_file(path)):
                kind = "folder" if path in folders else "file"
                raise UserError(f"{self.root / path} is where a {kind} must go; rename it")

    def _refuse_shadows(self, stale: list[str]) -> None:
        """An import prefers the top folder to lib/, and a folder to a file."""
        for path in self._image:
            stem, _, suffix = path.rpartition(".")
            if suffix not in ("py", "mpy") or "/" not in path:
                continue
            shadows = [stem] if self.is_folder(stem) else []
            if path.startswith("lib/"):
                name = stem.split("/")[1]
                shadows += [name] if self.is_folder(name) else []
                shadows += self.present.keys() & {f"{name}.py", f"{name}.mpy"}
            for shadow in sorted(set(shadows) - set(stale)):
                raise UserError(
                    f"the board would import {self.root / self.spelling(shadow)} in place of "
                    f"{path}; rename it or move it off the drive"
                )

    def _record(self, outgoing: list[tuple[str, bytes]]) -> None:
        content = listing([*self._image.items(), *outgoing])
        if Manifest(self.recorded).has_foreign_text:
            self.back_up(MANIFEST)
        if content != self.recorded:
            self.write(Action.RECORD, MANIFEST, content)
            self.recorded = content


def outranking(paths: set[str]) -> list[str]:
    """Files that the board would run in place of these: code.txt, and a .py beside an .mpy."""
    return ["code.txt", *(path[:-3] + "py" for path in sorted(paths) if path.endswith(".mpy"))]
