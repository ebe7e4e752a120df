"""Finds words that change what a command means, and that the command has not accounted for."""

import re
from collections.abc import Callable, Iterator

from narrator.grammar.word_lists import grouped_phrases, phrases, spellings
from narrator.language.numbers import is_number, numbers_at
from narrator.language.passage import Passage
from narrator.messages import Command, Declaration, Risk

_LONGEST_PART = 8
"""In words. The narrator says the part back."""


def unheeded(
    passage: Passage, command: Command, declared: Declaration, is_read: Callable[[int, int], bool]
) -> str:
    """The first such words. `is_read` says whether a notation made use of a stretch of words."""
    implied = grouped_phrases("implied_qualifiers").get(declared.name)
    only_reads = declared.risk is Risk.READS and not implied
    if (
        only_reads
        or declared.secret_when is not None
        or (command.answers and not declared.notation)
    ):
        return ""
    is_request, called = declared.needs_wake_word, any(token.wakes for token in passage.tokens)
    scope = (
        _request(passage, command, declared) if is_request else about_the_move(passage, declared)
    )
    quoted = free_text(passage, command, declared) if declared.risk > Risk.READS else set()
    values = (v if isinstance(v, tuple) else (v,) for v in command.slots.values())
    numbers = " ".join(str(value) for some in values for value in some if is_number(value))
    held = {*map(int, re.findall(r"\d+", numbers))}  # 2.5 is two words
    for kind, at, end, number in _qualifiers(passage, sorted({*scope} - quoted)):
        named = any(token.mention or token.word == "me" for token in passage.tokens[end : end + 2])
        in_a_move = {"multiplier": True, "absent": named, "time": called, "condition": called}
        accounted = (implied and kind in implied) or kind in command.slots or number in held
        if (is_request or in_a_move.get(kind)) and not (accounted or is_read(at, end)):
            return part_from(passage, at)
    return ""


def part_from(passage: Passage, at: int) -> str:
    """From a word to the end of its clause, with the little words that lead up to it."""
    end = at + 1
    while end < min(len(passage), at + _LONGEST_PART) and not passage.tokens[end].wakes:
        is_clock = passage.text[passage.tokens[end - 1].end : passage.tokens[end].start] == ":"
        if _opens_clause(passage, end) and not (is_clock or passage.tokens[end].mention):
            break
        end += 1
    while not passage.after_pause(at) and passage.words[at - 1] in phrases("before_a_qualifier"):
        at -= 1
    return passage.quote(at, end - (passage.words[end - 1] == "please"))


def free_text(passage: Passage, command: Command, declared: Declaration) -> set[int]:
    """The places of the words that a slot holds as they were said."""
    places: set[int] = set()
    for slot in declared.text_slots:
        text = command.slots.get(slot)
        if isinstance(text, str) and (start := passage.text.rfind(text)) >= 0:
            places.update(range(passage.place_of(start), passage.place_of(start + len(text))))
    return places


def about_the_move(passage: Passage, declared: Declaration) -> list[int]:
    """The places in clauses that use the move's own terms. Any other clause is narration."""
    terms = {term.rstrip("s") for term in declared.name.split("_")}
    terms |= {word.strip(".,").lower() for word in declared.example.split()[1:] if word.istitle()}
    terms |= {word for kind in declared.slots.values() if isinstance(kind, tuple) for word in kind}
    terms = {term for term in terms if term not in phrases("function_words")}
    return [
        at
        for clause in _clauses(passage, 0, len(passage))
        if any(passage.words[at].rstrip("s") in terms for at in clause)
        for at in clause
    ]


def _request(passage: Passage, command: Command, declared: Declaration) -> list[int]:
    """Its sentence, short of any other request, and without the reasons that are given for it."""
    words, (start, end) = passage.words, map(passage.place_of, command.span)
    first, last = passage.sentence_start(start), passage.sentence_end(max(end, 1))
    if not (declared.notation and grouped_phrases("qualifiers")["dice"].within(words[end:last])):
        last = next((n for n in range(end, last) if phrases("joints").starting(words, n)), last)
    first = max([first, *(n for n in range(first, start) if phrases("joints").starting(words, n))])
    said = [c for c in _clauses(passage, first, last) if not _is_padding(passage, c)]
    about = about_the_move(passage, declared)
    orders = [
        clause
        for clause in said
        if clause[0] in about
        or not phrases("reasons").starting(words, phrases("openers").skip(words, clause[0]))
    ]
    return [at for clause in orders or said[:1] for at in clause]


def _is_padding(passage: Passage, clause: range) -> bool:
    return all(passage.tokens[at].wakes or passage.words[at] in phrases("padding") for at in clause)


def _opens_clause(passage: Passage, at: int) -> bool:
    return passage.after_pause(at) or passage.words[at] in phrases("clause_joints")


def _clauses(passage: Passage, start: int, end: int) -> list[range]:
    cuts = [at for at in range(start, end) if at == start or _opens_clause(passage, at)]
    return list(map(range, cuts, [*cuts[1:], end]))


def _qualifiers(
    passage: Passage, places: list[int]
) -> Iterator[tuple[str, int, int, float | None]]:
    """The kind of each, where it starts and ends, and the number that it stands for."""
    words, done = passage.words, 0
    for at in places:
        if at < done or passage.tokens[at].mention or passage.tokens[at].wakes:
            continue
        if length := phrases("idle_qualifiers").starting(words, at):
            done = at + length
            continue
        for kind, listed in grouped_phrases("qualifiers").items():
            if length := listed.starting(words, at):
                said = spellings("dice_numbers").get(words[at])
                yield kind, at, at + length, int(said.split()[0]) if said else None
        if numbers := [(n, end) for n, end, doubt in numbers_at(words, at) if not doubt]:
            number, done = numbers[-1]
            after = "".join(words[done : done + 1])
            measures = after in spellings("seconds") and after != "s"
            if phrases("before_a_start").ending(words, at) and (measures or number != 1):
                yield "time", at, done, None if measures else number
            elif measures:
                yield "length", at, done, None
            elif number != 1:  # which is as often a pronoun: "roll two dice for this one"
                yield "multiplier" if after == "times" else "number", at, done, number
