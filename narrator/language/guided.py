"""Decodes a short utterance along the grammar, a word at a time, with the audio as the judge.

This finds a move that no transcript resembles in spelling.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator

from narrator.language.graph import State
from narrator.language.hints import table_hints
from narrator.language.nearest import Path, steps_from
from narrator.language.rewording import lexicon_of
from narrator.language.understanding import Understanding
from narrator.language.wording import whole_fit, written
from narrator.messages import Evidence, Heard

_BEAM = 8
_MOST_WORDS = 24
_MOST_LOSS = 7
_LEAST_FIT = -8.5
"""Garbled talk fits every wording badly, so a small loss alone is not enough."""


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
    for _ in range(_MOST_WORDS):
        by_text = defaultdict(list)
        for path in paths:
            by_text[written(path.wording, begins_sentence=True)].append(path)
        paths, offered, closed = [], [*by_text, *closed], []
        for fit, text in evidence.best_of(offered, hints, _BEAM, floor):
            if text not in by_text:
                ended.append((fit, text))
            for path in by_text.get(text, ()):
                paths += successors(path)
                closed += [f"{text}."] * bool(path.state.steps.ends)
        if not paths and not closed:
            break
    return sorted(ended, reverse=True)


def guided(understanding: Understanding, heard: Heard) -> list[tuple[str, float]]:
    """Moves and requests, best first, each with how much worse it fits than the transcript."""
    hints = table_hints(understanding)
    as_heard = whole_fit(heard.evidence, heard.text, hints)
    floor = max(as_heard - _MOST_LOSS, _LEAST_FIT)
    grammar, lexicon = understanding.grammar, lexicon_of(understanding)
    first = grammar.start("move")

    def onward(wording: tuple[str, ...], state: State) -> Iterator[Path]:
        for word, _, to in steps_from(
            Path(state, wording), lexicon.fillers, first, lexicon.subjects
        ):
            yield Path(to, (*wording, word))

    def successors(path: Path) -> Iterator[Path]:
        yield from onward(path.wording, path.state)
        for command in {phrase.command for _, phrase in path.state.steps.ends}:
            for pause in ((), (",",)):
                yield from onward(path.wording + pause, grammar.start("detail", command))

    paths = [Path(first, (subject,)) for subject in lexicon.subjects]
    paths += [*onward((), first), *onward((), grammar.requests)]
    found = best_sentences(paths, successors, heard.evidence, hints, floor)
    return [(text, as_heard - fit) for fit, text in found]
