"""Keeps a secret from the table, however the line that holds it was read.

A line is *veiled*, and so never shown, when a secret may be in it: one is owed by its speaker, or
she has begun a confidence. What the line asks for is still done, if that gives no words away.
"""

from dataclasses import replace

from narrator.messages import UNCLEAR, UNHEEDED, Command, Declaration, Said
from narrator.rules.questions import Question
from narrator.session.confidence import Confidence
from narrator.session.context import declarations_of
from narrator.session.discretion import Wording, reported
from narrator.session.results import Result
from narrator.session.session import Session


def is_veiled(session: Session, speaker: str | None, heard: str = "") -> bool:
    return bool(owed_by(session, speaker, heard) or confidence_over(session, speaker, heard))


def lifts_the_veil(session: Session, result: Result) -> bool:
    """The thing that might have been secret was plainly made public."""
    applied = result.command if result.outcome == "applied" else None
    return bool(applied and is_public_form(session, applied))


def is_public_form(session: Session, command: Command) -> bool:
    declared = session.game.declarations.get(command.name)
    return bool(declared and declared.secret_when and not declared.hides(command.slots))


def is_part_of(session: Session, earlier: list[Result], said: Said) -> bool:
    """Words that follow a secret in the same line belong to it, though they read as a request."""
    return any(result.secret for result in earlier) and bool(quoted_in(session, said.command))


def owed_by(session: Session, speaker: str | None, heard: str) -> list[Question]:
    """The questions that she may be about to answer with a secret."""
    found = []
    for opened in session.dialogue.questions:
        question = opened.question
        declared = session.game.declarations.get(question.command)
        may_be_secret = question.secret or (declared and declared.hides(question.slots))
        if may_be_secret and (opened.owed or session.dialogue.is_fresh(opened)):
            givers = (*opened.asked_of, *filter(None, [opened.speaker]))
            hers = not speaker or not givers or speaker in givers
            # Anyone may make the move for her.
            if hers or (
                declared and declared.text_slots and Wording(heard, session.names).is_private
            ):
                found.append(question)
    return found


def confidence_over(session: Session, speaker: str | None, heard: str) -> Confidence | None:
    standing = session.confidences
    runs_on = bool(standing) and Wording(heard, session.names).runs_on
    now = session.dialogue.now
    return next((c for c in standing if c.covers(session.table, speaker, now, runs_on)), None)


def quoted_in(session: Session, command: Command) -> str:
    """The longest of the speaker's own words that the command carries."""
    declared = declarations_of(session.game).get(command.name)
    slots = [*(declared.text_slots if declared else ())]
    slots += [command.answers.slot] if command.answers and command.answers.kind == "text" else []
    known = {person.name for person in session.people}
    for slot, kind in declared.slots.items() if declared else ():
        if kind == "newcomer" and command.slots.get(slot) not in known:
            slots.append(slot)
    texts = (*map(command.slots.get, slots), *command.strangers.values())
    return max((text for text in texts if isinstance(text, str)), key=len, default="")


def unnoticed(session: Session, heard: str, speaker: str | None) -> list[Said]:
    """Read as talk, "I slip her a note that…" is still worth asking about if she owes a secret."""
    quoted = reported(heard)
    hers = (question for question in owed_by(session, speaker, "") if speaker in question.asked_of)
    for question in hers if quoted and Wording(heard, session.names, quoted).is_private else ():
        for slot in session.game.declarations[question.command].text_slots:
            return [Said(Command(question.command, {slot: quoted}), speaker)]
    return []


def screened(session: Session, said: Said, heard: str) -> Said:
    """The command, made such that nothing is shown or saved which was not plainly public."""
    command = said.command
    declared = declarations_of(session.game).get(command.name)
    quoted = quoted_in(session, command)
    if declared and declared.secret_when:
        return replace(said, command=_for_whom(session, said, declared, said.words or heard))
    owed = owed_by(session, said.speaker, heard)
    if not owed and not confidence_over(session, said.speaker, heard):
        return said
    said = replace(said, veiled=bool(quoted))
    # Somebody may have undone her confidence while she was still putting it into words.
    begun = (each for each in session.dialogue.confidences if not each.told)
    undone = any(session.table.name(each.giver) == said.speaker for each in begun)
    private = quoted and (undone or Wording(heard, session.names, quoted).is_private)
    for question in owed if private and not confidence_over(session, said.speaker, heard) else ():
        for slot in session.game.declarations[question.command].text_slots:
            return replace(said, command=Command(question.command, {slot: quoted}))
    awaited = {question.command for question in owed}
    guessed = command.addressed and not (command.sure or command.answers or command.name in awaited)
    if guessed or command.name == UNCLEAR or UNHEEDED in command.slots:
        # The reply must neither quote the words nor say what they sounded like.
        return replace(said, command=replace(command, name=UNCLEAR, slots={}, doubt=0))
    is_a_move = declared and declared.only_in_play and not command.answers
    if is_a_move and command.learned and quoted and not owed:
        return replace(said, command=replace(command, doubt=max(command.doubt, Command.SURE_BELOW)))
    return said


def _for_whom(session: Session, said: Said, declared: Declaration, heard: str) -> Command:
    """Leaves out the choice of a public form that the words do not bear out, so the rules ask."""
    command, slots = said.command, dict(said.command.slots)
    wording = Wording(heard, session.names, quoted_in(session, command))
    questions = [o for o in session.dialogue.questions if o.question.command == command.name]
    givers = [o.question.slots.get("who") for o in questions if o.owed]
    teller = command.spoken_by(said.speaker).slots.get("who") or said.speaker
    hearers = {*wording.players} - {teller} - ({*givers} if teller not in givers else set())
    subjects = {opened.question.slots.get(declared.secret_for) for opened in questions}
    if declared.secret_for and (len(hearers) == 1 or (hearers and not hearers & subjects)):
        slots[declared.secret_for] = min(hearers)
    if not declared.hides(slots) and not wording.is_plainly_public(teller):
        slots = {slot: v for slot, v in slots.items() if slot not in (declared.secret_when or ())}
    elif is_secret_form(session, command):
        # She need not say again the words that the narrator has just asked about.
        for held in (o.question.slots for o in questions if o.half_move and o.speaker == teller):
            slots = {slot: held[slot] for slot in declared.text_slots if slot in held} | slots
    return replace(command, slots=slots)


def is_secret_form(session: Session, command: Command) -> bool:
    wanted = session.game.declarations[command.name].secret_when
    return bool(wanted and wanted.items() <= command.slots.items())
