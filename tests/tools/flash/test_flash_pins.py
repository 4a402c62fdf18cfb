"""Wiring that a profile allows, but that the board or its chip may not."""

import pytest

from drives import flash, make_drive, refusal

BUTTONS = {"UP": "GP8", "DOWN": "GP9", "LEFT": "GP10", "RIGHT": "GP11", "A": "GP12", "B": "GP13"}


def wired(folder, board_id, chip="rp2040", **settings):
    lines = [f'PATIENCE_{key} = "{value}"\n' for key, value in (BUTTONS | settings).items()]
    (make_drive(folder, board_id, chip=chip) / "settings.toml").write_text("".join(lines))
    return folder


def notes(capsys, drive, *options):
    flash(drive, "--dry-run", *options)
    return "\n".join(line for line in capsys.readouterr().out.splitlines() if line[:4] == "Note")


@pytest.mark.parametrize("board_id", ["waveshare_rp2040_zero", "raspberry_pi_pico"])
@pytest.mark.parametrize(
    ("profile", "settings", "named"),
    [
        ("custom", {}, "named SDA or SCL; in settings.toml, set PATIENCE_SDA and PATIENCE_SCL to"),
        ("custom-sh1106", {"SDA": "GP0"}, "named SCL; in settings.toml, set PATIENCE_SCL to"),
        ("custom-spi", {"DC": "GP1"}, "named SCK or MOSI;"),
    ],
)
def test_bus_names_that_a_board_lacks(tmp_path, capsys, board_id, profile, settings, named):
    assert named in refusal(capsys, wired(tmp_path, board_id, **settings), "--board", profile)


def test_bus_names_are_doubted_only_on_a_board_that_we_do_not_know(tmp_path, capsys):
    assert "set PATIENCE_SDA and PATIENCE_SCL" in notes(capsys, wired(tmp_path, "some_board"))
    assert "SDA" not in notes(capsys, wired(tmp_path, "adafruit_feather_rp2040"))
    for board_id in ("some_board", "waveshare_rp2040_zero"):
        assert "SDA" not in notes(capsys, wired(tmp_path, board_id, SDA="GP0", SCL="GP1"))


def test_only_the_large_rp2350_has_pins_beyond_gp29(tmp_path, capsys):
    for chip in ("rp2040", "rp2350a"):
        line = refusal(capsys, wired(tmp_path, "some_board", chip, A="GP30"))
        assert f"PATIENCE_A is GP30, and an {chip.upper()} ends at GP29" in line
    assert "GP30" not in notes(capsys, wired(tmp_path, "some_board", "rp2350b", A="GP30"))


@pytest.mark.parametrize(
    ("board_id", "chip", "pressed", "is_warned"),
    [
        ("raspberry_pi_pico2", "rp2350a", "high", True),
        ("some_board", "rp2350b", "HIGH", True),
        ("raspberry_pi_pico2", "rp2350a", "low", False),
        ("raspberry_pi_pico", "rp2040", "high", False),
    ],
)
def test_an_rp2350_needs_outside_pull_downs(tmp_path, capsys, board_id, chip, pressed, is_warned):
    drive = wired(tmp_path, board_id, chip, PRESSED=pressed)
    assert ("8.2 kilohms or less" in notes(capsys, drive)) == is_warned
