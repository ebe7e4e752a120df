"""The game as the page knows it. It is made on the loop's thread, and requests see nothing else."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from pathlib import Path
from time import time
from typing import Any

from narrator.language.names import Names, split_title
from narrator.messages import GM, Declaration, Named, line
from narrator.narration.persona import Persona
from narrator.rules.notes import Notebook
from narrator.rules.table import Character, LastDice, Table
from narrator.rules.topics import avoided
from narrator.session.session import Session
from narrator.views.page.boards import boards_of, undrawn_cards
from narrator.views.page.moves import Tried, controls, legal_moves
from narrator.views.page.offers import Offer
from narrator.views.page.questions import Asked, open_questions
from narrator.views.page.sheets import Sheet, sheets_of
from narrator.views.page.wording import Wording, capitalised
from narrator.views.screen import cards


@dataclass(frozen=True)
class Position:
    """All that changes only with a move, and so is not worked out again for mere talk."""

    made_from: object
    public: Mapping[str, Any]
    seats: Mapping[str, str]
    """The name that each seat speaks under, by a character's id."""
    moves: Mapping[str, list[Offer]]
    sheets: tuple[Sheet, ...]
    over: bool


@dataclass(frozen=True)
class Snapshot:
    position: Position
    questions: tuple[Asked, ...]
    controls: tuple[Offer, ...]
    paused: bool
    timers: tuple[dict[str, Any], ...]
    names: Names
    save: Path
    persona: Persona
    tried: dict[Declaration, Tried]


def snapshot_of(session: Session, last: Snapshot | None) -> Snapshot:
    words = Wording(session)
    source = (session, session.history.steps[-1], session.world)
    unchanged = last and last.position.made_from == source
    paused = session.dialogue.paused
    tried = last.tried if last and last.save == session.journal.path else {}
    return Snapshot(
        last.position if last and unchanged else _position(session, words, source, tried),
        () if paused else tuple(open_questions(session, words)),
        tuple(controls(session, words)),
        paused,
        tuple(
            {"label": timer.label, "ends": time() + timer.left if timer.held is None else None}
            for timer in session.timers
        ),
        session.names,
        session.journal.path,
        session.persona,
        tried,
    )


def _position(
    session: Session, words: Wording, source: object, tried: dict[Declaration, Tried]
) -> Position:
    table, world = session.table, session.world
    public = {
        "title": words.sentences([line(f"title.{table.game}")]),
        "game": table.game,
        "cards": [asdict(card) for card in cards(session)],
        "speakers": [GM, *table.names],
        "cast": [_portrait(session, words, character) for character in table.players],
        "now": capitalised(words.of(line(f"panel.{table.phase}", number=table.scene))),
        "next": table.order[0] if table.order and table.phase in ("between", "scene") else None,
        "gathering": table.phase == "setup",
        "present": table.present,
        "setting": _setting(table, words),
        "notes": [note.text for note in sorted(world[Notebook].notes, key=lambda n: n.number)],
        "avoided": avoided(world),
        "dice": world[LastDice].faces,
        "boards": boards_of(session, words),
        "panels": undrawn_cards(session),
    }
    return Position(
        source,
        public,
        {**{str(character.id): str(character.name) for character in table.players}, GM: GM},
        legal_moves(session, words, tried),
        tuple(sheets_of(session, words)),
        table.phase == "over",
    )


def _setting(table: Table, words: Wording) -> str:
    """Where the scene is, and whom the GM plays in it."""
    if table.phase != "scene":
        return ""
    extras = [*map(Named, table.extras)]
    company = words.of(line("panel.company", extras=extras)) if extras else ""
    return capitalised(", ".join(filter(None, (table.place, company))))


def _portrait(session: Session, words: Wording, character: Character) -> dict[str, Any]:
    parts = character.name.split()
    parts = parts[bool(split_title(character.name)[0]) :] or parts
    return {
        "id": character.id,
        "name": character.name,
        "called": words.person(character.name),
        "initials": parts[0][0] + (parts[-1][0] if len(parts) > 1 else ""),
        "colour": [*session.table.cast].index(character.id),
    }
