"""Microphones and loudspeakers that come and go, and the network between."""

import time
from itertools import pairwise
from types import SimpleNamespace

import numpy as np
import pytest

from narrator import limits
from narrator.audio import clips
from narrator.audio.aligning import Aligner, Lane
from narrator.audio.capture import Capture
from narrator.audio.echo import EchoCanceller
from narrator.audio.remote_loudspeaker import End, Sound, Stop, StreamedLoudspeaker
from narrator.audio.remote_microphone import RemoteMicrophone, TooMuchSound
from narrator.audio.seam import to_pcm
from narrator.audio.seats import Seat, nearest_seat
from narrator.audio.thresholds import FINISHING_SECONDS, FRAME
from narrator.errors import BadInputError
from narrator.messages import RATE, Clip, Gap
from narrator.speech.announcer import Announcer, Manner
from narrator.speech.piper_voice import Voice
from narrator.speech.room import Room
from tests.audio.test_signals import BLOCK, hiss, talk
from tests.support.network import Phone, captured, overheard
from tests.support.room import wait_until
from tests.support.sound import WOMAN, InStep, joined, voiced
from tests.support.tables import CLARA, JUDITH, LYDIA, Table

VIRTUE = "I display my Virtue."


def microphone_at(clock):
    """And what it has passed on: each block's first sample, or how it stopped."""
    microphone, passed = RemoteMicrophone(lambda: clock.now), []
    microphone.on_block = lambda block: passed.append(
        round(block.frames[0, 0] * 32768) if len(block.frames) else block.then
    )
    return microphone, passed


def numbered(number):
    return np.full(4 * BLOCK, number, "<i2").tobytes()


@pytest.mark.parametrize("seed", range(20))
def test_blocks_pass_once_in_order_and_every_hole_is_marked(seed):
    random, clock = np.random.default_rng(seed), SimpleNamespace(now=0.0)
    microphone, passed = microphone_at(clock)
    sent = [n for n in range(1, 200) for _ in range(random.choice(3, p=(0.05, 0.85, 0.1)))]
    for clock.now, number in [
        (0, 0),
        *sorted((0.08 * n + random.uniform(0, 0.2), n) for n in sent),
    ]:
        microphone.push(number, numbered(number))
    microphone.rest()
    expected = [0]
    for number in sorted(set(sent)):
        expected += [number] if number == expected[-1] + 1 else ["loss", number]
    assert passed == [*expected, "rest"]


def test_a_stall_is_a_gap_and_a_rest_is_not():
    microphone, passed = microphone_at(clock := SimpleNamespace(now=0.0))
    for clock.now, number in ((0, 0), (3, 1), (9, 2)):
        microphone.push(number, numbered(number))
        assert microphone.live
        if number:
            microphone.rest()
    assert passed == [0, "loss", 1, "rest", 2, "rest"] and not microphone.live


@pytest.mark.parametrize(
    ("pcm", "rate", "error"),
    [
        (bytes(limits.SOUND_BLOCK_BYTES + 2), 48_000, TooMuchSound),
        (bytes(2 * RATE + 2), RATE, TooMuchSound),
        (bytes(641), RATE, BadInputError),
        (bytes(640), 0, BadInputError),
        (bytes(640), 192_000, BadInputError),
    ],
    ids=["large", "long", "odd", "slow", "fast"],
)
def test_a_bad_block_is_refused(pcm, rate, error):
    microphone, passed = microphone_at(SimpleNamespace(now=0.0))
    with pytest.raises(error):
        microphone.push(0, pcm, rate)
    assert not passed


@pytest.mark.parametrize("pcm", [numbered(0), b""], ids=["sound", "nothing"])
def test_a_flood_is_refused_until_it_slows(pcm):
    microphone, _ = microphone_at(clock := SimpleNamespace(now=0.0))
    with pytest.raises(TooMuchSound):
        for number in range(2000):
            microphone.push(number, pcm)
    clock.now = 1
    microphone.push(number, pcm)


def test_time_passes_before_any_microphone_has_joined():
    capture = Capture()
    before = capture.quiet_for()
    capture.keep_time(time.monotonic() + 1)
    assert capture.quiet_for() > before


def test_there_is_room_for_only_so_many_microphones():
    room = Room(Capture())
    microphones = [room.add_microphone(None) for _ in range(limits.MICROPHONES)]
    with pytest.raises(BadInputError, match="16 microphones"):
        room.add_microphone(CLARA)
    microphones[0].close()
    microphones[0].close()
    room.add_microphone(CLARA)
    assert room.seats == [CLARA]


@pytest.mark.parametrize("slowness", [-0.2, 0, 0.1, 0.3])
def test_a_slow_microphone_is_brought_in_step_by_what_it_hears(slowness):
    random, aligner, taken = np.random.default_rng(0), Aligner(), []
    syllables = np.repeat(random.choice([0, 0.3, 1], 150), RATE // 10)
    sound = random.normal(0, 0.1, 15 * RATE) * syllables + hiss(15 * RATE)
    aligner.lanes = [Lane(), Lane()]
    streams = sound, np.roll(sound, int(slowness * RATE)) / 3
    for at in range(0, len(sound), BLOCK):
        for lane, stream in zip(aligner.lanes, streams, strict=True):
            aligner.add(lane, stream[at : at + BLOCK], at / RATE + random.exponential(0.03))
        taken.append(aligner.take()[0])
        aligner.settle(in_a_lull=True)
    one, other = np.fft.rfft(np.concatenate(taken)[-4 * RATE :].T)
    skew = int(np.fft.irfft(one * other.conj()).argmax())
    assert min(skew, 4 * RATE - skew) < 0.05 * RATE


def test_an_echo_whose_delay_is_new_for_each_reply_is_still_taken_out():
    canceller, room = EchoCanceller(), np.random.default_rng(0).normal(0, 0.05, 400)
    room[0] = 1
    for seed, delay in enumerate((0.2, 0.35, 0.1, 0.6, 0.21)):
        played, player = talk(seed, 0, 3.5), talk(9, 2.5, 3.2)
        echo = np.pad(np.convolve(played, room), (int(delay * RATE), 0))[: len(played)]
        heard, cleaned = (echo + player).astype(np.float32), []
        canceller.lose_time()
        for at in range(0, len(played), BLOCK):
            canceller.played(played[at : at + BLOCK])
            cleaned.append(canceller.clean(heard[at : at + BLOCK]))
        assert not seed or (np.concatenate(cleaned) - player).var() < 0.02 * echo.var()


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(6))
def test_whatever_microphones_do_the_clips_are_in_order_and_can_be_joined(seed):
    random, capture, speech = np.random.default_rng(seed), Capture(), joined(VIRTUE, 0.5)
    clock, numbers, private = SimpleNamespace(now=0.0), {}, set()
    for tick in range(400):
        clock.now += 0.08 + 2 * (random.random() < 0.005)
        if random.random() < 0.05 or not tick:
            microphone = RemoteMicrophone(lambda: clock.now)
            capture.add(microphone, [Seat(random.choice(["", CLARA, JUDITH]))])
            numbers[microphone] = 0
        capture.muted = not capture.muted and random.random() < 0.005
        for microphone in [*numbers]:
            match random.integers(120):
                case 0 | 1 | 2:
                    capture.remove(microphone)
                    del numbers[microphone]
                    continue
                case 3:
                    microphone.rest()
                case 4:
                    private ^= {microphone}
                case 5:
                    numbers[microphone] += 1
            numbers[microphone] += 1
            block = np.roll(speech, -tick * 4 * BLOCK)[: 4 * BLOCK * (random.random() > 0.01)]
            rate = 48_000 if random.random() < 0.01 else RATE
            microphone.push(numbers[microphone], to_pcm(block), rate, microphone in private)
        capture.catch_up()
        capture.keep_time(clock.now)
    items = [capture.backlog.get() for _ in range(len(capture.backlog))]
    heard = [item for item in items if isinstance(item, Clip)]
    assert heard and all(one.end <= other.start for one, other in pairwise(heard))
    whole = clips.joined(heard)
    assert all(len(powers) * FRAME == len(whole.audio) for _, powers in whole.seats)
    assert np.isfinite(whole.audio).all() and nearest_seat(whole) in (None, CLARA, JUDITH)


def moves_heard(*phones):
    game = InStep(Table())
    for item in captured(*phones):
        game.listener.take(item)
    told = zip(game.records, game.utterances, strict=True)
    return [(r["command"], r["speaker"], heard.seated) for r, heard in told if r["command"]]


@pytest.mark.slow
def test_a_move_that_every_phone_hears_is_applied_once_and_names_its_seat():
    talking = joined(0.5, "It rained all the way here, and the train was late again.", 9)
    sounds = overheard(talking, joined(5, VIRTUE), joined(9, "I give in to my Fault.", 2))
    phones = [
        Phone(CLARA, sounds[0], jitter=0.03, drift=2e-4),
        Phone(JUDITH, sounds[1], jitter=0.05, slowness=0.15),
        Phone(LYDIA, sounds[2][4 * RATE :], start=4, jitter=0.01),
    ]
    assert moves_heard(*phones) == [("display_virtue", JUDITH, True), ("give_in", LYDIA, True)]


@pytest.mark.slow
def test_a_player_with_no_phone_is_not_taken_for_her_neighbour():
    own, neighbours = joined(0.5, VIRTUE, 1.5), joined("I give in to my Fault.", 1) / 3.2
    moves = moves_heard(Phone(JUDITH, joined(own, neighbours)))
    assert moves == [("display_virtue", JUDITH, True), ("give_in", None, False)]


@pytest.mark.slow
def test_the_table_is_heard_while_a_whisper_button_is_held_in_silence():
    move = joined(2, VIRTUE, 1)
    hers = Phone(CLARA, move / 4 + hiss(len(move)), private=True)
    assert moves_heard(hers, Phone(JUDITH, move)) == [("display_virtue", JUDITH, True)]


@pytest.mark.slow
def test_a_turn_ends_when_the_only_microphone_is_let_go():
    assert moves_heard(Phone(JUDITH, joined(VIRTUE))) == [("display_virtue", JUDITH, True)]


@pytest.mark.slow
@pytest.mark.parametrize("others", [0, 1])
def test_neither_side_of_a_gap_makes_a_move_and_the_next_one_is_heard(others):
    before, lost = joined(0.5, "It is not true that"), joined("anybody in the county thinks that")
    sound = joined(
        before, lost, "Miss Ashworth displays her Virtue.", 1.5, "I give in to my Fault.", 1
    )
    cut = len(before) / RATE, (len(before) + len(lost)) / RATE
    phones = [Phone(JUDITH, sound, cuts=(cut,)), Phone("", 0 * sound)][: 1 + others]
    assert moves_heard(*phones) == [("give_in", JUDITH, True)]


@pytest.mark.slow
@pytest.mark.parametrize("later", [0.2, 0.5, 0.8])
def test_a_sentence_that_is_cut_just_after_the_words_of_a_move_is_no_move(later):
    opening = joined(0.5, "Miss Kingsley displays her Virtue")
    sound, cut = joined(opening, "far too seldom for my liking.", 2), len(opening) / RATE + later
    assert moves_heard(Phone("", sound, cuts=((cut, cut + 2),))) == []


@pytest.mark.slow
def test_a_whisper_goes_to_its_own_phone_and_the_table_hears_none_of_it():
    secret, game = joined(0.4, "The vicar has been seen in London.", 0.2), InStep(Table())
    hers = Phone(CLARA, secret, start=1, private=True)
    for item in captured(hers, Phone(JUDITH, joined(1, secret / 3, 1.5, VIRTUE, 1))):
        game.listener.take(item)
    assert len(hers.whispers) == 1 and "seen in london" in hers.whispers[0].lower()
    assert [record["command"] for record in game.records] == ["display_virtue"]


@pytest.mark.slow
def test_a_whisper_with_a_hole_in_it_is_not_pieced_together():
    hers = Phone(CLARA, voiced("The vicar has never been seen in Bath."), private=True)
    hers.cuts, game = ((0.7, 1),), InStep(Table())
    for item in (items := [*captured(hers)]):
        game.listener.take(item)
    assert hers.whispers == [""] and Gap() in items


@pytest.mark.slow
def test_words_for_one_seat_reach_it_alone_even_while_the_table_waits_for_a_lull():
    room, voice, secret = Room(Capture()), Voice(WOMAN), f"The stake is {time.time_ns() % 997}."
    announcer = room.announcer = Announcer(voice, [room.outputs], aloud=True)
    table, hers, another = map(room.add_loudspeaker, (None, CLARA, JUDITH))
    announcer.quiet_for = lambda: 0
    announcer.say("Kept.", Manner(WOMAN))
    assert room.tell(CLARA, secret) and not room.tell(LYDIA, secret)
    told = wait_until(lambda: table.take(0) + another.take(0) or hers.take(0.2))
    assert isinstance(told[0], Sound) and announcer.is_waiting
    announcer.quiet_for = lambda: 9
    spoken = wait_until(lambda: table.take(1))
    announcer.finish()
    assert sum(len(each.pcm) for each in spoken + table.take(0)) < 2 * 1.2 * voice.rate
    assert not another.take(0) and not voice.has(announcer.manner.pieces(secret)[0], 1.0)
    room.hush(CLARA)
    assert hers.take(0) == [Stop()] and not table.take(0)
    for output in (table, hers):
        output.close()
    assert not room.tell(CLARA, secret)


def test_a_stream_is_sent_only_a_little_ahead_so_that_a_hush_is_soon_heard():
    loudspeaker, sent = StreamedLoudspeaker(), []
    loudspeaker.play(np.full(RATE, 0.5, np.float32), RATE, "Stale.")
    assert loudspeaker.missing and not loudspeaker.busy
    loudspeaker.connect(sent.append, RATE, lead=0.3)
    began = time.monotonic()
    loudspeaker.play(np.full(60 * RATE, 0.25, np.float32), RATE, "A long speech.")
    wait_until(lambda: len(sent) > 20)
    loudspeaker.stop()
    lasted = time.monotonic() - began
    wait_until(lambda: sent[-1] == End())
    sound = np.frombuffer(b"".join(each.pcm for each in sent[:-1]), "<i2")
    assert 0.4 < np.count_nonzero(sound) / RATE < lasted + 0.35 and sound.max() < 10_000


def test_a_whole_reply_is_ended_at_once_and_the_next_does_not_cut_it_short():
    loudspeaker, sent = StreamedLoudspeaker(), []
    loudspeaker.connect(lambda item: sent.append((time.monotonic(), item)), RATE, 3, can_stop=True)
    began = time.monotonic()
    for count in (1, 2):
        loudspeaker.play(np.full(RATE // 2, 0.25, np.float32), RATE, "Kept.")
        loudspeaker.flush()
        wait_until(lambda count=count: [item for _, item in sent].count(End()) == count)
    end = [item for _, item in sent].index(End())
    assert end == 25 and sent[end + 1][0] > began + 0.5 + FINISHING_SECONDS - 0.01
