"""Finds a grammar's phrases inside an utterance, allowing for what recognisers mangle."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from rapidfuzz import process
from rapidfuzz.distance import Indel

from narrator.language.english import phrases, spellings
from narrator.language.grammar import Grammar
from narrator.language.graph import Blank, Phrase, State, Tags
from narrator.language.names import Names
from narrator.language.numbers import numbers_at
from narrator.language.sounds import extends, likeness
from narrator.language.utterance import Utterance
from narrator.language.words import Mention
from narrator.messages import SPEAKER, Command

_FULL_STOP_DOUBT = 0.2
_SKIP_DOUBT = 0.04
_HOMOPHONE_DOUBT = 0.08
_ROLES = {
    "player": ("player",),
    "players": ("player", "extra", "villain"),
    "extra": ("extra",),
    "villain": ("villain",),
}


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
    def merit(self) -> float:
        free = [
            v
            for v in self.slots.values()
            if isinstance(v, Filled) and v.kind in ("text", "new_name")
        ]
        covered = self.end - self.start - sum(value.end - value.start for value in free)
        return covered - 5 * self.doubt


class Spotter:
    def __init__(self, grammar: Grammar, names: Names) -> None:
        self._grammar = grammar
        self.names = names
        self._long_words = sorted(word for word in grammar.vocabulary if len(word) > 4)
        self._skippable = frozenset(grammar.intents.skip_words)
        self._sound_alikes = lru_cache(maxsize=20_000)(self._find_sound_alikes)

    def _find_sound_alikes(self, heard: str) -> tuple[tuple[str, float], ...]:
        if heard in spellings("homophones"):
            return ((spellings("homophones")[heard], _HOMOPHONE_DOUBT),)
        if len(heard) < 4 or heard in phrases("past_tense") or heard.endswith(("ed", "ing")):
            return ()
        close = process.extract(
            heard, self._long_words, scorer=Indel.normalized_similarity, score_cutoff=0.6, limit=4
        )
        return tuple(
            (word, 0.02 + 1.5 * (1 - likeness(heard, word)))
            for word, _, _ in close
            if likeness(heard, word) > 0.78
            and not extends(heard, word)
            and not extends(word, heard)
        )

    def spot(self, utterance: Utterance, first: State, starts: range) -> list[Match]:
        """Every match that begins in `starts`, best first."""
        found: list[Match] = []
        for start in starts:
            self._walk(utterance, first, start, start, {}, 0.0, 0, found)
        return sorted(found, key=lambda match: -match.merit)

    def in_role(
        self, utterance: Utterance, role: str, starts: range, command: str = ""
    ) -> list[Match]:
        """As `spot`, for the phrases of one role. Some count only where they end a clause."""
        matches = self.spot(utterance, self._grammar.start(role, command), starts)
        return [m for m in matches if not m.phrase.ends_clause or utterance.ends_clause(m.end)]

    def _walk(
        self,
        utterance: Utterance,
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
        if at == len(utterance):
            return
        if at > start and utterance.tokens[at - 1].ends_sentence:
            doubt += _FULL_STOP_DOUBT * (1 if literal > 1 else 2)
        for word, end, cost in self._readings(utterance, at, joined=at > start):
            for tags, following in steps.words.get(word, ()):
                filled = _tagged(slots, tags)
                self._walk(
                    utterance, following, start, end, filled, doubt + cost, literal + 1, found
                )
        for blank, tags, following in steps.blanks:
            for value, end, cost in self._fill(utterance, blank, at, following):
                filled = _tagged(slots, tags) | {blank.slot: Filled(blank.kind, value, at, end)}
                self._walk(utterance, following, start, end, filled, doubt + cost, literal, found)
        if at > start and utterance.words[at] in self._skippable:
            doubt += _SKIP_DOUBT
            self._walk(utterance, state, start, at + 1, slots, doubt, literal, found, skipped=True)

    def _readings(
        self, utterance: Utterance, at: int, joined: bool
    ) -> list[tuple[str, int, float]]:
        word = utterance.words[at]
        readings = [(word, at + 1, 0.0)]
        readings += [
            (alike, at + 1, cost) for alike, cost in self._sound_alikes(word) if alike != word
        ]
        if joined and not utterance.after_pause(at + 1):
            pair = word + utterance.words[at + 1]  # "over sure"
            readings += [
                (alike, at + 2, cost)
                for alike, cost in self._sound_alikes(pair)
                if alike not in utterance.words[at : at + 2]
            ]
        return readings

    def _fill(
        self, utterance: Utterance, blank: Blank, at: int, following: State
    ) -> Iterator[tuple[Any, int, float]]:
        if blank.kind == "number":
            numbers = numbers_at(utterance.words, at)
            yield from (
                found for found in numbers if not blank.numbers or found[0] in blank.numbers
            )
        elif blank.kind == "new_name":
            end = utterance.clause_end(at + 1)
            if utterance.could_be_a_name(at, end):
                yield utterance.quote(at, end), end, 0.0
        elif blank.kind == "text":
            after = following.steps
            ends = range(at + 1, min(len(utterance), at + 60)) if after.words else ()
            for end in (
                *(end for end in ends if utterance.words[end] in after.words),
                len(utterance),
            ):
                yield utterance.quote(at, end), end, 0.0
        else:
            for mention, end in self._people(utterance, blank.kind, at, following):
                if mention.role in _ROLES.get(blank.kind, (mention.role,)):
                    yield mention, end, mention.doubt

    def _people(
        self, utterance: Utterance, kind: str, at: int, following: State
    ) -> Iterator[tuple[Mention, int]]:
        token = utterance.tokens[at]
        article = token.word == "the" and not utterance.after_pause(at + 1)
        if mention := utterance.tokens[at + article].mention:
            if kind != "players" or utterance.words[at + article + 1 :][:1] != ["s"]:
                yield mention, at + article + 1
            return
        if kind != "players" and token.word in phrases("first_person"):
            yield Mention((SPEAKER,), role="player"), at + 1
            return
        if kind != "players" and token.word in phrases("third_person"):
            if mention := utterance.mentioned_before(at):
                yield mention, at + 1
            return
        after, heard_any = following.steps, False
        for end in range(at + 1, min(at + 3, len(utterance)) + 1):
            goes_on = end < len(utterance) and (utterance.words[end] in after.words or after.blanks)
            if after.ends or goes_on:
                mangled = self.names.mangled(utterance.words[at:end])
                if mangled and (kind != "players" or mangled.doubt < 0.27):
                    heard_any = True
                    yield mangled, end
            if utterance.after_pause(end) or utterance.tokens[end].mention:
                break
        if not heard_any and kind in ("person", "newcomer"):
            yield from _stranger(utterance, at, any_case=kind == "newcomer")


def _stranger(utterance: Utterance, at: int, any_case: bool) -> Iterator[tuple[Mention, int]]:
    start = at + (utterance.words[at] == "the" and any_case)
    for end in range(start + 1, min(start + 3, len(utterance)) + 1):
        token = utterance.tokens[end - 1]
        if token.word in phrases("function_words") or token.mention:
            return
        if not token.capital and not (any_case and end == start + 1):
            return
        yield Mention(()), end
        if token.pause:
            return


def _tagged(slots: dict[str, Any], tags: Tags) -> dict[str, Any]:
    return slots | {tag.slot: tag.value for tag in tags} if tags else slots
