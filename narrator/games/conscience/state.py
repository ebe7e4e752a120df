"""The bags, the draws that are still open, and the blind contest."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from narrator import limits
from narrator.games.conscience.chance import BLACK, WHITE, Bag, TaskDie, opposite
from narrator.rules.fields import Field
from narrator.rules.phases import Phases
from narrator.rules.table import LastDice, Table
from narrator.rules.world import Event, Id, World, tallied, without


class _Die(Field):
    def accept(self, value: Any) -> Any:
        """ "d20" is as good as 20."""
        return super().accept(re.sub(r"(?i)^1?d ?", "", str(value)))


TASK_DIE = _Die("task_die", "number", "switch", 6, least=2, most=limits.SIDES)
SUCCESS_ON = Field("success_on", "number", "switch", least=2, most=limits.SIDES)
START_TOKENS = Field("start_tokens", "number", "switch", 6, most=50)
GUT_ROLLS = Field("gut_rolls", "choice", "switch", "n_plus_1", choices=("n_plus_1", "n"))
STAKE_PURSE = Field("stake_purse", "number", "switch", 24, most=1000)
AUTO_TOKENS = Field("auto_tokens", "truth", "switch", False)
FIELDS = (
    Field("noble_aspiration", early=True, asked_with="dark_desire"),
    Field("dark_desire", early=True),
    START_TOKENS,
    GUT_ROLLS,
    TASK_DIE,
    SUCCESS_ON,
    STAKE_PURSE,
    AUTO_TOKENS,
)
MOTIVES = {WHITE: "noble_aspiration", BLACK: "dark_desire"}
HIGHEST_STAKE = 12

DRAW = Phases(
    ("draw", ("no_draw", "answered"), "drawn"),
    ("answer_gut", "drawn", "answered"),
    ("commit", "drawn", "committed"),  # to another game's roll, which then answers it
    ("spend", "committed", "answered"),
    ("settle_tokens", "answered", "no_draw"),
)
CONTEST = Phases(
    ("open_contest", ("no_contest", "staking"), "staking"),
    ("stake", "staking", "="),
    ("cancel_contest", "staking", "no_contest"),
)


@dataclass(frozen=True)
class Gut:
    colour: str
    run: int
    phase: str = "drawn"
    scene: int = 0
    """When it last moved on. Its question is not asked in a later scene."""
    faces: tuple[int, ...] = ()
    """Her own dice, if she gave them before she chose."""


@dataclass(frozen=True)
class Conscience:
    bags: Mapping[Id, Bag] = field(default_factory=dict)
    guts: Mapping[Id, Gut] = field(default_factory=dict)
    """Oldest first. The drawn tokens count as in the bag until they are discarded."""
    used_this_scene: frozenset[tuple[str, str]] = frozenset()
    sides: tuple[Id, ...] = ()
    """The white side and the black side of an open contest. Either may be the GM."""
    stakes: Mapping[Id, int] = field(default_factory=dict)
    spent: Mapping[Id, int] = field(default_factory=dict)
    last_draw: tuple[Id, str, int] | None = None
    draws: Mapping[Id, Gut] = field(default_factory=dict)
    """Each one's latest from her own bag."""
    last_contest: "ContestWon | None" = None
    deeds: Mapping[tuple[Id, str], int] = field(default_factory=dict)
    """How many choices of each colour were made in the open."""

    def phase(self, who: Id) -> str:
        return self.guts[who].phase if who in self.guts else "no_draw"


def bag_of(world: World, who: Id) -> Bag:
    start = world[Table].setting(START_TOKENS)
    return world[Conscience].bags.get(who, Bag(start, start))


def task_die(world: World) -> TaskDie:
    return TaskDie.of(world[Table].setting(TASK_DIE), world[Table].setting(SUCCESS_ON))


def throws_for(world: World, run: int) -> int:
    return run if world[Table].setting(GUT_ROLLS) == "n" else run + 1


def purse_of(world: World, who: Id) -> int:
    """An open stake is not yet paid, so this gives none away."""
    return int(world[Table].setting(STAKE_PURSE)) - world[Conscience].spent.get(who, 0)


def stake_cost(stake: int) -> int:
    return stake if stake > 1 else 0


def _add(world: World, who: Id, colour: str, count: int) -> World:
    bag = bag_of(world, who)
    bags = {**world[Conscience].bags, who: bag.plus(colour, max(count, -getattr(bag, colour)))}
    return world.change(Conscience, bags=bags)


def _with_gut(world: World, who: Id, gut: Gut | None) -> World:
    others = without(world[Conscience].guts, who)
    own = {who: replace(gut, scene=world[Table].scene)} if gut else {}
    return world.change(Conscience, guts=others | own)


def _drawn(world: World, who: Id, colour: str, run: int) -> World:
    draws = {**without(world[Conscience].draws, who), who: Gut(colour, run)}
    return world.change(Conscience, last_draw=(who, colour, run), draws=draws)


def _with_deed(world: World, who: Id, colour: str) -> World:
    return world.change(Conscience, deeds=tallied(world[Conscience].deeds, (who, colour)))


class GutDrawn(Event, kind="gut_drawn"):
    who: Id
    colour: str
    run: int

    def evolve(self, world: World) -> World:
        world = _drawn(world, self.who, self.colour, self.run)
        return _with_gut(world, self.who, Gut(self.colour, self.run))


class GutAnswered(Event, kind="gut_answered"):
    told_by = ("followed", "succeeded")
    who: Id
    followed: bool
    faces: tuple[int, ...]
    succeeded: bool

    def evolve(self, world: World) -> World:
        colour = world[Conscience].guts[self.who].colour
        world = _with_deed(world, self.who, colour if self.followed else opposite(colour))
        world = world.change(LastDice, faces=self.faces)
        return GutMovedOn(self.who, "answered").evolve(world)


class DiceReported(Event, kind="dice_reported"):
    who: Id
    faces: tuple[int, ...]

    def evolve(self, world: World) -> World:
        gut = replace(world[Conscience].guts[self.who], faces=self.faces)
        return _with_gut(world, self.who, gut)


class GutMovedOn(Event, kind="gut_moved_on"):
    who: Id
    phase: str

    def evolve(self, world: World) -> World:
        return _with_gut(
            world, self.who, replace(world[Conscience].guts[self.who], phase=self.phase)
        )


class TokensKept(Event, kind="tokens_kept"):
    who: Id

    def evolve(self, world: World) -> World:
        return _with_gut(world, self.who, None)


class TokensDiscarded(Event, kind="tokens_discarded"):
    who: Id
    colour: str
    count: int

    def evolve(self, world: World) -> World:
        return _with_gut(_add(world, self.who, self.colour, -self.count), self.who, None)


class TokensAdded(Event, kind="tokens_added"):
    who: Id
    colour: str
    count: int

    def evolve(self, world: World) -> World:
        return _add(_with_deed(world, self.who, self.colour), self.who, self.colour, self.count)


class TokensRemoved(Event, kind="tokens_removed"):
    """As many of them as the bag holds."""

    who: Id
    colour: str
    count: int

    def evolve(self, world: World) -> World:
        return _add(world, self.who, self.colour, -self.count)


class TaskRolled(Event, kind="task_rolled"):
    who: Id
    faces: tuple[int, ...]

    def evolve(self, world: World) -> World:
        return world.change(LastDice, faces=self.faces)


class EffortMade(Event, kind="effort_made"):
    """Counsel or meditation, which each may try once a scene."""

    told_by = ("effort",)
    by: str
    effort: str
    to: Id | None = None

    def evolve(self, world: World) -> World:
        used = world[Conscience].used_this_scene | {(self.by, self.effort)}
        return world.change(Conscience, used_this_scene=used)


class EffortsRenewed(Event, kind="efforts_renewed"):
    def evolve(self, world: World) -> World:
        return world.change(Conscience, used_this_scene=frozenset())


class AtrocityWitnessed(Event, kind="atrocity_witnessed"):
    told_by = ("colour",)
    who: Id
    colour: str
    run: int

    def evolve(self, world: World) -> World:
        if not self.run:
            return world
        world = _drawn(world, self.who, self.colour, self.run)
        return _add(_with_deed(world, self.who, self.colour), self.who, self.colour, self.run)


class ContestOpened(Event, kind="contest_opened"):
    white: Id
    black: Id

    def evolve(self, world: World) -> World:
        return world.change(Conscience, sides=(self.white, self.black), stakes={})


class StakePlaced(Event, kind="stake_placed"):
    who: Id
    count: int

    def evolve(self, world: World) -> World:
        return world.change(Conscience, stakes={**world[Conscience].stakes, self.who: self.count})


class ContestCancelled(Event, kind="contest_cancelled"):
    def evolve(self, world: World) -> World:
        return world.change(Conscience, sides=(), stakes={})


class ContestWon(Event, kind="contest_won"):
    who: Id
    loser: Id
    colour: str
    run: int

    def evolve(self, world: World) -> World:
        state = world[Conscience]
        paid = {side: state.spent.get(side, 0) + stake_cost(n) for side, n in state.stakes.items()}
        last_draw = (self.who, self.colour, self.run)
        world = world.change(Conscience, last_contest=self)
        return world.change(
            Conscience, sides=(), stakes={}, spent={**state.spent, **paid}, last_draw=last_draw
        )
