"""Names a step of the history, and who made it, for undo and redo."""

from narrator.messages import GM, Line, line
from narrator.rules.table import SceneEnded, SceneSet, Table
from narrator.rules.world import Id
from narrator.session.recap import recall
from narrator.session.session import Session
from narrator.storage.history import Step

_IN_PASSING = tuple(f"past_{event.kind}" for event in (SceneEnded, SceneSet))
"""A move may close one scene and open another on its way."""


def naming(session: Session, step: Step) -> list[Line]:
    """By `made.COMMAND.EVENT`, or else the events' `past_` lines, or else `made.COMMAND`."""
    teller, table, move = session.teller(), step.world[Table], f"made.{step.move}"
    by = table.name(Id(step.by)) if step.by in table.cast else None
    maker = {"by": by or line("word.gm" if step.by == GM else "word.the_table")}
    for told in step.recalled(f"{move}."):
        values = {**told.values, **maker, "scene": table.scene}
        whose = ".own" if by and values.get("who") == by else ".anothers" * bool(values.get("who"))
        if field := values.get("field"):
            values["field"] = line(f"field.{field}") if teller.find(f"field.{field}") else field
        if (key := teller.find(told.key + whose)) and key.startswith(f"{move}."):
            return [Line(key, values)]
    recalled = recall(session, step)
    if deeds := [past for past in recalled if past.key not in _IN_PASSING] or recalled:
        return deeds[:2]
    return [line(move, **maker, move=step.move.replace("_", " "))] if step.move else []
