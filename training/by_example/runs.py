"""Puts turns to a game's moves, as tensors. A game may be shown with fewer moves or examples."""

from dataclasses import dataclass, replace

import numpy as np
import torch

from narrator.language.by_example.inputs import TAGS, of_the_moves, of_the_players
from narrator.language.by_example.repertoire import Repertoire
from narrator.messages import Act
from training.by_example.episodes import STAND_INS
from training.labels import UNKNOWN

_FEWEST_EXAMPLES, _OWN_EXAMPLES, _TURNS_IN_MIND = 3, 6, 5


@dataclass(frozen=True)
class Step:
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
        turn.seen
        | of_the_moves(repertoire, turn.sentence)
        | of_the_players(players, turn.speaker, turn.named),
        about,
        [] if foreign else [[*Act].index(act) for act in turn.acts],
        [] if foreign else [*map(int, turn.settles)],
        [UNKNOWN] * len(turn.tags) if foreign else turn.tags,
        [
            [*players, None].index(turn.people[slot]) if slot in turn.people and not foreign else UNKNOWN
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
    """Some of the file's examples are said amid the talk, each as if the file did not have it."""
    idle = [
        at
        for at in range(1, len(steps))
        if all(s.about == [len(moves)] for s in steps[at - 1 : at + 1])
    ]
    own = [(example, turn) for example, turn in own if turn.about[0] in moves]
    players = [*STAND_INS, *[""] * len(steps[0].seen["speaks"])][: len(steps[0].seen["speaks"])]
    count, steps = min(_OWN_EXAMPLES, len(idle), len(own)), [*steps]
    places = sorted(random.sample(idle, count), reverse=True)
    for at, (said, turn) in zip(places, random.sample(own, count), strict=True):
        shown = moves[turn.about[0]]
        rest = tuple(example for example in shown.examples if example.stems != said.stems)
        if rest:
            without = moves | {turn.about[0]: replace(shown, examples=rest)}
            steps[at:at] = steps_of([turn], without, talk, random.sample(players, len(players)))
    return steps


def tensors_of(steps):
    axes = {
        "words": 0,
        "turns": 0,
        "word_likeness": 1,
        "turn_likeness": 1,
        "speaks": 1,
        "mentions": 1,
    }
    joined = {
        name: torch.from_numpy(np.concatenate([step.seen[name] for step in steps], axis)).float()
        for name, axis in axes.items()
    }
    lengths = torch.tensor([len(step.tags) for step in steps])
    return joined | {"owners": torch.eye(len(steps)).repeat_interleave(lengths, dim=1)}
