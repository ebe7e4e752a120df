"""Settling a conflict, and all that follows from it."""

from narrator.games.master.conflicts import pending, side_name
from narrator.games.master.epilogues import go_round
from narrator.games.master.formulas import decided_by_traits, love_short_of_endgame, pools
from narrator.games.master.state import (
    CONNECTIONS,
    MASTER_NAME,
    REASON,
    STORY,
    AttributesChanged,
    Conflict,
    ConflictSettled,
    ConnectionGained,
    EndgameBegan,
    Household,
    LoveSet,
    MasterSlain,
    Side,
    StandingChanged,
    TotalReported,
    minion,
)
from narrator.games.master.story import await_the_others
from narrator.games.master.totals import total_question, totals_given
from narrator.rules.questions import Missing, Refusal
from narrator.rules.switches import OWN_DICE
from narrator.rules.turn import Turn
from narrator.rules.world import Id


def roll_conflict(turn: Turn) -> None:
    """A side that has given its own total keeps it."""
    conflict = pending(turn, "settle")
    if result := decided_by_traits(conflict):
        _settle(turn, conflict, result, (), ())
    elif "rolled" in turn.command.slots or turn.table.setting(OWN_DICE):
        own_dice(turn)
    else:
        rolls = [
            pool.roll(turn.dice(f"conflict {number}")) if side.total is None else (side.total, ())
            for number, (side, pool) in enumerate(
                zip(conflict.sides, pools(turn.world, conflict), strict=True)
            )
        ]
        totals, faces = zip(*rolls, strict=True)
        _settle(turn, conflict, _result(*totals), totals, faces if all(faces) else ())


def own_dice(turn: Turn) -> None:
    """The totals may come one at a time, and the first is kept until the second does."""
    conflict = pending(turn, "settle")
    if decided_by_traits(conflict):
        raise Refusal("trait_has_settled")
    if not (given := totals_given(turn, conflict)):
        raise Missing(total_question(turn.world, conflict))
    mine, theirs = (given.get(number, side.total) for number, side in enumerate(conflict.sides))
    if mine is None or theirs is None:
        turn.announce(TotalReported(*given.popitem()))
    else:
        _settle(turn, conflict, _result(mine, theirs), (mine, theirs), ())


def _result(mine: int, theirs: int) -> str:
    return "win" if mine > theirs else "loss" if mine < theirs else "tie"


def _settle(
    turn: Turn,
    conflict: Conflict,
    result: str,
    totals: tuple[int, ...],
    faces: tuple[tuple[int, ...], ...],
) -> None:
    matter, (mine, theirs) = conflict.matter, conflict.sides
    opponent = side_name(turn.world, matter, theirs.who)
    if totals:
        turn.say("totals", mine=totals[0], theirs=totals[1])
    event = ConflictSettled(matter, conflict.who, theirs.who, result, totals, faces)
    variant = "tie" if result == "tie" else f"{result}.{'duel' if theirs.who else matter}"
    turn.announce(event, variant, opponent=opponent, connection=conflict.connection)
    alone = not (theirs.who or mine.helpers)  # so the changes need not say whose they are
    if matter == "overture":
        _add_love(turn, conflict.who, conflict.connection)
        if result == "loss":
            _loathe(turn, mine, alone)
    elif matter == "resist":
        _after_resisting(turn, conflict.who, result)
    elif matter == "final":
        _after_confronting(turn, mine, conflict.who, result)
    else:
        if conflict.who in turn.world[Household].bound:
            turn.record(StandingChanged(conflict.who, "bound", False))
        if result != "tie":
            winner, loser = (mine, theirs) if result == "win" else (theirs, mine)
            _loathe(turn, winner, alone)
            if matter == "violence":
                _weary(turn, loser, alone, may_be_captured=not theirs.who)


def _members(side: Side) -> list[Id]:
    return [side.who, *side.helpers] if side.who else []


def _add_love(turn: Turn, who: Id, connection: str) -> None:
    if connection not in turn.table.cast[who].details.get(CONNECTIONS.name, ()):
        turn.record(ConnectionGained(who, connection))
    value = turn.world[Household].love.get((who, connection), 0) + 1
    turn.announce(LoveSet(who, connection, value), love=minion(turn.world, who).love + 1)


def _loathe(turn: Turn, side: Side, alone: bool) -> None:
    for who in _members(side):
        stats = minion(turn.world, who)
        if stats.self_loathing + 1 > stats.love + turn.table.setting(REASON):
            turn.announce(StandingChanged(who, "horror_due", True), "horror_due")
        else:
            event = AttributesChanged(who, stats.self_loathing + 1, stats.weariness)
            turn.announce(event, "self_loathing" + ".alone" * alone)


def _weary(turn: Turn, side: Side, alone: bool, may_be_captured: bool) -> None:
    for who in _members(side):
        stats = minion(turn.world, who)
        weariness = stats.weariness + 1
        event = AttributesChanged(who, stats.self_loathing, weariness)
        turn.announce(event, "weariness" + ".alone" * alone)
        if may_be_captured and weariness > turn.table.setting(REASON):
            # Taken again during captivity, the minion has another such scene to come.
            turn.record(StandingChanged(who, "in_captivity", False))
            turn.announce(StandingChanged(who, "captive", True), "captive")


def _after_resisting(turn: Turn, who: Id, result: str) -> None:
    turn.record(StandingChanged(who, "commanded", False))
    turn.record(StandingChanged(who, "bound", result == "loss"))
    if result == "win" and not love_short_of_endgame(turn.world, who):
        STORY.require(turn.world[Household].story, "rebel")
        turn.announce(EndgameBegan(who), master=turn.table.setting(MASTER_NAME))
        await_the_others(turn)


def _after_confronting(turn: Turn, side: Side, who: Id, result: str) -> None:
    if result == "win":
        STORY.require(turn.world[Household].story, "slay")
        turn.announce(MasterSlain(who), master=turn.table.setting(MASTER_NAME))
        turn.say("epilogues_begin")
        go_round(turn)
        return
    if result == "loss":
        _weary(turn, side, not side.helpers, may_be_captured=False)
    await_the_others(turn)
