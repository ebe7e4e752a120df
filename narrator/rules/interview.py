"""Asks for details: a few before play, and the rest when play first needs them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from narrator.messages import GM, Line, Named
from narrator.rules.fields import Field
from narrator.rules.notes import townsfolk
from narrator.rules.questions import Question
from narrator.rules.table import PLAY, Character, DetailAsked
from narrator.rules.turn import Turn

_LONGEST_IN_PLAY = 16
"""In words. A longer reply to a question asked in passing is the story going on."""


@dataclass(frozen=True)
class _Topic:
    field: Field
    about: dict[str, str]
    """The slots that say whose it is."""
    blank: bool


def name_question(first: bool, **slots: Any) -> Question:
    key = "ask.first_name" if first else "ask.next_name"
    return Question(Line(key), "add_character", "new_name", {"own": True, **slots}, "name")


def question_for(field: Field, about: dict[str, Any], key: str = "") -> Question:
    values: dict[str, Any] = {
        name: Named(value) for name, value in about.items() if isinstance(value, str)
    }
    values["detail"] = Line(f"field.{field.name}")
    slot = field.choices[2] if field.kind == "records" else "value"
    return Question(
        Line(key or f"interview.{field.name}", values),
        f"set_{slot}" if field.kind == "records" else "set_detail",
        "number" if field.kind == "number" else "text",
        {"field": field.name, **about},
        slot,
    )


def interview(turn: Turn) -> None:
    """Asks for the next blank detail, from the place that the slot `topic` has reached.

    Begun at an empty table, it is `naming`: it asks each player for a name, and then about her.
    """
    PLAY.require(turn.table.phase, "change_cast")
    slots, only = turn.command.slots, turn.character_if_clear("only")
    if not turn.table.players:
        turn.offers.append(name_question(first=True, naming=True, full=bool(slots.get("full"))))
        return
    starting, naming = "topic" not in slots, "naming" in slots and turn.table.phase == "setup"
    nothing_early = not any(topic.blank for topic in _topics(turn, only, full=False))
    full = bool(slots.get("full") or (only and not naming) or (starting and nothing_early))
    course = {"full": full} | ({"only": only.name} if only else {})
    course |= {"naming": True} if naming else {}
    topics = list(_topics(turn, only, full))
    passed_a_pair = turn.command.name == "interview" and bool(slots.get("paired"))
    for number, topic in enumerate(topics):
        if number >= slots.get("topic", 0) + passed_a_pair and (topic.blank or slots.get("again")):
            field = topic.field
            paired = (
                bool(field.asked_with)
                and not full
                and (topics[number + 1].blank or bool(slots.get("again")))
            )
            about = {**topic.about, **course, "topic": number + 1, "paired": paired}
            question = question_for(field, about, f"interview.{field.name}.paired" * paired)
            after_a_pair = not full and number > 1 and bool(topics[number - 2].field.asked_with)
            back = {**course, "topic": max(0, number - 1 - after_a_pair), "again": True}
            turn.offers.append(replace(question, if_declined="interview", if_going_back=back))
            if starting:
                turn.say("interview.begins")
            return
    if naming:
        turn.offers.append(name_question(first=False, naming=True, full=full))
        return
    more = not full and any(topic.blank for topic in _topics(turn, None, full=True))
    turn.say("interview.ends" + ".setup" * (turn.table.phase == "setup") + ".short" * more)


def _topics(turn: Turn, only: Character | None, full: bool) -> Iterator[_Topic]:
    table = turn.table
    fields = [
        field
        for field in turn.game.fields.values()
        if field.asked and field.of != "switch" and (full or field.early)
    ]
    characters = [only] if only else table.players
    for field in fields:
        if field.of == "table" and field.kind != "records" and not only:
            yield _Topic(field, {}, field.name not in table.details)
    for character in characters:
        for field in fields:
            if field.of == "character":
                yield _Topic(field, {"who": character.name}, field.name not in character.details)
    passing = {person.name for person in townsfolk(turn.world)}
    for field in fields:
        if field.kind == "records":
            known = {record[:2] for record in table.details.get(field.name, ())}
            source, target = field.choices[:2]
            for character in characters:
                for person in turn.game.people(turn.world):
                    if person.name not in (character.name, *character.details.values(), *passing):
                        about = {source: person.name, target: str(character.name)}
                        yield _Topic(field, about, (person.name, character.name) not in known)


def ask_in_play(
    turn: Turn, who: Character, field: str, /, anyone: bool = False, **about: Any
) -> None:
    """Once, and never on top of another question. `about` names a detail that is not hers alone."""
    table, known = turn.table, turn.game.fields[field]
    mark = field + str(about.get("item", ""))
    if not table.still_to_ask or (who.id, mark) in table.asked:
        return
    if turn.offers or turn.game.owed(turn.world) or (field in who.details and not about):
        return
    turn.record(DetailAsked(who.id, mark))
    slots = {"in_play": True, **about} | ({} if known.kind == "records" else {"who": who.name})
    asked_of = () if anyone else (who.name, GM)
    turn.offers.append(replace(question_for(known, slots, f"later.{field}"), asked_of=asked_of))


def is_narration(reply: Any, field: Field) -> bool:
    longest = _LONGEST_IN_PLAY // 3 if field.names and field.kind == "text" else _LONGEST_IN_PLAY
    return len(str(reply).split()) > longest
