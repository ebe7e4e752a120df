"""Tells a new player's name from the other things that are said while names are awaited."""

from collections.abc import Callable
from dataclasses import replace

from narrator.grammar.tokens import words_of
from narrator.grammar.word_lists import phrases
from narrator.language import thresholds
from narrator.language.matching.wordings import Wording
from narrator.language.passage import Passage
from narrator.messages import Command

AsIfCalled = Callable[[], list[Wording]]
"""The wordings that the turn would hold if it began with the wake word."""


def _doubted(command: Command) -> Command:
    return replace(command, doubt=max(command.doubt, thresholds.PASSING_DOUBT))


def is_plainly_a_name(passage: Passage) -> bool:
    last = passage.tokens[-1]
    return last.capital and not last.word.endswith("ing") and not _is_a_lone_word(passage)


def _is_a_lone_word(passage: Passage) -> bool:
    return phrases("openers").skip(passage.words, 0) >= len(passage) - 1


def vetted(passage: Passage, newcomer: Command, wordings: AsIfCalled) -> list[Command]:
    for wording in wordings():
        # "The Master is Doctor Voss", "I am Tom and I am the GM"
        if wording.command.name in ("identify", "set_detail") and wording.whole:
            return [replace(wording.command, bare=True)]
    name = str(newcomer.slots.get("name", ""))
    if not newcomer.sure and (introduced := _introduced(wordings)):
        # "I am Vesper, a thief": the wording knows where the name ends.
        return [
            replace(newcomer, slots={**newcomer.slots, **introduced.slots}, doubt=introduced.doubt)
        ]
    if _is_described(passage, name):
        return []
    # Nothing but asking tells "Grub" from "Crisps".
    alone = len(words_of(name)) == 1 and _is_a_lone_word(passage)
    return [_doubted(newcomer) if alone else newcomer]


def _is_described(passage: Passage, name: str) -> bool:
    """ "She is an old soldier" and "he loves Elsa" tell of someone. "She is Moll" names her."""
    words, subject = passage.words, phrases("openers").skip(passage.words, 0)
    if subject >= len(words) or words[subject] not in phrases("third_person_subjects"):
        return False
    start = phrases("before_a_name").skip(words, subject + 1)
    return not (
        subject + 1 < start < len(words)
        and passage.text.startswith(name, passage.tokens[start].start)
        and passage.could_be_a_name(start, start + 1)
    )


def _joins(wording: Wording) -> bool:
    slots = wording.command.slots
    return bool(wording.stated and slots.get("own") and not str(slots["name"]).islower())


def _introduced(wordings: AsIfCalled) -> Command | None:
    return next((wording.command for wording in wordings() if _joins(wording)), None)


def volunteered(wordings: AsIfCalled) -> list[Command]:
    """An introduction or "let us begin" that nobody asked for. It may be talk, so it is doubted."""
    for wording in wordings():
        if _joins(wording) or (wording.command.name == "begin" and wording.whole):
            return [_doubted(wording.command)]
    return []


def next_in_line(passage: Passage, as_a_newcomer: Command | None) -> list[Command]:
    """While one player is asked for a few words, the next may already give her name."""
    command = as_a_newcomer
    if not command or any(t.mention and t.mention.plays for t in passage.tokens):
        return []
    if command.answers and str(command.slots.get("name", "")).istitle():
        return [replace(command, answers=None, slots={**command.slots, "own": True})]
    return [command] * (command.name in ("begin", "ready_made"))
