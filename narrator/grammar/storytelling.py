"""Finds the story in what a player said, without the hesitations and the talk about rules.

Words are only ever left out. None is changed, so what remains can be quoted as hers.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from narrator.grammar.tokens import words_of
from narrator.grammar.word_lists import Phrases, phrases, spellings
from narrator.paths import GRAMMARS
from narrator.yaml_file import read_yaml

_SUBJECTS = ("i", "he", "she", "we", "they", "it", "you", "there")
_PAUSE = re.compile(r"(,(?!\d)|[;:—–]|\.\.\.+|…|(?<= )--?(?= ))\s*")
_QUOTED = re.compile(r'"[^"]*"|“[^”]*”')
_KEPT_FIRST = ("look", "see", "god", "wait", "please", "right", "fine", "cool", "like", "sorry")
"""With no pause after them, these begin a sentence in earnest."""
_LEAST_WITHOUT_A_SUBJECT = 3
"""In words that tell something. Fewer are a remark, as "good business" is."""


@cache
def _file() -> dict[str, Any]:
    return dict(read_yaml(GRAMMARS / "narration.yaml").plain())


@cache
def _listed(*names: str) -> Phrases:
    return Phrases(phrase for name in names for phrase in _file()[name].split(", "))


@cache
def rules_talk(packs: tuple[str, ...], moves: frozenset[str] = frozenset()) -> Phrases:
    """A game that lists no terms has the names of its moves for them."""
    known = _file()["rules_talk"]
    terms = [term for pack in packs for term in known.get(pack, "").split(", ") if term]
    unlisted = any(pack not in known for pack in packs[:2])
    return Phrases([*terms, *(move.replace("_", " ") for move in moves if unlisted)])


def keeps_the_books(move: str) -> bool:
    return move in _listed("bookkeeping")


def judges(move: str) -> bool:
    return move in _listed("judging")


def points_back(text: str) -> bool:
    return _listed("pointing_back").within(words_of(text))


def is_off_the_record(text: str) -> bool:
    return _listed("off_the_record").within(words_of(text))


@dataclass(frozen=True)
class _Clause:
    text: str
    before: str = ", "
    """What joins it to the clause before."""

    @property
    def words(self) -> tuple[str, ...]:
        return words_of(self.text)


@dataclass(frozen=True)
class Sieve:
    terms: Phrases
    names: frozenset[str] = frozenset()
    """The words of the players' names, and of the narrator's."""

    def story(self, text: str) -> str:
        """Empty if there is none. A question is for the table, unless it is in quotation marks."""
        told = (self._told(one) for one in sentences(text) if not one.endswith("?"))
        return " ".join(filter(None, told))

    def substance(self, text: str) -> int:
        """How many of its words tell something."""
        idle = (phrases("function_words"), phrases("fillers"), _listed("empty_words"))
        return sum(
            not (word in self.names or word in spellings("titles") or any(word in i for i in idle))
            for word in words_of(text)
        )

    def _told(self, sentence: str) -> str:
        clauses = [*self._without_rules(_fluent_clauses(sentence))]
        while clauses and not self._stands(clauses[0], opening=True):
            clauses.pop(0)
        while clauses and not self._stands(clauses[-1], opening=False):
            clauses.pop()
        text = _written(clauses, sentence)
        words = words_of(text)
        has_subject = any(word in _SUBJECTS[:5] or word in self.names for word in words)
        has_subject |= bool(words) and words[0] in _listed("leading_on")
        if words[:1] and words[0] in ("where", "which", "who", "what"):
            return ""  # it only adds to something that has been left out
        hers = words[:1] == ("i",) or (has_subject and "my" in words)
        least = 1 if hers else 2 if has_subject else _LEAST_WITHOUT_A_SUBJECT
        return text if self.substance(text) >= least else ""

    def _stands(self, clause: _Clause, opening: bool) -> bool:
        words = clause.words
        speaks = opening and _listed("quoting").ending(words, len(words))
        feels = words[:1] == ("i",) and words[-1] in ("him", "her", "you")  # "I love you"
        return bool(speaks or feels or self.substance(clause.text))

    def _without_rules(self, clauses: Sequence[_Clause]) -> Iterator[_Clause]:
        for clause in clauses:
            if not self._is_rules(clause.text):
                yield clause
                continue
            joints = "|".join(_file()["joints"].split(", "))
            first, *rest = re.split(rf" ({joints}) ", clause.text)
            pieces = zip(["", *rest[::2]], [first, *rest[1::2]], strict=True)
            first, *rest = [x for joint, part in pieces for x in (joint, *self._apart(part))][1:]
            subject, dropped = _subject_of(first, self.names), self._is_rules(first)
            if not dropped:
                yield _Clause(first, clause.before)
            for joint, part in zip(rest[::2], rest[1::2], strict=True):
                if self._is_rules(part):
                    subject, dropped = _subject_of(part, self.names), True
                elif not dropped:
                    yield _Clause(f"{joint} {part}", " ")
                elif self.substance(part):
                    yield _Clause(_standing_alone(joint, part, subject))
                    dropped = False

    def _apart(self, text: str) -> list[str]:
        """A rule's words and any story that runs into or out of them, with a joint between."""
        written = text.split()
        placed = [(at, word) for at, one in enumerate(written) for word in words_of(one)]
        words = [word for _, word in placed]
        found = [
            (n, length) for n in range(len(words)) if (length := self.terms.starting(words, n))
        ]
        if not found or _QUOTED.search(text):
            return [text]
        start, end = placed[found[0][0]][0], placed[sum(found[-1]) - 1][0] + 1
        named = start
        while named and {*words_of(written[named - 1])} <= {*self.names, *spellings("titles")}:
            named -= 1
        if 0 < named < start and self.substance(" ".join(written[:named])) > 1:
            return [" ".join(written[:named]), "", " ".join(written[named:])]  # "…Bea made me"
        leads = (
            at for at in range(end, len(written)) if written[at].lower() in _listed("leading_on")
        )
        if (at := next(leads, 0)) and self.substance(" ".join(written[at:])) > 1:
            return [" ".join(written[:at]), "", " ".join(written[at:])]
        return [text]

    def _is_rules(self, text: str) -> bool:
        return self.terms.within(words_of(_QUOTED.sub(" ", text)))


def _subject_of(clause: str, names: frozenset[str]) -> str:
    """ "I" or "I'm" or a name, for a deed that shared its subject with the move."""
    written = clause.split()
    written = written[next((n for n, w in enumerate(written) if not _is_hesitation(w)), 0) :]
    named = 0
    while named < len(written) and {*words_of(written[named])} <= {*names, *spellings("titles")}:
        named += 1
    pronoun = written and "".join(words_of(written[0])[:1]) in _SUBJECTS[:5]
    return " ".join(written[: named or bool(pronoun)])


def _standing_alone(joint: str, part: str, subject: str) -> str:
    first = "".join(words_of(part)[:1])
    if joint in ("by", "while", "after"):
        return f"{joint} {part}"
    has_subject = part[0].isupper() or (first in phrases("function_words") and first != "go")
    has_subject &= first not in ("just", "get", "make", "also", "then", "never")
    if has_subject or not joint.startswith(("and", "then", "but")):
        return part
    fits = first.endswith("ing") == subject.endswith(("'m", "’m", "'s", "’s", "'re", "’re"))
    return f"{subject} {part}".strip() if fits else part


def sentences(text: str) -> Iterator[str]:
    """A stop inside quotation marks or after "Mr" ends none."""
    start, quoted = 0, [found.span() for found in _QUOTED.finditer(text)]
    for stop in re.finditer(r"(\w*)(?<!\.)([.!?]+[\"”]?)\s+", text):
        short = stop[1].lower() in phrases("abbreviations") or re.fullmatch(r"[A-HJ-Z]", stop[1])
        goes_on = text[stop.end() : stop.end() + 1].islower()
        inside = any(first < stop.end(2) < last + goes_on for first, last in quoted)
        if not (inside or (short and stop[2] == ".") or stop[2].startswith("..")):
            yield text[start : stop.end(2)]
            start = stop.end()
    if text[start:].strip():
        yield text[start:].strip()


def fluent(text: str) -> str:
    """With only its hesitations and false starts left out."""
    return " ".join(filter(None, (_written(_fluent_clauses(s), s) for s in sentences(text))))


def _is_hesitation(text: str, opening: bool = True) -> bool:
    words = [word for word in words_of(text) if word not in phrases("fillers")]
    listed = _listed("hesitations", *["openers"] * opening)
    return listed.skip(words, 0) == len(words) and not (words and _QUOTED.search(text))


def _fluent_clauses(sentence: str) -> list[_Clause]:
    sentence = sentence.replace("\0", "")  # which stands for a quotation here
    quotes = _QUOTED.findall(sentence)
    parts = _PAUSE.split(_QUOTED.sub("\0", sentence).rstrip(".!? "))
    clauses: list[_Clause] = []
    hesitated = amending = False
    for mark, spoken in zip([",", *parts[1::2]], parts[::2], strict=True):
        text = re.sub("\0", lambda _: quotes.pop(0), _without_idle_words(spoken))
        words, last = words_of(text), clauses[-1].words if clauses else ()
        takes_back = words and _listed("second_thoughts").starting(words, 0) == len(words)
        if takes_back or (words == ("no",) and hesitated and clauses):
            amending = True
        elif _is_hesitation(text, opening=not clauses):
            hesitated = True
        else:
            clause = _Clause(text, f"{mark} " if mark in ";:" else ", ")
            clauses[-1:] = _joined(clauses[-1], clause, hesitated, amending) if last else [clause]
            hesitated = amending = False
    if amending or (clauses and _is_broken_off(clauses[-1].words)):
        clauses[-1:] = []
    return clauses


def _joined(last: _Clause, new: _Clause, hesitated: bool, amending: bool) -> list[_Clause]:
    """One clause, where the second only goes on with the first or begins it again."""
    old, fresh = last.text.split(), new.text.split()
    plain = [word.casefold() for word in old]
    restarts = [at for at, word in enumerate(plain) if word == fresh[0].casefold()]
    for at in restarts:  # "I give, I give him the, the letter"
        repeated = plain[at:] == [word.casefold() for word in fresh[: len(old) - at]]
        stumbles = len(old) - at > 1 or "".join(words_of(old[at])[:1]) in phrases("function_words")
        if (repeated and stumbles) or (amending and at == restarts[-1]):
            return [_Clause(" ".join([*old[:at], *fresh]), last.before)]
    opens = "".join(new.words[:1]) in _SUBJECTS
    if amending:
        return [new] if opens else [last, _Clause(f"or rather {new.text}")]
    if _listed("quoting").ending(last.words, len(last.words)):
        return [last, new]
    if opens and _is_broken_off(last.words):
        whole = re.split(r" (?=(?:and|but) )", last.text)[:-1]
        return [*[_Clause(" ".join(whole), last.before)] * bool(whole), new]
    runs_on = hesitated and not opens and last.words[-1] in phrases("function_words")
    if runs_on or _is_broken_off(last.words):
        return [_Clause(f"{last.text} {new.text}", last.before)]
    return [last, new]


def _is_broken_off(words: Sequence[str]) -> bool:
    """ "And I" is, though "I tell him who I am" is not."""
    joints = [at for at, word in enumerate(words) if word in ("and", "but", "so")]
    tail = words[max(joints, default=0) :]
    hollow = all(word in phrases("function_words") for word in tail) and len(tail) <= 5
    return bool(_listed("unfinished", *["unfinished_if_alone"] * hollow).ending(words, len(words)))


def _without_idle_words(clause: str) -> str:
    written, kept = clause.split(), list[str]()
    for word, following in zip(written, [*written[1:], ""], strict=False):
        before, plain = "".join(kept[-1:]).casefold(), word.casefold()
        idle = before in _listed("before_idle_like") or following in _listed("after_idle_like")
        idle &= not (before == "just" and following in ("a", "the", "that", "my", "his", "her"))
        stutter = plain == before and plain in ("i", "the", "a", "and", "my", "to", "he", "she")
        is_filler = plain in phrases("fillers") and not (kept and word.istitle())
        if not (is_filler or stutter or (plain == "like" and idle and before not in _SUBJECTS)):
            kept.append(word)
    return " ".join(kept)


def _written(clauses: Sequence[_Clause], sentence: str) -> str:
    """With a capital, and the stop that the sentence had."""
    written = "".join(clause.before + clause.text for clause in clauses).lstrip(",;: ").split()
    while len(written) > 1 and _is_hesitation(written[0]) and written[0].lower() not in _KEPT_FIRST:
        written.pop(0)
    text = re.sub(r"\bi\b(?!\.)", "I", " ".join(written))
    stop = sentence[-1] if sentence.endswith(("!", "?")) else "."
    return text and text[0].upper() + text[1:] + stop * (not re.search(r"[.!?][\"”]$", text))
