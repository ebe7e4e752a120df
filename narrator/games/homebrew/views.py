"""What a game from a file can tell about itself."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import islice, product
from typing import Any

from narrator.games.homebrew.definition import (
    OTHER,
    WHO,
    Definition,
    Track,
    spoken,
    thing_called,
    titled,
)
from narrator.games.homebrew.scope import Scope, as_line, value_of
from narrator.games.homebrew.state import Homebrew, holders_in
from narrator.messages import Command, Line, Named, Panel, line
from narrator.rules.facts import Fact
from narrator.rules.fields import Field
from narrator.rules.game import Views
from narrator.rules.table import Character, Table
from narrator.rules.world import Id, World

CARDS_LEFT = "cards_left"
_MOST_LIKELY = 32


def holder_of(world: World, thing: str) -> Named | None:
    holder = holders_in(world).get(thing)
    return world[Table].name(holder) if holder else None


class HomebrewViews(Views):
    def __init__(
        self, definition: Definition, numbers: Mapping[str, Field], commands: Iterable[str]
    ) -> None:
        self.definition, self._numbers, self._commands = definition, numbers, tuple(commands)

    def tracks(self, world: World, who: Id | None, stats: bool = False) -> dict[str, int]:
        return {
            name: value_of(world, self._numbers[name], who)
            for name, track in self.definition.tracks.items()
            if track.shared == (who is None) and track.is_stat == stats
        }

    def _told(self, values: Mapping[str, int]) -> list[Line]:
        return [line("track", track=titled(name), value=value) for name, value in values.items()]

    def _holdings(self, world: World, who: Character | None = None) -> Iterator[Line]:
        for thing, holder in holders_in(world).items():
            if not who or holder == who.id:
                yield line("has_thing", who=world[Table].name(holder), thing=thing_called(thing))

    def referee(self, world: World) -> dict[str, Any]:
        players = world[Table].players
        stats = {who.name: self.tracks(world, who.id, stats=True) for who in players}
        optional = {
            "table_tracks": self.tracks(world, None),
            "stats": stats if any(stats.values()) else {},
            "things": {thing: holder_of(world, thing) for thing in self.definition.things},
        }
        tracks = {who.name: self.tracks(world, who.id) for who in players}
        return {"tracks": tracks} | {key: value for key, value in optional.items() if value}

    def panels(self, world: World) -> Iterator[Panel]:
        owners: dict[Id | None, Any] = {None: line("panel.shared")}
        owners |= {who.id: who.name for who in world[Table].players}
        rows = [(name, self._told(self.tracks(world, who))) for who, name in owners.items()]
        yield Panel(line("panel.tracks"), [row for row in rows if row[1]])
        held = ((titled(thing), holder_of(world, thing)) for thing in self.definition.things)
        yield Panel(line("panel.things"), [row for row in held if row[1]])

    def status(self, world: World) -> Iterator[Line]:
        if shared := self.tracks(world, None):
            yield line("tracks_now", tracks=self._told(shared))
        for who in world[Table].attending:
            if hers := self.tracks(world, who.id):
                yield line("tracks_now.of", who=who.name, tracks=self._told(hers))
        yield from self._holdings(world)

    def _sheet(self, who: Character) -> Iterator[tuple[str, str]]:
        return ((name, who.details[name]) for name in self.definition.sheet if name in who.details)

    def describe(self, world: World, character: Character) -> Iterator[Line]:
        for name, value in self._sheet(character):
            yield line("describe.detail", field=spoken(name), value=value)
        for stats in (True, False):
            if values := self.tracks(world, character.id, stats):
                yield line("tracks_now", tracks=self._told(values))
        yield from self._holdings(world, character)

    def facts(self, world: World) -> Iterator[Fact]:
        table = world[Table]
        for track in self.definition.tracks.values():
            for owner in [None] if track.shared else table.players:
                yield self._track_fact(world, track, owner)
        for who in table.players:
            for name, value in self._sheet(who):
                told = line("fact.bare", who=who.name, field=spoken(name), value=value)
                yield Fact(name, told, who.name, value)
        for thing in self.definition.things:
            holder = holder_of(world, thing)
            yield Fact(
                thing,
                line(
                    "has_thing" if holder else "has_thing.nobody",
                    who=holder,
                    thing=thing_called(thing),
                ),
            )
        for name, pile in self.definition.piles.items():
            if not pile.repeats:
                left = len(pile.cards) - len(world[Homebrew].drawn.get(name, ()))
                told = line("cards_left", deck=titled(name), count=left)
                yield Fact(CARDS_LEFT, told, tags=spoken(name))
        if prompt := world[Homebrew].prompt:
            yield Fact("prompt", as_line(prompt, table))

    def _track_fact(self, world: World, track: Track, owner: Character | None) -> Fact:
        value = value_of(world, self._numbers[track.name], owner.id if owner else None)
        who = owner.name if owner else ""
        key = "fact_track" if owner else "fact_track.shared"
        return Fact(
            track.name, line(key, who=who, track=titled(track.name), value=value), who, amount=value
        )

    def help(self, world: World) -> Iterator[Line]:
        if moves := [*map(titled, self.definition.moves)]:
            yield line("help.moves" if self.definition.title else "help.house_rules", moves=moves)

    def likely(self, world: World) -> Iterator[Command]:
        pairs = product(self._commands, world[Table].attending)
        return (Command(name, {WHO: who.name}) for name, who in islice(pairs, _MOST_LIKELY))

    def openings(self, world: World, who: Character, partner: Character) -> Iterator[Command]:
        for command, move in zip(self._commands, self.definition.moves.values(), strict=True):
            chosen = {slot: words[0] for slot, words in move.choices.items()}
            yield Command(command, {WHO: who.name, OTHER: partner.name, **chosen})

    def portrait(self, world: World, character: Character | None) -> Iterator[Line]:
        if not character:
            yield from [line("verbatim", text=self.definition.about)] * bool(self.definition.about)
            return
        for name, value in self._sheet(character):
            yield line("portrait.sheet", who=character.name, field=spoken(name), value=value)

    def ending(self, world: World, character: Character) -> Iterator[Line]:
        scope = Scope(self.definition, self._numbers, lambda: character.id, lambda: character.id)
        endings = self.definition.endings if world[Table].phase == "over" else ()
        if text := next((text for test, text in endings if scope.value(world, test)), ""):
            yield as_line(scope.parts(world, text), world[Table])
