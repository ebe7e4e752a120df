"""A game's history, as chapters of what is worth retelling."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import accumulate, pairwise

from narrator.games.catalogue import game_of
from narrator.messages import Line
from narrator.narration.teller import Teller
from narrator.rules.beats import Beat, beat
from narrator.rules.table import SceneSet
from narrator.storage.history import History


@dataclass
class Chapter:
    number: int = 0
    """0 for what came before the first scene."""
    place: str = ""
    opening: Beat | None = None
    beats: list[Beat] = field(default_factory=list)


def sentence(told: Beat, teller: Teller) -> Line | None:
    """With no line for the chronicle, the one for an undo serves. An empty one is left out."""
    for prefix in ("chronicle_", "past_"):
        if key := teller.find(prefix + told.line.key):
            return Line(prefix + told.line.key, told.line.values) if teller.has_words(key) else None
    return None


def chapters(history: History, teller: Teller, latest: int | None = None) -> list[Chapter]:
    """Given `latest`, only so many moves are retold, though every scene has its chapter."""
    now, steps = history.world, history.steps
    tales = {kind: tale for rules in game_of(now).rules for kind, tale in rules.tales.items()}
    first = 0 if latest is None else len(steps) - latest
    found = [Chapter()]
    for number, (before, step) in enumerate(pairwise(steps), 1):
        if number < first and not any(isinstance(event, SceneSet) for event in step.events):
            continue
        # Lazy, and zipped after the events, so the world after the last one is never made.
        worlds = accumulate(step.events, lambda then, e: e.evolve(then), initial=before.world)
        for event, then in zip(step.events, worlds, strict=False):
            tale = tales.get(type(event))
            told = tale(event, then, now) if tale else beat(event, now)
            if isinstance(event, SceneSet):
                found.append(Chapter(event.number, event.place, told))
            elif told and sentence(told, teller):
                found[-1].beats.append(told)
    return found


def weightiest(beats: Sequence[Beat], most: int) -> list[Beat]:
    """In the order that they happened. Of equals, the later."""
    ranked = sorted(range(len(beats)), key=lambda n: (beats[n].weight, n))
    return [beats[n] for n in sorted(ranked[-most:]) if beats[n].weight]
