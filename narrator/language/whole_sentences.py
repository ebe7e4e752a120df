"""The reader for `--grammar`, where every utterance is meant as one sentence of a hassil file.

hassil does all the matching. Words that it does not match are tried as the sentences that sound
most like them.
"""

import logging
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import chain
from pathlib import Path
from typing import Any

from hassil import IntentData, TextSlotList, recognize
from hassil.util import remove_skip_words
from num2words import num2words

from narrator.grammar.alignment import nearest, perfect_score
from narrator.grammar.graph import Blank, Builder, Phrase, State
from narrator.grammar.sentence_files import read_sentence_files
from narrator.grammar.tokens import words_of
from narrator.grammar.word_lists import phrases, spellings
from narrator.messages import Command, Expected

_log = logging.getLogger(__name__)
_BEAM, _MOST_GUESSES = 250, 60
"""A sentence of many short words needs a wide search."""
_LEAST_LIKENESS, _LEAST_SCORE = 0.4, 12
"""Below these, any words resemble some sentence. 12 is three sounds."""
_MOST_NUMBERS = 120


class SentenceReader:
    def __init__(self, path: Path) -> None:
        files = read_sentence_files([path])
        self._intents = files.intents
        builder, firsts = Builder(files.intents, {}), []
        for name, intent in files.intents.intents.items():
            for data in intent.data:
                for sentence in data.sentence_texts:
                    firsts.append(files.graph(builder, sentence, data, Phrase(name, {})))
                    if self._lacks_context(data):
                        why = "no list value gives the context it needs."
                        problem = f"'{sentence}' never matches: {why}"
                        _log.warning("%s", files.sources[sentence].error(problem))
        self.start = State(firsts, split=lambda word: (word,) if word else ())
        """The sentences as a graph of words, spelt as in the file so that hassil knows them."""
        self.spoken = State(firsts)
        """The same in plain words, as they are said."""
        self.vocabulary = frozenset(word for text in builder.texts for word in words_of(text))

    def _lacks_context(self, data: IntentData) -> bool:
        lists = chain(self._intents.slot_lists.values(), data.slot_lists.values())
        values = (v for each in lists if isinstance(each, TextSlotList) for v in each.values)
        return bool(set(data.requires_context).difference(*(v.context or () for v in values)))

    def read(
        self, text: str, expected: tuple[Expected, ...] = (), addressed: bool = False
    ) -> list[Command]:
        """A guess is never sure, and never changes a number."""
        if command := self.match(text):
            return [command]
        said = numbers_in(text)
        return [
            command
            for sentence, command in self.guesses(text)
            if not said or said == numbers_in(sentence)
        ][:1]

    def match(self, text: str) -> Command | None:
        if not (result := recognize(text, self._intents)):
            return None
        slots = {name: _whole(entity.value) for name, entity in result.entities.items()}
        return Command(result.intent.name, slots, span=(0, len(text)))

    def guesses(self, text: str) -> Iterator[tuple[str, Command]]:
        """The sentences that sound like the text, nearest first, with what they mean."""
        words = words_of(remove_skip_words(text, self._intents.skip_words, False))
        whole = max(1, perfect_score(" ".join(words)))
        likenesses = {
            " ".join(guess.wording): min(guess.likeness, guess.score / whole)
            for guess in reversed(nearest(words, self.start, fillers, _BEAM)[:_MOST_GUESSES])
            if guess.score >= _LEAST_SCORE
        }
        respelt = [sentence for sentence in likenesses if words_of(sentence) == words]
        if respelt:  # if hassil refuses these, a keyword or a context rules them out
            yield from ((s, command) for s in respelt if (command := self.match(s)))
            return
        for sentence, likeness in sorted(likenesses.items(), key=lambda pair: -pair[1]):
            fair = likeness >= _LEAST_LIKENESS and keeps_denial(text, sentence)
            if fair and (command := self.match(sentence)):
                doubt = max(1 - likeness, Command.SURE_BELOW)
                yield sentence, replace(command, doubt=doubt, span=(0, len(text)))


@lru_cache(maxsize=64)
def fillers(blank: Blank) -> Sequence[tuple[str, Any]]:
    """A range may take only digits or only words, so each number is offered both ways."""
    numbers = (blank.numbers or ())[:_MOST_NUMBERS]
    return [(wording, n) for n in numbers for wording in (str(n), num2words(n))]


def numbers_in(text: str) -> list[str]:
    return [word for word in words_of(text) if word in spellings("numbers") or word == "minus"]


def keeps_denial(text: str, sentence: str) -> bool:
    negations = phrases("negations")
    return negations.within(words_of(sentence)) or not negations.within(words_of(text))


def _whole(value: Any) -> Any:
    """hassil reads 40 as 40.0."""
    return int(value) if isinstance(value, float) and value.is_integer() else value
