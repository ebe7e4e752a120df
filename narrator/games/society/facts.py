"""What may be asked about a game of Society."""

from collections.abc import Iterator
from dataclasses import replace

from narrator.games.society import manners
from narrator.games.society.prompts import rumour_of
from narrator.games.society.state import Society, lover_of, plot_points_of, title_of_point, wants_of
from narrator.games.society.wants import want_line
from narrator.grammar.fitting import as_quotation, is_a_thing
from narrator.grammar.phrasing import as_clause, is_statement
from narrator.messages import Line, Named, line
from narrator.rules.answering import detail, enquiry_of, in_prose, sheet_facts
from narrator.rules.facts import Fact, best
from narrator.rules.table import Character, Table
from narrator.rules.turn import Turn
from narrator.rules.world import Id, World


def whereabouts(world: World, owner: Id) -> Line:
    table, holder = world[Table], world[Society].custody.get(owner)
    if holder:
        return line("custody.held", owner=table.name(owner), holder=table.name(holder))
    return line("custody.table", owner=table.name(owner))


def custody_report(world: World) -> list[Line]:
    return [whereabouts(world, owner) for owner in world[Society].custody] or [line("custody.none")]


def facts(world: World) -> Iterator[Fact]:
    for who in world[Table].players:
        yield from _sheet(world, who)
        yield from _romance(world, who)
    yield from _wants(world)
    yield from _events(world)
    yield from manners.facts(world)


def _sheet(world: World, who: Character) -> Iterator[Fact]:
    name, lover = who.name, lover_of(who)
    if lover:
        yield Fact("lover", line("fact.lover", who=name, lover=lover), name, lover, (lover,))
    yield from sheet_facts(world, who, ["fault"], "she")
    yield from (replace(f, others=(lover,)) for f in sheet_facts(world, who, ["virtue"], "she"))
    if reason := detail(world, who, "unmarried_because"):
        told = line("fact.unmarried_because", who=name, value=as_clause(reason))
        yield Fact("unmarried_because", told, name, reason)
    yield Fact("custody", whereabouts(world, who.id), name)
    if who.id in world[Society].resting:
        yield Fact("resting", line("fact.resting", who=name), name)


def _romance(world: World, who: Character) -> Iterator[Fact]:
    name, reached, last = who.name, world[Society].points.get(who.id, 0), plot_points_of(who)
    titles = {n: in_prose(world, title_of_point(who, n)) for n in range(1, last + 1)}
    for number, title in titles.items():
        if title:
            told = line("fact.plot_points", who=name, number=number, title=title)
            yield Fact("plot_points", told, name, title, (lover_of(who),), number=number)
    title = titles.get(reached + 1, "")
    title = title if not title or is_a_thing(title) else as_quotation(title)
    variant = ".done" if reached >= last else "" if title else ".untitled"
    told = line(f"fact.next_plot_point{variant}", who=name, number=reached + 1, title=title)
    yield Fact("next_plot_point", told, name)
    told = line("fact.progress", who=name, reached=reached, of=last, left=last - reached)
    yield Fact("progress", told, name, amount=reached)


def _wants(world: World) -> Iterator[Fact]:
    for source, target, text in wants_of(world[Table]):
        yield Fact("wants", want_line(world, (source, target, text)), source, text, (target,))


def _events(world: World) -> Iterator[Fact]:
    name, society = world[Table].name, world[Society]
    for gossip in society.rumours:
        about, who, text = name(gossip.about), name(gossip.who), rumour_of(world, gossip)
        variant = gossip.choice if not text else "" if is_statement(text) else "fragment"
        told = line(f"fact.rumours.{variant}".rstrip("."), about=about, who=who, rumour=text)
        yield Fact("rumours", told, about, text, (who,))
    for returned in society.conventions:
        owner, who, text = (
            name(returned.owner),
            name(returned.who),
            in_prose(world, returned.convention),
        )
        told = line(
            "fact.conventions" + ".unheard" * (not text), owner=owner, who=who, convention=text
        )
        yield Fact("conventions", told, owner, text, (who,))
    for (sinner, blamed), times in society.faults.items():
        told = line(
            "fact.blame" + ".often" * (times > 1),
            who=name(sinner),
            blamed=name(blamed),
            times=times,
        )
        yield Fact("blame", told, name(sinner), others=(name(blamed),), amount=times)
        yield Fact("blame", told, name(blamed), others=(name(sinner),), amount=0)


def sheet(world: World, who: Character) -> Iterator[Line]:
    """Her facts, for reading out one after another."""
    for fact in _sheet(world, who):
        if fact.field in who.details:
            yield Line(f"describe.{fact.field}", fact.line.values)
    if points := who.details.get("plot_points"):
        yield line(
            "describe.plot_points",
            titles=[in_prose(world, title) for title in points if title.strip("…")],
        )


def advice(world: World, topic: str, who: Character) -> Iterator[Line]:
    name, society = world[Table].name, world[Society]
    holder, held = society.custody.get(who.id), [*map(name, society.held_by(who.id))]
    values = {"who": who.name, "holder": holder and name(holder), "owners": held}
    owed = [name(about) for by, about in society.gossip_owed if by == who.id]
    if who.id in society.resting and topic in ("respite", "fault", "virtue", "returning"):
        yield line("advice.resting", **values)
    elif topic in ("recovering", "respite") or (topic in ("custody", "virtue") and holder):
        yield line(f"advice.{topic}" + ("" if holder else ".free"), **values)
    elif topic == "returning" and (held or holder):
        yield line("advice.returning" if held else "advice.recovering", **values)
    elif topic == "gossip" and owed:
        yield line("advice.gossip", about=owed[0], **values)
    elif topic == "gossip" and holder:
        yield line("advice.respite", **values)


def ask_custody(turn: Turn) -> None:
    command = turn.command
    if "owner" in {*command.slots, *command.options, *command.strangers}:
        turn.lines.append(whereabouts(turn.world, turn.character("owner").id))
    else:
        turn.lines += custody_report(turn.world)


def ask_held(turn: Turn) -> None:
    who = turn.character()
    owners = [turn.table.name(owner) for owner in turn.world[Society].held_by(who.id)]
    turn.say("holds" if owners else "holds.nothing", who=who.name, owners=owners)


def ask_narrate(turn: Turn) -> None:
    who = turn.character()
    holder = turn.world[Society].custody.get(who.id)
    other = turn.command.slots.get("other")
    if not holder:
        turn.say("narrate.anyone", who=who.name)
    else:
        name = turn.table.name(holder)
        key = "narrate.yes" if other and other != name else "narrate.no"
        turn.say(key, who=who.name, holder=name, other=Named(other or ""))


def ask_wants(turn: Turn) -> None:
    slots, asked, wants = turn.command.slots, enquiry_of(turn), [*_wants(turn.world)]
    if "who" in turn.command.strangers and not asked.people and not any(map(asked.overlap, wants)):
        turn.name("who")
    people = [*dict.fromkeys([*asked.people, *filter(None, [slots.get("other")])])]
    wants = [fact for fact in wants if all(fact.concerns([name]) for name in people[:2])]
    wants = best(wants, [asked.overlap(fact) for fact in wants]) or wants
    if people:
        own = [fact for fact in wants if fact.owner == people[0]]
        of_her = [fact for fact in wants if fact not in own]
        wants = of_her if slots.get("wanted_of") and len(people) == 1 else own or of_her
    turn.lines += [fact.line for fact in wants]
    if not wants:
        turn.say("want.none" if people else "fact.none.wants", who=[*map(Named, people[:2])])
