"""The lesson: short steps, each with a move to try that changes nothing."""

from contextlib import suppress

from narrator.messages import Line, Said, line
from narrator.rules.declaring import query
from narrator.rules.questions import Missing, Question, Refusal
from narrator.session.dialogue import Open
from narrator.session.results import Result, answer_with
from narrator.session.session import Session
from narrator.storage.table_file import example_table


def _step(session: Session, number: int) -> list[Line]:
    game, table = session.game.main, session.table
    lines = [] if number else [line(f"lesson.{game.name}")]
    if number >= len(game.lesson):
        return [*lines, *[line("lesson.over")] * bool(number), line("lesson.table")]
    key = f"practice.{game.name}" + f".{game.lesson[number]}" * bool(number)
    # With nobody to name yet, "someone" would make the phrase sound like no move at all.
    names = table.names or example_table(session.game).names
    asking = line(key, other=names[-1])
    onward = Question(asking, "lesson", "yes_no", {"step": number + 1}, if_declined="lesson")
    return [*lines, session.ask(Open(onward))]


def _lesson(session: Session, said: Said) -> Result:
    return answer_with(*_step(session, said.command.slots.get("step", 0)))


def practise(session: Session, said: Said) -> Result | None:
    """The reply to a move that the lesson has just asked for. Any other move ends the lesson."""
    opened = next((o for o in session.dialogue.fresh if o.question.command == "lesson"), None)
    if not opened or said.command.name not in session.game.moves:
        return None
    session.drop(opened)
    step = opened.question.slots["step"]
    if said.command.name != session.game.main.lesson[step - 1]:
        return None
    lines = [line("lesson.right")]
    with suppress(Refusal, Missing):
        heard = session.decide(said).lines
        lines = [line("lesson.practised"), *heard] if step == 1 else lines
    return answer_with(*lines, *_step(session, step))


CONTROLS = {query("lesson", "teach us"): _lesson}
