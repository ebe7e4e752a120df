"""What one person has to do with another, such as a want."""

from narrator import limits
from narrator.grammar.likeness import is_same
from narrator.rules.fields import Field
from narrator.rules.questions import Refusal
from narrator.rules.table import DetailSet
from narrator.rules.turn import Turn


def add_record(turn: Turn, field: Field, record: tuple[str, str, str]) -> None:
    """Beside any others of the same two. The interview, asking again, replaces its last answer."""
    records = list(turn.table.details.get(field.name, ()))
    theirs = [old for old in records if old[:2] == record[:2]]
    same = [old for old in theirs if is_same(old[2], record[2])]
    if replaced := same or (theirs if "topic" in turn.command.slots else []):
        records.remove(replaced[-1])
    elif len(theirs) >= limits.LIST_ITEMS:
        raise Refusal("records_full", most=limits.LIST_ITEMS)
    turn.record(DetailSet(None, field.name, (*records, record)))


def rename_in_records(turn: Turn, old: str, new: str) -> None:
    for field in turn.game.fields.values():
        if field.kind == "records" and (records := turn.table.details.get(field.name)):
            renamed = tuple(
                (*(new if name == old else name for name in people), text)
                for *people, text in records
            )
            turn.record(DetailSet(None, field.name, renamed))
