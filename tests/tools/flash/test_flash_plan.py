"""What a flash does to a drive, with a small made-up firmware."""

import itertools
import os
import random
import shutil

import pytest

from drives import HELLO, contents, make_drive, put
from sim.board_saves import blank_file
from tools.errors import UserError
from tools.flash.manifest import MANIFEST, listing
from tools.flash.plan import plan
from tools.flash.reserve import PADDING, SAVES_FILE, Reservation
from tools.flash.room import room_needed
from tools.flash.steps import Action, Step
from tools.flash.stub import EVERY_STUB, STUB
from tools.flash.volume import PART, Volume

SAVES = Reservation(in_ring=False)
OLD = {
    "boot.py": b"old boot",
    "code.py": b"old code",
    "games/golf.py": b"same",
    "hal/installed.py": b"old profile",
    "lib/app/loop.py": b"old loop",
    "lib/app/menu/__init__.py": b"old menu",
    "lib/driver.py": b"old driver",
}
NEW = {
    "boot.py": b"new boot",
    "code.py": b"new code",
    "games/deals/golf.bin": b"\0\1",
    "games/golf.py": b"same",
    "hal/installed.py": b"new profile",
    "lib/app/loop.py": b"new loop",
    "lib/app/menu.py": b"new menu",
}
COMPILED = {
    path.replace(".py", ".mpy") if path.startswith("lib/") else path: content
    for path, content in OLD.items()
}
THEIRS = {
    "main.py": b"their main",
    "settings.toml": b"WIFI = 1",
    "games/tetris.py": b"their game",
    "lib/neopixel.mpy": b"their library",
    "saves/slot": b"their save",
}


@pytest.fixture
def drive(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)  # Thousands would take minutes.
    put(make_drive(tmp_path / "CIRCUITPY"), THEIRS)
    return tmp_path / "CIRCUITPY"


def install(drive, image):
    steps = plan(Volume(drive), image, SAVES)
    for step in steps:
        step.take(Volume(drive))
    return [str(step) for step in steps]


def test_a_first_flash_adds_our_files_and_moves_only_code_py(drive):
    before = contents(drive)
    install(drive, OLD)
    files = {path: content for path, content in contents(drive).items() if content is not None}
    assert files.pop(MANIFEST) and files.pop(PADDING)
    assert files.pop(SAVES_FILE) == blank_file(False)
    assert files == {**THEIRS, **OLD, "code.py.bak": HELLO, "boot_out.txt": before["boot_out.txt"]}


def test_only_what_changed_is_copied_and_code_py_comes_last(drive):
    install(drive, OLD)
    assert install(drive, OLD) == []
    assert install(drive, OLD | {"games/golf.py": b"other"}) == [
        "pause code.py",
        f"record {MANIFEST}",
        "copy games/golf.py",
        f"record {MANIFEST}",
        "copy code.py",
    ]


@pytest.mark.parametrize(("first", "second"), [*itertools.permutations([OLD, NEW, COMPILED], 2)])
def test_an_update_ends_as_a_first_flash_would(drive, tmp_path, first, second):
    fresh = shutil.copytree(drive, tmp_path / "fresh")
    install(fresh, second)
    install(drive, first)
    install(drive, second)
    assert contents(drive) == contents(fresh)


class Cut(BaseException):
    pass


def install_with_cut(drive, image, calls):
    """Stop at a given system call, tearing the file being written. False if it ends sooner."""
    left = itertools.count(calls, -1)

    def cutting(real):
        def call(*arguments):
            if next(left) <= 0:
                if (drive / PART).exists():
                    os.truncate(drive / PART, (drive / PART).stat().st_size // 2)
                raise Cut
            return real(*arguments)

        return call

    with pytest.MonkeyPatch.context() as patch:
        for name in ("fsync", "replace", "rename", "remove", "rmdir", "mkdir"):
            patch.setattr(os, name, cutting(getattr(os, name)))
        try:
            install(drive, image)
        except Cut:
            return True
    return False


def assert_never_mixed(drive, images):
    found = contents(drive)
    ours = {path: found[path] for image in images for path in image if path in found}
    assert found.get("code.py") in (None, HELLO, STUB) or ours in images


@pytest.mark.parametrize(
    ("first", "second", "rerun"),
    [(None, NEW, NEW), (OLD, NEW, NEW), (OLD, COMPILED, COMPILED), (OLD, NEW, COMPILED)],
    ids=["first flash", "update", "to .mpy", "mended by another release"],
)
def test_a_cut_at_every_call_runs_no_mixed_tree_and_is_mended(drive, first, second, rerun):
    if first:
        install(drive, first)
    uncut = shutil.copytree(drive, drive.with_name("uncut"))
    install(uncut, rerun)
    for calls in itertools.count():
        copy = shutil.copytree(drive, drive.with_name(str(calls)))
        if not install_with_cut(copy, second, calls):
            break
        assert_never_mixed(copy, [OLD, second])
        install(copy, rerun)
        assert contents(copy) == contents(uncut), calls
    assert calls > 30


def test_cut_after_cut_is_mended(drive):
    chooser = random.Random(5)
    install(drive, NEW)
    expected = contents(drive)
    for _ in range(30):
        for _ in range(4):
            install_with_cut(drive, chooser.choice([OLD, NEW, COMPILED]), chooser.randrange(60))
            assert_never_mixed(drive, [OLD, NEW, COMPILED])
        install(drive, NEW)
        assert contents(drive) == expected


@pytest.mark.parametrize("theirs", [b"", b"old", b"old loop ", STUB[:9], b"new loop"[:-1]])
@pytest.mark.parametrize("path", ["code.py", "lib/app/loop.py"])
@pytest.mark.parametrize("image", [OLD, NEW], ids=["same release", "update"])
def test_a_file_that_we_did_not_write_is_the_users_whatever_it_holds(drive, image, path, theirs):
    (drive / "code.py").unlink()
    install(drive, OLD)
    put(drive, {path: theirs})
    install(drive, image)
    assert contents(drive).items() >= {path: image[path], f"{path}.bak": theirs}.items()


@pytest.mark.parametrize("stub", EVERY_STUB)
def test_what_a_cut_flash_of_any_release_left_is_cleared_away(drive, stub):
    install(drive, OLD)
    expected = contents(drive)
    put(drive, {"code.py": stub, ".patience-part": b"old l", PART: b"old"})
    install(drive, OLD)
    assert contents(drive) == expected


def test_words_added_to_the_manifest_are_kept(drive):
    install(drive, OLD)
    annotated = (drive / MANIFEST).read_bytes() + b"Ask Sam about the case.\n"
    put(drive, {MANIFEST: annotated})
    assert "remove lib/driver.py" in install(drive, NEW)
    assert (drive / f"{MANIFEST}.bak").read_bytes() == annotated


@pytest.mark.parametrize(
    "path", ["lib/app/loop.py", "lib/app/menu.py", "lib/driver.py", "code.py", "boot.py.bak"]
)
def test_a_file_saved_while_the_flash_runs_is_kept(drive, path):
    install(drive, OLD)
    put(drive, {"boot.py": b"their boot"})
    steps = plan(Volume(drive), NEW, SAVES)
    put(drive, {path: b"just saved"})
    with pytest.raises(UserError, match="was changed during the flash"):
        for step in steps:
            step.take(Volume(drive))
    install(drive, NEW)
    assert b"just saved" in contents(drive).values()


def test_no_file_is_written_in_the_top_folder(drive, monkeypatch):
    shutil.rmtree(drive / "lib")
    sources, replace = [], os.replace
    monkeypatch.setattr(os, "replace", lambda old, new: (sources.append(old), replace(old, new)))
    install(drive, OLD)
    assert {source.parent for source in sources} == {drive / "lib"}
    assert len(sources) > len(OLD)


def test_a_backup_never_overwrites_an_earlier_one(drive):
    for number in range(3):
        put(drive, {"code.py": b"code %d" % number, "boot.py": b"boot %d" % number})
        install(drive, OLD)
    for name in ("code", "boot"):
        backups = [(drive / f"{name}.py{end}").read_text() for end in (".bak", ".2.bak", ".3.bak")]
        assert backups == [f"{name} {number}" for number in range(3)]


@pytest.mark.parametrize(
    ("image", "path"),
    [
        (OLD, "code.txt"),
        (OLD, "CODE.TXT"),
        (OLD, "lib/driver.py"),
        (COMPILED, "lib/driver.py"),
        (COMPILED, "lib/driver.mpy"),
    ],
)
def test_a_users_file_that_is_in_the_way_is_backed_up(drive, image, path):
    install(drive, image)
    put(drive, {path: b"theirs"})
    install(drive, image)
    found = contents(drive)
    assert (found[path + ".bak"], found.get(path)) == (b"theirs", image.get(path))


def test_a_users_compiled_library_stays_since_source_outranks_it(drive):
    put(drive, {"lib/driver.mpy": b"theirs"})
    install(drive, OLD)
    install(drive, NEW)
    assert (drive / "lib/driver.mpy").read_bytes() == b"theirs"


def test_a_stale_file_that_the_user_edited_stays(drive):
    install(drive, OLD)
    put(drive, {"lib/driver.py": b"improved"})
    install(drive, NEW)
    assert (drive / "lib/driver.py").read_bytes() == b"improved"


@pytest.mark.parametrize(
    ("path", "named"),
    [
        ("app.py", "app.py in place of lib/app/"),
        ("App/notes.txt", "App in place of lib/app/"),
        ("driver.mpy", "driver.mpy in place of lib/driver.py"),
        ("lib/driver/__init__.py", "driver in place of lib/driver.py"),
        ("hal", "hal is where a folder must go"),
        ("boot.py/notes.txt", "boot.py is where a file must go"),
    ],
)
def test_what_would_hide_or_block_our_files_is_named(drive, path, named):
    put(drive, {path: b"theirs"})
    with pytest.raises(UserError, match=named):
        plan(Volume(drive), OLD, SAVES)


def test_a_manifest_cannot_reach_outside_our_folders(drive, tmp_path):
    put(tmp_path, {"outside/file.py": b"x"})
    (drive / "lib/link").symlink_to(tmp_path / "outside")
    outside = ["../outside/file.py", "lib/link/file.py", str(tmp_path / "outside/file.py")]
    listed = [(path, b"x") for path in outside]
    listed += [(path, THEIRS[path]) for path in ("settings.toml", "main.py", "saves/slot")]
    put(drive, {MANIFEST: listing(listed)})
    install(drive, NEW)
    assert (tmp_path / "outside/file.py").exists()
    assert contents(drive).items() >= THEIRS.items()


def test_nothing_is_written_through_a_link(drive, tmp_path):
    (drive / "hal").symlink_to(tmp_path)
    with pytest.raises(UserError, match="hal is where a folder must go"):
        plan(Volume(drive), NEW, SAVES)


def test_a_damaged_manifest_loses_nobodys_file(drive):
    chooser = random.Random(1)
    install(drive, OLD)
    sound = (drive / MANIFEST).read_bytes()
    damaged = [sound[:length] for length in range(0, len(sound), 23)]
    damaged += [chooser.randbytes(300), sound.replace(b"lib/driver.py", b"games/tetris.py")]
    for number, manifest in enumerate(damaged):
        copy = shutil.copytree(drive, drive.with_name(str(number)))
        put(copy, {MANIFEST: manifest})
        install(copy, COMPILED)
        assert contents(copy).items() >= (THEIRS | COMPILED).items()
        assert install(copy, COMPILED) == []


def test_a_manifest_saved_with_crlf_still_counts(drive):
    install(drive, OLD)
    put(drive, {MANIFEST: (drive / MANIFEST).read_bytes().replace(b"\n", b"\r\n")})
    assert "remove lib/driver.py" in install(drive, NEW)


def test_macos_sidecars_go_with_our_files_and_stay_with_the_users(drive):
    install(drive, OLD)
    sidecars = ["lib/app/._loop.py", "lib/app/menu/.___init__.py", "lib/app/._menu", "._main.py"]
    put(drive, dict.fromkeys(sidecars, b"attributes"))
    install(drive, NEW)
    assert [path for path in contents(drive) if "._" in path] == ["._main.py"]
    assert not (drive / "lib/app/menu").exists()


def test_a_backup_takes_its_sidecar_along(drive):
    put(drive, {"._code.py": b"their tags"})
    install(drive, OLD)
    assert (drive / "._code.py.bak").read_bytes() == b"their tags"


def test_a_file_that_reads_back_wrong_never_lands(drive, monkeypatch):
    install(drive, OLD)

    def corrupt(descriptor):
        if (drive / PART).exists() and (drive / PART).read_bytes() == b"new loop":
            (drive / PART).write_bytes(b"new l00p")

    monkeypatch.setattr(os, "fsync", corrupt)
    with pytest.raises(UserError, match=r"lib/app/loop\.py read back wrong"):
        install(drive, NEW)
    assert contents(drive).items() >= {"code.py": STUB, "lib/app/loop.py": b"old loop"}.items()


@pytest.mark.parametrize("cluster", [512, 1024, 4096])
def test_room_is_counted_in_whole_clusters(cluster):
    steps = [Step(Action.COPY, f"lib/{number}.py", b"x") for number in range(8)]
    sidecar, folder_entries = 4096, cluster
    assert room_needed(steps, cluster) == 8 * cluster + sidecar + folder_entries


def test_an_update_needs_room_for_one_file_at_a_time(drive):
    big = OLD | {f"lib/{number}.py": b"1" * 10_240 for number in range(10)}
    install(drive, big)
    steps = plan(
        Volume(drive), {path: content.replace(b"1", b"2") for path, content in big.items()}, SAVES
    )
    assert 10_240 < room_needed(steps, 512) < 2 * 10_240
