"""The open questions, each with its answers as offers."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from narrator.messages import SPEAKER, Command, Declaration, Named, line
from narrator.rules.questions import Question
from narrator.session.context import declarations_of
from narrator.session.dialogue import Open
from narrator.session.session import Session
from narrator.views.page.blanks import Blanks, Kind
from narrator.views.page.legality import legal_offer
from narrator.views.page.offers import Blank, Offer
from narrator.views.page.sheets import SHOWN_KINDS, blank_for
from narrator.views.page.wording import Wording, spelt_out

_SLOT_FOR_REPLY: dict[str, Kind] = {"person": "person", "people": "people", "number": "number"}
_COURSES = ("lesson", "interview")
"""These go on from step to step, until they are stopped."""


@dataclass(frozen=True)
class Asked:
    text: str
    of: tuple[str, ...]
    """Whose question it is. Empty for anyone's."""
    answers: tuple[Offer, ...]
    commands: tuple[str, ...]
    secret: bool
    unspoken: bool
    """The narrator has not put it aloud, so only those who may answer are shown it."""


def open_questions(session: Session, words: Wording) -> Iterator[Asked]:
    """None lapses here. Of two offers of one command, the older waits its turn."""
    standing = [opened for opened in session.dialogue.questions if opened.can_be_shown]
    newest = {o.question.command: o for o in reversed(standing) if not o.owed}
    for opened in standing:
        rival = newest.get(opened.question.command)
        if rival in (None, opened) or (rival and opened.owed and _whose(rival) != _whose(opened)):
            yield _asked(session, words, opened)
    for confidence in (each for each in session.confidences if not each.told):
        secret = session.game.declarations[confidence.command].secret_when or {}
        yield _asked(session, words, Open(confidence.question(session.table, secret)))


def _asked(session: Session, words: Wording, opened: Open) -> Asked:
    question = opened.question
    # Aloud, a newcomer's description is welcome while the next name is asked for.
    about = question.command == "introduce" and line("ask.about", who=Named(question.slots["who"]))
    text = words.question(about or question.line)
    answers = [*_answers(session, words, opened), *_ways_out(words, opened)]
    text = text or next((blank.label for offer in answers for blank in offer.blanks), "")
    whose = _whose(opened)
    if opened.owed and whose and words.person(whose[0]) not in text:
        text = f"{words.person(whose[0])}: {text}"  # aloud, she had just been named
    return Asked(
        text,
        whose,
        tuple(replace(offer, id=f"{text} {offer.id}") for offer in answers),
        tuple(question.command.split()) if opened.owed else (),
        question.secret,
        question.amends,
    )


def _ways_out(words: Wording, opened: Open) -> Iterator[Offer]:
    """Every question has one, unless the rules are owed its answer."""
    question, this = opened.question, {"to": opened.question.command}
    if opened.owed:
        return
    if question.secret and question.amends:
        done = Command(question.command, question.slots, answers=question.expected[0])
        yield Offer("no", words.of(line("panel.whispered")), done, declines=True)
    elif question.if_declined in _COURSES:
        if question.kind != "yes_no":
            yield Offer("no", "Skip", Command("no", this), declines=True)
        yield Offer("stop", "Stop", Command("cancel", this), declines=True)
    elif question.amends:
        yield Offer("no", "Cancel", Command("cancel", this), declines=True)
    else:
        label = "No" if question.kind == "yes_no" else "Skip" if question.if_declined else "Cancel"
        yield Offer("no", label, Command("no", this), declines=True)


def _whose(opened: Open) -> tuple[str, ...]:
    question = opened.question
    if opened.owed:
        return (question.slots["who"],) if "who" in question.slots else ()
    return question.asked_of


def _answers(session: Session, words: Wording, opened: Open) -> Iterator[Offer]:
    question = opened.question
    if question.kind == "yes_no" and not opened.owed:
        label = "Next" if question.if_declined in _COURSES else "Yes"
        yield Offer("yes", label, Command("yes", {"to": question.command}))
        return
    blanks = Blanks(session, words)
    for name in question.command.split():
        declared = declarations_of(session.game)[name]
        keys = (f"panel.{group}.{name}" for group in ("answer", "first", "move", "more"))
        label = words.given(*keys) or spelt_out(name)
        if opened.owed or (question.kind == "choice" and not question.slot):
            left = tuple(b for b in blanks.of(declared) if b.name not in question.slots)
            offer = Offer(name, label, Command(name, question.slots), left)
        else:
            reply = next(one for one in question.expected if one.command == name)
            left = _for_a_sheet(session, words, question)
            left = left or ((_blank_for(question, declared, blanks),) if question.slot else ())
            offer = Offer(name, label, Command(name, question.slots, answers=reply), left)
        # The rules cannot try who spoke, nor an amendment, nor a name that is not yet given.
        untried = question.slot == SPEAKER or question.amends
        if untried or not (opened.owed or any(blank.picks_one for blank in left)):
            yield from _one_for_each_option(_unchecked(offer, declared))
        elif legal := legal_offer(session, words, declared, offer, opened.speaker):
            yield from _one_for_each_option(legal)


def _for_a_sheet(session: Session, words: Wording, question: Question) -> tuple[Blank, ...]:
    """A detail is asked for as its sheet has it, and two that are asked together come apart."""
    slots, fields = question.slots, session.game.fields
    field = fields.get(slots.get("field", "")) if question.slot == "value" else None
    if not field or field.kind not in SHOWN_KINDS or "item" in slots:
        return ()
    first = blank_for(field, words)
    if not slots.get("paired"):
        return (first,)
    return first, replace(blank_for(fields[field.asked_with], words), name="also", optional=True)


def _blank_for(question: Question, declared: Declaration, blanks: Blanks) -> Blank:
    kind = _SLOT_FOR_REPLY.get(question.kind, "text")
    if question.slot == SPEAKER:
        kind = "actor"
    elif question.or_someone_new:
        kind = "newcomer"
    elif question.kind == "choice":
        kind = declared.slots.get(question.slot, kind)
    blank = blanks.one(declared, question.slot, kind)
    meant = question.options.get(question.slot) or blank.options
    options = {value: label for value, label in blank.options.items() if value in meant and value}
    return replace(blank, label=blank.label or "Answer", options=options, optional=False, hint="")


def _unchecked(offer: Offer, declared: Declaration) -> Offer:
    ways = [{b.name: value} for b in offer.blanks if b.picks_one for value in b.options]
    return replace(offer, ways=tuple(ways or [{}]), secret_when=declared.secret_when)


def _one_for_each_option(offer: Offer) -> Iterator[Offer]:
    """So that a choice takes one press."""
    if not offer.blanks or offer.blanks[0].kind != "one":
        yield offer
        return
    first = offer.blanks[0]
    for value, label in first.options.items():
        if narrowed := offer.narrowed(first.name, value):
            yield replace(narrowed, id=f"{offer.id} {value}", label=label)
