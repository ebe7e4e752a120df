"""The round of epilogues: each minion in turn has one, and time to tell it."""

from collections.abc import Iterator

from narrator.games.master.formulas import epilogues_open_to
from narrator.games.master.state import STORY, EpilogueChosen, Household, StandingChanged
from narrator.messages import GM, Line, line
from narrator.rules.questions import Missing, Question, Refusal
from narrator.rules.scenes import end_game
from narrator.rules.table import Character, Table
from narrator.rules.turn import Turn
from narrator.rules.world import World


def _waiting(world: World) -> list[Character]:
    """One who is telling hers comes first, then the rebel last of those who are here."""
    household = world[Household]
    untold = [who for who in world[Table].players if who.id not in household.narrated]
    return sorted(
        untold,
        key=lambda who: (who.away, who.id not in household.epilogues, who.id == household.rebel),
    )


def _options(world: World, who: Character) -> list[Line]:
    return [line(f"epilogue.{name}") for name in epilogues_open_to(world, who.id)]


def _choice(world: World, who: Character) -> Question:
    asking = line("ask.epilogue", who=who.name, options=_options(world, who))
    return Question(asking, "choose_epilogue", "choice", {"who": who.name})


def owed(world: World) -> Iterator[Question]:
    for who in _waiting(world)[:1]:
        if who.id in world[Household].epilogues:
            asking = line("ask.next_epilogue", who=who.name)
            yield Question(asking, "next_epilogue", "choice", asked_of=(who.name, GM))
        else:
            yield _choice(world, who)


def being_told(world: World) -> Character | None:
    household = world[Household]
    first = _waiting(world)[:1] if world[Table].phase != "over" else ()
    return next((who for who in first if who.id in household.epilogues and not who.away), None)


def _give(turn: Turn, who: Character, epilogue: str) -> None:
    turn.announce(EpilogueChosen(who.id, epilogue), epilogue, epilogue=line(f"epilogue.{epilogue}"))


def go_round(turn: Turn) -> None:
    """A minion who has no choice is given her epilogue. The game ends when all are told."""
    if not (waiting := _waiting(turn.world)):
        end_game(turn)
    elif waiting[0].away:
        turn.say("epilogue_waits", who=waiting[0].name)
    elif waiting[0].id not in turn.world[Household].epilogues:
        first, *others = epilogues_open_to(turn.world, waiting[0].id)
        if not others:
            _give(turn, waiting[0], first)


def next_epilogue(turn: Turn) -> None:
    STORY.require(turn.world[Household].story, "epilogue")
    who = _waiting(turn.world)[0]
    if who.id not in turn.world[Household].epilogues:
        raise Missing(_choice(turn.world, who))
    turn.record(StandingChanged(who.id, "narrated", True))
    go_round(turn)


def choose_epilogue(turn: Turn) -> None:
    household = turn.world[Household]
    STORY.require(household.story, "epilogue")
    waiting = _waiting(turn.world)
    who = turn.character_if_clear() or next(
        (w for w in waiting if w.id not in household.epilogues), waiting[0]
    )
    speaker = turn.table.named(turn.speaker or "")
    if (
        speaker
        and speaker in waiting
        and "who" not in turn.command.name_spans
        and turn.command.slots.get("epilogue")
    ):
        who = speaker  # whoever was asked, a player chooses only her own
    if not (choice := turn.command.slots.get("epilogue")):
        raise Missing(_choice(turn.world, who))
    if choice not in epilogues_open_to(turn.world, who.id):
        raise Refusal("epilogue_closed", who=who.name, options=_options(turn.world, who))
    for other in waiting:
        if other != who and other.id in household.epilogues:
            turn.record(StandingChanged(other.id, "narrated", True))
    _give(turn, who, choice)
