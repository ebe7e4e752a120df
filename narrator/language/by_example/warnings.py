"""Tells an author where her examples will not do."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from narrator.grammar.tokens import words_of
from narrator.grammar.word_lists import phrases
from narrator.language import thresholds
from narrator.language.by_example.model import Learnt
from narrator.language.by_example.sentences import SOMEBODY, filled, tokens_of
from narrator.language.learned.model import model_if_any
from narrator.messages import GM, Declaration
from narrator.paths import GRAMMARS

_TALK, _SPEAKER = "", "the speaker"
_PLAYERS = (_SPEAKER, SOMEBODY.name)


@dataclass(frozen=True)
class Weakness:
    move: str
    rival: str
    """A move that it is taken for, or nothing where ordinary talk is taken for it."""
    sentence: str


def small_talk() -> list[str]:
    lines = (GRAMMARS / "small_talk.txt").read_text(encoding="utf-8").splitlines()
    return [line for line in lines if not line.startswith("#")]


def weak_examples(declarations: Iterable[Declaration]) -> list[Weakness]:
    """One for each pair of moves, and one for each move that talk sets off."""
    moves = [declared for declared in declarations if declared.examples]
    talk = small_talk()
    found = [*_word_for_word(moves, talk)]
    if moves and (reader := model_if_any()) and (learnt := Learnt.of(reader, moves)):
        found += [*_confused(learnt, moves), *_set_off(learnt, talk)]
    return [*{frozenset((w.move, w.rival)): w for w in reversed(found)}.values()][::-1]


def _word_for_word(moves: Sequence[Declaration], talk: Sequence[str]) -> Iterator[Weakness]:
    """An example always makes its move, so it must be nothing else."""
    owners = dict.fromkeys(map(words_of, talk), _TALK)
    for declared in moves:
        for example in declared.examples:
            words = words_of(example)
            idle = phrases("padding").skip(words, 0) == len(words)
            owner = _TALK if idle else owners.setdefault(words, declared.name)
            if owner != declared.name:
                yield Weakness(declared.name, owner, example)


def _confused(learnt: Learnt, moves: Sequence[Declaration]) -> Iterator[Weakness]:
    """Each example is read as if the file did not have it."""
    mistaken, most = defaultdict(list), thresholds.EXAMPLES_TRIED // len(moves)
    counts = {move.name: min(most, len(move.examples)) for move in moves}
    for declared in (move for move in moves if move.examples[1:] and moves[1:]):
        shown = learnt.moves[declared.name]
        for at, example in enumerate(declared.examples[:most]):
            rest = replace(shown, examples=shown.examples[:at] + shown.examples[at + 1 :])
            without = learnt.with_moves(learnt.moves | {declared.name: rest})
            tokens = tokens_of(filled(example, declared))
            speaker = GM if "{who}" in example else _SPEAKER
            about = (
                without.predict(tokens, speaker, _PLAYERS).about if tokens else {declared.name: 1.0}
            )
            rival = max(about, key=about.__getitem__)
            if rival != declared.name and about[rival] > thresholds.TAKEN_FOR_ANOTHER:
                pair = frozenset((declared.name, rival))
                mistaken[pair].append(Weakness(declared.name, rival, example))
    for pair, found in mistaken.items():
        if len(found) >= max(2, thresholds.CONFUSED_SHARE * sum(counts[name] for name in pair)):
            yield found[0]


def _set_off(learnt: Learnt, talk: Sequence[str]) -> Iterator[Weakness]:
    made = defaultdict(list)
    for line in talk:
        found = learnt.predict(tokens_of(line), _SPEAKER, _PLAYERS)
        for name, about in found.about.items():
            if about * found.settles > thresholds.SET_OFF:
                made[name].append((about * found.settles, line))
    for name, lines in made.items():
        if len(lines) >= thresholds.LINES_THAT_SET_OFF:
            yield Weakness(name, _TALK, max(lines)[1])
