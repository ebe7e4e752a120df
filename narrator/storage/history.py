"""The moves that stand, folded from a journal's entries."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from narrator.games.catalogue import game_of
from narrator.messages import Line
from narrator.rules.turn import told
from narrator.rules.world import Event, World
from narrator.storage.saves import DamagedSaveError, Entry, Saved


@dataclass(frozen=True)
class Step:
    events: Sequence[Event]
    world: World
    answered: dict[str, Any] | None = None

    def recalled(self, prefix: str) -> Iterator[Line]:
        for event in self.events:
            variant = "".join(f".{getattr(event, name)}".lower() for name in event.told_by)
            yield Line(f"{prefix}{event.kind}{variant}", told(event, self.world))


class History:
    def __init__(self, saved: Saved, path: Path) -> None:
        self.steps: list[Step] = []
        """The first is the set-up, which cannot be undone."""
        self.undone: list[Step] = []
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
        elif entry.kind == "redo":
            self.steps.append(self.undone.pop())
        elif entry.kind == "lasting":
            for stored in entry.events:
                self._lasting = Event.from_json(stored).evolve(self._lasting)
        else:
            if entry.kind == "amend":
                self.steps.pop()
            events = [Event.from_json(stored) for stored in entry.events]
            world = self.world
            for event in events:
                world = event.evolve(world)
            self.steps.append(Step(events, world, entry.answered))
            self.undone.clear()
