"""Decodes a short utterance along the grammar, a word at a time, with the audio as the judge.

This finds a move that no transcript resembles in spelling.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator

from narrator.grammar.alignment import Path, steps_from
from narrator.grammar.graph import State
from narrator.language.near_misses import lexicon_of, written
from narrator.language.reader import Reader
from narrator.listening import thresholds
from narrator.listening.prompts import table_prompt
from narrator.recognition.recogniser import Evidence, Heard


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


def constrained(reader: Reader, heard: Heard, odds: thresholds.Odds) -> list[tuple[str, float]]:
    """Moves and requests, best first, each with how much worse it fits than the transcript."""
    hints = table_prompt(reader)
    as_heard = heard.whole_fit(heard.text, hints)
    floor = max(as_heard - odds.most_loss, odds.least_fit)
    grammar, lexicon = reader.grammar, lexicon_of(reader)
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
