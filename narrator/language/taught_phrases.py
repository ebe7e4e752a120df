"""Finds the phrases that a table has taught."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from narrator.grammar.phonetics import likeness
from narrator.grammar.tokens import tokenise, words_of
from narrator.grammar.word_lists import phrases
from narrator.language import thresholds
from narrator.language.matching.wordings import Wording
from narrator.language.passage import Passage
from narrator.messages import UNCLEAR, Command

Read = Callable[[str, bool], list[Command]]
"""Reads words, addressed to the narrator or not, as if nothing had been taught."""


def meant(
    passage: Passage,
    taught: Sequence[tuple[str, str]],
    found: Sequence[Wording],
    wakes: Sequence[range],
    read: Read,
) -> list[Command]:
    joined = ["".join(word.split()) for word in passage.words]
    for phrase, meaning in sorted(taught, key=lambda pair: -len(pair[0])):
        for start, end in _places(joined, "".join(token.word for token in tokenise(phrase))):
            opening = passage.clause_start(start)
            own = passage.only_padding(opening, start) or passage.words[opening] == "i"
            plain = own and passage.ends_clause(end)
            # To teach a phrase, or to ask about it, is not to use it.
            quoted = any(wording.free and wording.command.addressed for wording in found)
            leads = plain and passage.only_padding(0, start) and not quoted
            stated = passage.is_stated(start, end, may_ask=phrase.rstrip().endswith("?"))
            if not stated or ((wakes or found) and not leads):
                continue
            commands = _meaning(meaning, read)
            details = passage.quote(end, len(passage)) if plain else ""
            fuller = _meaning(f"{meaning.rstrip('.')}, {details}", read) if details else []
            same = [c.name for c in fuller] == [c.name for c in commands]
            detailed = same and [c.slots for c in fuller] != [c.slots for c in commands]
            # "Good heavens, what a bonnet!" may be only an exclamation.
            ends = passage.only_padding(end, passage.sentence_end(end))
            doubt = 0 if plain and (ends or detailed) else thresholds.PASSING_DOUBT
            span = passage.span(start, end)
            return [
                replace(command, doubt=doubt, span=span, name_spans={}, addressed=bool(wakes))
                for command in (fuller if same else commands)
            ]
    return []


def _meaning(words: str, read: Read) -> list[Command]:
    commands = (command for command in read(words, True) if command.name != UNCLEAR)
    return [command for command in commands if command.doubt < thresholds.SECOND_COMMAND_DOUBT]


def checked(command: Command, read: Read) -> Command:
    """A phrase that is being taught must stand for something, and for nothing else already."""
    slot = {"teach_phrase": "phrase", "name_narrator": "name"}.get(command.name, "")
    phrase, meaning, problem = command.slots.get(slot), command.slots.get("meaning"), ""
    if not isinstance(phrase, str) or words_of(phrase) == ("narrator",):
        return command
    if all(w in phrases("function_words") or w in phrases("padding") for w in words_of(phrase)):
        problem = "common"
    elif any(not c.aside and c.sure for c in read(phrase, False)):
        problem = "in_use"
    elif meaning and not _meaning(meaning, read):
        problem = "no_meaning"
    return replace(command, slots={**command.slots, "problem": problem}) if problem else command


def _places(words: Sequence[str], wanted: str) -> Iterator[tuple[int, int]]:
    for start in range(len(words)):
        heard = ""
        for end in range(start + 1, len(words) + 1):
            heard += words[end - 1]
            if not wanted.startswith(heard):
                break
            if heard == wanted:
                yield start, end
    if (
        abs(len(whole := "".join(words)) - len(wanted)) < 3
        and whole != wanted
        and likeness(whole, wanted) > thresholds.WAKE_WORD_LIKENESS
    ):
        yield 0, len(words)  # misheard, but all that was said
