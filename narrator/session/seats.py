"""What a player may do from her own seat, whether she types it or presses it."""

from narrator.messages import GM
from narrator.rules.questions import Refusal
from narrator.rules.table import ExtraRenamed, Table
from narrator.rules.turn import Turn
from narrator.rules.world import World
from narrator.session.dialogue import Open


def require_the_right(seat: str | None, before: World, turn: Turn, answered: Open | None) -> None:
    """Refuses a personal command that the rules have decided to be about somebody else.

    A voice in the room, the keyboard and the shared page have no seat, and are trusted.
    """
    if seat in (None, GM) or not turn.game.declarations[turn.command.name].personal:
        return
    table = before[Table]
    owners = [event.who for event in turn.events if hasattr(event, "who")]
    if not owners:
        return
    if "each" in turn.command.slots:
        raise Refusal("anothers.gm")
    # A Connection's new name is written on every sheet that has her.
    sharing = (e.who for e in turn.events if isinstance(e, ExtraRenamed) and e.who)
    owner = table.cast.get(next((who for who in sharing if table.name(who) != seat), owners[0]))
    # The narrator asks the whole table for some details, such as a heroine's Fault.
    field = turn.command.slots.get("field")
    invited = answered and not answered.half_move and field
    if invited and field not in (owner or table).details:
        return
    if not owner:
        raise Refusal("anothers.gm")
    if owner.name != seat:
        raise Refusal("anothers", owner=owner.name)
