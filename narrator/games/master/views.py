"""What Master can tell the table."""

from collections.abc import Iterator, Mapping
from dataclasses import asdict
from typing import Any

from narrator.games.master import epilogues, facts, tales
from narrator.games.master.conflicts import pools_line
from narrator.games.master.dice import chances
from narrator.games.master.formulas import (
    decided_by_traits,
    epilogues_open_to,
    pools,
)
from narrator.games.master.state import FEAR, MASTER_NAME, PORTRAIT, REASON, Household, minion
from narrator.games.master.totals import total_question
from narrator.messages import Command, Line, Panel, Slots, line
from narrator.rules.common import described
from narrator.rules.facts import Fact
from narrator.rules.game import Views
from narrator.rules.questions import Question
from narrator.rules.table import Character, Table
from narrator.rules.world import World


def _attributes(world: World, who: Character) -> Line:
    return line("attributes", who=who.name, **asdict(minion(world, who.id)))


class MasterViews(Views):
    def owed(self, world: World) -> Iterator[Question]:
        household = world[Household]
        if household.story == "epilogues":
            yield from epilogues.owed(world)
            return
        if household.conflict and any(side.total is not None for side in household.conflict.sides):
            yield total_question(world, household.conflict)
        resisting = household.conflict.who if household.conflict else None
        for who in world[Table].players:
            if who.id in household.commanded and who.id != resisting:
                slots = {"who": who.name}
                yield Question(Line("ask.resist", slots), "resist_master obey", "choice", slots)

    def referee(self, world: World) -> dict[str, Any]:
        minions = {who.name: asdict(minion(world, who.id)) for who in world[Table].players}
        household = world[Household]
        pending = household.conflict.matter if household.conflict else None
        return {"minions": minions, "story": household.story, "conflict": pending}

    def panels(self, world: World) -> Iterator[Panel]:
        table, conflict = world[Table], world[Household].conflict
        rows: list[tuple[Any, Any]] = [
            (
                who.name,
                line(
                    "panel.minion",
                    **asdict(minion(world, who.id)),
                    notes=facts.standings(world, who),
                ),
            )
            for who in table.players
        ]
        rows.append((table.setting(MASTER_NAME), line("panel.fear", fear=table.setting(FEAR))))
        rows.append((line("word.town"), line("panel.reason", reason=table.setting(REASON))))
        yield Panel(line("panel.minions"), rows)
        dice = [(line("panel.pending"), pools_line(world, conflict))] if conflict else []
        yield Panel(line("panel.conflict"), dice or [*facts.last_dice(world)])
        pairs = [
            (who.name, name) for who in table.players for name in who.details.get("connections", ())
        ]
        love = world[Household].love
        ties = [
            (
                who.name,
                [line("panel.love", name=name, love=love.get((who.id, name), 0)) for name in names],
            )
            for who in table.players
            if (names := who.details.get("connections"))
        ]
        yield Panel(line("panel.connections"), ties, pairs)

    def status(self, world: World) -> Iterator[Line]:
        for who in world[Table].players:
            yield _attributes(world, who)
            yield from facts.standings(world, who)
        if conflict := world[Household].conflict:
            yield pools_line(world, conflict)

    def describe(self, world: World, character: Character) -> Iterator[Line]:
        yield _attributes(world, character)
        yield from described(character, PORTRAIT)

    def facts(self, world: World) -> Iterator[Fact]:
        return facts.facts(world)

    def advice(self, world: World, topic: str, who: Character) -> Iterator[Line]:
        return facts.advice(world, topic, who)

    def material(self, world: World, character: Character) -> Iterator[Mapping[str, str]]:
        return tales.material(world, character)

    def title(self, world: World) -> Iterator[Line]:
        return tales.title(world)

    def portrait(self, world: World, character: Character | None) -> Iterator[Line]:
        return tales.portrait(world, character) if character else tales.setting(world)

    def ending(self, world: World, character: Character) -> Iterator[Line]:
        return tales.ending(world, character)

    def help(self, world: World) -> Iterator[Line]:
        household = world[Household]
        yield line("help.master." + ("conflict" if household.conflict else household.story))

    def odds(self, world: World) -> Iterator[Line]:
        if conflict := world[Household].conflict:
            who = world[Table].name(conflict.who)
            if result := decided_by_traits(conflict):
                yield line(f"odds.certain.{result}", who=who)
            else:
                win, tie, loss = chances(*pools(world, conflict))
                yield line("odds.conflict", who=who, win=win, tie=tie, loss=loss)

    def summing_up(self, world: World) -> Iterator[Line]:
        slain = world[Household].story == "epilogues"
        key = "summing_up.slain" if slain else "summing_up.unslain"
        yield line(key, master=world[Table].setting(MASTER_NAME))

    def restored(self, before: World, after: World) -> Iterator[Line]:
        for who in after[Table].players:
            if who.id in before[Table].cast and minion(before, who.id) != minion(after, who.id):
                yield _attributes(after, who)

    def likely(self, world: World) -> Iterator[Command]:
        yield Command("roll_conflict")
        for name in world[Table].names:
            for move in ("violence", "villainy", "resist_master"):
                yield Command(move, {"who": name})

    def epilogue_of(self, world: World) -> Character | None:
        return epilogues.being_told(world)

    def awaits_dice(self, world: World) -> bool:
        return bool(world[Household].conflict)

    def openings(self, world: World, who: Character, partner: Character) -> Iterator[Command]:
        """There is no GM, so an understudy's scene is the Master's chance to give an order."""
        yield Command("command_minion", {"who": partner.name, "improvised": True})

    def answers(self, world: World, question: Question) -> Iterator[Slots]:
        who = world[Table].named(question.slots.get("who", ""))
        if who and question.command == "choose_epilogue":
            yield {"epilogue": epilogues_open_to(world, who.id)[0]}  # which is never the darkest
