"""Reads the slots that have a notation of their own, whoever found the command."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from narrator.grammar.tokens import tokenise
from narrator.grammar.word_lists import phrases, spellings
from narrator.language import thresholds
from narrator.language.conjunctions import for_each_target, for_everyone, without_the_absent
from narrator.language.leftovers import about_the_move, unheeded
from narrator.language.notation.dice import read_dice, read_dice_as_a_reply
from narrator.language.notation.durations import read_duration
from narrator.language.notation.spelling import read_letters
from narrator.language.numbers import amount
from narrator.language.passage import Passage
from narrator.messages import (
    MISSED,
    SPEAKER,
    UNHEEDED,
    YOU,
    Command,
    Declaration,
    Moment,
    Risk,
    Slots,
)

_NOTATIONS = {"dice": read_dice, "duration": read_duration}
_REPLY_NOTATIONS = _NOTATIONS | {"dice": read_dice_as_a_reply}
_AMOUNT, _LETTERS, _QUESTION = "value", "letters", "text"
"""The slots that may hold a number, that hold spelling, and that take a question whole."""


def in_notation(
    passage: Passage, moment: Moment, declarations: Mapping[str, Declaration]
) -> Command | None:
    """A short answer such as "an hour and a half"."""
    question = moment.expected[0]
    declared = declarations.get(question.command)
    if not (declared and declared.notation) or len(passage) > thresholds.LONGEST_SHORT_REPLY:
        return None
    found, span = _REPLY_NOTATIONS[declared.notation](passage.text), passage.span(0, len(passage))
    return Command(declared.name, found[0], 0, span, bare=True, answers=question) if found else None


def finished(passage: Passage, command: Command, declared: Declaration) -> list[Command]:
    """With every word honoured, or else set apart for the narrator to ask about."""
    if declared.notation:
        commands, is_read = _in_its_notation(passage, command, declared)
    else:
        commands, is_read = _in_words(passage, command, declared), lambda start, end: False
    if commands[0].name != command.name or not (
        part := unheeded(passage, commands[0], declared, is_read)
    ):
        return commands
    return [replace(each, slots={**each.slots, UNHEEDED: part}) for each in commands]


def _in_its_notation(
    passage: Passage, command: Command, declared: Declaration
) -> tuple[list[Command], Callable[[int, int], bool]]:
    """Also tells whether some words were read, which they were if it reads otherwise without."""
    text, (first, last) = passage.text, passage.span(0, len(passage))
    calls = (t.end for t in passage.tokens[:-1] if t.wakes and t.end <= command.span[0])
    first = max(calls, default=first)
    read = (_REPLY_NOTATIONS if command.answers else _NOTATIONS)[declared.notation]
    found = read(text[first : last + 1])

    def is_read(start: int, end: int) -> bool:
        start, end = passage.span(start, end)
        return read(f"{text[first:start]} {text[end : last + 1]}") != found

    # The notation alone says what the numbers are, and what is done with them.
    kept = {
        s: v for s, v in command.slots.items() if declared.slots.get(s, "text") in ("text", "flag")
    }
    return [replace(command, slots=kept | dict(more)) for more in found] or [command], is_read


def _in_words(passage: Passage, command: Command, declared: Declaration) -> list[Command]:
    slots = dict(command.slots)
    first, last = passage.span(0, len(passage))
    if isinstance(slots.get(_LETTERS), str):
        slots[_LETTERS] = read_letters(slots[_LETTERS])
    if _AMOUNT in declared.text_slots and _AMOUNT in slots:
        slots[_AMOUNT] = _as_written(passage, command, slots[_AMOUNT])
        if isinstance(slots[_AMOUNT], str) and not command.answers:
            if (affirmed := _affirmed(slots[_AMOUNT])) is None:
                return [Command("cancel", span=command.span, addressed=command.addressed)]
            slots[_AMOUNT] = affirmed
    if declared.risk is Risk.READS and _QUESTION in declared.text_slots and command.name != MISSED:
        slots[_QUESTION] = passage.text[first:last]
    if "people" in declared.slots.values():
        slots |= without_the_absent(passage, slots)
    slots |= _objects_apart_from_actor(passage, slots, declared)
    if declared.risk >= Risk.DRASTIC and phrases("deliberating").within(passage.words):
        command = replace(command, doubt=max(command.doubt, thresholds.DELIBERATING_DOUBT))
    if declared.needs_wake_word and declared.risk > Risk.READS and _wonders(passage):
        command = replace(command, doubt=max(command.doubt, thresholds.PASSING_DOUBT))
    if "direction" in declared.slots:
        slots |= _multiplied(passage, slots)
    if declared.only_in_play and "number" in declared.slots:
        about = [passage.words[at] for at in about_the_move(passage, declared)]
        slots |= {"number": -1} if phrases("the_last").within(about) else {}
    command = replace(command, slots=slots)
    everyone = for_everyone(passage, command, declared)
    return [everyone] if everyone else for_each_target(passage, command, declared)


def _wonders(passage: Passage) -> bool:
    words = [token.word for token in passage.tokens if not token.wakes]
    return bool(phrases("wondering").starting(words, phrases("openers").skip(words, 0)))


def _multiplied(passage: Passage, slots: Slots) -> Slots:
    """For "double her Weariness", where the word is no part of a value that is given."""
    has_number = any(word in spellings("numbers") for word in passage.words)
    for token in passage.tokens:
        if (factor := spellings("factors").get(token.word)) and not token.mention:
            value = slots.get(_AMOUNT, token.word)
            if value == token.word or not (isinstance(value, str) or has_number):
                return {"direction": "times", _AMOUNT: float(factor), "multiplier": token.word}
    return {}


def _affirmed(value: str) -> str | None:
    """Of "not Mr. Finch but Mr. Hale", what is so. None if it only denies a name or a trait."""
    tokens = tokenise(value)
    words = [token.word for token in tokens]
    if "not" not in words[:-1]:
        return value
    at = words.index("not")
    if at and tokens[at - 1].pause == "," and tokens[at + 1].capital:
        return value[: tokens[at - 1].end]
    if at or words[1].endswith("ing"):  # "not listening" is a fine Fault
        return value
    for place in range(2, len(words)):
        if (length := phrases("instead").starting(words, place)) and place + length < len(words):
            return value[tokens[place + length].start :]
    return None if tokens[1].capital or len(words) == 2 else value


def _objects_apart_from_actor(passage: Passage, slots: Slots, declared: Declaration) -> Slots:
    """In "I add my dice to your pool", the one who is helped is not the speaker."""
    acts = any(kind == "actor" and slots.get(s) == SPEAKER for s, kind in declared.slots.items())
    if not acts or not phrases("second_person_words").within(passage.words):
        return {}
    called = passage.called.names if passage.called else ()
    return {
        slot: called[0] if len(called) == 1 else YOU
        for slot, kind in declared.slots.items()
        if kind != "actor" and slots.get(slot) == SPEAKER and "myself" not in passage.words
    }


def _as_written(passage: Passage, command: Command, value: object) -> object:
    """A number with the sign and the decimals that splitting into words has lost."""
    if isinstance(value, str):
        at = passage.text.rfind(value)
        signed = (
            passage.text[max(0, at - 1) : at + len(value)].lstrip()
            if passage.text[at - 1 : at] in ("-", "−")
            else value
        )
        goes_up_or_down = "direction" in command.slots  # by "a point", or "one weariness"
        number = amount(signed, alone=not goes_up_or_down)
        vague = value.lower() in ("a", "an", "single", "few", "couple", "both")
        return value if number is None or (vague and not goes_up_or_down) else number
    last_name = max((end for _, end in command.name_spans.values()), default=command.span[0])
    number = amount(passage.text[last_name : passage.tokens[-1].end])
    return value if number is None else number
