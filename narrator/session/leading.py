"""The interview's part in a gathering: it goes on after talk, and passes over no plain answer."""

from narrator.grammar.tokens import words_of
from narrator.grammar.word_lists import phrases
from narrator.language.gathering.remarks import NAME, TABLE, Deed, Remark
from narrator.language.gathering.tracker import Gathering
from narrator.language.reader import Reader
from narrator.messages import Command, Said, line
from narrator.rules.questions import Question
from narrator.session.context import vocabulary_of
from narrator.session.dialogue import Open
from narrator.session.precedence import Overheard
from narrator.session.results import Result
from narrator.session.session import Session


def asking(session: Session, gathering: Gathering, opened: Open) -> Remark:
    """The narrator's question, as the tracker would have a GM's."""
    slots = opened.question.slots
    who = session.voice_key(slots["who"]) if "who" in slots else None
    seat = next((n for n, each in enumerate(gathering.seats) if each.who == who), TABLE)
    return Remark(deeds=frozenset([Deed.ASKS]), about=(seat, slots.get("field", NAME)))


def going_on(session: Session, opened: Open) -> Command:
    """A detail closes the interview's question. It goes on from there, or asks the same again."""
    slots = opened.question.slots
    course = {slot: slots[slot] for slot in ("full", "only", "naming") if slot in slots}
    if "topic" not in slots and session.table.players:
        course["only"] = session.table.name(session.table.order[-1])
    return Command("interview", {**course, "topic": slots.get("topic", 1) - 1}, addressed=True)


def plain_answer(session: Session, turn: Overheard, opened: Open) -> Said | Result | None:
    """For the first words after a question, which the reader took for talk.

    They are the answer if the gathering's network finds a detail in them. Otherwise it asks.
    """
    question = opened.question
    first = session.dialogue.now - opened.asked_at <= 1 and not session.dialogue.awaiting_yes
    if not first or "field" not in question.slots:
        return None
    expected, field = question.expected[0], session.game.fields[question.slots["field"]]
    marks = [mark.text for mark in turn.remark.marks if mark.field == field.name]
    if question.kind == "number" and phrases("the_usual").within(words_of(turn.words)):
        return Said(
            Command(question.command, {question.slot: _usual(session, opened)}, answers=expected)
        )
    if marks and question.kind == "text" and turn.settled <= {field.name}:
        return Said(Command(question.command, {question.slot: ", ".join(marks)}, answers=expected))
    by_the_manual = Reader(vocabulary_of(session.world, session.dialogue.wake_word))
    reply = next((c for c in by_the_manual.read(turn.words, (expected,)) if c.answers), None)
    if not reply or turn.settled or turn.addressed:
        return None
    doubt = line("ask.sure.answer", field=line(f"field.{field.name}"))
    slots = {**question.slots, **reply.slots}
    asked = session.ask(Open(Question(doubt, question.command, "yes_no", slots)))
    session.keep_open(opened)  # the real answer may be the next thing said
    return Result("asked", [asked])


def _usual(session: Session, opened: Open) -> int:
    slots = opened.question.slots
    field, who = session.game.fields[slots["field"]], session.table.named(slots.get("who", ""))
    if who and field.shares and field.shares[0] in who.details:
        return max(0, field.shares[1] - int(who.details[field.shares[0]]))
    return int(field.default or 0)
