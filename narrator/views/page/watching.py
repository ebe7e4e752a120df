"""Notes which parts of the world a rule reads, so that its answer can stand until one changes."""

from dataclasses import dataclass, field
from typing import Any, TypeVar

from narrator.rules.world import World

Part = TypeVar("Part")


@dataclass(frozen=True)
class Watched(World):
    read: set[type] = field(default_factory=set)
    """It is shared with every world that is made from this one."""

    def __getitem__(self, kind: type[Part]) -> Part:
        self.read.add(kind)
        part: Part = self.parts.get(kind) or kind()
        return part

    def change(self, kind: type, **changes: Any) -> World:
        return Watched(super().change(kind, **changes).parts, self.read)

    def reads_the_same_as(self, other: World) -> bool:
        return all(self.parts.get(kind) is other.parts.get(kind) for kind in self.read)
