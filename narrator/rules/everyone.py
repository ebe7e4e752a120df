"""A move that is made for everyone. It is one turn, so that one undo takes it all back."""

from collections.abc import Callable
from dataclasses import replace

from narrator.messages import SPEAKER
from narrator.rules.questions import Missing, Refusal
from narrator.rules.turn import Turn


def for_each_player(turn: Turn, handler: Callable[[Turn], None]) -> Turn:
    """Whoever the rules refuse is passed over, and the table is told why."""
    command, refusals = turn.command, []
    slots = {slot: value for slot, value in command.slots.items() if slot not in ("each", "absent")}
    # Whoever has another part in the move is not meant: "everyone helps Igor".
    left_out = [*command.slots.get("absent", ()), *slots.values()]
    if SPEAKER in left_out:
        raise turn.who_speaks()
    names = [who.name for who in turn.table.attending if who.name not in left_out]
    for name in names:
        for_her = replace(command, slots={**slots, command.slots["each"]: name})
        hers = turn.continued(for_her, turn.speaker)
        try:
            handler(hers)
        except Refusal as refusal:
            refusals.append(refusal)
        except Missing as missing:
            raise Missing(replace(missing.question, slots=command.slots)) from None
        else:
            turn = replace(hers, command=command)
    if len(refusals) == len(names):
        raise refusals[0] if refusals else Refusal("nobody_left")
    for refused in refusals:
        turn.lines += [refused.line] * (refused.line not in turn.lines)
    return turn
