"""The announcer, with real voices."""

import json
import os
import shutil
import threading
from types import SimpleNamespace

import numpy as np
import pytest

from narrator.messages import line
from narrator.speech.announcer import Announcer, Manner
from narrator.speech.file_output import FileOutput
from narrator.speech.piper_voice import Voice
from narrator.speech.renderings import Renderings
from narrator.views.spoken import SpokenView
from tests.support.room import wait_until
from tests.support.sound import OTHER_WOMAN, WOMAN
from tests.support.tables import Table

pytestmark = pytest.mark.slow
SENTENCE = "Miss Thornton's phone is with Miss Ashworth."


class Captions(list):
    busy = False

    def __init__(self):
        self.seconds = []

    def play(self, audio, rate, caption):
        self.append(caption)
        self.seconds.append(len(audio) / rate)

    def chime(self, audio, rate):
        pass


def test_a_routine_announcement_waits_for_a_lull(tmp_path):
    voice, talking = Voice(WOMAN), [True] * 10
    output = FileOutput(tmp_path / "out.wav", voice.rate)
    announcer, sizes = Announcer(voice, [output]), set()
    announcer.someone_is_speaking = lambda: (
        bool(talking) and not sizes.add((tmp_path / "out.wav").stat().st_size) and talking.pop()
    )
    announcer.say("Kept.", Manner(WOMAN), routine=True)
    announcer.finish()
    assert not talking and sizes == {44} and (tmp_path / "out.wav").stat().st_size > 5000


def test_when_speech_fails_play_goes_on_in_text(caplog):
    voice = Voice(WOMAN)
    announcer = Announcer(voice, [SimpleNamespace(play=lambda *sound: 1 / 0, busy=False)])
    for _ in range(2):
        announcer.say("Kept.", Manner(WOMAN))
        announcer.finish()
    assert caplog.text.count("Play goes on in text") == 1


def steady_voice(cost, folder):
    """On a machine of a known pace, with nothing rendered yet."""
    voice = type("Steady", (Voice,), {"cost": cost})(WOMAN)
    voice._kept = Renderings(folder)
    return voice


def spoken(voice):
    announcer = Announcer(voice, [heard := Captions()], aloud=True)
    announcer.say(SENTENCE, Manner(WOMAN))
    announcer.finish()
    return heard


def test_a_new_sentence_sounds_while_it_is_rendered_and_is_then_kept(tmp_path):
    voice = steady_voice(0.5, tmp_path)
    first, again = spoken(voice), spoken(voice)
    assert set(first) == {SENTENCE} and first.seconds[0] < 0.5
    assert again == [SENTENCE] and sum(first.seconds) == pytest.approx(again.seconds[0], abs=0.02)


@pytest.mark.parametrize(("cost", "is_finished"), [(0.5, False), (2, True)])
def test_a_foreseen_sentence_is_begun_or_on_a_slow_machine_finished(cost, is_finished, tmp_path):
    announcer = Announcer(steady_voice(cost, tmp_path), [], aloud=True)
    announcer.prepare([SENTENCE], Manner(WOMAN))
    kept = wait_until(lambda: Renderings(tmp_path).get(SENTENCE, 1))
    assert (kept.frames is None) == is_finished
    whole = steady_voice(cost, tmp_path).render(SENTENCE)
    assert np.array_equal(whole[: len(kept.audio)], kept.audio) and len(whole) > 1.5 * kept.rate
    assert [path.suffix for path in tmp_path.iterdir()] == [".flac"]


@pytest.mark.parametrize("enough", [lambda *seconds: True, lambda *seconds: False])
def test_a_damaged_rendering_is_made_again(enough, tmp_path):
    voice = steady_voice(0.5, tmp_path)
    voice.begin(SENTENCE, 1, enough)
    [kept] = tmp_path.iterdir()
    os.truncate(kept, 30)
    assert len(voice.render(SENTENCE)) > 1.5 * voice.rate


def test_a_machine_slower_than_speech_begins_a_clause_only_when_it_can_finish_it(tmp_path):
    heard = spoken(steady_voice(2, tmp_path))
    assert heard[0] == "Miss Thornton's phone,"
    assert " ".join(dict.fromkeys(heard)).replace(",", "") == SENTENCE
    clause = heard.seconds[: heard.count(heard[0])]
    assert clause[0] > sum(clause) / 2 - 0.12


def test_a_voice_asked_for_beats_the_flag_and_one_that_cannot_be_had_changes_nothing(monkeypatch):
    monkeypatch.setattr("narrator.speech.voice_change._PATIENCE_SECONDS", 300)  # for a busy machine
    session, heard, refused = Table().session, Captions(), threading.Event()
    announcer = Announcer(Voice(WOMAN), [heard])
    announcer.voice_change.on_failure = refused.set
    view, speakers = SpokenView(WOMAN, session.settings, announcer, live=False), []
    for voice in ("", OTHER_WOMAN, "no such voice"):
        session.prefer(voice=voice)
        view(session.announce(line("unmuted")), session)
        speakers.append(announcer.voice_change.towards(announcer.voice_change.wanted).name)
    assert speakers == [WOMAN, OTHER_WOMAN, OTHER_WOMAN]
    assert refused.wait(5) and len(heard) == 3 and not announcer.has_failed


def test_speech_is_made_again_when_the_voices_json_is_edited(tmp_path):
    copy = tmp_path / (original := Voice(WOMAN).path).name
    shutil.copy(original, copy)
    config, lengths = json.loads(original.with_suffix(".onnx.json").read_bytes()), []
    for scale in (1, 2.5):
        config["inference"]["length_scale"] = scale
        copy.with_suffix(".onnx.json").write_text(json.dumps(config))
        lengths.append(len(Voice(str(copy)).render("The carriage is at the door.")))
    assert lengths[1] > 1.4 * lengths[0]
    assert Voice(str(copy)).has("The carriage is at the door.", 1)
