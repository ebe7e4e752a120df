"""What may be asked about the bags. What they hold is not among it."""

from collections.abc import Iterator

from narrator.games.conscience.chance import STRONGEST
from narrator.games.conscience.moves import colour_word
from narrator.games.conscience.state import MOTIVES, Conscience, purse_of, task_die, throws_for
from narrator.messages import GM, Line, line
from narrator.rules.answering import sheet_facts
from narrator.rules.facts import Fact
from narrator.rules.table import Character, Table
from narrator.rules.turn import told
from narrator.rules.world import Id, World


def facts(world: World) -> Iterator[Fact]:
    table, state = world[Table], world[Conscience]
    for who in table.players:
        yield from sheet_facts(world, who, [*MOTIVES.values()])
        left = purse_of(world, who.id)
        key = "fact.purse" + ".staked" * (who.id in state.stakes)
        yield Fact("purse", line(key, who=who.name, left=left), who.name, amount=left)
        yield Fact("efforts", _efforts(world, who), who.name)
    yield Fact("purse", line("fact.purse", who=line("word.gm"), left=purse_of(world, Id(GM))), GM)
    if won := state.last_contest:
        sides = tuple(table.name(side) for side in (won.who, won.loser) if side != GM)
        yield Fact("last_contest", line("fact.last_contest", **told(won, world)), others=sides)
    for drawer, gut in state.draws.items():
        strength, name = line(f"strength.{min(gut.run, STRONGEST)}"), table.name(drawer)
        drawn = line(
            "fact.last_draw",
            who=name,
            colour=colour_word(gut.colour),
            run=gut.run,
            strength=strength,
        )
        yield Fact("last_draw", drawn, name, latest_only=True)


def _efforts(world: World, who: Character) -> Line:
    used = [
        e for e in ("counsel", "meditation") if (who.id, e) in world[Conscience].used_this_scene
    ]
    return line(f"fact.efforts.{'_'.join(used) or 'neither'}", who=who.name)


def advice(world: World, topic: str, who: Character) -> Iterator[Line]:
    gut = world[Conscience].guts.get(who.id)
    if gut and (topic, gut.phase) in (("following", "drawn"), ("keeping", "answered")):
        count, colour = throws_for(world, gut.run), colour_word(gut.colour)
        values = {"who": who.name, "count": count, "run": gut.run, "colour": colour}
        yield line(f"advice.{topic}", success=task_die(world).success_on, **values)
    elif topic in ("counsel", "meditation"):
        yield from (line(f"explain.{topic}"), _efforts(world, who))
    elif topic == "contest":
        yield line("explain.contest")
        yield line("fact.purse", who=who.name, left=purse_of(world, who.id))
