"""What the Conscience Bag may tell the table."""

from collections.abc import Iterator, Mapping
from dataclasses import asdict
from typing import Any

from narrator.games.conscience import facts, moves, tales
from narrator.games.conscience.state import (
    MOTIVES,
    SUCCESS_ON,
    Conscience,
    bag_of,
    task_die,
    throws_for,
)
from narrator.messages import GM, Command, Line, Panel, Slots, line
from narrator.rules.answering import sheet_facts
from narrator.rules.facts import Fact
from narrator.rules.game import Views
from narrator.rules.questions import Question
from narrator.rules.table import Character, Table
from narrator.rules.world import Id, World

_MODEST_STAKES = range(1, 6)


def _called(world: World, who: Id) -> Any:
    return line("word.gm") if who == GM else world[Table].name(who)


class ConscienceViews(Views):
    def owed(self, world: World) -> Iterator[Question]:
        state, table = world[Conscience], world[Table]
        for side in [side for side in state.sides if side not in state.stakes][:1]:
            asking = line(
                "ask.stake" + (".second" if state.stakes else ""), who=_called(world, side)
            )
            slots = {"who": GM if side == GM else table.name(side)}
            sides = (side, *(other for other in state.sides if other != side))
            both = tuple(GM if one == GM else table.name(one) for one in sides)
            yield Question(asking, "stake", "choice", slots, asked_of=both, secret=True)
        for who, gut in reversed(list(state.guts.items())):
            slots = {"who": table.name(who)}
            if gut.scene != table.scene:
                continue
            if gut.phase == "drawn":
                yield Question(Line("ask.follow", slots), "follow resist", "choice", slots)
            elif gut.phase == "answered":
                yield Question(
                    Line("ask.keep", slots), "keep_tokens discard_tokens", "choice", slots
                )

    def referee(self, world: World) -> dict[str, Any]:
        return {"bags": {c.name: asdict(bag_of(world, c.id)) for c in world[Table].players}}

    def panels(self, world: World) -> Iterator[Panel]:
        state = world[Conscience]
        draws = [(who, gut.colour, gut.run, gut.phase) for who, gut in state.guts.items()]
        if state.last_draw and state.last_draw[0] not in state.guts:
            draws.append((*state.last_draw, "done"))
        rows = [
            (
                _called(world, who),
                line(f"panel.draw.{phase}", colour=moves.colour_word(colour), run=run),
            )
            for who, colour, run, phase in draws
        ]
        for side in state.sides:
            rows.append(
                (
                    _called(world, side),
                    line("panel.staked" if side in state.stakes else "panel.staking"),
                )
            )
        yield Panel(line("panel.draws"), rows)

    def status(self, world: World) -> Iterator[Line]:
        state = world[Conscience]
        if waiting := [_called(world, side) for side in state.sides if side not in state.stakes]:
            yield line("open_contest", who=waiting)
        for who, gut in world[Conscience].guts.items():
            yield line(
                "open_draw",
                who=_called(world, who),
                colour=moves.colour_word(gut.colour),
                run=gut.run,
            )

    def describe(self, world: World, character: Character) -> Iterator[Line]:
        return (fact.line for fact in sheet_facts(world, character, [*MOTIVES.values()]))

    def facts(self, world: World) -> Iterator[Fact]:
        return facts.facts(world)

    def advice(self, world: World, topic: str, who: Character) -> Iterator[Line]:
        return facts.advice(world, topic, who)

    def material(self, world: World, character: Character) -> Iterator[Mapping[str, str]]:
        return tales.material(world, character)

    def portrait(self, world: World, character: Character | None) -> Iterator[Line]:
        yield from tales.portrait(world, character) if character else ()

    def ending(self, world: World, character: Character) -> Iterator[Line]:
        return tales.ending(world, character)

    def help(self, world: World) -> Iterator[Line]:
        yield line("help.conscience" if world[Table].game == "conscience" else "help.bag")

    def odds(self, world: World) -> Iterator[Line]:
        state = world[Conscience]
        for who, gut in state.guts.items():
            if gut.phase == "drawn":
                count, die = throws_for(world, gut.run), task_die(world)
                follow, defy = die.chance(count, True), die.chance(count, False)
                yield line("odds.gut", who=_called(world, who), follow=follow, defy=defy)
        if state.sides:
            yield line("odds.contest")

    def summing_up(self, world: World) -> Iterator[Line]:
        yield line("summing_up.bags")

    def likely(self, world: World) -> Iterator[Command]:
        for question in self.owed(world):
            if not question.secret:
                yield from (Command(name, question.slots) for name in question.command.split())
        yield from (Command("draw", {"who": name}) for name in world[Table].names)

    def awaits_dice(self, world: World) -> bool:
        return any(gut.phase == "drawn" for gut in world[Conscience].guts.values())

    def openings(self, world: World, who: Character, partner: Character) -> Iterator[Command]:
        yield Command("contest", {"who": who.name, "against": partner.name})
        yield Command("persuade", {"by": who.name, "who": partner.name})
        yield Command("draw", {"who": partner.name})

    def answers(self, world: World, question: Question) -> Iterator[Slots]:
        return ({"count": count} for count in _MODEST_STAKES if question.command == "stake")

    def clashes(self, world: World) -> Iterator[tuple[str, str]]:
        if (die := task_die(world)).success_on > die.sides:
            yield SUCCESS_ON.name, f"at most {die.sides}, the sides of 'task_die'"
