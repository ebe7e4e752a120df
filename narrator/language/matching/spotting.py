"""Finds a grammar's phrases inside an utterance, allowing for what recognisers mangle."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from rapidfuzz import process
from rapidfuzz.distance import Indel

from narrator.grammar.graph import Blank, Phrase, State, Tags
from narrator.grammar.loader import Grammar
from narrator.grammar.phonetics import extends, likeness
from narrator.grammar.tokens import Mention
from narrator.grammar.word_lists import phrases, spellings
from narrator.language import thresholds
from narrator.language.names import Names
from narrator.language.numbers import numbers_at
from narrator.language.passage import Passage
from narrator.messages import SPEAKER, Command

_ANY_ROLE = ("person", "newcomer")


@dataclass(frozen=True)
class Filled:
    """What stood in a blank."""

    kind: str
    value: Any
    start: int
    end: int


@dataclass(frozen=True)
class Match:
    phrase: Phrase
    start: int
    end: int
    slots: dict[str, Any]
    doubt: float
    literal_words: int

    @property
    def free_places(self) -> list[int]:
        """Those of the words that are left to the speaker."""
        filled = (v for v in self.slots.values() if isinstance(v, Filled))
        return [
            at for v in filled if v.kind in ("text", "new_name") for at in range(v.start, v.end)
        ]

    @property
    def merit(self) -> float:
        covered = self.end - self.start - len(self.free_places)
        return covered - thresholds.WORDS_PER_DOUBT * self.doubt


class Spotter:
    def __init__(self, grammar: Grammar, names: Names) -> None:
        self._grammar = grammar
        self.names = names
        self._long_words = sorted(word for word in grammar.vocabulary if len(word) > 4)
        self._skippable = frozenset(grammar.intents.skip_words)
        self._sound_alikes = lru_cache(maxsize=20_000)(self._find_sound_alikes)

    def _find_sound_alikes(self, heard: str) -> tuple[tuple[str, float], ...]:
        if heard in spellings("homophones"):
            return ((spellings("homophones")[heard], thresholds.HOMOPHONE_DOUBT),)
        if len(heard) < 4 or heard in phrases("past_tense") or heard.endswith(("ed", "ing")):
            return ()
        close = process.extract(
            heard,
            self._long_words,
            scorer=Indel.normalized_similarity,
            score_cutoff=thresholds.WORD_SHORTLIST,
            limit=4,
        )
        return tuple(
            (
                word,
                thresholds.MISSPELLING_DOUBT
                + thresholds.DOUBT_PER_UNLIKE_WORD * (1 - likeness(heard, word)),
            )
            for word, _, _ in close
            if likeness(heard, word) > thresholds.WORD_LIKENESS
            and not extends(heard, word)
            and not extends(word, heard)
        )

    def in_role(self, passage: Passage, role: str, starts: range, command: str = "") -> list[Match]:
        """Every match that begins in `starts`, best first. Some count only if they end a clause."""
        found: list[Match] = []
        for start in starts:
            self._walk(passage, self._grammar.start(role, command), start, start, {}, 0.0, 0, found)
        kept = (m for m in found if not m.phrase.ends_clause or passage.ends_clause(m.end))
        return sorted(kept, key=lambda match: -match.merit)

    def _walk(
        self,
        passage: Passage,
        state: State,
        start: int,
        at: int,
        slots: dict[str, Any],
        doubt: float,
        literal: int,
        found: list[Match],
        skipped: bool = False,
    ) -> None:
        if doubt >= Command.WORTH_ASKING_BELOW:
            return
        steps = state.steps
        if at > start and not skipped:
            for tags, phrase in steps.ends:
                filled = {**phrase.slots, **_tagged(slots, tags)}
                found.append(Match(phrase, start, at, filled, doubt, literal))
        if at == len(passage):
            return
        if at > start and passage.tokens[at - 1].ends_sentence:
            doubt += thresholds.FULL_STOP_DOUBT * (1 if literal > 1 else 2)
        for word, end, cost in self._readings(passage, at, joined=at > start):
            for tags, following in steps.words.get(word, ()):
                filled = _tagged(slots, tags)
                self._walk(passage, following, start, end, filled, doubt + cost, literal + 1, found)
        for blank, tags, following in steps.blanks:
            if skipped and blank.kind in ("text", "new_name"):
                continue  # "old" is part of "Old Nan"
            for value, end, cost in self._fill(passage, blank, at, following):
                filled = _tagged(slots, tags) | {blank.slot: Filled(blank.kind, value, at, end)}
                self._walk(passage, following, start, end, filled, doubt + cost, literal, found)
        if at > start and passage.words[at] in self._skippable:
            doubt += thresholds.SKIP_DOUBT
            self._walk(passage, state, start, at + 1, slots, doubt, literal, found, skipped=True)

    def _readings(self, passage: Passage, at: int, joined: bool) -> list[tuple[str, int, float]]:
        word = passage.words[at]
        readings = [(word, at + 1, 0.0)]
        readings += [
            (alike, at + 1, cost) for alike, cost in self._sound_alikes(word) if alike != word
        ]
        if joined and not passage.after_pause(at + 1):
            pair = word + passage.words[at + 1]  # "over sure"
            readings += [
                (alike, at + 2, cost)
                for alike, cost in self._sound_alikes(pair)
                if alike not in passage.words[at : at + 2]
            ]
        return readings

    def _fill(
        self, passage: Passage, blank: Blank, at: int, following: State
    ) -> Iterator[tuple[Any, int, float]]:
        if blank.kind == "number":
            numbers = numbers_at(passage.words, at)
            yield from (
                found for found in numbers if not blank.numbers or found[0] in blank.numbers
            )
        elif blank.kind == "new_name":
            end = passage.clause_end(at + 1)
            if passage.could_be_a_name(at, end):
                yield passage.quote(at, end), end, 0.0
        elif blank.kind == "text":
            after = following.steps
            ends = (
                range(at + 1, min(len(passage), at + thresholds.LONGEST_FREE_TEXT))
                if after.words
                else ()
            )
            for end in (
                *(end for end in ends if passage.words[end] in after.words),
                len(passage),
            ):
                yield passage.quote(at, end), end, 0.0
        else:
            for mention, end in self._people(passage, blank.kind, at, following):
                if blank.kind in (*_ANY_ROLE, mention.role) or (
                    blank.kind == "players" and mention.role
                ):
                    yield mention, end, mention.doubt

    def _people(
        self, passage: Passage, kind: str, at: int, following: State
    ) -> Iterator[tuple[Mention, int]]:
        token = passage.tokens[at]
        article = token.word == "the" and not passage.after_pause(at + 1)
        if mention := passage.tokens[at + article].mention:
            if kind != "players" or passage.words[at + article + 1 :][:1] != ["s"]:
                yield mention, at + article + 1
            return
        if kind != "players" and token.word in phrases("first_person"):
            yield Mention((SPEAKER,), role="player"), at + 1
            return
        if kind != "players" and token.word in phrases("third_person"):
            if mention := passage.mentioned_before(at):
                yield mention, at + 1
            return
        after, heard_any = following.steps, False
        for end in range(at + 1, min(at + 3, len(passage)) + 1):
            goes_on = end < len(passage) and (passage.words[end] in after.words or after.blanks)
            if after.ends or goes_on:
                mangled = self.names.mangled(passage.words[at:end])
                if mangled and (
                    kind != "players" or mangled.doubt < thresholds.MOST_DOUBT_IN_A_LIST
                ):
                    heard_any = True
                    yield mangled, end
            if passage.after_pause(end) or passage.tokens[end].mention:
                break
        if not heard_any and kind in _ANY_ROLE:
            yield from _stranger(passage, at, any_case=kind == "newcomer")


def _stranger(passage: Passage, at: int, any_case: bool) -> Iterator[tuple[Mention, int]]:
    start = at + (passage.words[at] == "the" and any_case)
    for end in range(start + 1, min(start + 3, len(passage)) + 1):
        token = passage.tokens[end - 1]
        if token.word in phrases("function_words") or token.mention:
            return
        if not token.capital and not (any_case and end == start + 1):
            return
        yield Mention(()), end
        if token.pause:
            return


def _tagged(slots: dict[str, Any], tags: Tags) -> dict[str, Any]:
    return slots | {tag.slot: tag.value for tag in tags} if tags else slots
