"""A player who is away for an evening. Her turns are skipped, and all that is hers waits."""

from narrator.messages import SPEAKER, line
from narrator.rules.declaring import request
from narrator.rules.questions import Question, Refusal
from narrator.rules.table import PLAY, CameBack, Character, Table, WentAway
from narrator.rules.turn import Turn


def step_away(turn: Turn) -> None:
    PLAY.require(turn.table.phase, "change_cast")
    who = turn.character()
    if who.away:
        raise Refusal("already_away", who=who.name)
    if turn.table.attending == [who]:
        raise Refusal("last_attending")
    was_next = turn.table.phase == "between" and turn.table.order[0] == who.id
    turn.announce(WentAway(who.id))
    if was_next:
        turn.say("turn.between", next=turn.table.name(turn.table.order[0]))


def come_back(turn: Turn) -> None:
    PLAY.require(turn.table.phase, "change_cast")
    slots, away = turn.command.slots, turn.table.absent
    named = turn.character() if slots.get("who") == SPEAKER else turn.character_if_clear()
    if named and not named.away:
        raise Refusal("not_away", who=named.name)
    if not away:
        raise Refusal("nobody_away")
    unasked = len(away) == 1 or slots.get("everyone")
    for who in [named] if named else away if unasked else [turn.character()]:
        turn.announce(CameBack(who.id))


def is_she_back(who: Character) -> Question:
    return Question(line("ask.come_back", who=who.name), "come_back", "yes_no", {"who": who.name})


def require_the_actor(turn: Turn) -> None:
    """Nobody moves for a player who is away. If she moves for herself, she is evidently back."""
    declared = turn.game.declarations[turn.command.name]
    actor = turn.table.named(str(turn.command.slots.get(declared.actor, "")))
    if actor and actor.away and declared.only_in_play:
        if turn.speaker != actor.name:
            raise Refusal("away", who=actor.name)
        turn.announce(CameBack(actor.id))


def asked_of(question: Question, table: Table) -> Character | None:
    """The one whose choice it is."""
    return table.named(question.slots.get("who") or "".join(question.asked_of[:1]))


COMMANDS = {
    request("step_away", "{player} is away tonight", who="player"): step_away,
    request("come_back", "{player} is back", who="player"): come_back,
}
