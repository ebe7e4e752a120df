"""Connections to the real `wyoming-satellite`, and to a stand-in for an ESPHome device."""

import base64
import json
import signal
import socket
import threading
import time
from contextlib import ExitStack, closing, contextmanager, suppress

import numpy as np
import pytest
from aioesphomeapi.model import MediaPlayerCommand

from narrator.app.smart_speakers import named_speakers
from narrator.audio.smart_speakers import link, wyoming
from narrator.audio.smart_speakers.addresses import KEY_VARIABLE, parse_address
from narrator.audio.smart_speakers.link import SmartSpeaker, Trouble
from narrator.cli import parse
from narrator.messages import RATE
from tests.support.command import call
from tests.support.esphome_device import KEY, Device
from tests.support.room import wait_until
from tests.support.satellite import Satellite, free_port
from tests.support.tables import SOCIETY

OTHER_KEY = base64.b64encode(bytes(range(1, 33))).decode()
TONE = (0.3 * np.sin(np.arange(RATE) * 2 * np.pi * 440 / RATE)).astype(np.float32)
each_device = pytest.mark.parametrize("kind", [Satellite, Device])
slow = pytest.mark.slow


@contextmanager
def connected(address, keys=(KEY,), patient=False):
    with closing(SmartSpeaker(parse_address(address), keys)) as speaker:
        speaker.blocks = []
        speaker.microphone.on_block = speaker.blocks.append
        speaker.open(patient)
        yield speaker


def seconds_of_tone(sound):
    return np.square(sound).sum() / np.square(TONE).sum()


@pytest.mark.parametrize(
    ("given", "meant"),
    [
        ("wyoming://Pi.local", "wyoming://pi.local:10700"),
        ("ESPHome://192.168.1.9/", "esphome://192.168.1.9:6053"),
        ("tcp://[::1]:10701", "wyoming://[::1]:10701"),
    ],
)
def test_an_address_has_its_usual_port(given, meant):
    assert str(parse_address(given)) == meant


@pytest.mark.parametrize(
    "arguments",
    [
        *(["--speaker", bad] for bad in ("pi", "http://pi", "wyoming://", "wyoming://a b")),
        *(["--speaker", f"wyoming://127.0.0.1:{port}"] for port in (0, 99999, "x")),
        *(
            ["--speaker", f"esphome://{rest}"]
            for rest in (f"{KEY}@pi", f"pi?key={KEY}", f"pi/{KEY}")
        ),
        ["--speaker", "esphome://127.0.0.1", "--speaker-key", KEY],
    ],
)
def test_a_bad_address_is_refused_and_no_key_is_repeated(arguments):
    refusal = call("play", "--table", SOCIETY, *arguments, status=2).stderr
    assert "--speaker" in refusal and KEY[:20].lower() not in refusal.lower()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("form", ["{}", " {} \r\n", 'api:\n  encryption:\n    key: "{}"\n'])
def test_a_key_is_read_however_it_was_saved(tmp_path, encoding, form):
    (path := tmp_path / "key").write_text(form.format(KEY), encoding)
    options = parse(["play", "--speaker", "esphome://127.0.0.1", "--speaker-key-file", str(path)])
    assert named_speakers(options)[0]._keys == [KEY]


@pytest.mark.parametrize(
    ("key", "fault"),
    [("", "needs its encryption key"), (OTHER_KEY, "another encryption key"), (KEY[5:], "44 char")],
)
def test_a_missing_or_wrong_key_is_named_even_by_a_box_that_waits(monkeypatch, key, fault):
    monkeypatch.setenv(KEY_VARIABLE, key)
    with Device() as device:
        refusal = call("play", "--wait", "--speaker", device.address, status=2).stderr
    assert fault in refusal and not (key and key in refusal)


@pytest.mark.parametrize("protocol", ["wyoming", "esphome"])
def test_a_speaker_that_is_not_there_is_reported_before_play(protocol):
    address = f"{protocol}://127.0.0.1:{free_port()}"
    assert f"{address} does not answer" in call("play", "--speaker", address, status=1).stderr


@slow
@each_device
def test_sound_goes_both_ways(kind):
    with kind() as device, connected(device.address, (OTHER_KEY, KEY)) as speaker:
        speaker.loudspeaker.play(TONE, RATE, "A tone.")
        device.say(np.pad(TONE, (0, RATE // 2)))
        device.wait_for_reply(0, quiet=0.5)
        heard = np.concatenate([block.frames[:, 0] for block in speaker.blocks])
        assert seconds_of_tone(heard) == pytest.approx(1, abs=0.05)
        assert seconds_of_tone(device.played_since(0)) == pytest.approx(1, abs=0.1)
        assert kind is Satellite or device.formats == {("FLAC", 48_000, 1)}


@slow
@each_device
def test_a_speaker_that_another_holds_says_so_and_is_taken_once_it_is_free(kind):
    with kind() as device, ExitStack() as home_assistant:
        home_assistant.enter_context(connected(device.address))
        with pytest.raises(Trouble, match="held by Home Assistant"), connected(device.address):
            pass
        with connected(device.address, patient=True) as speaker:
            home_assistant.close()
            assert speaker.news.get(timeout=30) == "back" and speaker.microphone.live


@slow
@pytest.mark.parametrize("how", ["switched off", "frozen"])
def test_a_satellite_that_drops_out_leaves_a_gap_and_is_reconnected(how):
    with Satellite() as satellite, connected(satellite.address) as speaker:
        process = satellite.process
        process.send_signal(signal.SIGSTOP) if how == "frozen" else satellite.switch_off()
        assert speaker.news.get(timeout=30) == "lost" and speaker.loudspeaker.missing
        assert speaker.blocks[-1].then == "loss"
        process.send_signal(signal.SIGCONT) if how == "frozen" else satellite.switch_on()
        assert speaker.news.get(timeout=30) == "back" and speaker.microphone.live


@slow
def test_an_esphome_speaker_is_hushed_and_listens_again_after_its_button():
    with Device() as device, connected(device.address) as speaker:
        speaker.loudspeaker.play(np.tile(TONE, 60), RATE, "A long speech.")
        wait_until(lambda: speaker.loudspeaker._streaming)
        speaker.loudspeaker.stop()
        assert wait_until(lambda: device.commands) == [MediaPlayerCommand.STOP]
        assert not speaker.loudspeaker.busy
        device.press_button()
        wait_until(lambda: "loss" in (block.then for block in speaker.blocks[:-1]))


@pytest.mark.parametrize(
    ("options", "fault"),
    [({"features": 1}, "cannot start a conversation"), ({"firewalled": True}, "firewall")],
)
def test_an_esphome_device_that_cannot_serve_says_why(options, fault):
    with (
        Device(**options) as device,
        pytest.raises(Trouble, match=fault),
        connected(device.address),
    ):
        pass


@slow
def test_a_satellite_that_waits_for_its_own_wake_word_is_told_apart(monkeypatch):
    monkeypatch.setattr(wyoming, "ANSWER_SECONDS", link.ANSWER_SECONDS / 2)
    refusal = pytest.raises(Trouble, match="without --wake-uri")
    with Satellite("--wake-command", "wc -c") as satellite, refusal, connected(satellite.address):
        pass


def event(kind, payload=b"", claims=None, **data):
    head = {"type": kind, "data": data, "payload_length": claims or len(payload)}
    return json.dumps(head).encode() + b"\n" + payload


INFO = event("info", satellite={"name": "parlour"})
CHUNK = event("audio-chunk", bytes(2 * RATE), rate=RATE, width=2, channels=1)


@pytest.mark.parametrize(
    ("sent", "fault"),
    [
        (b"HTTP/1.1 400 Bad Request\r\n\r\n", "not a Wyoming satellite"),
        (event("info", asr=[]), "not a Wyoming satellite"),
        (INFO + event("audio-chunk", claims=2**40), "may hold 96,000 bytes"),
        (2 * INFO + event("audio-chunk", b"ab"), "has failed"),
        (INFO + CHUNK * 30, "faster than it could be spoken"),
    ],
    ids=["web", "recogniser", "huge", "malformed", "flood"],
)
def test_what_is_no_good_satellite_is_refused(monkeypatch, sent, fault):
    monkeypatch.setattr(link, "_LONGEST_RUSH_SECONDS", -1)
    troubles, note = [], SmartSpeaker._note
    monkeypatch.setattr(
        SmartSpeaker, "_note", lambda *both: [troubles.append(both[1]), note(*both)]
    )

    def serve():
        with suppress(OSError), server.accept()[0] as client:
            client.sendall(sent)
            time.sleep(5)

    with socket.create_server(("127.0.0.1", 0)) as server:
        threading.Thread(target=serve, daemon=True).start()
        with connected(f"wyoming://127.0.0.1:{server.getsockname()[1]}", patient=True):
            assert fault in str(wait_until(lambda: next(filter(None, troubles), None)))
