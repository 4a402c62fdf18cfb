"""Each figure must move when the firmware gets worse, so most tests here plant a fault."""

import json

import pytest

import games
from commands import error_of
from engine.store import SOUND, Store
from installed import installed  # noqa: F401
from sim import node
from sim.headless import Handheld
from sim.player import play_line
from sim.portable import MemoryStorage
from tools import cli
from tools.bench import costs, heap, navigation, presses, scripts, trace, wasm
from tools.bench.figures import ROWS, worst
from tools.bench.fullest import fullest_save
from tools.bench.scripts import taped
from tools.bench.tape import Step, Tape
from tools.bench.wasm import Job
from tools.commands import bench
from tools.errors import UserError
from tools.flash.image import build_image
from tools.solver.proofs import first_proof

GOLF = heap.IDS.index("golf")


@pytest.fixture(scope="module")
def image():
    try:
        node.program()
    except node.NodeError as error:
        pytest.skip(str(error))
    return build_image("pico")


def short_game(app):
    yield from navigation.pick(app, GOLF)
    yield from scripts.browse(app)
    yield from scripts.play(app, 3)
    yield from (scripts.SETTLE, Step("wait-0.5", "idle"), scripts.WEIGH)


@pytest.fixture(scope="module")
def tape():
    return taped(short_game)


def planted(image, statement, method="press", setup=""):
    """The firmware, with a statement run first in a method of the table's screen."""
    fault = f"""
{setup}
def _faulty(self, value, sound=TableScreen.{method}):
    {statement}
    return sound(self, value)
TableScreen.{method} = _faulty
"""
    return image | {"lib/app/table.py": image["lib/app/table.py"] + fault.encode()}


def printed(image, program, **options):
    return wasm.run(image, [Job(program=program, **options)])[0]["printed"]


def test_a_planted_leak_shows(image):
    leaky = planted(image, "kept[0] = (kept[0], bytes(200))", setup="kept = [None]")
    assert heap.leak(leaky, 100, 1)["leak_bytes"] >= 100 * 200


def test_a_planted_allocation_shows_even_if_it_is_collected(image, tape):
    def allocated(statement):
        faulty = planted(image, statement, setup="import gc")
        figures = costs.of_presses(faulty, image, tape)
        return figures["cursor_alloc_bytes"].value

    assert allocated("bytearray(4000); gc.collect()") == allocated("pass") + 4016


def test_needless_drawing_shows_on_the_bus(image, tape):
    flicker = "self.skin.screen.clear(); self.skin.screen.show()"
    now_and_then = f"calls.append(0)\n    if len(calls) % 20 == 0: {flicker}"
    faulty = planted(planted(image, flicker), now_and_then, "idle", setup="calls = []")
    figures = costs.of_presses(image, faulty, tape)
    assert figures["cursor_bus_bytes"].value > 1024
    assert figures["idle_bus_bytes"].value > 1024


def test_a_planted_deep_call_shows_by_name_and_on_the_stack(image, tape):
    deep = planted(image, "dive(40)", setup="def dive(n): return n and dive(n - 1)")
    chain = trace.deepest_chains(deep, tape)[0]
    assert chain[0] == "code:<module>"
    assert len(chain) - chain.index("app.table:_faulty") == 1 + 41
    assert heap.peak(deep, tape)["stack_bytes"] > 1536


def test_kept_memory_shows_in_firmware_and_engine(image):
    path, slots = "lib/engine/table.py", range(GOLF, GOLF + 1)
    before, after = (
        heap.in_play(image | {path: image[path] + b"\nsize = bytearray(%d)\n" % size}, slots)
        for size in (1000, 9000)
    )
    for key in ("firmware_heap_kb", "engine_heap_kb"):
        assert after[key].value - before[key].value == pytest.approx(8, abs=0.3)


def test_the_peak_counts_what_is_alive_and_not_garbage(image, tape):
    def peak(statement):
        return heap.peak(planted(image, statement, setup="import gc"), tape)["boot_heap_kb"]

    sound = peak("pass")
    assert peak("[len(bytearray(100)) for _ in range(600)]") < sound + 10
    assert peak("bytearray(90_000)") > sound + 30


def test_collection_is_immediate_and_spares_what_only_c_holds(image):
    program = """
import gc, host
def churn(value):
    gc.collect()
    return [bytearray(size) for size in (12, 28, 60)] and value
class Base:
    def __init__(self, first, second):
        churn(0)
        self.kept = [[first] * 4 for _ in range(40)]
class Derived(Base):
    def __init__(self, first, second):
        super().__init__(first, second)
before = host.kept()
garbage = bytearray(5000)
garbage = None
print(host.kept() - before < 1000)
print(sorted(churn(n) for n in range(40)) == list(range(40)))
thing = Derived(7, 8)
churn(0)
print(thing.kept == [[7] * 4] * 40)
"""
    assert printed(image, program) == ["True"] * 3


@pytest.mark.parametrize(
    ("making", "native_bytes"),
    [
        ("Bitmap(128, 64, 2)", 48 + 1024),
        ("Palette(2)", 16 + 32),
        ("Group()", 48 + 32),
        ("TileGrid(None, pixel_shader=None)", 96),
    ],
)
def test_stand_ins_weigh_what_native_objects_do(image, making, native_bytes):
    program = f"""
import host
from displayio import Bitmap, Group, Palette, TileGrid
def weigh():
    things = [None] * 50
    before = host.kept()
    for index in range(50):
        things[index] = {making}
    print(round((host.kept() - before) / 50 / 16) * 16)
weigh()
"""
    assert 0 <= int(printed(image, program)[0]) - native_bytes <= 16


def test_a_fault_or_a_different_game_is_not_measured(image, tape):
    with pytest.raises(UserError, match="ZeroDivisionError"):
        wasm.run(planted(image, "1 // 0"), [Job(tape)])
    shorter = Tape(tape.steps[:3], tape.saved_before, tape.saved_after)
    with pytest.raises(UserError, match="played differently"):
        wasm.run(image, [Job(shorter)])
    with pytest.raises(UserError, match="played differently"):
        trace.bus_bytes(image, shorter)


def test_the_fullest_save_has_every_game_in_progress():
    store = Store(MemoryStorage(fullest_save(GOLF)), games)
    assert store.survey() == SOUND
    assert (store.slot, store.saved_slots()) == (GOLF, list(scripts.SLOTS))
    assert store.keeper.end > 2950


def test_presses_are_those_that_win_on_the_simulator():
    deal, moves = first_proof("klondike")
    handheld = Handheld(None, 0, deal)
    words = play_line(handheld, moves)
    handheld.wait(3)
    assert handheld.app.session.game.won()
    assert presses.count((0, deal, moves), assist=False) == len(words)
    assert presses.count((0, deal, moves), assist=True) < len(words)


def test_games_count_equally_however_long_their_wins(tmp_path):
    file = tmp_path / "wins.jsonl"
    records = [("Klondike", ["deal"] * 9), ("golf", []), ("montana", ["shuffle"])]
    lines = [json.dumps({"game": game, "deal": 1, "moves": moves}) for game, moves in records]
    file.write_bytes(("\ufeff" + "\r\n\r\n".join(lines)).encode())
    figure = presses.per_move(presses.read_wins(str(file)), False)["presses_per_move"]
    assert (figure.value, figure.games) == (2.5, {"klondike": 1, "montana": 4})


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "has no moves"),
        ("\n{", "line 2: the JSON stops short"),
        (
            '{"game": "golf", "deal": 1, "moves": ["deal", "w f"]}',
            "line 1: illegal move 'w f' at 1",
        ),
        ('{"game": "glof", "deal": 1, "moves": []}', "did you mean golf?"),
    ],
)
def test_bad_wins_get_one_line(tmp_path, capsys, content, cause):
    (tmp_path / "wins").write_text(content)
    assert cli.main(["bench", "--wins", str(tmp_path / "wins")]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line


@pytest.mark.parametrize(
    ("figures", "status"),
    [
        ({"stack_bytes": 1450, "call_depth": 99}, 0),
        ({"stack_bytes": 1451}, 1),
        ({"engine_heap_kb": worst({"golf": 15, "gaps": 24.02})}, 1),
    ],
)
def test_only_a_figure_past_its_budget_fails_the_check(image, monkeypatch, capsys, figures, status):
    monkeypatch.setattr(bench, "_with_progress", lambda *_: figures)
    assert cli.main(["bench"]) == 0
    assert cli.main(["bench", "--check", "--games"]) == status
    assert (next(iter(figures)) in capsys.readouterr().err) == bool(status)


@pytest.mark.parametrize(("figure", "status"), [(1500, 0), (1501, 1)])
def test_an_allowance_passes_a_known_miss_and_still_shows_it(monkeypatch, capsys, figure, status):
    monkeypatch.setattr(bench, "_with_progress", lambda *_: {"stack_bytes": figure})
    assert cli.main(["bench", "--check", "--allow", "stack_bytes=1500"]) == status
    assert "1,450  OVER" in capsys.readouterr().out


def test_update_rewrites_the_figures_and_nothing_else(image, monkeypatch, tmp_path):
    monkeypatch.setattr(bench, "_with_progress", lambda *_: {row.key: 1234 for row in ROWS})
    page = tmp_path / "page.md"
    page.write_text("before\n<!-- figures -->\nstale\n<!-- end of figures -->\nafter\n")
    assert cli.main(["bench", "--update", str(page)]) == 0
    text = page.read_text()
    assert text.startswith("before\n") and text.endswith("after\n") and "stale" not in text
    assert "| `leak_bytes` | **1,234** | 0 |" in text
    page.write_text("no marks")
    assert cli.main(["bench", "--update", str(page)]) == 2
    assert page.read_text() == "no marks"


def test_the_profile_accounts_for_modules_and_calls(image, tape):
    text = "\n".join(bench.profile(image, image, GOLF, tape))
    assert "engine.session" in text and "app.loop:App.step" in text


def test_the_installed_wheel_measures(image, installed):
    done = installed.run("bench", "--json", "--only", "table")
    assert json.loads(done.stdout)["games"]["klondike"]["table_overhead_bytes"] > 0, done.stderr


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--game golf", "--game chooses what the emulator runs, so it needs --uf2"),
        ("--board pico-lcd-1.3", "--board chooses"),
        ("--uf2 it.uf2 --only heap", "--only does not go with --uf2"),
        ("--uf2 it.uf2 --moves 0", "from 1 to 1000"),
        ("--uf2 it.uf2 --game golf --update page.md", "leave out --game"),
        ("--uf2 it.uf2 --heap 120 --update page.md", "leave out --heap"),
        ("--heap 120", "--heap chooses"),
        ("--tour", "--tour chooses"),
        ("--uf2 it.uf2 --tour --game golf", "--game does not go with --tour"),
        ("--allow stack_bytes=1500", "needs --check"),
        ("--check --allow stack=1500", "not the key of a budget"),
        ("--check --allow stack_bytes", "whole number"),
        ("--profile golf --json", "takes no other options"),
    ],
)
def test_options_that_do_not_go_together_get_one_line(options, cause):
    assert cause in error_of("bench", *options.split())
