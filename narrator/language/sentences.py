"""Understands any hassil grammar, in which each utterance is one whole sentence."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from random import Random
from typing import Any

from num2words import num2words

from narrator.language.english import phrases
from narrator.language.grammar import Grammar
from narrator.language.graph import Blank, State
from narrator.language.guided import best_sentences
from narrator.language.names import Names
from narrator.language.nearest import Guess, Path, nearest, perfect_score, steps_from
from narrator.language.spotting import Filled, Spotter
from narrator.language.utterance import Utterance
from narrator.language.wording import mean_fit, whole_fit, written
from narrator.language.words import tokenise, words_of
from narrator.messages import Command, Heard

_MOST_NUMBERS = 120
_HINT_WORDS = 75
_BEAM = 250  # narrower, and a wording of many short words is crowded out
_RIVALS = 6
_MOST_GUIDED_LOSS = 20
_FIT_PER_DOUBT = 10
_RIVAL_MARGIN = 0.2
_IMAGINED_BELOW = -3.0


class Sentences:
    def __init__(self, grammar: Grammar) -> None:
        self._first = grammar.start("move")
        self._spotter = Spotter(grammar, Names(()))
        self._skipped = [words_of(skipped) for skipped in grammar.intents.skip_words]
        self._vocabulary = grammar.vocabulary

    def read(self, text: str) -> list[Command]:
        exact = self._exact(text)
        return [exact] if exact else [_command(*guess) for guess in self._guesses(text)[:1]]

    def hear(self, heard: Heard) -> list[Command]:
        """The nearest sentences to each of the best transcripts, judged by the audio itself."""
        exact = self._exact(heard.text)
        if exact and not exact.doubt:
            fit = mean_fit(heard.evidence, heard.text, (0, len(heard.text)))
            return [] if fit < _IMAGINED_BELOW - 1 else [exact]
        texts = dict.fromkeys((heard.text, *heard.evidence.alternatives()))
        guesses = sorted(
            (guess for text in texts for guess in self._guesses(text)), key=lambda g: g[1]
        )
        rivals: dict[str, tuple[Guess, float]] = {}
        for guess, doubt in guesses:
            if len(rivals) < _RIVALS and doubt < guesses[0][1] + _RIVAL_MARGIN:
                rivals.setdefault(written(guess.wording, begins_sentence=True), (guess, doubt))
        if not rivals:
            return [exact] if exact else []
        for text in self._guided(heard):
            for guess, _ in self._guesses(text)[:1]:
                doubt = guesses[0][1] + _RIVAL_MARGIN / 2
                rivals.setdefault(written(guess.wording, begins_sentence=True), (guess, doubt))
        wording = max(
            rivals, key=lambda w: whole_fit(heard.evidence, w) - _FIT_PER_DOUBT * rivals[w][1]
        )
        command = _command(*rivals[wording])
        resembles = command.slots in (other.slots for other in self.read(heard.text))
        # The engine may prefer its own spelling of the same words, such as "20 oz".
        spellings = [wording, *[heard.text] * (command.sure and resembles)]
        fit = max(mean_fit(heard.evidence, text, (0, len(text))) for text in spellings)
        return [] if fit < _IMAGINED_BELOW else [command]

    def _guided(self, heard: Heard) -> list[str]:
        def successors(path: Path) -> list[Path]:
            steps = steps_from(path, _numbers, State(()), {})
            return [Path(state, (*path.wording, word)) for word, _, state in steps]

        floor = whole_fit(heard.evidence, heard.text, self.hints) - _MOST_GUIDED_LOSS
        first_words = successors(Path(self._first))
        found = best_sentences(first_words, successors, heard.evidence, self.hints, floor)
        return [text for _, text in found[:1]]

    def _utterance(self, text: str) -> Utterance:
        tokens = [replace(token, pause="") for token in tokenise(text)]
        for skipped in self._skipped:
            words = tuple(token.word for token in tokens)
            starts = [n for n in range(len(words)) if words[n : n + len(skipped)] == skipped]
            dropped = {n + offset for n in starts for offset in range(len(skipped))}
            tokens = [token for n, token in enumerate(tokens) if n not in dropped]
        return Utterance(text, tokens)

    def _exact(self, text: str) -> Command | None:
        utterance = self._utterance(text)
        for match in self._spotter.spot(utterance, self._first, range(1)):
            if match.end == len(utterance):
                slots = {s: v.value if isinstance(v, Filled) else v for s, v in match.slots.items()}
                return Command(match.phrase.command, slots, match.doubt)
        return None

    def _guesses(self, text: str) -> list[tuple[Guess, float]]:
        words = self._utterance(text).words
        whole = perfect_score(" ".join(words))
        found = []
        for guess in nearest(words, self._first, _numbers, {}, _BEAM)[: 3 * _RIVALS]:
            doubt = 1 - guess.score / max(whole, perfect_score(" ".join(guess.wording)))
            denied = phrases("negations").within(words) and not phrases("negations").within(
                guess.wording
            )
            if doubt < Command.WORTH_ASKING_BELOW - 0.15 and not denied:
                found.append((guess, doubt))
        return sorted(found, key=lambda entry: entry[1])

    @cached_property
    def hints(self) -> str:
        """A few of the grammar's own sentences that between them use most of its words."""
        chance, unused = Random(0), set(self._vocabulary)
        chosen: list[str] = []
        while unused and sum(len(sentence.split()) for sentence in chosen) < _HINT_WORDS:
            samples = [_sample(self._first, chance, unused) for _ in range(40)]
            best = max(
                samples, key=lambda words: len(unused.intersection(words)) / (len(words) + 6)
            )
            if unused.isdisjoint(best):
                break
            unused -= set(best)
            chosen.append(written(best, begins_sentence=True) + ".")
        return " ".join(chosen)


def _sample(state: State, chance: Random, unused: set[str]) -> list[str]:
    words: list[str] = []
    while True:
        steps = state.steps
        onward = [(word, to) for word, targets in steps.words.items() for _, to in targets]
        onward += [("", to) for _, _, to in steps.blanks]
        if not onward or (steps.ends and chance.random() < 0.2):
            return [word for word in words if word]
        word, state = chance.choices(onward, [5 if word in unused else 1 for word, _ in onward])[0]
        words.append(word)


def _numbers(blank: Blank) -> Sequence[tuple[str, Any]]:
    return [(num2words(number), number) for number in (blank.numbers or range(0))[:_MOST_NUMBERS]]


def _command(guess: Guess, doubt: float) -> Command:
    slots = {**guess.phrase.slots, **{tag.slot: tag.value for tag in guess.tags}}
    return Command(guess.phrase.command, slots, doubt)
