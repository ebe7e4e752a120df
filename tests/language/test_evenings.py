"""The reader and the tracker together, on evenings that were never trained on."""

from collections import Counter

import pytest

from narrator.paths import GRAMMARS
from tests.support import held_out
from tests.support.gatherings import OWN
from tests.support.overhearing import overhear
from tests.support.phrases import FOLDERS, ROOT
from tests.support.shared import SHARED

EVENINGS = ROOT / "benchmarks" / "evenings"
LONGEST_STOCK_PHRASE = 8
"""In words. Any two tables may both say "yes" or "I draw from my bag"."""


@pytest.mark.slow
def test_most_moves_are_followed_and_few_are_made_up():
    counts = sum(map(overhear, sorted((EVENINGS / "tuning").glob("*.txt"))), Counter())
    assert counts["moves"] > 150
    assert counts["followed"] >= 0.8 * counts["moves"]
    assert counts["wrong"] <= 0.05 * counts["moves"]
    assert counts["needless"] <= 0.01 * counts["lines"]


@pytest.mark.slow
def test_nothing_that_is_measured_on_is_trained_on():
    trained = held_out.training_lines(SHARED)
    phrases = {*held_out.phrases_in(FOLDERS["report"])}
    turns = {t for t in held_out.turns_in(EVENINGS) if len(t.split()) > LONGEST_STOCK_PHRASE}
    assert min(len(trained), len(phrases), len(turns)) > 500
    assert (phrases | turns) & trained == set()


@pytest.mark.slow
def test_no_gathering_that_is_measured_on_is_trained_on():
    trained = {*held_out.gathered_in(GRAMMARS / "gatherings")}
    turns = held_out.gathered_in(OWN)
    measured = {turn for turn in turns if len(turn.split()) > LONGEST_STOCK_PHRASE}
    assert min(len(trained), len(measured)) > 300
    assert len(measured & trained) == 0
