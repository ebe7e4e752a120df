"""Judges from its words whether a turn is over, or whether a command in it is."""

import re
from collections.abc import Sequence

from narrator.grammar.loader import WAKE_WORD
from narrator.grammar.tokens import tokenise, words_of
from narrator.language.reader import Reader
from narrator.listening import thresholds
from narrator.listening.own_voice import is_talking_over
from narrator.listening.turns import Turn
from narrator.messages import UNCLEAR, Command

_SENTENCE_ENDS = re.compile(r"(?<!\bMr|\bMs|\bDr|\bSt)(?<!Mrs)(?<!\.)[.!?](?=\s+\w\S*\s+\w)")
"""With two more words, since the next sentence may be "no, wait"."""
_GOES_ON = re.compile(r"[,.!?]*(?=\s+\w)")


def is_cut_short(text: str) -> bool:
    """The recogniser hears from the tune that more is to come."""
    return text.endswith((",", "-", "..."))


def is_unfinished(commands: Sequence[Command]) -> bool:
    """People pause to think inside a move, and while they introduce themselves."""
    return any(c.unfinished or (c.answers and c.answers.teaches_voice) for c in commands[-1:])


def is_only_a_call(commands: Sequence[Command]) -> bool:
    return [(command.name, command.unfinished) for command in commands] == [(UNCLEAR, True)]


def without_repetition(text: str, just_said: str) -> str:
    """The same words twice in one breath are meant once."""
    words, tokens = words_of(just_said), tokenise(text)
    again = words and words == tuple(token.word for token in tokens[: len(words)])
    return text[tokens[len(words) - 1].end :].lstrip(",.!? ") if again else text


def sure_until(text: str, commands: Sequence[Command], reader: Reader) -> int:
    """Where the last whole command ends, in words that are still being spoken."""
    for command in reversed(commands):
        if command.name == "hush":
            return len(text)
        partial = command.unfinished or command.bare or command.aside or command.name == UNCLEAR
        if partial or not command.sure:
            continue
        if command.learned and (end := _freely_worded_until(text, command, reader)):
            return end
        if not command.open_ended and (ended := _GOES_ON.match(text, command.span[1])):
            return ended.end()
    return 0


def _freely_worded_until(text: str, command: Command, reader: Reader) -> int:
    """The last full stop, if the words up to it say the same and leave nothing to be added."""
    declared, stops = reader.declarations.get(command.name), [*_SENTENCE_ENDS.finditer(text)]
    if not (declared and stops) or {"text", "people"} & {*declared.slots.values()}:
        return 0
    people = [slot for slot, kind in declared.slots.items() if kind == "player"]
    earlier = reader.read(text[: stops[-1].end()])[-1:]
    same = [(c.name, c.slots, c.sure) for c in earlier] == [(command.name, command.slots, True)]
    return stops[-1].end() * (same and all(slot in command.slots for slot in people))


def look_again_after(turn: Turn, text: str, commands: Sequence[Command], reader: Reader) -> int:
    """Unbroken talk is followed idly, and keenly once a command begins."""
    if is_talking_over(turn.phrases[-1].clip):
        return thresholds.KEEN_LOOK
    # A move that opens a speech mostly closes it too, and a look would delay the reply.
    if turn.end - turn.clip.onset < thresholds.PIECE_IN_UNBROKEN_TALK:
        return thresholds.IDLE_LOOK
    if any(not (c.aside or c.learned or c.open_ended) for c in commands):
        return 0
    keen = commands or _may_begin_a_move(text, reader)
    return thresholds.KEEN_LOOK if keen else thresholds.IDLE_LOOK


def _may_begin_a_move(text: str, reader: Reader) -> bool:
    """Nearly every command opens with "I", a player's name or the narrator's."""
    names = reader.names
    players = (form for each in names.people if each.plays for form in names.spoken_forms(each))
    openers = ["I", *players, WAKE_WORD, reader.vocabulary.wake_word]
    first_words = {word for opener in filter(None, openers) for word in words_of(opener)[:1]}
    return not first_words.isdisjoint(words_of(text)[-thresholds.OPENING_WORDS :])
