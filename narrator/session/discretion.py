"""Whom a line was meant for, by its own words and whatever the reader made of it.

The lists are in `grammars/secrecy.yaml`. They err towards secrecy, which costs only a question.
"""

import re
from collections.abc import Iterable, Sequence
from functools import cache

from narrator.grammar.tokens import Token, tokenise, words_of
from narrator.grammar.word_lists import Phrases, phrases
from narrator.language.names import Names
from narrator.paths import GRAMMARS
from narrator.yaml_file import read_yaml

_HER = "her"
_LONGEST_ASIDE = 6
"""In words. So short a clause after a rumour may say who is to hear it."""
_ENOUGH_TO_FIND = 3
"""How many of its first words show where a quotation begins."""


@cache
def _cues(name: str) -> Phrases:
    listed = read_yaml(GRAMMARS / "secrecy.yaml").mapping()[name].items()
    return Phrases(" ".join(words_of(item.text())) for item in listed)


def _words(tokens: Iterable[Token]) -> list[str]:
    return [_HER if token.mention and token.mention.plays else token.word for token in tokens]


class Wording:
    """A line, parted into what it quotes (a rumour, a note) and the frame of words around that."""

    def __init__(self, heard: str, names: Names, quoted: str = "") -> None:
        self._tokens = names.mark(tokenise(heard))
        self._all = _words(self._tokens)
        start, end = _place_of(quoted, heard)
        inside = [token for token in self._tokens if start <= token.start < end]
        self._around = [token for token in self._tokens if not start <= token.start < end]
        self._asides = _asides(inside, bool(re.search(r"(\bthat\W*|:\s*)$", heard[:start])))

    def has(self, cue: str) -> bool:
        return _cues(cue).within(self._all)

    @property
    def runs_on(self) -> bool:
        return bool(_cues("running_on").starting(self._all, 0))

    @property
    def begins_with_a_correction(self) -> bool:
        words = [word for word in self._all if word not in phrases("wake_words")]
        return bool(_cues("correcting").starting(words, 0))

    @property
    def says_it_was_whispered(self) -> bool:
        padding = phrases("padding")
        words = [word for word in self._all if word not in phrases("wake_words")]
        start = padding.skip(words, 0)
        length = _cues("whispered").starting(words, start)
        return bool(length) and padding.skip(words, start + length) == len(words)

    @property
    def only_stalls(self) -> bool:
        at = 0
        while (
            on := phrases("padding").skip(self._all, _cues("stalling").skip(self._all, at))
        ) > at:
            at = on
        return at == len(self._all)

    @property
    def is_private(self) -> bool:
        return self.has("private") or _cues("quiet").within(_words([*self._around, *self._asides]))

    @property
    def wants_it_unseen(self) -> bool:
        """So does "a secret roll", but not "roll for the secret door"."""
        words, purposes = self._all, _cues("purposes")
        purpose = next((at for at in range(len(words)) if purposes.starting(words, at)), len(words))
        return self.has("unseen") or _cues("unseen_kind").within([*words[:purpose], *words[-1:]])

    @property
    def players(self) -> list[str]:
        """Those who are named outside the quotation."""
        mentions = (token.mention for token in (*self._around, *self._asides))
        return [m.names[0] for m in mentions if m and m.plays and len(m.names) == 1]

    def is_plainly_public(self, teller: str | None) -> bool:
        around = _last_thoughts(self._around)
        frame = _words((*around, *self._asides))
        since = [token for token in self._tokens if around and token.start >= around[0].start]
        whole = self._all if around == self._around else _words(since)
        return (
            _cues("public").within(_words(around))
            and not _cues("private").within(whole)
            and not _cues("quiet").within(frame)
            and not _cues("denying").within(_words(around))
            and not _names_a_hearer(_words(t for t in around if not _is(teller, t)))
            and not _cues("to_a_hearer").within(_words(self._asides))
        )


def reported(heard: str) -> str:
    """What follows the first "that" or colon."""
    found = re.search(r"(?:\w,? that|:) +(\S.*?)[.!]*$", heard)
    return found[1] if found else ""


def _is(name: str | None, token: Token) -> bool:
    return bool(token.mention and token.mention.names == (name,))


def _place_of(quoted: str, heard: str) -> tuple[int, int]:
    """Empty if it cannot be found, so that all of the line is weighed as its frame."""
    wanted, tokens = words_of(quoted), tokenise(heard)
    words = tuple(token.word for token in tokens)
    first, last = wanted[:_ENOUGH_TO_FIND], wanted[-_ENOUGH_TO_FIND:]
    starts = [at for at in range(len(words)) if first and words[at : at + len(first)] == first]
    ends = [at + len(last) for at in range(len(words)) if words[at : at + len(last)] == last]
    end = next((end for end in ends if starts and end >= starts[0] + len(wanted)), None)
    return (tokens[starts[0]].start, tokens[end - 1].end) if end else (0, 0)


def _asides(quotation: Sequence[Token], introduced: bool) -> list[Token]:
    """What a reader may have swept into a quotation, as in "but only to Ada, that he drinks"."""
    clauses: list[list[Token]] = [[]]
    for token in quotation:
        clauses[-1].append(token)
        if token.pause:
            clauses.append([])
    first, *later = [clause for clause in clauses if clause] or [[]]
    asides = [token for clause in later if len(clause) <= _LONGEST_ASIDE for token in clause]
    if introduced:
        return asides
    that = next((at for at, token in enumerate(quotation) if token.word == "that"), None)
    lead = quotation[:that] if that is not None else first if later else ()
    sets_off = lead and (lead[-1].pause or len(lead) <= _LONGEST_ASIDE)
    return [*(lead if sets_off else ()), *asides]


def _last_thoughts(frame: list[Token]) -> list[Token]:
    """In "I confide, no, I spread it", what comes after the change of mind."""
    for at in reversed(range(1, len(frame))):
        mends = frame[at].word == "no" and frame[at].pause and frame[at - 1].pause
        if mends and _cues("public").within(_words(frame[at + 1 :])):
            return frame[at + 1 :]
    return frame


def _names_a_hearer(frame: Sequence[str]) -> bool:
    harmless = _cues("not_a_hearer")
    return any(
        word == _HER and not (harmless.starting(frame, at) or harmless.ending(frame, at + 1))
        for at, word in enumerate(frame)
    )
