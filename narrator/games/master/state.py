"""The minions' standing, the pending conflict and the Endgame."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from narrator.rules.fields import Field
from narrator.rules.phases import Phases
from narrator.rules.table import Table, with_detail
from narrator.rules.world import Event, Id, World, without

MASTER_NAME = Field("master.name", of="table", default="the Master", names="villain", early=True)
FEAR = Field("master.fear", "number", "table", 4, least=1)
REASON = Field("reason", "number", "table", 3, least=1)
SELF_LOATHING = Field("self_loathing", "number", default=2, shares=("weariness", 3))
WEARINESS = Field("weariness", "number", default=1, shares=("self_loathing", 3))
CONNECTIONS = Field("connections", "texts", default=(), names="extra", early=True)
GENTLE_ENDINGS = Field("gentle_endings", "truth", "switch", False)
PORTRAIT = (Field("more_than_human"), Field("less_than_human"), CONNECTIONS)
FIELDS = (
    MASTER_NAME,
    Field("master.needs", of="table"),
    Field("master.wants", of="table"),
    FEAR,
    Field("town", of="table"),
    REASON,
    SELF_LOATHING,
    WEARINESS,
    *PORTRAIT,
    GENTLE_ENDINGS,
)
STARTING_POINTS = 3

STORY = Phases(
    ("command", "servitude", "="),
    ("declare", ("servitude", "endgame"), "="),
    ("rebel", "servitude", "endgame"),
    ("confront", "endgame", "="),
    ("slay", "endgame", "epilogues"),
    ("epilogue", "epilogues", "="),
)
CONFLICT = Phases(
    ("prepare", "pending", "="),
    ("settle", "pending", "no_conflict"),
)
MINION = Phases(("aid", "free", "="), stuck="captive")


@dataclass(frozen=True)
class Side:
    who: Id | None
    """None for the Master or the town."""
    helpers: tuple[Id, ...] = ()
    bonus: str = ""
    trait: str = ""
    throws: int = 1
    keeps_best: bool = True
    total: int | None = None
    """What its own dice came to, while the other side's are awaited."""


@dataclass(frozen=True)
class Conflict:
    matter: str
    """resist, overture, violence, villainy or final."""
    who: Id
    sides: tuple[Side, Side]
    connection: str
    """Of an overture. For violence or villainy, any victim among the townsfolk."""

    def side_of(self, who: Id) -> int | None:
        return next(
            (n for n, side in enumerate(self.sides) if who in (side.who, *side.helpers)), None
        )


@dataclass(frozen=True)
class Household:
    love: Mapping[tuple[Id, str], int] = field(default_factory=dict)
    conflict: Conflict | None = None
    rolled_in_scene: int = 0
    commanded: frozenset[Id] = frozenset()
    bound: frozenset[Id] = frozenset()
    captive: frozenset[Id] = frozenset()
    horror_due: frozenset[Id] = frozenset()
    in_captivity: frozenset[Id] = frozenset()
    """Captives whose scene of captivity this is."""
    story: str = "servitude"
    rebel: Id | None = None
    awaited: frozenset[Id] = frozenset()
    """Minions who must have a scene before the rebel rolls."""
    epilogues: Mapping[Id, str] = field(default_factory=dict)
    narrated: frozenset[Id] = frozenset()
    """Minions whose epilogue has been told."""
    tasks: Mapping[Id, str] = field(default_factory=dict)
    """The last command to each, whatever came of it."""
    last_roll: "ConflictSettled | None" = None


@dataclass(frozen=True)
class Minion:
    self_loathing: int
    weariness: int
    love: int


def minion(world: World, who: Id) -> Minion:
    details, love = world[Table].cast[who].details, world[Household].love
    loathing, weariness = details.get(SELF_LOATHING.name), details.get(WEARINESS.name)
    if loathing is None:  # one given alone implies the other
        loathing = (
            SELF_LOATHING.default if weariness is None else max(0, STARTING_POINTS - weariness)
        )
    if weariness is None:
        weariness = max(0, STARTING_POINTS - loathing)
    connections = ("", *details.get(CONNECTIONS.name, ()))
    return Minion(loathing, weariness, sum(love.get((who, name), 0) for name in connections))


def _with_side(world: World, number: int, **changes: Any) -> World:
    conflict = world[Household].conflict
    assert conflict
    sides = [
        replace(side, **changes) if n == number else side for n, side in enumerate(conflict.sides)
    ]
    return world.change(Household, conflict=replace(conflict, sides=(sides[0], sides[1])))


class StandingChanged(Event, kind="standing_changed"):
    """A minion enters or leaves one of the household's sets, such as `captive`."""

    told_by = ("standing", "holds")
    who: Id
    standing: str
    holds: bool

    def evolve(self, world: World) -> World:
        members = getattr(world[Household], self.standing)
        changed = members | {self.who} if self.holds else members - {self.who}
        return world.change(Household, **{self.standing: changed})


class TaskGiven(Event, kind="task_given"):
    spoken = ("task",)
    who: Id
    task: str

    def evolve(self, world: World) -> World:
        tasks = {**without(world[Household].tasks, self.who), self.who: self.task}
        return world.change(Household, tasks=tasks)


class AttributesChanged(Event, kind="attributes_changed"):
    who: Id
    self_loathing: int
    weariness: int

    def evolve(self, world: World) -> World:
        world = with_detail(world, self.who, SELF_LOATHING.name, self.self_loathing)
        return with_detail(world, self.who, WEARINESS.name, self.weariness)


class LoveSet(Event, kind="love_set"):
    who: Id
    connection: str
    value: int

    def evolve(self, world: World) -> World:
        love = {**world[Household].love, (self.who, self.connection): self.value}
        return world.change(Household, love=love)


class ConnectionGained(Event, kind="connection_gained"):
    who: Id
    connection: str

    def evolve(self, world: World) -> World:
        known = world[Table].cast[self.who].details.get(CONNECTIONS.name, ())
        return with_detail(world, self.who, CONNECTIONS.name, (*known, self.connection))


class ConnectionLost(Event, kind="connection_lost"):
    who: Id
    connection: str

    def evolve(self, world: World) -> World:
        known = world[Table].cast[self.who].details[CONNECTIONS.name]
        remaining = tuple(name for name in known if name != self.connection)
        world = LoveSet(self.who, self.connection, 0).evolve(world)
        return with_detail(world, self.who, CONNECTIONS.name, remaining)


class ConnectionRenamed(Event, kind="connection_renamed"):
    who: Id
    old: str
    new: str

    def evolve(self, world: World) -> World:
        household, was = world[Household], (self.who, self.old)
        love = without(household.love, was)
        if carried := household.love.get(was):
            love[self.who, self.new] = carried
        conflict = household.conflict
        if conflict and (conflict.who, conflict.connection) == was:
            conflict = replace(conflict, connection=self.new)
        return world.change(Household, love=love, conflict=conflict)


class ConflictDeclared(Event, kind="conflict_declared"):
    told_by = ("matter",)
    matter: str
    who: Id
    against: Id | None
    connection: str

    def evolve(self, world: World) -> World:
        sides = (Side(self.who), Side(self.against))
        return world.change(
            Household, conflict=Conflict(self.matter, self.who, sides, self.connection)
        )


class AidLent(Event, kind="aid_lent"):
    who: Id
    helped: Id

    def evolve(self, world: World) -> World:
        conflict = world[Household].conflict
        assert conflict
        number = conflict.side_of(self.helped) or 0
        return _with_side(world, number, helpers=(*conflict.sides[number].helpers, self.who))


class BonusAwarded(Event, kind="bonus_awarded"):
    side: int
    bonus: str

    def evolve(self, world: World) -> World:
        return _with_side(world, self.side, bonus=self.bonus)


class TraitInvoked(Event, kind="trait_invoked"):
    side: int
    trait: str

    def evolve(self, world: World) -> World:
        return _with_side(world, self.side, trait=self.trait)


class TotalReported(Event, kind="total_reported"):
    side: int
    total: int

    def evolve(self, world: World) -> World:
        return _with_side(world, self.side, total=self.total)


class ThrowsSet(Event, kind="throws_set"):
    """Lets another game have a side's pool thrown several times."""

    side: int
    throws: int
    keeps_best: bool

    def evolve(self, world: World) -> World:
        return _with_side(world, self.side, throws=self.throws, keeps_best=self.keeps_best)


class ConflictCancelled(Event, kind="conflict_cancelled"):
    def evolve(self, world: World) -> World:
        return world.change(Household, conflict=None)


class ConflictSettled(Event, kind="conflict_settled"):
    told_by = ("matter", "result")
    matter: str
    who: Id
    against: Id | None
    result: str
    """win, tie or loss, for `who`."""
    totals: tuple[int, ...]
    faces: tuple[tuple[int, ...], ...]

    def evolve(self, world: World) -> World:
        return world.change(
            Household, conflict=None, rolled_in_scene=world[Table].scene, last_roll=self
        )


class HorrorRevealed(Event, kind="horror_revealed"):
    who: Id

    def evolve(self, world: World) -> World:
        world = world.change(Household, rolled_in_scene=world[Table].scene)
        return StandingChanged(self.who, "horror_due", False).evolve(world)


class EndgameBegan(Event, kind="endgame_began"):
    who: Id

    def evolve(self, world: World) -> World:
        nobody: frozenset[Id] = frozenset()
        return world.change(
            Household, story="endgame", rebel=self.who, commanded=nobody, bound=nobody
        )


class RebelDeparted(Event, kind="rebel_departed"):
    def evolve(self, world: World) -> World:
        return world.change(Household, story="servitude", rebel=None, awaited=frozenset())


class MasterSlain(Event, kind="master_slain"):
    who: Id

    def evolve(self, world: World) -> World:
        return world.change(Household, story="epilogues")


class EpilogueChosen(Event, kind="epilogue_chosen"):
    told_by = ("epilogue",)
    who: Id
    epilogue: str

    def evolve(self, world: World) -> World:
        return world.change(
            Household, epilogues={**world[Household].epilogues, self.who: self.epilogue}
        )
