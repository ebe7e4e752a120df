"""Reads the sheets back, and says what they lack."""

from collections.abc import Iterator, Mapping
from typing import Any

from narrator.messages import Line, Named, line
from narrator.rules.declaring import query
from narrator.rules.fields import Field
from narrator.rules.table import Character
from narrator.rules.turn import Turn

READ_BACK = query("read_back", "what have you got?", who="player")
ASK_MISSING = query("ask_missing", "what are we missing?", who="player")
GM_PLAYER = Field("gm", of="table", asked=False)
"""The GM's own name, which labels her typed lines."""
FIELDS = (GM_PLAYER,)


def _fields(turn: Turn, of: str) -> list[Field]:
    return [f for f in turn.game.fields.values() if f.asked and f.of == of and f.kind != "records"]


def _entries(details: Mapping[str, Any], fields: list[Field]) -> list[Line]:
    return [
        line("sheet.entry", field=line(f"field.{field.name}"), value=details[field.name])
        for field in fields
        if field.name in details
    ]


def _meant(turn: Turn) -> list[Character]:
    only = turn.character_if_clear()
    return [only] if only else turn.table.players


def read_back(turn: Turn) -> None:
    table, whole = turn.table, not turn.character_if_clear()
    if not table.players:
        turn.say("sheet.nobody")
    for character in _meant(turn):
        player = character.details.get("player")
        turn.say("sheet" + ".played" * bool(player), name=str(character.name), player=player)
        turn.lines += _entries(character.details, _fields(turn, "character"))
    if whole:
        turn.lines += _entries(table.details, [*_fields(turn, "table"), GM_PLAYER])
        turn.lines += _records(turn)
    if table.players:
        turn.say("sheet.mend")


def _records(turn: Turn) -> Iterator[Line]:
    for field in (field for field in turn.game.fields.values() if field.kind == "records"):
        for source, target, text in turn.table.details.get(field.name, ()):
            yield line("sheet.record", source=Named(source), target=Named(target), text=text)


def briefly(turn: Turn) -> Iterator[Line]:
    """Each character's shortest detail, so that the table hears whose sheet is whose."""
    fields = [field for field in _fields(turn, "character") if field.kind != "number"]
    for character in turn.table.players:
        details = character.details
        if given := [field for field in fields if field.name in details]:
            field = min(given, key=lambda field: len(str(details[field.name])))
            label, value = line(f"field.{field.name}"), details[field.name]
            yield line("sheet.brief", who=character.name, field=label, value=value)
    if _fields(turn, "character"):
        yield line("sheet.rest")


def ask_missing(turn: Turn) -> None:
    table, whole = turn.table, not turn.character_if_clear()

    def blanks(details: Mapping[str, Any], of: str) -> list[Line]:
        return [line(f"field.{f.name}") for f in _fields(turn, of) if f.name not in details]

    for player in turn.command.slots.get("nameless", ()):
        turn.say("missing.name" + ".played" * bool(player), player=player)
    if whole and len(table.players) < (fewest := turn.game.main.players.start):
        turn.say("missing.players", fewest=fewest)
    lacking: dict[tuple[str, ...], list[Named]] = {}
    for character in _meant(turn):
        if keys := tuple(blank.key for blank in blanks(character.details, "character")):
            lacking.setdefault(keys, []).append(character.name)
    for keys, names in lacking.items():
        turn.say("missing", who=names, fields=[line(key) for key in keys])
    if whole and (shared := blanks(table.details, "table")):
        turn.say("missing.table", fields=shared)
    if not turn.lines:
        turn.say("missing.nothing")


COMMANDS = {READ_BACK: read_back, ASK_MISSING: ask_missing}
