"""`patience replay`."""

import json
import select
import subprocess

import pytest

from commands import PATIENCE, error_of, output_of, patience
from support import reference_games
from tools.errors import UserError
from tools.textinput import MEGABYTE, read_lines
from variants import every_shipped_game

GOOD = '{"game": "klondike", "deal": 1, "moves": ["t6 f", "deal"]}'


def answers(text):
    return [json.loads(line) for line in output_of("replay", stdin=text.encode()).splitlines()]


def test_an_answer_holds_the_positions_the_legal_moves_and_advice():
    (answer,) = answers(GOOD)
    assert list(answer) == [
        "start",
        "legal",
        "end",
        "won",
        "score",
        "hint",
        "stuck",
        "way",
        "grade",
    ]
    assert (answer["start"]["fH"], answer["end"]["fH"], answer["end"]["w"]) == ("", "AH", "4H")
    assert len(answer["legal"]) == 3
    assert answer["legal"][0] == ["deal", "t6 f", "t7 f"]
    assert answer["hint"] in answer["legal"][-1]
    assert (answer["won"], answer["score"], answer["stuck"]) == (False, 15, False)


@pytest.mark.parametrize(
    ("game", "short", "spelt"),
    [("klondike", "t6 f", "t6 fH"), ("klondike", "t6 f", "T6 f 1"), ("freecell", "t1 c", "t1 c1")],
)
def test_a_move_may_spell_out_its_place_or_its_one_card(game, short, spelt):
    records = (json.dumps({"game": game, "deal": 1, "moves": [it]}) for it in (short, spelt))
    first, second = answers("\n".join(records))
    assert "error" not in first and first == second


def test_a_lost_round_of_golf_is_stuck_and_has_a_score():
    dealt_out = (
        json.dumps({"game": "golf", "deal": n, "moves": ["deal"] * 16}) for n in range(1, 9)
    )
    lost = next(answer for answer in answers("\n".join(dealt_out)) if not answer["legal"][-1])
    assert (lost["stuck"], lost["hint"], lost["score"]) == (True, None, 35)


@every_shipped_game
def test_a_reference_game_replays_as_it_stands(game_id):
    record = reference_games(game_id)[-1]
    (answer,) = answers(json.dumps(record))
    for key in ("start", "legal", "end", "won"):
        assert answer[key] == record[key]
    assert not record["won"] or (answer["hint"], answer["stuck"]) == (None, False)


def test_the_way_is_what_is_left_of_the_devices_line_and_null_off_it():
    def answer(deal, moves):
        return answers(json.dumps({"game": "golf", "deal": deal, "moves": moves}))[0]

    dealt = answer(4, [])
    way = dealt["way"]
    assert dealt["grade"] in ("easy", "medium", "hard")
    assert answer(4, way[:9])["way"] == way[9:]
    assert (answer(4, way)["won"], answer(4, way)["way"]) == (True, [])
    lost = answer(4, ["deal"] * 16)
    assert (lost["way"], lost["grade"]) == (None, dealt["grade"])
    unproven = answer(2**31 - 1, [])
    assert (unproven["way"], unproven["grade"]) == (None, None)


def test_moves_are_in_any_letter_case():
    record = '{"game": "klondike", "deal": 1, "moves": ["T6 F", "DEAL", "Deal"]}'
    assert answers(record) == answers(record.lower())
    assert "error" not in answers(record)[0]


def test_an_illegal_move_spoils_only_its_own_record():
    first, second = answers(GOOD.replace('"deal"]', '"t1 t1"]') + "\n" + GOOD)
    assert first == {"error": "illegal move 't1 t1'", "at": 1}
    assert second["end"]["w"] == "4H"


@pytest.mark.parametrize(
    "saved",
    [
        f"{GOOD}\r\n\r\n  \r\n{GOOD}\r\n".encode("utf-8-sig"),
        f"\n{GOOD}\r{GOOD}".encode(),
        f"{GOOD}\n".encode("utf-8-sig") * 2 + b"\x1a",
        f"{GOOD}\r\n{GOOD}\r\n".encode("utf-16"),
        f'{GOOD}\n{GOOD[:-1]}, "by": "Zo\xeb"}}'.encode("cp1252"),
        (GOOD.replace("1", '"1"') + "\n" + GOOD.replace("1", "1.0")).encode(),
    ],
    ids=["BOM, CRLF, blanks", "CR", "joined files", "UTF-16", "extra key in cp1252", "numbers"],
)
def test_files_as_people_save_them(saved, tmp_path):
    expected = output_of("replay", stdin=GOOD.encode()) * 2
    (tmp_path / "games.jsonl").write_bytes(saved)
    assert output_of("replay", tmp_path / "games.jsonl") == expected
    assert output_of("replay", stdin=saved) == expected


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("```json", "not a JSON object: it starts '```json'"),
        (f"[{GOOD}]", "a JSON array"),
        ("{", "a whole record must be on one line"),
        (GOOD + ",", "not JSON: Extra data at column 59"),
        pytest.param('{"a":' * 100_000, "nested too deep", id="deep"),
        pytest.param(GOOD.replace("1", "9" * 5000), "huge number", id="huge"),
        ('{"game": "golf", "moves": []}', 'no "deal"'),
        (GOOD.replace('"klondike"', "3"), '"game" must be a string'),
        (GOOD.replace('"t6 f"', "6"), '"moves" must be a list of strings'),
        (GOOD.replace("klondike", "yukno"), "did you mean yukon?"),
        *((GOOD.replace("1", n), "bad deal number") for n in ("0", "true", "1.5", "NaN", "null")),
    ],
)
def test_a_broken_line_is_named_and_earlier_answers_stand(line, cause):
    status, out, err = patience("replay", stdin=f"{GOOD}\n\n{line}\n{GOOD}".encode())
    assert (status, out.count("\n"), err.count("\n")) == (2, 1, 1)
    assert err.startswith("patience: line 3: ")
    assert cause in err


def test_the_limit_on_a_line_is_a_megabyte():
    assert len(answers(GOOD.ljust(MEGABYTE) + "\r\n")) == 1
    too_long = GOOD.ljust(MEGABYTE + 1).encode()
    assert "line 1 is over the limit of 1 MB" in error_of("replay", stdin=too_long)


def test_a_long_line_is_refused_unread(tmp_path, monkeypatch):
    (tmp_path / "long").write_bytes(b"x" * 3 * MEGABYTE)
    with (tmp_path / "long").open() as file:
        monkeypatch.setattr("sys.stdin", file)
        with pytest.raises(UserError, match="1 MB"):
            next(read_lines("-"))
        assert file.buffer.tell() < 1.1 * MEGABYTE


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_each_record_on_a_pipe_is_answered_before_the_next_is_sent(encoding):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([*PATIENCE, "replay"], bufsize=0, **pipes) as referee:
        for line in (f"\ufeff{GOOD}\n", f"{GOOD}\r\n"):
            referee.stdin.write(line.encode(encoding))
            assert select.select([referee.stdout], [], [], 60)[0]
            assert json.loads(referee.stdout.readline())["end"]["w"] == "4H"
