"""Who holds which phone, who is resting and what gossip is owed."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from narrator.messages import Named
from narrator.rules.fields import Field
from narrator.rules.phases import Phases
from narrator.rules.table import Character, Table
from narrator.rules.world import Event, Id, World, tallied, without

WANTS = Field("wants", "records", "table", choices=("from", "of", "want"))
FIELDS = (
    Field("unmarried_because", early=True, asked_with="lover"),
    Field("lover", names="extra", early=True, described_in="lover_description"),
    Field("lover_description", asked=False),
    Field("virtue"),
    Field("fault"),
    Field("plot_points", "texts"),
    WANTS,
)
USUAL_PLOT_POINTS = 3

# A phone, as the heroine who is acting sees it.
PHONE = Phases(
    ("blame", ("on_table", "with_another", "in_hand"), "in_hand"),
    ("return_phone", "in_hand", "on_table"),
    ("hand_over", ("on_table", "with_another", "in_hand"), "in_hand"),
    stuck="own",
)
HEROINE = Phases(
    ("act", "in_company", "="),
    ("act_and_rest", "in_company", "resting"),
)
GOSSIP = Phases(("gossip", "owed", "none_owed"))


@dataclass(frozen=True)
class Society:
    custody: Mapping[Id, Id] = field(default_factory=dict)
    resting: frozenset[Id] = frozenset()
    gossip_owed: tuple[tuple[Id, Id], ...] = ()
    """Who is owed it, and about whom."""
    points: Mapping[Id, int] = field(default_factory=dict)
    faults: Mapping[tuple[Id, Id], int] = field(default_factory=dict)
    """Who gave in and whom she blamed, with how often. The latest is last."""
    rumours: tuple["GossipGiven", ...] = ()
    conventions: tuple["PhoneReturned", ...] = ()
    last_respite: int = 0
    """The number of its scene."""

    def held_by(self, holder: Id) -> list[Id]:
        return [owner for owner, held_by in self.custody.items() if held_by == holder]

    def phone(self, owner: Id, seen_by: Id) -> str:
        if owner == seen_by:
            return "own"
        if owner not in self.custody:
            return "on_table"
        return "in_hand" if self.custody[owner] == seen_by else "with_another"


def plot_points_of(heroine: Character) -> int:
    return max(USUAL_PLOT_POINTS, len(heroine.details.get("plot_points", ())))


def title_of_point(heroine: Character, number: int) -> str:
    titles = heroine.details.get("plot_points", ())
    return str(titles[number - 1]).strip("…") if number <= len(titles) else ""


def lover_of(heroine: Character) -> Named:
    """Empty if he has no name yet."""
    return Named(heroine.details.get("lover", ""))


def wants_of(table: Table) -> list[tuple[Named, Named, str]]:
    """Who wants it, from whom, and what."""
    gone = {character.name for character in table.cast.values() if character.gone}
    return [
        (Named(source), Named(target), want)
        for source, target, want in table.details.get("wants", ())
        if gone.isdisjoint((source, target))
    ]


def _on_the_table(world: World, owner: Id) -> World:
    return world.change(Society, custody=without(world[Society].custody, owner))


class FaultYielded(Event, kind="fault_yielded"):
    who: Id
    blamed: Id
    previous: Id | None

    def evolve(self, world: World) -> World:
        custody = {**world[Society].custody, self.blamed: self.who}
        faults = tallied(world[Society].faults, (self.who, self.blamed))
        return world.change(Society, custody=custody, faults=faults)


class VirtueDisplayed(Event, kind="virtue_displayed"):
    who: Id


class PhoneReturned(Event, kind="phone_returned"):
    spoken = ("convention",)
    who: Id
    owner: Id
    convention: str

    def evolve(self, world: World) -> World:
        world = world.change(Society, conventions=(*world[Society].conventions, self))
        return _on_the_table(world, self.owner)


class CustodySet(Event, kind="custody_set"):
    owner: Id
    holder: Id | None
    previous: Id | None

    def evolve(self, world: World) -> World:
        if self.holder is None:
            return _on_the_table(world, self.owner)
        return world.change(Society, custody={**world[Society].custody, self.owner: self.holder})


class RespiteTaken(Event, kind="respite_taken"):
    who: Id
    holder: Id | None

    def evolve(self, world: World) -> World:
        society = world[Society]
        owed = society.gossip_owed + (((self.holder, self.who),) if self.holder else ())
        world = world.change(Society, resting=society.resting | {self.who}, gossip_owed=owed)
        return _on_the_table(world.change(Society, last_respite=world[Table].scene), self.who)


class GossipRecalled(Event, kind="gossip_recalled"):
    """It is asked for afresh, since its giver has been away."""

    def evolve(self, world: World) -> World:
        return world.change(Society, last_respite=world[Table].scene)


class RespitesEnded(Event, kind="respites_ended"):
    def evolve(self, world: World) -> World:
        return world.change(Society, resting=frozenset())


class GossipGiven(Event, kind="gossip_given"):
    told_by = ("choice",)
    spoken = ("rumour",)
    who: Id
    about: Id
    choice: str
    """ "spread", "confide", or "lapsed" when one of the two left the table."""
    rumour: str
    """Empty if it was confided: a secret is not saved."""

    def evolve(self, world: World) -> World:
        owed = list(world[Society].gossip_owed)
        owed.remove((self.who, self.about))
        rumours = world[Society].rumours + (self,) * (self.choice != "lapsed")
        return world.change(Society, gossip_owed=tuple(owed), rumours=rumours)


class PlotPointReached(Event, kind="plot_point_reached"):
    who: Id
    number: int

    def evolve(self, world: World) -> World:
        return world.change(Society, points={**world[Society].points, self.who: self.number})
