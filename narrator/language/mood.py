"""Tells a move that is made from one that is denied, asked about, supposed or recounted."""

from narrator.language.english import phrases
from narrator.language.utterance import Utterance


def is_declared(utterance: Utterance, start: int, verb: int, end: int, addressed: bool) -> bool:
    """Judges a key phrase from `verb` to `end`, whose subject is at `start`."""
    words = utterance.words
    clause = _since_fresh_start(words[utterance.clause_start(start) : start])
    sentence = _since_fresh_start(words[utterance.sentence_start(start) : start])
    between = words[start:verb]
    following = words[end : utterance.clause_end(end)]
    return not (
        phrases("supposing_clause").within(clause)
        or phrases("negations").within(clause[-4:])
        or (clause[-1:] == ["no"] and start == verb)
        or phrases("supposing_sentence").within([*sentence, *between])
        or phrases("supposing_subject").ending(clause, len(clause))
        or phrases("quoting").ending(words, start)
        or (not addressed and _is_question(utterance, start, end))
        or phrases("deferring").within(following[:6])
        or phrases("not_after_a_move").starting(following, 0)
        or phrases("retractions").within(words[end : end + 25])
        or _ends_in_second_thoughts(utterance, end)
    )


def opens_clause(utterance: Utterance, start: int) -> bool:
    """Whether a phrase with no subject, such as "new scene", could be a declaration here."""
    if utterance.after_pause(start) or phrases("openers").ending(utterance.words, start):
        return True
    before = utterance.words[start - 1]
    if before in phrases("wake_words") or before in phrases("conjunctions"):
        return True
    return not utterance.punctuated and before not in phrases("function_words")


def _since_fresh_start(words: list[str]) -> list[str]:
    starts = (at for at in range(len(words), 0, -1) if phrases("fresh_starts").ending(words, at))
    return words[next(starts, 0) :]


def _is_question(utterance: Utterance, start: int, end: int) -> bool:
    words = utterance.words
    if not utterance.after_pause(start) and words[start - 1] in phrases("auxiliaries"):
        return not phrases("openers").ending(words, start)
    last = utterance.sentence_end(end)
    if utterance.tokens[last - 1].pause != "?":
        return False
    # "I give in to my Fault, and who can blame me?" asks about something else.
    tail = utterance.clause_start(last - 1)
    return tail < end or not phrases("separate_questions").starting(words, tail)


def _ends_in_second_thoughts(utterance: Utterance, end: int) -> bool:
    words = utterance.words
    for at in range(end, min(len(words), end + 12)):
        resumes = phrases("corrections").skip(words, at)
        if resumes - at > 1 and "no" in words[at:resumes]:
            return resumes == len(words) or phrases("negations").within(
                words[resumes : resumes + 4]
            )
    return False
