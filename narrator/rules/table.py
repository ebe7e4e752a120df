"""The cast and the scenes, and the events that change them."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from narrator.messages import Named
from narrator.rules.fields import Field
from narrator.rules.phases import Phases
from narrator.rules.world import Event, Id, World, without

_IN_PLAY = ("between", "scene")
PLAY = Phases(
    ("choose_game", "setup", "="),
    ("begin", "setup", "between"),
    ("change_cast", ("setup", *_IN_PLAY), "="),
    ("move", _IN_PLAY, "="),
    ("set_scene", _IN_PLAY, "scene"),
    ("end_scene", "scene", "between"),
    ("end_game", _IN_PLAY, "over"),
)


@dataclass(frozen=True)
class Character:
    id: Id
    name: Named
    details: Mapping[str, Any] = field(default_factory=dict)
    gone: bool = False
    away: bool = False
    """For an evening or so. She is still one of the players."""


@dataclass(frozen=True)
class Table:
    game: str = ""
    additions: tuple[str, ...] = ()
    definition: str = ""
    """The game's file as JSON or, for a built-in game, any house rules."""
    phase: str = "setup"
    cast: Mapping[Id, Character] = field(default_factory=dict)
    details: Mapping[str, Any] = field(default_factory=dict)
    order: tuple[Id, ...] = ()
    """Whose scene comes next, and after that. Taking a scene sends you to the back."""
    scene: int = 0
    scene_of: Id | None = None
    present: tuple[Id, ...] = ()
    extras: tuple[str, ...] = ()
    """Those in the scene whom the GM plays."""
    place: str = ""
    """Of this scene, or of the last."""
    met: tuple[str, ...] = ()
    """Extras whose names were first heard in a scene's cast."""
    casts: tuple[frozenset[str], ...] = ()
    """Everyone who came into each scene: a player's id, or an extra's name."""
    chances: Mapping[str, int] = field(default_factory=dict)
    still_to_ask: bool = False
    """Play began on names alone, so a blank detail is asked for when it is first needed."""
    asked: frozenset[tuple[Id, str]] = frozenset()

    @property
    def players(self) -> list[Character]:
        return [character for character in self.cast.values() if not character.gone]

    @property
    def attending(self) -> list[Character]:
        return [character for character in self.players if not character.away]

    @property
    def absent(self) -> list[Character]:
        return [character for character in self.players if character.away]

    @property
    def names(self) -> list[Named]:
        return [character.name for character in self.players]

    @property
    def in_scene(self) -> list[Named]:
        return [*map(self.name, self.present), *map(Named, self.extras)]

    def named(self, name: str) -> Character | None:
        return next((c for c in self.players if c.name.casefold() == name.casefold()), None)

    def name(self, who: Id) -> Named:
        return self.cast[who].name

    def scenes_with(self, *people: str) -> int:
        return sum(cast >= {*people} for cast in self.casts)

    def setting(self, known: Field) -> Any:
        return self.details.get(known.name, known.default)

    def sent_to_back(self, who: Id) -> tuple[Id, ...]:
        """Anyone who is away stays behind all who are here, so her turn never comes."""
        order = (*(other for other in self.order if other != who), who)
        return tuple(sorted(order, key=lambda one: self.cast[one].away))


def _with_character(world: World, who: Id, **changes: Any) -> World:
    cast = world[Table].cast
    return world.change(Table, cast={**cast, who: replace(cast[who], **changes)})


def with_detail(world: World, who: Id | None, name: str, value: Any) -> World:
    """A value of None takes the detail away."""
    old = world[Table].details if who is None else world[Table].cast[who].details
    details = without(old, name) if value is None else {**old, name: value}
    if who is None:
        return world.change(Table, details=details)
    return _with_character(world, who, details=details)


class GameChosen(Event, kind="game_chosen"):
    game: str
    additions: tuple[str, ...]

    def evolve(self, world: World) -> World:
        kept = world[Table].definition if self.game == world[Table].game else ""
        return world.change(Table, game=self.game, additions=self.additions, definition=kept)


class GameDefined(Event, kind="game_defined"):
    definition: str

    def evolve(self, world: World) -> World:
        return world.change(Table, definition=self.definition)


class CharacterJoined(Event, kind="character_joined"):
    """Also the return of one who left."""

    who: Id
    name: str

    def evolve(self, world: World) -> World:
        table = world[Table]
        known = table.cast.get(self.who) or Character(self.who, Named(self.name))
        cast = {**table.cast, self.who: replace(known, gone=False, away=False)}
        world = world.change(Table, cast=cast)
        return world.change(Table, order=world[Table].sent_to_back(self.who))


class CharacterLeft(Event, kind="character_left"):
    who: Id

    def evolve(self, world: World) -> World:
        table = world[Table]
        present = tuple(other for other in table.present if other != self.who)
        order = tuple(other for other in table.order if other != self.who)
        world = world.change(Table, order=order, present=present)
        return _with_character(world, self.who, gone=True)


class WentAway(Event, kind="went_away"):
    who: Id

    def evolve(self, world: World) -> World:
        world = _with_character(world, self.who, away=True)
        table = world[Table]
        present = tuple(other for other in table.present if other != self.who)
        return world.change(Table, order=table.sent_to_back(self.who), present=present)


class CameBack(Event, kind="came_back"):
    who: Id

    def evolve(self, world: World) -> World:
        world = _with_character(world, self.who, away=False)
        return world.change(Table, order=world[Table].sent_to_back(self.who))


class Renamed(Event, kind="renamed"):
    who: Id
    name: str

    def evolve(self, world: World) -> World:
        return _with_character(world, self.who, name=Named(self.name))


class DetailSet(Event, kind="detail_set"):
    who: Id | None
    field: str
    value: Any

    def evolve(self, world: World) -> World:
        return with_detail(world, self.who, self.field, self.value)


class PlayBegan(Event, kind="play_began"):
    by_voice: bool = False

    def evolve(self, world: World) -> World:
        return world.change(Table, phase="between", still_to_ask=self.by_voice)


class DetailAsked(Event, kind="detail_asked"):
    who: Id
    field: str

    def evolve(self, world: World) -> World:
        return world.change(Table, asked=world[Table].asked | {(self.who, self.field)})


class ExtrasMet(Event, kind="extras_met"):
    names: tuple[str, ...]

    def evolve(self, world: World) -> World:
        return world.change(Table, met=(*world[Table].met, *self.names))


class ExtraRenamed(Event, kind="extra_renamed"):
    """One whom a sheet names has a new name there. A game moves what it keeps under the old."""

    who: Id | None
    old: str
    new: str
    everywhere: bool

    def evolve(self, world: World) -> World:
        if not self.everywhere:
            return world
        table, renamed = world[Table], {self.old: self.new}
        return world.change(
            Table,
            extras=tuple(renamed.get(name, name) for name in table.extras),
            casts=tuple(frozenset(renamed.get(one, one) for one in cast) for cast in table.casts),
        )


class SceneSet(Event, kind="scene_set"):
    spoken = ("place",)
    number: int
    who: Id
    present: tuple[Id, ...]
    extras: tuple[str, ...] = ()
    place: str = ""

    def evolve(self, world: World) -> World:
        order = world[Table].sent_to_back(self.who)
        return world.change(
            Table,
            casts=(*world[Table].casts, frozenset((*self.present, *self.extras))),
            phase="scene",
            scene=self.number,
            scene_of=self.who,
            present=self.present,
            extras=self.extras,
            place=self.place,
            order=order,
        )


class SceneEntered(Event, kind="scene_entered"):
    who: Id | None
    """None for an extra."""
    name: str

    def evolve(self, world: World) -> World:
        table = world[Table]
        cast = table.casts[-1] | {self.who or self.name}
        world = world.change(Table, casts=(*table.casts[:-1], cast))
        if self.who:
            return world.change(Table, present=(*table.present, self.who))
        return world.change(Table, extras=(*table.extras, self.name))


class SceneLeft(Event, kind="scene_left"):
    who: Id | None
    name: str

    def evolve(self, world: World) -> World:
        table = world[Table]
        present = tuple(other for other in table.present if other != self.who)
        extras = tuple(other for other in table.extras if other != self.name)
        return world.change(Table, present=present, extras=extras)


class SceneEnded(Event, kind="scene_ended"):
    def evolve(self, world: World) -> World:
        return world.change(Table, phase="between", scene_of=None, present=(), extras=())


class TurnSkipped(Event, kind="turn_skipped"):
    who: Id

    def evolve(self, world: World) -> World:
        return world.change(Table, order=world[Table].sent_to_back(self.who))


class GameEnded(Event, kind="game_ended"):
    def evolve(self, world: World) -> World:
        return world.change(Table, phase="over", scene_of=None, present=(), extras=())


class PassageAdded(Event, kind="passage_added"):
    """Words were put in the chronicle. Like any narration, they are saved beside the event."""


class ChanceUsed(Event, kind="chance_used"):
    purpose: str

    def evolve(self, world: World) -> World:
        chances = world[Table].chances
        return world.change(
            Table, chances={**chances, self.purpose: chances.get(self.purpose, 0) + 1}
        )


class DiceRolled(Event, kind="dice_rolled"):
    sides: int
    faces: tuple[int, ...]

    def evolve(self, world: World) -> World:
        return world.change(LastDice, faces=self.faces)


@dataclass(frozen=True)
class LastDice:
    faces: tuple[int, ...] = ()
