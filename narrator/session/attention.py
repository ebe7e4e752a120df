"""Speaking again, falling silent, pausing and leaving."""

from dataclasses import replace

from narrator.messages import Risk, Said, line
from narrator.rules.declaring import query, request
from narrator.rules.questions import Question
from narrator.session.dialogue import Open
from narrator.session.preferences import ADJUSTMENTS, adjust_voice
from narrator.session.results import Result, answer_with
from narrator.session.session import Session


def _repeat(session: Session, said: Said) -> Result:
    if not session.dialogue.last_said:
        return answer_with(line("nothing_said"))
    for opened in reversed(session.dialogue.fresh):
        session.ask(opened)
    return answer_with(line("verbatim", text=session.dialogue.last_said))


def _repeat_otherwise(session: Session, said: Said) -> Result:
    """The voice stays as it is asked to be now."""
    change = {"change": manner} if (manner := said.command.slots.get("manner")) else {}
    command = replace(said.command, name="repeat", slots=change)
    adjusted = adjust_voice(session, replace(said, command=command)) if change else None
    result = adjusted if adjusted and not session.dialogue.last_said else _repeat(session, said)
    return replace(result, command=command)


def _hush(session: Session, said: Said) -> Result:
    """It also ends a lesson or an interview, which would otherwise wait for an answer."""
    guided = (
        o for o in session.dialogue.questions if o.question.if_declined in ("lesson", "interview")
    )
    session.drop(*guided)
    return answer_with(cue="hush")


def _pause(session: Session, said: Said) -> Result:
    session.pause()
    return answer_with(line("paused"), cue="asleep")


def _resume(session: Session, said: Said) -> Result:
    if not session.dialogue.paused and not session.table.players and session.journal.latest_other():
        return Result("answered", leaves="resume")
    session.pause(False)
    questions = [session.ask(opened) for opened in session.dialogue.questions[:1]]
    return answer_with(line("resumed"), *questions, cue="awake")


def _quit(session: Session, said: Said) -> Result:
    return Result("answered", [line("goodbye")], leaves="quit")


def _attend(session: Session, key: str) -> Result:
    """The next thing said is taken as meant for the narrator."""
    session.ask(Open(Question(line(key), "unclear", "request")))
    return answer_with(line(key), cue="awake")


def _unclear(session: Session, said: Said) -> Result:
    if said.command.unfinished:
        return _attend(session, "at_your_service")
    if session.dialogue.from_page and session.scribe.takes_down(said.speaker):
        return answer_with()  # it is her epilogue
    if part := said.command.slots.get("part"):
        return answer_with(line("unclear_part", part=part))
    return answer_with(line("unclear"), cue="unsure")


CONTROLS = {
    query("repeat", "say that again"): _repeat,
    query(
        "repeat_otherwise", "say that again, slower", manner=tuple(ADJUSTMENTS)
    ): _repeat_otherwise,
    query("hush", "hush", while_paused=True): _hush,
    request("pause", "pause", while_paused=True): _pause,
    query("resume", "resume", while_paused=True): _resume,
    request("quit", "goodbye", risk=Risk.FINAL, while_paused=True): _quit,
    query("privacy", "what do you keep?"): lambda session, said: answer_with(
        line("privacy"), line("privacy_words" + ".off" * (not session.scribe.keeps_words))
    ),
    query("thanks", "thank you", while_paused=True): lambda session, said: answer_with(
        line("thanked")
    ),
    query("greet", "hello"): lambda session, said: _attend(session, "greeted"),
    query("unclear", ""): _unclear,
}
