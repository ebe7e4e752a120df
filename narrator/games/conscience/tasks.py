"""The task die, whether the narrator rolls it or the table does."""

from narrator.games.conscience.chance import TaskDie
from narrator.games.conscience.state import SUCCESS_ON, TASK_DIE, task_die
from narrator.rules.details import checked
from narrator.rules.questions import Refusal
from narrator.rules.switches import OWN_DICE
from narrator.rules.table import PLAY, DetailSet
from narrator.rules.turn import Turn


def reported(turn: Turn) -> tuple[int, ...]:
    """The faces that the table has given with this command, if any."""
    slots, die = turn.command.slots, task_die(turn.world)
    faces = [face for _, *some in slots.get("rolled", ()) for face in some]
    faces = faces or ([slots["face"]] if "face" in slots else [])
    if not all(isinstance(face, int) and 1 <= face <= die.sides for face in faces):
        raise Refusal("face", sides=die.sides)
    return tuple(faces)


def thrown(turn: Turn, count: int, purpose: str, asking: str, **values: object) -> tuple[int, ...]:
    """The table's own dice, or else the narrator's. One face alone is the one that counts."""
    if turn.table.setting(OWN_DICE) and not reported(turn):
        turn.need("face", "number", f"face.{asking}", count=count, **values)
    return reported(turn) or task_die(turn.world).roll(count, turn.dice(purpose))


def set_task_die(turn: Turn) -> None:
    """A new die succeeds on its upper half, unless a number is given with it."""
    PLAY.require(turn.table.phase, "change_cast")
    slots = turn.command.slots
    if "success" in slots and "sides" not in slots:
        sides = task_die(turn.world).sides
    else:
        sides = checked(TASK_DIE, turn.need("sides", "number", "task_die"))
    success = slots.get("success", TaskDie.of(sides).success_on)
    if not isinstance(success, int) or not SUCCESS_ON.least <= success <= sides:
        raise Refusal("success_on", least=SUCCESS_ON.least, sides=sides)
    turn.record(DetailSet(None, TASK_DIE.name, sides))
    turn.record(DetailSet(None, SUCCESS_ON.name, success))
    turn.say("task_die_set", sides=sides, success=success)
