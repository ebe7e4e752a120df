"""Channels, seats, echo and files, on bursts of noise that stand for speech."""

import numpy as np
import pytest
import soundfile
import soxr

from narrator.audio.aligning import Aligner, Lane
from narrator.audio.echo import EchoCanceller
from narrator.audio.recordings import Converter, check_recording, read_recording
from narrator.audio.seats import Mixer, Seat, nearest_seat, parse_seats
from narrator.audio.thresholds import FRAME
from narrator.errors import BadInputError
from narrator.messages import RATE, Clip
from tests.support.command import call
from tests.support.tables import SOCIETY

BLOCK = RATE // 50


def talk(seed, start, end, seconds=6):
    """Four syllables a second."""
    times = np.arange(seconds * RATE) / RATE
    syllables = np.sin(8 * np.pi * times + seed).clip(0) * ((start < times) & (times < end))
    return (np.random.default_rng(seed).normal(0, 0.1, len(times)) * syllables).astype(np.float32)


def hiss(shape, level=1e-3):
    return np.random.default_rng(99).normal(0, level, shape).astype(np.float32)


def share_of(wanted, heard):
    return abs(float(heard @ wanted / (wanted @ wanted)))


@pytest.mark.parametrize("live", [True, False])
@pytest.mark.parametrize(("channels", "wire"), [(6, 5), (2, 1), (2, 0), (8, 6)])
def test_players_are_heard_by_an_array_that_carries_the_loudspeaker(channels, wire, live):
    narrator, during, after = 5 * talk(1, 0.5, 4), talk(2, 2, 3) / 5, talk(3, 4.5, 5.5) / 5
    frames = hiss((6 * RATE, channels)) + (np.roll(narrator, 900) / 30 + during + after)[:, None]
    frames[:, wire] = narrator
    convert = Converter(RATE, channels)
    heard = np.concatenate(
        [
            convert(frames[at : at + BLOCK], narrator_sounds=live and RATE / 2 <= at < 5 * RATE)
            for at in range(0, len(frames), BLOCK)
        ]
    )
    assert min(share_of(during, heard), share_of(after, heard)) > 0.9


@pytest.mark.parametrize("other", ["dead", "hiss", "hum", "offset", "opposite"])
def test_a_useless_first_channel_is_passed_over(other):
    speech = talk(1, 0.2, 5)
    useless = {
        "dead": 0 * speech,
        "hiss": hiss(len(speech), 0.2)[::-1],
        "hum": 0.5 * np.sin(np.arange(len(speech)) * 2 * np.pi * 50 / RATE),
        "offset": 0 * speech + 0.5,
        "opposite": -speech,
    }[other]
    for second in (speech, speech + hiss(len(speech))):
        frames = np.column_stack([useless, second]).astype(np.float32)
        assert share_of(speech, Converter(RATE, 2)(frames)) > 0.95


@pytest.mark.parametrize(
    ("delay", "drift", "head_start"), [(0.05, 0, 2), (0.3, 2e-4, 0), (0.7, -1e-4, 0)]
)
def test_the_echo_is_subtracted_whatever_its_delay_and_drift(delay, drift, head_start):
    played = soxr.resample(talk(1, 0, 4, 4), 1, 2)
    room = np.random.default_rng(0).normal(0, 0.05, 400) + np.eye(400)[0]
    echo = np.convolve(soxr.resample(played, 1, 1 + drift), room)
    player = talk(2, 6, 7, 8) / 2
    captured = np.pad(echo, (int(delay * RATE), RATE))[: len(played)].astype(np.float32) + player
    canceller, cleaned = EchoCanceller(), []
    canceller.played(np.zeros(head_start * RATE, np.float32))
    for at in range(0, len(played), BLOCK):
        canceller.played(played[at : at + BLOCK])
        cleaned.append(canceller.clean(captured[at : at + BLOCK]))
    left = (np.concatenate(cleaned) - player)[4 * RATE :]
    assert left.var() < 0.003 * echo.var()


def test_with_headphones_a_player_is_heard_as_she_is():
    played, player, canceller = talk(1, 0, 6), talk(2, 2, 5) + hiss(6 * RATE), EchoCanceller()
    for at in range(0, len(played), BLOCK):
        canceller.played(played[at : at + BLOCK])
        cleaned = canceller.clean(player[at : at + BLOCK])
        assert at < 2 * RATE or (cleaned == player[at : at + BLOCK]).all()


def seat_named(*talkers, gains=(1, 1, 1)):
    frames = (sum(np.outer(*talker) for talker in talkers) + hiss((6 * RATE, 3))) * gains
    mixer, count = Mixer("ABC"), len(frames) // FRAME
    mixed = np.concatenate([mixer(frame) for frame in np.split(frames[: count * FRAME], count)])
    return nearest_seat(Clip(mixed, seats=mixer.powers(count))), mixed


def test_the_nearest_seat_is_named_and_heard():
    speech = talk(1, 2, 5)
    name, mixed = seat_named((speech, (0.3, -1, 0.2)))
    assert name == "B" and share_of(speech[: len(mixed)], mixed) > 0.8
    assert seat_named((speech, (0.4, 1, 0.2)), gains=(2.5, 1, 1))[0] == "B"


def test_no_seat_is_named_between_two_or_for_two_speakers():
    assert seat_named((talk(1, 2, 5), (0.8, 1, 0.2)))[0] is None
    assert seat_named((talk(1, 1, 5), (1, 0.1, 0.1)), (talk(2, 5, 6), (0.1, 1, 0.1)))[0] is None


def test_seats_stay_in_step_though_one_runs_fast_and_one_stops():
    aligner, taken = Aligner(), []
    aligner.lanes = [Lane(), Lane(), Lane()]
    for tick in range(3000):
        lengths = BLOCK, BLOCK + 1, BLOCK * (not 500 < tick < 1000)
        for lane, length in zip(aligner.lanes, lengths, strict=True):
            if length:
                aligner.add(lane, np.full(length, tick, np.float32), tick * BLOCK / RATE)
        taken.append(aligner.take()[0])
        aligner.settle(in_a_lull=False)
    assert sum(map(len, taken[530:1000])) > 470 * BLOCK - FRAME
    last = np.concatenate(taken)[-1]
    assert np.ptp(last) <= 3 and last.min() > 2995


def test_seats_are_channels_devices_or_both():
    assert parse_seats(["Ada Vane=2", "GM=USB Lapel", "Bea = hw:1,0@1", "Cy=3@2"]) == (
        Seat("Ada Vane", None, 1),
        Seat("GM", "USB Lapel"),
        Seat("Bea", "hw:1,0", 0),
        Seat("Cy", "3", 1),
    )


@pytest.mark.parametrize(
    ("seats", "fault"),
    [
        (["Clara"], "lacks a name or a source"),
        (["Clara=1"], "for two"),
        (["Clara=0", "GM=1"], "numbered from 1"),
        (["Clara=1", "GM=1"], "same microphone"),
        (["Clara=1", "Nobody=2"], "does not name one player"),
        (["Clara=1", "GM=3"], "no channel 3, only 2"),
        (["Clara=USB", "GM=2"], "a channel's number"),
    ],
)
def test_a_wrong_seat_is_explained(tmp_path, seats, fault):
    soundfile.write(tmp_path / "two.wav", hiss((RATE, 2)), RATE)
    flags = [f"--seat={seat}" for seat in seats]
    done = call("play", "--table", SOCIETY, *flags, "--audio", tmp_path / "two.wav", status=2)
    assert fault in done.stderr


@pytest.mark.parametrize("whole", [None, 0, 36, 2**32 - 1])
@pytest.mark.parametrize("data", [0, 2**32 - 1])
def test_a_wav_whose_header_has_no_length_is_read_to_its_end(tmp_path, whole, data):
    path, speech = tmp_path / "stopped.wav", talk(1, 0, 1, 1)
    soundfile.write(path, speech, RATE)
    raw = bytearray(path.read_bytes())
    raw[40:44] = data.to_bytes(4, "little")
    if whole is not None:
        raw[4:8] = whole.to_bytes(4, "little")
    path.write_bytes(raw)
    assert read_recording(path) == pytest.approx(speech, abs=1e-4)


@pytest.mark.parametrize("start", [b"\0\0\0\x20ftypM4A ", b"\x1a\x45\xdf\xa3", b"\xff\xf1\x50\x80"])
def test_another_format_is_refused_with_the_way_to_convert_it(tmp_path, start):
    (tmp_path / "memo").write_bytes(start + np.random.default_rng(0).bytes(50_000))
    with pytest.raises(BadInputError, match="ffmpeg -i"):
        check_recording(tmp_path / "memo")
