"""Timers. They run by the clock on the wall, and are not saved."""

from math import ceil
from time import monotonic

from narrator import limits
from narrator.messages import Line, Said, line
from narrator.rules.declaring import query, request
from narrator.rules.questions import Missing, Question, Refusal
from narrator.session.results import Result, answer_with
from narrator.session.session import Session, Timer

_UNITS = {"hours": 3600, "minutes": 60, "seconds": 1}


def _length(seconds: int) -> list[Line]:
    parts = []
    for unit, size in _UNITS.items():
        count, seconds = divmod(seconds, size)
        parts += [line(f"timer.{unit}", count=count)] * bool(count)
    return parts


def _told(key: str, timer: Timer, seconds: int) -> Line:
    return line(
        f"{key}.labelled" if timer.label else key, label=timer.label, length=_length(seconds)
    )


def _start(session: Session, said: Said) -> Result:
    slots = said.command.slots
    if "seconds" not in slots:
        raise Missing(Question(line("ask.timer"), "timer", "number", slots, "seconds"))
    if not 1 <= slots["seconds"] <= limits.TIMER_SECONDS:
        raise Refusal("timer.length", length=_length(limits.TIMER_SECONDS))
    if len(session.timers) >= limits.TIMERS:
        raise Refusal("timer.count", most=limits.TIMERS)
    seconds, label = round(slots["seconds"]), str(slots.get("label", ""))
    if len(label) > limits.NAME_CHARACTERS:
        raise Refusal("words.long", most=limits.NAME_CHARACTERS)
    session.timers.append(Timer(monotonic() + seconds, seconds, label, session.dialogue.now))
    return answer_with(_told("timer.set", session.timers[-1], seconds))


def _ask(session: Session, said: Said) -> Result:
    left = (
        _told("timer.left", timer, max(1, ceil(timer.due - monotonic())))
        for timer in session.timers
    )
    return answer_with(*list(left) or [line("timer.none")])


def _cancel(session: Session, said: Said) -> Result:
    """The one that is named, or else the latest."""
    words = str(said.command.slots.get("text", "")).casefold().split()
    named = [timer for timer in session.timers if {*timer.label.casefold().split()[-1:]} & {*words}]
    stopped = (
        list(session.timers)
        if "all" in words or "timers" in words
        else named or session.timers[-1:]
    )
    session.timers[:] = [timer for timer in session.timers if timer not in stopped]
    return answer_with(
        *[_told("timer.cancelled", t, t.seconds) for t in stopped] or [line("timer.none")]
    )


def take_back(session: Session) -> Result | None:
    """Straight after a timer is set, "cancel that" means the timer."""
    if not session.timers or session.dialogue.now - session.timers[-1].set_at != 1:
        return None
    timer = session.timers.pop()
    return answer_with(_told("timer.cancelled", timer, timer.seconds))


def now_due(session: Session) -> list[Line]:
    """Takes away the timers that have run out, and tells of them."""
    due = [timer for timer in session.timers if timer.due <= monotonic()]
    session.timers[:] = [timer for timer in session.timers if timer not in due]
    return [_told("timer.due", timer, timer.seconds) for timer in due]


CONTROLS = {
    request(
        "timer",
        "set a timer for ten minutes",
        seconds="number",
        label="text",
        notation="duration",
        while_paused=True,
    ): _start,
    query("ask_timer", "how long is left on the timer?", while_paused=True): _ask,
    query("cancel_timer", "cancel the timer", text="text", while_paused=True): _cancel,
}
