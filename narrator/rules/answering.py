"""Answers a question with just the facts that it asks for, or says that there is no note."""

import re
from collections.abc import Iterator, Sequence

from narrator.grammar.meanings import cues, listed, stems, word_set
from narrator.grammar.phrasing import as_complement, as_whereabouts, mid_sentence, shape
from narrator.grammar.tokens import words_of
from narrator.messages import GM, SPEAKER, Line, Named, line
from narrator.rules.declaring import query
from narrator.rules.details import label
from narrator.rules.facts import Enquiry, Fact, best, is_about_the_speaker
from narrator.rules.mentions import mentioned
from narrator.rules.notes import townsfolk
from narrator.rules.table import Character, Table
from narrator.rules.turn import Turn
from narrator.rules.world import World

ANYWHERE = "story"
"""In place of a field, for a question that any fact might answer."""
RANKS = ("most", "least")
_MOST_TOLD = 12
"""Past this, a list is no longer an answer. The latest are told."""
_MOST_FOUND = 6
_ORDINALS = {"first": 1, "begin": 1, "start": 1, "second": 2, "middle": 2, "third": 3, "fourth": 4}


def detail(world: World, who: Character | None, field: str) -> str:
    """A detail, ready to stand in the middle of a sentence. Empty if it was never given."""
    table = world[Table]
    return in_prose(world, (who or table).details.get(field, ""))


def in_prose(world: World, text: str) -> str:
    table = world[Table]
    names = [*table.names, *(person.name for person in townsfolk(world))]
    for owner in table.players:
        for value in owner.details.values():  # a list's short items are names, such as Connections
            names += [item for item in value if item.istitle()] if isinstance(value, tuple) else []
    return mid_sentence(text, names)


def sheet_facts(
    world: World, who: Character, fields: Sequence[str], pronoun: str = ""
) -> Iterator[Fact]:
    """Details that read as "her Fault is ...". Without a pronoun, the name stands for one."""
    for field in fields:
        if text := detail(world, who, field):
            bare = not pronoun and shape(text) in ("predicate", "adjective")
            value = text if bare else as_complement(text, pronoun or who.name)
            told = line(
                "fact.bare" if bare else f"fact.{field}",
                who=who.name,
                value=value,
                field=label(field),
            )
            yield Fact(field, told, who.name, text)


def table_facts(world: World) -> Iterator[Fact]:
    table = world[Table]
    for who in table.players:
        for field in ("nickname", "about"):
            if text := who.details.get(field):
                yield Fact(field, line(f"fact.{field}", who=who.name, value=text), who.name, text)
    if table.place:
        key = "fact.place" if table.phase == "scene" else "fact.place.last"
        if table.in_scene:
            yield Fact("present", line("here.scene", present=table.in_scene), text=table.place)
        yield Fact("place", line(key, where=as_whereabouts(table.place)), text=table.place)


def facts_of(turn: Turn) -> list[Fact]:
    return turn.game.gather(lambda views: views.facts(turn.world))


def enquiry_of(turn: Turn) -> Enquiry:
    command = turn.command
    if command.options.get("who"):
        turn.name("who")
    who = command.slots.get("who")
    text = command.slots.get("text") or command.slots.get("about", "")
    if who == SPEAKER:
        raise turn.who_speaks()
    people = turn.game.people(turn.world)
    own = re.search(r"(?i)\b(my|(can|could|am|may) i)\b", text) or not mentioned(text, people)
    if not who and own and is_about_the_speaker(text) and turn.table.named(turn.speaker or ""):
        who = turn.speaker
    if (stranger := command.strangers.get("who")) and stranger not in text:
        text = f"{text} {stranger}"
    return Enquiry.of(text, people, [who] if who and who != GM else [])


def found_by_its_words(turn: Turn, or_by_field: bool = False) -> list[Fact]:
    """The facts whose own words the question repeats, or else whose field it names."""
    asked, facts = enquiry_of(turn), facts_of(turn)
    quoted = [fact for fact in facts if or_by_field or asked.quotes(fact)]
    return best(quoted, [asked.fit(fact) for fact in quoted])


def ask_fact(turn: Turn) -> None:
    answer_from(turn, turn.command.slots.get("field", ANYWHERE))


def _field_meant(turn: Turn, guess: str, asked: Enquiry) -> str:
    """The reader's guess gives way to a field's own name, and to this table's own words."""
    spoken = stems(asked.text)
    if cues(guess, proper=True) & spoken or (guess != ANYWHERE and not turn.command.learned):
        return guess
    if _rank_asked(turn, asked) and guess in word_set("counted_fields"):
        return guess
    if quoted := found_by_its_words(turn):
        return guess if any(fact.field == guess for fact in quoted) else ANYWHERE
    fields = dict.fromkeys(fact.field for fact in facts_of(turn))
    if named := [name for name in fields if cues(name, proper=True) & spoken]:
        return max(named, key=lambda name: len(cues(name) & spoken))
    if cues(guess) & spoken:
        return guess
    hinted = {fact.field for fact in found_by_its_words(turn, or_by_field=True)}
    return hinted.pop() if len(hinted) == 1 else guess


def _rank_asked(turn: Turn, asked: Enquiry) -> str:
    """The reader's guess counts only if the words compare people at all."""
    words = words_of(asked.text)
    if word_set("spending_words") & {*words} and (said := {*RANKS} & {*words}):
        return min({*RANKS} - said, default="")  # what is counted is what is left
    if word_set("nothing_words") & {*words} and not asked.people:
        return "least"
    compares = any(word.endswith("est") or word in word_set("comparing_words") for word in words)
    named = [rank for rank in RANKS if rank in words]
    if len(named) == 1 and not {"recent", "recently"} & {*words}:
        return named[0]
    return str(turn.command.slots.get("rank", "")) if compares else ""


def answer_from(turn: Turn, field: str) -> None:
    slots, asked, facts = turn.command.slots, enquiry_of(turn), facts_of(turn)
    field = _field_meant(turn, field, asked)
    if slots.get("who") == GM and (gms := [f for f in facts if (f.field, f.owner) == (field, GM)]):
        turn.lines += [fact.line for fact in gms]
    elif (rank := _rank_asked(turn, asked)) and _is_counted(turn, field):
        turn.lines += _ranked(turn, rank, field, facts, asked)
    elif field == ANYWHERE:
        turn.lines += _from_anywhere(turn, asked)
    else:
        for name in _fields_asked(field, facts, asked):
            turn.lines += _from_field(turn, name, [f for f in facts if f.field == name], asked)


def _is_counted(turn: Turn, field: str) -> bool:
    known = turn.game.fields.get(field)
    is_a_number = bool(known and known.kind == "number" and known.of == "character")
    return is_a_number or field in word_set("counted_fields")


def _fields_asked(field: str, facts: list[Fact], asked: Enquiry) -> list[str]:
    """With any others that the same question names: "my Virtue and my Fault", "both my traits"."""
    words, fields = {*words_of(asked.text)}, [field]
    if words & word_set("joining_words"):
        fields += [f.field for f in facts if cues(f.field, proper=True) & stems(asked.text)]
    if words & word_set("pairing_words"):
        fields += next((pair for pair in listed("pairs") if field in pair), [])
    return [*dict.fromkeys(fields)]


def _candidates(
    turn: Turn, field: str, facts: list[Fact], asked: Enquiry
) -> tuple[list[str], list[Fact]]:
    """The people who narrow the choice, and the facts that are left."""
    if not any(fact.owner for fact in facts):
        people = [*asked.people] if field == "notes" else []
        return people, [f for f in facts if not people or f.concerns(people)]
    if players := [name for name in asked.people if turn.table.named(name)]:
        people, theirs = players, [fact for fact in facts if fact.owner in players]
    else:  # an extra counts only if she comes into this field at all
        people = [name for name in asked.people if any(f.concerns([name]) for f in facts)]
        theirs = [fact for fact in facts if not people or fact.concerns(people)]
    shared = [f for f in theirs if all(f.concerns([name]) for name in asked.people)]
    return people, shared or theirs


def _from_field(turn: Turn, field: str, facts: list[Fact], asked: Enquiry) -> list[Line]:
    people, theirs = _candidates(turn, field, facts, asked)
    if any(fact.number for fact in theirs) and (number := _number_asked(turn, theirs)):
        theirs = [fact for fact in theirs if fact.number == number]
    if matching := best(theirs, [asked.overlap(fact) for fact in theirs]):
        theirs = matching
    elif (not people and (turn.command.slots.get("about") or turn.command.strangers)) or (
        not people
        and asked.people
        and any(f.others and not f.concerns(asked.people) for f in facts)
    ):
        return _from_anywhere(turn, asked)
    everyone = word_set("everyone_words") & {*words_of(asked.text)}
    if theirs and theirs[-1].latest_only and not (people or everyone):
        theirs = theirs[-1:]
    if theirs:
        theirs = [*{id(fact.line): fact for fact in theirs}.values()]  # one may be two people's
        earlier = len(theirs) - _MOST_TOLD
        more = [line("fact.more", count=earlier)] * (earlier > 0)
        return [fact.line for fact in theirs[-_MOST_TOLD:]] + more
    who = Named(
        next((name for name in asked.people if turn.table.named(name)), "".join(people[:1]))
    )
    if field in turn.game.fields:
        owned = who and turn.game.fields[field].of == "character"
        return [line("fact.blank" if owned else "fact.blank.table", field=label(field), who=who)]
    return [line(f"fact.{'none_for' if who else 'none'}.{field}", who=who)]


def _number_asked(turn: Turn, facts: list[Fact]) -> int:
    number = turn.command.slots.get("number", 0)
    if number in (-1, "last", "final"):
        return max(fact.number for fact in facts)
    if isinstance(number, int) and number:
        return number
    spoken = words_of(f"{number} {turn.command.slots.get('text', '')}")
    if {"last", "final", "end"} & {*spoken}:
        return max(fact.number for fact in facts)
    return next((_ORDINALS[word] for word in spoken if word in _ORDINALS), 0)


def _from_anywhere(turn: Turn, asked: Enquiry) -> list[Line]:
    facts = facts_of(turn)
    if (
        asked.people
        and not asked.words
        and not {"where", "when", "how", "why", "did", "do"} & {*words_of(asked.text)}
    ):
        notes = [f.line for f in facts if f.field == "notes" and f.concerns(asked.people)]
        return notes[-_MOST_FOUND:] or _about(turn, asked.people[0])
    found = best(facts, [asked.fit(fact) for fact in facts])
    if (
        asked.people and not asked.words and words_of(asked.text)[-1:] == ("do",)
    ):  # "what does he do?"
        found = [f for f in facts if f.field == "notes" and f.concerns(asked.people)]
    return [fact.line for fact in found[-_MOST_FOUND:]] or [line("fact.none")]


def _ranked(turn: Turn, rank: str, field: str, facts: list[Fact], asked: Enquiry) -> list[Line]:
    named = [Named(name) for name in asked.people if turn.table.named(name)]
    totals = {
        name: sum(f.amount for f in facts if (f.field, f.owner) == (field, name))
        for name in (named if len(named) > 1 else turn.table.names)
    }
    if len(set(totals.values())) < 2:
        return [line(f"rank.level.{field}", amount=max(totals.values(), default=0))]
    amount = (max if rank == "most" else min)(totals.values())
    who = [name for name, total in totals.items() if total == amount]
    return [line(f"rank.{rank}.{field}", who=who, amount=amount)]


def _about(turn: Turn, name: str) -> list[Line]:
    facts = facts_of(turn)
    notes = [f.line for f in facts if f.field == "notes" and name in f.others][-_MOST_FOUND:]
    if character := turn.table.named(name):
        sheet = turn.game.gather(lambda views: views.describe(turn.world, character))
        if not sheet and not notes:
            return [line("describe.blank", who=character.name)]
        return [line("describe", name=str(name)), *sheet, *notes]
    linking = {
        key for key, known in turn.game.fields.items() if known.names or known.kind == "records"
    }
    ties = [f.line for f in facts if f.concerns([name]) and f.field in linking]
    return [*ties[:_MOST_FOUND], *notes] or [line("describe.played_by_gm", name=name)]


def describe(turn: Turn) -> None:
    if turn.command.strangers.get("who"):
        turn.lines += _from_anywhere(turn, enquiry_of(turn))
    elif turn.command.slots.get("who") == GM:
        turn.say("describe.gm")
    elif turn.command.slots.get("text") and "who" not in {
        *turn.command.slots,
        *turn.command.options,
    }:
        turn.lines += _from_anywhere(turn, enquiry_of(turn))
    elif found := found_by_its_words(turn, or_by_field=True):
        turn.lines += [fact.line for fact in found[-_MOST_FOUND:]]
    elif (asked := enquiry_of(turn)).words and {"does", "did"} & {*words_of(asked.text)}:
        turn.say("fact.none")
    else:
        turn.lines += _about(turn, turn.name("who", "describe"))


COMMANDS = {
    query("describe", "describe {player}", who="person", text="text"): describe,
    query(
        "ask_fact",
        "read our notes",
        field="text",
        who="person",
        about="text",
        number="number",
        rank=RANKS,
        text="text",
    ): ask_fact,
}
