"""Puts turns to a game's moves, as tensors. A game may be shown with fewer moves or examples."""

from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np
import torch

from narrator.language.by_example.inputs import TAGS, of_the_moves, of_the_players
from narrator.language.by_example.repertoire import Repertoire
from narrator.language.by_example.sentences import Sentence
from narrator.messages import Act
from training.by_example.episodes import STAND_INS
from training.labels import UNKNOWN

_FEWEST_EXAMPLES, _OWN_EXAMPLES, _TURNS_IN_MIND = 3, 10, 5
_LEFT_OUT = 0.7


@dataclass(frozen=True)
class Step:
    sentence: Sentence
    seen: dict
    about: list
    acts: list
    settles: list
    tags: list
    roles: list


def _step(turn, names, repertoire, players):
    about = [names.index(name) if name in names else len(names) for name in turn.about]
    # A move that this table does not have is mere talk, and what it does is moot.
    foreign = any(name not in (*names, "talk") for name in turn.about)
    return Step(
        turn.sentence,
        turn.seen
        | of_the_moves(repertoire, turn.sentence)
        | of_the_players(players, turn.speaker, turn.named),
        about,
        [] if foreign else [[*Act].index(act) for act in turn.acts],
        [] if foreign else [*map(int, turn.settles)],
        [UNKNOWN] * len(turn.tags) if foreign else turn.tags,
        [
            [*players, None].index(turn.people[slot])
            if slot in turn.people and not foreign
            else UNKNOWN
            for slot in TAGS[1:]
        ],
    )


def steps_of(turns, moves, talk, players):
    repertoire = Repertoire([*moves.values()], talk)
    known = (_with_the_known(turns[: at + 1]) for at in range(len(turns)))
    return [_step(turn, [*moves], repertoire, [*players]) for turn in known]


def _with_the_known(turns):
    """Nobody can be expected to know the other person before she has been named or has spoken."""
    turn = turns[-1]
    lately = turns[-_TURNS_IN_MIND:]
    in_mind = {name for t in lately for names in t.named for name in names}
    in_mind |= {t.speaker for t in lately[-3:]}
    if "other" in turn.people and turn.people["other"] not in in_mind:
        return replace(turn, people=turn.people | {"other": None})
    return turn


def thinned(moves, random):
    """As a lazier author might have written it, or as a house rule or two."""
    kept = random.sample([*moves], random.choice([1, 2, *[len(moves) - 1] * 2, *[len(moves)] * 3]))

    def fewer(examples):
        count = random.randint(min(_FEWEST_EXAMPLES, len(examples)), len(examples))
        return tuple(random.sample(examples, count))

    return {name: replace(moves[name], examples=fewer(moves[name].examples)) for name in kept}


def with_own_examples(steps, own, moves, talk, random):
    """Some are said amid the talk, most of them as if the file did not have them."""
    nothing, seats = [len(moves)], len(steps[0].seen["speaks"])
    idle = [n for n, pair in enumerate(pairwise(steps), 1) if all(s.about == nothing for s in pair)]
    own = [(source, turn) for source, turn in own if turn.about[0] in moves]
    count, steps = min(_OWN_EXAMPLES, len(idle), len(own)), [*steps]
    places = sorted(random.sample(idle, count), reverse=True)
    for at, (source, turn) in zip(places, random.sample(own, count), strict=True):
        name, players = turn.about[0], random.sample([*STAND_INS, *[""] * (seats - 3)], seats)
        rest = tuple(each for each in moves[name].examples if each.stems != source.stems)
        left_out = rest and random.random() < _LEFT_OUT
        shown = moves | {name: replace(moves[name], examples=rest)} if left_out else moves
        steps[at:at] = steps_of([turn], shown, talk, players)
    return steps


def tensors_of(steps):
    axes = {
        "words": 0,
        "turns": 0,
        "word_likeness": 1,
        "turn_likeness": 1,
        "centres": 1,
        "speaks": 1,
        "mentions": 1,
    }
    joined = {
        name: torch.from_numpy(np.concatenate([step.seen[name] for step in steps], axis)).float()
        for name, axis in axes.items()
    }
    lengths = torch.tensor([len(step.tags) for step in steps])
    return joined | {"owners": torch.eye(len(steps)).repeat_interleave(lengths, dim=1)}
