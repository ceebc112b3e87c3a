"""`factorcade web`: the runtime, the written site and the server."""

import gzip
import http.client
import io
import json
import os
import signal
import socket
import subprocess
import sys
import tarfile
import threading
import time
from contextlib import closing, contextmanager, suppress
from hashlib import sha256
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from factorcade.core.errors import BadInput
from factorcade.server import lan, web_server
from factorcade.site import bundle, cache, download, programs
from factorcade.site.export import export
from factorcade.site.runtime import cache_entries, load_runtime

from browser import serving
from helpers import COMMAND, ROOT, factorcade, require
from live import free_port


def refused(done):
    assert done.returncode == 2, done.stderr
    assert "Traceback" not in done.stderr
    return done.stderr.splitlines()[-1]


class Answers(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        answer = self.server.files.get(self.path.removeprefix("/pyodide/"))
        with suppress(ConnectionError):
            if answer is None:
                self.send_error(404)
            elif callable(answer):
                answer(self.wfile)
            else:
                self.wfile.write(heading(len(answer)) + answer)

    def log_message(self, *_):
        pass


def heading(length):
    return b"HTTP/1.0 200 OK\r\nContent-Length: %d\r\n\r\n" % length


@pytest.fixture
def cdn():
    """Stands in for the CDN. Each of its `files` is bytes, or a function that writes an answer."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Answers) as server:
        server.files, server.asked = {}, []
        threading.Thread(target=server.serve_forever, args=[0.02]).start()
        yield server
        server.shutdown()


@pytest.fixture
def bare(tmp_path, cdn):
    """The environment of a machine with no Node.js, nothing cached, and only `cdn` to ask."""
    return {
        **os.environ,
        "PATH": str(tmp_path),
        "XDG_CACHE_HOME": str(tmp_path / "cache"),
        "FACTORCADE_PYODIDE_URL": f"http://127.0.0.1:{cdn.server_port}/pyodide",
        "no_proxy": "*",
    }


@pytest.fixture
def be_bare(bare, monkeypatch):
    """Gives this process the bare environment."""
    for name, value in bare.items():
        monkeypatch.setenv(name, value)


def archive(path, runtime):
    with tarfile.open(path, "w") as package:
        for name, data in runtime.items():
            member = tarfile.TarInfo(f"package/{name}")
            member.size = len(data)
            package.addfile(member, io.BytesIO(data))
    return path


def test_the_site_is_within_its_budget(site):
    assert sum(len(gzip.compress(data, 6)) for data in site.values()) < 8_500_000


def test_without_npm_it_downloads_the_runtime_once(runtime, bare, cdn, tmp_path):
    cdn.files = runtime
    for _ in range(2):
        done = factorcade("web", "--out", tmp_path / "site", env=bare)
        assert done.returncode == 0, done.stderr
        assert sorted(cdn.asked) == sorted(f"/pyodide/{name}" for name in runtime)
    assert next(tmp_path.glob("site/*/*.wasm")).read_bytes() == runtime["pyodide.asm.wasm"]


def test_without_npm_or_a_download_it_says_how_to_get_a_runtime(bare, tmp_path):
    message = refused(factorcade("web", "--out", tmp_path / "site", env=bare))
    assert bare["FACTORCADE_PYODIDE_URL"] in message and "404" in message
    assert "npm pack pyodide@" in message and "--runtime" in message
    assert not (tmp_path / "site").exists()


def endless(piece, pause):
    def answer(out):
        out.write(b"HTTP/1.0 200 OK\r\n\r\n")
        while True:
            out.write(piece)
            time.sleep(pause)

    return answer


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (b"<h1>Blocked by your school</h1>", "checksum of python_stdlib.zip"),
        (lambda out: out.write(heading(100) + b"half"), "broke off"),
        (lambda out: out.write(b"no HTTP\r\n"), "no HTTP"),
        (lambda out: time.sleep(3), "timed out"),
        (endless(bytes(2**20), 0), "too large"),
        (endless(b".", 0.05), "too long"),
    ],
)
def test_a_bad_download_is_refused_and_not_kept(
    runtime, be_bare, cdn, tmp_path, monkeypatch, answer, cause
):
    monkeypatch.setattr(download, "SILENCE_SECONDS", 2 if cause == "timed out" else 30)
    monkeypatch.setattr(programs, "_PATIENCE_SECONDS", 1 if cause == "too long" else 60)
    cdn.files = {**runtime, "python_stdlib.zip": answer}
    with pytest.raises(BadInput, match=f"{cause}.*--runtime"):
        load_runtime()
    assert not (tmp_path / "cache").exists()


def test_a_bad_address_for_the_download_is_refused(be_bare, cdn, tmp_path, monkeypatch):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        for address, cause in [
            (f"http://127.0.0.1:{deaf.getsockname()[1]}", "refused"),
            (tmp_path.as_uri(), "must start with https"),
            ("http://127.0.0.1:port", "nonnumeric port"),
            (f"http://127.0.0.1:{cdn.server_port}/é", "--runtime"),
        ]:
            monkeypatch.setenv("FACTORCADE_PYODIDE_URL", address)
            with pytest.raises(BadInput, match=cause):
                load_runtime()


def test_npm_comes_first_and_is_quoted_when_it_fails(bare, cdn, tmp_path):
    (tmp_path / "npm").write_text("#!/bin/sh\necho 'npm error code ENOTFOUND' >&2; exit 1")
    (tmp_path / "npm").chmod(0o755)
    assert "ENOTFOUND" in refused(factorcade("web", "--out", tmp_path / "site", env=bare))
    assert cdn.asked == []


@pytest.mark.parametrize("good", ["carried", "cache/factorcade/web"])
def test_neither_a_stale_cache_nor_a_stale_carried_copy_hides_the_other(
    runtime, good, request, tmp_path, monkeypatch, capsys
):
    entries = cache_entries(runtime) | bundle.cache_entries(runtime)
    request.getfixturevalue("be_bare")
    monkeypatch.setattr(cache, "CARRIED", tmp_path / "carried")
    empty_zip = b"PK\5\6" + bytes(18)
    for folder in ("carried", "cache/factorcade/web"):
        (tmp_path / folder).mkdir(parents=True)
        for name, data in entries.items():
            (tmp_path / folder / name).write_bytes(data if folder == good else empty_zip)
    capsys.readouterr()
    bundle.python_archives(load_runtime())
    assert capsys.readouterr().err == ""


def test_a_wrong_runtime_is_refused(runtime, bare, tmp_path):
    (tmp_path / "junk").write_bytes(b"junk")
    altered = archive(tmp_path / "altered.tar", {**runtime, "pyodide.mjs": b"alert(1)"})
    for copy, cause in [
        (altered, "checksum of pyodide.mjs"),
        (tmp_path, "has no pyodide.mjs"),
        (tmp_path / "junk", "neither a folder"),
        (tmp_path / "none", "No such file"),
    ]:
        assert cause in refused(factorcade("web", "--runtime", copy, "--out", tmp_path, env=bare))


def test_a_given_runtime_needs_no_node_and_is_kept(runtime, bare, tmp_path, new_tab):
    copy, out = archive(tmp_path / "pyodide.tar", runtime), tmp_path / "site"
    assert factorcade("web", "--runtime", copy, "--out", out, env=bare).returncode == 0
    done = factorcade("web", "--out", out, env=bare)
    assert (done.returncode, "starts slowly" in done.stderr) == (0, True)
    # A host that is not ours, and that does not know the type of WebAssembly.
    script = """if True:
        from http.server import *
        SimpleHTTPRequestHandler.extensions_map[".wasm"] = "application/octet-stream"
        ThreadingHTTPServer.request_queue_size = 64
        server = ThreadingHTTPServer(("127.0.0.1", 0), SimpleHTTPRequestHandler)
        print(server.server_port, flush=True)
        server.serve_forever()
    """
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([sys.executable, "-c", script], cwd=tmp_path, **pipes) as host:
        try:
            address = f"http://127.0.0.1:{int(host.stdout.readline())}/site/"
            assert new_tab().open(address).has("tactics")
        finally:
            host.terminate()


def test_the_pinned_runtime_has_the_guard_for_ios(runtime):
    assert b"iPad" in runtime["pyodide.mjs"] and b"iPad" in runtime["pyodide.asm.mjs"]


def test_the_runtime_that_an_earlier_release_asked_for_works_with_a_warning(bare, tmp_path):
    require("npm")
    subprocess.run(["npm", "pack", "--silent", "pyodide@314.0.8"], cwd=tmp_path, check=True)
    for given in (["--runtime", tmp_path / "pyodide-314.0.8.tgz"], []):  # It is kept, as before.
        done = factorcade("web", *given, "--out", tmp_path / "site", env=bare)
        assert done.returncode == 0, done.stderr
        assert "314.0.8, which lacks a guard" in done.stderr
    assert "Pyodide 314.0.8" in (tmp_path / "site/licences.txt").read_text("utf-8")


@pytest.mark.parametrize("original", ["/users/own", None])
def test_programs_that_the_single_file_starts_get_the_users_library_path(bare, tmp_path, original):
    (tmp_path / "npm").write_text('#!/bin/sh\necho "error ${LD_LIBRARY_PATH-unset}." >&2; exit 1')
    (tmp_path / "npm").chmod(0o755)
    as_pyinstaller_sets_it = {"LD_LIBRARY_PATH": "/unpacked"}
    if original:
        as_pyinstaller_sets_it["LD_LIBRARY_PATH_ORIG"] = original
    command = [sys.executable, ROOT / "tools/single_file_start.py", "web", "--out", tmp_path]
    done = subprocess.run(
        command, env=bare | as_pyinstaller_sets_it, capture_output=True, text=True
    )
    assert f"error {original or 'unset'}." in refused(done)


def contents(folder):
    files = [
        path for path in folder.rglob("*") if path.is_file() and ".factorcade" not in path.name
    ]
    return {str(path.relative_to(folder)): path.read_bytes() for path in files}


def test_writing_again_replaces_only_its_own_files(tmp_path):
    (tmp_path / "CNAME").write_bytes(b"mine")
    export({"index.html": b"1", "app-1/a.js": b"1", "app-1/b.js": b"1", "old/c": b""}, tmp_path)
    (tmp_path / "app-1/b.js").write_bytes(b"edited")
    export({"index.html": b"2", "app-2/a.js": b"2"}, tmp_path)
    kept = {"CNAME": b"mine", "app-1/b.js": b"edited"}
    assert contents(tmp_path) == {**kept, "index.html": b"2", "app-2/a.js": b"2"}
    assert not (tmp_path / "old").exists()


def test_it_never_destroys_a_users_file(tmp_path):
    out = tmp_path / "out"
    out.mkdir()
    for path in (out / "index.html", tmp_path / "diary"):
        path.write_bytes(b"mine")
    before = contents(tmp_path)
    with pytest.raises(BadInput, match=r"index\.html is in the way"):
        export({"a.js": b"1", "index.html": b"1"}, out)
    with pytest.raises(BadInput, match="cannot write"):
        export({"a.js": b"1"}, tmp_path / "diary")
    assert contents(tmp_path) == before
    outside = [[path, sha256(b"mine").hexdigest()] for path in ("../diary", f"{tmp_path}/diary")]
    (out / ".factorcade-site.json").write_text(json.dumps(outside))
    export({"a.js": b"1"}, out)
    assert contents(tmp_path) == {**before, "out/a.js": b"1"}


@contextmanager
def served(*arguments, **environment):
    port = free_port()
    with subprocess.Popen(
        [*COMMAND, "web", "--port", str(port), *arguments],
        env={**os.environ, "BROWSER": "true", **environment},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    ) as server:
        try:
            said = ""
            while "Ctrl-C" not in said and (line := server.stdout.readline()):
                said += line
            yield port, said, server
        finally:
            server.send_signal(signal.SIGINT)
        assert "Traceback" not in server.stdout.read()
        assert server.wait(30) == 0


def get(port, path, source="127.0.0.1"):
    with closing(http.client.HTTPConnection("127.0.0.1", port, 60, (source, 0))) as connection:
        connection.request("GET", path, headers={"Accept-Encoding": "gzip"})
        response = connection.getresponse()
        return response.status, response.read()


def test_it_serves_the_site_and_nothing_else(site):
    with served(BROWSER="echo opened %s") as (port, _, server):
        assert server.stdout.readline() == f"opened http://localhost:{port}/\n"
        assert get(port, "/?x") == (200, site["index.html"])
        assert gzip.decompress(get(port, "/", source="127.0.0.2")[1]) == site["index.html"]
        for path in ("/pyproject.toml", "/../README.md", "/%2e%2e/", f"/{ROOT}/run.py", "/site/"):
            assert get(port, path)[0] == 404
        assert "--port" in refused(factorcade("web", "--port", port))


def test_a_download_may_take_longer_than_the_timeout(monkeypatch):
    monkeypatch.setattr(web_server, "STALL_SECONDS", 3)
    megabyte, megabytes = 2**20, 60  # Far more than the system's buffers hold.
    with serving({"large": bytes(megabytes * megabyte)}) as server:
        connection = http.client.HTTPConnection("127.0.0.1", server.port)
        with closing(connection):
            connection.request("GET", "/large")
            response = connection.getresponse()
            for _ in range(megabytes):
                assert len(response.read(megabyte)) == megabyte
                time.sleep(0.1)


def test_lan_shows_its_address_and_warns_when_it_has_changed(site, data):
    if not lan.own_addresses():
        assert "on no network" in refused(factorcade("web", "--lan"))
        return
    with served("--lan", PYTHONIOENCODING="utf-8") as (port, said, _):
        first = f"http://{lan.own_addresses()[0]}:{port}/"
        assert first in said and "█" in said and "changed" not in said
        assert "by address" in said and "only on HTTPS or localhost" in said
        assert get(port, "/")[0] == 200
    with served("--lan") as (_, said, _):
        assert f"the address has changed from {first}" in said


def test_the_workflow_is_valid():
    require("actionlint")
    workflows = list((ROOT / ".github/workflows").iterdir())
    done = subprocess.run(["actionlint", *workflows], capture_output=True, text=True)
    assert (len(workflows) > 0, done.returncode, done.stdout) == (True, 0, "")
