"""The word lists in `grammars/english.yaml`."""

from collections.abc import Iterable, Sequence
from functools import cache

from narrator.paths import GRAMMARS
from narrator.yaml_file import Entry, read_yaml


class Phrases:
    """A set of short phrases that can be looked for at a place in a sentence."""

    def __init__(self, phrases: Iterable[str]) -> None:
        self._phrases = {tuple(phrase.split()) for phrase in phrases}
        self._lengths = sorted({len(phrase) for phrase in self._phrases}, reverse=True)
        self._firsts = {phrase[0] for phrase in self._phrases}

    def __contains__(self, word: str) -> bool:
        return (word,) in self._phrases

    def starting(self, words: Sequence[str], start: int) -> int:
        """The length of the longest phrase that starts there, or 0."""
        if start < len(words) and words[start] in self._firsts:
            for length in self._lengths:
                phrase = tuple(words[start : start + length])
                if len(phrase) == length and phrase in self._phrases:
                    return length
        return 0

    def ending(self, words: Sequence[str], end: int) -> int:
        """The length of the longest phrase that stops just before `end`, or 0."""
        fits = (
            n for n in self._lengths if n <= end and tuple(words[end - n : end]) in self._phrases
        )
        return next(fits, 0)

    def within(self, words: Sequence[str]) -> bool:
        return any(self.starting(words, start) for start in range(len(words)))

    def skip(self, words: Sequence[str], start: int) -> int:
        """The position after a run of these phrases."""
        while length := self.starting(words, start):
            start += length
        return start


@cache
def _file() -> dict[str, Entry]:
    return read_yaml(GRAMMARS / "english.yaml").mapping()


@cache
def phrases(name: str) -> Phrases:
    return Phrases(item.text() for item in _file()[name].items())


@cache
def grouped_phrases(name: str) -> dict[str, Phrases]:
    groups = _file()[name].mapping()
    return {key: Phrases(item.text() for item in group.items()) for key, group in groups.items()}


@cache
def spellings(name: str) -> dict[str, str]:
    """Maps each listed spelling to the key that it is listed under."""
    groups = _file()[name].mapping()
    return {item.text(): key for key, group in groups.items() for item in group.items()}
