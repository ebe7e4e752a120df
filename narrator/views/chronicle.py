"""Writes a game as a short narrative, in Markdown."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from narrator.games.catalogue import game_of
from narrator.language.names import Names
from narrator.messages import Line, Person, line
from narrator.narration.persona import Persona
from narrator.narration.story import Chapter, chapters, epilogue, quoted, sentence, weightiest
from narrator.narration.teller import Teller, Verbatim
from narrator.rules.beats import Beat
from narrator.rules.table import Character, Table
from narrator.storage.history import History
from narrator.storage.saves import read_save

_PARAGRAPH_SENTENCES = 5


def _escape(text: str) -> str:
    return re.sub(r"([\\`*_{}\[\]<>#|~&])", r"\\\1", text)


class _Author:
    """Writes no sentence twice."""

    def __init__(self, teller: Teller) -> None:
        self._teller = teller
        self._written: set[str] = set()
        self._times: Counter[str] = Counter()
        self._spent: dict[str, list[str]] = {}
        """The wordings of each line that has no new one left."""
        self._counted: dict[str, int] = {}
        """For a wording that has been repeated, the last count that was put after it."""

    def sentence(self, told: Line) -> str:
        key = repr(told)
        self._times[key] += 1
        first = text = self._wording(told, key)
        times = max(self._counted.get(first, 1) + 1, self._times[key])
        while text in self._written:
            again = line("chronicle.again", sentence=Verbatim(first.rstrip(".")), times=times)
            self._counted[first] = times
            text, times = self._teller.tell([again]), times + 1
        self._written.update([text] if text else [])
        return text

    def _wording(self, told: Line, key: str) -> str:
        """A new one if there is any, and otherwise each old one in turn."""
        if key not in self._spent:
            tried = []
            for _ in range(self._teller.variants(told.key)):
                tried.append(self._teller.tell([told]))
                if tried[-1] not in self._written:
                    return tried[-1]
            self._spent[key] = tried or [""]
        return self._spent[key][self._times[key] % len(self._spent[key])]

    def paragraph(self, lines: Iterable[Line | None]) -> str:
        return " ".join(filter(None, (self.sentence(told) for told in lines if told)))


def _heading(chapter: Chapter, teller: Teller) -> str:
    if not chapter.number:
        return teller.tell([line("chronicle.before")])
    number = teller.tell([line("chronicle.scene", number=chapter.number)])
    titled = [told for told in chapter.beats if teller.find(f"heading_{told.line.key}")]
    titles = [Line(f"heading_{t.line.key}", t.line.values) for t in weightiest(titled, 1)]
    if chapter.place:
        titles = [line("chronicle.place", place=chapter.place)]
    return f"{number}: {teller.tell(titles)}" if titles else number


def _all_who_played(history: History) -> list[Character]:
    """One who has left stays in the story, unless that was before it began."""
    tables = [step.world[Table] for step in history.steps]
    seen = {who.id for table in tables if table.phase != "setup" for who in table.players}
    return [who for who in tables[-1].cast.values() if who.id in seen or not who.gone]


def _paragraphs(beats: Sequence[Beat], teller: Teller, table: Table) -> Iterator[list[Line]]:
    """A player's own words end a paragraph. A long run without any is cut into even parts."""
    run: list[Line] = []
    for told in beats:
        run += filter(None, [sentence(told, teller)])
        if told.words or told is beats[-1]:
            count = max(1, -(-len(run) // _PARAGRAPH_SENTENCES))
            parts = [run[n * len(run) // count : (n + 1) * len(run) // count] for n in range(count)]
            parts[-1] += [quoted(who, text, table) for who, text in told.words]
            yield from filter(None, parts)
            run = []


def _ending(history: History, who: Character) -> list[Line]:
    """Her own epilogue is told in place of whatever else the narrator would have made up."""
    world = history.world
    lines = [*game_of(world).main.views.ending(world, who)]
    if words := epilogue(history, who.id):
        fate = [Line(f"worded_{told.key}", told.values) for told in lines[:1]]
        return [*fate, quoted(who.id, words, world[Table]), *lines[1:]]
    return [line("ending.left", who=who.name)] if who.gone else lines


def chronicle(path: Path, persona: Persona) -> str:
    history = History(read_save(path), path)
    world = history.world
    table, game = world[Table], game_of(world)
    gone = [Person(c.name, honorific=game.main.honorific) for c in table.cast.values() if c.gone]
    names = Names([*game.people(world), *gone])
    teller = Teller(
        persona.lines(game.packs),
        names.called,
        seed=len(history.steps[0].events),
        escape=_escape,
        wordings=game.wordings,
    )
    author, views = _Author(teller), game.main.views
    title = line("chronicle.title", game=line(f"title.{table.game}"))
    parts = [f"# {teller.tell([*views.title(world), title][:1])}"]
    played = _all_who_played(history)
    cast = line("chronicle.cast", players=[str(who.name) for who in played] or line("word.nobody"))
    parts += [author.paragraph([cast, *views.portrait(world, None)])]
    parts += [author.paragraph(views.portrait(world, who)) for who in played]
    for chapter in chapters(history, teller):
        # What she does will say who is there.
        needless = chapter.beats and chapter.opening and chapter.opening.line.key.endswith(".alone")
        beats = (None if needless else chapter.opening, *chapter.beats)
        paragraphs = [*_paragraphs([*filter(None, beats)], teller, table)]
        if paragraphs or chapter.number:
            parts.append(f"## {_heading(chapter, teller)}")
        parts += map(author.paragraph, paragraphs)
    over = table.phase == "over"
    if endings := [text for who in played if (text := author.paragraph(_ending(history, who)))]:
        parts += [
            f"## {teller.tell([line('chronicle.endings' + '.so_far' * (not over))])}",
            *endings,
        ]
    parts.append(teller.tell([line("chronicle_game_ended" if over else "chronicle.unfinished")]))
    return "\n\n".join(filter(None, parts)) + "\n"
