"""Which clips of long talk are decoded, and which of them in a hurry."""

from dataclasses import replace

import numpy as np
import pytest

from narrator.listening.pacing import Pacing
from narrator.messages import RATE, Clip, OwnWords, Stage
from tests.support.tables import Table

MERE_TALK = "and the coach was late again because of the snow on the road"


def ending_at(seconds, stage=Stage.SPEAKING):
    return Clip(np.zeros(6 * RATE), int((seconds - 6) * RATE), 0, stage)


def after(text, caught=False):
    pacing = Pacing()
    pacing.note(ending_at(20), text, Table().reader, caught)
    return pacing


@pytest.mark.parametrize(
    ("ending", "caught", "seconds"),
    [
        ("", False, 2.2),
        ("so I", False, 1.1),
        ("Miss Ash", False, 1.1),
        ("Narrator", False, 1.1),
        ("", True, 0.55),
    ],
)
def test_the_next_look_comes_sooner_the_more_a_move_is_under_way(ending, caught, seconds):
    pacing = after(f"{MERE_TALK} {ending}", caught)
    assert next(s for s in (0.55, 1.1, 1.65, 2.2) if pacing.is_due(ending_at(20 + s))) == seconds


def test_a_pause_is_always_heard_but_in_a_hurry_only_after_what_may_be_a_move():
    pause = ending_at(20.3, Stage.PAUSED)
    assert after(MERE_TALK).is_due(pause) and not after(MERE_TALK).is_urgent(pause)
    assert after(f"{MERE_TALK} and I give").is_urgent(pause)
    assert after(MERE_TALK).is_urgent(replace(pause, utterance_start=pause.start))


def test_talk_over_the_narrator_is_followed_keenly():
    own = OwnWords("Each of you plays a lady.", 0, 30 * RATE)
    assert after(MERE_TALK).is_due(replace(ending_at(21.1), own_words=(own,)))
