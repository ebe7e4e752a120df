"""Decodes a clip along a grammar, a word at a time, with the audio as the judge.

This finds a sentence that no transcript resembles in spelling.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable

from narrator.grammar.alignment import Path
from narrator.language.writing import written
from narrator.listening import thresholds
from narrator.recognition.recogniser import Evidence


def best_sentences(
    paths: list[Path],
    successors: Callable[[Path], Iterable[Path]],
    evidence: Evidence,
    hints: str,
    floor: float,
) -> list[tuple[float, str]]:
    """A beam search from these first words, for sentences whose fit stays above `floor`."""
    ended: list[tuple[float, str]] = []
    closed: list[str] = []
    for _ in range(thresholds.MOST_WORDS):
        by_text = defaultdict(list)
        for path in paths:
            by_text[written(path.wording, begins_sentence=True)].append(path)
        paths, offered, closed = [], [*by_text, *closed], []
        for fit, text in evidence.best_of(offered, hints, thresholds.BEAM, floor):
            if text not in by_text:
                ended.append((fit, text))
            for path in by_text.get(text, ()):
                paths += successors(path)
                closed += [f"{text}."] * bool(path.state.steps.ends)
        if not paths and not closed:
            break
    return sorted(ended, reverse=True)
