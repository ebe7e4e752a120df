"""A move from a file, called by its name: "Narrator, flashback", or "no, that was a flashback"."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from narrator.grammar.meanings import stem
from narrator.grammar.tokens import Token, tokenise
from narrator.grammar.word_lists import phrases
from narrator.language import thresholds
from narrator.language.passage import Passage
from narrator.messages import IMPLIED, Command, Declaration

_LONGEST_OBJECTION = 9
"""In words, as in "no, no, that wasn't lying low"."""


def _stems(tokens: Sequence[Token]) -> list[str]:
    return [stem(token.word) for token in tokens if token.word not in phrases("around_a_move_name")]


def _named(tokens: Sequence[Token], moves: Sequence[Declaration]) -> Command | None:
    """With any players beside it: one before it acts, and one after it is acted on."""
    people = [token for token in tokens if token.mention and token.mention.plays]
    for declared in moves:
        own = _stems(tokenise(declared.name.replace("_", " ")))
        said = [token for token in tokens if token not in people or stem(token.word) in own]
        if own and _stems(said) == own:
            slots = {
                "other"
                if token.start > said[0].start and "other" in declared.slots
                else "who": name
                for token in people
                if token not in said and token.mention and not token.mention.names[1:]
                for name in token.mention.names
            }
            return Command(declared.name, slots)
    return None


def by_its_name(passage: Passage, moves: Sequence[Declaration], called: bool) -> Command | None:
    tokens = [token for token in passage.tokens if not token.wakes]
    if not (moves and tokens) or tokens[-1].pause == "?":
        return None
    words, span = [token.word for token in tokens], passage.span(0, len(passage))
    called |= len(tokens) < len(passage)
    if called and (move := _named(tokens, moves)):
        return replace(move, slots={"who": IMPLIED, **move.slots}, span=span, addressed=True)
    for at in range(min(len(words), _LONGEST_OBJECTION)):
        objects = called or phrases("corrections").within(words[:at])
        if objects and (length := phrases("that_was").starting(words, at)):
            ends = range(len(words), at + length, -1)
            rests = (tokens[at + length : end] for end in ends if _may_end(tokens, end))
            if move := next(filter(None, (_named(rest, moves) for rest in rests)), None):
                slots = {**move.slots, "move": move.name}
                return Command("correct", slots, span=span, addressed=called, bare=True)
    return None


def _may_end(tokens: Sequence[Token], end: int) -> bool:
    """What follows may only be what it was not."""
    return end == len(tokens) or tokens[end].word == "not"


def terms_of(moves: Sequence[Declaration]) -> list[str]:
    """What a recogniser should expect: the moves' names, and the examples' words with capitals."""
    capitals = Counter(
        example[token.start : token.end]
        for declared in moves
        for example in declared.examples
        for before, token in pairwise(tokenise(example))
        if token.capital and not before.ends_sentence and token.word.isalpha()
        if token.word not in phrases("function_words") and token.start != before.start
    )
    names = [declared.name.replace("_", " ").strip() for declared in moves]
    terms = (word for word, count in capitals.most_common() if count > 1 and word.isalpha())
    return [*names, *terms][: thresholds.MOST_TERMS]


def taught_examples(
    taught: Sequence[tuple[str, str]],
    moves: Sequence[Declaration],
    tidied: Callable[[str], Passage],
) -> Iterator[tuple[Declaration, str]]:
    """Each phrase that the table has said means one of these moves, as one more example of it."""
    for phrase, meaning in taught if moves else ():
        if move := _named(tidied(meaning).tokens, moves):
            declared = next(declared for declared in moves if declared.name == move.name)
            passage = tidied(phrase.replace("{", "").replace("}", ""))
            places = [n for n, t in enumerate(passage.tokens) if t.mention and t.mention.plays]
            if len(places) == 1 and "other" in declared.slots:
                start, end = passage.name_span(places[0], places[0] + 1)
                yield declared, f"{passage.text[:start]}{{other}}{passage.text[end:]}"
            else:
                yield declared, passage.text
