"""Reads what the table's own dice showed: "I rolled a five and two sixes, the town got four"."""

import re
from dataclasses import dataclass, field
from typing import Any

from narrator.grammar.tokens import Token, tokenise
from narrator.grammar.word_lists import phrases, spellings
from narrator.language.names import Names
from narrator.language.numbers import numbers_at
from narrator.messages import GM, SPEAKER

_MOST_OF_A_FACE = 12


@dataclass(frozen=True)
class Report:
    handfuls: list[list[Any]]
    """Each begins with whose it is: a name, the GM for the opposition, or empty for unsaid."""
    stated: bool
    """It says in so many words that these were rolled."""
    whole: bool
    """Nothing else was said."""


@dataclass
class _Clause:
    handfuls: list[list[Any]] = field(default_factory=list)
    stated: bool = False
    foreign: bool = False
    """It has a word that no report of dice would."""


def read_rolls(text: str, names: Names) -> Report | None:
    tokens = names.mark(tokenise(re.sub(r"(?<=\d)\s*[-–]\s*(?=\d)", " to ", text)))
    clauses, owner = [], ""
    for some in _clauses(tokens):
        clause, owner = _read(some, owner)
        clauses.append(clause)
    reports = [clause for clause in clauses if not clause.foreign]
    handfuls: list[list[Any]] = []
    for handful in (handful for clause in reports for handful in clause.handfuls):
        if handfuls and handful[0] == handfuls[-1][0] and handful[0] is not None:
            handfuls[-1] += handful[1:]
        else:
            handfuls.append(handful)
    if not handfuls:
        return None
    owned = [[whose or "", *numbers] for whose, *numbers in handfuls]
    return Report(owned, any(c.stated for c in reports), len(reports) == len(clauses))


def _clauses(tokens: list[Token]) -> list[list[Token]]:
    clauses: list[list[Token]] = [[]]
    for token in tokens:
        if token.word in ("and", "but", "so") and clauses[-1]:
            clauses.append([])
        clauses[-1].append(token)
        if token.pause:
            clauses.append([])
    return [clause for clause in clauses if clause]


def _owner(token: Token) -> str:
    if token.mention and len(token.mention.names) == 1:
        return token.mention.names[0]
    if token.word in phrases("first_person"):
        return SPEAKER
    return GM if token.word in phrases("opposition") else ""


def _read(tokens: list[Token], owner: str) -> tuple[_Clause, str]:
    """A list goes on being its owner's from one clause to the next."""
    words, clause = [token.word for token in tokens], _Clause(foreign=tokens[-1].pause == "?")
    whose: str | None = owner
    at, opens = 0, True
    while at < len(words):
        found = [(n, end) for n, end, doubt in numbers_at(words, at) if not doubt]
        number, end = found[-1] if found else (None, at + 1)
        plural = spellings("dice_numbers").get("".join(words[end : end + 1]), "")
        if found and plural.endswith(" s"):
            numbers, end = [int(plural[:-2])] * min(number or 0, _MOST_OF_A_FACE), end + 1
        elif number is None and words[at] in phrases("no_score"):
            numbers = [0]
        else:
            numbers = [] if number is None else [number]
            # "I have six dice" and "two successes" count something else.
            clause.foreign |= bool(found) and words[end : end + 1] in (["dice"], ["die"], ["d"])
        if numbers and not tokens[at].mention:
            clause.handfuls += [[whose]] * opens
            clause.handfuls[-1], opens = [*clause.handfuls[-1], *numbers], False
        elif named := _owner(tokens[at]):
            if words[at - 1 : at] == ["for"] and clause.handfuls:
                clause.handfuls[-1][0], named = named, ""
            whose, opens = named, True
        elif words[at] in phrases("between_totals") and not opens:
            whose, opens = None, True
        else:
            clause.stated |= words[at] in phrases("rolling")
            known = ("rolling", "around_a_roll", "openers", "between_totals")
            clause.foreign |= not any(words[at] in phrases(kind) for kind in known)
        at = end
    return clause, "" if clause.foreign else whose or ""
