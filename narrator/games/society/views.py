"""What Society can tell the table."""

from collections.abc import Iterator, Mapping
from itertools import permutations
from typing import Any

from narrator.games.society import facts, manners, prompts, tales
from narrator.games.society.state import Society, plot_points_of, wants_of
from narrator.messages import Command, Line, Named, Panel, Slots, line
from narrator.rules.facts import Fact
from narrator.rules.game import Views
from narrator.rules.questions import Question
from narrator.rules.table import Character, Table
from narrator.rules.world import World


class SocietyViews(Views):
    def owed(self, world: World) -> Iterator[Question]:
        table = world[Table]
        # After a whole scene more, she may still give it, but is no longer waited for.
        recent = table.scene <= world[Society].last_respite + 1
        for holder, subject in world[Society].gossip_owed if recent else ():
            slots = {"who": table.name(holder), "about": table.name(subject)}
            yield Question(
                Line("ask.gossip", slots), "gossip", "choice", slots, asked_of=(slots["who"],)
            )

    def referee(self, world: World) -> dict[str, Any]:
        table, society = world[Table], world[Society]
        return {
            "custody": {table.name(o): table.name(h) for o, h in society.custody.items()},
            "plot_points": {c.name: society.points.get(c.id, 0) for c in table.players},
        }

    def panels(self, world: World) -> Iterator[Panel]:
        table, society = world[Table], world[Society]
        phones, points = [], []
        for heroine in table.players:
            holder = society.custody.get(heroine.id)
            place = (
                line("panel.with", holder=table.name(holder)) if holder else line("panel.on_table")
            )
            resting = line("panel.resting", place=place)
            phones.append((heroine.name, resting if heroine.id in society.resting else place))
            reached = society.points.get(heroine.id, 0)
            titles = list(heroine.details.get("plot_points", ())[:reached])
            key = "panel.points.titled" if titles else "panel.points"
            points.append(
                (
                    heroine.name,
                    line(key, reached=reached, of=plot_points_of(heroine), titles=titles),
                )
            )
        yield Panel(line("panel.phones"), phones)
        yield Panel(line("panel.plot_points"), points)
        lovers = [
            (c.name, Named(c.details["lover"])) for c in table.players if "lover" in c.details
        ]
        wants = wants_of(table)
        rows = [
            (source, line("panel.want", target=target, want=want)) for source, target, want in wants
        ]
        rows += [(heroine, line("panel.lover", lover=lover)) for heroine, lover in lovers]
        yield Panel(line("panel.map"), rows, [*lovers, *(want[:2] for want in wants)])

    def status(self, world: World) -> Iterator[Line]:
        society, table = world[Society], world[Table]
        yield from facts.custody_report(world)
        if resting := [c.name for c in table.players if c.id in society.resting]:
            yield line("resting", who=resting)

    def describe(self, world: World, character: Character) -> Iterator[Line]:
        yield from facts.sheet(world, character)
        if character.id in world[Society].custody:
            yield facts.whereabouts(world, character.id)

    def facts(self, world: World) -> Iterator[Fact]:
        return facts.facts(world)

    def advice(self, world: World, topic: str, who: Character) -> Iterator[Line]:
        return facts.advice(world, topic, who)

    def material(self, world: World, character: Character) -> Iterator[Mapping[str, str]]:
        return prompts.material(world, character)

    def title(self, world: World) -> Iterator[Line]:
        return tales.title(world)

    def portrait(self, world: World, character: Character | None) -> Iterator[Line]:
        yield from tales.portrait(world, character) if character else ()

    def ending(self, world: World, character: Character) -> Iterator[Line]:
        return tales.ending(world, character)

    def help(self, world: World) -> Iterator[Line]:
        yield line("help.society")
        if world[Society].custody:
            yield line("help.society.custody")

    def summing_up(self, world: World) -> Iterator[Line]:
        yield from manners.prize(world)
        yield line("summing_up.phones")

    def restored(self, before: World, after: World) -> Iterator[Line]:
        was, now = before[Society].custody, after[Society].custody
        for owner in after[Table].cast:
            if owner in was and was[owner] != now.get(owner):
                table, holder = after[Table], now.get(owner)
                yield line(
                    "custody_set.held.from" if holder else "custody_set.table.from",
                    owner=table.name(owner),
                    holder=holder and table.name(holder),
                    previous=before[Table].name(was[owner]),
                )
            elif was.get(owner) != now.get(owner):
                yield facts.whereabouts(after, owner)

    def likely(self, world: World) -> Iterator[Command]:
        table = world[Table]
        for who, blamed in permutations(table.names, 2):
            yield Command("give_in", {"who": who, "blamed": blamed})
        for owner, holder in world[Society].custody.items():
            slots = {"who": table.name(holder), "owner": table.name(owner), "convention": ""}
            yield Command("return_phone", slots)
        for who in table.names:
            yield from (Command(move, {"who": who}) for move in ("display_virtue", "respite"))

    def openings(self, world: World, who: Character, partner: Character) -> Iterator[Command]:
        hers = {"who": who.name}
        if who.id in world[Society].custody:
            yield Command("respite", hers)
        if partner.id in world[Society].held_by(who.id):
            yield Command("display_virtue", hers)
        else:
            yield Command("give_in", {**hers, "blamed": partner.name})

    def answers(self, world: World, question: Question) -> Iterator[Slots]:
        if question.command == "gossip":
            yield {"kind": "spread", "improvised": True}
