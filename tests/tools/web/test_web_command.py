"""`patience web`: the folder and the server."""

import re
import signal
import subprocess
import urllib.error
import urllib.request

import pytest

from browser import needs_wasm
from commands import PATIENCE, error_of, output_of, patience
from drives import contents
from installed import installed  # noqa: F401
from sim.node import MICROPYTHON
from tools.commands import web
from tools.errors import UserError
from tools.web.folder import write_site
from tools.web.server import Server
from tools.web.site import build_site

fetch = urllib.request.build_opener(urllib.request.ProxyHandler({})).open


@needs_wasm
def test_an_installed_wheel_writes_the_whole_folder_in_under_1_5_mb(installed, tmp_path):
    done = installed.run("web", "--out", tmp_path / "new/site")
    assert (done.returncode, done.stderr) == (0, "")
    written = contents(tmp_path / "new/site")
    assert written.items() >= build_site().items()
    assert sum(map(len, written.values())) < 1_500_000


@needs_wasm
def test_the_board_gives_the_first_screen(tmp_path):
    output_of("web", "--out", tmp_path, "--board", "picosystem")
    assert contents(tmp_path).items() >= build_site("picosystem").items()
    assert build_site("picosystem") != build_site()


@pytest.mark.parametrize(("ours", "gits"), [(b"\n", b"\r\n"), (b"\r\n", b"\n")])
def test_a_folder_is_updated_after_git_has_changed_its_line_ends(tmp_path, ours, gits):
    write_site({"index.html": b"old" + ours, "gone.js": b"old" + ours}, tmp_path)
    for file in tmp_path.iterdir():
        file.write_bytes(re.sub(rb"\r?\n", gits, file.read_bytes()))
    write_site({"index.html": b"new\n"}, tmp_path)
    found = contents(tmp_path)
    assert found.pop(".patience-files")
    assert found == {"index.html": b"new\n"}
    (tmp_path / "index.html").write_bytes(b"edited" + gits)
    with pytest.raises(UserError, match="is in the way"):
        write_site({"index.html": b"newer\n"}, tmp_path)


def test_a_folder_is_updated_and_the_users_files_stay(tmp_path):
    (tmp_path / "CNAME").write_text("theirs")
    write_site({"index.html": b"old", "gone.js": b"old"}, tmp_path)
    write_site({"index.html": b"new"}, tmp_path)
    found = contents(tmp_path)
    assert found.pop(".patience-files")
    assert found == {"CNAME": b"theirs", "index.html": b"new"}


@needs_wasm
def test_a_file_that_we_did_not_write_is_never_replaced(tmp_path):
    (tmp_path / "index.html").write_text("my home page")
    assert "index.html is in the way" in error_of("web", "--out", tmp_path)
    assert contents(tmp_path) == {"index.html": b"my home page"}


@needs_wasm
def test_it_serves_the_page_alone_on_loopback_until_ctrl_c():
    with subprocess.Popen(
        [*PATIENCE, "web", "--port", "0"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as server:
        try:
            url = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
            assert b"<canvas" in fetch(f"{url}?game=golf").read()
            wasm = next(name for name in build_site() if name.endswith(".wasm"))
            assert fetch(url + wasm).headers["Content-Type"] == "application/wasm"
            with pytest.raises(urllib.error.HTTPError, match="404"):
                fetch(f"{url}pyproject.toml")
        finally:
            server.send_signal(signal.SIGINT)
        assert (server.wait(30), server.stderr.read()) == (130, "")


@needs_wasm
def test_a_port_in_use_is_refused_if_asked_for_and_else_passed_over(monkeypatch):
    with Server({}, 0) as taken:
        assert "cannot use port" in error_of("web", "--port", taken.server_port)
        monkeypatch.setattr(web, "USUAL_PORT", taken.server_port)
        monkeypatch.setattr(Server, "serve_forever", lambda server: None)
        status, out, err = patience("web")
    assert (status, taken.url in out) == (0, False)
    assert "is in use" in err


@pytest.mark.parametrize("port", ["-1", "65536", "http", ""])
def test_a_bad_port(port):
    assert "from 0 to 65535" in error_of("web", f"--port={port}")


@needs_wasm
def test_the_licences_name_this_build_and_every_python_module_in_it():
    files = build_site()
    wasm = next(content for name, content in files.items() if name.endswith(".wasm"))
    parts, _, terms = files["licences.txt"].decode().partition("\n\n\n")
    frozen = set(re.findall(rb"\0([a-z]\w+)(?:/\w+)?\.py(?=\0)", wasm))
    assert {b"uu", b"asyncio"} <= frozen <= set(re.findall(rb"\w+", parts.encode()))
    assert f"{MICROPYTHON.name} {MICROPYTHON.version}" in parts
    assert "PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2" in terms
    assert "Copyright 1994 by Lance Ellinghouse" in terms
