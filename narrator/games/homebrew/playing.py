"""The commands of a game from a file: its moves, and what the table changes by hand."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache

from narrator import limits
from narrator.games.homebrew.definition import (
    NUMBER,
    OTHER,
    WHO,
    Definition,
    Move,
    spoken,
    thing_called,
    titled,
)
from narrator.games.homebrew.rolls import rolled
from narrator.games.homebrew.scope import Scope, as_line
from narrator.games.homebrew.shape import name_of
from narrator.games.homebrew.state import (
    Homebrew,
    MoveMade,
    ProseRead,
    ThingGiven,
)
from narrator.games.homebrew.steps import Act
from narrator.rules.fields import Field
from narrator.rules.questions import Missing, Refusal
from narrator.rules.table import PLAY, DetailSet
from narrator.rules.turn import Turn
from narrator.rules.world import Id


def _given(turn: Turn, move: Move) -> dict[str, int | str]:
    slots, given = {**move.usually, **turn.command.slots}, dict[str, int | str]()
    for slot, words in move.choices.items():
        if (chosen := name_of(str(slots.get(slot, "")))) not in words:
            options = [*map(spoken, words)]
            raise Missing(
                turn.question(slot, "choice", "option", what=spoken(slot), options=options)
            )
        given[slot] = chosen
    if NUMBER in move.blanks:
        number = slots[NUMBER] if NUMBER in slots else turn.need(NUMBER, "number", "how_many")
        if not isinstance(number, int) or not 0 <= number <= limits.TRACK:
            raise Refusal("whole_number", most=limits.TRACK)
        given[NUMBER] = number
    return given


def _actor_if_known(turn: Turn) -> Id | None:
    actor = turn.table.named(str(turn.command.slots.get(WHO, "")))
    return actor.id if actor else None


def scope_of(definition: Definition, numbers: Mapping[str, Field], move: Move, turn: Turn) -> Scope:
    name = titled(move.name)

    def who() -> Id:
        return turn.character(WHO, "who_moves", move=name).id

    @cache
    def other() -> Id:
        """A prompt may name somebody else though its move names nobody. Chance then chooses."""
        if OTHER in move.blanks:
            return turn.character(OTHER, "other", move=name).id
        rest = [one.id for one in turn.table.attending if one.id != _actor_if_known(turn)]
        return turn.dice("somebody else").choice(rest) if rest else who()

    return Scope(definition, numbers, who, other)


def make_move(definition: Definition, numbers: Mapping[str, Field], move: Move, turn: Turn) -> None:
    name, scope = titled(move.name), scope_of(definition, numbers, move, turn)
    if WHO in move.blanks:
        scope.who()
    if OTHER in move.blanks and scope.who() == scope.other():
        raise Refusal("needs_another", move=name)
    scope = replace(scope, given=_given(turn, move))
    for condition, reason in move.needs:
        if not scope.value(turn.world, condition):
            raise Refusal("prose", prose=as_line(scope.parts(turn.world, reason), turn.table))
    act, actor = Act(turn, turn.world[Homebrew].made.get(move.name, 0)), _actor_if_known(turn)
    turn.record(MoveMade(move.name, actor))
    if move.roll:
        result, throw = rolled(turn, move.roll, scope)
        scope = replace(scope, given={**scope.given, **result})
    act.carry_out(move.outcome, scope)
    if move.roll:
        act.told.insert(bool(move.outcome.say), throw)
        for band in (band for band in move.bands if band.least <= result["roll"] <= band.most):
            act.carry_out(band.outcome, scope)
    if not (move.outcome.say or (act.told and not move.roll)):
        act.told.insert(0, ProseRead(("", actor, f": {name}.") if actor else (f"{name}.",)))
    act.finish(scope, actor, move.ends_turn)


def give_thing(turn: Turn) -> None:
    PLAY.require(turn.table.phase, "change_cast")
    things = turn.game.declarations[turn.command.name].slots["thing"]
    if (thing := str(turn.command.slots.get("thing"))) not in [*things]:
        options = [*map(thing_called, things)]
        raise Missing(turn.question("thing", "choice", "option", what="one", options=options))
    who = None if turn.command.slots.get("nobody") else turn.character()
    turn.record(ThingGiven(thing, who.id if who else None))
    turn.say(
        "has_thing" if who else "has_thing.nobody", who=who and who.name, thing=thing_called(thing)
    )


def on_detail_set(
    definition: Definition, numbers: Mapping[str, Field], turn: Turn, event: DetailSet
) -> None:
    """A track that is filled by hand is full all the same."""
    if turn.command.name == "set_detail" and turn.table.phase in ("between", "scene"):
        act, actor = Act(turn), event.who or _actor_if_known(turn) or turn.table.order[0]
        if isinstance(event.value, int):
            act.notice((event.who, event.field), event.value, definition)
        others = [one for one in turn.table.order if one != actor] or [actor]
        act.finish(Scope(definition, numbers, lambda: actor, lambda: others[0]), actor)
