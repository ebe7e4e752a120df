"""Each character's sheet and the table's, with an offer to mend each entry."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal
from zlib import crc32

from narrator.messages import Command, Slots
from narrator.rules.fields import Field
from narrator.rules.table import Character
from narrator.session.session import Session
from narrator.views.page.boards import modules_of
from narrator.views.page.offers import Blank, Offer
from narrator.views.page.wording import Wording, capitalised

SHOWN_KINDS: dict[str, Literal["text", "texts", "number"]] = {
    "text": "text",
    "texts": "texts",
    "number": "number",
}
VERSION = "#"
"""In an entry's id, it comes before a digest of its value, so that an old form cannot be sent."""


@dataclass(frozen=True)
class Sheet:
    who: str | None
    """A character's id, or None for the table's own sheet."""
    entries: tuple[Offer, ...]


def sheets_of(session: Session, words: Wording) -> Iterator[Sheet]:
    for owner in (*session.table.players, None):
        if entries := tuple(_entries(session, words, owner)):
            yield Sheet(owner.id if owner else None, entries)


def _label(field: Field, words: Wording) -> str:
    return capitalised(words.given(f"panel.sheet.{field.name}", f"field.{field.name}") or "")


def blank_for(field: Field, words: Wording) -> Blank:
    kind = SHOWN_KINDS[field.kind]
    return Blank(
        "value", _label(field, words) or "Answer", kind, value=[] if kind == "texts" else ""
    )


def _versioned(name: str, value: object) -> str:
    return f"{name}{VERSION}{crc32(ascii(value).encode()):x}"


def _entries(session: Session, words: Wording, owner: Character | None) -> Iterator[Offer]:
    whose = {"who": owner.name} if owner else {}

    def entry(label: str, kind: Any, value: Any, slots: Slots) -> Offer:
        shown = list(value or ()) if kind == "texts" else "" if value is None else str(value)
        blank = Blank("value", label, kind, optional=kind != "number", value=shown)
        name = f"mend {owner.id if owner else ''} {' '.join(slots.values())}"
        command = Command("set_detail", {**whose, **slots})
        return Offer(_versioned(name, shown), label, command, (blank,), sends_empty=True)

    if owner:
        blank = Blank("name", "Name", "text", value=str(owner.name))
        yield Offer(
            _versioned(f"rename {owner.id}", owner.name), "Name", Command("rename", whose), (blank,)
        )
    boards = [module for _, module in modules_of(session.game, "board") if owner]
    reckoned = {
        name: value
        for module in boards
        if hasattr(module, "reckoned_details")
        for name, value in module.reckoned_details(session.world, owner).items()
    }
    details = {**(owner or session.table).details, **reckoned}
    described = {field.described_in for field in session.game.fields.values()}
    fields = sorted(
        session.game.fields.values(), key=lambda f: not (f.asked or f.name in described)
    )
    for field in fields:
        label = _label(field, words)
        if label and field.of == ("character" if owner else "table") and field.kind in SHOWN_KINDS:
            value = details.get(field.name, field.default)
            yield entry(label, field.kind, value, {"field": field.name})
    for module in boards:
        if hasattr(module, "further_numbers"):
            for told, value, slots in module.further_numbers(session.world, owner):
                yield entry(words.of(told), "number", value, slots)
