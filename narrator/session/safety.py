"""The X-card, John Stavropoulos's safety tool."""

from dataclasses import replace

from narrator.messages import Said, line
from narrator.rules.declaring import reply
from narrator.rules.questions import Question
from narrator.session.chronicling import strike_unasked
from narrator.session.dialogue import Open
from narrator.session.results import Result
from narrator.session.session import Session


def _x_card(session: Session, said: Said) -> Result:
    """Nothing here takes the speaker, so nothing can say or save who it was."""
    session.drop(*(opened for opened in session.dialogue.questions if not opened.owed))
    lines = [line("x_card"), *strike_unasked(session)]
    if len(session.history.steps) > 1 and not session.dialogue.paused:
        lines.append(session.ask(Open(Question(line("x_card.undo"), "undo", "yes_no"))))
    return Result(
        "answered", lines, replace(said.command, slots={}), secret=True, anonymous=True, cue="hush"
    )


CONTROLS = {reply("x_card", "X-card.", while_paused=True): _x_card}
