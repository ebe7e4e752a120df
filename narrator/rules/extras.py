"""New names for those whom a sheet names, such as a Lover or a Connection."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import Any

from narrator.rules.fields import Field
from narrator.rules.records import rename_in_records
from narrator.rules.spelling import ALIKE, likeness
from narrator.rules.table import DetailSet, ExtraRenamed
from narrator.rules.turn import Turn
from narrator.rules.world import Id, World


def names_in(value: Any) -> tuple[str, ...]:
    return (value,) if isinstance(value, str) else tuple(value or ())


def _entries(turn: Turn) -> Iterator[tuple[Id | None, Field, Any]]:
    sheets = {None: turn.table.details} | {who.id: who.details for who in turn.table.players}
    for field, (owner, details) in product(turn.game.fields.values(), sheets.items()):
        if field.names and field.name in details:
            yield owner, field, details[field.name]


def on_sheets(turn: Turn) -> list[str]:
    return list(dict.fromkeys(name for *_, value in _entries(turn) for name in names_in(value)))


def rename_extra(turn: Turn, old: str, new: str) -> None:
    """On every sheet that has the name."""
    for owner, field, value in list(_entries(turn)):
        if old in names_in(value):
            renamed = tuple(new if name == old else name for name in names_in(value))
            turn.record(DetailSet(owner, field.name, renamed if field.kind == "texts" else new))
            turn.record(ExtraRenamed(owner, old, new, everywhere=True))
    rename_in_records(turn, old, new)
    turn.say("renamed", name=new)


def successors(old: Sequence[str], new: Sequence[str]) -> dict[str, str]:
    """Which new name stands for which old one: one that is like it, or else one in its place."""
    gone, come = [n for n in old if n not in new], [n for n in new if n not in old]
    found: dict[str, str] = {}
    for was, now in sorted(product(gone, come), key=lambda pair: -likeness(*pair)):
        if likeness(was, now) >= ALIKE and was not in found and now not in found.values():
            found[was] = now
    gone, come = [n for n in gone if n not in found], [n for n in come if n not in found.values()]
    return found | (dict(zip(gone, come, strict=True)) if len(gone) == len(come) else {})


def follow_new_name(turn: Turn, before: World, owner: Id | None, old: str, new: str) -> None:
    """After one sheet is mended. Nothing moves to or from another who has either name."""
    known = {person.name for person in turn.game.people(before)}
    remaining = {person.name for person in turn.game.people(turn.world)}
    for field in turn.game.fields.values():
        if field.kind == "records":
            known.update(*(record[:2] for record in turn.table.details.get(field.name, ())))
    everywhere = old not in remaining and new not in known
    turn.record(ExtraRenamed(owner, old, new, everywhere))
    if everywhere:
        rename_in_records(turn, old, new)
