"""A game's whole state, and the events that are the only way to change it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any, ClassVar, NewType, Self, TypeVar, dataclass_transform

Id = NewType("Id", str)
"""A character, whatever she is called today."""

Part = TypeVar("Part")


@dataclass(frozen=True)
class World:
    """One frozen dataclass for each set of rules in play, found by its class."""

    parts: Mapping[type, Any] = field(default_factory=dict)

    def __getitem__(self, kind: type[Part]) -> Part:
        part: Part = self.parts.get(kind) or kind()
        return part

    def change(self, kind: type, **changes: Any) -> "World":
        # Resuming a game is mostly this, and `replace` is several times slower.
        new: Any = object.__new__(kind)
        vars(new).update(vars(self[kind]), **changes)
        assert len(vars(new)) == len(new.__match_args__), "a part holds only its fields"
        return World({**self.parts, kind: new})


@dataclass_transform(frozen_default=True)
class Event:
    """Something that happened. Its kind and field names are part of the save format."""

    kind: ClassVar[str]
    told_by: ClassVar[tuple[str, ...]] = ()
    """The fields whose values choose the line that recalls it."""
    lasting: ClassVar[bool] = False
    """Undo passes it by. It may touch only parts of the world that no other kind of event does."""
    spoken: ClassVar[tuple[str, ...]] = ()
    """The fields that hold a player's own words. It must still replay with them emptied."""
    by_kind: ClassVar[dict[str, type["Event"]]] = {}

    def __init_subclass__(cls, kind: str) -> None:
        assert kind not in Event.by_kind
        cls.kind = kind
        Event.by_kind[kind] = dataclass(frozen=True)(cls)

    def evolve(self, world: World) -> World:
        return world

    def reworded(self, **words: str) -> Self:
        return replace(self, **words)  # type: ignore[type-var]

    def to_json(self) -> dict[str, Any]:
        return {"event": self.kind, **vars(self)}

    @staticmethod
    def from_json(stored: Mapping[str, Any]) -> "Event":
        values = {name: _frozen(value) for name, value in stored.items() if name != "event"}
        return Event.by_kind[stored["event"]](**values)

    def character_fields(self) -> set[str]:
        declared = fields(self)  # type: ignore[arg-type]
        return {f.name for f in declared if f.type in (Id, Id | None, tuple[Id, ...])}


def _frozen(value: Any) -> Any:
    return tuple(map(_frozen, value)) if isinstance(value, list) else value


Key = TypeVar("Key")
Value = TypeVar("Value")


def without(mapping: Mapping[Key, Value], key: Key) -> dict[Key, Value]:
    return {other: value for other, value in mapping.items() if other != key}


def tallied(counts: Mapping[Key, int], key: Key) -> dict[Key, int]:
    """With one more of `key`, which comes last. Undo keeps every world, so a log is quadratic."""
    return {**without(counts, key), key: counts.get(key, 0) + 1}
