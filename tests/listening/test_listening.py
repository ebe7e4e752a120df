"""Synthetic speech through voice detection and the real recogniser."""

import threading

import numpy as np
import pytest
import soundfile
import soxr

from narrator.audio.segmentation import Segmenter
from narrator.listening.listener import Listener
from narrator.messages import RATE, Gap, OwnWords, Typed
from narrator.session.loop import Loop
from narrator.storage.home import voice_prints
from tests.support.acoustics import peak, recording, stretch
from tests.support.shared import SHARED, needs_shared
from tests.support.sound import (
    MAN,
    MOVE,
    InStep,
    each_engine,
    hear,
    hearing,
    joined,
    outcomes,
    over_the_narrator,
    voiced,
)
from tests.support.tables import (
    CLARA,
    CONSCIENCE,
    JUDITH,
    LYDIA,
    MASTER,
    SOCIETY,
    Table,
    records,
    run,
)

pytestmark = pytest.mark.slow

TALK = (
    "the rain had not stopped since Tuesday and the lanes were so deep in mud that nobody could call on anybody "
    "which left the whole parish with nothing to do but write letters about the weather"
)
MORE_TALK = (
    "so my cousin said that we should take the early coach and stop for dinner at the inn by the bridge "
    "where the landlord keeps a parrot that swears in Portuguese and the mutton is always cold "
    "but her mother would not hear of it because the horses were wanted on the farm all week "
    "and in the end we stayed at home and played cards until the candles had burnt down"
)
INTRODUCTION = "I keep bees in the orchard, and I read far too many novels. My aunt despairs of me, but I am perfectly content."
MY_MOVE = "I give in to my Fault, Miss Thornton made me."
CAPTURED = {JUDITH: CLARA}


@each_engine
def test_a_move_inside_unbroken_talk_is_applied_once_and_promptly(engine):
    before = joined(MORE_TALK, 0.05, TALK, 0.05, MOVE)
    audio, fed, applied_at = joined(before, 0.05, TALK, 0.05, MORE_TALK), [0], []
    assert len(audio) > 60 * RATE

    def stream():
        for start in range(0, len(audio), 1600):
            fed[0] = start + 1600
            yield audio[start : start + 1600]

    table = Table()
    heard = hear(
        table,
        stream(),
        engine=engine,
        view=lambda reply, _: reply.said and applied_at.append(fed[0]),
    )
    assert outcomes(heard) == ["applied"] and table.state["custody"] == CAPTURED
    assert applied_at[0] - len(before) < 1.6 * RATE


def test_a_move_is_heard_wherever_the_first_look_cuts_it():
    """The voice detector's frames fall differently after each length of silence."""
    for silence in np.linspace(0.3, 0.7, 14).tolist():
        table = Table()
        assert outcomes(hear(table, joined(silence, MOVE))) == ["applied"], silence
        assert table.state["custody"] == CAPTURED, silence


@each_engine
def test_a_move_across_a_pause_is_one_move(engine):
    table = Table()
    heard = hear(
        table,
        joined("Miss Ashworth gives in to her Fault", 1.2, "and blames Miss Thornton."),
        engine=engine,
    )
    assert [record["outcome"] for record in heard] == ["applied"]
    assert table.state["custody"] == CAPTURED


def test_a_move_said_twice_in_a_breath_is_one_move_and_what_follows_it_is_another():
    twice = "Miss Merriman displays her Virtue."
    heard = hear(Table(), joined(twice, 0.05, twice, 0.05, MOVE))
    assert [move["command"] for record in heard for move in record["moves"]] == [
        "display_virtue",
        "give_in",
    ]


def test_an_undo_said_twice_in_a_breath_undoes_one_move():
    table = Table()
    table.say(MOVE)
    table.say("Lydia: I display my Virtue.")
    heard = hear(table, joined(0.3, "Narrator, undo.", 0.1, "Narrator, undo."))
    assert outcomes(heard) == ["applied"] and table.state["custody"] == CAPTURED


def test_a_seats_microphone_names_its_speaker_and_a_move_is_applied_once(tmp_path):
    clara, lydia = joined(1, MY_MOVE, 3), joined("I display my Virtue.", 2)
    sound = np.vstack([np.outer(clara, (0.3, 0.2, 1)), np.outer(lydia, (1, 0.3, 0.2))])
    sound += np.random.default_rng(0).normal(0, 1e-3, sound.shape)
    soundfile.write(tmp_path / "seats.wav", sound, RATE)
    seats = ["--seat=Lydia=1", "--seat=GM=2", "--seat=Miss Ashworth=3"]
    played = records("play", "--table", SOCIETY, *seats, "--audio", tmp_path / "seats.wav")
    assert [(r["speaker"], r["command"], r["outcome"]) for r in played] == [
        (CLARA, "give_in", "applied"),
        (LYDIA, "display_virtue", "applied"),
    ]


@each_engine
def test_a_correction_after_a_breath_replaces_the_move(engine):
    table = Table()
    hear(table, joined(MOVE, 0.5, "No, sorry, Miss Merriman."), engine=engine)
    assert table.state["custody"] == {LYDIA: CLARA}


@each_engine
def test_a_call_is_heard_after_talk_and_at_the_end_of_a_request(engine):
    table = Table()
    table.say(MOVE)
    heard = hear(
        table,
        joined("That was a mistake.", 0.4, "Narrator, undo that."),
        joined("Whose turn is it, Narrator?"),
        engine=engine,
    )
    assert [record["command"] for record in heard if record["command"]] == ["undo", "whose_turn"]


@each_engine
def test_near_misses_are_met_with_silence(engine):
    misses = [
        "I live in a vault.",
        "Give it to my aunt.",
        "I will not give in to my Fault.",
        "I gave in to my Fault.",
    ]
    heard = hear(Table(), *map(voiced, misses), engine=engine)
    assert len(heard) == len(misses) and outcomes(heard) == []


def test_ten_minutes_of_silence_clatter_and_babble_are_met_with_silence():
    random, length = np.random.default_rng(0), 240 * RATE
    bangs = np.repeat(random.random(length // 1600) ** 6, 1600)
    clatter = peak(random.normal(size=length) * bangs)
    voices = [voiced(MORE_TALK, voice) for voice in (MAN, "flite:slt", "flite:awb")]
    babble = peak(sum(stretch(voice, 120 * RATE, random) for voice in voices * 5))
    assert outcomes(hear(Table(), joined(240, clatter, babble))) == []


@needs_shared
def test_recorded_dishes_and_babble_are_met_with_silence():
    noises = map(recording, sorted((SHARED / "data" / "noise").glob("*.flac")))
    assert outcomes(hear(Table(), *noises)) == []


@needs_shared
@pytest.mark.parametrize(
    "clip",
    ["readers/1867/154075-0007", "readers/1970/28415-0011", "words/down/475b61f1_nohash_0"],
)
def test_no_call_or_list_of_names_is_imagined_from_the_prompt(clip):
    speech = recording(SHARED / "data" / f"{clip}.flac")
    assert outcomes(hear(Table(CONSCIENCE), speech)) == []


@pytest.mark.parametrize("delay", [0, 0.3, 1])
def test_its_own_example_is_not_obeyed_but_a_players_is(delay):
    """With no echo cancelling, and no "say" before the example to give it away."""
    example = voiced(MOVE)
    table, custody = Table(), []
    commands_in = over_the_narrator(table, OwnWords(MOVE, 0, len(example)))
    for audio in (joined(delay, example, 0.9), joined(example, 1)):
        commands_in(audio)
        custody.append(table.state["custody"])
    assert custody == [{}, CAPTURED]


def test_a_free_wording_is_not_taken_from_under_the_narrators_own_words():
    free = voiced("That counts as a virtue for Miss Merriman.")
    table = Table()
    commands_in = over_the_narrator(table, OwnWords("How very becoming.", 0, len(free)))
    assert "display_virtue" not in commands_in(joined(free, 2))
    assert "display_virtue" in commands_in(joined(free, 2))


@each_engine
def test_a_free_wording_waits_for_the_end_of_its_sentence(engine):
    free = "and then I think that that counts as a virtue for Miss Merriman"
    assert outcomes(hear(Table(), voiced(f"{free}, no wait, never mind."), engine=engine)) == []


@pytest.mark.parametrize("words", ["Oh, hush.", "Narrator, no."])
def test_half_of_a_hush_is_enough_over_the_narrator(words):
    commands_in = over_the_narrator(Table(), OwnWords("How very provoking.", -RATE, 5 * RATE))
    assert commands_in(joined(0.3, words, 1)) == ["hush"]


def test_a_request_that_pauses_after_the_name_is_obeyed_over_the_narrator():
    table = Table()
    table.say(MOVE)
    commands_in = over_the_narrator(table, OwnWords("How very provoking.", -RATE, 5 * RATE))
    commands = commands_in(joined(0.3, "Narrator", 0.5, "undo that.", 1))
    assert commands[-1] == "undo" and table.state["custody"] == {}


def test_words_across_a_gap_never_join():
    table, segmenter = Table(), Segmenter()
    listener = InStep(table).listener
    for words in ("Miss Ashworth gives in to her Fault", "and blames Miss Thornton."):
        for item in (*segmenter.feed(joined(words, 0.9)), Gap()):
            listener.take(item)
    assert table.state["custody"] == {}


@each_engine
@pytest.mark.parametrize("block", [160, 441, 4000])
def test_a_quiet_first_sound_is_heard_in_any_block_size(block, engine):
    table = Table()
    table.say(MOVE)
    assert outcomes(hear(table, voiced("Narrator, undo.") / 50, block=block, engine=engine)) == [
        "applied"
    ]


@pytest.mark.parametrize("voice", ["flite:rms", "flite:slt", "flite:awb"])
def test_a_request_that_sounds_like_other_words_needs_no_question(voice):
    table = Table()
    table.say(MOVE)
    assert outcomes(hear(table, joined(0.4, voiced("Narrator, undo.", voice)))) == ["applied"]


def test_recordings_of_any_rate_format_and_balance(tmp_path):
    paths = []
    for name, rate, balance in [
        ("a.wav", 44_100, (0, 1)),
        ("b.flac", 48_000, (1, -1)),
        ("c.ogg", 22_050, (1, 0.1)),
        ("d.mp3", 32_000, (1,)),
    ]:
        paths.append(tmp_path / name)
        soundfile.write(
            paths[-1], np.outer(soxr.resample(joined(0.3, MOVE, 0.3), RATE, rate), balance), rate
        )
    heard = records("hear", "--table", SOCIETY, *paths)
    assert [record["slots"] for record in heard] == [{"who": CLARA, "blamed": JUDITH}] * 4


def test_an_unreadable_recording_changes_nothing(tmp_path, home):
    soundfile.write(tmp_path / "good.wav", voiced(MOVE), RATE)
    (tmp_path / "bad.wav").write_text("<html>")
    done = run(
        "play", "--table", SOCIETY, "--audio", tmp_path / "good.wav", tmp_path / "bad.wav", status=2
    )
    assert "bad.wav is not a readable" in done.stderr and not list(home.rglob("*.sqlite"))


def test_voices_are_learnt_kept_and_forgotten():
    table = Table()
    enrolment = [
        voiced(words, voice)
        for name, voice in (("Ashworth", MAN), ("Merriman", "flite:slt"))
        for words in (f"Miss {name} here.", INTRODUCTION)
    ]
    assert "Next, Miss Thornton" in hear(table, *enrolment)[-1]["said"]
    table = table.resumed()
    assert [r["speaker"] for r in hear(table, voiced(MY_MOVE), voiced(MY_MOVE, "flite:slt"))] == [
        CLARA,
        LYDIA,
    ]
    stranger = hear(table, voiced(MY_MOVE, "flite:awb"))[-1]
    assert (stranger["speaker"], stranger["outcome"]) == (None, "asked")
    assert voice_prints(table.session.journal.name).exists()
    table.say("Narrator, forget our voices")
    assert not voice_prints(table.session.journal.name).exists()


def test_prints_learn_from_moves_and_unlearn_what_is_corrected_or_undone():
    def learnt_by():
        with np.load(voice_prints(table.session.journal.name)) as saved:
            return saved["movers"].tolist()

    table = Table()
    prints = hearing().attend(table.session)
    clara, lydia = keys = [table.session.voice_key(name) for name in (CLARA, LYDIA)]
    for key, voice in zip(keys, (MAN, "flite:slt"), strict=True):
        prints.learn(key, voiced(INTRODUCTION, voice))
    hear(table, voiced(MY_MOVE))
    assert learnt_by() == [clara]
    table.say("Lydia: No, that was me.")
    assert table.state["custody"] == {JUDITH: LYDIA} and learnt_by() == [lydia]
    table.say("Narrator, undo")
    assert learnt_by() == []


def test_between_two_like_voices_it_asks(tmp_path):
    for name in ("Clara", "Lydia"):
        (tmp_path / "voices" / name).mkdir(parents=True)
        soundfile.write(
            tmp_path / "voices" / name / "1.wav", voiced(f"I am {name}. {INTRODUCTION}"), RATE
        )
    soundfile.write(tmp_path / "move.wav", joined(MY_MOVE, 3, "Miss Merriman."), RATE)
    asked, applied = records(
        "play",
        "--table",
        SOCIETY,
        "--voices",
        tmp_path / "voices",
        "--audio",
        tmp_path / "move.wav",
    )
    assert (asked["outcome"], applied["state"]["custody"]) == ("asked", {JUDITH: LYDIA})


@pytest.mark.parametrize(
    ("path", "scene"),
    [
        (
            CONSCIENCE,
            [
                "New scene, with Felix.",
                "Felix draws from the bag.",
                "I follow my gut.",
                "I discard the tokens.",
                "End of scene.",
            ],
        ),
        (
            MASTER,
            [
                "New scene, with Bruno.",
                "Bruno commits violence.",
                "Bruno gets the Sincerity die.",
                "Roll the conflict.",
                "End of scene.",
            ],
        ),
    ],
    ids=["conscience", "master"],
)
@each_engine
def test_a_spoken_scene_plays_as_the_typed_one_does(path, scene, engine):
    spoken, typed = Table(path), Table(path)
    assert [record["said"] for record in hear(spoken, *map(voiced, scene), engine=engine)] == [
        typed.said(line) for line in scene
    ]
    assert spoken.session.world == typed.session.world


@pytest.mark.parametrize(
    ("game", "move", "command"),
    [
        ("society", "I give in to my Fault, Miss Porter made me.", "give_in"),
        ("conscience", "I draw from my bag.", "draw"),
        ("master", "I am going to commit violence.", "violence"),
    ],
)
def test_from_no_file_to_a_first_move_by_audio_alone(game, move, command):
    script = [
        ("I am Martin Weaver.", MAN),
        (INTRODUCTION, MAN),
        ("My name is Helen Porter.", "flite:slt"),
        (INTRODUCTION, "flite:slt"),
        ("Narrator, let us begin.", MAN),
        (move, MAN),
    ]
    *_, began, last = hear(Table(game), *(voiced(*line) for line in script))
    assert "say GM here" in began["said"]
    assert last["state"]["characters"] == ["Martin Weaver", "Helen Porter"]
    assert (last["command"], last["outcome"], last["slots"]["who"]) == (
        command,
        "applied",
        "Martin Weaver",
    )


def test_a_typed_move_is_answered_while_a_clip_is_being_decoded():
    decoding, answered, records = threading.Event(), threading.Event(), []

    class Slow:
        def transcribe(self, *arguments):
            decoding.set()
            assert answered.wait(30), "the game waited for the recogniser"
            return hearing().recogniser.transcribe(*arguments)

    def type_a_move():
        decoding.wait()
        loop.submit(Typed("Lydia: I display my Virtue."))
        answered.set()

    loop = Loop(Table().session, [lambda reply, session: records.append(reply.to_json())])
    loop.start(type_a_move)
    loop.start(
        lambda: Listener(Slow(), loop, hearing().no_voices()).play_back([[voiced(MOVE)]]),
        ends_play=True,
    )
    loop.run()
    assert [record["command"] for record in records] == ["display_virtue", "give_in"]
