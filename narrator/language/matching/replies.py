"""Reads an utterance that holds no key phrase: a reply, or a lone word."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from narrator.grammar.graph import Phrase
from narrator.grammar.tokens import Mention, words_of
from narrator.grammar.word_lists import phrases
from narrator.language import thresholds
from narrator.language.introductions import is_plainly_a_name
from narrator.language.matching.spotting import Filled, Match, Spotter
from narrator.language.matching.wordings import Wording, command_from, free_text
from narrator.language.names import Names
from narrator.language.numbers import amount, numbers_at
from narrator.language.passage import Passage
from narrator.messages import GM, SPEAKER, Command, Declaration, Expected

_MYSELF = (["me"], ["myself"])


def as_a_reply(
    spotter: Spotter,
    passage: Passage,
    wakes: list[range],
    expected: tuple[Expected, ...],
    found: list[Wording],
    declarations: Mapping[str, Declaration],
) -> list[Wording]:
    """The turn as a reply or a lone word, where that is likelier than the wordings found in it."""
    commands = [wording.command for wording in found]
    reply = _before_any_wording(spotter, passage, wakes, expected, commands, declarations)
    reply = reply or (None if found else _option(passage, wakes, expected, declarations))
    if not (reply := reply or (None if found else _bare(spotter, passage, wakes, expected))):
        return found
    kind = reply.answers.kind if reply.answers else ""
    free = kind == "text" and reply.open_ended and not reply.otherwise
    free |= kind == "new_name" and not is_plainly_a_name(passage)
    return [Wording(reply, 0, len(passage), free=free)]


def _option(
    passage: Passage,
    wakes: list[range],
    expected: tuple[Expected, ...],
    declarations: Mapping[str, Declaration],
) -> Command | None:
    """One of the choices that a game file lists, which no grammar has."""
    if len(passage) > thresholds.LONGEST_SHORT_REPLY or phrases("negations").within(passage.words):
        return None
    said = f" {' '.join(passage.words)} "
    for question in expected:
        declared = declarations.get(question.command)
        options = declared.slots.get(question.slot) if declared and declared.examples else None
        if isinstance(options, tuple) and passage.tokens[-1].pause != "?":
            named = [option for option in options if f" {' '.join(words_of(option))} " in said]
            if named and all(option in max(named, key=len) for option in named):
                slots, span = {question.slot: max(named, key=len)}, passage.span(0, len(passage))
                return Command(
                    question.command,
                    slots,
                    0,
                    span,
                    addressed=bool(wakes),
                    bare=True,
                    answers=question,
                )
    return None


def _before_any_wording(
    spotter: Spotter,
    passage: Passage,
    wakes: list[range],
    expected: tuple[Expected, ...],
    commands: list[Command],
    declarations: Mapping[str, Declaration],
) -> Command | None:
    if expected and wakes and len(commands) == 1:
        # "Narrator, pass" is an answer before it is a misheard "pause".
        request, said = commands[0], _whole_phrase(spotter, passage, wakes, "interjection")
        yields = request.doubt or any(question.guided for question in expected)
        if said and not said.doubt and said.name != request.name and yields:
            return said
    # A rumour may well sound like somebody's move.
    hearsay = commands and not any(c.addressed or SPEAKER in c.slots.values() for c in commands)
    for question in expected:
        declared, reply = declarations.get(question.command), None
        if not declared or declared.secret_when is None or not declared.text_slots:
            continue
        if question.kind == "choice" and question.command not in (c.name for c in commands[:1]):
            reply = _with_text(spotter, passage, question, declared.text_slots[0])
        elif question.kind == "text" and hearsay:
            reply = _bare_reply(passage, 0, question, spotter.names)
        if reply:
            return replace(reply, otherwise=tuple(commands), addressed=bool(wakes))
    return None


def _whole_phrase(
    spotter: Spotter, passage: Passage, wakes: list[range], role: str, command: str = ""
) -> Command | None:
    """A phrase of one role, if nothing else is said."""
    first = wakes[0].start if wakes else 0
    lead = phrases("padding").skip(passage.words, first)
    lead += passage.words[lead : lead + 1] == ["i"]
    for match in spotter.in_role(passage, role, range(first, min(lead + 1, len(passage))), command):
        if passage.only_padding(match.end, len(passage)):
            found = command_from(passage, match, match.start)
            return replace(found, bare=True, addressed=bool(wakes))
    return None


def _bare(
    spotter: Spotter, passage: Passage, wakes: list[range], expected: tuple[Expected, ...]
) -> Command | None:
    """Whole utterances that mean something only as a reply, or at the right moment."""
    first = wakes[0].start if wakes else 0
    whole = partial(_whole_phrase, spotter, passage, wakes)
    for question in expected:
        if reply := whole("reply", question.command) or whole("detail", question.command):
            return replace(reply, answers=question)
    alone = whole("alone") if passage.tokens[-1].pause != "?" or wakes else None
    if not alone and expected:
        alone = whole("interjection")
    if alone and not (alone.name == "correct" and not alone.sure):
        return alone
    for question in expected:
        if reply := _bare_reply(passage, first, question, spotter.names):
            return replace(reply, addressed=bool(wakes))
    return None


def _with_text(spotter: Spotter, passage: Passage, question: Expected, slot: str) -> Command | None:
    """ "Confide. He is a smuggler": a choice, and then the words that go with it."""
    opening = range(min(phrases("padding").skip(passage.words, 0) + 1, len(passage)))
    for match in spotter.in_role(passage, "reply", opening, question.command):
        if (
            slot not in match.slots
            and (passage.after_pause(match.end) or not passage.punctuated)
            and (text := free_text(passage, 0, match.end, len(passage)))
        ):
            command = command_from(passage, replace(match, end=len(passage)), match.start)
            return replace(
                command,
                slots={**command.slots, slot: text},
                bare=True,
                answers=question,
                open_ended=True,
            )
    return None


def _bare_reply(passage: Passage, first: int, question: Expected, names: Names) -> Command | None:
    words, last = passage.words, len(passage)
    start = phrases("before_a_reply").skip(words, first)
    end = next((at for at in range(start + 1, last) if passage.only_padding(at, last)), last)
    value: object = None
    doubt = 0.0
    if question.kind == "text":
        stalling = phrases("stalling").starting(words, phrases("openers").skip(words, first))
        if not (stalling or passage.only_padding(first, last) or passage.tokens[-1].pause == "?"):
            value = passage.quote(phrases("before_free_text").skip(words[:-1], first), last)
    elif question.kind == "people" and words[start:end] in _MYSELF:
        value = [SPEAKER]
    elif start >= last:
        if question.kind == "person" and words[-1] in phrases("first_person"):
            value = SPEAKER
    elif question.kind == "person":
        mention = passage.tokens[start].mention if end == start + 1 else None
        if words[start:end] in (*_MYSELF, ["mine"]):
            mention = Mention((SPEAKER,))
        elif phrases("the_gm").ending(words, end) and end - start < 4:
            mention = Mention((GM,))
        if mention := mention or (names.mangled(words[start:end]) if end - start < 4 else None):
            value, doubt = Filled("person", mention, start, end), mention.doubt
    elif question.kind == "people":
        rest = passage.tokens[start:]
        listed = [Filled("players", t.mention, 0, 0) for t in rest if t.mention and t.mention.names]
        myself = [SPEAKER] if any(token.word in ("me", "i") for token in rest) else []
        value = [*listed, *myself] if len(listed) * 3 >= len(rest) else None
    elif question.kind == "number":
        value = next((n for n, stop, _ in numbers_at(words, start) if stop == end), None)
        written = amount(
            passage.text[
                passage.tokens[start - 1].end if start else 0 : passage.tokens[end - 1].end
            ],
            alone=True,
        )
        value = value if written is None else written
    elif question.kind == "new_name" and passage.could_be_a_name(start, end):
        value = passage.quote(start, end)
    if value is None:
        return None
    match = Match(Phrase(question.command, {}), first, last, {question.slot: value}, doubt, 0)
    command = command_from(passage, match, first)
    return replace(command, bare=True, answers=question, open_ended=question.kind == "text")
