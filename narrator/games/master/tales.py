"""How a game of Master is retold."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from narrator.games.master.formulas import epilogues_open_to
from narrator.games.master.state import (
    CONNECTIONS,
    MASTER_NAME,
    ConflictDeclared,
    ConflictSettled,
    ConnectionLost,
    EndgameBegan,
    EpilogueChosen,
    HorrorRevealed,
    Household,
    MasterSlain,
    StandingChanged,
    minion,
)
from narrator.grammar.fitting import as_quotation, as_spoken, is_a_task, is_a_wish
from narrator.grammar.phrasing import as_complement, as_object, third_person
from narrator.messages import Line, line
from narrator.rules.answering import detail
from narrator.rules.beats import Beat, Tales, Weight, beat, fitted, quoted_details
from narrator.rules.table import Character, Table
from narrator.rules.world import Event, World


def _master(world: World) -> str:
    return str(world[Table].setting(MASTER_NAME))


def _task(spoken: str) -> tuple[str, str]:
    """The variant of a line that can hold it, and its words."""
    if not (task := spoken and as_spoken(spoken)):
        return "", ""
    return ("task", task) if is_a_task(task) else ("quoted", as_quotation(task))


def _standing(event: StandingChanged, then: World, now: World) -> Beat | None:
    household, roll = then[Household], then[Household].last_roll
    if event.standing == "bound" and roll and (roll.matter, roll.who) == ("resist", event.who):
        return None  # the roll has told it
    task = household.tasks.get(event.who, "") if event.standing == "commanded" else ""
    weight = Weight.ASIDE if event.standing == "bound" else Weight.NOTABLE
    variant, task = _task(task)
    return replace(beat(event, now, variant, weight, task=task, master=_master(now)), spoken=task)


def _deed(event: ConflictDeclared, then: World, now: World) -> Beat:
    """It has only `worded_` lines, since without a player's words the roll tells it all."""
    values = beat(event, now, master=_master(now)).line.values
    return Beat(Line(f"deed.{event.matter}", values), Weight.NOTABLE)


def _conflict(event: ConflictSettled, then: World, now: World) -> Beat:
    household = then[Household]
    other = household.conflict.connection if household.conflict else ""
    form, task = _task(household.tasks.get(event.who, "") if event.who in household.bound else "")
    wrongs = event.matter in ("violence", "villainy")
    variant = (
        "duel"
        if event.against
        else "victim"
        if wrongs and other
        else "task"
        if wrongs and form == "task"
        else ""
    )
    weight = Weight.ORDINARY if event.result == "tie" else Weight.NOTABLE
    return beat(event, now, variant, weight, connection=other, task=task, master=_master(now))


def _turning_point(event: Event, then: World, now: World) -> Beat:
    return beat(event, now, weight=Weight.TURNING_POINT, master=_master(now))


TALES: Tales = {
    StandingChanged: _standing,
    ConflictSettled: _conflict,
    ConflictDeclared: _deed,
    EpilogueChosen: lambda event, then, now: None,  # it is told among the endings
    **dict.fromkeys((ConnectionLost, HorrorRevealed, EndgameBegan, MasterSlain), _turning_point),
}


def title(world: World) -> Iterator[Line]:
    if MASTER_NAME.name in world[Table].details:
        yield line("chronicle.title.master", master=_master(world))


def setting(world: World) -> Iterator[Line]:
    master, town = _master(world), world[Table].details.get("town")
    yield line("portrait.master" + ".town" * bool(town), master=master, town=town)
    for field in ("master.needs", "master.wants"):
        if text := fitted(world, None, field, is_a_wish):
            yield line(f"portrait.{field}", master=master, value=as_object(text, master))
    yield from quoted_details(world, None, "master.needs", "master.wants", test=is_a_wish)


def portrait(world: World, who: Character) -> Iterator[Line]:
    for field in ("more_than_human", "less_than_human"):
        if text := fitted(world, who, field):
            value = as_complement(text, who.name)
            named = value.startswith(f"that {who.name} ")
            yield line(
                f"portrait.{field}" + ".named" * named,
                who=who.name,
                value=value.removeprefix("that " * named),
            )
    yield from quoted_details(world, who, "more_than_human", "less_than_human")
    if connections := who.details.get(CONNECTIONS.name):
        yield line("portrait.connections", who=who.name, connections=list(connections))


def ending(world: World, who: Character) -> Iterator[Line]:
    household, stats = world[Household], minion(world, who.id)
    if household.story == "epilogues":  # the first that is open is never the darkest
        fate = household.epilogues.get(who.id) or epilogues_open_to(world, who.id)[0]
    else:
        fate = (
            "loved"
            if stats.love
            else "weary"
            if stats.weariness > stats.self_loathing
            else "serving"
        )
    yield line(f"ending.{fate}", who=who.name, master=_master(world))
    if who.id == household.rebel:
        yield line(
            "ending.rebel" + ".slew" * (household.story == "epilogues"),
            who=who.name,
            master=_master(world),
        )
    ties = {
        name: household.love.get((who.id, name), 0)
        for name in who.details.get(CONNECTIONS.name, ())
    }
    if any(ties.values()):
        yield line("ending.dearest", who=who.name, connection=max(ties, key=ties.__getitem__))


def material(world: World, who: Character) -> Iterator[Mapping[str, str]]:
    table, master = world[Table], _master(world)
    yield {"master": master}
    for owner in table.players:
        for name in owner.details.get(CONNECTIONS.name, ()):
            yield (
                {"connection": name} if owner == who else {"rival": name, "its_keeper": owner.name}
            )
            if owner == who and not world[Household].love.get((who.id, name)):
                yield {"unvisited": name}
    for blank, field in (("gift", "more_than_human"), ("curse", "less_than_human")):
        if text := detail(world, who, field):
            yield {blank: third_person(text, who.name)}
    for blank, field in (("need", "master.needs"), ("ambition", "master.wants")):
        if text := detail(world, None, field):
            yield {blank: as_object(text, master)}
    if who.id in world[Household].bound and (task := world[Household].tasks.get(who.id)):
        yield {"task": task}
