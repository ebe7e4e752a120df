"""The announcer, with real voices."""

import json
import os
import shutil
import threading
from types import SimpleNamespace

import numpy as np
import pytest

from narrator.messages import Utterance, line
from narrator.session.loop import Loop
from narrator.speech.announcer import Announcer, Manner
from narrator.speech.piper_voice import Voice
from narrator.speech.renderings import Renderings
from narrator.views.spoken import SpokenView
from tests.support.room import wait_until
from tests.support.sound import OTHER_WOMAN, WOMAN
from tests.support.tables import CLARA, JUDITH, LYDIA, Table

pytestmark = pytest.mark.slow
SENTENCE = "Miss Thornton's phone is with Miss Ashworth."


class Captions(list):
    busy = False

    def __init__(self):
        self.seconds, self.cues = [], 0

    def play(self, audio, rate, caption):
        self.append(caption)
        self.seconds.append(len(audio) / rate)

    def chime(self, audio, rate):
        self.cues += 1

    def flush(self):
        pass

    def stop(self):
        pass


def amid_talk(table):
    """A function that says a line to a live narrator, what it has played, and the room's quiet."""
    heard, room = Captions(), SimpleNamespace(quiet_for=0, looks=0)
    announcer = Announcer(Voice(WOMAN), [heard])

    def quiet_for():
        room.looks += 1
        return room.quiet_for

    announcer.quiet_for, announcer.prepare = quiet_for, lambda *ahead: None
    loop = Loop(table.session, [SpokenView(WOMAN, table.session.settings, announcer, live=True)])
    loop.is_waiting_to_speak = lambda: announcer.is_waiting

    def say(words, speaker):
        loop.show(reply := loop._guarded(Utterance(words, speaker)))
        wait_until(lambda: announcer.is_waiting or not announcer.busy, 60)
        return reply

    def falls_quiet(seconds):
        """Returns once it has spoken, or has plainly chosen not to."""
        room.quiet_for, room.looks = seconds, 0
        wait_until(lambda: (room.looks > 3 and announcer.is_waiting) or not announcer.busy, 60)

    return say, falls_quiet, heard


def test_in_full_flow_a_cue_tells_of_a_move_and_the_words_wait_for_a_real_pause():
    say, falls_quiet, heard = amid_talk(Table())
    say("I give in to my Fault, Miss Thornton made me.", CLARA)
    falls_quiet(0.3)
    assert heard.cues == 1 and not heard
    falls_quiet(0.6)
    assert "Thornton" in heard[0]


def test_a_question_waits_in_silence_and_can_be_answered_however_long_it_waited():
    say, falls_quiet, heard = amid_talk(table := Table())
    asked = say("I give in to my Fault.", CLARA)
    for _ in range(5):
        say("Has anybody seen the corkscrew?", LYDIA)
    assert asked.last.outcome == "asked" and not heard and not heard.cues
    falls_quiet(0.6)
    assert heard and say("Miss Thornton.", CLARA) and table.state["custody"] == {JUDITH: CLARA}


def test_a_question_that_the_table_has_settled_is_never_put():
    say, falls_quiet, heard = amid_talk(Table())
    say("I display my Virtue.", LYDIA)
    asked = say("I give in to my Fault.", CLARA)
    assert say("Miss Thornton.", CLARA).last.outcome == "applied"
    falls_quiet(0.6)
    assert "Thornton" in " ".join(heard) and "?" in asked.said and "?" not in " ".join(heard)


def test_the_x_card_waits_for_nobody():
    say, _, heard = amid_talk(Table())
    assert say("Narrator, X-card.", LYDIA).said and heard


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
