"""The decoder's short cuts must not change what is heard."""

import numpy as np
import pytest

from narrator.listening.prompts import table_prompt
from narrator.listening.words import words_in
from narrator.messages import RATE, Clip
from narrator.recognition.whisper.network import Tree
from narrator.recognition.whisper.search import greedy
from tests.support.sound import MAN, MOVE, hearing, joined, voiced
from tests.support.tables import CONSCIENCE, Table

pytestmark = pytest.mark.slow

PLAIN = "The carriage will be at the door by seven."


def fresh_tree(audio):
    engine = hearing().recogniser
    return Tree(engine.network, engine.network.encode(audio), engine.prompt(""))


@pytest.mark.parametrize("guess", ["", PLAIN, "The carriage will not be at the church by noon."])
def test_a_guess_never_changes_the_transcript(guess):
    engine = hearing().recogniser
    tokens = greedy(fresh_tree(voiced(PLAIN)), engine.end, 40, engine.words(guess), lambda: None)
    assert engine.tokenizer.decode([*tokens]).replace("7", "seven").strip() == PLAIN


def test_a_wording_fits_alike_alone_and_among_others():
    engine, random = hearing().recogniser, np.random.default_rng(0)
    words = PLAIN.split()
    wordings = [
        engine.words(" ".join([*words[:n], *random.permutation(words[n:])])) for n in range(9)
    ]
    together = fresh_tree(voiced(PLAIN))
    together.grow(wordings)
    fits = [together.known_fit(wording, -1e9) for wording in wordings]
    for wording, fit in list(zip(wordings, fits, strict=True))[::4]:
        alone = fresh_tree(voiced(PLAIN))
        alone.grow([wording])
        assert alone.known_fit(wording, -1e9) == pytest.approx(fit, abs=0.5, rel=0.02)
    assert fits[-1] > -8 > -25 > fits[0]


@pytest.mark.parametrize("words", ["Miss Merriman.", "Narrator, undo."])
@pytest.mark.parametrize("voice", [MAN, "flite:slt"])
def test_a_short_utterance_is_not_written_twice(words, voice):
    hints = table_prompt(Table().reader)
    assert (
        hearing().recogniser.transcribe(Clip(joined(0.35, voiced(words, voice), 0.3)), hints).text
        == words
    )


def test_what_follows_a_repeated_sentence_is_kept():
    twice = "My aunt will not hear of it, and neither will my poor dear mother."
    heard = hearing().recogniser.transcribe(Clip(joined(twice, 0.1, twice, 0.1, PLAIN)), "")
    assert "carriage will be at the door" in heard.text


def test_a_usual_sentence_does_not_stop_short_of_its_withdrawal():
    clip = Clip(voiced("I draw from the bag. Oh no, wait, I do not."))
    heard = words_in(hearing().recogniser, Table(CONSCIENCE).reader, clip)
    assert "wait" in heard.text.lower()


def test_words_are_placed_in_time():
    first = voiced(PLAIN)
    heard = hearing().recogniser.transcribe(
        Clip(joined(first, 0.3, "Please bring your umbrella.")), ""
    )
    start, end = heard.evidence.locate(
        heard.text, (heard.text.index("your umb"), len(heard.text) - 1)
    )
    assert len(first) + 0.3 * RATE < start < len(first) + 1.3 * RATE < end


def test_a_name_that_spells_a_control_token_stays_text():
    heard = hearing().recogniser.transcribe(
        Clip(voiced(MOVE)), "Miss <|endoftext|>, Miss Thornton."
    )
    assert "blames Miss Thornton" in heard.text
    assert hearing().recogniser.end not in hearing().recogniser.words("<|endoftext|>")


def test_a_wording_longer_than_the_decoder_takes_is_cut():
    heard = hearing().recogniser.transcribe(Clip(voiced(PLAIN)), "name " * 500)
    assert 200 < len(heard.evidence.fit("word " * 600, "name " * 500)) < 448
