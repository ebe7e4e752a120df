"""Finds the words of each detail, from the network's word-by-word guesses."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from narrator.grammar.meanings import listed
from narrator.grammar.tokens import words_of
from narrator.grammar.word_lists import phrases, spellings
from narrator.language.gathering import thresholds
from narrator.language.gathering.heads import FIRST, INSIDE, OUTSIDE
from narrator.language.gathering.mending import number_in, telling, without_fillers
from narrator.language.gathering.remarks import GAME, NAME, Form, Mark
from narrator.language.names import is_proper
from narrator.language.passage import Passage


@dataclass(frozen=True)
class Found:
    mark: Mark
    start: int
    end: int
    otherwise: str = ""
    """The next likeliest field."""


def runs(edges: Any, fields: Sequence[int]) -> Iterator[tuple[int, int, float]]:
    """Each run of words that gives a detail, and how likely that is."""
    within = 1 - edges[:, OUTSIDE]
    found: list[list[int]] = []
    for at in np.flatnonzero(within > thresholds.WITHIN).tolist():
        gap = at - found[-1][1] if found else None
        near = gap is not None and gap <= thresholds.LONGEST_GAP
        goes_on = gap == 0 or (near and fields[at] == fields[found[-1][1] - 1])
        if goes_on and edges[at, INSIDE] > edges[at, FIRST]:
            found[-1][1] = at + 1
        else:
            found.append([at, at + 1])
    for start, end in found:
        yield start, end, float(within[start:end].mean() + within[start:end].max()) / 2


def could_be_a_name(said: Passage, start: int, end: int) -> bool:
    return end - start < 3 or said.words[start] not in phrases("third_person_subjects")


def marks_of(found: Sequence[Found], within: Any, said: Passage, form: Form) -> tuple[Mark, ...]:
    """With the pieces of one detail joined, and each cut where a person would cut it."""
    joined: list[Found] = []
    for each in found:
        if joined and _labels_the_second(joined[-1], each, said):
            first = joined.pop()
            joined.append(replace(first, mark=replace(first.mark, field=first.otherwise)))
        elif joined and _are_one(joined[-1], each, said, form):
            last = joined.pop()
            surer = max(last.mark, each.mark, key=lambda mark: mark.chance)
            each = replace(last, mark=surer, end=each.end)
        joined.append(each)
    joined = [each for each in joined if each.mark.chance > thresholds.LEAST_CHANCE]
    marks, taken = [], 0
    for n, each in enumerate(joined):
        room = range(taken, joined[n + 1].start if joined[n + 1 :] else len(said))
        blank = form[each.mark.field]
        if blank.kind == "number":
            each = replace(each, mark=_as_labelled(each, said, form))
        elif blank.names:
            each = _whole_name(each, said, room)
        else:
            each = _whole_clause(_with_its_fringe(each, within, said, room), said, room)
            each = _with_its_last_clause(each, said, room)
        text, taken = without_fillers(said.quote(each.start, each.end)), each.end
        if _makes_sense(each, text, said, form):
            owned = blank.names and text.endswith(("'s", "’s"))
            marks.append(replace(each.mark, text=text[:-2] if owned else text))
    return tuple(marks)


def _labels_the_second(first: Found, second: Found, said: Passage) -> bool:
    """In "she is blind, and her More is that she flies", the first is not her More as well."""
    between, field = said.words[first.end : second.start], second.mark.field
    labels = (words_of(label) for label in listed("labels").get(field, ()))
    return (
        (first.mark.seat, first.mark.field) == (second.mark.seat, field)
        and bool(first.otherwise)
        and any(label[0] in between for label in labels)
        and not phrases("second_thoughts").within(said.words[: second.start])
    )


def _are_one(first: Found, second: Found, said: Passage, form: Form) -> bool:
    blank, gap = form[first.mark.field], second.start - first.end
    if (first.mark.field, first.mark.seat) != (second.mark.field, second.mark.seat):
        return False
    if blank.names or blank.kind != "text":
        return blank.names and not gap and not said.after_pause(second.start)
    mended = phrases("corrections").within(said.words[first.end : second.start])
    mended |= any(token.pause == "?" for token in said.tokens[first.end - 1 : second.start])
    alike = first.mark.stance == second.mark.stance or not gap
    return alike and not mended and gap <= thresholds.LONGEST_ASIDE


def _whole_name(found: Found, said: Passage, room: range) -> Found:
    start, end, tokens = found.start, found.end, said.tokens
    while end in room and not said.after_pause(end) and is_proper(tokens[end]):
        end += 1
    while start - 1 in room and not said.after_pause(start):
        before = tokens[start - 1]
        titled = before.word in spellings("titles") and before.capital
        if not (titled or (is_proper(before) and not said.opens_sentence(start - 1))):
            break
        start -= 1
    return replace(found, start=start, end=end)


def _with_its_fringe(found: Found, within: Any, said: Passage, room: range) -> Found:
    """Takes in the doubtful words at each end."""
    start, end = found.start, found.end
    if found.mark.field.startswith((GAME, "want_")):
        return found
    while start - 1 in room and within[start - 1] > thresholds.FRINGE:
        start -= 1
    start = min(found.start, phrases("copulas").skip(said.words, start))
    while end in room and within[end] > thresholds.FRINGE:
        end += 1
    return replace(found, start=start, end=end)


def _with_its_last_clause(found: Found, said: Passage, room: range) -> Found:
    """A short "and he drowned", or an "unless it rains", that ends its sentence."""
    end = found.end
    if end not in room or found.mark.field.startswith((GAME, "want_")):
        return found
    stop = said.sentence_end(end + 1)
    joined = said.words[end] in ("and", "but") and not said.opens_sentence(end)
    goes_on = joined or phrases("exceptions").starting(said.words, end)
    short = stop <= room.stop and stop - end <= thresholds.LONGEST_ASIDE
    return replace(found, end=stop) if goes_on and short else found


def _whole_clause(found: Found, said: Passage, room: range) -> Found:
    if not said.punctuated or found.mark.field.startswith((GAME, "want_")):
        return found
    end = found.end
    while end in room and not (said.ends_clause(end) or said.words[end] in phrases("copulas")):
        end += 1
    found = replace(found, end=end) if end in room or end == len(said) else found
    while found.end - found.start > 1 and said.words[found.end - 1] in phrases("conjunctions"):
        found = replace(found, end=found.end - 1)
    before = found.start - 1
    if before in room and said.words[before] in phrases("third_person_subjects"):
        found = found if said.after_pause(found.start) else replace(found, start=before)
    # "To undo it" says nothing without the sentence that it ends.
    words = said.words[found.start : found.end]
    if phrases("loose_pronouns").within(words[1:]) and len(telling(" ".join(words))) <= 2:
        start = phrases("openers").skip(said.words, said.sentence_start(found.start))
        return replace(found, start=min(found.start, max(start, room.start)))
    return found


def _as_labelled(found: Found, said: Passage, form: Form) -> Mark:
    """A number belongs to the one attribute that its clause names, whatever the network thought."""
    start, end = found.start, found.end
    while not (said.after_pause(start) or said.words[start - 1] == "and"):
        start -= 1
    while not (said.after_pause(end) or said.words[end] == "and"):
        end += 1
    own = form[found.mark.field]
    named = [
        field
        for field, blank in form.items()
        if blank == own
        and any(telling(label) & {*said.words[start:end]} for label in listed("labels")[field])
    ]
    return replace(found.mark, field=named[0]) if len(named) == 1 else found.mark


def _makes_sense(found: Found, text: str, said: Passage, form: Form) -> bool:
    field, tokens = found.mark.field, said.tokens[found.start : found.end]
    if field == NAME and any(token.capital and token.word != "i" for token in said.tokens):
        return any(token.capital for token in tokens) and bool(
            telling(text) or not said.opens_sentence(found.start)
        )
    if form[field].kind != "number" and phrases("no_answer").skip(words_of(text), 0) >= len(tokens):
        return False
    if field.startswith(GAME):
        return phrases("game_words").within([token.word for token in tokens])
    if form[field].kind == "number":
        signed = said.words[max(0, found.start - 1) : found.end]
        return number_in(text) is not None and not phrases("below_zero").within(signed)
    return bool(telling(text)) or field.startswith("want_")
