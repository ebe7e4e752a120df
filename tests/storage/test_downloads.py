"""Downloads from a mock hub on loopback, and the cache that they fill."""

import logging
import subprocess
import sys
import threading
import tomllib
from hashlib import sha256
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
import yaml

from narrator import downloads
from narrator.errors import NarratorError
from narrator.paths import ASSETS, DATA, VOICES, whole_or_absent

TESTED, COMMIT = b"weights " * 1_500_000, "a" * 40


@pytest.fixture
def hub(monkeypatch, tmp_path):
    from huggingface_hub import constants

    class Handler(BaseHTTPRequestHandler):
        def do_HEAD(self):
            server.tokens.add(self.headers["Authorization"])
            body = server.revisions.get(self.path.split("/")[-2], b"")
            self.send_response(200 if body else 404)
            self.send_header("ETag", f'"{len(body):040}"')
            self.send_header("X-Repo-Commit", "0" * 40)
            self.send_header("Content-Length", len(body))
            self.end_headers()
            return body

        def do_GET(self):
            server.ranges.append(self.headers["Range"])
            if server.fault == "silent":
                server.released.wait()
            elif server.fault == "drops" and self.headers["Range"]:
                self.send_response(206)
                self.end_headers()
                self.wfile.write(TESTED[int(self.headers["Range"][len("bytes=") : -1]) :])
            else:
                self.wfile.write(self.do_HEAD()[: 1000 if server.fault else None])
                if server.fault == "stalls":
                    server.released.wait()

        def log_message(self, *details):
            pass

    pins = tmp_path / "models.toml"
    pins.write_text(
        f'["our/model"]\nrevision = "{COMMIT}"\nfiles.weights = "{sha256(TESTED).hexdigest()}"'
    )
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.tokens, address = set(), f"http://127.0.0.1:{server.server_port}"
        server.fault, server.ranges, server.released = None, [], threading.Event()
        template = constants.HUGGINGFACE_CO_URL_TEMPLATE.replace(constants.ENDPOINT, address)
        monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", template)
        monkeypatch.setattr(constants, "ENDPOINT", address)
        monkeypatch.setattr(constants, "HF_HUB_OFFLINE", False)
        monkeypatch.setattr(downloads, "_PINS", pins)
        monkeypatch.setenv("NO_PROXY", "127.0.0.1")
        monkeypatch.setenv("HF_TOKEN", "hf_made_up")
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.released.set()
        server.shutdown()


def test_a_default_is_pinned_and_sized_and_no_token_is_sent(hub, tmp_path, caplog):
    hub.revisions = {COMMIT: TESTED, "main": b"retrained"}
    with caplog.at_level(logging.INFO, "narrator"):
        assert downloads.fetch("our/model", "weights", tmp_path).read_bytes() == TESTED
    assert [r.getMessage().strip() for r in caplog.records if r.name == downloads.__name__] == [
        "Downloading weights from our/model, once only: 12 MB.",
        *(f"{share}%" for share in (20, 40, 60, 80, 100)),
    ]
    assert downloads.fetch("our/model", "newer", tmp_path).read_bytes() == b"retrained"
    assert hub.tokens == {None}


def test_a_mirror_of_the_main_branch_serves_while_the_file_is_the_same(hub, tmp_path):
    hub.revisions = {"main": TESTED}
    assert downloads.fetch("our/model", "weights", tmp_path / "a").read_bytes() == TESTED
    hub.revisions = {"main": b"retrained"}
    with pytest.raises(NarratorError, match="wrong checksum"):
        downloads.fetch("our/model", "weights", tmp_path / "b")


def install(target):
    def make(draft):
        downloads.fetch("our/model", "weights", draft.with_name("download")).replace(draft)

    return downloads.installed(target, make, Path.read_bytes)


@pytest.mark.parametrize(("fault", "requests"), [("silent", 1), ("stalls", 2)])
def test_a_stalled_hub_is_reported_and_given_up(
    hub, tmp_path, monkeypatch, caplog, fault, requests
):
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_DOWNLOAD_TIMEOUT", 1)
    monkeypatch.setattr(downloads, "_LONGEST_SILENCE_SECONDS", 0.05)
    hub.revisions, hub.fault, target = {COMMIT: TESTED}, fault, tmp_path / "cache" / "model"
    with pytest.raises(NarratorError, match=r"Timeout.*narrator doctor"):
        install(target)
    assert "Nothing is arriving of weights from our/model" in caplog.text
    assert len(hub.ranges) == requests and not any(target.parent.iterdir())
    hub.fault = None
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_DOWNLOAD_TIMEOUT", 30)
    assert install(target) == TESTED


def test_a_dropped_connection_is_taken_up_where_it_stopped(hub, tmp_path):
    hub.revisions, hub.fault = {COMMIT: TESTED}, "drops"
    assert install(tmp_path / "model") == TESTED and hub.ranges == [None, "bytes=1000-"]


def test_what_a_killed_download_left_is_cleared_but_not_anothers_work(hub, tmp_path):
    hub.revisions, target = {COMMIT: TESTED}, tmp_path / "cache" / "model"
    killed = (
        "import os, pathlib, sys, narrator.paths\n"
        "with narrator.paths.whole_or_absent(pathlib.Path(sys.argv[1])): os._exit(0)"
    )
    subprocess.run([sys.executable, "-c", killed, target], check=True)
    assert len(list(target.parent.glob(".partial*"))) == 1
    with whole_or_absent(target.with_name("other")) as draft:
        draft.touch()
        install(target)
    assert sorted(path.name for path in target.parent.iterdir()) == ["model", "other"]


@pytest.mark.parametrize("inner", ["", "weights"], ids=["file", "folder"])
def test_a_damaged_model_is_made_again_and_kept_until_then(inner, tmp_path):
    target, made = tmp_path / "model", []

    def make(draft):
        made.append(draft)
        (draft / inner).parent.mkdir(exist_ok=True)
        (draft / inner).write_text("[1, 2]")

    def offline(draft):
        raise NarratorError("offline")

    def load(path):
        return yaml.safe_load((path / inner).read_text())

    assert downloads.installed(target, make, load) == downloads.installed(target, offline, load)
    (target / inner).write_text("[1,")
    with pytest.raises(NarratorError, match="offline"):
        downloads.installed(target, offline, load)
    assert (target / inner).read_text() == "[1,"
    assert downloads.installed(target, make, load) == [1, 2] and len(made) == 2


def test_every_voice_that_we_choose_is_pinned_and_every_pin_has_its_licence_stated():
    pins = tomllib.loads((ASSETS / "models.toml").read_text(encoding="utf-8"))
    voices = {
        name.rpartition("/")[2].partition(".")[0] for name in pins["rhasspy/piper-voices"]["files"]
    }
    manners = [yaml.safe_load(path.read_bytes()) for path in VOICES.glob("*/persona.yaml")]
    assert {manner["voice"] for manner in manners if "voice" in manner} <= voices
    manual = (DATA / "docs" / "models.md").read_text(encoding="utf-8")
    assert [name for name in (*pins, *voices) if f"`{name}`" not in manual] == []
