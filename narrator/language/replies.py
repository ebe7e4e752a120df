"""Reads a bare reply to the narrator's question: a name, a number or free text."""

from dataclasses import replace

from narrator.language.english import phrases
from narrator.language.graph import Phrase
from narrator.language.names import Names
from narrator.language.numbers import numbers_at
from narrator.language.slots import command_from
from narrator.language.spotting import Filled, Match
from narrator.language.utterance import Utterance
from narrator.language.words import Mention
from narrator.messages import SPEAKER, Command, Expected

_MYSELF = (["me"], ["myself"])


def bare_reply(
    utterance: Utterance, first: int, question: Expected, names: Names
) -> Command | None:
    words, last = utterance.words, len(utterance)
    start = phrases("before_a_reply").skip(words, first)
    end = next((at for at in range(start + 1, last) if utterance.only_padding(at, last)), last)
    value: object = None
    doubt = 0.0
    if question.kind == "text":
        stalling = phrases("stalling").starting(words, phrases("openers").skip(words, first))
        if not (
            stalling or utterance.only_padding(first, last) or utterance.tokens[-1].pause == "?"
        ):
            value = utterance.quote(phrases("before_free_text").skip(words[:-1], first), last)
    elif question.kind == "people" and words[start:end] in _MYSELF:
        value = [SPEAKER]
    elif start >= last:
        if question.kind == "person" and words[-1] in phrases("first_person"):
            value = SPEAKER
    elif question.kind == "person":
        mention = utterance.tokens[start].mention if end == start + 1 else None
        if words[start:end] in (*_MYSELF, ["mine"]):
            mention = Mention((SPEAKER,))
        if mention := mention or (names.mangled(words[start:end]) if end - start < 4 else None):
            value, doubt = Filled("person", mention, start, end), mention.doubt
    elif question.kind == "people":
        rest = utterance.tokens[start:]
        listed = [Filled("players", t.mention, 0, 0) for t in rest if t.mention and t.mention.names]
        myself = [SPEAKER] if any(token.word in ("me", "i") for token in rest) else []
        value = [*listed, *myself] if len(listed) * 3 >= len(rest) else None
    elif question.kind == "number":
        value = next((n for n, stop, _ in numbers_at(words, start) if stop == end), None)
    elif question.kind == "new_name" and utterance.could_be_a_name(start, end):
        value = utterance.quote(start, end)
    if value is None:
        return None
    match = Match(Phrase(question.command, {}), first, last, {question.slot: value}, doubt, 0)
    command = command_from(utterance, match, first)
    return replace(command, bare=True, answers=question, open_ended=question.kind == "text")
