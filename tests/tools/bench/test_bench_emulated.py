"""The waits: read from made-up events, and from a firmware that is made slow on purpose."""

import json
from itertools import islice
from pathlib import Path

import pytest

import games
from app.screens.finish import PlayOut
from commands import patience
from emulated import UF2, needs_uf2
from hal.profiles import PROFILES
from sim.emulator.memory import flash_contents
from sim.emulator.pico import Event
from sim.emulator.uf2 import read_uf2
from tools.bench import emulated, navigation, scripts, waits
from tools.bench.figures import PerGame, emulated_rows, merge, past_budget
from tools.bench.fullest import fullest_save
from tools.bench.tape import record
from tools.emulation import default_files
from tools.solver.proofs import first_proof

GOLF = games.ids().index("golf")


def events(text):
    """From words such as "key@5 drawn@20:300"."""
    words = (word.replace("@", ":").split(":") for word in text.split())
    return [Event(kind, float(ms), int(*amount or [0])) for kind, ms, *amount in words]


@pytest.mark.parametrize(
    ("word", "seen", "wait"),
    [
        ("left", "rest@0 key@10 drawn@30:99 poll@35 rest@36 key@70 rest@71", (10, 30)),
        # Work in slices is one wait, and a later blink is no part of it.
        ("b", "key@10 poll@50 drawn@60:9 drawn@200:9 poll@201 drawn@500:9", (10, 200)),
        ("a", "key@10 rest@11 poll@21 drawn@40:9 key@70 drawn@95:9 rest@96", (70, 95)),
        ("b", "key@10 rest@11 poll@21 drawn@40:9 rest@41", (10, 40)),
        ("hold-a", "key@1 rest@2 drawn@9:9 rest@10 poll@450 drawn@570:999 rest@571", (450, 570)),
        ("left", "key@10 rest@11 key@70 rest@71", None),
        ("up", "key@10 rest@11 poll@140 drawn@150:9 rest@151", None),
    ],
)
def test_a_wait_runs_from_the_event_to_the_last_byte(word, seen, wait):
    assert waits.response(word, events(seen)) == wait


def test_only_a_drawing_at_the_next_poll_lengthens_a_wait():
    wait = waits.Span(10, 30)
    assert waits.sequel(events("key@10 drawn@30:9 poll@31 drawn@50:9 poll@51"), wait) == (10, 50)
    assert not waits.sequel(events("key@10 drawn@30:9 poll@31 rest@32 poll@42 drawn@50:9"), wait)


def test_a_slide_ends_before_the_flash_that_follows_it():
    seen = events("key@10 drawn@40:9 poll@41 drawn@70:9 poll@71 poll@91 drawn@99:9 poll@290")
    assert waits.frames([*seen, *events("drawn@300:9")], waits.Span(10, 40)) == [40, 70, 99]


def test_a_resume_ends_with_the_first_frame_and_not_with_a_blink():
    boot = events("drawn@1400:30 poll@1500 drawn@2100:1050 poll@2110 drawn@2400:40 rest@2401")
    assert waits.first_picture(boot) == 2100


def test_work_after_the_picture_counts_as_keys_unread():
    seen = events("poll@0 key@10 drawn@410:999 poll@500 poll@560")
    wait = waits.response("b", seen)
    assert waits.longest_unread(seen, "new_game", wait) == 90
    assert waits.longest_unread(seen, "move", wait) == 490


def test_a_visit_has_every_kind_of_wait():
    tape = record(lambda app: scripts.visit(app, 5, True), saved=fullest_save(GOLF))
    kinds = {f"{step.kind}_ms" for step in tape.steps} | {"resume_ms", "unread_ms"}
    assert kinds == {row.key for row in emulated_rows(2) if row.key.endswith("_ms")}


def test_going_back_to_the_table_is_a_wait_of_its_own():
    tape = record(lambda app: navigation.keys("hold-a down right b right"), GOLF, 1)
    assert [step.kind for step in tape.steps] == ["menu", "step", "page", "back", "cursor"]


@pytest.mark.parametrize("board", {it.size: name for name, it in PROFILES.items()}.values())
def test_a_visit_finds_its_way_through_menus_of_any_height(board):
    tape = record(
        lambda app: islice(scripts.visit(app, 5, True), 300), saved=fullest_save(GOLF), board=board
    )
    assert tape.steps[-1].slot == GOLF + 1


def test_free_heap_misses_its_budget_from_below():
    figures = {"free_heap_kb": PerGame({"golf": 70}, min)}
    merge(figures, {"free_heap_kb": PerGame({"yukon": 44}, min)})
    assert [row.key for row in past_budget(figures, emulated_rows(2))] == ["free_heap_kb"]
    assert not past_budget(figures, emulated_rows(16))


@needs_uf2
def test_planted_work_and_memory_show():
    planted = b"""
import app.loop, gc, time
def press(table, key, sound=app.loop.TableScreen.press):
    if key == 2:
        end = time.monotonic_ns() + 300_000_000
        while time.monotonic_ns() < end:
            pass
        held = [bytearray(1000) for _ in range(10)]
        gc.collect()
    sound(table, key)
app.loop.TableScreen.press = press
"""
    files = default_files("pico", keeps_names=True)
    image = flash_contents(read_uf2(Path(UF2)), files | {"code.py": planted + files["code.py"]})
    saved = record(lambda app: navigation.pick(app, GOLF)).saved_after
    tape = record(lambda app: navigation.keys("right left"), saved=saved)
    samples = emulated.play(bytes(image), "pico", tape)
    sound, slow = (sample.value for sample in samples if sample.kind == "cursor")
    assert sound < 100 and 300 < slow < 500
    before, holding = (
        [it.value for it in samples if it.kind == "free" and it.step == step][-1]
        for step in (-1, 1)
    )
    assert before - holding >= 10_000


@needs_uf2
def test_the_command_reports_every_row_for_the_chosen_game():
    status, out, _ = patience("bench", "--uf2", UF2, "--game", "golf", "--moves", 2, "--json")
    figures = json.loads(out)
    assert status == 0 and list(figures.pop("games")) == ["golf"]
    assert list(figures) == [row.key for row in emulated_rows(2)]
    assert figures["resume_ms"] > 1446  # What a program that only draws takes.


@needs_uf2
def test_a_visit_fits_a_pico_ws_heap():
    status, out, _ = patience("bench", "--uf2", UF2, "--game", "klondike", "--heap", 126, "--json")
    assert status == 0 and 0 < json.loads(out)["free_heap_kb"] < 30


def test_the_player_finds_the_table_again_when_a_game_finishes_itself():
    def script(app):
        yield from scripts.play(app, 1000)
        assert isinstance(app.page, PlayOut)
        yield from navigation.to_table(app)
        assert navigation.at_table(app) and not app.session.moves

    record(script, games.ids().index("beleaguered-castle"), first_proof("beleaguered-castle")[0])
