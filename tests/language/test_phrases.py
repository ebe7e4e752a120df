"""Model-labelled phrases as text, and the manual's own examples."""

import json
import re

import pytest

from narrator.paths import GRAMMARS
from script.phrase_reference import PAGE, reference
from tests.support import phrases
from tests.support.shared import SHARED, needs_shared
from tests.support.tables import CONSCIENCE, MASTER, SOCIETY, Table, records


@pytest.mark.slow
@pytest.mark.parametrize("game", phrases.GAMES)
@pytest.mark.parametrize(
    "folder", [phrases.FOLDERS["tuning"], pytest.param(SHARED / "phrases", marks=needs_shared)]
)
def test_phrases_are_understood_with_and_without_punctuation(folder, game):
    """They are trained on, so nearly all must be right, though no one line is pinned."""
    written = phrases.load(folder, game)
    counts, misses = phrases.score([*written, *(phrase.unpunctuated for phrase in written)])
    assert counts["right_and_sure"] >= 0.96 * counts["commands"], misses
    assert counts["wrong_and_sure"] <= 0.01 * counts["commands"], misses
    assert counts["taken_as_sure"] <= 0.015 * counts["look_alikes"], misses


@needs_shared
def test_an_evening_keeps_custody_right_after_every_line():
    header, *rows = map(json.loads, (SHARED / "evening.jsonl").read_text().splitlines())
    table = SHARED / "tables" / f"{header['table']}.yaml"
    played = records("play", "--text", "--table", table, lines=[row["line"] for row in rows])
    assert [record["state"]["custody"] for record in played] == [row["custody"] for row in rows]


def test_the_phrase_reference_matches_the_grammars():
    assert PAGE.read_text(encoding="utf-8") == reference(), "run: python -m script.phrase_reference"


@pytest.mark.parametrize("path", [SOCIETY, CONSCIENCE, MASTER], ids=lambda path: path.stem)
def test_what_the_manual_says_to_say_is_understood(path):
    page = (GRAMMARS.parent / "docs" / f"{path.stem}.md").read_text(encoding="utf-8")
    examples = re.findall(r'"([^"]+)"', page.partition("## What to say")[2].partition("\n## ")[0])
    assert len(examples) > 15
    reader = Table(path).reader
    for example in examples:
        commands = reader.read(example)
        assert commands and commands[-1].name != "unclear" and commands[-1].sure, example
        assert not commands[-1].strangers, example
