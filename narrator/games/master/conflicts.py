"""Declaring a conflict and adding to it, up to the roll."""

from typing import Any

from narrator import limits
from narrator.games.master.connections import checked_newcomer, known_or_new
from narrator.games.master.formulas import aid_dice, decided_by_traits, pools
from narrator.games.master.state import (
    CONFLICT,
    CONNECTIONS,
    MASTER_NAME,
    MINION,
    STORY,
    AidLent,
    BonusAwarded,
    Conflict,
    ConflictCancelled,
    ConflictDeclared,
    Household,
    StandingChanged,
    TaskGiven,
    TraitInvoked,
)
from narrator.games.master.story import cast_for, comply
from narrator.grammar.phrasing import as_task, in_the_name_of
from narrator.messages import GM, Line, line
from narrator.rules.answering import in_prose
from narrator.rules.ideas import own_or_suggested, volunteer
from narrator.rules.interview import ask_in_play
from narrator.rules.questions import Refusal
from narrator.rules.scenes import open_scene
from narrator.rules.table import Character, Table
from narrator.rules.turn import Turn
from narrator.rules.world import World


def pending(turn: Turn, trigger: str = "prepare") -> Conflict:
    conflict = turn.world[Household].conflict
    CONFLICT.require("pending" if conflict else "no_conflict", trigger)
    assert conflict
    return conflict


def side_name(world: World, matter: str, who: Any) -> Any:
    if who:
        return world[Table].name(who)
    return world[Table].setting(MASTER_NAME) if matter in ("resist", "final") else line("word.town")


def pools_line(world: World, conflict: Conflict) -> Line:
    described = [
        line(
            "pool.bonus" if pool.bonus_sides else "pool",
            dice=pool.dice,
            bonus=line(f"word.{side.bonus}"),
        )
        for pool, side in zip(pools(world, conflict), conflict.sides, strict=True)
    ]
    mine, theirs = (pool.dice for pool in pools(world, conflict))
    return line(
        "pools",
        who=world[Table].name(conflict.who),
        mine=described[0],
        opponent=side_name(world, conflict.matter, conflict.sides[1].who),
        theirs=described[1],
        my_dice=mine,
        their_dice=theirs,
    )


def _say_pools(turn: Turn) -> None:
    turn.lines.append(pools_line(turn.world, pending(turn)))


def _declare(
    turn: Turn, matter: str, who: Character, against: Character | None = None, connection: str = ""
) -> None:
    household, table = turn.world[Household], turn.table
    STORY.require(household.story, "declare")
    if household.conflict:
        turn.announce(ConflictCancelled())
    interlude_due = who.id in (household.captive | household.horror_due) - household.in_captivity
    if table.phase != "scene" or household.rolled_in_scene == table.scene or interlude_due:
        present = [who.id, against.id] if against and not interlude_due else [who.id]
        extras = [connection] if matter == "overture" and not interlude_due else []
        open_scene(turn, who.id, cast_for(turn, who.id, present), extras)
        household = turn.world[Household]
        if who.id in household.in_captivity or household.rolled_in_scene == turn.table.scene:
            turn.say("conflict_must_wait")
            return
    if matter != "resist":
        comply(turn, who.id)
    event = ConflictDeclared(matter, who.id, against.id if against else None, connection)
    turn.announce(event, f"{matter}.duel" if against else matter, master=table.setting(MASTER_NAME))
    _say_pools(turn)


def command_minion(turn: Turn) -> None:
    STORY.require(turn.world[Household].story, "command")
    who = turn.character()
    spoken = turn.words("task")
    master = turn.table.setting(MASTER_NAME)
    if not turn.table.named(turn.speaker or ""):  # "bring me" is the Master's own voice
        spoken = in_the_name_of(spoken, master)
    task = own_or_suggested(turn, "command", who, as_task(in_prose(turn.world, spoken)))
    if turn.command.slots.get("improvised") and (idea := volunteer(turn, "command", who)):
        task = idea.text
        turn.say("understudy.task", master=master, task=task)
    turn.record(TaskGiven(who.id, task))
    event = StandingChanged(who.id, "commanded", True)
    turn.announce(event, "commanded", master=master)


def _commanded(turn: Turn) -> Character:
    commanded = turn.world[Household].commanded
    if len(commanded) == 1 and not turn.character_if_clear():
        return turn.table.cast[next(iter(commanded))]
    return turn.character()


def obey(turn: Turn) -> None:
    STORY.require(turn.world[Household].story, "command")
    who = _commanded(turn)
    conflict = turn.world[Household].conflict
    if conflict and (conflict.matter, conflict.who) == ("resist", who.id):
        turn.record(ConflictCancelled())
    turn.record(StandingChanged(who.id, "commanded", False))
    turn.announce(StandingChanged(who.id, "bound", True), "obeys")


def resist_master(turn: Turn) -> None:
    household, who = turn.world[Household], _commanded(turn)
    brawl = household.conflict and household.conflict.sides[1].who == who.id
    if brawl and turn.command.learned and who.id not in household.commanded:
        raise Refusal("already_in_conflict", who=who.name)  # "I fight back" is at the other minion
    if who.id == household.rebel:
        _confront(turn, who)
    else:
        STORY.require(household.story, "command")
        _declare(turn, "resist", who)


def wrongdoing(turn: Turn) -> None:
    who = turn.character()
    if turn.command.slots.get("against") == turn.table.setting(MASTER_NAME):
        _confront(turn, who)
        return
    command = turn.command
    named = (
        turn.name("against") if command.options.get("against") else command.slots.get("against", "")
    )
    against = turn.table.named(named)
    if against == who:
        raise Refusal("conflict_self")
    victim = "" if against or named == GM else str(named) or command.strangers.get("against", "")
    if len(victim) > limits.NAME_CHARACTERS:
        raise Refusal("name.long", most=limits.NAME_CHARACTERS)
    _declare(turn, command.name, who, against, victim)


def overture(turn: Turn) -> None:
    who = turn.character()
    known = who.details.get(CONNECTIONS.name, ())
    name = known_or_new(turn, known)
    _declare(
        turn,
        "overture",
        who,
        connection=str(name) if name in known else checked_newcomer(turn, who, name),
    )


def confront_master(turn: Turn) -> None:
    _confront(turn, turn.character())


def _confront(turn: Turn, who: Character) -> None:
    household = turn.world[Household]
    STORY.require(household.story, "confront")
    assert household.rebel
    if who.id != household.rebel:
        raise Refusal("not_the_rebel", rebel=turn.table.name(household.rebel))
    if waiting := [c.name for c in turn.table.players if c.id in household.awaited]:
        raise Refusal("scenes_awaited", who=waiting)
    _declare(turn, "final", who)


def cancel_conflict(turn: Turn) -> None:
    pending(turn, "settle")
    turn.announce(ConflictCancelled())


def aid(turn: Turn) -> None:
    conflict, who = pending(turn), turn.character()
    helped = turn.character_if_clear("helped") or turn.table.cast[conflict.who]
    if conflict.side_of(who.id) is not None:
        raise Refusal("already_in_conflict", who=who.name)
    if helped.id not in (side.who for side in conflict.sides):
        raise Refusal("not_in_conflict", who=helped.name, actor=turn.table.name(conflict.who))
    MINION.require(
        "captive" if who.id in turn.world[Household].captive else "free", "aid", who=who.name
    )
    if aid_dice(turn.world, who.id) < 1:
        raise Refusal("too_weary", who=who.name)
    turn.announce(AidLent(who.id, helped.id), dice=aid_dice(turn.world, who.id))
    _say_pools(turn)


def _side_named(turn: Turn, conflict: Conflict) -> int:
    who = turn.character_if_clear() or turn.table.cast[conflict.who]
    side = conflict.side_of(who.id)
    if side is None:
        raise Refusal("not_in_conflict", who=who.name, actor=turn.table.name(conflict.who))
    return side


def award_bonus(turn: Turn) -> None:
    conflict, slots = pending(turn), turn.command.slots
    turn.need("bonus", "choice", "bonus")
    for_master = slots.get("who") == turn.table.setting(MASTER_NAME)
    side = 1 if for_master or slots.get("opposition") else _side_named(turn, conflict)
    masters = for_master or (side == 1 and conflict.matter in ("resist", "final"))
    if masters and slots["bonus"] == "sincerity":
        raise Refusal("master_sincerity")
    who = side_name(turn.world, conflict.matter, conflict.sides[side].who)
    turn.announce(BonusAwarded(side, slots["bonus"]), who=who, bonus=line(f"word.{slots['bonus']}"))
    if conflict.sides[1 - side].bonus:
        turn.say("bonus_contested")
        _say_pools(turn)


def invoke_trait(turn: Turn) -> None:
    conflict, trait = pending(turn), turn.need("trait", "choice", "trait")
    if conflict.matter not in ("violence", "villainy"):
        raise Refusal("trait_cannot_settle")
    side, named = _side_named(turn, conflict), turn.character_if_clear()
    principal = conflict.sides[side].who
    assert principal
    if named and named.id != principal:
        raise Refusal("helpers_trait", actor=turn.table.name(principal))
    if trait == "more" and conflict.sides[side].trait == "less":
        raise Refusal("less_beats_more")
    turn.announce(TraitInvoked(side, trait), trait, who=turn.table.name(principal))
    turn.say("trait_settles" if decided_by_traits(pending(turn)) else "traits_cancel")
    ask_in_play(turn, turn.table.cast[principal], f"{trait}_than_human")
