"""Hears a clip as one sentence of a `--grammar` file. No talk competes, so it searches widely."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from random import Random
from statistics import fmean

from narrator.grammar.alignment import Path, steps_from
from narrator.grammar.graph import State
from narrator.language.whole_sentences import SentenceReader, fillers, keeps_denial, numbers_in
from narrator.language.writing import written
from narrator.listening.constrained_decoding import best_sentences
from narrator.messages import Clip, Command, Reading
from narrator.recognition.recogniser import Heard, Recogniser

_PROMPT_WORDS = 75
"""With more, noise is heard as sentences."""
_RIVALS = 5
"""From each search. Each costs a pass of the decoder."""
_MOST_LOSS, _SURE_WITHIN = 20, 3
"""How much worse than the transcript a sentence may fit the audio: to be tried, and to be sure."""
_IMAGINED_BELOW, _TRANSCRIPT_IMAGINED_BELOW = -3.0, -4.0
"""The mean fit, with no prompt, of a sentence that was forced onto other speech."""


class SentenceListener:
    def __init__(self, recogniser: Recogniser, reader: SentenceReader) -> None:
        self._recogniser, self._reader = recogniser, reader
        self._hints = _samples(reader)

    def hear(self, clip: Clip) -> Reading:
        heard = self._recogniser.transcribe(clip, self._hints)
        if not heard.evidence.fit(heard.text, ""):  # no words, or an engine that cannot score
            return Reading(heard.text, tuple(self._reader.read(heard.text)))
        if command := self._reader.match(heard.text):
            real = _mean_fit(heard, heard.text) >= _TRANSCRIPT_IMAGINED_BELOW
            return Reading(heard.text, (command,) * real)
        return Reading(heard.text, tuple(self._best_rival(heard)))

    def _best_rival(self, heard: Heard) -> list[Command]:
        guesses = [*islice(self._reader.guesses(heard.text), _RIVALS)]
        if not guesses:
            return []
        rivals = {f"{words[0].upper()}{words[1:]}.": command for words, command in guesses}
        nearest = guesses[0][1]
        best = next(iter(rivals))
        if nearest.doubt:
            for text in (*islice(self._decoded(heard), _RIVALS), *heard.evidence.alternatives()):
                for command in self._reader.read(text):
                    if command.sure and keeps_denial(heard.text, text):
                        rivals[text] = command
            best = max(rivals, key=lambda text: heard.whole_fit(text, ""))
        # The recogniser may prefer its own spelling of the same words, such as "20 oz".
        spellings = [best, *[heard.text] * (rivals[best].slots == nearest.slots)]
        if max(_mean_fit(heard, text) for text in spellings) < _IMAGINED_BELOW:
            return []
        close = heard.whole_fit(heard.text, "") - heard.whole_fit(best, "") < _SURE_WITHIN
        sure = not nearest.doubt or (close and numbers_in(best) == numbers_in(heard.text))
        return [replace(rivals[best], doubt=0 if sure else Command.SURE_BELOW)]

    def _decoded(self, heard: Heard) -> Iterator[str]:
        """The sentences that the audio leads to, whatever the transcript says."""
        start = self._reader.start

        def successors(path: Path) -> Iterator[Path]:
            for word, _, state in steps_from(path, fillers):
                yield Path(state, (*path.wording, word))

        floor = heard.whole_fit(heard.text, self._hints) - _MOST_LOSS
        firsts = [*successors(Path(start))]
        found = best_sentences(firsts, successors, heard.evidence, self._hints, floor)
        return (text for _, text in found)


def _mean_fit(heard: Heard, text: str) -> float:
    return fmean(fit for _, fit in heard.evidence.fit(text, "") or ())


def _samples(reader: SentenceReader) -> str:
    """A few of the grammar's own sentences that between them use most of its words."""
    chance, unused = Random(0), set(reader.vocabulary)
    chosen: list[str] = []
    while unused and sum(len(sentence.split()) for sentence in chosen) < _PROMPT_WORDS:
        samples = [_sample(reader.spoken, chance, unused) for _ in range(40)]
        best = max(samples, key=lambda words: len(unused.intersection(words)) / (len(words) + 6))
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
