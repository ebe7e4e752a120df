"""What the table asks to have remembered."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from narrator import limits
from narrator.grammar.likeness import is_same, marks, subject_of
from narrator.grammar.meanings import stems, word_set
from narrator.grammar.phrasing import in_the_name_of, without_that
from narrator.grammar.tokens import words_of
from narrator.messages import Person, line
from narrator.rules.declaring import request
from narrator.rules.facts import Fact
from narrator.rules.mentions import mentioned, newcomers, polite
from narrator.rules.questions import Missing, Refusal
from narrator.rules.table import PLAY, Table
from narrator.rules.turn import Turn
from narrator.rules.world import Event, Id, World

_MOST_READ_OUT = 3
_PLACES = {"first": 0, "second": 1, "third": 2, "former": 0, "latter": -1, "last": -1}


@dataclass(frozen=True)
class Note:
    number: int
    text: str
    players: tuple[Id, ...]
    extras: tuple[str, ...]
    introduces: tuple[str, ...]


@dataclass(frozen=True)
class Notebook:
    notes: tuple[Note, ...] = ()
    """The one last written or corrected comes last."""
    written: int = 0


class NoteKept(Event, kind="note_kept"):
    """With the number of an earlier note, it corrects that one."""

    number: int
    text: str
    players: tuple[Id, ...]
    extras: tuple[str, ...]
    introduces: tuple[str, ...]

    def evolve(self, world: World) -> World:
        book = NoteStruck(self.number, "").evolve(world)[Notebook]
        notes = (*book.notes, Note(**vars(self)))
        return world.change(Notebook, notes=notes, written=max(book.written, self.number))


class NoteStruck(Event, kind="note_struck"):
    number: int
    text: str

    def evolve(self, world: World) -> World:
        notes = tuple(note for note in world[Notebook].notes if note.number != self.number)
        return world.change(Notebook, notes=notes)


def townsfolk(world: World) -> Iterator[Person]:
    noted = (name for note in world[Notebook].notes for name in note.introduces)
    return (Person(name, "extra") for name in (*world[Table].met, *noted))


def note_facts(world: World) -> Iterator[Fact]:
    for note in world[Notebook].notes:
        people = (*map(world[Table].name, note.players), *note.extras)
        yield Fact("notes", line("fact.note", text=note.text), "", note.text, people)


def words_to_keep(turn: Turn, key: str) -> str:
    turn.need("text", "text", key)
    text = re.sub(r"(?<!\.)\.$", "", without_that(turn.words("text").strip()))
    if not words_of(text):
        raise Refusal("note.empty")
    return text


def _as_kept(turn: Turn, key: str) -> str:
    """ "I owe him money" must still say who does, next week."""
    text, speaker = words_to_keep(turn, key), turn.table.named(turn.speaker or "")
    if not speaker:
        return text
    return in_the_name_of(text, polite(speaker.name, turn.game.people(turn.world)))


def _keep(turn: Turn, number: int, text: str, variant: str) -> None:
    without_it = NoteStruck(number, "").evolve(turn.world)
    people = turn.game.people(without_it)
    named, new = mentioned(text, people), newcomers(text, people)
    players = tuple(who.id for name in named if (who := turn.table.named(name)))
    extras = (*(name for name in named if not turn.table.named(name)), *new)
    still_known = [p.name for p in townsfolk(without_it) if p.name in extras]
    turn.announce(NoteKept(number, text, players, extras, (*new, *still_known)), variant)


def note(turn: Turn) -> None:
    PLAY.require(turn.table.phase, "change_cast")
    book, text = turn.world[Notebook], _as_kept(turn, "note")
    if any(is_same(kept.text, text) for kept in book.notes):
        turn.say("note_known")
    elif len(book.notes) >= limits.NOTES:
        raise Refusal("note.full", most=limits.NOTES)
    else:
        _keep(turn, book.written + 1, text, "")


def _notes(turn: Turn) -> Sequence[Note]:
    PLAY.require(turn.table.phase, "change_cast")
    if not turn.world[Notebook].notes:
        raise Refusal("note.none")
    return turn.world[Notebook].notes


def _marks(turn: Turn, kept: Note) -> frozenset[str]:
    """A player is named by any of her names, whichever the note used."""
    names = [turn.table.name(who) for who in kept.players]
    titled = [f"{turn.game.main.honorific} {name.split()[-1]}" for name in names]
    return marks(kept.text).union(*map(marks, (*names, *titled)))


def _nearest(turn: Turn, notes: Sequence[Note], text: str) -> list[Note]:
    """Those that have the most in common with it, if any have anything."""
    wanted = marks(text)
    scores = [len(wanted & _marks(turn, kept)) for kept in notes]
    top = max(scores, default=0)
    return [kept for kept, score in zip(notes, scores, strict=True) if score == top > 0]


def _to_strike(turn: Turn) -> Note:
    """The one note that has every word that was said of it. Anything less is asked about."""
    notes, text = _notes(turn), turn.words("text").strip().rstrip(".")
    if among := turn.command.slots.get("among"):
        notes = [kept for kept in notes if kept.number in among]
        said = [word for word in words_of(text) if word not in ("the", "one", "note")]
        place = _PLACES.get(" ".join(said), len(among))
        if len(notes) == len(among) <= _MOST_READ_OUT and place < len(among):
            return notes[place]
    if wanted := marks(text) - stems(" ".join(word_set("note_words"))):
        named = [kept for kept in notes if is_same(kept.text, text)]
        named = named or [kept for kept in notes if wanted <= _marks(turn, kept)]
        numbered = [kept for kept in notes if text == str(kept.number)]
        likely = numbered or named or _nearest(turn, notes, text)
        sure = likely == named
    else:  # free words that name no note may have meant "the first" or "all of them"
        likely = list(notes if among else notes[-1:])
        points = {*words_of(text)} <= word_set("note_words") if text else not turn.command.learned
        sure = points and not among
    if not likely:
        raise Refusal("note.unknown")
    if len(likely) > 1:
        key = "note.which" + ".many" * (len(likely) > _MOST_READ_OUT)
        texts = [kept.text for kept in likely[:_MOST_READ_OUT]]
        question = turn.question("text", "text", key, notes=texts, count=len(likely))
        raise Missing(replace(question, slots={"among": [kept.number for kept in likely]}))
    if not sure:
        turn.make_sure("strike_note", text=likely[0].text)
    return likely[0]


def strike_note(turn: Turn) -> None:
    struck = _to_strike(turn)
    turn.announce(NoteStruck(struck.number, struck.text))


def correct_note(turn: Turn) -> None:
    """The note that is meant has the same subject, unless the slot `note` gives its number."""
    notes, slots = _notes(turn), turn.command.slots
    text = _as_kept(turn, "note.corrected")
    if "note" in slots:
        related = [kept for kept in notes if kept.number == slots["note"]]
    else:
        subject = subject_of(text)
        related = [kept for kept in notes if subject and subject_of(kept.text) == subject]
    likely = _nearest(turn, related or notes, text) or related or notes
    if not related or len(likely) > 1 or slots.get("guessed"):
        turn.make_sure("correct_note", old=likely[-1].text, text=text)
    _keep(turn, likely[-1].number, text, "corrected")


COMMANDS = {
    request("note", "note that the bridge is down", text="text"): note,
    request("strike_note", "strike the note about the bridge", text="text"): strike_note,
    request("correct_note", "correct the note: the ford is down", text="text"): correct_note,
}
