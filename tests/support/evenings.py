"""Reads whole evenings of table talk, in the form that grammars/evenings/README.md describes."""

import re
import shlex
from dataclasses import dataclass, field

_MARK = re.compile(r"\[([^\[\]]*):(\w+)\]")


@dataclass(frozen=True)
class Label:
    act: str
    move: str
    choices: dict


@dataclass(frozen=True)
class Spoken:
    speaker: str
    marked: str
    labels: list

    @property
    def text(self):
        return _MARK.sub(r"\1", self.marked)

    @property
    def marks(self):
        return {slot: words for words, slot in _MARK.findall(self.marked)}


@dataclass(frozen=True)
class Stretch:
    """Some lines, and the moves that are made in them. Mere talk has none."""

    moves: list
    lines: list = field(default_factory=list)


def table_of(path):
    name = path.read_text(encoding="utf-8").split()[1]
    return next(p / "tables" for p in path.parents if (p / "tables").is_dir()) / f"{name}.yaml"


def stretches(path):
    found = [Stretch([])]
    for line in filter(None, map(str.strip, path.read_text(encoding="utf-8").splitlines()[1:])):
        if line.startswith("{"):
            moves = map(shlex.split, line[1:].split(";"))
            found.append(Stretch([(name, _pairs(slots)) for name, *slots in moves]))
        elif line == "}":
            found.append(Stretch([]))
        else:
            said, _, labels = line.partition(" | ")
            speaker, _, text = said.partition(": ")
            labels = [_label(*words) for label in labels.split(";") if (words := label.split())]
            found[-1].lines.append(Spoken(speaker, text, labels))
    return found


def _label(act, move="", *choices):
    return Label(act, move, _pairs(choices))


def _pairs(settings):
    return dict(setting.split("=") for setting in settings if "=" in setting)
