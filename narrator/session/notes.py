"""Notes as they come in conversation: one meant to be private, or mended in the next breath."""

import re
from dataclasses import replace

from narrator.grammar.meanings import listed, word_set
from narrator.grammar.tokens import words_of
from narrator.grammar.word_lists import spellings
from narrator.messages import UNCLEAR, UNHEEDED, Command, Said, line
from narrator.rules.notes import Notebook
from narrator.session.dialogue import BARE_REPLY_UTTERANCES
from narrator.session.results import Result
from narrator.session.session import Session

_WRITING = ("note", "correct_note")
_MENDING = (UNCLEAR, "cancel", "correct", "correct_note")
_SECOND_THOUGHTS = re.compile(
    r"(?i)\b(?:make (?:that|it)|I meant?),? (.+?)(?:,? not (.+?))?(?:,? narrator)?[.!]*$"
)


def refused_if_private(said: Said, heard: str) -> Result | None:
    """Every note is read back and retold, so a private one is neither kept nor shown."""
    words = f" {' '.join(words_of(heard))} "
    private = any(f" {phrase} " in words for phrase in listed("private_note"))
    if private and said.command.addressed and said.command.name in (*_WRITING, "unclear"):
        return Result("refused", [line("refuse.note.private")], Command("note"), secret=True)
    return None


def as_a_mended_note(session: Session, said: Said, heard: str) -> Said:
    """ "Sorry, make that Thursday", just after a note that says Tuesday."""
    last, found = session.dialogue.last_move, _SECOND_THOUGHTS.search(heard)
    if not (last and found and said.command.addressed) or last.said.command.name not in _WRITING:
        return said
    plain = said.command.sure and UNHEEDED not in said.command.slots
    if (plain and said.command.name not in _MENDING) or len(found[1].split()) > 3:
        return said
    if session.dialogue.now - last.at > BARE_REPLY_UTTERANCES:
        return said
    note, new = session.world[Notebook].notes[-1], found[1]
    named = [found[2]] if found[2] else _of_its_kind(note.text, new)
    old = named[-1] if named else " ".join(note.text.split()[-len(new.split()) :])
    if new[0].isdigit():  # "make that 600" keeps the sign of "£500" or "10%"
        old = old.lstrip("£$€").removesuffix("" if new.endswith("%") else "%")
    places = list(re.finditer(rf"(?i)(?<!\w){re.escape(old)}(?!\w)", note.text))
    if not places:
        return said
    text = note.text[: places[-1].start()] + new + note.text[places[-1].end() :]
    slots = {"text": text, "note": note.number}
    if len(named) != 1 or len(places) > 1:
        slots["guessed"] = True
    return replace(said, command=Command("correct_note", slots, addressed=True))


def _of_its_kind(text: str, new: str) -> list[str]:
    """The words that it could stand for: a day for a day, and a number for a number."""
    for kind in (word_set("times"), spellings("numbers")):
        if len(new.split()) == 1 and {*words_of(new)[:1]} & {*kind}:
            return [word.strip(",;") for word in text.split() if {*words_of(word)} & {*kind}]
    return []
