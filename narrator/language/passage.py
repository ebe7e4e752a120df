"""A tokenised utterance, and the questions about its shape that several steps ask."""

import re
from collections.abc import Sequence
from functools import cached_property

from narrator.grammar.tokens import Mention, Token
from narrator.grammar.word_lists import phrases, spellings
from narrator.language import thresholds

_SIGNS_BEFORE = re.compile(r"[^\w\s.,;:!?…—–/]*$")
_SIGNS_AFTER = re.compile(r"[^\w.,;:!?…—–]*(?=[\s.!?]*$)|[^\w\s.,;:!?…—–-]*")
_IN_QUOTES = re.compile(r'^["“]([^"“”]*)["”]?$')


class Passage:
    def __init__(self, text: str, tokens: Sequence[Token]) -> None:
        self.text = text
        self.tokens = tokens
        self.words = [token.word for token in tokens]

    def __len__(self) -> int:
        return len(self.tokens)

    @cached_property
    def punctuated(self) -> bool:
        return any(token.pause for token in self.tokens)

    @property
    def _clause_reach(self) -> int:
        return thresholds.CLAUSE_REACH if self.punctuated else thresholds.UNPUNCTUATED_CLAUSE_REACH

    def span(self, start: int, end: int) -> tuple[int, int]:
        return self.tokens[start].start, self.tokens[end - 1].end

    def name_span(self, start: int, end: int) -> tuple[int, int]:
        first, last = self.span(start, end)
        return first, last - 2 * self.text[first:last].lower().endswith(("'s", "’s"))

    def part(self, start: int, end: int) -> "Passage":
        """Some of the words, each still in its place in the text."""
        return Passage(self.text, self.tokens[start:end])

    def place_of(self, character: int) -> int:
        """How many words begin before a place in the text."""
        return sum(token.start < character for token in self.tokens)

    def quote(self, start: int, end: int) -> str:
        """The words as they were given, with the signs that belong to them: "£500", "10%"."""
        if start >= end:
            return ""
        first, last = self.span(start, end)
        before = _SIGNS_BEFORE.search(self.text, max(0, first - 4), first)
        after = _SIGNS_AFTER.match(self.text, last)
        assert before and after
        return _IN_QUOTES.sub(r"\1", self.text[before.start() : after.end()].strip())

    def opens_sentence(self, position: int) -> bool:
        return not position or self.tokens[position - 1].ends_sentence

    def opens_clause(self, position: int) -> bool:
        if self.after_pause(position) or phrases("openers").ending(self.words, position):
            return True
        before = self.tokens[position - 1]
        joins = before.wakes or before.word in phrases("conjunctions")
        return joins or not (self.punctuated or before.word in phrases("function_words"))

    def is_stated(self, start: int, end: int, may_ask: bool = False) -> bool:
        """False if their sentence has any sign that these words are asked, supposed or denied."""
        first, last = self.sentence_start(start), self.sentence_end(end)
        before, after = self.words[first:start], self.words[end : self.clause_end(end)]
        return not (
            (self.tokens[last - 1].pause == "?" and not may_ask)
            or phrases("hedges").within([*before, *after])
            or phrases("negations").within(before)
            or phrases("quoting").ending(self.words, start)
            or phrases("retractions").within(self.words[end : end + thresholds.CLAUSE_REACH])
        )

    def after_pause(self, position: int) -> bool:
        return position in (0, len(self)) or bool(self.tokens[position - 1].pause)

    def clause_start(self, position: int) -> int:
        """Where the clause begins. Without punctuation, a few words back is the best guess."""
        limit = max(0, position - self._clause_reach)
        while position > limit and not self.after_pause(position):
            position -= 1
        return position

    def sentence_start(self, position: int) -> int:
        limit = max(0, position - thresholds.SENTENCE_REACH)
        while position > limit and not self.tokens[position - 1].ends_sentence:
            position -= 1
        return position

    def clause_end(self, position: int) -> int:
        limit = min(len(self), position + self._clause_reach)
        while position < limit and not self.after_pause(position):
            position += 1
        return position

    def sentence_end(self, position: int) -> int:
        limit = min(len(self), position + thresholds.SENTENCE_REACH)
        while position < limit and not self.tokens[position - 1].ends_sentence:
            position += 1
        return position

    def ends_clause(self, position: int) -> bool:
        return self.after_pause(position) or bool(phrases("tails").starting(self.words, position))

    def only_padding(self, start: int, end: int) -> bool:
        return phrases("padding").skip(self.words[:end], start) >= end

    def could_be_a_name(self, start: int, end: int) -> bool:
        """For somebody new: "Ada Vane" could be, and "confused" or "Good evening" could not."""
        tokens = self.tokens[start:end]
        cased = any(token.capital and token.word != "i" for token in self.tokens)

        def fits(token: Token) -> bool:
            if token.word in phrases("particles") or token.word in spellings("titles"):
                return True
            common = any(
                token.word in phrases(kind) for kind in ("function_words", "padding", "not_names")
            )
            return (token.capital or not cased) and not common

        return (
            len(tokens) <= thresholds.LONGEST_NAME
            and tokens[-1].pause != "?"
            and all(map(fits, tokens))
            and not phrases("the_gm").ending(self.words, end)
        )

    def mentioned_before(self, position: int, but_not: str = "") -> Mention | None:
        """The player whom "she" or "her" would mean here."""
        for token in reversed(self.tokens[max(0, position - thresholds.SENTENCE_REACH) : position]):
            if token.mention and token.mention.plays and token.mention.names != (but_not,):
                return token.mention
        return None

    @property
    def called(self) -> Mention | None:
        """The player whom "you" would mean here."""
        return next(
            (t.mention for t in self.tokens if t.mention and t.mention.plays and t.pause), None
        )
