"""How a game of Society is retold."""

import re
from collections import Counter
from collections.abc import Iterator

from narrator.games.society.manners import best_mannered
from narrator.games.society.prompts import rumour_of
from narrator.games.society.state import (
    FaultYielded,
    GossipGiven,
    PhoneReturned,
    PlotPointReached,
    RespiteTaken,
    Society,
    VirtueDisplayed,
    lover_of,
    plot_points_of,
    title_of_point,
)
from narrator.grammar.fitting import as_quotation, as_spoken, fits, is_a_thing
from narrator.grammar.phrasing import as_clause, as_complement, as_possession, is_statement, shape
from narrator.messages import Line, line
from narrator.rules.answering import in_prose
from narrator.rules.beats import Beat, Tales, Weight, beat, fitted, quoted_details
from narrator.rules.table import Character, Table
from narrator.rules.world import Id, World

_HABITS = {"fault": "habit of", "virtue": "gift for"}


def _trait(world: World, who: Id, field: str) -> tuple[str, str]:
    """The variant of a line that can hold it, and its words."""
    text = fitted(world, world[Table].cast[who], field)
    if not text:
        return "", ""
    if shape(text) in ("clause", "predicate"):
        return "clause", as_clause(text)
    return "noun", as_possession(text, habit=_HABITS[field])


def _fault(event: FaultYielded, then: World, now: World) -> Beat:
    variant, fault = _trait(now, event.who, "fault")
    if (event.blamed, event.who) in [*then[Society].faults][-1:]:
        variant = "revenge"
    elif (event.who, event.blamed) in then[Society].faults:
        variant = "again"
    return beat(event, now, variant, Weight.NOTABLE, fault=fault)


def _virtue(event: VirtueDisplayed, then: World, now: World) -> Beat:
    variant, virtue = _trait(now, event.who, "virtue")
    lover = lover_of(now[Table].cast[event.who])
    if variant == "noun" and lover and lover in then[Table].extras:
        variant = "witnessed"
    return beat(event, now, variant, virtue=virtue, lover=lover)


def _gossip(event: GossipGiven, then: World, now: World) -> Beat | None:
    text = event.rumour and rumour_of(now, event.reworded(rumour=as_spoken(event.rumour)))
    variant = "" if not text else "told" if is_statement(text) and fits(text) else "fragment"
    text = as_quotation(as_spoken(event.rumour)) if variant == "fragment" else text
    weight = Weight.TURNING_POINT if text else Weight.ORDINARY
    return None if event.choice == "lapsed" else beat(event, now, variant, weight, rumour=text)


def _title(world: World, who: Character, number: int) -> tuple[str, str]:
    """A plot point, as a thing that a sentence can hold or else as a quotation."""
    title = in_prose(world, title_of_point(who, number))
    return ("titled", title) if not title or is_a_thing(title) else ("quoted", as_quotation(title))


def _point(event: PlotPointReached, then: World, now: World) -> Beat:
    who = now[Table].cast[event.who]
    (form, title), lover = _title(now, who, event.number), lover_of(who)
    stage = (
        "last" if event.number == plot_points_of(who) else "first" if event.number == 1 else "next"
    )
    variant = f"{form}.{stage}" if title else stage
    return beat(
        event,
        now,
        variant,
        Weight.TURNING_POINT,
        title=title,
        lover=lover or line("word.her_lover"),
    )


def _return(event: PhoneReturned, then: World, now: World) -> Beat:
    spoken = re.sub(r"(?i)^(because|['’]?cause|cos),? ", "", as_spoken(event.convention))
    convention = in_prose(now, spoken)
    return beat(event, now, "" if convention else "unheard", Weight.NOTABLE, convention=convention)


TALES: Tales = {
    FaultYielded: _fault,
    VirtueDisplayed: _virtue,
    GossipGiven: _gossip,
    PlotPointReached: _point,
    PhoneReturned: _return,
    RespiteTaken: lambda event, then, now: beat(event, now),
}


def title(world: World) -> Iterator[Line]:
    """In the manner of "Pride and Prejudice", where a Virtue and a Fault are short enough."""
    table, found = world[Table], []
    for field in ("virtue", "fault"):
        texts = (
            re.sub("^(an?|the|her|my) ", "", fitted(world, who, field)) for who in table.players
        )
        short = [text for text in texts if 0 < len(text.split()) <= 2 and shape(text) == "noun"]
        found += [
            " ".join(word.capitalize() for word in text.split())
            for text in sorted(short, key=len)[:1]
        ]
    if len(found) == 2:
        yield line("chronicle.title.society", virtue=found[0], fault=found[1])


def portrait(world: World, who: Character) -> Iterator[Line]:
    reason, lover = fitted(world, who, "unmarried_because"), lover_of(who)
    virtue, fault = (fitted(world, who, field) for field in ("virtue", "fault"))
    name = str(who.name)
    if reason:
        yield line("portrait.unwed", name=name, reason=as_clause(reason))
    if lover or virtue:
        key = "portrait.lover" + (
            (".next" if reason else "") if lover and virtue else ".only" if lover else ".unnamed"
        )
        yield line(
            key,
            who=who.name,
            lover=lover,
            virtue=virtue and as_possession(virtue, habit=_HABITS["virtue"]),
        )
    if fault:
        yield line("portrait.fault", who=who.name, fault=as_complement(fault))
    yield from quoted_details(world, who, "unmarried_because", "virtue", "fault")


def ending(world: World, who: Character) -> Iterator[Line]:
    society, name = world[Society], world[Table].name
    reached, lover = society.points.get(who.id, 0), lover_of(who) or line("word.her_lover")
    stage = "wed" if reached >= plot_points_of(who) else "hopeful" if reached else "unwed"
    yield line(f"ending.{stage}", who=who.name, lover=lover)
    form, point = _title(world, who, reached + 1)
    if stage != "wed" and point:
        yield line(f"ending.awaiting.{form}", who=who.name, title=point)
    blamed = Counter({other: n for (by, other), n in society.faults.items() if by == who.id})
    blamers = [sinner for sinner, other in society.faults if other == who.id]
    if blamed:
        key = "ending.faults" + ".once" * (blamed.total() == 1)
        yield line(
            key, who=who.name, times=blamed.total(), blamed=name(blamed.most_common(1)[0][0])
        )
    elif blamers:
        yield line("ending.blamed", who=who.name, by=name(blamers[-1]))
    if slanders := [g for g in society.rumours if g.about == who.id and g.choice == "spread"]:
        yield line("ending.rumoured", who=who.name, by=name(slanders[-1].who))
    if best_mannered(world) == [who]:
        yield line("ending.manners", who=who.name)
