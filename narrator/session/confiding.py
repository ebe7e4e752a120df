"""The lines that tell a confidence, end it, or make one of what was just made public."""

from dataclasses import replace

from narrator.messages import SPEAKER, UNCLEAR, Command, Risk, Said, line
from narrator.rules.questions import Missing
from narrator.session.confidence import Confidence
from narrator.session.context import declarations_of
from narrator.session.dialogue import BARE_REPLY_UTTERANCES, LastMove
from narrator.session.discretion import Wording
from narrator.session.results import HIDDEN, Result
from narrator.session.secrecy import (
    confidence_over,
    is_public_form,
    is_secret_form,
    owed_by,
    quoted_in,
)
from narrator.session.session import Session


def taken_in_confidence(
    session: Session, heard: str, speaker: str | None, commands: list[Said], aloud: bool
) -> Result | None:
    """What comes of a line that is a confidence, or makes one. None if it is to be obeyed."""
    if session.dialogue.paused or not heard.strip():
        return None
    last = _just_made_public(session, speaker)
    if last and (result := _second_thoughts(session, last, heard, speaker, commands)):
        return result
    if not (confidence := confidence_over(session, speaker, heard)):
        for each in session.confidences:
            if each.told and session.table.name(each.giver) == speaker:
                session.end_confidence(each)
        return None
    wording = Wording(heard, session.names)
    on_shared_page = session.dialogue.from_page and not speaker
    giver = session.table.name(confidence.giver)
    hers = speaker == giver or on_shared_page or (not speaker and not confidence.maker)
    if hers and wording.says_it_was_whispered:
        return tell(session, confidence, "")
    if commands and all(_may_be_obeyed(session, said, heard, giver) for said in commands):
        return None
    if wording.only_stalls and not confidence.told:
        result = HIDDEN
    elif confidence.told and not wording.runs_on:
        session.keep_confidence(replace(confidence, trailing=False))
        result = HIDDEN
    else:
        result = tell(session, confidence, heard, aloud) if hers else HIDDEN
    asked_for = (s.command for s in commands if s.command.addressed and s.command.name != UNCLEAR)
    if any(asked_for) and not session.dialogue.from_page:
        refusal = line("refuse.in_confidence", to=session.table.name(confidence.to))
        return replace(result, outcome="refused", lines=[refusal])
    return result


def written_in_confidence(session: Session, command: Command) -> Result | None:
    """What comes of the form that a screen offers for a confidence."""
    for confidence in session.confidences:
        giver = session.table.name(confidence.giver)
        hers = command.answers == confidence.reply and command.slots.get("who") == giver
        if hers and session.game.is_secret(command):
            return tell(session, confidence, command.slots.get(confidence.slot, ""))
    return None


def tell(session: Session, confidence: Confidence, words: str, aloud: bool = False) -> Result:
    """With no words, she has whispered it herself."""
    if not words:
        session.end_confidence(confidence)
        return Result("answered", [line("confidence_over")], secret=True)
    session.keep_confidence(confidence.added_to(session.dialogue.now, aloud))
    return replace(HIDDEN, whispers=[confidence.whisper(session.table, words)])


def _may_be_obeyed(session: Session, said: Said, heard: str, giver: str) -> bool:
    """During a confidence: whether this is surely something else, and would repeat none of it."""
    command, dialogue = said.command, session.dialogue
    declared = declarations_of(session.game).get(command.name)
    if not declared or not command.sure or command.aside or command.name == UNCLEAR:
        return False
    quotes = bool(quoted_in(session, command))
    if command.answers:
        own = (o for o in dialogue.fresh if o.half_move and o.speaker == said.speaker)
        return not quotes or any(command.answers in o.question.expected for o in own)
    if declared.only_in_play and not declared.needs_wake_word:
        actor = command.spoken_by(said.speaker).slots.get(declared.actor, said.speaker)
        return said.speaker != giver or actor in (giver, SPEAKER)
    # All that is typed on the page counts as said to the narrator, so there it proves nothing.
    called = command.addressed and not dialogue.from_page
    if declared.risk is Risk.READS and (called or "?" in heard):
        return True
    return not quotes and (called or not command.learned)


def _just_made_public(session: Session, speaker: str | None) -> LastMove | None:
    last = session.dialogue.last_move
    if not last or session.dialogue.now - last.at > BARE_REPLY_UTTERANCES:
        return None
    command = last.said.command
    hers = speaker in (None, last.said.speaker, command.slots.get("who"))
    return last if hers and is_public_form(session, command) else None


def _second_thoughts(
    session: Session, last: LastMove, heard: str, speaker: str | None, commands: list[Said]
) -> Result | None:
    """Just after the public form of a move: a line that takes it back, or may."""
    wording, made = Wording(heard, session.names, heard), last.said.command
    again = [said.command for said in commands if said.command.name == made.name]
    if wording.begins_with_a_correction:
        retracts = wording.has("retracting") or any(is_secret_form(session, c) for c in again)
    else:  # while more is owed, "I confide it" may be the next piece
        retracts = wording.has("retracting") and not owed_by(session, speaker, "")
    if retracts:
        return retract(session, last)
    reply = next((c for c in again if c.answers and c.answers.kind == "text"), None)
    if not (reply and wording.is_private):
        return None
    choice = session.game.declarations[made.name].secret_when or ()
    slots = {slot: v for slot, v in {**made.slots, **reply.slots}.items() if slot not in choice}
    said = replace(last.said, command=Command(made.name, slots))
    try:
        session.decide(said, amending=True)
    except Missing as missing:
        return replace(session.hold(replace(missing.question, amends=True), said), secret=True)
    return HIDDEN


def retract(session: Session, last: LastMove) -> Result:
    """Makes the last move again in its secret form, and takes its words off the record."""
    declared = session.game.declarations[last.said.command.name]
    events = session.history.steps[-1].events
    words = {s: getattr(e, s) for e in events for s in declared.text_slots if getattr(e, s, "")}
    command = Command(
        declared.name, {**words, **last.said.command.slots, **(declared.secret_when or {})}
    )
    result = session.play(replace(last.said, command=command), amending=True)
    if result.outcome == "applied" and words:
        result = replace(result, lines=[line("retracted"), *result.lines], withdraws=last.at)
    return replace(result, command=command.spoken_by(last.said.speaker), secret=True)
