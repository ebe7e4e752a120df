"""What Whisper only wrote is dropped, and what was said twice is kept.

Whether it loops on one clip is a matter of rounding, so each test tries many.
"""

import numpy as np
import pytest

from narrator.grammar.tokens import words_of
from narrator.listening.words import words_in
from narrator.messages import Clip, Stage
from narrator.recognition.whisper.lapses import Piece, before_guess, before_loop
from tests.support.sound import MAN, MOVE, hearing, joined, voiced
from tests.support.tables import Table


def placed(text):
    """From "_Mer:19 rim:27", where a word begins with an underscore."""
    pairs = (piece.rsplit(":") for piece in text.split())
    return [Piece(piece.replace("_", " "), int(place)) for piece, place in pairs]


@pytest.mark.parametrize(
    ("pieces", "kept"),
    [
        ("_Felix:20 _helps:50 _Felix:21", 2),
        ("_Mer:20 rim:27 an:35 ,:0 _Mer:0 rim:27 an:35", 4),
        ("_no:26 ,:59 _no:26 ,:59 _no:26", 2),
        ("_Felix:20 _helps:50 _Felix:70", None),
        ("_Mei:22 _Mei:30", None),
        ("_no:64 ,:88 _no:88 ,:112 _no:88", None),
        ("_Go:20 .:90 _Now:60 .:90", None),
    ],
)
def test_a_loop_goes_over_the_same_sound(pieces, kept):
    assert before_loop(placed(pieces)) == kept


@pytest.mark.parametrize(
    ("pieces", "kept"),
    [("_Miss:70 _Mer:90 rim:99", 1), ("_Miss:70 _Mer:90", None), ("_hush:70 .:104", None)],
)
def test_a_word_at_the_very_end_is_a_guess(pieces, kept):
    assert before_guess(placed(pieces), 100) == kept


@pytest.mark.slow
@pytest.mark.parametrize(
    ("voice", "stage"),
    [(MAN, Stage.SPEAKING), (MAN, Stage.PAUSED), ("flite:slt", Stage.SPEAKING)],
)
def test_a_move_that_breaks_off_before_its_name_is_given_none(voice, stage):
    reader, audio = Table().reader, joined(0.35, voiced(MOVE, voice))
    for share in np.linspace(0.67, 0.8, 12):
        clip = Clip(audio[: int(share * len(audio))], stage=stage)
        heard = words_in(hearing().recogniser, reader, clip)
        assert heard.text.startswith("Miss Ashworth gives in")
        others = heard.evidence.alternatives() if stage is Stage.PAUSED else ()
        assert all(text.count("gives") == 1 for text in others), others
        assert heard.text.count("Ashworth") == 1 and "Merriman" not in heard.text, heard.text


@pytest.mark.slow
@pytest.mark.parametrize(
    ("said", "word", "times"),
    [
        ("Narrator, undo. Narrator, undo.", "undo", 2),
        ("Miss Ashworth gives in to her Fault and blames Miss Ashworth.", "ashworth", 2),
        ("I display my Virtue, I display my Virtue, I display my Virtue.", "virtue", 3),
        ("No, no, no, no, I will not.", "no", 4),
    ],
)
def test_what_is_said_again_is_written_again(said, word, times):
    reader = Table().reader
    for lead in np.linspace(0.3, 0.4, 4).tolist():
        heard = words_in(hearing().recogniser, reader, Clip(joined(lead, said, 0.3)))
        assert words_of(heard.text).count(word) == times, heard.text


@pytest.mark.slow
def test_a_name_of_two_like_words_keeps_both():
    name = voiced("May May")  # Flite reads "Mei" as "my"
    for lead in np.linspace(0.3, 0.4, 4).tolist():
        clip = Clip(joined(lead, name, 0.1, "draws from the bag.", 0.3))
        heard = hearing().recogniser.transcribe(clip, "Felix, Mei Mei.")
        assert words_of(heard.text).count("mei") == 2, heard.text
