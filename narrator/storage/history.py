"""The moves that stand, folded from a journal's entries."""

import json
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from narrator.games.catalogue import game_of
from narrator.messages import Line
from narrator.rules.turn import told
from narrator.rules.world import Event, Id, World
from narrator.storage.saves import DamagedSaveError, Entry, Saved


@dataclass(frozen=True)
class Passage:
    """Some of the story, in the words of whoever told it."""

    who: Id | None
    """A character or the GM. None for an unknown voice."""
    text: str
    epilogue: bool = False


@dataclass(frozen=True)
class Step:
    events: Sequence[Event]
    world: World
    answered: dict[str, Any] | None = None
    move: str = ""
    words: tuple[Passage, ...] = ()
    untold: bool = False
    places: tuple[int, ...] = ()
    """Of its entry in the journal, after any that this one amended."""
    by: str = ""

    @property
    def wordless(self) -> "Step":
        """Without anything that a player put into words."""
        events = [e.reworded(**dict.fromkeys(e.spoken, "")) for e in self.events]
        return (
            self
            if (events, ()) == (self.events, self.words)
            else replace(self, events=events, words=(), answered=None)
        )

    def recalled(self, prefix: str) -> Iterator[Line]:
        for event in self.events:
            variant = "".join(f".{getattr(event, name)}".lower() for name in event.told_by)
            yield Line(f"{prefix}{event.kind}{variant}", told(event, self.world))


class History:
    def __init__(self, saved: Saved, path: Path) -> None:
        self.steps: list[Step] = []
        """The first is the set-up, which cannot be undone."""
        self.undone: list[Step] = []
        self.made: Counter[str] = Counter()
        """How often each command is among the steps."""
        self._entries: list[Entry] = []
        self._lasting = World()
        try:
            for entry in saved.entries:
                self.add(entry)
            game_of(self.world)
        except (LookupError, TypeError, ValueError, AttributeError, AssertionError) as error:
            raise DamagedSaveError(path, ValueError(f"cannot replay it: {error!r}")) from error

    @property
    def world(self) -> World:
        return self._with_lasting(self.steps[-1].world if self.steps else World())

    @property
    def before_the_last_move(self) -> World:
        return self._with_lasting(self.steps[-2].world)

    def _with_lasting(self, world: World) -> World:
        return World({**world.parts, **self._lasting.parts}) if self._lasting.parts else world

    def add(self, entry: Entry) -> None:
        if entry.kind == "undo":
            self.undone.append(self.steps.pop())
            self.made[self.undone[-1].move] -= 1
        elif entry.kind == "redo":
            self.steps.append(self.undone.pop())
            self.made[self.steps[-1].move] += 1
        elif entry.kind == "lasting":
            for stored in entry.events:
                self._lasting = Event.from_json(stored).evolve(self._lasting)
        else:
            places = (
                *(self.steps.pop().places if entry.kind == "amend" else ()),
                len(self._entries),
            )
            events = [Event.from_json(stored) for stored in entry.events]
            words = tuple(Passage(**stored) for stored in entry.words)
            world = _after(self.world, events)
            self.steps.append(
                Step(
                    events, world, entry.answered, entry.move, words, entry.untold, places, entry.by
                )
            )
            self.undone.clear()
            self.made[entry.move] += entry.kind == "move"
        self._entries.append(entry)

    def entries_for(self, step: Step) -> dict[int, Entry]:
        """What must be rewritten for the journal to hold the step so, and no earlier wording."""
        *amended, own = step.places
        entries = {place: _wordless(self._entries[place]) for place in amended}
        entries[own] = replace(
            self._entries[own],
            events=[event.to_json() for event in step.events],
            answered=step.answered,
            words=[vars(passage) for passage in step.words],
            untold=step.untold,
        )
        return {place: new for place, new in entries.items() if _differs(new, self._entries[place])}

    def rewritten(self, entries: Mapping[int, Entry]) -> None:
        for place, entry in entries.items():
            self._entries[place] = entry

    def reword(self, number: int, step: Step) -> None:
        """An event's words are also in every later world."""
        same, self.steps[number] = step.events == self.steps[number].events, step
        for later in () if same else range(number, len(self.steps)):
            world = _after(self.steps[later - 1].world, self.steps[later].events)
            self.steps[later] = replace(self.steps[later], world=world)


def _after(world: World, events: Sequence[Event]) -> World:
    for event in events:
        world = event.evolve(world)
    return world


def _wordless(entry: Entry) -> Entry:
    events = [e | dict.fromkeys(Event.by_kind[e["event"]].spoken, "") for e in entry.events]
    return replace(entry, events=events, answered=None, words=[])


def _differs(one: Entry, other: Entry) -> bool:
    """A tuple is read back as a list."""
    return json.dumps(vars(one), sort_keys=True) != json.dumps(vars(other), sort_keys=True)
