"""Suggestions made from this table's story, none of them twice."""

from collections import ChainMap
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random
from string import Formatter
from zlib import crc32

from narrator.grammar.meanings import stems, touches, word_set
from narrator.grammar.phrasing import as_whereabouts
from narrator.grammar.tokens import words_of
from narrator.paths import ASSETS, pack_files
from narrator.rules import topics
from narrator.rules.declaring import query
from narrator.rules.mentions import mentioned, polite, unheard
from narrator.rules.notes import townsfolk
from narrator.rules.questions import Refusal
from narrator.rules.table import Character, Table
from narrator.rules.turn import Turn
from narrator.rules.world import Event, Id, World
from narrator.yaml_file import read_yaml

SUGGEST = query("suggest", "suggest a scene", kind="text", who="player", text="text")
_ANYONES = frozenset(
    {"who", "other", "extra", "where", "rival", "his_lady", "its_keeper", "master", "town"}
)
"""Blanks that would suit any character, and so do not make an idea her own."""


@dataclass(frozen=True)
class Idea:
    pattern: int
    """Identifies the sentence that it was made from."""
    text: str
    who: Character
    is_tailored: bool

    @property
    def mark(self) -> int:
        """Identifies its words, which are not saved."""
        return crc32(self.text.encode())


@dataclass(frozen=True)
class Suggested:
    ideas: tuple[tuple[int, int], ...] = ()
    last_kind: str = ""
    last_about: str = ""
    """The character who was named for it, if one was."""


@dataclass(frozen=True)
class Volunteered:
    """Ideas that came with a move, and go if it is undone."""

    ideas: tuple[tuple[int, int, int], ...] = ()


class IdeaSuggested(Event, kind="idea_suggested"):
    lasting = True
    pattern: int
    mark: int
    sort: str
    about: str

    def evolve(self, world: World) -> World:
        ideas = (*world[Suggested].ideas, (self.pattern, self.mark))
        return world.change(Suggested, ideas=ideas, last_kind=self.sort, last_about=self.about)


class IdeaVolunteered(Event, kind="idea_volunteered"):
    pattern: int
    mark: int
    suggested_before: int

    def evolve(self, world: World) -> World:
        idea = (self.pattern, self.mark, self.suggested_before)
        return world.change(Volunteered, ideas=(*world[Volunteered].ideas, idea))


@cache
def _patterns(packs: tuple[tuple[Path, str], ...]) -> dict[str, list[str]]:
    """Each kind comes from the first game that has it, or else from those for any table."""
    patterns: dict[str, list[str]] = {}
    for data, name in (*packs[1:], packs[0]):
        for path in pack_files(data / ASSETS.name / "ideas", name):
            for kind, entry in read_yaml(path).mapping().items():
                patterns.setdefault(kind, [item.text() for item in entry.items()])
    return patterns | {"name": [*patterns["name.woman"], *patterns["name.man"]]}


def _material(turn: Turn, who: Character) -> dict[str, list[Mapping[str, str]]]:
    """For each blank, the sets of values that hold it. Values in one set belong together."""
    table, people = turn.table, turn.game.people(turn.world)
    sets: list[Mapping[str, str]] = [{"who": who.name}]
    sets += [{"other": other.name} for other in table.players if other != who]
    sets += [{"extra": person.name} for person in townsfolk(turn.world)]
    sets += [{"where": as_whereabouts(table.place)}] if table.place else []
    sets += turn.game.gather(lambda views: views.material(turn.world, who))
    by_blank: dict[str, list[Mapping[str, str]]] = {}
    for values in sets:
        for blank in values:
            by_blank.setdefault(blank, []).append({k: polite(v, people) for k, v in values.items()})
    return by_blank


def ideas_for(turn: Turn, kind: str, who: Character) -> Iterator[Idea]:
    material = _material(turn, who)
    for pattern in _patterns(turn.game.packs).get(kind, ()):
        blanks = sorted({name for _, name, _, _ in Formatter().parse(pattern) if name})
        if not material.keys() >= {*blanks}:
            continue
        texts = set()
        for turn_of in range(max((len(material[blank]) for blank in blanks), default=1)):
            values: dict[str, str] = {}
            for blank in blanks:
                if blank not in values:
                    choices = material[blank]
                    values = {**choices[turn_of % len(choices)], **values}
            texts.add(pattern.format(**values))
        for text in sorted(texts):
            yield Idea(crc32(pattern.encode()), text, who, bool({*blanks} - _ANYONES))


def fresh_idea(turn: Turn, kind: str, about: Sequence[Character]) -> Idea | None:
    """The least like any that the table has heard, and the most its own."""
    heard = (*turn.world[Suggested].ideas, *turn.world[Volunteered].ideas)
    patterns, marks = [idea[0] for idea in heard], {idea[1] for idea in heard}
    ideas = [idea for who in about for idea in ideas_for(turn, kind, who) if idea.mark not in marks]
    Random(f"{turn.seed} {len(heard)}").shuffle(ideas)
    ideas.sort(key=lambda idea: (patterns.count(idea.pattern), not idea.is_tailored))
    avoided, people = topics.avoided(turn.world), turn.game.people(turn.world)
    return next(
        (
            idea
            for idea in ideas
            if not any(touches(idea.text, topic) for topic in avoided)
            and (not kind.startswith("name") or unheard([idea.text], people))
        ),
        None,
    )


def volunteer(turn: Turn, kind: str, who: Character) -> Idea | None:
    if idea := fresh_idea(turn, kind, [who]):
        turn.record(IdeaVolunteered(idea.pattern, idea.mark, len(turn.world[Suggested].ideas)))
    return idea


def last_heard(turn: Turn, kind: str, who: Character) -> Idea | None:
    """The latest idea of this kind about her."""
    volunteered, suggested = turn.world[Volunteered].ideas, turn.world[Suggested].ideas
    when = {mark: (before, 0, n) for n, (_, mark, before) in enumerate(volunteered)}
    when |= {mark: (n, 1, 0) for n, (_, mark) in enumerate(suggested)}
    heard = [idea for idea in ideas_for(turn, kind, who) if idea.mark in when]
    return max(heard, key=lambda idea: when[idea.mark], default=None)


def own_or_suggested(turn: Turn, kind: str, who: Character, text: str) -> str:
    """A player's words, unless they only point at the narrator's last idea: "that one".

    Empty if they point at nothing.
    """
    if text and not stems(text) - stems(" ".join(word_set("pointing_words"))):
        idea = last_heard(turn, kind, who)
        return idea.text if idea else ""
    return text


def wants_another(turn: Turn) -> bool:
    slots = turn.command.slots
    return "kind" not in slots and bool(
        word_set("again_words") & {*words_of(slots.get("text", ""))}
    )


def _named(turn: Turn) -> Character | None:
    table, slots = turn.table, turn.command.slots
    if turn.command.options.get("who"):
        turn.character()
    spoken = mentioned(slots.get("text", ""), turn.game.people(turn.world))
    earlier = table.cast.get(Id(turn.world[Suggested].last_about)) if wants_another(turn) else None
    names = [*spoken, slots.get("who", ""), earlier.name if earlier else ""]
    return next(filter(None, map(table.named, names)), None)


def _neglected(table: Table) -> list[Id]:
    scenes = {who.id: table.scenes_with(who.id) for who in table.players}
    behind = [who for who, count in scenes.items() if count == min(scenes.values())]
    return behind if len(behind) < len(scenes) else []


def kind_wanted(turn: Turn) -> str:
    again = turn.world[Suggested].last_kind if wants_another(turn) else ""
    usual = "push" if turn.table.phase == "scene" else "scene"
    kind = str(turn.command.slots.get("kind") or again or usual)
    words = {*words_of(turn.command.slots.get("text", ""))}
    bearer = [
        sex for sex in ("woman", "man") if kind == "name" and words & word_set(f"{sex}_words")
    ]
    return ".".join([kind, *bearer[:1]])


def suggest(turn: Turn, kind: str = "", usual: Sequence[Id] = ()) -> Idea | None:
    """About the character who was named, else one of the usual ones, else anyone."""
    table, kind = turn.table, kind or kind_wanted(turn)
    if not table.players:
        raise Refusal("nobody_yet")
    if kind not in _patterns(turn.game.packs):
        raise Refusal("other_game")
    named, neglected = _named(turn), _neglected(table) if kind == "push" else []
    due = usual or neglected or (table.order[:1] if kind == "scene" else ())
    about = [named] if named else [table.cast[who] for who in due] or table.players
    idea = fresh_idea(turn, kind, about)
    if not (idea or named or usual):
        idea = fresh_idea(turn, kind, table.players)
    if not idea:
        turn.say("idea.none")
        return None
    if idea.who.id in neglected and not named:
        turn.say("idea.neglected", who=idea.who.name)
    turn.record(IdeaSuggested(idea.pattern, idea.mark, kind, named.id if named else ""))
    material = turn.game.gather(lambda views: views.material(turn.world, idea.who))
    turn.say(f"idea.{kind}", **dict(ChainMap({"idea": idea.text, "who": idea.who.name}, *material)))
    return idea
