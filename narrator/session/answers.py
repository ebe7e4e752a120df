"""Replies to the narrator's questions."""

from dataclasses import replace

from narrator.messages import GM, SPEAKER, Command, Declaration, Said, line
from narrator.rules.declaring import reply as declare_reply
from narrator.rules.questions import Missing, Refusal
from narrator.session.acting import confirm, run
from narrator.session.controls import Control
from narrator.session.corrections import correct
from narrator.session.dialogue import Open
from narrator.session.results import HIDDEN, IGNORED, Result
from narrator.session.session import Session
from narrator.session.voices import introduce, learn

_SHORT_REPLY = 12
"""In letters. From an unknown voice, long after the question, so little could be anything."""


def answer(session: Session, said: Said) -> Result:
    reply = said.command
    candidates = [o for o in session.dialogue.questions if reply.answers in o.question.expected]
    own = [
        o
        for o in candidates
        if said.speaker in o.asked_of and o.question.slots.get("who") == said.speaker
    ]
    opened = next(iter(own or candidates), None)
    if not opened or not _counts(session, opened, said):
        return HIDDEN if opened and opened.question.secret else IGNORED
    question = opened.question
    if rivals := [o.question for o in own[1:] if opened.owed and o.owed]:
        # She owes several answers alike, and a bare reply does not say which this is.
        agreed = {s: v for s, v in question.slots.items() if rivals[0].slots.get(s) == v}
        opened = replace(opened, question=replace(question, slots=agreed))
    if question.teaches_voice:
        learn(session, question.teaches_voice, said.voice)
    if (options := question.options.get(question.slot)) and question.slot in reply.options:
        narrowed = tuple(name for name in reply.options[question.slot] if name in options)
        if len(narrowed) == 1:
            reply = replace(reply, slots={question.slot: narrowed[0]}, options={})
    return _complete(session, opened, replace(said, command=reply))


def _counts(session: Session, opened: Open, said: Said) -> bool:
    """Whoever was asked may answer clearly at any time, and others only while it is fresh."""
    reply, asked_of = said.command, opened.asked_of
    if reply.as_written:  # the page offers an answer only to those who may give it
        return True
    was_asked = said.speaker in asked_of
    anothers = said.speaker and asked_of and not was_asked
    if reply.answers and reply.answers.kind in ("text", "new_name"):
        return not anothers and (reply.addressed or session.dialogue.is_fresh(opened))
    # From another player, "I refuse" is about something else. The GM may answer for anyone.
    if (
        reply.learned
        and anothers
        and said.speaker != GM
        and not (reply.addressed or reply.name_spans)
    ):
        return False
    in_words = reply.span[1] - reply.span[0] > _SHORT_REPLY
    clear = reply.sure and (was_asked or (not said.speaker and in_words and not reply.learned))
    return reply.addressed or session.dialogue.is_fresh(opened) or clear


def _complete(session: Session, opened: Open, said: Said) -> Result:
    """Runs the command that a question held back, with what the reply adds."""
    question, reply = opened.question, said.command
    speaker = said.speaker if opened.owed else opened.speaker
    added = dict(reply.spoken_by(said.speaker).slots if said.speaker else reply.slots)
    if question.slot == SPEAKER:
        named = added.pop(SPEAKER, None)
        if not named or named == SPEAKER or not (named == GM or session.table.named(named)):
            if namesakes := reply.options.get(SPEAKER):
                return Result("asked", [line("ask.which", options=list(namesakes))], reply)
            return Result("asked", [session.ask(opened)], reply)
        speaker = named
        learn(session, named, opened.voice)
    if question.secret and "who" in question.slots and said.speaker in question.asked_of:
        added.setdefault("who", said.speaker)  # either side may give her own stake
    options = {slot: names for slot, names in question.options.items() if slot not in added}
    command = replace(
        reply,
        slots={**question.slots, **added},
        options={**options, **reply.options},
        bare=False,
        otherwise=(),
        answers=None,
    )
    if not opened.owed:
        session.drop(opened)
    completed = Said(command, speaker, opened.voice, veiled=opened.veiled or said.veiled)
    if question.amends:
        result = session.play(completed, amending=True)
        silent = question.kind == "text" and result.outcome == "applied"
        return replace(result, lines=[] if silent else result.lines, command=command)
    unbidden_name = question.kind == "new_name" and not reply.addressed
    doubted = not reply.sure and (unbidden_name or question.kind in ("person", "choice", "people"))
    if doubted and not _will_be_asked_again(session, completed, question.line.key):
        result = confirm(session, completed)
        if unbidden_name:  # the real name may be the next thing said
            session.keep_open(opened)
    else:
        result = run(session, completed, opened)
    if result.outcome == "refused" and question.kind != "yes_no":
        session.ask(opened)  # she may try again with a bare reply
    return replace(
        result,
        command=result.command or command.spoken_by(speaker),
        secret=question.secret and session.game.is_secret(command),
    )


def _will_be_asked_again(session: Session, said: Said, key: str) -> bool:
    """A doubtful reply that leaves a choice unmade needs only the one question."""
    try:
        session.decide(said)
    except Missing as missing:
        return missing.question.kind == "choice" or missing.question.line.key == key
    except Refusal:
        pass
    return False


def _meant(session: Session, said: Said) -> list[Open]:
    """A button says which question it is under. Words mean the newest."""
    command = said.command.slots.get("to")
    return [o for o in session.dialogue.fresh if command in (None, o.question.command)]


def yes(session: Session, said: Said) -> Result:
    opened = next((o for o in _meant(session, said) if o.question.kind == "yes_no"), None)
    if not opened:
        return _nothing_asked(said)
    if not said.command.sure:
        return Result("asked", [session.ask(opened)]) if said.command.addressed else IGNORED
    results = [
        _complete(session, each, replace(said, command=Command(each.question.command)))
        for each in (*opened.earlier, opened)
    ]
    return replace(results[-1], lines=[told for result in results for told in result.lines])


def _nothing_asked(said: Said) -> Result:
    return (
        Result("answered", [line("nothing_asked")]) if said.command.addressed else Result("ignored")
    )


def no(session: Session, said: Said) -> Result:
    declinable = (o for o in _meant(session, said) if not o.owed and not o.question.amends)
    opened = next(declinable, None)
    if not opened:
        return cancel(session, said)
    session.drop(opened)
    if instead := opened.question.if_declined:
        return run(session, Said(Command(instead, opened.question.slots), opened.speaker))
    return Result("answered", [line("dropped")])


def cancel(session: Session, said: Said) -> Result:
    droppable = [opened for opened in _meant(session, said) if not opened.owed]
    session.drop(*droppable)
    if droppable or said.command.addressed:
        return Result("answered", [line("dropped" if droppable else "left_alone")])
    return Result("ignored")


def identify(session: Session, said: Said) -> Result:
    command = said.command
    for opened in session.dialogue.fresh:
        if (slot := opened.question.slot) in (SPEAKER, "who") and opened.question.kind == "person":
            reply = Command(
                opened.question.command,
                {slot: command.slots["who"]} if "who" in command.slots else {},
                command.doubt,
                options={slot: command.options["who"]} if command.options else {},
            )
            return _complete(session, opened, replace(said, command=reply))
    name = command.slots.get("who")
    if name in (None, SPEAKER) or not command.sure:
        return Result("ignored")
    session.introduce(name)
    return replace(introduce(session, name, said.voice), command=command)


REPLIES: dict[Declaration, Control] = {
    declare_reply("yes", "Yes."): yes,
    declare_reply("no", "No."): no,
    declare_reply("cancel", "Narrator, never mind."): cancel,
    declare_reply("identify", "{player} here.", who="player"): identify,
    declare_reply("correct", "No, {player}.", name="person", who="player"): correct,
}
