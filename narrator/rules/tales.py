"""How the events of any table are retold."""

import re

from narrator.grammar.fitting import as_a_place
from narrator.grammar.phrasing import as_whereabouts, is_statement
from narrator.messages import Named
from narrator.rules.answering import in_prose
from narrator.rules.beats import Beat, Tales, Weight, beat
from narrator.rules.notes import Notebook, NoteKept
from narrator.rules.table import (
    CharacterJoined,
    CharacterLeft,
    GameEnded,
    SceneEntered,
    SceneLeft,
    SceneSet,
    Table,
)
from narrator.rules.world import Event, World


def place_of(event: SceneSet) -> str:
    """A reader cannot know whose "my garden" is."""
    return re.sub(r"(?i)\b(?:my|our|your) (?!\w+['’]s)", "the ", as_a_place(event.place))


def _scene(event: SceneSet, then: World, now: World) -> Beat | None:
    cast = [*map(now[Table].name, event.present), *map(Named, event.extras)]
    place = place_of(event)
    where = place and as_whereabouts(place)
    variant = "placed" if where else "alone" if len(cast) == 1 else ""
    return beat(event, now, variant, Weight.ASIDE, present=cast, where=where) if cast else None


def _coming_or_going(event: SceneEntered | SceneLeft, then: World, now: World) -> Beat:
    who = now[Table].name(event.who) if event.who else Named(event.name)
    return beat(event, now, weight=Weight.ASIDE, who=who)


def _joining_or_leaving(event: Event, then: World, now: World) -> Beat | None:
    return None if then[Table].phase == "setup" else beat(event, now)


def _note(event: NoteKept, then: World, now: World) -> Beat | None:
    """Told where it was first made, in the words that it has now."""
    kept = next((note for note in now[Notebook].notes if note.number == event.number), None)
    if not kept or event.number <= then[Notebook].written:
        return None
    text = in_prose(now, kept.text)
    return beat(event, now, "" if is_statement(text) else "fragment", Weight.NOTABLE, text=text)


TALES: Tales = {
    SceneSet: _scene,
    SceneEntered: _coming_or_going,
    SceneLeft: _coming_or_going,
    CharacterJoined: _joining_or_leaving,
    CharacterLeft: _joining_or_leaving,
    NoteKept: _note,
    GameEnded: lambda event, then, now: None,
}
