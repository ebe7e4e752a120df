"""A game's history, as chapters of what is worth retelling."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate, pairwise

from narrator.games.catalogue import game_of
from narrator.grammar.fitting import as_quotation
from narrator.grammar.meanings import stems
from narrator.messages import GM, Line, line
from narrator.narration.teller import Teller
from narrator.rules.beats import Beat, Weight, beat
from narrator.rules.table import SceneSet, Table
from narrator.rules.tales import place_of
from narrator.rules.world import Id
from narrator.storage.history import History


@dataclass
class Chapter:
    number: int = 0
    """0 for what came before the first scene."""
    place: str = ""
    opening: Beat | None = None
    beats: list[Beat] = field(default_factory=list)


def sentence(told: Beat, teller: Teller) -> Line | None:
    """With no line for the chronicle, the one for an undo serves. An empty one is left out.

    Before a player's own words a plainer line is used, which invents nothing that they could belie.
    """
    narrated, own = stems(" ".join(text for _, text in told.words)), stems(told.spoken)
    plainly = told.words and 2 * len(own & narrated) >= len(own)
    for prefix in ("worded_", "chronicle_", "past_")[not plainly :]:
        if key := teller.find(prefix + told.line.key):
            return Line(prefix + told.line.key, told.line.values) if teller.has_words(key) else None
    return None


def quoted(who: Id | None, text: str, table: Table) -> Line:
    name = table.name(who) if who and who in table.cast else None
    key = "quote" if name else "quote.gm" if who == GM else "quote.unnamed"
    return line(key, who=name, words=as_quotation(text))


def chapters(history: History, teller: Teller, latest: int | None = None) -> list[Chapter]:
    """Given `latest`, only so many moves are retold, though every scene has its chapter."""
    now, steps = history.world, history.steps
    tales = {kind: tale for rules in game_of(now).rules for kind, tale in rules.tales.items()}
    first = 0 if latest is None else len(steps) - latest
    found = [Chapter()]
    for number, (before, step) in enumerate(pairwise(steps), 1):
        if number < first and not any(isinstance(event, SceneSet) for event in step.events):
            continue
        words = tuple((p.who, p.text) for p in step.words if not p.epilogue)
        # Lazy, and zipped after the events, so the world after the last one is never made.
        worlds = accumulate(step.events, lambda then, e: e.evolve(then), initial=before.world)
        for event, then in zip(step.events, worlds, strict=False):
            tale = tales.get(type(event))
            told = tale(event, then, now) if tale else beat(event, now)
            if isinstance(event, SceneSet):
                found.append(Chapter(event.number, place_of(event), told))
            elif told and not step.untold:
                worded = replace(told, words=words if told.weight else ())
                if sentence(worded, teller):
                    found[-1].beats.append(worded)
                    words = words[len(worded.words) :]
        if words:
            weight = Weight.ASIDE if step.move == "set_scene" else Weight.NOTABLE
            found[-1].beats.append(Beat(Line("passage_added"), weight, words))
    return found


def epilogue(history: History, who: Id) -> str:
    told = (passage for step in history.steps for passage in step.words)
    return " ".join(passage.text for passage in told if passage.epilogue and passage.who == who)


def weightiest(beats: Sequence[Beat], most: int) -> list[Beat]:
    """In the order that they happened. Of equals, one in a player's words, and then the later."""
    ranked = sorted(range(len(beats)), key=lambda n: (beats[n].weight, bool(beats[n].words), n))
    return [beats[n] for n in sorted(ranked[-most:]) if beats[n].weight]
