"""Connections, and the Love that they carry."""

from collections.abc import Sequence
from dataclasses import replace

from narrator import limits
from narrator.games.master.state import (
    CONNECTIONS,
    MASTER_NAME,
    SELF_LOATHING,
    STARTING_POINTS,
    WEARINESS,
    AttributesChanged,
    ConflictCancelled,
    ConnectionGained,
    ConnectionLost,
    ConnectionRenamed,
    Household,
    LoveSet,
    minion,
)
from narrator.messages import GM, SPEAKER, Named, line
from narrator.rules import details
from narrator.rules.cast import name_problem
from narrator.rules.fields import Field
from narrator.rules.questions import Missing, Refusal
from narrator.rules.spelling import ALIKE, likeness
from narrator.rules.table import PLAY, Character, ExtraRenamed, Table
from narrator.rules.turn import Turn
from narrator.rules.world import World

_LOVE = Field("love", "number")


def known_or_new(turn: Turn, offered: Sequence[str] = ()) -> Named:
    """The Connection that a move names. If it must be asked for, the reply may be a new name."""
    try:
        key = "connection" if offered else "connection.new"
        return turn.name("connection", key, known=list(offered))
    except Missing as missing:
        open_to_all = missing.question.slot == "connection" and not turn.command.options
        raise Missing(replace(missing.question, or_someone_new=open_to_all)) from None


def checked_newcomer(turn: Turn, who: Character, name: str) -> str:
    if (
        turn.table.named(name)
        or name in (GM, turn.table.setting(MASTER_NAME))
        or name_problem(name)
    ):
        raise Refusal("not_townsfolk")
    if len(who.details.get(CONNECTIONS.name, ())) >= limits.LIST_ITEMS:
        raise Refusal("connections_full", most=limits.LIST_ITEMS)
    return str(name)


def gain_connection(turn: Turn) -> None:
    who, name = turn.character(), known_or_new(turn)
    if name in who.details.get(CONNECTIONS.name, ()):
        raise Refusal("connection_known", who=who.name, connection=name)
    turn.announce(ConnectionGained(who.id, checked_newcomer(turn, who, name)))


def lose_connection(turn: Turn) -> None:
    name, named = turn.name("connection", "connection.new"), turn.character_if_clear()
    candidates = [named] if named else turn.table.players
    bereft = [who for who in candidates if name in who.details.get(CONNECTIONS.name, ())]
    if not bereft:
        raise Refusal("no_such_connection", connection=name)
    if len(bereft) > 1 and turn.command.slots.get("who") == SPEAKER:  # only her own is meant
        raise turn.who_speaks()
    for who in bereft:
        conflict = turn.world[Household].conflict
        if conflict and (conflict.matter, conflict.who, conflict.connection) == (
            "overture",
            who.id,
            name,
        ):
            turn.announce(ConflictCancelled())
        love = minion(turn.world, who.id).love - turn.world[Household].love.get((who.id, name), 0)
        turn.announce(ConnectionLost(who.id, str(name)), love=love)


def on_extra_renamed(turn: Turn, event: ExtraRenamed) -> None:
    if not event.who or event.old == event.new:
        return
    # A list that is spoken anew may mean another person. An edit or a renaming does not.
    listed = turn.command.name == "set_detail" and isinstance(turn.command.slots["value"], str)
    carries_love = turn.world[Household].love.get((event.who, event.old))
    if listed and carries_love and likeness(event.old, event.new) < ALIKE:
        turn.make_sure("love_moved", old=event.old, new=event.new)
    turn.record(ConnectionRenamed(event.who, event.old, event.new))


def _make_sure_of_lost_love(turn: Turn, before: World) -> None:
    """A new list of Connections may leave out one who carries Love."""
    for who in turn.table.players:
        had = before[Table].cast[who.id].details.get(CONNECTIONS.name, ())
        gone = [name for name in had if name not in who.details.get(CONNECTIONS.name, ())]
        if dear := [name for name in gone if turn.world[Household].love.get((who.id, name))]:
            turn.make_sure("love_lost", who=who.name, connections=dear)


def set_detail(turn: Turn) -> None:
    field = turn.command.slots.get("field")
    if field == _LOVE.name:
        _set_love(turn)
        return
    adjusts = turn.table.phase != "setup" or "direction" in turn.command.slots
    if field in (SELF_LOATHING.name, WEARINESS.name) and adjusts:
        # In play the two are no longer a split of three points, so fix the other first.
        who = turn.character()
        stats = minion(turn.world, who.id)
        turn.record(AttributesChanged(who.id, stats.self_loathing, stats.weariness))
    before = turn.world
    details.set_detail(turn)
    _make_sure_of_lost_love(turn, before)
    if (
        field in (SELF_LOATHING.name, WEARINESS.name)
        and turn.table.phase == "setup"
        and turn.events
    ):
        stats = minion(turn.world, turn.character().id)
        if stats.self_loathing + stats.weariness != STARTING_POINTS:
            turn.say("unusual_split", self_loathing=stats.self_loathing, weariness=stats.weariness)


def _set_love(turn: Turn) -> None:
    PLAY.require(turn.table.phase, "change_cast")
    who, slots = turn.character(), turn.command.slots
    if "connection" in {*turn.command.options, *turn.command.strangers}:
        turn.name("connection")  # or the Love would go to the first Connection
    known, name = who.details.get(CONNECTIONS.name, ()), slots.get("connection")
    if "value" not in slots and "direction" not in slots:
        turn.need("value", "number", "value", detail=line("field.love"))
    spoken = slots.get("value", 1)
    had = (
        turn.world[Household].love.get((who.id, name), 0)
        if name
        else minion(turn.world, who.id).love
    )
    value = details.checked(_LOVE, details.changed_number(slots, spoken, had))
    if name:
        if name not in known:
            turn.announce(ConnectionGained(who.id, checked_newcomer(turn, who, name)))
        turn.record(LoveSet(who.id, name, value))
    else:
        # A bare total goes to the first Connection, or comes off each in turn.
        change = value - minion(turn.world, who.id).love
        for name in (*known, ""):
            old = turn.world[Household].love.get((who.id, name), 0)
            turn.record(LoveSet(who.id, name, max(0, old + change)))
            change -= max(0, old + change) - old
    turn.say(
        "attribute",
        who=who.name,
        field=details.label("love"),
        value=minion(turn.world, who.id).love,
    )
