"""A wrong transcript of real sound, which the sound must put right."""

from dataclasses import replace

import numpy as np
import pytest

from narrator.audio.segmentation import Detector, spoken_part
from narrator.language.reader import reader_for
from narrator.listening.key_words import with_key_words
from narrator.listening.prompts import table_prompt
from narrator.messages import RATE, Clip, OwnWords
from tests.support import phrases
from tests.support.sound import hearing, joined
from tests.support.tables import SOCIETY, Table

pytestmark = pytest.mark.slow


def restored(said, written, wake_word="", reply=True):
    reader = reader_for(replace(phrases.table(SOCIETY)[1].vocabulary, wake_word=wake_word))
    clip = Clip(joined(0.3, said, 0.3))
    heard = hearing().recogniser.transcribe(clip, table_prompt(reader))
    return with_key_words(replace(heard, text=written), reader, reply).text


@pytest.mark.parametrize(
    ("said", "written", "wake_word"),
    [
        ("Who is up next, Narrator?", "Who is up next, near Ado?", ""),
        ("Narrator, who is playing?", "Erator, who is playing?", ""),
        ("Who is playing, Narrator?", "Who is playing Narrator?", ""),
        ("Sheila, who is playing?", "She loved who is playing?", "Sheila"),
    ],
)
def test_a_misheard_call_is_restored(said, written, wake_word):
    assert restored(said, written, wake_word) == said


@pytest.mark.parametrize(
    "talk", ["Who fixed the generator?", "Later, we can roll two dice.", "He is a poor narrator."]
)
def test_talk_is_not_made_into_a_call(talk):
    assert restored(talk, talk) == talk


def test_a_lone_reply_is_restored_only_while_one_is_awaited():
    assert [restored("No.", "More."), restored("Yes.", "Sir.")] == ["No.", "Yes."]
    assert restored("No.", "More.", reply=False) == "More."
    assert restored("Cat.", "Cat.") == "Cat."


def test_noise_is_not_lifted_to_the_level_of_speech():
    detector, noise = Detector(), np.random.default_rng(0).normal(0, 0.01, 32_000)
    word = joined(1, "No.", 1)[: len(noise)] / 2
    assert len(spoken_part((word + noise).astype(np.float32), detector))
    assert not len(spoken_part(noise.astype(np.float32), detector))


@pytest.mark.parametrize(
    ("said", "restored"), [("Narrator, hush.", True), ("Pass the salt.", False)]
)
def test_a_hush_over_the_narrator_is_restored_whatever_was_written(said, restored):
    reader, own = Table().reader, OwnWords("The evening is long.", 0, 9 * RATE)
    clip = Clip(joined(0.3, said, 0.3), own_words=(own,))
    heard = replace(
        hearing().recogniser.transcribe(clip, table_prompt(reader)), text="Miss Merriman, Miss"
    )
    assert (with_key_words(heard, reader, False).text == "Narrator, hush.") == restored
