"""Plans `patience flash --remove`. The manifest goes last, so a cut run can be finished."""

from tools.flash.manifest import MANIFEST
from tools.flash.plan import outranking
from tools.flash.reserve import PADDING, SAVES_FILE
from tools.flash.steps import CODE, SAVES_FOLDER, Action, Draft, Step
from tools.flash.volume import STAGING, Volume, sidecar

_OUR_WORDS = (b"app.loop", b"PPat")  # A backup with these is our code.py or boot.py, edited.


def plan_removal(volume: Volume, with_saves: bool) -> list[Step]:
    draft = Draft(volume)
    displaced = {*draft.manifest.paths, *outranking(draft.manifest.paths)}
    files = sorted(draft.ours, key=lambda path: (path != CODE, path))
    for path in draft.with_emptied_folders(files, {STAGING}):
        draft.remove(path)
    if with_saves:
        _remove_saves(draft)
    if draft.recorded:
        for path in sorted(displaced, key=lambda path: (path == CODE, path)):
            _put_back(draft, path)
        if not draft.manifest.has_foreign_text:
            draft.remove(MANIFEST)
    return draft.steps


def _remove_saves(draft: Draft) -> None:
    for path in filter(draft.is_file, (SAVES_FILE, PADDING)):
        draft.remove(path)
    inside = {path for path in draft.present if path.startswith(SAVES_FOLDER + "/")}
    if draft.is_folder(SAVES_FOLDER) and inside <= {SAVES_FILE, sidecar(SAVES_FILE)}:
        draft.remove(SAVES_FOLDER)


def _put_back(draft: Draft, path: str) -> None:
    """The newest backup of the user's own file, if its place is free."""
    if path in draft.present and path not in draft.ours:
        return
    for ending in reversed(draft.backup_endings(path)[:-1]):
        backup = path + ending
        if draft.is_file(backup) and not any(word in draft.read(backup) for word in _OUR_WORDS):
            name = draft.spelling(backup)
            draft.steps.append(Step(Action.PUT_BACK, name, new_path=name[: -len(ending)]))
            return
