"""What a game from a file keeps, and the events that change it. Tracks are on the sheets."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from narrator.rules.table import Table, with_detail
from narrator.rules.world import Event, Id, World, tallied, without


@dataclass(frozen=True)
class Homebrew:
    holders: Mapping[str, Id] = field(default_factory=dict)
    drawn: Mapping[str, frozenset[int]] = field(default_factory=dict)
    """The cards that have left each deck since it was shuffled."""
    made: Mapping[str, int] = field(default_factory=dict)
    prompt: tuple[str, ...] = ()
    """The last one drawn, in the form of `ProseRead.parts`."""


def holders_in(world: World) -> dict[str, Id]:
    """Somebody who has left the game holds nothing."""
    players = world[Table].order
    return {thing: who for thing, who in world[Homebrew].holders.items() if who in players}


class MoveMade(Event, kind="move_made"):
    told_by = ("move", "by")
    move: str
    who: Id | None

    @property
    def by(self) -> str:
        return "somebody" if self.who else "nobody"

    def evolve(self, world: World) -> World:
        return world.change(Homebrew, made=tallied(world[Homebrew].made, self.move))


class TrackMoved(Event, kind="track_moved"):
    who: Id | None
    """None for the table's."""
    track: str
    value: int

    def evolve(self, world: World) -> World:
        return with_detail(world, self.who, self.track, self.value)


class ThingGiven(Event, kind="thing_given"):
    thing: str
    who: Id | None

    def evolve(self, world: World) -> World:
        rest = without(world[Homebrew].holders, self.thing)
        return world.change(Homebrew, holders=rest | ({self.thing: self.who} if self.who else {}))


class CardDrawn(Event, kind="card_drawn"):
    deck: str
    card: int

    def evolve(self, world: World) -> World:
        drawn = world[Homebrew].drawn
        earlier = drawn.get(self.deck, frozenset())
        # A card comes again only from a deck that has been shuffled.
        gone = frozenset([self.card]) if self.card in earlier else earlier | {self.card}
        return world.change(Homebrew, drawn={**drawn, self.deck: gone})


class ProseRead(Event, kind="prose_read"):
    parts: tuple[str, ...]
    """The author's words and characters' ids by turns, so that a new name is used in retelling."""
    kind_of: str = "move"
    """`move`, `prompt`, or `turning_point` for a full track and the end."""

    def evolve(self, world: World) -> World:
        return world.change(Homebrew, prompt=self.parts) if self.kind_of == "prompt" else world


class TurnPassed(Event, kind="turn_passed"):
    who: Id

    def evolve(self, world: World) -> World:
        return world.change(Table, order=world[Table].sent_to_back(self.who))
