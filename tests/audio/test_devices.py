"""Faults that a real sound card cannot be made to show, on a stand-in for PortAudio."""

import sys
import threading
from contextlib import contextmanager
from types import SimpleNamespace

import numpy as np
import pytest

from narrator.app.speaking import card_loudspeaker, connect_voice
from narrator.audio import thresholds
from narrator.audio.device_names import find_device
from narrator.audio.devices import Loudspeaker
from narrator.audio.reopening import keep_open, open_microphones
from narrator.audio.seats import parse_seats
from narrator.cli import parse
from narrator.errors import BadInputError
from narrator.messages import RATE, line
from narrator.session.loop import Loop
from tests.support.command import call
from tests.support.room import wait_until
from tests.support.sound import WOMAN
from tests.support.tables import SOCIETY, Table

APIS = ["MME", "Windows WASAPI"]


class SoundCard:
    """As PortAudio does, it sees a change of devices only when it is restarted.

    The first device is the default. A name that ends in a star is under the second host API.
    """

    PortAudioError = RuntimeError

    def __init__(self, *names):
        self.plugged, self.streams, self.server_is_up = list(names), [], True
        self._initialize()

    def _terminate(self):
        assert not self.streams
        self.seen = []

    def _initialize(self):
        if not self.server_is_up:
            raise self.PortAudioError("Error initializing PortAudio")
        both = {"default_samplerate": RATE, "max_input_channels": 2, "max_output_channels": 1}
        self.seen = [
            {"name": name.rstrip("*"), "index": n, "hostapi": int("*" in name), "as": name, **both}
            | ({"max_output_channels": 0} if name == "Webcam" else {})
            for n, name in enumerate(self.plugged)
        ]

    def query_devices(self, wanted=None, kind=None):
        if not kind:
            return self.seen
        found = [d for d in self.seen if wanted and wanted in f"{d['name']} {APIS[d['hostapi']]}"]
        able = [d for d in self.seen if d[f"max_{kind}_channels"]]
        [device] = found if wanted else able[:1]
        return device

    def InputStream(self, device, callback, **options):
        stream = SimpleNamespace(name=self.seen[device]["as"], callback=callback)
        stream.start = lambda: self.streams.append(stream)
        stream.close = lambda ignore_errors: self.streams.remove(stream)
        return stream

    OutputStream = InputStream

    def tick(self):
        frames = np.zeros((320, 1), np.float32)
        for stream in self.streams[:]:
            if stream.name in self.plugged:
                stream.callback(frames, len(frames), None, None)
        return frames[:, 0]

    def plug(self, *names):
        self.plugged = list(names)
        self._initialize()

    @contextmanager
    def watched(self, wanted=None, seats=(), loudspeaker=None):
        """Yields a function that waits for so many reports."""
        reports, stop = [], threading.Event()
        hurried = SimpleNamespace(wait=lambda seconds: self.tick().size and stop.wait(0.005))
        microphones = open_microphones(wanted, parse_seats(seats))
        watcher = threading.Thread(
            target=keep_open, args=(microphones, loudspeaker, reports.append, hurried)
        )
        watcher.start()
        try:
            yield lambda count: wait_until(lambda: len(reports) >= count and reports, 10)
        finally:
            stop.set()
            watcher.join()


@pytest.fixture
def card(monkeypatch):
    monkeypatch.setattr(thresholds, "LOST_AFTER_SECONDS", 0.15)
    monkeypatch.setattr(thresholds, "RESCAN_SECONDS", 0.005)
    monkeypatch.setitem(sys.modules, "sounddevice", card := SoundCard("Webcam", "USB Speakerphone"))
    return card


@pytest.mark.parametrize(
    ("wanted", "before", "after"),
    [
        ("USB", ["USB Speakerphone"], ["Headset", "Webcam", "USB Speakerphone"]),
        (
            "Jabra",
            ["Jabra: USB Audio (hw:1,0)"],
            ["Jabra: USB Audio (hw:2,1)", "Jabra: USB Audio (hw:2,0)"],
        ),
        ("Yeti) Windows", ["Mic (Yeti)", "Mic (Yeti)*"], ["Mic (2- Yeti)", "Mic (2- Yeti)*"]),
        ("Jabra", ["Microphone (Jabra SPEAK 410 USB"], ["Microphone (2- Jabra SPEAK 410 "]),
        (None, ["Yeti"], ["MacBook Microphone", "Yeti"]),
    ],
)
def test_an_unplugged_microphone_is_reported_and_the_same_one_reopened(card, wanted, before, after):
    card.plug(*before)
    with card.watched(wanted) as reported:
        card.plugged = ["Webcam"] * bool(wanted)
        reported(1)
        card.plugged = after
        assert reported(2) == ["lost", "back"]
    assert [stream.name for stream in card.streams] == after[-1:]


def test_a_fall_back_to_another_microphone_is_said(card):
    card.plug("Yeti", "MacBook Microphone")
    with card.watched() as reported:
        card.plugged = ["MacBook Microphone"]
        assert reported(2) == ["lost", "other"]


@pytest.mark.slow
@pytest.mark.parametrize("named", [[], ["--output-device", "USB"]])
def test_a_loudspeaker_that_is_plugged_in_after_the_start_is_used(card, named):
    card.plug("Webcam")
    loop, played = Loop(Table().session, []), []
    options = parse(["play", "--voice", WOMAN, *named])
    connect_voice(options, loop, loudspeaker := card_loudspeaker(options), live=True)
    loudspeaker.on_block = lambda block: played.append(block.caption)
    loop.show(loop.session.announce(line("device.silent")))
    with card.watched(loudspeaker=loudspeaker) as reported:
        card.plugged = ["Webcam", "USB Speakerphone"]
        assert reported(1) == ["loudspeaker"]
        loop.show(loop.session.announce(line("device.loudspeaker")))
        assert wait_until(lambda: set(played) - {""}) == {"I have found the loudspeaker."}


def test_a_sound_server_that_is_slow_to_return_is_waited_for(card):
    with card.watched("USB") as reported:
        card.server_is_up, card.plugged = False, []
        wait_until(lambda: not card.seen, 10)
        card.server_is_up, card.plugged = True, ["USB Speakerphone"]
        assert reported(2) == ["lost", "back"]


def test_a_seat_that_is_unplugged_never_takes_its_twins_microphone(card):
    one, two, three = (f"Lapel (hw:{n},0)" for n in (1, 2, 3))
    card.plug(one, two)
    with card.watched(seats=["Ada=hw:1", "Bea=hw:2"]) as reported:
        card.plugged = [two]
        reported(1)
        wait_until(lambda: len(card.seen) == 1 and [s.name for s in card.streams] == [two], 10)
        card.plugged = [two, three]
        assert reported(2) == ["seat_lost", "back"]
    assert [stream.name for stream in card.streams] == [three, two]


def test_a_name_finds_its_device_under_several_host_apis_or_another_card_number(card):
    card.plug("Mic (Yeti)", "Mic (Yeti)*", "Lapel (hw:2,0)", "Lapel (hw:3,0)", "Jabra (hw:4,0)")
    assert [find_device(name, "input")["index"] for name in ("Yeti", "Jabra (hw:1,0)")] == [0, 4]
    with pytest.raises(BadInputError, match=r"Lapel \(hw:3,0\) \(number 3\)"):
        find_device("Lapel", "input")
    with pytest.raises(BadInputError, match="no channel 3, only 2"):
        open_microphones("Yeti", parse_seats(["Ada=1", "Bea=3"]))


def test_a_speakerphone_that_dozes_hears_a_short_reply_whole(card):
    loudspeaker, awake_for, heard = Loudspeaker("USB"), 0, 0
    loudspeaker.open()
    for tick in range(600):
        if tick in (0, 500):
            loudspeaker.play(np.full(RATE // 2, 0.5, np.float32), RATE, "Kept.")
        frames = card.tick()
        awake_for = awake_for + len(frames) if frames.any() else 0
        heard += (frames > 0.4).sum() * (awake_for >= RATE)
    assert heard == RATE


@pytest.mark.parametrize("error", ["OSError", "type('PortAudioError', (Exception,), {})"])
def test_without_portaudio_voice_play_names_the_package(tmp_path, monkeypatch, error):
    (tmp_path / "sounddevice.py").write_text(f"raise {error}('no sound')")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "sounddevice", raising=False)
    played = call("play", "--text", "--table", SOCIETY, lines=["Clara: I display my Virtue."])
    assert "Miss Ashworth" in played.stdout
    assert "libportaudio2" in call("play", "--table", SOCIETY, status=1).stderr
