"""From blocks of sound to clips."""

from types import SimpleNamespace

import numpy as np
import pytest

from narrator.audio import clips
from narrator.audio.backlog import Backlog
from narrator.audio.capture import Capture
from narrator.audio.levels import judge_seat
from narrator.audio.segmentation import Segmenter
from narrator.audio.thresholds import FRAME
from narrator.listening.listener import Listener
from narrator.messages import RATE, Clip, Gap, Notice
from tests.support.quick_room import Feed
from tests.support.sound import MOVE, InStep, hearing, joined
from tests.support.tables import Table

pytestmark = pytest.mark.slow

QUIET_ROOM = np.random.default_rng(0).normal(0, 1e-4, 6 * RATE).astype(np.float32)


@pytest.mark.parametrize("seed", range(4))
def test_each_sample_of_speech_is_handed_on_once(seed):
    random, segmenter = np.random.default_rng(seed), Segmenter()
    audio = joined(*(part for _ in range(3) for part in (random.uniform(0, 1.5), MOVE)), 0.3)
    blocks = np.split(audio, np.sort(random.integers(len(audio), size=40)))
    items = [item for block in blocks for item in segmenter.feed(block)]
    times = np.zeros(len(audio))
    for clip in (item for item in items if isinstance(item, Clip)):
        assert np.array_equal(clip.audio, audio[clip.start : clip.end])
        times[clip.start : clip.end] += 1
    assert times.max() == 1 and times[np.abs(audio) > 0.02].min() == 1


@pytest.mark.parametrize("at", [0, 700, 3 * FRAME, 9 * FRAME])
def test_a_clip_that_is_split_and_joined_is_as_it_was(at):
    clip = Clip(np.arange(10 * FRAME), 5 * FRAME, 2 * FRAME, seats=(("Ada", np.arange(10)),))
    first, second = clips.split(clip, at)
    again = clips.joined([first, second])
    assert first.end == second.start and second.onset == max(clip.onset, second.start)
    assert (again.start, again.onset, again.stage) == (clip.start, clip.onset, clip.stage)
    assert np.array_equal(again.audio, clip.audio) and list(again.seats[0][1]) == [*range(10)]


def waiting(audio):
    capture = Capture()
    capture.add(microphone := Feed())
    for frames in np.array_split(audio, len(audio) // 320):
        microphone.give(frames)
        capture.catch_up()
    return [capture.backlog.get() for _ in range(len(capture.backlog))]


def test_exact_zeros_raise_a_hint_and_a_quiet_room_does_not():
    assert waiting(joined(12)) == [Notice("device.silent")]
    assert waiting(QUIET_ROOM) == []


def test_a_stalled_decoder_loses_old_clips_says_so_and_stays_bounded():
    backlog = Backlog()
    for second in range(600):
        backlog.put(Clip(np.zeros(RATE), second * RATE))
    items = [backlog.get() for _ in range(len(backlog))]
    assert items[:2] == [Gap(), Notice("device.overrun")]
    assert 0 < len(items[2:]) <= 12
    assert [clip.start // RATE for clip in items[2:]] == [*range(602 - len(items), 600)]


def test_a_short_stall_loses_nothing():
    items = waiting(audio := joined(MOVE, 0.4, MOVE, 1))
    whole = clips.joined([item for item in items if isinstance(item, Clip)])
    assert Gap() not in items and len(whole.audio) == whole.end > len(audio) - RATE


def test_the_doctor_tells_seats_apart():
    speech = joined(0.5, MOVE, 0.5)
    hum = np.resize(QUIET_ROOM, len(speech)) * 400
    seats = [
        (QUIET_ROOM, speech),
        (QUIET_ROOM, speech / 60),
        (QUIET_ROOM, np.clip(speech * 9, -1, 1)),
        (hum, speech + hum),
        (QUIET_ROOM, QUIET_ROOM),
    ]
    assert [judge_seat(*seat) for seat in seats] == ["good", "quiet", "loud", "noisy", "nothing"]


def at_a_dip(words):
    """A listener that has had the words, with its game, what it has decoded and what is to come."""
    game, decoded = InStep(Table()), []

    def transcribe(clip, *rest):
        decoded.append(clip)
        return hearing().recogniser.transcribe(clip, *rest)

    listener = Listener(SimpleNamespace(transcribe=transcribe), game, game.prints)
    items = [*Segmenter().feed(joined(words, 1))]
    while isinstance(items[0], Clip):
        listener.take(items.pop(0))
    return listener, game, decoded, items


def test_recognition_begun_at_a_dip_serves_for_the_pause():
    listener, game, decoded, silences = at_a_dip("Miss Ashworth displays her Virtue.")
    listener.get_ahead(lambda: False)
    assert len(decoded) == 1 and not game.records
    listener.take(silences[0])
    assert len(decoded) == 1 and [record["command"] for record in game.records] == [
        "display_virtue"
    ]


def test_work_begun_at_a_dip_is_dropped_when_speech_goes_on():
    listener, game, decoded, silences = at_a_dip("Miss Ashworth displays her Virtue.")
    listener.get_ahead(lambda: bool(decoded))
    listener.take(silences[0])
    assert len(decoded) == 2 and [record["command"] for record in game.records] == [
        "display_virtue"
    ]
