"""What happens between conflicts: orders, captivity, horror and the Endgame's round."""

from collections.abc import Sequence

from narrator.games.master.epilogues import go_round, next_epilogue
from narrator.games.master.state import (
    ConflictCancelled,
    HorrorRevealed,
    Household,
    RebelDeparted,
    StandingChanged,
)
from narrator.rules import scenes
from narrator.rules.interview import ask_in_play
from narrator.rules.table import (
    CameBack,
    CharacterLeft,
    SceneEnded,
    SceneSet,
    TurnSkipped,
    WentAway,
)
from narrator.rules.turn import Turn
from narrator.rules.world import Id


def _no_longer_awaited(turn: Turn, who: Id) -> None:
    household = turn.world[Household]
    if who in household.awaited:
        turn.record(StandingChanged(who, "awaited", False))
        if household.rebel and household.awaited == {who}:
            turn.say("rebel_is_next", rebel=turn.table.name(household.rebel))


def comply(turn: Turn, who: Id) -> None:
    """A minion who lets the moment for resisting go by must obey."""
    if who in turn.world[Household].commanded and not turn.table.cast[who].away:
        turn.record(StandingChanged(who, "commanded", False))
        turn.announce(StandingChanged(who, "bound", True), "unresisted")


def _owes_a_horror(turn: Turn, who: Id) -> bool:
    household = turn.world[Household]
    return household.story != "epilogues" and who in household.horror_due - household.captive


def cast_for(turn: Turn, who: Id, present: Sequence[Id]) -> Sequence[Id]:
    """No minion is in a horror."""
    return () if _owes_a_horror(turn, who) else present


def set_scene(turn: Turn) -> None:
    table, slots, household = turn.table, turn.command.slots, turn.world[Household]
    named = [one.id for name in slots.get("present", ()) if (one := table.named(name))]
    setter = table.named(slots.get("by", "")) or table.named(turn.speaker or "")
    waiting = [*([setter.id] if setter else []), *table.order]
    whose = next(who for who in waiting if who in named or not named)
    uncast = not slots.get("present") and not slots.get("everyone")
    if _owes_a_horror(turn, whose):
        scenes.open_scene(turn, whose, ())
    elif uncast and whose in household.captive - household.in_captivity:
        scenes.open_scene(turn, whose, (whose,))
    else:
        scenes.set_scene(turn)
    for who in sorted(turn.world[Household].commanded - {*turn.table.present}):
        comply(turn, who)
    for who in turn.table.present:
        ask_in_play(turn, turn.table.cast[who], "connections")


def end_scene(turn: Turn) -> None:
    if turn.world[Household].story == "epilogues":
        next_epilogue(turn)
        return
    for who in turn.table.present:  # a minion who was elsewhere has yet to answer
        comply(turn, who)
    scenes.end_scene(turn)


def skip_turn(turn: Turn) -> None:
    (next_epilogue if turn.world[Household].story == "epilogues" else scenes.skip_turn)(turn)


def on_scene_set(turn: Turn, event: SceneSet) -> None:
    household = turn.world[Household]
    if household.story != "epilogues":
        if event.who in household.captive:
            turn.announce(StandingChanged(event.who, "in_captivity", True), "in_captivity")
        elif event.who in household.horror_due:
            turn.announce(HorrorRevealed(event.who))
    _no_longer_awaited(turn, event.who)


def on_scene_ended(turn: Turn, event: SceneEnded) -> None:
    household = turn.world[Household]
    if household.conflict:
        turn.announce(ConflictCancelled())
    for who in sorted(household.in_captivity):
        turn.record(StandingChanged(who, "in_captivity", False))
        turn.announce(StandingChanged(who, "captive", False), "freed")


def on_turn_skipped(turn: Turn, event: TurnSkipped) -> None:
    _no_longer_awaited(turn, event.who)


def on_went_away(turn: Turn, event: WentAway) -> None:
    _no_longer_awaited(turn, event.who)
    if turn.world[Household].story == "epilogues":
        go_round(turn)


def on_came_back(turn: Turn, event: CameBack) -> None:
    if turn.world[Household].story == "epilogues":
        go_round(turn)


def on_character_left(turn: Turn, event: CharacterLeft) -> None:
    household = turn.world[Household]
    if household.conflict and household.conflict.side_of(event.who) is not None:
        turn.announce(ConflictCancelled())
    turn.record(StandingChanged(event.who, "commanded", False))
    _no_longer_awaited(turn, event.who)
    if household.story == "epilogues":
        go_round(turn)
    elif event.who == household.rebel:
        turn.announce(RebelDeparted())


def await_the_others(turn: Turn) -> None:
    rebel = turn.world[Household].rebel
    assert rebel
    others = [who for who in turn.table.order if who != rebel and not turn.table.cast[who].away]
    for who in others:
        turn.record(StandingChanged(who, "awaited", True))
    key = "endgame_round" if others else "rebel_is_next"
    turn.say(key, others=[turn.table.name(who) for who in others], rebel=turn.table.name(rebel))
