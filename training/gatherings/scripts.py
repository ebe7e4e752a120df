"""The labelled gatherings in grammars/gatherings/, whose README gives the format."""

import re
from dataclasses import dataclass, replace

import yaml

from narrator.games.catalogue import GAMES
from narrator.language.gathering.remarks import (
    GAME,
    NAME,
    WANT,
    WANT_FROM,
    WANT_OF,
    Blank,
    Deed,
    Stance,
)
from narrator.paths import GRAMMARS

FOLDER = GRAMMARS / "gatherings"
FORM = {
    NAME: Blank(names=True),
    **{f"{GAME}.{n}": Blank(shared=True, names=bool(game.honorific)) for n, game in GAMES.items()},
    **{
        field.name: Blank(field.kind, field.of == "table", name, bool(field.names))
        for name, game in GAMES.items()
        for field in game.fields
        if field.asked and field.kind in ("text", "texts", "number") and field.of != "switch"
    },
    **dict.fromkeys((WANT, WANT_FROM, WANT_OF), Blank(shared=True, game="society")),
}
_SHORT = {"master": "master.name", **{n: f"master.{n}" for n in ("needs", "wants", "fear")}}
_TITLES = {
    "master": "master|minion",
    "society": "society|austen|regency|ladies|bonnet",
    "conscience": "conscience|bag|bead|marble",
}
_MARK = re.compile(r"\[([^\[\]]*):([\w.]+)(?:@([^\]]+))?\]")
EVERYONE = ("table", "all", "")


@dataclass(frozen=True)
class Part:
    """Some of a line's words, which give a detail if they have a field."""

    text: str
    field: str = ""
    player: str = ""
    stance: Stance = Stance.DECLARES


@dataclass(frozen=True)
class Spoken:
    speaker: str
    parts: tuple[Part, ...]
    deeds: frozenset[Deed] = frozenset()
    about: tuple[str, str] = ("", "")
    runner: str = ""

    @property
    def text(self):
        return "".join(part.text for part in self.parts)

    def reworded(self, change):
        return replace(self, parts=tuple(replace(p, text=change(p.text)) for p in self.parts))


@dataclass(frozen=True)
class Script:
    game: str
    gm: str
    lines: tuple[Spoken, ...]


def _field(short, text, game):
    if short == GAME:
        titles = (name for name, words in _TITLES.items() if re.search(words, text.lower()))
        return f"{GAME}.{next(titles, game)}"
    field = WANT if (short, game) == ("wants", "society") else _SHORT.get(short, short)
    if field and field not in FORM:
        raise ValueError(f"there is no field '{short}'")
    return field


def spoken(line, game):
    said, _, labels = line.partition(" | ")
    speaker, _, words = said.partition(": ")
    found, stances = Spoken(speaker, ()), []
    for verb, *rest in map(str.split, filter(str.strip, labels.split(";"))):
        if verb in list(Stance):
            stances.append((" ".join(rest), Stance(verb)))
            continue
        found = replace(found, deeds=found.deeds | {Deed(verb)})
        if verb == Deed.RUNS:
            found = replace(found, runner=" ".join(rest))
        elif rest:
            short = rest.pop() if rest[1:] and rest[-1].islower() else ""
            found = replace(found, about=(" ".join(rest), _field(short, "", game)))
    pieces, parts = _MARK.split(words), []
    stances = stances or [(speaker, Stance.DECLARES)]
    for text, value, short, own in zip(*(pieces[n::4] for n in range(4)), strict=False):
        field = _field(short, value, game)
        whose = "table" if FORM[field].shared else own
        player, stance = next((s for s in stances if s[0] == whose), stances[0])
        parts += [Part(text), Part(value, field, whose or player, stance)]
    return replace(found, parts=(*parts, Part(pieces[-1])))


def load(path):
    written, lines = yaml.safe_load(path.read_bytes()), []
    for line in written["lines"]:
        try:
            lines.append(spoken(line, written["game"]))
        except ValueError as error:
            raise ValueError(f"{path.name}: {line}: {error}") from None
    return Script(written["game"], written.get("gm", ""), tuple(lines))


def scripts():
    return [load(path) for path in sorted(FOLDER.glob("*.yaml"))]
