"""Takes stutters and self-corrections out of an utterance."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from narrator.grammar.tokens import Token
from narrator.grammar.word_lists import phrases, spellings
from narrator.language import thresholds
from narrator.language.passage import Passage


def drop_stutters(tokens: list[Token]) -> list[Token]:
    """Keeps the second of two equal runs: "I give, I give in". Hesitations go too."""
    kept: list[Token] = []
    words = [token.word for token in tokens]
    position = 0
    while position < len(tokens):
        length = phrases("hesitations").starting(words, position)
        if length and kept and kept[-1].pause == "," and tokens[position + length - 1].pause == ",":
            position += length
            continue
        for length in (1, 2, 3, 4):
            again = position + length
            if (
                again < len(words)
                and words[position] == words[again]
                and words[position:again] == words[again : again + length]
                and not tokens[again - 1].ends_sentence
                and len(words[position]) + length > 2 - (words[position] == "i")  # not a spelling
                and words[position] not in spellings("numbers")
            ):
                if not tokens[again - 1].pause:  # "Mei Mei" is still quoted whole
                    tokens[again] = replace(tokens[again], start=tokens[position].start)
                position = again
                break
        else:
            kept.append(tokens[position])
            position += 1
    return kept


def repair(tokens: list[Token], contrasts: Sequence[frozenset[str]]) -> list[Token]:
    """Applies each "no, I mean ..."."""
    markers = phrases("corrections")
    words = [token.word for token in tokens]
    if phrases("defining").within(words):
        return tokens  # in "when I say this, I mean that", nothing is taken back
    position = 1
    while position < len(tokens):
        resumes = markers.skip(words, position)
        if position < resumes < len(tokens) and (
            mended := _mend(tokens, position, resumes, contrasts)
        ):
            tokens = mended
            words = [token.word for token in tokens]
        else:
            position = max(resumes, position + 1)
    return tokens


def _mend(
    tokens: list[Token], marker: int, resumes: int, contrasts: Sequence[frozenset[str]]
) -> list[Token] | None:
    def kind(token: Token) -> object:
        if token.mention:
            return "name"
        if token.word in spellings("numbers"):
            return "number"
        return next((group for group in contrasts if token.word in group), None)

    emphatic = resumes - marker > 1
    # A lone "no" or "sorry" after a full stop is talk to another player, unless it changes a term.
    terms_only = tokens[marker - 1].ends_sentence and not emphatic
    first = tokens[resumes]
    earlier = range(marker - 1, max(-1, marker - 1 - thresholds.CORRECTION_REACH), -1)
    restart = next((at for at in earlier if tokens[at].word == first.word and not terms_only), None)
    if restart is not None and kind(first):
        return (
            tokens[:restart] + tokens[resumes:]
            if marker - restart > 1 and tokens[resumes + 1 :]
            else None
        )
    correction = tokens[resumes : resumes + thresholds.CORRECTION_REACH]
    for lead in _leads(correction, contrasts, terms_only):
        new = tokens[resumes + lead]
        if kind(new):
            old = next((at for at in earlier if kind(tokens[at]) == kind(new)), None)
            if old is None:
                continue
            rest = tokens[resumes + lead + 1 :]
            between = tokens[old + 1 : marker]
            if all(token.word == "s" for token in between):
                return [*tokens[:old], new, *rest]
            if not emphatic and tokens[marker].word != "no" and rest:
                continue
            repeated = 0
            for said, again in zip(between, rest, strict=False):
                if said.word != again.word:
                    break
                repeated += 1
            if repeated == len(between):
                return [*tokens[:old], new, *rest]
            return [
                *tokens[:old],
                replace(new, pause=tokens[old].pause),
                *between,
                *rest[repeated:],
            ]
    if restart is not None and (emphatic or marker - restart <= 4):
        return tokens[:restart] + tokens[resumes:]
    return _with_new_value(tokens, earlier, resumes) if emphatic else None


def _leads(
    tokens: list[Token], contrasts: Sequence[frozenset[str]], terms_only: bool
) -> Iterator[int]:
    """How far into a correction its new word may stand.

    A name or a number comes at once: "no, blame Miss Norland". One of a game's own terms may also
    stand alone, or end a verdict on the move: "no, I think that deserves Sincerity".
    """
    words = [token.word for token in tokens]
    near = 4 if words[0] in ("that", "it") else 1 if words[0] in phrases("first_person") else 2
    clause = 0
    for at, token in enumerate(tokens):
        before = words[clause:at]
        is_term = any(token.word in group for group in contrasts) and token.pause != "?"
        is_verdict = "that" in before[:3] and before[-1] != "than" and at + 1 == len(tokens)
        is_alone = not before and (token.pause or at + 1 == len(tokens))
        fits = (is_term and (is_alone or is_verdict)) or (at < near and not terms_only)
        if fits and not phrases("negations").within(before):
            yield at
        if token.pause:
            clause = at + 1


def _with_new_value(tokens: list[Token], earlier: range, resumes: int) -> list[Token] | None:
    """ "My Fault is vanity. No wait, envy." """
    verb = next((at for at in earlier if tokens[at].word == "is"), None)
    rest = [token.word for token in tokens[resumes:]]
    other = ("function_words", "padding", "last_words_withdraw", "retractions")
    if verb is None or len(rest) > 2 or any(phrases(kind).within(rest) for kind in other):
        return None
    return tokens[: verb + 1] + tokens[resumes:]


def is_withdrawn(passage: Passage) -> bool:
    """Whether it ends in "never mind" or "no wait, don't"."""
    end = len(passage) - passage.tokens[-1].wakes
    length = phrases("last_words_withdraw").ending(passage.words, end)
    return 0 < length < end - 1 and (passage.after_pause(end - length) or length > 1)
