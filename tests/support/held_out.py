"""Finds lines that are both trained on and measured on."""

import re

import yaml

from narrator.grammar.tokens import tokenise
from narrator.paths import GRAMMARS
from tests.support.evenings import stretches
from tests.support.phrases import FOLDERS, load, table

_NAME, _MARK = re.compile(r"\{[\w:]+\}"), re.compile(r"\[|:[a-z_]+\]")


def shape(text, names=None):
    """The words, whatever their case, punctuation and names."""
    tokens = tokenise(_MARK.sub("", _NAME.sub("somebody", text)))
    tokens = names.mark(tokens) if names else tokens
    return " ".join("somebody" if token.mention else token.word for token in tokens)


def phrases_in(folder):
    for path in sorted(folder.rglob("*.jsonl")):
        yield from (shape(p.text, table(p.path)[1].names) for p in load(path.parent, path.stem))


def turns_in(folder):
    for path in sorted(folder.rglob("*.txt")):
        yield from (shape(spoken.text) for each in stretches(path) for spoken in each.lines)


def gathered_in(folder):
    for path in sorted(folder.rglob("*.yaml")):
        for line in yaml.safe_load(path.read_bytes()).get("lines", ()):
            yield shape(line.partition(": ")[2].partition(" | ")[0])


def training_lines(shared):
    files = (path.read_text(encoding="utf-8") for path in GRAMMARS.glob("examples/*/*.txt"))
    return {
        *(shape(line) for text in files for line in text.splitlines()),
        *turns_in(GRAMMARS / "evenings"),
        *phrases_in(FOLDERS["tuning"]),
        *phrases_in(shared / "phrases"),
    }
