"""Giving a character's or the table's details."""

import re
from dataclasses import replace
from typing import Any

from narrator import limits
from narrator.grammar.meanings import cues, listed, stems, word_set
from narrator.grammar.phrasing import shape
from narrator.grammar.tokens import words_of
from narrator.grammar.word_lists import phrases, spellings
from narrator.messages import Line, Slots, line
from narrator.rules.cast import ask_for_a_name, name_problem, written_as_a_name
from narrator.rules.declaring import request
from narrator.rules.extras import follow_new_name, names_in, successors
from narrator.rules.fields import Field
from narrator.rules.interview import interview, is_narration, question_for
from narrator.rules.mentions import title_of
from narrator.rules.questions import Missing, Refusal
from narrator.rules.spelling import ALIKE, likeness
from narrator.rules.table import PLAY, Character, DetailSet
from narrator.rules.turn import Turn

SET_DETAIL = request(
    "set_detail",
    "{player}'s nickname is Mouse",
    who="actor",
    field="text",
    value="text",
    direction=("up", "down"),
    personal=True,
)
_OWNER = r"(?:her|his|their|my|the|\w+['’]s) "
_IS = r"(?: is| are| will be| would be|['’]s|:) "
_JOINT = r"(?:^|[,;.] (?:and |but )?| and | but )"


def label(field: str) -> Line:
    return line(f"field.{field}")


def field_meant(turn: Turn) -> Field:
    spoken = str(turn.need("field", "text", "field"))
    if spoken in turn.game.fields:
        return turn.game.fields[spoken]
    for proper in (True, False):
        for name, field in turn.game.fields.items():
            if cues(name, proper) & stems(spoken) and spoken not in listed("fields"):
                return field
    raise Refusal("field")


def set_detail(turn: Turn) -> None:
    PLAY.require(turn.table.phase, "change_cast")
    slots, field = turn.command.slots, field_meant(turn)
    if field.kind == "records" or field.of == "switch":
        raise Refusal("field")
    who = turn.character() if field.of == "character" else None
    if "value" not in slots and not (field.kind == "number" and "direction" in slots):
        about = {**slots, "field": field.name} | ({"who": who.name} if who else {})
        question = question_for(field, about, "" if field.asked else "ask.value")
        raise Missing(replace(question, asked_of=turn.question("", "text", "").asked_of))
    if turn.command.as_written:
        parts = {field: slots["value"]}
        parts |= {turn.game.fields[field.asked_with]: slots["also"]} if "also" in slots else {}
    elif slots.get("in_play") and is_narration(slots.get("value"), field):
        return
    else:
        parts = _parts(turn, field, slots.get("value", 1))
    for part, spoken in parts.items():
        _set(turn, part, who if part.of == "character" else None, spoken)
    if "topic" in slots:
        interview(turn)
    elif turn.command.bare:  # it was given in place of a name
        ask_for_a_name(turn)


def _set(turn: Turn, field: Field, who: Character | None, spoken: Any) -> None:
    slots = turn.command.slots
    old = (turn.table.cast[who.id] if who else turn.table).details.get(field.name)
    if spoken in ("", [], ()):
        turn.announce(
            DetailSet(who.id if who else None, field.name, None),
            f"cleared.{field.name}",
            field=label(field.name),
        )
        return
    value = checked(
        field, _spoken_value(field, slots, spoken, field.default if old is None else old)
    )
    for name in names_in(value) if field.names else ():
        if turn.table.named(name):
            raise Refusal("name.taken", name=name)
        if shape(name) in ("clause", "predicate") and not name.istitle():
            raise Refusal("name.sentence")
        if problem := name_problem(name):
            raise Refusal(f"name.{problem}", most=limits.NAME_CHARACTERS)
    renamed = successors(names_in(old), names_in(value)) if field.names else {}
    if field.kind == "texts" and isinstance(spoken, str) and not slots.keys() & {"item", "topic"}:
        # Fewer than before may be an addition, or the one that is to be mended.
        lost = [item for item in old or () if item not in value and item not in renamed]
        if lost and len(value) < len(old or ()):
            turn.make_sure("shorter_list", field=label(field.name), lost=lost)
    before, event = turn.world, DetailSet(who.id if who else None, field.name, value)
    variant = field.name if field.name == "stand_in" else "" if who else "table"
    unasked = slots.get("in_play") or slots.get("overheard")
    if field.names or field.kind == "number" or unasked:  # these must be heard right
        variant = f"read_back.{field.name}" if who or field.stops else "read_back.table"
    elif "topic" in slots:
        variant = "brief"
    if variant == "brief" and turn.lines:
        turn.record(event)
    else:
        turn.announce(
            event, variant, field=label(field.name), value=spoken if "item" in slots else value
        )
    if who and field.shares and slots.get("overheard"):
        _give_the_rest(turn, field, who, value)
    if who and field.described_in:
        _keep_description(turn, field, who, str(spoken))
    for was, now in renamed.items():
        follow_new_name(turn, before, event.who, was, now)


def _keep_description(turn: Turn, field: Field, who: Character, spoken: str) -> None:
    """What follows the name. In talk that may be any remark, so it must begin as a description."""
    old, name = who.details.get(field.name, ""), turn.table.cast[who.id].details[field.name]
    rest = " ".join(spoken.split())[len(name) :].strip(" ,;.!?")
    if rest and (turn.command.as_written or re.match(r"(?i)(an?|the|who) ", rest)):
        about = turn.game.fields[field.described_in]
        turn.record(DetailSet(who.id, about.name, checked(about, rest)))
    elif field.described_in in who.details and likeness(old, name) < ALIKE:
        turn.record(DetailSet(who.id, field.described_in, None))  # it was of somebody else


def _give_the_rest(turn: Turn, field: Field, who: Character, value: int) -> None:
    """ "Two in Self-loathing" leaves one for Weariness, unless the table counts otherwise."""
    assert field.shares
    other, points = field.shares
    rest = points - who.details.get(field.name, 0)
    if value <= points and who.details.get(other, rest) == rest:
        turn.record(DetailSet(who.id, other, points - value))


def _parts(turn: Turn, field: Field, value: Any) -> dict[Field, Any]:
    """ "Mr. Darcy, and her Virtue is patience" gives two details."""
    if not isinstance(value, str) or not value:
        return {field: value}
    labels = listed("labels") | {key: [key.replace("_", " ")] for key in turn.game.own_fields}
    fields = {
        name: known
        for key, known in turn.game.fields.items()
        for name in labels.get(key, ())
        if known.of == field.of
    }
    names = "|".join(fields) or "$^"
    # Unpunctuated speech has no joint, but "she thinks her virtue is perfect" is one detail.
    unjoined = "".join(rf"(?<!\b{word})" for word in sorted(word_set("before_a_clause")))
    begins = rf"(?:{_JOINT}|{unjoined} (?={_OWNER}))"
    labelled = rf"{begins}(?:{_OWNER})?({names}){_IS}|{_JOINT}({names}) (?!of |for )"
    first, *rest = re.split(labelled, value, flags=re.IGNORECASE)
    parts = _paired(turn, field, first) if first.strip() else {}
    for said, bare, text in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
        known = fields[(said or bare).lower()]
        if not text.strip() or (known.kind == "number" and isinstance(as_number(text), str)):
            return {field: value}
        parts[known] = text.strip(" ,;")
    return parts or {field: value}


def _paired(turn: Turn, field: Field, text: str) -> dict[Field, str]:
    """The answer to a question that asked for two things."""
    if not turn.command.slots.get("paired") or not field.asked_with:
        return {field: text}
    second = turn.game.fields[field.asked_with]
    if not second.names:
        halves = re.split(r",? but |, and |; | and (?=to )", text)
        return (
            dict(zip((field, second), halves, strict=True)) if len(halves) == 2 else {field: text}
        )
    leads = "|".join(listed("before_a_lover"))
    for joint in re.finditer(rf"{_JOINT}(?:(?:{leads}) )?", text, re.IGNORECASE):
        name = text[joint.end() :]
        only_a_name = len(words_of(name)) <= 4 and not any(
            word in phrases("function_words") for word in words_of(name)
        )
        if only_a_name and title_of(name) and (name.istitle() or name.islower()):
            return {**({field: text[: joint.start()]} if joint.start() else {}), second: name}
    return {field: text}


def as_number(value: Any) -> Any:
    """The number that some words give, or the words if they give none."""
    if not isinstance(value, str):
        return value
    text = value.strip(" ,;.").lower()
    if re.fullmatch(r"[+-]?\d{1,9}(\.\d+)?", text):
        return float(text)
    words = words_of(text)
    if len(words) == 1 and words[0] in ("none", "nothing", "nil", "no"):
        return 0
    if words[1:] and words[0] in ("minus", "negative"):
        size = as_number(" ".join(words[1:]))
        return value if isinstance(size, str) else -size
    numbers = spellings("numbers")
    if words and len(words) <= 2 and all(word in numbers for word in words):
        return sum(int(numbers[word]) for word in words)
    return value


def changed_number(slots: Slots, spoken: Any, old: int) -> Any:
    number = as_number(spoken)
    if isinstance(number, str | list) or "direction" not in slots:
        return number
    if slots["direction"] == "times":
        return int(old * number)
    return old + abs(number) * (1 if slots["direction"] == "up" else -1)


def checked(field: Field, value: Any) -> Any:
    try:
        return field.accept(value)
    except ValueError:
        raise Refusal(
            f"value.{field.kind}",
            field=label(field.name),
            least=field.least,
            most=field.most,
            longest=field.longest,
            items=limits.LIST_ITEMS,
        ) from None


def _spoken_value(field: Field, slots: Slots, spoken: Any, old: Any) -> Any:
    if field.kind == "number":
        number = changed_number(slots, spoken, old or 0)
        stops = field.stops and "direction" in slots and isinstance(number, int | float)
        return max(field.least, min(field.most, number)) if stops else number
    if isinstance(spoken, list | tuple):
        return list(map(str, spoken)) if field.kind == "texts" else ", ".join(map(str, spoken))
    text = str(spoken).strip()
    if field.kind != "texts":
        return written_as_a_name(text, if_titled=True) if field.names else text
    if "item" in slots:
        items = list(old or ())
        items += ["…"] * (slots["item"] - len(items))
        items[slots["item"] - 1] = text
        return items
    comma = r"(?:;|(?<!\d),|,(?!\d{3}))"  # "£1,000" is one thing
    listing = re.search(rf"{comma}|\w{{5}}\. | then ", text)
    joints = rf"{comma}\s*(?:and )?(?:then )?|(?<=\w{{5}})\. | (?:and )?then "
    separator = joints if listing else " and "
    items = [item.strip(" .") for item in re.split(separator, text) if item.strip(" .")]
    if field.names and listing:
        items = [name for item in items for name in item.split(" and ")]
    return items
